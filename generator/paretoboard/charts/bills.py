"""Offers ranked by the monthly bill for a reader's traffic."""

from dataclasses import replace

from paretoboard.charts import needs
from paretoboard.charts.chart import Chart
from paretoboard.charts.chooser import OFFER
from paretoboard.charts.engine.evaluate import Step, step
from paretoboard.charts.engine.templates import t
from paretoboard.charts.traffic import TRAFFIC, explain
from paretoboard.charts.view import Axis, Layer, View
from paretoboard.tables.colors import PALETTE
from paretoboard.tables.models import ID, MODEL
from paretoboard.tables.table import Column
from paretoboard.tables.tables import Tables

MOST_DRAWN = 12
_PARTS = {
    "input": ("Input", PALETTE[0]),
    "cache_read": ("Cache reads", PALETTE[5]),
    "cache_write": ("Cache writes", PALETTE[2]),
    "output": ("Output", PALETTE[1]),
    "reasoning": ("Reasoning", PALETTE[4]),
    "per_request": ("Request fees", PALETTE[3]),
}
_SETTINGS = "".join(f"&{key}={{{key}:plain}}" for key in (*TRAFFIC, "as_of")) + "[&benchmark={benchmark}]"
_VIEW = View(
    title=t(
        f"Monthly bill: [{{?#rows>{MOST_DRAWN}}}the cheapest {MOST_DRAWN} of ]"
        "[{?price='all'}{#rows:count offer}|{#rows:count model}|nothing to rank]"
        "[{?unknown}{?rows} not known to qualify]"
    ),
    conditions=needs.CONDITIONS,
    answer=t(
        "{!unknown}Cheapest[ with {needs}]: {cheapest.offer}, for {cheapest.bill:usd} a month"
        "[{?#cheapest>1} each].[ It scores {?#cheapest=1}{cheapest.score:scores_board.format}"
        " on {scores_board.benchmark}[ ({cheapest.conditions})].]"
    ),
    columns=[
        MODEL,
        ID,
        Column("provider", "Provider", note="terms", cite="price_source"),
        Column("provider_id", "Provider's id", hidden=True),
        Column("bill", "Monthly bill", "usd"),
        Column("unknown", "Not known"),
        Column("quality", "Quality index", "number", 4, note="quality_conditions", link="page"),
        needs.INDEX_SOURCES,
        *(
            Column(
                f"score{end}",
                t(f"{{scores{end}_board.benchmark}}|Score"),
                t(f"{{scores{end}_board.format}}"),
                t(f"{{scores{end}_board.digits}}"),
                note=f"score{end}_conditions" if end else "conditions",
                cite=f"score{end}_source",
            )
            for end in needs.FLOORS
        ),
        Column("cost", "Measured cost per task", "usd"),
        Column("tokens_per_s", "Tokens/s", "number", cite="speed_source"),
        Column("first_token_ms", "First token, ms", "number"),
        *(Column(key, label, "usd", hidden=True) for key, (label, _) in _PARTS.items()),
        Column("input_price", "Base input, per 1M", "usd", 4),
        Column("output_price", "Base output, per 1M", "usd", 4),
        Column("context", "Context", "compact", hidden=t("{!min_context}")),
        Column("offers", "Offers", "integer", link="offers_page"),
        Column("all_offers", "Offers", link="offers_page", fixed=True),
    ],
    x=Axis("USD a month", "usd"),
    y=Axis(scale="category"),
    layers=[
        Layer(
            "bar",
            "amount",
            "label",
            "bars",
            by="part",
            color="color",
            label="total",
            hover=["model", "provider", "bill", *_PARTS, "quality", "score"],
        )
    ],
    notes=needs.NOTES,
    empty=t("{?unknown}Nothing that is needed is unknown.|" + needs.EMPTY.template),
)


def _bars() -> list[Step]:
    label = t("{place}. " + OFFER)
    steps = [
        step("limit", into="drawn", count=MOST_DRAWN),
        step("derive", "drawn", cells={"label": label, "total": t("{.bill:usd}")}),
    ]
    for key, (name, color) in _PARTS.items():
        cells = {"part": name, "color": color, "amount": t(f"{{.{key}}}")}
        steps += [
            step("keep", "drawn", "spent", where={key: {"above": 0}}),
            step("derive", "drawn", "bars", "" if key == "input" else "{?spent}", append=True, cells=cells),
        ]
    return steps


def _steps(tables: Tables) -> list[Step]:
    page = t("prices/?price=all&search={.id}" + _SETTINGS)
    return [
        *needs.qualifying(tables),
        step("keep", "ranked", "rows"),
        step("keep", "unsure", "rows", "{?unknown}"),
        *needs.ordered("rows"),
        *needs.measured("rows"),
        *explain("rows"),
        step("derive", when="{!price='all'}", cells={"offers_page": page}),
        step("derive", when="{!whole}", cells={"offers": None, "all_offers": "all"}),
        step("best", into="cheapest", key="bill", better="lower", format="usd"),
        step("derive", "cheapest", cells={"offer": t("{.model} at {.provider}[ ({.terms})]")}),
        *_bars(),
    ]


def bills_chart(tables: Tables, benchmark: str | None, *, current: bool = False) -> Chart:
    controls = needs.controls(tables, benchmark, current=current)
    return Chart(
        "monthly-bill", "prices/", _VIEW, controls, _steps(tables), needs.facts(tables), table_open=True
    )


def shortlist_chart(tables: Tables, benchmark: str | None) -> Chart:
    """The same ranking, opened on the current models."""
    return replace(bills_chart(tables, benchmark, current=True), id="shortlist")
