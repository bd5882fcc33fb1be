"""Any two columns of any table. The explorer's controls and an owner's file give this spec its settings."""

from paretoboard.charts.engine.evaluate import step
from paretoboard.charts.engine.templates import t
from paretoboard.charts.view import Axis, Layer, View

_MOST_NAMES, _MOST_LABELS = 40, 20
CONTEXT = [
    *("name", "model", "provider", "variant", "hardware", "engine", "precision", "arm_name"),
    *("effort", "harness", "conditions", "provisional", "date"),
]
"""Columns that say what a row is, which the table shows whatever is drawn."""

_FLAT, JOINED = "{?up.kind='text'}", "{!mark='point'}{!mark='bar'}"
_MIN, _MAX = "{.wanted.min:.style 12}", "{.wanted.max:.style 12}"
_ASKED = f"{{.label}}: [{{.values:.style 12}}|{_MIN} to {_MAX}|from {_MIN}|up to {_MAX}]"


def _count(rows: str) -> str:
    return f"{{?{rows}}}[{{?table='overview'}}{{#{rows}:count model}}|{{#{rows}:count row}}]"


VIEW = View(
    title=t(f"{{title}}|{_FLAT}{{across.label}} by {{up.label}}|{{up.label}} against {{across.label}}"),
    conditions=t(
        f"[{_count('rows')}|Nothing] from the table {{table}}, on {{today}}.[ {{terms.words:clauses}}.]"
    ),
    answer=t(
        "Not like with like: these figures differ in {mixed.words:clauses}. Filter to one of each to compare "
        "them.[{!frontier='none'} Until then no frontier is drawn.]"
    ),
    columns=[t("{heads}")],
    x=Axis(
        t("{across.title}[{?x_scale='log'}, log scale]"),
        t("{across.format}"),
        t("{?across.kind='date'}date|{x_scale}"),
    ),
    y=Axis(
        t("{!up.kind='text'}{up.title}[{?y_scale='log'}, log scale]"),
        t("{up.format}"),
        t(f"{_FLAT}category|{{?up.kind='date'}}date|{{y_scale}}"),
    ),
    layers=[
        Layer("rule", x="at_x", rows="x_notes", label="text"),
        Layer("rule", y="at_y", rows="y_notes", label="text"),
        Layer("step", "at_x", "at_y", rows="one_edge", name="Frontier", silent=True),
        Layer(
            t(f"{JOINED}{{mark}}|line"),
            "at_x",
            "at_y",
            rows="lines",
            by="series",
            color="tint",
            label=t(f"{{!edge}}tag|{{?#edge>{_MOST_LABELS}}}tag"),
            silent=True,
        ),
        Layer(
            t("{?mark='bar'}{!repeats}bar|point"),
            "at_x",
            "at_y",
            rows="marks",
            by="series",
            color="tint",
            label="tag",
            hollow="open",
            faint="behind",
        ),
        Layer("point", "at_x", "at_y", rows="point_notes", name="Annotation", label="text", silent=True),
    ],
    series={"filters": [t("{filters}")], "columns": [t("{columns}")]},
    notes=[
        t("{note}"),
        t("{?unread}A part of the filter names no column or value of this table, and is ignored."),
        t(
            f"{{?edge}}[{JOINED}Each line|The frontier] joins the points that no other"
            f"[{JOINED} of its colour] beats on both axes, where {{frontier}} is best."
        ),
        t(f"Left out: {_count('unknown')} lacking {{across.label}} or {{up.label}}."),
        t(f"Left out: {_count('unplaced')} at zero or below, which a log scale cannot show."),
        t(f"{{?unnamed}}The plot has the top {_MOST_NAMES} by {{across.label}}. The table has all."),
        t("{?mark='bar'}{?repeats}Some rows share a {up.label}, so they are points: bars would add up."),
    ],
    hollow="Not independently measured",
    empty=t(
        "{?emptied}No row is left after the filter “{emptied.words}”."
        "|{?unplaced}No row is above zero, as a log scale needs."
        "|{?unknown}No row has both {across.label} and {up.label}.|The table {table} has no rows yet."
    ),
    height=500,
)
_CHOOSE_ROWS = [
    step("sift", text=t("{where}"), columns=t("{columns}")),
    step("derive", "filters", cells={"style": t("{?.format='usd'}usd|number")}),
    step("derive", "filters", cells={"words": t(_ASKED)}),
    step("keep", "filters", "emptied", where={"left": [0]}),
    step("limit", "emptied"),
    step("keep", "columns", "across", where={"key": t("{x}")}),
    step("keep", "columns", "up", where={"key": t("{y}")}),
    step("keep", "columns", "hue", where={"key": t("{color}")}),
    step("keep", "columns", "named", where={"key": t("{label}")}),
    step(
        "copy",
        keys={
            "at_x": t("{across.shown}"),
            "at_y": t("{up.shown}"),
            "tag": t("{named.shown}"),
            "series": t("{hue.shown}"),
            "tint": t("{hue.color}"),
            "open_x": t("{across.hollow}"),
            "open_y": t("{up.hollow}"),
        },
    ),
    step("keep", where={"at_x": {"known": True}, "at_y": {"known": True}}, rest="unknown"),
    step(
        "keep",
        where={"at_x": {"above": t("{?x_scale='log'}{0}")}, "at_y": {"above": t("{?y_scale='log'}{0}")}},
        rest="unplaced",
    ),
    step("sort", by=[t(f"{_FLAT}-at_x|-at_y")]),
    step(
        "derive",
        cells={
            "at_y": t(f"{_FLAT}{{.at_y:text}}|{{.at_y}}"),
            "series": t("{?hue}[{?hue.flag}{hue.label}: ][{.series:text}|not stated]"),
            "open": t("{?.open_x}|{?.open_y}"),
        },
    ),
]
_LIKE_WITH_LIKE = [
    step("distinct", into="alike", columns=t("{columns}"), keys=[t("{across.within}"), t("{up.within}")]),
    step("derive", "alike", cells={"words": t("{.label}: {.values}")}),
    step("keep", "alike", "terms", test="{?#.values=1}"),
    step("keep", "filters", "terms", append=True),
    step("keep", "alike", "mixed", test="{?#.values>1}"),
    step("derive", "mixed", cells={"words": t("{.label} ({.values})")}),
]
_BETTER = {
    "x": t("{?frontier='top-right'}higher|{?frontier='bottom-right'}higher|lower"),
    "y": t("{?frontier='top-right'}higher|{?frontier='top-left'}higher|lower"),
}
_MARK_ROWS = [
    step("select", "up", "better", cells=_BETTER),
    step(
        "frontier",
        when="{!frontier='none'}{!mixed}",
        x="at_x",
        y="at_y",
        better=[t("{better.x}"), t("{better.y}")],
        by=t(f"{JOINED}series"),
        line="edge",
    ),
    # A step holds its level from the better end, so the line starts there.
    step("sort", "edge", by=[t("{?better.x='higher'}-at_x|at_x")]),
    step("keep", "edge", "one_edge", when="{?mark='point'}"),
    step("sort", into="lines", when=JOINED, by=["at_x"]),
    step("keep", "edge", "lines", when=JOINED + "{?edge}"),
    step(
        "derive",
        into="marks",
        cells={
            "tag": t(
                f"{_FLAT}{{?mark='bar'}}{{.at_x:across.format}}"
                f"|{{?.frontier}}{{!#edge>{_MOST_LABELS}}}{{.tag:text}}"
                f"|{{?mark='point'}}{{!.behind}}{{!up.kind='text'}}{{!place>{_MOST_LABELS}}}{{.tag:text}}"
            )
        },
    ),
    step("tally", "marks", "names", when=_FLAT, by="at_y"),
    step("limit", "names", count=_MOST_NAMES),
    step("keep", "names", "repeats", where={"count": {"above": 1}}),
    step("match", "marks", when=_FLAT, other=t("{names}"), on="at_y", rest="unnamed"),
    step("derive", "marks", when="{?repeats}", cells={"tag": None}),
    # The legend has room for only so many, so the largest series come first.
    step("tally", "marks", "sizes", by="series"),
    step("join", "marks", other=t("{sizes}"), on="series", keys=["count"]),
    step("sort", "marks", when="{!up.kind='text'}", by=["-count"]),
]
_SHOWN = [t(f"{{{keys}}}") for keys in ("x", "y", "color", "label", "filters.key", "mixed.key")]
_TABLE_COLUMNS = [
    step("keep", "columns", "shown", where={"key": [*CONTEXT, *_SHOWN]}),
    step(
        "select",
        "shown",
        "heads",
        cells={
            **{key: t(f"{{.{key}}}") for key in ("format", "digits", "link", "note")},
            "key": t("{.shown}"),
            "label": t("{.label}"),
            "swatch": t("{.color}"),
        },
    ),
    step("select", "up", "heads", "{?edge}", True, cells={"key": "frontier", "label": "On the frontier"}),
    step("keep", "shown", "cited", where={"cite": {"known": True}}),
    step("limit", "cited", by="cite"),
    step(
        "select",
        "cited",
        "heads",
        append=True,
        cells={"key": t("{.cite}"), "label": t("{.cited_as}"), "format": "source"},
    ),
]
STEPS = [*_CHOOSE_ROWS, *_LIKE_WITH_LIKE, *_MARK_ROWS, *_TABLE_COLUMNS]
