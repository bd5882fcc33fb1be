from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from paretoboard import clock
from paretoboard.cli.app import HERE, ProjectOption, app, option
from paretoboard.cli.imports import (
    DryRunOption,
    MeasuredByOption,
    ReporterOption,
    SourceOption,
    TitleOption,
    stated,
)
from paretoboard.errors import UsageError, did_you_mean
from paretoboard.project import Project

if TYPE_CHECKING:
    from paretoboard.authoring.contribution import Contribution
    from paretoboard.importers.batch import Batch

_OPTIONAL_FACTS = {
    "released": "Released on (YYYY-MM-DD)",
    "context": "Context window (such as 128K)",
    "open_weights": "Open weights (yes or no)",
}


def _ask(question: str, take: Callable[[str], object], needed: bool = False) -> str:
    """Asks until `take` accepts the answer, or there is none and none is needed."""
    while True:
        answer: str = typer.prompt(question, default="", show_default=False, err=True).strip()
        try:
            if answer:
                take(answer)
            if answer or not needed:
                return answer
        except UsageError as error:
            typer.echo(error, err=True)


def _fill(values: dict[str, str], key: str, question: str, check: Callable[[dict[str, str]], object]) -> None:
    """Asks for a key, unless a flag gave it."""
    needed = key not in _OPTIONAL_FACTS
    if key not in values and (answer := _ask(question, lambda text: check(values | {key: text}), needed)):
        values[key] = answer


def _ask_source(batch: "Batch", cited: dict[str, str]) -> None:
    if "title" not in cited:
        _fill(cited, "url", "The page that shows the figures", batch.source)
    if "url" in cited:
        _fill(cited, "reporter", "Reported by (vendor, independent or secondary)", batch.source)


def _ask_figures(draft: "Contribution", facts: dict[str, str]) -> None:
    catalog, maker = draft.batch.catalog, draft.model.partition("/")[0]
    if draft.model not in catalog.models:
        guess = did_you_mean(draft.model, catalog.models)
        typer.echo(
            f"{draft.model} is new{f'; {guess} Ctrl-C stops' if guess else ''}. Enter skips a fact.", err=True
        )
        for key, question in ({"name": "Its name"} | _OPTIONAL_FACTS).items():
            _fill(facts, key, question, draft.describe)
        if maker not in catalog.organizations:
            _ask(f"The name of its maker, {maker}", draft.organization)
    for question, take in (
        ("A price for a million tokens, like acme=3/15", draft.price),
        ("A score, like gpqa-diamond=81.5,effort=high", draft.score),
    ):
        while _ask(f"{question} (Enter if no more)", take):
            pass


@app.command()
def add(
    model: Annotated[
        str | None, typer.Argument(metavar="[MODEL]", help="Its id, such as acme/acme-2.")
    ] = None,
    name: Annotated[str | None, option("TEXT", "A new model's name.")] = None,
    released: Annotated[str | None, option("DATE", "A new model's day of release.")] = None,
    context: Annotated[str | None, option("N", "A new model's context window, such as 128K.")] = None,
    other: Annotated[
        list[str] | None,
        option("KEY=VALUE", "Any other key of a new model, such as open_weights=no.", "--set"),
    ] = None,
    price: Annotated[
        list[str] | None,
        option("PROVIDER=IN/OUT", "For a million tokens. Add keys as in acme=3/15,cache_read=0.3."),
    ] = None,
    score: Annotated[
        list[str] | None,
        option("BENCHMARK=VALUE", "Add keys as in quiz=80,effort=high. A url is the row's own source."),
    ] = None,
    url: SourceOption = None,
    title: TitleOption = None,
    reporter: ReporterOption = None,
    measured_by: MeasuredByOption = None,
    checked: Annotated[str | None, option("DATE", "When you read the source. By default, today.")] = None,
    project: ProjectOption = HERE,
    dry_run: DryRunOption = False,
) -> None:
    """Add a model, prices and scores from one source. Given no facts or figures, it asks for them."""
    from paretoboard.authoring.contribution import Contribution, find_model, pairs
    from paretoboard.importers.batch import Batch
    from paretoboard.loading.loader import inspect, load
    from paretoboard.loading.saving import plan, save

    folder = Project.at(project)
    batch = Batch(load(folder), clock.today())
    facts = stated(name=name, released=released, context=context)
    facts |= {key: value for text in other or [] for key, value in pairs(text)}
    cited = stated(url=url, title=title, reporter=reporter, measured_by=measured_by, checked=checked)
    asks = not (model and (facts or price or score))
    model = model or _ask("The model's id, like acme/acme-2", partial(find_model, batch.catalog), needed=True)
    known = find_model(batch.catalog, model)
    if asks:
        _ask_source(batch, cited)
    elif not (url or title):
        raise UsageError(
            "give --source-url, the page that shows the figures, or if there is none --source-title"
        )
    elif not (known or name):
        guess = did_you_mean(model, batch.catalog.models)
        raise UsageError(
            f"no model has the id {model!r}; {f'{guess} If not, ' if guess else ''}give --name to add it"
        )
    draft = Contribution(batch, known or model, batch.source(cited))
    for take, texts in ((draft.price, price), (draft.score, score)):
        for text in texts or []:
            take(text)
    if asks:
        _ask_figures(draft, facts)
    if facts:
        draft.describe(facts)
    changes = plan(folder, draft.documents(), None)
    if not (changes or facts):
        raise UsageError("there is nothing to add; give a price or a score")
    if dry_run:
        print(*(change.shown for change in changes), sep="", end="")
        return
    save(folder, changes)
    for change in changes:
        print(f"{change.status}: {change.place}")
    for problem in inspect(folder).problems:
        if problem.path in {change.path for change in changes}:
            typer.echo(problem, err=True)
    typer.echo(
        "The records pass the check. `paretoboard diff HEAD` shows what a reviewer will see.", err=True
    )
