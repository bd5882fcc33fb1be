"""What held at which lag: a row for each arm, so that no arm's fall is read as another's."""

from collections.abc import Iterator

from paretoboard.analysis.study import Study
from paretoboard.analysis.training import first_and_last, metrics_of, span
from paretoboard.catalog import Catalog
from paretoboard.formats import clauses
from paretoboard.records.training import Arm
from paretoboard.tables.table import Column, Row, cite, one_per_file
from paretoboard.tables.training import words
from paretoboard.tables.training.studies import PageTable

Finding = tuple[str, list[str]]
"""A sentence, and the places of the records behind it."""


def _failures(study: Study, arm: Arm) -> Iterator[Finding]:
    for curve in arm.curves:
        if sentences := words.failures(arm, curve, study.metrics[curve.metric]):
            yield sentences[0], [cite(curve)]
            break
    for sentence, place in words.stated_failures(study, arm):
        yield sentence, [place]


def _progress(study: Study, arm: Arm) -> Iterator[Finding]:
    """Figures do not show what happened between them, so only a curve is said not to collapse."""
    for curve in arm.curves:
        if words.held(curve, metric := study.metrics[curve.metric]):
            yield f"No collapse in {metric.name}, {span(curve)}.", [cite(curve)]
    for metric in metrics_of(study, "quality"):
        if arm.policy_lag is not None and (ends := first_and_last(arm, metric)):
            first, last = (f"{words.stated(end, metric)} ({end.when})" for end in ends)
            yield f"{metric.name} went from {first} to {last}.", [cite(end) for end in ends]


def _row(catalog: Catalog, study: Study, arm: Arm) -> Row | None:
    parts, lag = study.parts(arm), arm.policy_lag
    stated = [
        (f"{part.outcome.rstrip('.')}, as its authors state.", [cite(part)]) for part in parts if part.outcome
    ]
    shown = list(_failures(study, arm)) or list(_progress(study, arm))[:1]
    if not (stated or shown) and lag is None:
        return None
    main, more = (" ".join(text for text, _ in each) for each in (stated, shown))
    places = [place for _, own in stated + shown for place in own]
    places += [cite(part) for part in parts if part.policy_lag is not None]
    about = clauses(catalog.models[study.model].name, arm.kernels and f"{arm.kernels} kernels")
    return {
        "lag": f"{lag:g}" if lag is not None else "in sync" if arm.synchronous else "not stated",
        "order": -1 if lag is None else lag,
        "arm": arm.label,
        "page": words.study_page(study),
        "about": ". ".join(filter(None, (about, None if lag is None else arm.note))),
        "outcome": main or more or "No outcome is recorded.",
        "more": main and more,
        "source": one_per_file(places),
    }


def outcomes_table(catalog: Catalog, studies: list[Study]) -> PageTable:
    rows = [row for study in studies for arm in study.arms.values() if (row := _row(catalog, study, arm))]
    columns = [
        Column("lag", "Policy lag", right=True),
        Column("arm", "Arm", link="page", note="about"),
        Column("outcome", "What happened", note="more", cite="source"),
    ]
    about = "Policy lag is how many updates the rollout trails the learner. Studies are not comparable."
    return PageTable("What held at which lag", about, columns, sorted(rows, key=lambda row: -row["order"]))
