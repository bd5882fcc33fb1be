"""The formats of evaluation tools, and spreadsheets."""

from functools import partial
from typing import Annotated, Literal

import typer

from paretoboard.cli.app import HERE, ProjectOption, option
from paretoboard.cli.imports import (
    DryRunOption,
    FilesArgument,
    MeasuredByOption,
    ReporterOption,
    SourceOption,
    TitleOption,
    formats,
    run,
    stated,
)
from paretoboard.errors import UsageError


def _suite_id(text: str | None) -> str | None:
    from paretoboard.records.fields import is_slug, slugify

    if text is not None and not is_slug(text):
        raise UsageError(f"--suite {text!r} cannot be an id; use {slugify(text)!r}")
    return text


SuiteOption = Annotated[
    str | None, option("ID", "The suite's id. By default, from the name in the file.", callback=_suite_id)
]
UrlOption = Annotated[
    str | None, option("URL", "Where the results are published. Without it, the run is your own.")
]


@formats.command("promptfoo")
def promptfoo(
    files: FilesArgument,
    suite: SuiteOption = None,
    source_url: UrlOption = None,
    project: ProjectOption = HERE,
    dry_run: DryRunOption = False,
) -> None:
    """Task results from `promptfoo eval --output`, one record for each file."""
    from paretoboard.importers.promptfoo import import_promptfoo

    run("promptfoo", lambda batch: import_promptfoo(batch, files, suite, source_url), project, dry_run)


@formats.command("inspect")
def inspect(
    files: FilesArgument,
    suite: SuiteOption = None,
    scorer: Annotated[
        str | None, option("NAME", "The score that decides a pass. By default, the first.")
    ] = None,
    source_url: UrlOption = None,
    project: ProjectOption = HERE,
    dry_run: DryRunOption = False,
) -> None:
    """Task results from Inspect's .eval or .json logs. Logs of the same tasks share a record."""
    from paretoboard.importers.inspect_logs import import_inspect

    run("inspect", lambda batch: import_inspect(batch, files, suite, source_url, scorer), project, dry_run)


@formats.command("lm-eval")
def lm_eval(
    files: FilesArgument,
    model: Annotated[str | None, option("ID", "The model. By default the file's own name for it.")] = None,
    task: Annotated[list[str] | None, option("NAME", "Only this task. May be given several times.")] = None,
    source: SourceOption = None,
    title: TitleOption = None,
    reporter: ReporterOption = None,
    measured_by: MeasuredByOption = None,
    project: ProjectOption = HERE,
    dry_run: DryRunOption = False,
) -> None:
    """Scores from the result files of lm-evaluation-harness."""
    from paretoboard.importers.lm_eval import import_lm_eval

    cited = stated(url=source, title=title, reporter=reporter, measured_by=measured_by)
    importer = partial(import_lm_eval, paths=files, model=model, tasks=task or [], source=cited)
    run("lm-eval", importer, project, dry_run)


def _pairs(flag: str, pairs: list[str] | None) -> list[tuple[str, str]]:
    split = [pair.partition("=") for pair in pairs or []]
    if not all(key.strip() and value.strip() for key, _, value in split):
        raise UsageError(f"{flag} takes a column, '=' and a value, as in {flag} provider=acme")
    return [(key.strip().lower(), value.strip()) for key, _, value in split]


@formats.command()
def csv(
    files: FilesArgument,
    kind: Annotated[
        Literal["scores", "prices", "serving"] | None,
        typer.Option(help="What the rows are. By default the columns tell."),
    ] = None,
    sheet: Annotated[
        str | None, option("NAME", "Only this sheet of a workbook. By default, all with figures.")
    ] = None,
    source: SourceOption = None,
    title: TitleOption = None,
    reporter: ReporterOption = None,
    measured_by: MeasuredByOption = None,
    fill: Annotated[
        list[str] | None, option("COLUMN=VALUE", "A value for every row that has none.", "--set")
    ] = None,
    column: Annotated[list[str] | None, option("COLUMN=HEADER", "Read a column from another header.")] = None,
    decimal: Annotated[
        Literal["point", "comma"] | None, typer.Option(help="The decimal mark, if no cell shows it.")
    ] = None,
    dates: Annotated[
        Literal["dmy", "mdy"] | None, typer.Option(help="The order of dates, if no cell shows it.")
    ] = None,
    plus_minus: Annotated[
        Literal["stderr", "ci95"] | None,
        typer.Option(help="What follows a score's ±. By default it is a note."),
    ] = None,
    allow_shrink: Annotated[
        bool, typer.Option("--allow-shrink", help="Take a sheet that drops most rows, or later prices.")
    ] = False,
    project: ProjectOption = HERE,
    dry_run: DryRunOption = False,
) -> None:
    """Scores, prices or serving points from CSV or .xlsx, with columns named like the record's keys."""
    from paretoboard.importers.sheet_columns import SheetOptions
    from paretoboard.importers.spreadsheet import import_spreadsheets

    defaults = stated(url=source, title=title, reporter=reporter, measured_by=measured_by)
    renamed = {header: key for key, header in _pairs("--column", column)}
    defaults |= dict(_pairs("--set", fill))
    options = SheetOptions(kind, defaults, renamed, decimal, dates, plus_minus, sheet)
    importer = partial(import_spreadsheets, paths=files, options=options)
    run("csv", importer, project, dry_run, allow_shrink=allow_shrink)
