"""The kinds of record: each Document in this package that names a folder."""

from functools import cache

from paretoboard.records.base import Document
from paretoboard.registry import submodules


@cache
def kinds() -> dict[str, type[Document]]:
    """Each kind, by its folder under data/."""
    found = {
        value.folder: value
        for module in submodules("paretoboard.records")
        for value in vars(module).values()
        if isinstance(value, type) and issubclass(value, Document) and "folder" in vars(value)
    }
    return dict(sorted(found.items()))
