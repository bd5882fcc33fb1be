"""The formats that `refresh` also fetches: prices, exchange rates, speeds and Epoch's scores."""

from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer

from paretoboard.cli.app import HERE, JumpOption, ProjectOption, ShrinkOption, option
from paretoboard.cli.imports import (
    CheckedOption,
    DryRunOption,
    FilesArgument,
    SourceOption,
    fetched_on,
    formats,
    run,
    stated,
)


@formats.command("genai-prices")
def genai_prices(
    allow_shrink: ShrinkOption = False,
    allow_jump: JumpOption = False,
    project: ProjectOption = HERE,
    dry_run: DryRunOption = False,
) -> None:
    """Prices from the installed genai-prices package."""
    from paretoboard.importers.prices.genai_package import import_installed

    run("genai-prices", import_installed, project, dry_run, allow_shrink, allow_jump)


def _add_feed(name: str, about: str) -> None:
    """The command for a feed that is one file, read by the module of its name in `importers/prices/`."""

    @formats.command(name, help=about)
    def command(
        file: Annotated[
            Path, typer.Argument(metavar="FILE", help="The feed, saved as JSON, plain or gzipped.")
        ],
        checked: CheckedOption = None,
        allow_shrink: ShrinkOption = False,
        allow_jump: JumpOption = False,
        project: ProjectOption = HERE,
        dry_run: DryRunOption = False,
    ) -> None:
        reader = import_module(f"paretoboard.importers.prices.{name.replace('-', '_')}")
        importer = partial(reader.import_prices, path=file, day=fetched_on(checked))
        run(name, importer, project, dry_run, allow_shrink, allow_jump)


_add_feed("litellm", "Prices from LiteLLM's model_prices_and_context_window.json.")
_add_feed("openrouter", "Prices from a saved reply of OpenRouter's /api/v1/models.")
_add_feed("models-dev", "Models, providers and prices from models.dev's api.json.")
_add_feed("model-prices", "Makers' dated price history from a snapshot of model-prices, which dates itself.")


@formats.command()
def ecb(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="eurofxref-hist.zip, or the CSV in it.")],
    allow_shrink: ShrinkOption = False,
    allow_jump: JumpOption = False,
    project: ProjectOption = HERE,
    dry_run: DryRunOption = False,
) -> None:
    """Exchange rates from the European Central Bank."""
    from paretoboard.importers.ecb import import_ecb

    run("ecb", lambda batch: import_ecb(batch, file), project, dry_run, allow_shrink, allow_jump)


@formats.command()
def endpoints(
    files: FilesArgument,
    checked: CheckedOption = None,
    allow_jump: JumpOption = False,
    project: ProjectOption = HERE,
    dry_run: DryRunOption = False,
) -> None:
    """Speeds of hosts from the endpoint lists of Vercel's AI Gateway or OpenRouter."""
    from paretoboard.importers.endpoints import import_endpoints

    importer = partial(import_endpoints, files=files, day=fetched_on(checked))
    run("endpoints", importer, project, dry_run, allow_jump=allow_jump)


@formats.command()
def epoch(
    files: Annotated[
        list[Path], typer.Argument(metavar="ZIP|FOLDER|CSV", help="The whole download, or single CSV files.")
    ],
    benchmark: Annotated[str | None, option("ID", "The benchmark. By default the file's name tells.")] = None,
    column: Annotated[str | None, option("HEADER", "The column of scores.")] = None,
    source: SourceOption = None,
    checked: CheckedOption = None,
    allow_shrink: ShrinkOption = False,
    allow_jump: JumpOption = False,
    project: ProjectOption = HERE,
    dry_run: DryRunOption = False,
) -> None:
    """Scores from Epoch AI's benchmarking hub. Its whole download adds benchmarks and models too."""
    from paretoboard.importers.epoch import import_epoch

    cited = stated(url=source) | ({"checked": fetched_on(checked)} if checked else {})
    importer = partial(import_epoch, paths=files, benchmark=benchmark, column=column, stated=cited)
    run("epoch", importer, project, dry_run, allow_shrink, allow_jump)
