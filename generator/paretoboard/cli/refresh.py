from functools import partial
from typing import Annotated

import typer

from paretoboard import clock
from paretoboard.cli.app import HERE, JumpOption, ProjectOption, ShrinkOption, app, flag, option
from paretoboard.errors import visible
from paretoboard.project import Project


def _progress(head: str, text: str) -> None:
    typer.echo(visible(f"{head}: {text}"), err=True)


@app.command()
def refresh(
    names: Annotated[
        list[str] | None,
        typer.Argument(metavar="[FEED]...", help="By default, those in the settings, or else those in use."),
    ] = None,
    timeout: Annotated[float, option("SECONDS", "For each file.", min=0.1, max=86_400)] = 120,
    max_size: Annotated[float, option("MB", "For each file.", min=0)] = 100,
    allow_shrink: ShrinkOption = False,
    allow_jump: JumpOption = False,
    project: ProjectOption = HERE,
    dry_run: Annotated[bool, flag("--dry-run", "Fetch and report, and write nothing.")] = False,
) -> None:
    """Fetch the project's feeds and import them. If one fails, the rest go on and the exit code is 1."""
    from paretoboard.loading.loader import load
    from paretoboard.refresh import refreshing
    from paretoboard.refresh.download import Limits

    folder, failed = Project.at(project), False
    feeds = refreshing.chosen_feeds(folder, names or [])
    # A fault in the records would otherwise be blamed on every feed.
    load(folder)
    limits, today = Limits(timeout, max_size), clock.today()
    switches = {"dry_run": dry_run, "allow_shrink": allow_shrink, "allow_jump": allow_jump}
    for turn, (feed, urls) in enumerate(feeds, 1):
        say = partial(_progress, f"[{turn}/{len(feeds)}] {feed.name}")
        report, imported = refreshing.refresh(folder, feed, urls, today, limits, say, **switches)
        print(report, flush=True)
        failed |= not imported
    if not feeds:
        print("The project uses no feed. Name one, or list some in mkdocs.yml under extra.paretoboard.feeds.")
    elif dry_run:
        print("Nothing was written.")
    raise typer.Exit(1 if failed else 0)
