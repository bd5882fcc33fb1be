from datetime import timedelta
from typing import Annotated

import typer

from paretoboard import clock
from paretoboard.cli.app import RecordsOption, app, moment_at, option


@app.command()
def watch(
    models: Annotated[
        list[str], typer.Argument(metavar="MODEL[@PROVIDER]...", help="Models' ids, or providers' own.")
    ],
    within: Annotated[int, option("DAYS", "How far to look ahead.", min=0, max=36_500)] = 90,
    at: Annotated[str | None, option("DATE", "The day to look from. By default, today.")] = None,
    project: RecordsOption = None,
) -> None:
    """Fail if a model that you use is retired, or will soon retire or get dearer.

    An id that is tied to no model fails too. Without @PROVIDER, a model is taken to be bought from its maker.
    """
    from paretoboard.answers.watch import report
    from paretoboard.loading.locating import locate
    from paretoboard.loading.opening import open_market

    moment = clock.now() if at is None else moment_at(at)
    records = locate(project)
    market = open_market(records.project)
    records.announce(market.checked)
    text, failed = report(market, models, moment, timedelta(days=within))
    print(text)
    raise typer.Exit(int(failed))
