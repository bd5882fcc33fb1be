from functools import partial
from typing import Annotated

import typer

from paretoboard.cli.app import HERE, ProjectOption
from paretoboard.cli.imports import DryRunOption, FilesArgument, SourceOption, formats, run, stated


@formats.command()
def epoch(
    files: FilesArgument,
    benchmark: Annotated[
        str | None, typer.Option(metavar="ID", help="The benchmark. By default the file's name tells.")
    ] = None,
    column: Annotated[str | None, typer.Option(metavar="HEADER", help="The column of scores.")] = None,
    source: SourceOption = None,
    allow_shrink: Annotated[
        bool, typer.Option("--allow-shrink", help="Accept a file with under half the scores of the last one.")
    ] = False,
    project: ProjectOption = HERE,
    dry_run: DryRunOption = False,
) -> None:
    """Scores from the CSV files of Epoch AI's benchmarking hub."""
    from paretoboard.importers.epoch import import_epoch

    importer = partial(
        import_epoch,
        paths=files,
        benchmark=benchmark,
        column=column,
        source=stated(url=source),
        allow_shrink=allow_shrink,
    )
    run("epoch", importer, project, dry_run)
