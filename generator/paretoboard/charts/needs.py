"""What a reader needs of an offer: the controls, and the steps from every offer to those that qualify."""

from collections import Counter
from dataclasses import replace
from typing import Any

from paretoboard.charts.controls import Control, Option, options
from paretoboard.charts.engine.evaluate import Step, step
from paretoboard.charts.engine.templates import t
from paretoboard.charts.filters import EFFORT, board_control, model_controls, options_in
from paretoboard.charts.traffic import PRICE_NOTES, REASONING_NOTE, TRAFFIC_WORDS, bill, traffic_controls
from paretoboard.tables.choosing import able_offers, current_models, offer_speeds, shortlist_offers
from paretoboard.tables.prices import current_offers, offers
from paretoboard.tables.quality import INDEX, measures
from paretoboard.tables.scores import board_scores
from paretoboard.tables.speed import host_speeds
from paretoboard.tables.table import Column, Row
from paretoboard.tables.tables import Tables

FEATURES = {
    "tools": ("tool_calls", "Tool calls"),
    "json": ("structured_output", "JSON output"),
    "image": ("image_input", "Image input"),
}
FLOORS = ("", "_2", "_3")
"""The endings of the controls `benchmark` and `min_score`, and of the cells that they give."""


def _any(*tests: str) -> str:
    return "|".join(f"{{?{test}}}" for test in tests)


def _none(*tests: str) -> str:
    return "".join(f"{{!{test}}}" for test in tests)


_SPEEDS = ("#min_speed", "#max_first_token")
_BY_OFFER = ("show='all'", "price='all'", "as_of<today", "search", "provider")
_BY_MODEL = ("maker", "#min_quality", *(f"#min_score{end}" for end in FLOORS))
_CURRENT = _none(*_BY_OFFER, *_BY_MODEL)
"""The reader has named no model, date or level of quality, so that only current models are ranked."""
_TIMED = _any(*_SPEEDS)
_EFFORT_SET = "{!effort='highest'}"
AT_EFFORT = f"[{_EFFORT_SET} at effort {{effort}}]"

INDEX_SOURCES = Column("quality_source", "Scores behind the index", "source", hidden=True)
"""Too many for a cell. They are named under the chart, and the model's page has each score."""
CONDITIONS = t(
    f"[{_CURRENT}Among the {{current_count:count current model}}: the highest on the quality index that are "
    "not deprecated[ and came out since {current_since}]. ][Needs: {needs}. ]" + TRAFFIC_WORDS
)
NOTES = [
    t("{?rows.reasons}" + REASONING_NOTE),
    t(
        "{!unknown}Left out as not known to qualify, [{?price='all'}{#unsure:count offer}|"
        "{#unsure:count model}][{?#unsure>1}, cheapest first]: {unsure.priced}. "
        "“List the unknown” says what is missing."
    ),
    t(
        "Speeds are medians from {speeds.measured:span} ({chosen.basis.label}). "
        "A model or provider that came later has none."
    ),
    *PRICE_NOTES,
    t("{?price='all'}Left out: {#unfit:count offer} whose context is too short."),
    t(
        "{?whole}Left out: {#unranked:count offer} on other terms, such as batch, free, retired or "
        "inside a coding tool."
    ),
    t("{!price='all'}Left out: {#unlinked:count offer} linked to no model, which “Every offer” ranks too."),
    t("{?unsized}Where the context is not recorded, the request is taken to fit."),
    t("{?rows}{!scores.cost}For a measured cost per task, choose one of these benchmarks: {costed}."),
]
EMPTY = t(
    "{!listed}No price is recorded for {as_of}."
    "|{!found}No model's name or id matches “{search}”."
    "|[No offer is known to pass “{emptied}”[{!needs=emptied} with the needs before it]."
    "|{?unfit}No offer that qualifies has the context for this request."
    "|The only offers that qualify are on other terms, such as batch, free or retired, or have no model.]"
    f"[{_CURRENT} Set “Models” to All to look beyond the current ones.]"
)


def facts(tables: Tables) -> Row:
    current = tables[current_models].rows
    costed = sorted({row["benchmark"] for row in tables[board_scores].rows if row["cost"]})
    since = current[0]["since"] if current else None
    return tables.dates | {"current_count": len(current), "current_since": since, "costed": costed}


def _floor_controls(tables: Tables, benchmark: str | None) -> list[Control]:
    boards = list(board_control(tables).options)
    found = []
    for end, place in zip(FLOORS, ("", "Second ", "Third "), strict=True):
        default = "" if end else benchmark or next(iter(tables.boards), "")
        label, among = f"{place}benchmark".capitalize(), [Option("", "None")] * bool(end) + boards
        found += [
            Control("select", f"benchmark{end}", label, default, among),
            Control(
                "number",
                f"min_score{end}",
                f"{place}floor" if end else "Minimum score",
                None,
                high=1e6,
                unit="Any",
            ),
        ]
    return found


def _speed_controls(tables: Tables) -> list[Control]:
    counts = Counter((row["basis"], row["basis_name"]) for row in tables[host_speeds].rows)
    bases = options(dict(basis for basis, _ in counts.most_common()))
    return [
        Control("number", "min_speed", "Minimum tokens/s", None, high=1e6, unit="Any"),
        Control("number", "max_first_token", "First token within, ms", None, high=1e7, unit="Any"),
        Control("select", "basis", "Speed measured by", bases[0].value if bases else "", bases),
    ]


def controls(tables: Tables, benchmark: str | None, *, current: bool) -> list[Control]:
    """`current` opens on the current models, where there are any."""
    every = Option("all", "Every offer", facts={"rule": "at every provider"})
    traffic = [
        replace(it, options=[*it.options, every]) if it.name == "price" else it
        for it in traffic_controls(tables.today, ("traffic", "input", "output", "cache_hit", "requests"))
    ]
    shown = [Option("current", "Current, unless filtered")] * bool(tables[current_models].rows)
    shown.append(Option("all", "All"))
    maker, open_weights = model_controls(tables)
    restricted = "Include free, subscription, coding-tool and retired offers"
    more = [
        Control("select", "show", "Models", shown[0].value if current else "all", shown),
        *_floor_controls(tables, benchmark),
        EFFORT,
        *_speed_controls(tables),
        Control("multi", "provider", "Provider", [], options_in(tables[offers].rows, "seller", "provider")),
        maker,
        Control("search", "search", "Model", "", unit="Name or id"),
        Control("toggle", "unknown", "List the unknown", False),
        Control("toggle", "restricted", restricted, False, when={"price": ["all"]}),
    ]
    return [
        Control("number", "min_quality", "Minimum index", None, high=1e6, unit="Any"),
        Control("number", "min_context", "Minimum context", None, step=1, unit="Any"),
        *(Control("toggle", f"needs_{name}", label, False) for name, (_, label) in FEATURES.items()),
        open_weights,
        *traffic,
        *(replace(it, more=True) for it in more),
    ]


def _need(when: str, label: Any, key: str, wanted: Any, other: str = "", on: str = "id") -> Step:
    elsewhere: Row = {"other": t(f"{{{other}}}"), "on": on} if other else {}
    return step("require", "able", when=when, label=label, key=key, wanted=wanted, **elsewhere)


def _scores(tables: Tables, board: Any, into: str, key: str, when: str = "") -> list[Step]:
    """Each model's score at the chosen effort, under the name `key`."""
    cells = {own: t(f"{{.{own}}}") for own in ("id", "effort", "high", "provisional", "cost")}
    cells |= {key: t("{.score}"), f"{key}_source": t("{.score_source}")}
    cells |= {"conditions" if key == "score" else f"{key}_conditions": t("[{.conditions}][, {.reported}]")}
    return [
        step("load", into="runs", when=when, table=tables[measures], by="board", keys=board),
        step("limit", "runs", f"{into}_board", when),
        step("keep", "runs", when=when + "{?effort='highest'}", where={"chosen": True}),
        step("keep", "runs", when=when + _EFFORT_SET, where={"level": t("{effort}")}),
        step("select", "runs", into, when, cells=cells),
    ]


def _floor(tables: Tables, end: str) -> list[Step]:
    rows, board, floor = f"scores{end}", f"scores{end}_board", f"min_score{end}"
    wanted = {
        "min": t(f"{{?{board}.better='higher'}}{{{floor}}}"),
        "max": t(f"{{?{board}.better='lower'}}{{{floor}}}"),
        "format": t(f"{{!{board}.fitted}}{{{board}.format}}"),
    }
    label = t(
        f"[{{?{board}.better='higher'}}at least|at most] {{{floor}:number 6}}"
        f"[{{?{board}.format='percent'}}%] on {{{board}.benchmark}}{AT_EFFORT}"
    )
    return [
        *_scores(tables, t(f"{{benchmark{end}}}"), rows, f"score{end}", f"{{?benchmark{end}}}"),
        _need(f"{{?{board}}}{{?#{floor}}}", label, f"score{end}", wanted, rows),
    ]


def _load(tables: Tables) -> list[Step]:
    by_model = "|".join(_none(*_BY_OFFER, *_SPEEDS) + _any(test) for test in _BY_MODEL)
    whole = "|".join("{!as_of<today}" + _any(test) for test in (*_BY_OFFER, *_SPEEDS))
    timed_current = "|".join(_CURRENT + _any(test) for test in _SPEEDS)
    return [
        step("load", into="listed", table=tables[shortlist_offers], when=_CURRENT + _none(*_SPEEDS)),
        step("load", into="listed", table=tables[able_offers], when=by_model),
        step("load", into="listed", table=tables[current_offers], when=whole),
        step("load", into="listed", table=tables[offers], when="{?as_of<today}"),
        step("load", into="ids", table=tables[current_models], when=timed_current),
        step("match", "listed", when="{?ids}", other=t("{ids}"), on="id"),
    ]


def qualifying(tables: Tables) -> list[Step]:
    """Names the `able` offers, the `ranked` bills of those, and the bills that are `unsure` to qualify.

    Unless `whole`, only offers that can win are loaded, so the others cannot be counted.
    """
    speed = "{min_speed:number 6} tokens/s or more", "first token within {max_first_token:number 6} ms"
    restricted = t("{?price='all'}{?restricted}")
    return [
        *_load(tables),
        step("keep", "listed", where={"start": {"max": t("{as_of}")}, "end": {"above": t("{as_of}")}}),
        step("search", "listed", "found", text=t("{search}"), keys=["id", "model"]),
        step("keep", "found", "able"),
        step("limit", "found", "whole", _any(*_BY_OFFER, *_SPEEDS)),
        _need("{?provider}", t("sold by {chosen.provider.label}"), "seller", t("{provider}")),
        _need("{?maker}", t("made by {chosen.maker.label}"), "maker_id", t("{maker}")),
        _need("{?open}", "open weights", "open_weights", True),
        *(
            _need(f"{{?needs_{name}}}", label if name == "json" else label.lower(), key, True)
            for name, (key, label) in FEATURES.items()
        ),
        _need(
            "{?min_context}",
            t("{min_context:integer} tokens of context"),
            "context",
            {"min": t("{min_context}")},
        ),
        *_scores(tables, INDEX, "index", "quality"),
        _need(
            "{?#min_quality}",
            t("an index of at least {min_quality:number 6}" + AT_EFFORT),
            "quality",
            {"min": t("{min_quality}")},
            "index",
        ),
        _need(_CURRENT + _EFFORT_SET, t("an index" + AT_EFFORT), "quality", {"known": True}, "index"),
        *(each for end in FLOORS for each in _floor(tables, end)),
        step("load", into="speeds", when=_TIMED, table=tables[offer_speeds]),
        step("keep", "speeds", where={"basis": t("{basis}")}),
        step("derive", "able", when=_TIMED, cells={"endpoint": t("{.id} {.seller}[ {.variant}]")}),
        _need("{?#min_speed}", t(speed[0]), "tokens_per_s", {"min": t("{min_speed}")}, "speeds", "endpoint"),
        _need(
            "{?#max_first_token}",
            t(speed[1]),
            "first_token_ms",
            {"max": t("{max_first_token}")},
            "speeds",
            "endpoint",
        ),
        step("keep", "able", "unsure", where={"unknown": {"known": True}}, rest="able"),
        bill("able", "ranked", restricted=restricted),
        bill("unsure", restricted=restricted, aside=True),
        step("match", "unsure", "sure", "{!price='all'}", other=t("{ranked}"), on="id", rest="unsure"),
        step("sort", "unsure", by=["bill"]),
        step(
            "derive", "unsure", cells={"priced": t("{.model} ({.bill:usd})"), "unknown": t("{.unknown:text}")}
        ),
        *ordered("ranked"),
        step("keep", "ranked", "sized", where={"context": {"known": True}}, rest="unsized"),
    ]


def ordered(of: str) -> list[Step]:
    """Gives bills their index, and puts the cheapest first, and among equals the best."""
    keys = ["quality", "quality_conditions", "quality_source", "effort", "high", "provisional"]
    return [
        step("join", of, other=t("{index}"), on="id", keys=keys),
        step("sort", of, by=["bill", "-quality"]),
    ]


def measured(of: str) -> list[Step]:
    """Gives bills their scores and speed."""
    first = ["score", "conditions", "score_source", "cost"]
    speed = ["tokens_per_s", "first_token_ms", "measured", "speed_source"]
    joins = [
        ("scores", "id", first),
        *(
            (f"scores{end}", "id", [f"score{end}{own}" for own in ("", "_conditions", "_source")])
            for end in FLOORS[1:]
        ),
        ("speeds", "endpoint", speed),
    ]
    return [
        step("join", of, when=f"{{?{rows}}}", other=t(f"{{{rows}}}"), on=on, keys=keys)
        for rows, on, keys in joins
    ]
