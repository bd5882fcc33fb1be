"""The price of a given quality, the frontier, and open weights against closed, over time."""

from dataclasses import dataclass, replace
from datetime import date

from paretoboard.analysis.prices.falls import Fall
from paretoboard.analysis.prices.trends import index_values
from paretoboard.charts.chart import Chart
from paretoboard.charts.controls import Control, options
from paretoboard.charts.script import Script, Split
from paretoboard.charts.view import Axis, Layer, View
from paretoboard.formats import counted, iso, listed, show
from paretoboard.tables import trends
from paretoboard.tables.models import ID, MODEL
from paretoboard.tables.table import Column, Row
from paretoboard.tables.tables import Tables

_TODAYS_INDEX = "Old models are placed by today's index, which is an estimate"
_NO_MODELS = (
    "This needs models with an index, a release date and open_weights. Add scores, and those two keys."
)
_SCORE_SOURCE = Column("score_source", "Source of scores", "source", hidden=True)
_DATES = Axis("", "date", "date")


@dataclass(frozen=True)
class PriceBasis:
    """What the charts say of one choice of prices."""

    conditions: str
    pace: str
    """How fast prices fell at all levels together, if there is enough to tell."""
    level_notes: list[str]
    frontier_notes: list[str]


@dataclass(frozen=True)
class TrendData:
    prices: Split
    falls: Split
    frontiers: Split
    bases: dict[str, PriceBasis]


def _times(factor: float) -> str:
    return show(factor, "ratio", 2)


def pace_sentence(fall: Fall | None, start: date, levels: list[int]) -> str:
    if not fall:
        return ""
    since = f"Since {start:%B %Y}, the price of a given index from {min(levels)} to {max(levels)}"
    if fall.low > 1:
        interval = f"95% interval {_times(fall.low)} to {_times(fall.high)}"
        return f"{since} has fallen {_times(fall.factor)} a year ({interval})."
    if fall.high < 1:
        interval = f"95% interval {_times(1 / fall.high)} to {_times(1 / fall.low)}"
        return f"{since} has risen {_times(1 / fall.factor)} a year ({interval})."
    if fall.low == fall.high:
        return f"{since} has not moved."
    interval = f"from a rise of {_times(1 / fall.low)} a year to a fall of {_times(fall.high)}"
    return f"{since} shows no sure trend: the 95% interval runs {interval}."


def _left_out(count: int, which: str) -> list[str]:
    return [f"Not in the lines, having no price history: {counted(count, 'offer')} {which}."] if count else []


def _basis(panels: trends.Panels, basis: str, whose: str) -> PriceBasis:
    prices, drawn = panels[basis], trends.drawn_levels(panels, basis)
    cheaper = {id(one) for level in drawn for one in prices.cheaper_left_out(level)}
    start = next((day for day, _, _ in prices.steps(min(drawn, default=0))), prices.start)
    return PriceBasis(
        conditions=f"A million tokens, three in to one out, at {whose}.",
        pace=pace_sentence(trends.overall_fall(prices, drawn), start, drawn),
        level_notes=[
            f"{_TODAYS_INDEX}. A model that reasons at length bills more tokens for the same task.",
            *_left_out(len(cheaper), "below them today. An open point marks each level's lowest"),
        ],
        frontier_notes=[
            f"{_TODAYS_INDEX}.",
            *_left_out(len(prices.better_left_out()), "that would move today's. An open point marks each"),
        ],
    )


def _price_charts(tables: Tables, panels: trends.Panels) -> list[Chart]:
    prices = trends.quality_prices(tables, panels)
    data = TrendData(
        prices=Split(prices, "basis"),
        falls=Split(trends.price_falls(prices), "basis"),
        frontiers=Split(trends.past_frontiers(tables, panels), "basis"),
        bases={
            "maker": _basis(panels, "maker", "makers' list prices"),
            "any": _basis(panels, "any", "the standard prices of makers, hosts and resellers"),
        },
    )
    levels, falls, frontiers = (
        Script(f"trends/{name}", data, money=True) for name in ("levels", "falls", "frontiers")
    )
    bases = options({"maker": "Makers' own", "any": "Any provider's"})
    controls = [Control("select", "basis", "Prices", "maker", bases)]
    return [
        Chart("quality-prices", "trends/", levels, controls),
        Chart("price-falls", "trends/", falls, controls, table_open=True, image=False),
        Chart("past-frontiers", "trends/", frontiers, controls),
    ]


def _best_answer(rows: list[Row]) -> str:
    def leaders(open_weights: bool) -> list[Row]:
        return [row for row in rows if row["open_weights"] is open_weights and not row["beaten"]]

    def said(tied: list[Row], kind: str) -> str:
        return f"{show(tied[0]['index'], 'decimal')} with {kind} ({listed([row['model'] for row in tied])})"

    closed, opened = leaders(False), leaders(True)
    if not (closed and opened):
        return ""
    return f"The highest index is {said(closed, 'closed weights')} and {said(opened, 'open ones')}."


def _best_view(tables: Tables) -> View:
    lines = trends.best_indexes(tables).rows
    rows = [row for row in lines if row["sets_record"]]
    known = sum(len(trends.releases(tables, kind)) for kind in (True, False))
    basis = f"It rests on {counted(known, 'model')}"
    if unknown := len(index_values(tables.index)) - known:
        basis += f", and leaves out {unknown:,} whose weights or release are not on record"
    point = Layer("point", "date", "index", by="series", color="line_color")
    return View(
        title="The best open and closed models",
        conditions="The highest quality index among models released by each day.",
        answer=_best_answer(rows),
        columns=[
            MODEL,
            ID,
            Column("series", "Weights"),
            Column("date", "Released", "date", cite="date_source"),
            Column("index", "Quality index", "decimal"),
            Column("models", "Models of its kind by then", "integer"),
            _SCORE_SOURCE,
        ],
        rows=rows,
        series={
            "lines": [{key: row[key] for key in ("series", "line_color", "date", "index")} for row in lines]
        },
        x=_DATES,
        y=Axis("Quality index"),
        layers=[
            replace(point, mark="step", rows="lines", silent=True),
            replace(point, label="model", faint="beaten", unlisted=True),
        ],
        notes=[f"{_TODAYS_INDEX}.", f"{basis}."] if rows else [],
        empty=_NO_MODELS,
    )


def lag_sentence(today: Row) -> str:
    if not today["closed"]:
        return f"Today no closed model on record is ahead of {today['model']}."
    said = (
        f"Today the lag is {show(today['months'])} {'month' if today['months'] == 1 else 'months'}: "
        f"{today['closed']} reached the level of {today['model']} on {today['closed_date']}."
    )
    if today["high"] is None:
        return said
    return f"{said} The error of its index allows {show(today['low'])} to {show(today['high'])}."


def _lag_view(tables: Tables) -> View:
    rows = tables[trends.open_lags].rows
    return View(
        title="How far open weights trail",
        conditions="Months since a closed model first reached the index of the best open one.",
        answer=next((lag_sentence(row) for row in rows if row["date"] == iso(tables.today)), ""),
        columns=[
            Column("date", "Date", "date"),
            Column("months", "Months behind", "number"),
            Column("low", "At least", "number"),
            Column("high", "At most", "number"),
            Column("model", "Best open model"),
            Column("closed", "First closed model as good", note="closed_date"),
            Column("models", "Models by then", "integer"),
            _SCORE_SOURCE,
        ],
        rows=rows,
        x=_DATES,
        y=Axis("Months", low=0),
        layers=[
            Layer("band", "date", "months", low="low", high="high", where="high", color="color", silent=True),
            Layer("line", "date", "months", color="color"),
        ],
        notes=["The band moves the open model's index through its 95% interval."] if rows else [],
        empty=_NO_MODELS,
        height=340,
    )


def trend_charts(tables: Tables, panels: trends.Panels) -> list[Chart]:
    return [
        *_price_charts(tables, panels),
        Chart("best-index", "trends/", _best_view(tables)),
        Chart("open-lag", "trends/", _lag_view(tables)),
    ]
