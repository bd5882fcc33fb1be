"""The site's JavaScript modules, as short as they can safely be made."""

from functools import lru_cache

from pygments.lexers.javascript import JavascriptLexer  # type: ignore[import-untyped]
from pygments.token import Comment, Error, Whitespace  # type: ignore[import-untyped]

from paretoboard.loading.text import read_text
from paretoboard.project import Project


@lru_cache(maxsize=512)
def without_comments(source: str) -> str:
    """Comments and indentation are a quarter of the download. Line breaks stay, as they may end a statement.

    A lexer finds them, since rjsmin and its like corrupt a template literal that lies within another.
    """
    kept: list[str] = []
    gap = ""
    for _, kind, text in JavascriptLexer().get_tokens_unprocessed(source):
        if kind is Error:
            return source
        if kind in Comment or kind in Whitespace:
            gap = "\n" if "\n" in gap + text else " "
        elif text:
            kept += gap, text
            gap = ""
    return "".join(kept).lstrip()


def short_modules(project: Project) -> dict[str, str]:
    """Each by the name that others import it by."""
    found = {name: path for name, path in project.files("site_src/js").items() if name.endswith(".js")}
    return {f"#{name[:-3]}": without_comments(read_text(path)) for name, path in found.items()}
