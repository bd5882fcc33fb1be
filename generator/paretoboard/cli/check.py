import typer

from paretoboard.cli.app import HERE, ProjectOption, app, count
from paretoboard.project import Project


@app.command()
def check(project: ProjectOption = HERE) -> None:
    """Report every problem in the records, each with its file, line and likely fix."""
    from paretoboard.loading.loader import inspect

    found = inspect(Project.at(project))
    for problem in found.problems:
        print(problem)
    errors, files = len(found.errors), count(len(found.catalog.documents), "file")
    tally = f"{count(errors, 'error')}, {count(len(found.problems) - errors, 'warning')}"
    print(tally if errors else f"{files} checked: {tally}")
    raise typer.Exit(1 if errors else 0)
