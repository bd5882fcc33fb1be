import os
from decimal import Decimal
from typing import TYPE_CHECKING, Annotated, Any

import typer

from paretoboard.cli.app import HERE, ProjectOption, app, flag, option
from paretoboard.errors import UsageError
from paretoboard.project import Project

if TYPE_CHECKING:
    from paretoboard.runner.job_sets import SendOptions

OPENROUTER = "https://openrouter.ai/api/v1"
SuiteArgument = Annotated[str, typer.Argument(metavar="SUITE", help="A suite's id, or its file's path.")]
BaseUrl = Annotated[str, option("URL", "An OpenAI-compatible API.")]
MaxCost = Annotated[str | None, option("USD", "Stop before the whole run costs more.")]
Timeout = Annotated[float, option("SECONDS", "The deadline of a request.")]
ExtraBody = Annotated[str, option("JSON", "More fields for every request.")]


def model_id(text: str, name: str = "--model") -> str:
    if not (0 < len(text := text.strip()) <= 200 and text.isprintable()):
        raise UsageError(f"{name} is empty or is no id; write it like openai/gpt-oss-120b")
    return text


def _dollars(text: str) -> Decimal:
    try:
        if (amount := Decimal(text.removeprefix("$"))) > 0 and amount.is_finite():
            return amount
    except ArithmeticError:
        pass
    raise UsageError(f"--max-cost is {text!r}; give dollars above zero, like 2.50")


def send_options(
    base_url: str, provider: str | None, timeout: float, max_cost: str | None, **more: Any
) -> "SendOptions":
    from paretoboard.records.fields import slugify
    from paretoboard.runner.endpoint import endpoint_at
    from paretoboard.runner.job_sets import SendOptions

    if not 0 < timeout <= 86_400:
        raise UsageError(f"--timeout is {timeout:g}; give seconds above zero, and at most a day")
    endpoint = endpoint_at(base_url, os.environ)
    limit = None if max_cost is None else _dollars(max_cost)
    return SendOptions(endpoint, slugify(provider) if provider else endpoint.provider, timeout, limit, **more)


@app.command()
def run(
    suite: SuiteArgument,
    model: Annotated[list[str], option("M", "The endpoint's id for a model. Repeat it.")],
    more_models: Annotated[list[str] | None, typer.Argument(metavar="[M...]", help="More models.")] = None,
    base_url: BaseUrl = OPENROUTER,
    judge: Annotated[str | None, option("M", "The model that grades rubrics.")] = None,
    repeats: Annotated[int, option("N", "Trials of each task.", min=1)] = 1,
    concurrency: Annotated[int, option("N", "Requests at once.", min=1, max=256)] = 8,
    max_cost: MaxCost = None,
    timeout: Timeout = 300,
    retries: Annotated[int, option("N", "After a server's error.", min=0, max=20)] = 2,
    provider: Annotated[
        str | None, option("P", "Whose API it is, and so whose prices give estimates.")
    ] = None,
    extra_body: ExtraBody = "{}",
    dry_run: Annotated[bool, flag("--dry-run", "Check the suite, estimate the cost, send nothing.")] = False,
    fresh: Annotated[bool, flag("--fresh", "Start a new run, though one could be resumed.")] = False,
    retry_errors: Annotated[bool, flag("--retry-errors", "Try again the trials that were errors.")] = False,
    keep_outputs: Annotated[bool, flag("--keep-outputs", "Put outputs in the published record.")] = False,
    project: ProjectOption = HERE,
) -> None:
    """Put a suite's tasks to models, and write a record of accuracy, cost and time.

    The key comes from OPENROUTER_API_KEY or OPENAI_API_KEY. A run that stops is resumed by the same command.
    """
    from paretoboard.loading.providers import check_provider
    from paretoboard.runner import running
    from paretoboard.runner.plan import Plan, parse_extra_body
    from paretoboard.runner.suites import open_suite

    folder = Project.at(project)
    check_provider(folder, provider)
    pace = {"concurrency": concurrency, "retries": retries, "retry_errors": retry_errors}
    options = send_options(base_url, provider, timeout, max_cost, **pace)
    opened = open_suite(folder, suite)
    rubric = next((name for name, case in opened.cases.items() if case.expect.rubric), None)
    if rubric and judge is None and not dry_run:
        raise UsageError(f"the task {rubric!r} has a rubric; name the model that grades it with --judge")
    models = [model_id(one) for listed in model + (more_models or []) for one in listed.split(",")]
    plan = Plan(
        options,
        opened,
        list(dict.fromkeys(models)),
        repeats,
        judge=model_id(judge, "--judge") if rubric and judge is not None else None,
        extra_body=parse_extra_body(extra_body),
    )
    if dry_run:
        running.dry_run(folder, plan, fresh=fresh)
    else:
        running.run(folder, plan, fresh=fresh, keep_outputs=keep_outputs)
