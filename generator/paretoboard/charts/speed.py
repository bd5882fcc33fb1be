"""Hosted APIs: speed against price for one model's hosts, and the quality index against speed."""

from collections import Counter
from dataclasses import dataclass, replace

from paretoboard.analysis.speed import by_basis, latest
from paretoboard.charts.chart import Chart
from paretoboard.charts.controls import Control, options
from paretoboard.charts.filters import EFFORT, model_controls, options_in
from paretoboard.charts.script import Script, Split
from paretoboard.charts.traffic import traffic_controls
from paretoboard.formats import iso
from paretoboard.tables.measured_hosts import measured_hosts, measured_offers
from paretoboard.tables.quality import INDEX, index_scores
from paretoboard.tables.table import Column, Table
from paretoboard.tables.tables import Tables
from paretoboard.tables.tokens import effort_tokens

HOST = Column("host", "Host", link="host_page", note="about")
MEASURED = [
    Column("tokens_per_s", "Tokens/s", "number", note="speed_spread"),
    Column("first_token_ms", "First token, ms", "number", note="first_token_spread"),
    Column("requests", "Requests", "compact", note="sample"),
]
STATED = [
    Column("input_price", "Input, per 1M", "usd", 4, cite="price_source"),
    Column("output_price", "Output, per 1M", "usd", 4),
    Column("policy", "Stated data policy"),
]


@dataclass(frozen=True)
class SpeedData:
    """The columns are those of the table on each model's page."""

    hosts: Table
    scores: Split
    index: str
    host_column: Column
    measured_columns: list[Column]


@dataclass(frozen=True)
class HostPriceData(SpeedData):
    stated_columns: list[Column]
    offers: Split
    tokens: Split
    today: str


def speed_charts(tables: Tables) -> list[Chart]:
    """For at least one linked endpoint. They open on the basis and the current model with most endpoints."""
    table = tables[measured_hosts]
    groups = by_basis(one for one in latest(tables.endpoints) if one.model)
    bases = options({basis.key: basis.label(tables.catalog) for basis in groups})
    counts = Counter(row["id"] for row in table.by("basis")[bases[0].value])
    # A page has room for a plot only if its default view has one, and that takes a price.
    sold = tables[measured_offers].by("id")
    busiest = max(counts, key=lambda model: (model in sold, model in tables.current, counts[model]))
    shared = [
        Control("number", "min_speed", "Minimum tokens/s", None, high=1e6, unit="Any"),
        Control("number", "max_first_token", "First token within, ms", None, high=1e7, unit="Any"),
        Control("select", "basis", "Speed measured by", bases[0].value, bases, more=len(bases) == 1),
    ]
    model = Control("select", "model", "Model", busiest, options_in(table.rows, "id", "model"))
    traffic = [
        *(it for it in traffic_controls(tables.today, upfront=("traffic",)) if it.name != "as_of"),
        replace(EFFORT, more=True),
        Control("number", "mix", "Input per output token", None, high=1e5, unit="As above", more=True),
    ]
    host = Control(
        "select", "host", "Host", "fastest", options({"fastest": "Fastest", "busiest": "Most used"})
    )
    data = SpeedData(table, Split(tables[index_scores], "board", [INDEX]), INDEX, HOST, MEASURED)
    priced = HostPriceData(
        **vars(data),
        stated_columns=STATED,
        offers=Split(tables[measured_offers], "id"),
        tokens=Split(tables[effort_tokens], "id"),
        today=iso(tables.today),
    )
    return [
        Chart("speed-hosts", "speed/", Script("speed/hosts", priced, money=True), [model, *shared, *traffic]),
        Chart(
            "speed-quality", "speed/", Script("speed/quality", data), [host, *model_controls(tables), *shared]
        ),
    ]
