from typing import Annotated, Literal

import typer

from paretoboard.cli.app import HERE, ProjectOption, app, flag
from paretoboard.formats import counted
from paretoboard.project import Project


@app.command()
def check(
    project: ProjectOption = HERE,
    style: Annotated[
        Literal["text", "github"], typer.Option("--format", help="github marks lines in a pull request.")
    ] = "text",
    links: Annotated[bool, flag("--links", "Also ask for each source's page, over the network.")] = False,
    public: Annotated[
        bool, flag("--public", "Also fail on private records, which publishing would show.")
    ] = False,
    reports: Annotated[bool, typer.Option(help="Evaluate the project's reports and charts too.")] = True,
) -> None:
    """Report every problem in the records and reports, each with its file, line and likely fix."""
    from paretoboard.review.annotations import annotation
    from paretoboard.site.checking import check_project

    folder = Project.at(project)
    catalog, problems = check_project(folder, reports=reports)
    sound = all(problem.warning for problem in problems)
    if links and catalog.documents:
        from paretoboard.loading.paths import find_files
        from paretoboard.review.links import check_links

        problems = problems + find_files(folder).placed(check_links(catalog))
    if public and sound:
        from paretoboard.loading.privacy import Privacy

        problems = problems + Privacy(folder, catalog).problems()
    for problem in problems:
        print(annotation(problem, folder) if style == "github" else problem)
    errors, files = sum(not problem.warning for problem in problems), len(catalog.documents)
    tally = f"{counted(errors, 'error')}, {counted(len(problems) - errors, 'warning')}"
    print(tally if errors else f"{counted(files, 'file')} checked: {tally}")
    raise typer.Exit(1 if errors else 0)
