"""`paretoboard import promptfoo` and `paretoboard import inspect`."""

from typing import Annotated

import typer

from paretoboard.cli.app import HERE, ProjectOption
from paretoboard.cli.imports import DryRunOption, FilesArgument, formats, run

SuiteOption = Annotated[
    str | None, typer.Option(metavar="ID", help="The suite's id. By default, from the name in the file.")
]
UrlOption = Annotated[
    str | None,
    typer.Option(metavar="URL", help="Where the results are published. Without it, the run is your own."),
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
    from paretoboard.importers.eval_logs import Labels
    from paretoboard.importers.promptfoo import import_promptfoo

    labels = Labels(suite, source_url)
    run("promptfoo", lambda batch: import_promptfoo(batch, files, labels), project, dry_run)


@formats.command("inspect")
def inspect(
    files: FilesArgument,
    suite: SuiteOption = None,
    scorer: Annotated[
        str | None, typer.Option(metavar="NAME", help="The score that decides a pass. By default, the first.")
    ] = None,
    source_url: UrlOption = None,
    project: ProjectOption = HERE,
    dry_run: DryRunOption = False,
) -> None:
    """Task results from Inspect's .eval or .json logs. Logs of the same tasks share a record."""
    from paretoboard.importers.eval_logs import Labels
    from paretoboard.importers.inspect_logs import import_inspect

    labels = Labels(suite, source_url)
    run("inspect", lambda batch: import_inspect(batch, files, labels, scorer), project, dry_run)
