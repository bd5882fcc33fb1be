"""The findings as plain values and sentences. `--json` prints them, and the text and the page show them."""

import json
import shlex
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from paretoboard.analysis.current import lasting_successor
from paretoboard.analysis.prices.listings import Listing
from paretoboard.analysis.prices.payable import own_terms, records_behind
from paretoboard.analysis.prices.retirements import retirement_at_maker
from paretoboard.analysis.quality.values import Quality
from paretoboard.analysis.tokens.use import WORK_NAMES
from paretoboard.catalog import grouped
from paretoboard.formats import clauses, show
from paretoboard.switching.alternatives import (
    Advice,
    Kind,
    Option,
    retirement,
    same_offer_at,
)
from paretoboard.switching.billing import Statement
from paretoboard.tables.choosing import offer_speeds
from paretoboard.tables.table import Row
from paretoboard.tables.tables import Tables

Entry = dict[str, Any]
_PLANS: dict[str, tuple[Kind, ...]] = {
    "Same models, in batch or elsewhere": ("batch", "elsewhere"),
    "Best models at no more cost": ("best",),
    "Cheapest at the same providers": ("same_provider",),
    "Cheapest that are not clearly worse": ("cheapest",),
}
_AMOUNTS = ("usd", "usd_low", "usd_high")
_FEATURES = {
    "tool_calls": "tool calls",
    "structured_output": "structured output",
    "image_input": "image input",
}
_SLOWER, _MORE_REASONING = 0.8, 200
"""A share of today's speed, and tokens a request, past which the wait is worth a mention."""


def money(usd: float) -> str:
    """Whole dollars, unless the amount is small."""
    return show(usd, "usd", 2)


def about(usd: float) -> str:
    """An estimate, which more than three digits would flatter."""
    return money(float(f"{usd:.3g}"))


def _name(tables: Tables, model: str) -> str:
    return tables.catalog.models[model].name if model in tables.catalog.models else model


def _retirement(tables: Tables, listing: Listing, name: str) -> Iterator[str]:
    seller = tables.catalog.organization_name(listing.offer.provider)
    at_maker = retirement_at_maker(tables.market, listing, tables.now)
    if leaving := listing.retirement or (at_maker and at_maker.retirement):
        place = seller if listing.retirement else "its maker"
        fate = f"retires at {place}" if leaving.day > tables.today else f"has retired at {place},"
        move_to = lasting_successor(tables.market, leaving.successor, listing.offer.provider, tables.now)
        successor = f"; its successor is {_name(tables, move_to)}" if move_to else ""
        yield f"{name} {fate} on {leaving.day}{successor}."
    if listing.barred == "retired" and not listing.retirement:
        yield f"{name} has retired at {seller}."


def _ahead(tables: Tables, listing: Listing, advice: Advice) -> list[str]:
    """Its retirement, and the next rise in its price for this traffic."""
    name = _name(tables, listing.offer.model or listing.offer.id or "")
    said = list(_retirement(tables, listing, name))

    def cost(it: Listing) -> float:
        return float(sum(load.bill_at(it).total for load in advice.spend.loads))

    sold = tables.market.payable_by_model.get(listing.offer.model or "", ())
    for day in sorted({it.start for it in sold if it.start > tables.now}):
        after = same_offer_at(tables, listing, day)
        if after.on_sale_at(day) and cost(after) > 1.005 * cost(listing) > 0:
            return [*said, f"The price of {name} rises {cost(after) / cost(listing) - 1:.0%} on {day:%F}."]
    return said


def _speed(tables: Tables, listing: Listing) -> dict[str, Row]:
    """Its measurements, by how they were made."""
    endpoint = f"{listing.offer.model} {listing.offer.provider}"
    own = (row for row in tables[offer_speeds].rows if row["endpoint"] == endpoint and row["tokens_per_s"])
    return {row["basis"]: row for row in own}


def _losses(tables: Tables, advice: Advice, option: Option) -> Iterator[str]:
    old, new, traffic = advice.listing, option.listing, advice.traffic
    for key, feature in _FEATURES.items():
        if getattr(old, key) and not getattr(new, key):
            yield f"no {feature}" + (" on record" if getattr(new, key) is None else "")
    for key, limit in (("context", "context"), ("max_output", "longest answer")):
        before, after = getattr(old, key), getattr(new, key)
        if before and after and after < 0.9 * before:
            yield f"{limit} of {show(after, 'compact')} tokens, not {show(before, 'compact')}"
    used = {it.listing.offer.variant for it in advice.spend.loads if not it.listing.batch}
    yield from (f"no {variant} terms" for variant in sorted(filter(None, used - {new.offer.variant})))
    if new.batch and not all(load.usage.batch for load in advice.spend.loads):
        yield "answers can take a day"
    speeds = _speed(tables, old), _speed(tables, new)
    for basis in sorted(speeds[0].keys() & speeds[1].keys())[:1]:
        before, after = (it[basis]["tokens_per_s"] for it in speeds)
        if after < _SLOWER * before:
            yield f"{show(after)} tokens/s on {speeds[1][basis]['measured']}, not {show(before)}"
    if traffic and option.use:
        parts = list(traffic.on(option.use))
        before, after = (
            float(sum(it.usage.reasoning for it in own)) / sum(it.requests for it in own)
            for own in (traffic.parts, parts)
        )
        if after - before > _MORE_REASONING:
            yield f"slower by about {show(float(f'{after - before:.2g}'))} reasoning tokens a request"
        if (turns := sum(it.requests for it in parts) / traffic.requests) > 1 / _SLOWER:
            yield f"about {show(turns, 'ratio', 2)} as many turns"


def _quality(quality: Quality | None) -> Entry:
    keys = {"quality": "value", "quality_low": "ci_low", "quality_high": "ci_high"}
    return {key: quality and round(getattr(quality, field), 2) for key, field in keys.items()}


def _offer(tables: Tables, listing: Listing, cited: list[Listing]) -> Entry:
    offer, leaving = listing.offer, retirement(tables, listing)
    sources = (record.source for it in cited for record in records_behind(it))  # type: ignore[attr-defined]
    found = dict.fromkeys((it.label, it.url, it.checked.isoformat()) for it in sources if it)
    return {
        "model": offer.model or offer.id,
        "name": _name(tables, offer.model or offer.id or ""),
        "provider": offer.provider,
        "provider_name": tables.catalog.organization_name(offer.provider),
        "id": offer.id,
        "retires": leaving and leaving.day.isoformat(),
        "sources": [dict(zip(("title", "url", "checked"), it, strict=True)) for it in found],
    }


def _alternative(tables: Tables, advice: Advice, kinds: list[Kind]) -> Entry:
    option = advice.options[kinds[0]]
    use, listing = option.use, option.listing
    guessed = use and not use.evidence and (use.reasoning.high or use.work == "agent")
    uncached = listing.offer.cache_read is None and any(it.usage.cached for it in advice.spend.loads)
    return {
        "kinds": kinds,
        **_offer(tables, listing, [listing]),
        "variant": listing.offer.variant,
        "effort": use and use.effort,
        **{key: round(getattr(option, key), 6) for key in _AMOUNTS},
        "tokens_measured": not guessed,
        "estimate": bool(use),
        "saving": round(advice.usd_today - option.usd, 6),
        **_quality(option.quality),
        "loses": list(_losses(tables, advice, option)),
        "ahead": _ahead(tables, listing, advice),
        "notes": [
            *own_terms(listing),
            *["no price for cache reads is listed, so they are billed as input"] * uncached,
        ],
    }


def _assumed(advice: Advice) -> str | None:
    if not (traffic := advice.traffic) or not advice.quality:
        return "It has no quality index, so no other model can be set against it."
    use, level, loads = traffic.use, advice.quality.level, advice.spend.loads
    thought, made = (sum(getattr(it.usage, key) for it in traffic.parts) for key in ("reasoning", "output"))
    counts = any(load.usage.reasoning for load in loads)
    assumed = clauses(
        WORK_NAMES[use.work],
        not all(load.requests for load in loads) and f"about {show(traffic.requests, 'compact', 2)} requests",
        use.effort and f"effort {use.effort}",
        made
        and not counts
        and (f"{thought / made:.0%} of the output as reasoning" if thought else "no reasoning"),
    )
    held = f" at {level}" if level and level != use.effort else ""
    return (
        f"Assumed: {assumed}. Its quality index{held} is {show(round(advice.quality.value, 2), 'decimal')}."
    )


def _model(tables: Tables, advice: Advice) -> Entry:
    spend, use = advice.spend, advice.traffic and advice.traffic.use
    leaving = retirement(tables, advice.listing)
    alike = grouped(advice.options, lambda kind: (id((it := advice.options[kind]).listing), id(it.use)))
    return {
        **_offer(tables, advice.listing, [load.listing for load in spend.loads]),
        "usd": round(spend.usd, 6),
        "usd_today": round(advice.usd_today, 6),
        "export_usd": spend.stated,
        "retired": advice.listing.barred == "retired" or bool(leaving and leaving.day <= tables.today),
        "leaving": advice.leaving,
        "effort": use and use.effort,
        "work": use and use.work,
        **_quality(advice.quality),
        "assumed": _assumed(advice),
        "ahead": _ahead(tables, advice.listing, advice),
        "notes": spend.remarks,
        "alternatives": [_alternative(tables, advice, kinds) for kinds in alike.values()],
    }


def _plans(models: list[Entry]) -> Iterator[Entry]:
    """The whole bill under each kind of move. A model that has no such alternative stays as it is."""
    for name, kinds in _PLANS.items():
        moves, unmoved = [], 0
        for model in models:
            if fitting := [it for it in model["alternatives"] if set(kinds) & set(it["kinds"])]:
                moves.append(min(fitting, key=lambda it: it["usd"]))
            else:
                unmoved += model["usd_today"]
        if any(it["estimate"] or it["saving"] > 0 for it in moves):
            yield {
                "name": name,
                "kinds": kinds,
                "batch": any("batch" in it["kinds"] for it in moves),
                "estimate": any(it["estimate"] for it in moves),
                **{key: round(unmoved + sum(it[key] for it in moves), 6) for key in _AMOUNTS},
            }


def _changes_model(alternative: Entry) -> bool:
    return not {"batch", "elsewhere"} & set(alternative["kinds"])


def _commands(tables: Tables, model: Entry) -> list[str]:
    """`run` sends one effort to all its models, so there is a command for each effort."""
    entries = [*[model] * (not model["retired"]), *(it for it in model["alternatives"] if _changes_model(it))]

    def place(entry: Entry) -> tuple[str | None, str | None, str]:
        sold = tables.market.payable_by_model.get(entry["model"], ())
        ids = (it.offer for it in sold if it.on_sale_at(tables.now) and not it.offer.variant)
        routed = next((it.id for it in ids if it.provider == "openrouter"), None)
        return entry["effort"], None if routed else entry["provider"], routed or entry["id"] or entry["model"]

    commands = []
    for (effort, seller), own in grouped(map(place, entries), lambda it: it[:2]).items():
        words = ["paretoboard", "run", "tasks.yaml", *(word for it in own for word in ("--model", it[2]))]
        words += ["--provider", seller, "--base-url", "ITS_URL"] if seller else []
        if effort:
            budget = effort.removesuffix("K tokens")
            body = (
                {"reasoning": {"max_tokens": 1000 * int(budget)}}
                if budget.isdigit()
                else {"reasoning_effort": effort}
            )
            words += ["--extra-body", json.dumps(body)]
        commands.append(shlex.join([*words, "--max-cost", "20"]))
    return commands


def summary(tables: Tables, billed: Statement, advices: list[Advice]) -> Entry:
    models = [_model(tables, advice) for advice in advices]
    tested = next((it for it in models if any(map(_changes_model, it["alternatives"]))), None)
    checks = [
        f"The {name} export states {money(theirs)}, for usage that comes to {money(ours)} here."
        for name, theirs, ours in billed.checks
    ]
    return {
        "usd": round(billed.usd, 6),
        "usd_today": round(sum(it.usd_today for it in advices), 6),
        "first": billed.first.isoformat(),
        "last": billed.last.isoformat(),
        "today": tables.today.isoformat(),
        "exports": billed.layouts,
        "models": models,
        "unpriced": [asdict(it) for it in billed.unpriced],
        "plans": list(_plans(models)),
        "notes": [*checks, *billed.notes],
        "test": tested and {"name": tested["name"], "commands": _commands(tables, tested)},
    }
