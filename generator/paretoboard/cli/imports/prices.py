from typing import Annotated

import typer

from paretoboard.cli.app import HERE, ProjectOption
from paretoboard.cli.imports import DryRunOption, formats, run
from paretoboard.errors import ParetoboardError

ShrinkOption = Annotated[
    bool, typer.Option("--allow-shrink", help="Accept a feed with under half of the offers on record.")
]


@formats.command("genai-prices")
def genai_prices(
    allow_shrink: ShrinkOption = False, project: ProjectOption = HERE, dry_run: DryRunOption = False
) -> None:
    """Prices from the installed genai-prices package."""
    try:
        from genai_prices import __version__
        from genai_prices.data import providers

        from paretoboard.importers.prices.genai_prices import read
    except ImportError as error:
        raise ParetoboardError(
            f"the genai-prices package cannot be used ({error}); run `pip install --upgrade genai-prices`"
        ) from None
    run(
        "genai-prices",
        lambda batch: read(batch, providers, __version__, allow_shrink=allow_shrink),
        project,
        dry_run,
    )
