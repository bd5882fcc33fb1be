import json
from collections.abc import Collection
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from paretoboard.answers.flags import one_of, words
from paretoboard.cli.app import RecordsOption, app, flag, option
from paretoboard.errors import UsageError

if TYPE_CHECKING:
    from paretoboard.switching.billing import Spend

_NEEDS = {"tools": "tool_calls", "json": "structured_output", "image": "image_input"}


def _by_model(
    name: str, given: list[str] | None, known: Collection[str], spends: list["Spend"]
) -> dict[str, Any]:
    """A flag's value for each model, from `VALUE` for all of them or `MODEL=VALUE` for one."""
    models = {(it.listing.offer.id or it.model).lower(): it.model for it in spends}
    models |= {it.model.lower(): it.model for it in spends}
    values = {
        model and models[one_of(models, model, name)]: one_of(known, value, name)
        for model, _, value in (word.rpartition("=") for word in words(given))
    }
    return {it.model: values.get(it.model, values.get("")) for it in spends}


@app.command()
def switch(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Usage exports, as CSV or JSON.")],
    effort: Annotated[
        list[str] | None, option("[MODEL=]E", "The reasoning effort in use. Exports do not state it.")
    ] = None,
    work: Annotated[
        list[str] | None, option("[MODEL=]W", "chat, problem or agent. By default, guessed from the tokens.")
    ] = None,
    needs: Annotated[list[str] | None, option("LIST", "Any of tools, json and image, with commas.")] = None,
    provider: Annotated[
        list[str] | None, option("LIST", "Move only to these providers, with commas.")
    ] = None,
    html: Annotated[Path | None, option("FILE", "Also write the report as one page.")] = None,
    as_json: Annotated[bool, flag("--json", "Print one JSON object.")] = False,
    project: RecordsOption = None,
) -> None:
    """Bill your usage, and say what to switch to and what that saves.

    It reads the exports of OpenAI, Anthropic, OpenRouter, LiteLLM and ccusage. Nothing is sent anywhere.
    """
    from paretoboard.analysis.efforts import LADDER
    from paretoboard.analysis.tokens.use import WORKS
    from paretoboard.loading.locating import locate
    from paretoboard.loading.opening import open_tables
    from paretoboard.loading.writing import write_atomically
    from paretoboard.switching import report
    from paretoboard.switching.alternatives import Adviser
    from paretoboard.switching.billing import statement
    from paretoboard.switching.exports import read_exports
    from paretoboard.switching.summary import summary

    if html and html.resolve() in map(Path.resolve, files):
        raise UsageError(f"--html: {html} is one of the exports; name a new file, such as report.html")
    features = [_NEEDS[one_of(_NEEDS, word, "--needs")] for word in words(needs)]
    records, exports = locate(project), read_exports(files)
    tables = open_tables(records.project)
    records.announce(tables.market.checked)
    sellers = [one_of(sorted(tables.catalog.providers), word, "--provider") for word in words(provider)]
    billed = statement(exports, tables.market)
    efforts = _by_model("--effort", effort, LADDER, billed.spends)
    works = _by_model("--work", work, WORKS, billed.spends)
    adviser = Adviser(tables, features, sellers)
    advices = [adviser.advise(it, efforts[it.model], works[it.model]) for it in billed.spends]
    found = summary(tables, billed, advices)
    if html:
        write_atomically(html, report.page(found, records.project))
    print(json.dumps(found, indent=2) if as_json else report.text(found))
