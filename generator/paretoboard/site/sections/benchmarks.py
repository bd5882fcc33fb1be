"""`/benchmarks/`, a page for each, the scores on each model's page, and the API's scores."""

from collections.abc import Iterator

from paretoboard.analysis.scores import interval, leaderboards, precedence
from paretoboard.catalog import Catalog, grouped
from paretoboard.charts.directory import board_link, model_page, score_format
from paretoboard.charts.leaderboard import leaderboard_charts, score_row
from paretoboard.charts.view import Column, Row
from paretoboard.formats import show
from paretoboard.records.score import Score
from paretoboard.site.exports import SOURCE_COLUMNS, source_cells
from paretoboard.site.outline import Outline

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
_API = [*(key for key in Score.keys() if key != "note"), "unit", "low", "high", "interval_basis", "chosen"]  # noqa: SIM118


def _api_rows(catalog: Catalog) -> Iterator[Row]:
    for board in leaderboards(catalog).values():
        for run in board.runs:
            bar = interval(run, board.benchmark)
            bounds = (
                {"low": round(bar.low, 4), "high": round(bar.high, 4), "interval_basis": bar.basis}
                if bar
                else {}
            )
            derived = {"unit": board.benchmark.unit, "chosen": board.scores[run.model] is run}
            yield vars(run) | bounds | derived | source_cells(run.source, run)


def _add_to_model_pages(site: Outline) -> None:
    rows = []
    for board in sorted(leaderboards(site.catalog).values(), key=lambda board: board.name.lower()):
        page = board_link(site.catalog, board)
        for run in sorted(board.runs, key=precedence):
            row = score_row(site.catalog, run, board)
            among = f"of {len(board.scores):,}" if "rank" in row else "another run is ranked"
            text = show(run.value, score_format(board))
            rows.append(
                row | {"benchmark": board.name, "benchmark_page": page, "text": text, "rank_note": among}
            )
    for model, own in grouped(rows, lambda row: row["id"]).items():
        site.part(model_page(model), 20, "models/scores.html", columns=_OF_A_MODEL, rows=own)


def add(site: Outline) -> None:
    catalog = site.catalog
    boards = grouped(leaderboards(catalog).values(), lambda board: board.benchmark.id)
    index = []
    for name, benchmark in catalog.benchmarks.items():
        page, own = f"benchmarks/{name}/", sorted(boards.get(name, []), key=lambda board: board.tools)
        charts = [site.chart(chart) for chart in leaderboard_charts(catalog, own)] if own else []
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
            "best": best.get("text"),
            "source": best.get("score_source"),
            "models": len({model for board in own for model in board.scores}),
        }
        index.append({**best, **row, **leader})
    index.sort(key=lambda row: -row["models"])
    lead = "Each version of a benchmark stands alone, and no score is averaged across them."
    site.page("benchmarks/", "benchmarks/index.html", "Benchmarks", lead, columns=_INDEX, rows=index)
    _add_to_model_pages(site)
    about = "Every benchmark score. `chosen` marks the one that stands for its model."
    site.table("scores", about, [*_API, *SOURCE_COLUMNS], lambda: _api_rows(catalog))
