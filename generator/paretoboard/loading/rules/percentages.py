"""A percentage runs from 0 to 100."""

from collections.abc import Iterator

from paretoboard.catalog import Catalog
from paretoboard.errors import Problem
from paretoboard.records.base import Origin


def _fraction(origin: Origin, key: str, value: float) -> Problem:
    fix = f"if {value * 100:g}% is meant, write {value * 100:g}"
    return origin.problem(key, f"{value:g} looks like a fraction", fix, warning=True)


def check(catalog: Catalog) -> Iterator[Problem]:
    for record in catalog.benchmarks.values():
        for key in ("chance", "ceiling"):
            # A chance of 0.1% is real: it is that of a three-digit answer.
            if record.unit == "percent" and 0.1 < (value := getattr(record, key) or 0) <= 1:
                yield _fraction(record.origin, key, value)
    # Hard benchmarks have real scores under 1%. One is no surprise in a file that has others under 20%.
    hard = {(score.origin.path, score.benchmark) for score in catalog.scores if 1 < score.value < 20}
    for score in catalog.scores:
        benchmark = catalog.benchmarks.get(score.benchmark)
        if benchmark is None or benchmark.unit != "percent":
            continue
        for key in ("value", "stderr", "ci_high"):
            if (value := getattr(score, key) or 0) > 100:
                yield score.origin.problem(key, f"{value:g} is over 100 percent", "check the decimal point")
        if 0 < score.value <= 1 and (score.origin.path, score.benchmark) not in hard:
            yield _fraction(score.origin, "value", score.value)
