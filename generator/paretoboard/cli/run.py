import os
from decimal import Decimal
from typing import Annotated, Any

import typer

from paretoboard.cli.app import HERE, ProjectOption, app
from paretoboard.errors import UsageError
from paretoboard.project import Project

OPENROUTER = "https://openrouter.ai/api/v1"
SuiteArgument = Annotated[str, typer.Argument(metavar="SUITE", help="A suite's id, or its file's path.")]


def _flag(name: str, about: str) -> Any:
    return typer.Option(name, help=about)


def _models(given: list[str]) -> list[str]:
    models = [model.strip() for models in given for model in models.split(",")]
    if not all(model and len(model) <= 200 and model.isprintable() for model in models):
        raise UsageError("--model is empty or is no id; write it like openai/gpt-oss-120b")
    return list(dict.fromkeys(models))


def _dollars(text: str) -> Decimal:
    try:
        if (amount := Decimal(text.removeprefix("$"))) > 0 and amount.is_finite():
            return amount
    except ArithmeticError:
        pass
    raise UsageError(f"--max-cost is {text!r}; give dollars above zero, like 2.50")


@app.command()
def run(
    suite: SuiteArgument,
    model: Annotated[list[str], typer.Option(metavar="M", help="The endpoint's id for a model. Repeat it.")],
    more_models: Annotated[list[str] | None, typer.Argument(metavar="[M...]", help="More models.")] = None,
    base_url: Annotated[str, typer.Option(metavar="URL", help="An OpenAI-compatible API.")] = OPENROUTER,
    repeats: Annotated[int, typer.Option(metavar="N", min=1, help="Trials of each task.")] = 1,
    concurrency: Annotated[int, typer.Option(metavar="N", min=1, max=256, help="Requests at once.")] = 8,
    max_cost: Annotated[
        str | None, typer.Option(metavar="USD", help="Stop before the whole run costs more.")
    ] = None,
    timeout: Annotated[float, typer.Option(metavar="SECONDS", help="The deadline of a request.")] = 300,
    retries: Annotated[int, typer.Option(metavar="N", min=0, max=20, help="After a server's error.")] = 2,
    provider: Annotated[
        str | None, typer.Option(metavar="P", help="Whose API it is, and so whose prices give estimates.")
    ] = None,
    extra_body: Annotated[str, typer.Option(metavar="JSON", help="More fields for every request.")] = "{}",
    dry_run: Annotated[bool, _flag("--dry-run", "Check the suite, estimate the cost, send nothing.")] = False,
    fresh: Annotated[bool, _flag("--fresh", "Start a new run, though one could be resumed.")] = False,
    retry_errors: Annotated[bool, _flag("--retry-errors", "Try again the trials that were errors.")] = False,
    keep_outputs: Annotated[bool, _flag("--keep-outputs", "Put outputs in the published record.")] = False,
    project: ProjectOption = HERE,
) -> None:
    """Put a suite's tasks to models, and write a record of accuracy, cost and time.

    The key comes from OPENROUTER_API_KEY or OPENAI_API_KEY. A run that stops is resumed by the same command.
    """
    from paretoboard.records.fields import slugify
    from paretoboard.runner import running
    from paretoboard.runner.endpoint import endpoint_at
    from paretoboard.runner.plan import Plan, parse_extra_body
    from paretoboard.runner.suites import open_suite

    if not 0 < timeout <= 86_400:
        raise UsageError(f"--timeout is {timeout:g}; give seconds above zero, and at most a day")
    folder, endpoint = Project.at(project), endpoint_at(base_url, os.environ)
    plan = Plan(
        suite=open_suite(folder, suite),
        endpoint=endpoint,
        models=_models(model + (more_models or [])),
        repeats=repeats,
        concurrency=concurrency,
        timeout=timeout,
        retries=retries,
        provider=slugify(provider) if provider else endpoint.provider,
        max_cost=None if max_cost is None else _dollars(max_cost),
        retry_errors=retry_errors,
        extra_body=parse_extra_body(extra_body),
    )
    if dry_run:
        running.dry_run(folder, plan, fresh=fresh)
    else:
        running.run(folder, plan, fresh=fresh, keep_outputs=keep_outputs)
