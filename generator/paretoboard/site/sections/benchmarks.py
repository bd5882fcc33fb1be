"""`/benchmarks/`, a page for each, and the scores on each model's page."""

from collections.abc import Sequence
from functools import partial

from paretoboard.catalog import grouped
from paretoboard.charts.leaderboard import leaderboard_charts
from paretoboard.formats import listed
from paretoboard.site.citations import places
from paretoboard.site.outline import Outline
from paretoboard.tables.models import model_page
from paretoboard.tables.rows import as_dict
from paretoboard.tables.scores import board_scores, measure_name
from paretoboard.tables.table import Column, Row

_MOST_PICTURES = 12
"""Pictures are slow to make, so only the most widely run of the current benchmarks have one."""
_INDEX = [
    Column("name", "Benchmark", link="page", note="about"),
    Column("best", "Best score", right=True, note="reported", cite="source"),
    Column("leader", "By", link="leader_page", note="conditions"),
    Column("models", "Models", "integer", note="more"),
]
_OF_A_MODEL = [
    Column("benchmark", "Benchmark", link="benchmark_page", note="conditions"),
    Column("shown", "Score", right=True, note="reported"),
    Column("interval", "95% interval", right=True),
    Column("rank", "Rank", right=True, note="rank_note"),
    Column("note", "Note"),
    Column("date", "Date", "date"),
    Column("score_source", "Source", "source"),
]


def _with_ranks(runs: Sequence[Row]) -> list[Row]:
    return [
        {**as_dict(row), "rank_note": f"of {row['ranked']:,}" if row["chosen"] else "another run is ranked"}
        for row in sorted(runs, key=lambda row: row["benchmark"].lower())
    ]


def add_to_model_pages(site: Outline) -> None:
    for model, own in site.tables[board_scores].by("id").items():
        rows_of = partial(_with_ranks, own)
        site.part(model_page(model), 20, "models/scores.html", columns=_OF_A_MODEL, rows_of=rows_of)


def _leaders(rows: Sequence[Row]) -> Row:
    """Every model that shares the best score. Only a lone one has a link and its conditions."""
    tied = [row for row in rows if row["shown"] == rows[0]["shown"]]
    return {
        "best": tied[0]["shown"],
        "leader": listed([row["model"] for row in tied], 3),
        "reported": listed(list(dict.fromkeys(filter(None, (row["reported"] for row in tied))))),
        "source": [place for row in tied[:3] for place in places(row["score_source"])],
        "leader_page": tied[0]["page"] if len(tied) == 1 else None,
        "conditions": tied[0]["conditions"] if len(tied) == 1 else f"{len(tied)} tie",
    }


def add(site: Outline) -> None:
    benchmarks = site.catalog.benchmarks
    boards = grouped(site.tables.boards.values(), lambda board: board.benchmark.id)
    counts = {name: len({model for it in boards.get(name, ()) for model in it.scores}) for name in benchmarks}
    order = sorted(benchmarks, key=lambda name: (bool(benchmarks[name].superseded_by), -counts[name]))
    index = []
    for place, name in enumerate(order):
        benchmark, page = benchmarks[name], f"benchmarks/{name}/"
        own = sorted(boards.get(name, []), key=lambda board: board.tools)
        newer = benchmarks.get(benchmark.superseded_by or "")
        image = place < _MOST_PICTURES and not newer
        charts = [site.chart(chart) for chart in leaderboard_charts(site.tables, own, image)] if own else []
        lead = f"Language models on {benchmark.name}, with error bars, conditions and sources."
        context = {"benchmark": benchmark, "newer": newer, "charts": charts, "board": own and own[0].id}
        context["measure"] = measure_name(benchmark)
        site.page(page, "benchmarks/benchmark.html", benchmark.name, lead, **context)
        about = f"superseded by {newer.name}" if newer else benchmark.category or benchmark.domain
        row = {"name": benchmark.name, "page": page, "about": about}
        # The count is that of the leaderboard which its page opens on.
        first = len(own[0].scores) if own else 0
        more = f"+{counts[name] - first:,} only with tools" if counts[name] > first else None
        leaders = _leaders(site.views.of(charts[0]).rows) if charts else {}
        index.append({**row, "models": first, "more": more, **leaders})
    lead = "The most widely run come first, superseded ones last. Each model counts at its highest effort."
    site.page("benchmarks/", "benchmarks/index.html", "Benchmarks", lead, columns=_INDEX, rows=index)
