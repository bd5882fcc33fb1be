"""`/quality/`, and the index on each model's page."""

from collections.abc import Sequence
from dataclasses import asdict
from functools import partial

from paretoboard.analysis.quality.index import DOMAINS
from paretoboard.analysis.quality.values import OVERALL, Evidence, Quality
from paretoboard.analysis.scores import conditions
from paretoboard.catalog import grouped
from paretoboard.charts.leaderboard import index_chart
from paretoboard.formats import show
from paretoboard.site.outline import Outline
from paretoboard.tables.models import model_page
from paretoboard.tables.quality import INDEX, index_meaning, index_scores
from paretoboard.tables.scores import board_page, reported, score_format
from paretoboard.tables.table import Column, Row, cite
from paretoboard.tables.tables import Tables

_SURPRISING = 2
"""In standard deviations."""
_PLACE = 18
"""On a model's page, just before its scores."""
_FITTED = [
    Column("name", "Benchmark", link="page"),
    Column("domain", "Domain"),
    Column("difficulty", "Difficulty", "integer"),
    Column("slope", "Slope", "number", 2),
    Column("chance", "Chance", "number"),
    Column("ceiling", "Ceiling", "number", cite="source"),
    Column("models", "Models", "integer"),
]
_COLUMNS = {
    "parts": [
        Column("effort", "Effort"),
        *(Column(it, it.capitalize(), right=True, note=f"{it}_note") for it in DOMAINS),
    ],
    "evidence": [
        Column("benchmark", "Benchmark", link="page", note="conditions"),
        Column("domain", "Domain"),
        Column("score", "Score", right=True, note="reported", cite="source"),
        Column("against", "Against the prediction"),
    ],
}


def _parts(rows: Sequence[Row]) -> list[Row]:
    """A row for each effort, the highest first, with a cell for each domain."""
    table: list[Row] = []
    for effort, own in grouped(rows, lambda row: row["effort"]).items():
        cells = {"effort": effort or "not stated"}
        for row in own:
            domain = row["board"].removeprefix("quality:")
            cells |= {domain: row["shown"], f"{domain}_note": row["interval"]}
        table.append(cells)
    return table


def _evidence(tables: Tables, one: Evidence) -> Row:
    board = tables.boards[one.leaderboard]
    way = "beats" if one.surprise >= _SURPRISING else "trails" if one.surprise <= -_SURPRISING else None
    gap = show(abs(one.score.value - one.predicted), digits=2)
    return {
        "benchmark": board.name,
        "page": board_page(board) + "?tools=with" * board.tools,
        "domain": board.benchmark.domain,
        "conditions": conditions(one.score),
        "score": show(one.score.value, score_format(board)),
        "reported": reported(one.score),
        "source": [cite(record) for record in board.records(one.score)],
        "way": way,
        "against": f"{way} it by {gap} points" if way else "in line",
    }


def _evidence_rows(tables: Tables, value: Quality) -> list[Row]:
    return [_evidence(tables, it) for it in value.evidence]


def _add_to_model_pages(site: Outline) -> None:
    tables = site.tables
    rows = [row for row in tables[index_scores].rows if row["board"] == INDEX and row["chosen"]]
    ranked = sum(not row["provisional"] for row in rows)
    domains = dict.fromkeys(it.domain for it in tables.index.values)
    meaning = index_meaning(tables)
    for own in (row for row in rows if site.wants(row["page"])):
        value = tables.index.of(own["id"])
        assert value
        site.part(
            model_page(own["id"]),
            _PLACE,
            "models/quality.html",
            own=own,
            ranked=ranked,
            columns=_COLUMNS,
            by_effort=partial(_parts, tables[index_scores].by("id")[own["id"]]),
            evidence_of=partial(_evidence_rows, tables, value),
            unmeasured=[it for it in domains if not tables.index.of(own["id"], it)],
            meaning=meaning,
        )
    for model, reason in tables.index.left_out.items() if rows else ():
        site.part(model_page(model), _PLACE, "models/quality.html", own=None, reason=reason)


def add(site: Outline) -> None:
    catalog, index = site.catalog, site.tables.index
    fitted = [
        asdict(it) | {"page": f"benchmarks/{it.benchmark}/", "source": cite(catalog.benchmarks[it.benchmark])}
        for it in reversed(index.benchmarks)
    ]
    overall = [it for it in index.values if it.headline and it.domain == OVERALL]
    used = {it.benchmark for it in index.benchmarks}
    unused = [catalog.benchmarks[name] for name in catalog.scores_by_benchmark if name not in used]
    site.page(
        "quality/",
        "quality.html",
        "Quality index",
        "One figure for each model, fitted to its independent benchmark scores.",
        leaderboard=site.chart(index_chart(site.tables)),
        index=index,
        meaning=index_meaning(site.tables),
        columns=_FITTED,
        fitted=fitted,
        unbounded=[it for it in unused if not it.span],
        thin=[it for it in unused if it.span],
        left_out=grouped(index.left_out, index.left_out.__getitem__),
        unmeasured={
            domain: [it.model for it in overall if not index.of(it.model, domain)]
            for domain in dict.fromkeys(it.domain for it in index.values)
        },
        unscored=len(catalog.models) - len(catalog.scores_by_model),
    )
    _add_to_model_pages(site)
