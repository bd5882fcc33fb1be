from dataclasses import replace
from typing import Annotated

from paretoboard.cli.app import HERE, ProjectOption, app, option
from paretoboard.cli.run import OPENROUTER, BaseUrl, ExtraBody, MaxCost, Timeout, model_id, send_options
from paretoboard.project import Project


@app.command()
def probe(
    model: Annotated[str, option("M", "The endpoint's id for the model.")],
    provider: Annotated[str, option("P", "The id of the organization that hosts it.")],
    base_url: BaseUrl = OPENROUTER,
    repeats: Annotated[int, option("N", "Requests to make.", min=1, max=1000)] = 5,
    max_tokens: Annotated[int, option("N", "The length of each reply.", min=2)] = 500,
    max_cost: MaxCost = None,
    timeout: Timeout = 300,
    extra_body: ExtraBody = "{}",
    project: ProjectOption = HERE,
) -> None:
    """Measure an API's output speed and time to first token, and write a record of them.

    The key comes from OPENROUTER_API_KEY or OPENAI_API_KEY.
    """
    from paretoboard.loading.providers import check_provider
    from paretoboard.records.fields import slugify
    from paretoboard.runner.plan import parse_extra_body
    from paretoboard.runner.probing import Probe, probe_speed

    host = slugify(model_id(provider, "--provider"))
    check_provider(Project.at(project), host)
    options = send_options(base_url, None, timeout, max_cost)
    options = replace(options, provider=options.provider or host)
    extra = parse_extra_body(extra_body)
    probe_speed(Project.at(project), Probe(options, model_id(model), host, repeats, max_tokens, extra))
