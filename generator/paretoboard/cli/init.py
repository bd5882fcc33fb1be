from pathlib import Path
from typing import Annotated

import typer

from paretoboard.cli.app import HERE, app, flag, option
from paretoboard.errors import UsageError
from paretoboard.formats import counted


@app.command()
def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The folder for the new site.")],
    empty: Annotated[bool, flag("--empty", "Leave out the bundled records and reports.")] = False,
    extend: Annotated[
        bool, flag("--extend", "Copy no records: lay yours over the package's, which upgrades renew.")
    ] = False,
    project: Annotated[Path, option("DIR", "The folder that DIR is relative to.")] = HERE,
) -> None:
    """Start a site of your own, with its records, pages, settings and workflows."""
    from paretoboard.authoring.new_site import create_site, public_url, start_repository

    if empty and extend:
        raise UsageError("--empty leaves the bundled records out, and --extend builds on them; give one")
    url = public_url()
    written = create_site(project / folder, url, empty=empty, extend=extend)
    print(f"{counted(written, 'file')} written to {project / folder}. Now run `paretoboard serve` there.")
    if remark := start_repository(project / folder):
        print(remark)
    if url is None:
        print("Before you publish, say in requirements.txt where the workflows can get paretoboard.")
