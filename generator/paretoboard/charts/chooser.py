"""The model to choose for a reader's needs, a fallback, a step up, and a cheaper seller."""

from paretoboard.charts import needs
from paretoboard.charts.chart import Chart
from paretoboard.charts.engine.evaluate import Step, step
from paretoboard.charts.engine.templates import t
from paretoboard.charts.traffic import CHANGE, bill, explain
from paretoboard.charts.view import View
from paretoboard.tables.models import ID
from paretoboard.tables.table import Column
from paretoboard.tables.tables import Tables

OFFER = "{.model} at {.provider}[, {.variant}]"
_PICKS = {
    "cheapest": (
        "Cheapest that qualifies",
        "The lowest bill of [{?price='all'}{#ranked:count offer}|{#ranked:count model}].",
    ),
    "fallback": ("Fallback", "The cheapest from another maker and provider."),
    "step_up": ("Next step up", "The cheapest with an index above the first choice's 95% interval."),
    "elsewhere": ("Cheaper elsewhere", "The cheapest if any seller will do, and not the maker first."),
}
_LINES = {
    "seller_line": t("at {.provider}"),
    "bill_line": t("{.bill:usd} a month"),
    "caveat": t("{!reasoning}{?.reasons}before reasoning"),
    "quality_line": t("Quality index {.quality:number 4}|No quality index" + needs.AT_EFFORT),
    **{
        f"score{end}_line": t(
            f"{{?#min_score{end}}}{{.score{end}:scores{end}_board.format}} on {{scores{end}_board.benchmark}}"
        )
        for end in needs.FLOORS
    },
    "cost_line": t("{.cost:usd} a task on {scores_board.benchmark}, as measured"),
    "speed_line": t("{?.measured}[{.tokens_per_s} tokens/s][, first token in {.first_token_ms} ms]"),
    "warning": t(f"{{?as_of<.changes_on}}Known change ahead: [{{?#.next_input}}the price ][{CHANGE}]."),
}


_VIEW = View(
    title="The cheapest model that meets your needs",
    conditions=needs.CONDITIONS,
    answer=t(
        "{cheapest.offer}, for {cheapest.bill:usd} a month."
        "[ Fallback: {fallback.offer}, for {fallback.bill:usd}.]"
    ),
    columns=[
        Column("role", "Choice", fixed=True),
        Column("model", "Model", link="page", swatch="color", fixed=True),
        Column("seller_line", "Provider", note="terms", cite="price_source", fixed=True),
        Column("bill_line", "Bill", note="caveat", fixed=True),
        Column("quality_line", "Quality", note="quality_conditions", fixed=True),
        *(
            Column(
                f"score{end}_line",
                "Score",
                note=f"score{end}_conditions" if end else "conditions",
                cite=f"score{end}_source",
                fixed=True,
                hidden=t(f"{{!#min_score{end}}}"),
            )
            for end in needs.FLOORS
        ),
        Column("cost_line", "Cost per task", fixed=True),
        Column("speed_line", "Speed", note="measured", cite="speed_source", fixed=True),
        Column("remark", "Why", note="warning", fixed=True),
        ID,
        needs.INDEX_SOURCES,
        Column("seller", "Provider's id", hidden=True),
        Column("bill", "Monthly bill", "usd", hidden=True),
        Column("quality", "Quality index", "number", hidden=True),
    ],
    notes=[
        t("{?rows}{!fallback}No fallback: nothing from another maker and provider is known to qualify."),
        t("{?cheapest.high}{!step_up}No step up: no model that qualifies is clearly better on the index."),
        *needs.NOTES,
    ],
    empty=needs.EMPTY,
)


def _pick(name: str, among: str) -> list[Step]:
    """Names the first of some bills, and adds it to the rows with those that tie."""
    role, why = _PICKS[name]
    remark = t(f"{why}[ It ties with {{tied.offer}}.]")
    return [
        step("best", among, "tied", key="bill", better="lower", format="usd"),
        step("derive", "tied", cells={"offer": t(OFFER)}),
        step("limit", "tied", name),
        step("keep", "tied", test=f"{{!.offer={name}.offer}}"),
        step("derive", name, "rows", append=True, cells={"pick": name, "role": role, "remark": remark}),
    ]


def _steps(tables: Tables) -> list[Step]:
    other = "{?cheapest}{!.maker_id=cheapest.maker_id}{!.seller=cheapest.seller}{?.id}"
    return [
        *needs.qualifying(tables),
        *_pick("cheapest", "ranked"),
        step("keep", "able", "others", test=other),
        bill("others", aside=True),
        *needs.ordered("others"),
        *_pick("fallback", "others"),
        step("keep", "ranked", "better", test="{?.quality>cheapest.high}{!.provisional}"),
        *_pick("step_up", "better"),
        bill("able", "anywhere", "{?price='maker'}", choice="cheapest", aside=True),
        step("keep", "anywhere", test="{?.bill<cheapest.bill}"),
        *needs.ordered("anywhere"),
        *_pick("elsewhere", "anywhere"),
        *needs.measured("rows"),
        *explain("rows", change=False),
        step("derive", cells=_LINES),
    ]


def chooser_chart(tables: Tables, benchmark: str | None) -> Chart:
    controls = needs.controls(tables, benchmark, current=True)
    return Chart("chooser", "prices/", _VIEW, controls, _steps(tables), needs.facts(tables), image=False)
