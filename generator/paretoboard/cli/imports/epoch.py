from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from paretoboard.cli.app import HERE, JumpOption, ProjectOption, ShrinkOption
from paretoboard.cli.imports import (
    CheckedOption,
    DryRunOption,
    SourceOption,
    fetched_on,
    formats,
    run,
    stated,
)


@formats.command()
def epoch(
    files: Annotated[
        list[Path], typer.Argument(metavar="ZIP|FOLDER|CSV", help="The whole download, or single CSV files.")
    ],
    benchmark: Annotated[
        str | None, typer.Option(metavar="ID", help="The benchmark. By default the file's name tells.")
    ] = None,
    column: Annotated[str | None, typer.Option(metavar="HEADER", help="The column of scores.")] = None,
    source: SourceOption = None,
    checked: CheckedOption = None,
    allow_shrink: ShrinkOption = False,
    allow_jump: JumpOption = False,
    project: ProjectOption = HERE,
    dry_run: DryRunOption = False,
) -> None:
    """Scores from Epoch AI's benchmarking hub. Its whole download adds benchmarks and models too."""
    from paretoboard.importers.epoch import import_epoch

    importer = partial(
        import_epoch,
        paths=files,
        benchmark=benchmark,
        column=column,
        source=stated(url=source),
        checked=fetched_on(checked) if checked else None,
    )
    run("epoch", importer, project, dry_run, allow_shrink=allow_shrink, allow_jump=allow_jump)
