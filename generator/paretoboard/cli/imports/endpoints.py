from datetime import date

from paretoboard import clock
from paretoboard.cli.app import HERE, ProjectOption
from paretoboard.cli.imports import DryRunOption, FilesArgument, formats, run
from paretoboard.cli.imports.prices import CheckedOption
from paretoboard.errors import UsageError


@formats.command()
def endpoints(
    files: FilesArgument,
    checked: CheckedOption = None,
    project: ProjectOption = HERE,
    dry_run: DryRunOption = False,
) -> None:
    """Speeds of hosts from the endpoint lists of Vercel's AI Gateway or OpenRouter."""
    from paretoboard.importers.endpoints import import_endpoints

    day = checked.date() if checked else clock.today()
    if not date(1970, 1, 1) <= day <= clock.today():
        raise UsageError(f"--checked is {day}; give the day of the download, today at the latest")
    run("endpoints", lambda batch: import_endpoints(batch, files, day), project, dry_run)
