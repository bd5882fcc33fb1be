"""What a model in use could give way to, and what that would cost at today's prices."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from typing import Literal

from paretoboard.analysis.current import lasting_successor
from paretoboard.analysis.efforts import MEDIUM, rung, usual_effort
from paretoboard.analysis.prices.cost import Usage, bill
from paretoboard.analysis.prices.listings import VARIANT, Listing, Preference, Retirement
from paretoboard.analysis.prices.offers import model_prices
from paretoboard.analysis.prices.retirements import retirement_at_maker
from paretoboard.analysis.quality.values import OVERALL, Quality, not_clearly_worse
from paretoboard.analysis.tokens.effects import Estimate
from paretoboard.analysis.tokens.use import TokenUse
from paretoboard.catalog import grouped
from paretoboard.records.tokens import Work
from paretoboard.switching.billing import Spend, closest_offer
from paretoboard.switching.traffic import End, Part, Traffic, guess_work, shows_no_reasoning
from paretoboard.tables.choosing import shortlist
from paretoboard.tables.tables import Tables

Kind = Literal["cheapest", "same_provider", "best", "successor", "batch", "elsewhere"]
LEAST_SAVING = 0.05
"""A smaller share of the bill is not worth a move."""


@dataclass(frozen=True)
class Option:
    """A model at an effort and a provider, with the traffic on it."""

    listing: Listing
    quality: Quality | None
    use: TokenUse | None
    """None where the model and its tokens stay as they are."""
    usd: float
    usd_low: float
    usd_high: float


@dataclass(frozen=True)
class Advice:
    spend: Spend
    listing: Listing
    """Today's offer for what is in use, or the last one."""
    usd_today: float
    """The same usage at today's prices, lowered in proportion if the export's own cost is much lower."""
    leaving: bool
    """Whether it has retired or is about to, so that even a dearer alternative is of use."""
    traffic: Traffic | None
    quality: Quality | None
    options: dict[Kind, Option]


def same_offer_at(tables: Tables, listing: Listing, at: datetime) -> Listing:
    offer = listing.offer
    sold = tables.market.payable_by_model.get(offer.model or "", [])
    own = [it for it in sold if (it.offer.provider, it.offer.variant) == (offer.provider, offer.variant)]
    return closest_offer(own, offer.variant, offer.id, at) or listing


def retirement(tables: Tables, listing: Listing) -> Retirement | None:
    """The offer's own, or else its maker's if that binds it."""
    at_maker = retirement_at_maker(tables.market, listing, tables.now)
    return listing.retirement or (at_maker.retirement if at_maker and at_maker.binds else None)


def _retires_soon(tables: Tables, listing: Listing) -> bool:
    leaving = retirement(tables, listing)
    return bool(leaving and leaving.is_near(tables.today))


def _step(effort: str | None) -> float:
    """A model's default counts as just under `medium`."""
    step = rung(effort)
    return MEDIUM - 0.5 if step is None else step


def _total(listings: list[Listing], parts: Iterator[Part]) -> float:
    bills = (
        bill(listing.offer, part.usage, requests=round(part.requests), length=part.length)
        for listing, part in zip(listings, parts, strict=True)
    )
    return float(sum(it.total for it in bills))


@dataclass(frozen=True)
class Adviser:
    tables: Tables
    needs: Collection[str] = ()
    """Features, as `Listing` names them, that every other offer must have."""
    providers: Collection[str] = ()
    """If any are given, only they may sell an alternative."""

    @cached_property
    def uses(self) -> dict[tuple[str, str | None, Work], TokenUse]:
        return {(use.model, use.effort, use.work): use for use in self.tables.token_use}

    @cached_property
    def levels(self) -> dict[str, list[Quality]]:
        """Each model's index at each of its efforts, the lowest first."""
        overall = (it for it in self.tables.index.values if it.domain == OVERALL)
        by_model = grouped(sorted(overall, key=lambda it: _step(it.level)), lambda it: it.model)
        return {
            model: [it for it in own if it.level or not it.effort] or own for model, own in by_model.items()
        }

    def good_enough(self, model: str, used: Quality | None) -> list[Quality]:
        """The efforts at which a model is not clearly worse than what is in use, the lowest first."""
        levels = self.levels.get(model, [])
        return [it for it in levels if not used or not_clearly_worse(it.value, used.ci_low)]

    def on_sale(self, model: str, needs: Collection[str], provider: str | None = None) -> list[Listing]:
        """At known sellers, or at one that is in use or was named, who needs no other recommendation."""
        now, named = self.tables.now, [provider] if provider else self.providers
        if provider and self.providers and provider not in self.providers:
            return []
        return [
            it
            for it in self.tables.market.payable_by_model.get(model, ())
            if it.holds_at(now) and not it.barred and it.preference != Preference.NEVER
            if (it.offer.provider in named if named else it.preference <= Preference.KNOWN_VARIANT)
            if not _retires_soon(self.tables, it) and all(getattr(it, need) for need in needs)
        ]

    def assumed(self, spend: Spend, effort: str | None, work: Work | None) -> tuple[TokenUse, Quality | None]:
        """Where a model has no figures at an effort, those of the next above it stand in, or its highest."""
        levels, work = self.levels.get(spend.model, []), work or guess_work(spend)
        effort = effort or ("none" if shows_no_reasoning(spend) else usual_effort(it.level for it in levels))
        above = (it for it in levels if _step(it.level) >= _step(effort))
        quality = next(above, levels[-1] if levels else None)
        use = self.use(spend.model, quality.level if quality else None, work)
        if effort == "none":
            use = replace(use, reasoning=Estimate(0, 0, 0))
        return replace(use, effort=effort if spend.model in self.tables.reasoning else None), quality

    def use(self, model: str, effort: str | None, work: Work) -> TokenUse:
        return self.uses.get((model, effort, work)) or self.uses[model, None, work]

    def option_for(self, traffic: Traffic, sold: list[Listing], quality: Quality | None) -> Option | None:
        """The traffic at the seller whom the chooser prefers. None if its longest request would not fit."""
        if not sold or not (model := sold[0].offer.model):
            return None
        use = self.use(model, quality.level if quality else None, traffic.use.work)
        longest = traffic.longest * use.tokenizer_ratio / traffic.use.tokenizer_ratio
        sold = [it for it in sold if (it.context or longest) >= longest]
        main = max(traffic.on(use), key=lambda part: part.usage.input)
        typical = Usage(int(main.length), int(float(main.usage.output) / main.requests))
        if not (quote := model_prices(sold, typical, self.tables.now).get(model)):
            return None
        deferred = _batch_offer(sold, quote.listing) or quote.listing
        listings = [deferred if part.usage.batch else quote.listing for part in traffic.parts]
        ends: tuple[End, ...] = ("value", "low", "high")
        usd, low, high = (_total(listings, traffic.on(use, end)) for end in ends)
        return Option(quote.listing, quality, use, usd, min(low, usd), max(high, usd))

    def same_model(self, advice: Advice, needs: Collection[str]) -> Iterator[tuple[Kind, Option]]:
        model, loads = advice.spend.model, advice.spend.loads
        sold = [*self.on_sale(model, needs, advice.spend.provider), *self.on_sale(model, needs)]
        longest = max(load.longest for load in loads)

        def option(listing: Listing) -> Option:
            deferred = _batch_offer(sold, listing) or listing
            usd = float(sum(it.bill_at(deferred if it.usage.batch else listing).total for it in loads))
            return Option(listing, advice.quality, None, usd, usd, usd)

        # An agent waits for each answer before its next request.
        can_wait = not (advice.traffic and advice.traffic.use.work == "agent")
        if can_wait and (deferred := _batch_offer(sold, advice.listing)):
            yield "batch", option(deferred)
        # A variant, such as a quantized build, may not be the same model.
        standard = (it for it in sold if it.offer_kind != VARIANT and not it.batch)
        others = (it for it in standard if (it.context or longest) >= longest)
        if cheapest := min(map(option, others), key=lambda it: it.usd, default=None):
            yield "elsewhere", cheapest

    def other_models(self, advice: Advice, needs: Collection[str]) -> Iterator[tuple[Kind, Option]]:
        traffic, now, seller = advice.traffic, advice.quality, advice.spend.provider
        if not (traffic and now):
            return

        def options(levels: Iterable[Quality], provider: str | None = None) -> list[Option]:
            """The cheapest first."""
            sold = ((self.on_sale(it.model, needs, provider), it) for it in levels if it is not now)
            return sorted(filter(None, (self.option_for(traffic, *it) for it in sold)), key=lambda it: it.usd)

        def index(quality: Quality | None) -> float:
            return round(quality.value, 1) if quality else 0

        picks = (row["id"] for row in self.tables[shortlist].rows)
        able = [it for model in picks for it in self.good_enough(model, now) if it.broad]
        # As in the chooser, each model is taken at its lowest effort that will do.
        lowest = [own[0] for own in grouped(able, lambda it: it.model).values()]
        better = options(it for it in able if index(it) > index(now))
        # A budget is staked on this, so even the top of the range must be within it.
        within = (it for it in better if it.usd_high <= advice.usd_today)
        firsts: dict[Kind, Option | None] = {
            "cheapest": next(iter(options(lowest)), None),
            "same_provider": next(iter(options(lowest, seller)), None),
            "best": max(within, key=lambda it: index(it.quality), default=None),
        }
        for kind, first in firsts.items():
            if first and first.quality:
                # At the same price, nobody changes provider.
                yield kind, min([*options([first.quality], seller), first], key=lambda it: it.usd)

    def successor(self, advice: Advice, needs: Collection[str]) -> Iterator[tuple[Kind, Option]]:
        """It is priced even if it is worse or has no index, since the provider advises it."""
        tables, listing = self.tables, advice.listing
        leaving = retirement(tables, listing)
        model = leaving and lasting_successor(
            tables.market, leaving.successor, listing.offer.provider, tables.now
        )
        if advice.traffic and model:
            levels = self.good_enough(model, advice.quality) or self.levels.get(model, [])[-1:]
            sold = self.on_sale(model, needs, advice.spend.provider)
            if option := self.option_for(advice.traffic, sold, levels[0] if levels else None):
                yield "successor", option

    def advise(self, spend: Spend, effort: str | None = None, work: Work | None = None) -> Advice:
        tables = self.tables
        today = {id(it): it for it in (load.listing for load in spend.loads)}
        today = {key: same_offer_at(tables, it, tables.now) for key, it in today.items()}
        listing = today[id(spend.listing)]
        usd_today = float(sum(load.bill_at(today[id(load.listing)]).total for load in spend.loads))
        if spend.paid_less:
            usd_today *= (spend.stated or 0) / spend.usd
        leaving = listing.barred == "retired" or _retires_soon(tables, listing)
        advice = Advice(spend, listing, usd_today, leaving, None, None, {})
        needs = {*self.needs, *["image_input"] * any(load.images for load in spend.loads)}
        if spend.model in tables.catalog.models:
            use, quality = self.assumed(spend, effort, work)
            advice = replace(advice, traffic=Traffic.of(spend, use), quality=quality)
            needs |= {"tool_calls"} if use.work == "agent" else set()
        # Where it is leaving, the same model elsewhere need not save anything, and another may cost more.
        most = usd_today * (1 + LEAST_SAVING if leaving else 1 - LEAST_SAVING)
        options = {
            kind: option
            for kind, option in (*self.other_models(advice, needs), *self.successor(advice, needs))
            if option.usd < most or leaving or kind in ("best", "successor")
        } | {kind: option for kind, option in self.same_model(advice, needs) if option.usd < most}
        return replace(advice, options=options)


def _batch_offer(sold: list[Listing], listing: Listing) -> Listing | None:
    own = (it for it in sold if it.batch and it.offer.provider == listing.offer.provider)
    return min(own, key=lambda it: it.offer_kind, default=None)
