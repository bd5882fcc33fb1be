"""`paretoboard import FORMAT`: each format is a command that calls `run`."""

import os
from collections.abc import Callable
from contextlib import nullcontext
from datetime import date, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer
from typer.core import TyperGroup

from paretoboard import clock
from paretoboard.cli.app import app
from paretoboard.errors import ParetoboardError, UsageError, did_you_mean, visible
from paretoboard.formats import counted
from paretoboard.project import Project

if TYPE_CHECKING:
    from paretoboard.importers.batch import Batch


class _Formats(TyperGroup):
    """Helps someone who names a format that does not exist, or the wrong one for a file."""

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        ctx.obj = args
        if args[0] not in self.commands and not args[0].startswith("-"):
            guess = did_you_mean(args[0], self.commands)
            raise UsageError(
                f"{args[0]!r} is not a format{f'; {guess}' if guess else ''}\n"
                f"The formats are {', '.join(sorted(self.commands))}.\n"
                "For any other tool, save the figures as a table and use `paretoboard import csv`."
            )
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except ParetoboardError as error:
            from paretoboard.importers.recognition import format_of

            for file in filter(os.path.isfile, ctx.obj or ()):
                if (found := format_of(Path(file))) in self.commands and found != ctx.obj[0]:
                    hint = f"{file} looks like a file for `paretoboard import {found}`; try that"
                    error.args = (f"{error}\n{visible(hint)}",)
                    break
            raise


formats = typer.Typer(cls=_Formats, help="Write records from another tool's files.", no_args_is_help=True)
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
CheckedOption = Annotated[
    datetime | None,
    typer.Option(
        formats=["%Y-%m-%d"], metavar="DATE", help="The day the file was fetched. By default, today."
    ),
]
_MOST_LISTED = 20


def fetched_on(checked: datetime | None) -> date:
    day = checked.date() if checked else clock.today()
    if not date(1970, 1, 1) <= day <= clock.today():
        raise UsageError(
            f"--checked is {day}; give the day on which the file was fetched, today at the latest"
        )
    return day


def stated(**options: str | None) -> dict[str, str]:
    """The options that were given."""
    return {key: value for key, value in options.items() if value}


def _listed(lists: dict[str, list[str]], most: int | None = None, rest: str = "") -> str:
    lines = []
    for heading, items in lists.items():
        lines += [f"{heading}:", *(f"  {visible(item)}" for item in items[:most])] if items else []
        if most and len(items) > most:
            lines.append(f"  and {len(items) - most:,} more, all listed in {rest}")
    return "".join(f"{line}\n" for line in lines)


def _report(batch: "Batch", name: str, project: Project | None) -> None:
    """Say what was left out. Given a project, long lists are cut short and saved there in full."""
    from paretoboard.loading.writing import write_atomically
    from paretoboard.records.price import PriceList

    priced = any(isinstance(one, PriceList) and one.imported for one in batch.documents.values())
    lists = {
        f"Skipped {len(batch.left_out):,}": batch.left_out,
        f"No model record matches {counted(len(batch.unlinked), 'id')}": sorted(batch.unlinked),
        "Note": [f"offers: {batch.offers}", *batch.notes] if priced else batch.notes,
    }
    text = _listed(lists)
    if project and max(map(len, lists.values())) > _MOST_LISTED:
        whole = f".paretoboard/import-{name}.txt"
        write_atomically(project.inside(project.root / whole), text)
        text = _listed(lists, _MOST_LISTED, whole)
    typer.echo(text, err=True, nl=False)


def run(
    name: str,
    importer: "Callable[[Batch], None]",
    project: Path,
    dry_run: bool,
    allow_shrink: bool = False,
    allow_jump: bool = False,
) -> None:
    """Run an importer and say what it did."""
    from paretoboard.importers.batch import run_import
    from paretoboard.loading.locking import locked

    folder = Project.at(project)
    with nullcontext() if dry_run else locked(folder, "import"):
        batch, changes = run_import(folder, name, importer, clock.today(), dry_run, allow_shrink, allow_jump)
    for change in changes:
        if dry_run:
            print(change.shown, end="")
        elif change.status != "unchanged":
            print(f"{change.status}: {change.path}")
    _report(batch, name, None if dry_run else folder)
    written = sum(change.status != "unchanged" for change in changes)
    verb = "would be written" if dry_run else "written"
    typer.echo(f"{counted(written, 'file')} {verb}, {len(changes) - written:,} unchanged", err=True)
