"""The list of what changed."""

from paretoboard.charts.chart import Chart
from paretoboard.charts.controls import Control, Option, options
from paretoboard.charts.engine.evaluate import Step, step
from paretoboard.charts.engine.templates import t
from paretoboard.charts.filters import options_in
from paretoboard.charts.view import View
from paretoboard.tables.changes import KINDS, listed_changes
from paretoboard.tables.models import ID, MODEL
from paretoboard.tables.table import Column
from paretoboard.tables.tables import Tables

_ALL = "{?show='all'}|{?provider}|{?kind='host'}|{?kind='retired'}"
"""A reader who asks for a provider, or for a kind that is mostly folded away, wants the rest too."""
_FILTERS = (
    "from {since} to {until}[ for “{search}”][ by {chosen.maker.label}]"
    "[ at {?provider}{chosen.provider.label}][ under “{chosen.kind.label}”]"
)
_VIEW = View(
    title=t("{?everything}Changes, minor ones included|Makers' prices, new models and the frontier"),
    conditions="List prices for a million tokens. A cut or rise is measured on three tokens in to one out.",
    columns=[
        MODEL,
        ID,
        Column("what", "Change", note="why", fixed=True),
        Column("date", "Date", "date", note="dating"),
        Column("input", "Input", "usd", 4, note="input_was"),
        Column("output", "Output", "usd", 4, note="output_was"),
        Column("seller", "Provider"),
        Column("record", "Source", "source"),
    ],
    answer=t("[Latest ({last.date}): {last.gist}. ][Due on {next.date}: {next.gist}.]"),
    notes=[
        t("{?rows}{!everything}Resellers, minor models and undated retirements are under “Everything”."),
        t("{?undated}Where no source gives the day, the date is when the change was first seen."),
        t(
            "{?rows.kind='frontier'}The frontier is that of the trends: makers' prices against today's "
            "quality index. Its past can shift as scores come in."
        ),
    ],
    empty=t(
        f"{{?recorded}}No change {_FILTERS}.[{{!everything}} “Everything” may have some.]"
        "|Nothing has changed yet. Give a model its released date, or a price its from date."
    ),
)


def _first_day(of: str, into: str, order: str) -> list[Step]:
    return [
        step("sort", of, into, by=[order]),
        step("limit", into),
        step("match", of, into, other=t(f"{{{into}}}"), on="date"),
    ]


def changes_chart(tables: Tables) -> Chart:
    table = tables[listed_changes]
    days = [tables.dates["today"], *(row["date"] for row in table.rows)]
    sellers = options_in([row for row in table.rows if row["provider"]], "provider", "seller")
    controls = [
        Control("select", "show", "Show", "major", options({"major": "What matters", "all": "Everything"})),
        Control("multi", "kind", "Kind", [], options(KINDS)),
        Control("multi", "maker", "Maker", [], options_in(table.rows, "maker_id", "maker"), more=True),
        Control("select", "provider", "Provider", "", [Option("", "Any"), *sellers], more=True),
        Control("date", "since", "From", min(days), more=True),
        Control("date", "until", "To", max(days), more=True),
        Control("search", "search", "Model", "", unit="Name or id", more=True),
    ]
    where = {"kind": t("{kind}"), "maker_id": t("{maker}"), "provider": t("{provider}")}
    cells = {
        "dating": t("{?.announced}announced|at the latest; after {.after}|{!.documented}at the latest"),
        "input_was": t("was {.old_input:usd 4}"),
        "output_was": t("was {.old_output:usd 4}"),
    }
    steps = [
        step("load", table=table, by="tier", keys="major"),
        step("load", into="everything", when=_ALL, table=table, by="tier", keys=["major", "minor"]),
        step("sort", "everything", "rows", _ALL, by=["-date"]),
        step("keep", where=where | {"date": {"min": t("{since}"), "max": t("{until}")}}),
        step("search", text=t("{search}"), keys=["id", "model"]),
        step("derive", cells=cells),
        step("keep", into="undated", test="{!.documented}"),
        step("keep", into="coming", test="{?.announced}", rest="past"),
        *_first_day("past", "last", "-date"),
        *_first_day("coming", "next", "date"),
    ]
    facts = {"recorded": bool(table.rows)}
    return Chart("changes", "changes/", _VIEW, controls, steps, facts, table_open=True, image=False)
