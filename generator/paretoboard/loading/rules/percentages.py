"""A percentage runs from 0 to 100."""

from collections.abc import Iterator

from paretoboard.catalog import Catalog
from paretoboard.errors import Problem


def check(catalog: Catalog) -> Iterator[Problem]:
    for score in catalog.scores:
        benchmark = catalog.benchmarks.get(score.benchmark)
        if benchmark is None or benchmark.unit != "percent":
            continue
        for key in ("value", "stderr", "ci_high"):
            if (value := getattr(score, key) or 0) > 100:
                yield score.origin.problem(key, f"{value:g} is over 100 percent", "check the decimal point")
        if 0 < score.value <= 1:
            fix = f"if {score.value * 100:g}% is meant, write {score.value * 100:g}"
            yield score.origin.problem("value", f"{score.value:g} looks like a fraction", fix, warning=True)
