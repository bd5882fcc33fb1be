"""Whether a copy of a price feed can be believed, judged against what earlier copies left on record."""

from collections import Counter
from collections.abc import Container, Iterator, Mapping
from decimal import Decimal
from statistics import median

from paretoboard.catalog import grouped
from paretoboard.formats import counted
from paretoboard.importers.batch import Batch
from paretoboard.importers.guards import FEW, has_shrunk, jump, refusal, refuse_jump, refuse_loss
from paretoboard.loading.rules.price_units import HIGHEST
from paretoboard.records.price import RATE_KEYS, Offer

OfferKey = tuple[str, str, str]
"""Provider, id and variant."""
Latest = Mapping[OfferKey, Offer]
"""The last period of each offer that is on sale."""

_USUAL_OUTPUT_PRICES = (Decimal("0.05"), 200)
"""A whole feed's median lies well inside these: that of models.dev is about $2.50."""
_LEAST_SHARE_OF_A_PROVIDER = 0.1
"""A provider that keeps no more of its offers than this has emptied."""
_USUAL_TURNOVER = 0.05
"""The share of all offers that may go with emptied providers. On models.dev, 2.3% went in ten weeks."""
_WHOLE_RANGE = 10
"""No maker or cloud withdraws this many offers at once, and nearly all that it has."""
_LEAST_SHARE_OF_IDS = 0.25


def _rates(offers: Latest, rate: str) -> dict[OfferKey, Decimal | None]:
    return {key: getattr(offer, rate) for key, offer in offers.items()}


def refuse_other_units(batch: Batch, feed: str, old: Latest, new: Latest) -> None:
    for rate in RATE_KEYS:
        refuse_jump(batch, f"the {feed} feed's {rate} prices", _rates(old, rate), _rates(new, rate))
    for provider, keys in grouped(sorted(old.keys() & new.keys()), lambda key: key[0]).items():
        before, after = ({key: side[key] for key in keys} for side in (old, new))
        for rate in ("input", "output") if len(keys) >= FEW else ():
            what = f"the {feed} feed's {rate} prices at {provider}"
            refuse_jump(batch, what, _rates(before, rate), _rates(after, rate))
    paid = [offer.output for offer in new.values() if offer.output]
    if not old and len(paid) >= FEW and not batch.allow_jump:
        (low, high), usual = _USUAL_OUTPUT_PRICES, median(paid)
        if not low <= usual <= high:
            cause = f"the {feed} feed's median price is ${usual.normalize():,f} a million output tokens"
            raise refusal(f"{cause}, which looks like a change of units", "--allow-jump")


def _is_correction(key: OfferKey, rate: str, old: Latest, new: Latest) -> bool:
    """Whether a price has moved nearer to what other providers on record ask for the same id."""
    name = key[1].rpartition("/")[2].lower()
    others = [
        price
        for (provider, raw_id, _), price in _rates(old, rate).items()
        if price and provider != key[0] and raw_id.rpartition("/")[2].lower() == name
    ]
    if not others or key not in new:
        return False
    before, after = (abs((getattr(side[key], rate) / median(others)).ln()) for side in (old, new))
    return bool(after < before)


def unit_slip(batch: Batch, key: OfferKey, series: list[Offer], old: Latest, new: Latest) -> str | None:
    """Why one offer's periods are not believed, in a feed that is sound as a whole."""
    if any(max(offer.input, offer.output) > HIGHEST for offer in series):
        return f"over ${HIGHEST:,} a million tokens, likely a slip of units"
    for rate in ("input", "output") if key in old and not batch.allow_jump else ():
        distance = jump({rate: getattr(old[key], rate)}, {rate: getattr(series[-1], rate)})
        if distance and not _is_correction(key, rate, old, new):
            return f"its {rate} price is {distance}, and stays as it was; --allow-jump accepts it"
    return None


def _lost_providers(batch: Batch, old: Latest, new: Latest, named: Container[str]) -> Iterator[str]:
    """The emptied providers that suggest a partial copy. Small hosts and resellers come and go."""
    before, after = (Counter(provider for provider, _, _ in side) for side in (old, new))
    emptied = {
        name: count
        for name, count in before.most_common()
        if after[name] <= count * _LEAST_SHARE_OF_A_PROVIDER
    }
    too_many = sum(count for count in emptied.values() if count >= FEW) >= len(old) * _USUAL_TURNOVER
    lasting = {model.maker for model in batch.catalog.models.values()}
    lasting |= {name for name, record in batch.catalog.organizations.items() if record.kind == "cloud"}
    newcomers = [key for key in new if key[0] not in before]
    for provider, count in emptied.items():
        unlikely = provider in lasting and (provider not in named or count >= _WHOLE_RANGE)
        if unlikely or (too_many and count >= FEW):
            ids = {raw_id for name, raw_id, _ in old if name == provider}
            heirs = Counter(name for name, raw_id, _ in newcomers if raw_id in ids)
            renamed = [f"; renamed to {name}?" for name, found in heirs.most_common(1) if found * 2 > count]
            yield f"{provider} ({after[provider]:,} left of {count:,}{''.join(renamed)})"


def refuse_losses(
    batch: Batch, feed: str, old: Latest, new: Latest, unreadable: Latest, named: Container[str]
) -> None:
    """`unreadable` are the offers on record whose entries could not be read, and so stay as they are.

    `named` are the providers that the copy lists, if only with ended offers or no prices.
    """
    if has_shrunk(len(old), len(old) - len(unreadable)):
        cause = f"{len(unreadable):,} of the {feed} feed's {counted(len(old), 'offer')} cannot be read"
        refuse_loss(batch, cause + "".join(f" ({reason})" for reason in batch.skipped[:1]))
    after = {**unreadable, **new}
    emptied = ", ".join(_lost_providers(batch, old, after, named))
    if has_shrunk(len(old), len(after)):
        cause = f"the {feed} feed has shrunk from {len(old):,} offers to {len(after):,}"
        refuse_loss(batch, f"{cause}, losing those of {emptied}" if emptied else cause)
    if emptied:
        refuse_loss(batch, f"the {feed} feed has lost the offers of {emptied}")
    kept = len(old.keys() & after.keys())
    if len(old) >= FEW and kept < len(old) * _LEAST_SHARE_OF_IDS:
        cause = f"only {kept:,} of the {len(old):,} offers on record keep their id and variant"
        refuse_loss(batch, f"{cause} in the {feed} feed")
