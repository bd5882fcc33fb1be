"""No benchmark supersedes itself, directly or through others: the index would then take none of them."""

from collections.abc import Iterator

from paretoboard.catalog import Catalog
from paretoboard.errors import Problem


def check(catalog: Catalog) -> Iterator[Problem]:
    successors = {name: record.superseded_by for name, record in catalog.benchmarks.items()}
    for name, record in catalog.benchmarks.items():
        seen, later = set(), record.superseded_by
        while later and later not in seen:
            seen.add(later)
            later = successors.get(later)
        if name in seen:
            yield record.origin.problem(
                "superseded_by", "it leads back to this benchmark", "remove it from the newest"
            )
