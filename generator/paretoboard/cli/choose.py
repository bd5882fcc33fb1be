import json
import sys
import textwrap
from typing import TYPE_CHECKING, Annotated

import typer

from paretoboard.cli.app import RecordsOption, app, flag, moment_at, option
from paretoboard.errors import ParetoboardError
from paretoboard.formats import clauses, show
from paretoboard.terminal import text_table

if TYPE_CHECKING:
    from paretoboard.charts.view import View
    from paretoboard.loading.paths import Places
    from paretoboard.site.citations import Citations
    from paretoboard.tables.table import Row

_MOST_PRINTED = 15
_FLAGS = {
    "“List the unknown”": "--unknown",
    "“Cheapest anywhere”": "--price cheapest",
    "set “My current effort”": "give --current-effort",
    "“Every offer”": "--price all",
    "Set “Models” to All": "Add --all",
}
"""The page's controls, where its sentences name them."""


@app.command()
def choose(
    context: typer.Context,
    needs: Annotated[
        list[str] | None, option("LIST", "Any of tools, json, image and open, with commas.")
    ] = None,
    min_context: Annotated[int | None, option("N", "The least context, in tokens.")] = None,
    min_quality: Annotated[float | None, option("X", "The least quality index.")] = None,
    min_score: Annotated[list[str] | None, option("BENCHMARK=X", "A floor; up to three times.")] = None,
    effort: Annotated[
        str | None, option("E", "Only this effort. By default, the lowest that qualifies.")
    ] = None,
    current: Annotated[
        str | None, option("MODEL", "Sets each answer against the model that you use.")
    ] = None,
    current_effort: Annotated[
        str | None, option("E", "Its effort. By default, the nearest to medium.")
    ] = None,
    min_speed: Annotated[float | None, option("N", "The least output speed, in tokens/s.")] = None,
    max_first_token: Annotated[float | None, option("MS", "The longest wait for the first token.")] = None,
    basis: Annotated[str | None, option("B", "Whose speeds to use. By default, the most numerous.")] = None,
    traffic: Annotated[str | None, option("PRESET", "Traffic to start from. By default, chat.")] = None,
    requests: Annotated[int | None, option("N", "Requests a month.")] = None,
    input: Annotated[int | None, option("N", "Input tokens in a request.")] = None,
    output: Annotated[int | None, option("N", "Output tokens in an answer.")] = None,
    reasoning: Annotated[int | None, option("N", "Reasoning tokens. By default, each model's own.")] = None,
    work: Annotated[str | None, option("KIND", "chat, problem or agent. By default, the preset's.")] = None,
    cache_hit: Annotated[float | None, option("PERCENT", "Input read from the cache.")] = None,
    cache_write: Annotated[float | None, option("PERCENT", "Input written to the cache.")] = None,
    batch: Annotated[bool | None, flag("--batch", "Answers can wait, so batch prices count.")] = None,
    price: Annotated[
        str | None, option("CHOICE", "The seller: maker (the default), cheapest or all.")
    ] = None,
    provider: Annotated[list[str] | None, option("LIST", "Only these providers, with commas.")] = None,
    at: Annotated[str | None, option("DATE", "The date of the prices. By default, today.")] = None,
    all: Annotated[bool, flag("--all", "Rank older and unscored models too.")] = False,
    unknown: Annotated[bool, flag("--unknown", "List those not known to qualify.")] = False,
    as_json: Annotated[bool, flag("--json", "Print the shortlist as a JSON array.")] = False,
    project: RecordsOption = None,
) -> None:
    """Find the cheapest model and provider that meet your needs, as /prices/ does."""
    from paretoboard.answers.choose import choice
    from paretoboard.loading.locating import locate
    from paretoboard.loading.paths import places_in
    from paretoboard.site.choosing import open_chooser

    records = locate(project)
    chooser = open_chooser(records.project)
    records.announce(chooser.checked)
    settings = {name: it for name, it in context.params.items() if name not in ("as_json", "project")}
    settings["at"] = at and moment_at(at)
    picks, ranking, entries = choice(records.project, chooser, settings, in_dollars=as_json)
    if as_json:
        print(json.dumps(entries, indent=2))
    elif ranking.rows:
        places = places_in(records.project)
        cards = [] if unknown else [_card(row, chooser.citations, places) for row in picks.rows]
        print(_worded(picks.conditions), *cards, _table(ranking), sep="\n\n", end="\n\n")
    for note in picks.notes:
        print(_worded(f"Note: {note}"), file=sys.stderr if as_json else sys.stdout)
    if not ranking.rows:
        if not as_json:
            raise ParetoboardError(_worded(ranking.empty))
        print(_worded(ranking.empty), file=sys.stderr)


def _flagged(sentence: str) -> str:
    for control, name in _FLAGS.items():
        sentence = sentence.replace(control, name)
    return sentence


def _worded(sentence: str) -> str:
    return textwrap.fill(_flagged(sentence), 100, break_on_hyphens=False)


def _card(row: "Row", citations: "Citations", places: "Places") -> str:
    def noted(key: str, note: str) -> str | None:
        return row.get(key) and row[key] + (f" ({row[note]})" if row.get(note) else "")

    name = " ".join(filter(None, (row["model"], noted("seller_line", "terms"))))
    lines = [
        f"{row['role']}: {name}",
        noted("bill_line", "range_line"),
        row.get("saving_line"),
        noted("quality_line", "change_line" if row.get("change_line") else "quality_conditions"),
        noted("score_line", "conditions"),
        *(noted(f"score_{place}_line", f"score_{place}_conditions") for place in (2, 3)),
        noted("speed_line", "measured"),
        *(row.get(key) for key in ("tokens_line", "cost_line", "also_line", "remark", "warning")),
        *(
            f"Source: {it.label}, checked {it.checked} ({places.cited(place)})"
            for place, it in citations.of(row.get("price_source"))
        ),
    ]
    return "\n  ".join(_flagged(line) for line in lines if line)


def _table(ranking: "View") -> str:
    rows = [("A month", "Index", "Model", "Provider", "")]
    for row in ranking.rows[:_MOST_PRINTED]:
        said = f"not known: {row['unknown']}" if row.get("unknown") else row["terms"] or ""
        basis = clauses(row.get("effort"), row.get("index_doubt"))
        index = show(row.get("quality"), "decimal") + (f" ({basis})" if basis else "")
        bill = show(row["bill"], row.get("shown_in", "usd"))
        rows.append((bill, index, row["id"] or row["model"], row["seller"], said))
    lines = [text_table(rows, right=[0])]
    if (rest := len(ranking.rows) - _MOST_PRINTED) > 0:
        lines.append(f"and {rest:,} more, which --json lists")
    return "\n".join(lines)
