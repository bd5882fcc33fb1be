"""`/benchmarks/`, a page for each, and the scores on each model's page."""

from paretoboard.catalog import grouped
from paretoboard.charts.leaderboard import leaderboard_charts
from paretoboard.formats import show
from paretoboard.site.outline import Outline
from paretoboard.tables.models import model_page
from paretoboard.tables.scores import board_scores
from paretoboard.tables.table import Column

_INDEX = [
    Column("name", "Benchmark", link="page", note="category"),
    Column("best", "Best score", right=True, note="reported", cite="source"),
    Column("leader", "By", link="leader_page", note="conditions"),
    Column("metric", "Measure"),
    Column("models", "Models", "integer"),
]
_OF_A_MODEL = [
    Column("benchmark", "Benchmark", link="benchmark_page", note="conditions"),
    Column("text", "Score", right=True, note="reported"),
    Column("interval", "95% interval", right=True),
    Column("rank", "Rank", right=True, note="rank_note"),
    Column("note", "Note"),
    Column("date", "Date", "date"),
    Column("score_source", "Source", "source"),
]


def _add_to_model_pages(site: Outline) -> None:
    for model, own in site.tables[board_scores].by("id").items():
        rows = [
            {**row, "text": show(row["score"], row["format"])}
            | {"rank_note": f"of {row['ranked']:,}" if row["chosen"] else "another run is ranked"}
            for row in sorted(own, key=lambda row: row["benchmark"].lower())
        ]
        site.part(model_page(model), 20, "models/scores.html", columns=_OF_A_MODEL, rows=rows)


def add(site: Outline) -> None:
    catalog = site.catalog
    boards = grouped(site.tables.boards.values(), lambda board: board.benchmark.id)
    index = []
    for name, benchmark in catalog.benchmarks.items():
        page, own = f"benchmarks/{name}/", sorted(boards.get(name, []), key=lambda board: board.tools)
        charts = [site.chart(chart) for chart in leaderboard_charts(site.tables, own)] if own else []
        lead = f"Language models on {benchmark.name}, with error bars, conditions and sources."
        context = {"benchmark": benchmark, "charts": charts, "board": own and own[0].id}
        site.page(page, "benchmarks/benchmark.html", benchmark.name, lead, **context)
        row = {
            "name": benchmark.name,
            "page": page,
            "category": benchmark.category,
            "metric": benchmark.metric,
        }
        best = charts[0].default_view.rows[0] if charts else {}
        leader = {
            "leader": best.get("model"),
            "leader_page": best.get("page"),
            "best": show(best["score"], best["format"]) if best else None,
            "source": best.get("score_source"),
            "models": len({model for board in own for model in board.scores}),
        }
        index.append({**best, **row, **leader})
    index.sort(key=lambda row: -row["models"])
    lead = "Each version of a benchmark stands alone, and no score is averaged across them."
    site.page("benchmarks/", "benchmarks/index.html", "Benchmarks", lead, columns=_INDEX, rows=index)
    _add_to_model_pages(site)
