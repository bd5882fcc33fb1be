"""Offers ranked by the monthly bill for a reader's traffic."""

from dataclasses import replace

from paretoboard.charts.chart import Chart
from paretoboard.charts.controls import Control, Option
from paretoboard.charts.engine.evaluate import Step, step
from paretoboard.charts.engine.templates import t
from paretoboard.charts.filters import (
    ADD_SCORES,
    SCORE,
    board_control,
    keep_models,
    load_scores,
    model_controls,
    options_in,
)
from paretoboard.charts.traffic import PRICE_NOTES, TRAFFIC, TRAFFIC_WORDS, price, traffic_controls
from paretoboard.charts.view import Axis, Layer, View
from paretoboard.tables.colors import PALETTE
from paretoboard.tables.models import ID, MODEL
from paretoboard.tables.prices import current_offers, offers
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
_EVERY = Option("all", "Every offer", facts={"rule": "at every provider"})
_SETTINGS = "".join(f"&{key}={{{key}:plain}}" for key in (*TRAFFIC, "as_of")) + "[&benchmark={benchmark}]"
_VIEW = View(
    title=t(
        f"Monthly bill: [{{?#rows>{MOST_DRAWN}}}the cheapest {MOST_DRAWN} of ]"
        "[{?price='all'}{#rows:count offer}|{#rows:count model}|nothing to rank]"
    ),
    conditions=t(TRAFFIC_WORDS),
    answer=t(
        "Cheapest[ with [{?scores.better='higher'}at least|at most] "
        "{min_score:number 6}[{?scores.format='percent'}%]"
        " on {scores.benchmark}]: {cheapest.offer}, for {cheapest.bill:usd} a month[{?#cheapest>1} each]."
        "[ It scores {?#cheapest=1}{cheapest.score:scores.format}[{!#min_score} on {scores.benchmark}]"
        "[ ({cheapest.conditions})].]"
    ),
    columns=[
        MODEL,
        ID,
        Column("provider", "Provider", note="terms", cite="price_source"),
        Column("provider_id", "Provider's id", hidden=True),
        Column("bill", "Monthly bill", "usd"),
        *(Column(key, label, "usd", hidden=t(f"{{!spent_{key}}}")) for key, (label, _) in _PARTS.items()),
        Column("input_price", "Base input, per 1M", "usd", 4),
        Column("output_price", "Base output, per 1M", "usd", 4),
        Column("context", "Context", "compact", hidden=True),
        SCORE,
        Column("offers", "Offers", "integer", link="offers_page", hidden=t("{?price='all'}")),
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
            hover=["model", "provider", "bill", *_PARTS, "score"],
        )
    ],
    notes=[
        *PRICE_NOTES,
        t("{?price='all'}Left out: {#unfit:count offer} whose context is too short."),
        t("Left out: {#unscored.id:count model} with no score on this benchmark."),
        t(
            "Left out: {#unranked:count offer} on other terms, such as batch, free, retired or "
            "inside a coding tool."
        ),
        t(
            "{!price='all'}Left out: {#unlinked:count offer} linked to no model, "
            "which “Every offer” under More options ranks too."
        ),
        t("{?unsized}Where the context is not recorded, the request is taken to fit."),
    ],
    empty=t("{?current}No offer passes these settings.|No price is recorded for {as_of}."),
)


def _bars() -> list[Step]:
    label = t("{place}. {.model} at {.provider}[, {.variant}]")
    steps = [
        step("limit", into="drawn", count=MOST_DRAWN),
        step("derive", "drawn", cells={"label": label, "total": t("{.bill:usd}")}),
    ]
    for key, (name, color) in _PARTS.items():
        cells = {"part": name, "color": color, "amount": t(f"{{.{key}}}")}
        steps += [
            step("keep", into=f"spent_{key}", where={key: {"above": 0}}),
            step("keep", "drawn", "spent", where={key: {"above": 0}}),
            step("derive", "drawn", "bars", "" if key == "input" else "{?spent}", append=True, cells=cells),
        ]
    return steps


def _steps(tables: Tables) -> list[Step]:
    bounds = {
        "min": t("{?scores.better='higher'}{min_score}"),
        "max": t("{?scores.better='lower'}{min_score}"),
    }
    floor = "{?scores}{?#min_score}"
    return [
        step("load", into="current", table=tables[current_offers], when="{!as_of<today}"),
        step("load", into="current", table=tables[offers], when="{?as_of<today}"),
        step("keep", "current", where={"start": {"max": t("{as_of}")}, "end": {"above": t("{as_of}")}}),
        step("keep", "current", "rows", where={"seller": t("{provider}")}),
        keep_models(),
        step("search", text=t("{search}"), keys=["id", "model"]),
        *load_scores(tables, "board", "{benchmark}"),
        step("keep", "scores", "good", where={"score": bounds | {"format": t("{scores.format}")}}),
        step("match", when=floor, other=t("{scores}"), on="id", rest="unscored"),
        step("match", when=floor, other=t("{good}"), on="id"),
        *price(restricted=t("{?price='all'}{?restricted}")),
        step("sort", by=["bill"]),
        *ADD_SCORES,
        step(
            "derive",
            when="{!price='all'}",
            cells={"offers_page": t("prices/?price=all&search={.id}" + _SETTINGS)},
        ),
        step("keep", into="sized", where={"context": {"known": True}}, rest="unsized"),
        step("best", into="cheapest", key="bill", better="lower", format="usd"),
        step("derive", "cheapest", cells={"offer": t("{.model} at {.provider}[ ({.terms})]")}),
        *_bars(),
    ]


def bills_chart(tables: Tables, benchmark: str | None) -> Chart:
    traffic = traffic_controls(tables.today, upfront=("traffic", "input", "output", "cache_hit", "requests"))
    restricted = "Include free, subscription, coding-tool and retired offers"
    controls = [
        *(replace(it, options=[*it.options, _EVERY]) if it.name == "price" else it for it in traffic),
        board_control(tables, benchmark),
        Control("number", "min_score", "Minimum score", None, high=1e6, unit="Any"),
        Control(
            "multi",
            "provider",
            "Provider",
            [],
            options_in(tables[offers].rows, "seller", "provider"),
            more=True,
        ),
        Control("search", "search", "Model", "", unit="Name or id", more=True),
        *model_controls(tables, more=True),
        Control("toggle", "restricted", restricted, False, more=True, when={"price": ["all"]}),
    ]
    return Chart("monthly-bill", "prices/", _VIEW, controls, _steps(tables), tables.dates, table_open=True)
