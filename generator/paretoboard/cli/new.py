from typing import Annotated

import typer

from paretoboard import clock
from paretoboard.cli.app import HERE, ProjectOption, app, flag
from paretoboard.project import Project


@app.command()
def new(
    kind: Annotated[
        str, typer.Argument(metavar="KIND", help="model, score, price, or another folder of data/.")
    ],
    name: Annotated[
        str | None, typer.Argument(metavar="[NAME]", help="Its path in that folder, such as acme/acme-2.")
    ] = None,
    project: ProjectOption = HERE,
    dry_run: Annotated[bool, flag("--dry-run", "Show the skeleton and write nothing.")] = False,
) -> None:
    """Write a commented skeleton of a record to fill in, or a copy of the upstream one of that name."""
    from paretoboard.authoring.skeleton import kind_named, new_record_path, override, skeleton
    from paretoboard.loading.writing import write_atomically

    folder, chosen = Project.at(project), kind_named(kind)
    if name and (copy := override(folder, chosen, name)):
        path, text = copy
    else:
        path = new_record_path(folder, chosen, name)
        text = skeleton(folder, chosen, path, clock.today())
    if dry_run:
        print(text, end="")
    else:
        write_atomically(folder.root / path, text)
        print(path)
