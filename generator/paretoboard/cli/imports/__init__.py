"""`paretoboard import FORMAT`: one module a format, each a command that calls `run`."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from paretoboard import clock
from paretoboard.cli.app import app
from paretoboard.formats import counted
from paretoboard.project import Project

if TYPE_CHECKING:
    from paretoboard.importers.batch import Batch

formats = typer.Typer(help="Write records from another tool's files.", no_args_is_help=True)
app.add_typer(formats, name="import")

FilesArgument = Annotated[list[Path], typer.Argument(metavar="FILE", help="The files to read.")]
DryRunOption = Annotated[bool, typer.Option("--dry-run", help="Show the records and write nothing.")]
SourceOption = Annotated[
    str | None, typer.Option("--source-url", metavar="URL", help="The page that shows the figures.")
]
TitleOption = Annotated[
    str | None, typer.Option("--source-title", metavar="TEXT", help="What to call the source.")
]
ReporterOption = Annotated[
    Literal["independent", "vendor", "secondary"] | None, typer.Option(help="Who reports the results.")
]
MeasuredByOption = Annotated[str | None, typer.Option(metavar="NAME", help="Who made the measurements.")]
_MOST_LISTED = 20


def stated(**options: str | None) -> dict[str, str]:
    """The options that were given."""
    return {key: value for key, value in options.items() if value}


def _printable(text: str) -> str:
    """Text from a user's file must not steer the terminal."""
    return text if text.isprintable() else ascii(text)[1:-1]


def _list(heading: str, items: list[str]) -> None:
    if items:
        typer.echo(f"{heading}:", err=True)
        for item in items[:_MOST_LISTED]:
            typer.echo(f"  {_printable(item)}", err=True)
        if len(items) > _MOST_LISTED:
            typer.echo(f"  and {len(items) - _MOST_LISTED:,} more", err=True)


def run(name: str, importer: "Callable[[Batch], None]", project: Path, dry_run: bool) -> None:
    """Run an importer and say what it did."""
    from paretoboard.importers.batch import run_import

    batch, changes = run_import(Project.at(project), name, importer, clock.today(), dry_run=dry_run)
    for change in changes:
        if dry_run:
            print(f"--- # {change.path} ({change.status})\n{change.text}", end="")
        elif change.status != "unchanged":
            print(f"{change.status}: {change.path}")
    _list(f"Skipped {len(batch.skipped):,}", batch.skipped)
    _list(f"No model record matches {counted(len(batch.unlinked), 'id')}", sorted(batch.unlinked))
    _list("Note", batch.notes)
    written = sum(change.status != "unchanged" for change in changes)
    verb = "would be written" if dry_run else "written"
    typer.echo(f"{counted(written, 'file')} {verb}, {len(changes) - written:,} unchanged", err=True)
