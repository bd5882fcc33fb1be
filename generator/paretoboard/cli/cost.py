import json
from datetime import datetime
from decimal import Decimal
from textwrap import indent
from typing import TYPE_CHECKING, Annotated, Any

import typer

from paretoboard import clock
from paretoboard.cli.app import RecordsOption, app, flag, moment_at, option
from paretoboard.terminal import text_table

if TYPE_CHECKING:
    from paretoboard.analysis.prices.cost import Usage
    from paretoboard.analysis.prices.offers import Quote


def _tokens(name: str, about: str) -> Any:
    return typer.Option(name, metavar="N", min=0, max=10**15, help=about, show_default=False)


@app.command()
def cost(
    model: Annotated[str, typer.Argument(metavar="MODEL", help="A model's id, or the provider's id for it.")],
    input_tokens: Annotated[int, _tokens("--input", "Input tokens, cached ones included.")],
    output_tokens: Annotated[int, _tokens("--output", "Output tokens, reasoning included.")],
    provider: Annotated[
        str | None, option("P", "Who sells it. By default the maker, else a known host.")
    ] = None,
    cached: Annotated[int, _tokens("--cached", "Input tokens read from the cache.")] = 0,
    cache_write: Annotated[int, _tokens("--cache-write", "Input tokens written to the cache.")] = 0,
    cache_write_1h: Annotated[int, _tokens("--cache-write-1h", "Others written to it for an hour.")] = 0,
    reasoning: Annotated[int, _tokens("--reasoning", "Output tokens spent on reasoning.")] = 0,
    variant: Annotated[
        str | None, option("V", "An offer other than the standard one, such as batch.")
    ] = None,
    at: Annotated[str | None, option("TIME", "A date, or a date and time, in UTC. By default, now.")] = None,
    currency: Annotated[
        str | None, option("CODE", "Also give the amount in this currency, such as EUR.")
    ] = None,
    as_json: Annotated[bool, flag("--json", "Print one JSON object.")] = False,
    project: RecordsOption = None,
) -> None:
    """Price one request, with the offer in force at a time."""
    from paretoboard.analysis.prices.quoting import quote
    from paretoboard.answers.cost import cost_of, usage_of
    from paretoboard.loading.locating import locate
    from paretoboard.loading.opening import open_market
    from paretoboard.loading.options import read_options
    from paretoboard.loading.paths import places_in

    usage = usage_of(
        input=input_tokens,
        output=output_tokens,
        cached=cached,
        cache_write=cache_write,
        cache_write_1h=cache_write_1h,
        reasoning=reasoning,
    )
    moment = clock.now() if at is None else moment_at(at)
    records = locate(project)
    market = open_market(records.project)
    records.announce(market.checked)
    found, notes = quote(market, model, usage, moment, provider=provider, variant=variant)
    places = places_in(records.project)
    answer = cost_of(market, found, notes, moment, currency, read_options(records.project).currency, places)
    fields = {
        key: it for key, it in vars(answer).items() if answer.currency or key not in ("amount", "currency")
    }
    print(
        json.dumps(fields)
        if as_json
        else _text(found, usage, moment, answer.notes, places.cited(found.offer.origin))
    )


def _dollars(amount: Decimal) -> str:
    whole, _, fraction = f"{round(amount, 12):,f}".partition(".")
    return f"${whole}.{fraction.rstrip('0'):0<2}"


def _text(found: "Quote", usage: "Usage", moment: datetime, notes: list[str], place: str) -> str:
    offer, parts = found.offer, found.bill.parts
    seller = f"{offer.provider} ({offer.variant})" if offer.variant else offer.provider
    lines = [f"{_dollars(found.bill.total)} for {offer.model or offer.id} at {seller}, {moment:%F %H:%M} UTC"]
    rows = []
    for key, tokens in usage.billed.items():
        if tokens:
            each = _dollars(parts[key] * 10**6 / tokens)
            rows.append((key.replace("_", " "), f"{tokens:,}", f"× {each}/M", f"= {_dollars(parts[key])}"))
    if parts["per_request"]:
        rows.append(("request fee", "", "", f"= {_dollars(parts['per_request'])}"))
    lines += indent(text_table(rows, right=[1]), "  ").splitlines()
    lines += [f"Note: {note}" for note in notes]
    source = offer.source
    return "\n".join([*lines, f"Source: {source.url or source.label}, checked {source.checked} ({place})"])
