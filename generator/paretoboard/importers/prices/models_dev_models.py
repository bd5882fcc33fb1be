"""The models behind models.dev's entries, and what it says of each."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import date, datetime
from typing import Any

from paretoboard.catalog import grouped
from paretoboard.importers.batch import Batch
from paretoboard.importers.facts import record_models, record_organizations
from paretoboard.importers.prices.feed import provider_id, recorded_lists
from paretoboard.importers.prices.models_dev_entry import NAME, Entry, ProviderEntry
from paretoboard.importers.prices.new_models import NOT_ONE_MODEL, family
from paretoboard.matching.spelling import name_key, stamp_of, variant_of
from paretoboard.records.fields import midnight, slugify
from paretoboard.records.model import FACT_KEYS, FactList
from paretoboard.records.price import Offer
from paretoboard.records.source import Source

_NOTE = (
    "Facts are from the maker's own entry. For a model that has none, they are what most providers say."
    " A model without open weights counts as deprecated from the first copy in which its maker omits it,"
    " and as retired once no provider lists it."
)
_MAKERS = {"zhipuai": "zai"}
"""Makers that the feed files under the name of one of their shops."""
_FAMILIES = {
    ("anthropic", "claude"),
    ("google", "gemini"),
    ("openai", "gpt"),
    ("openai", "o"),
    ("xai", "grok"),
}
"""For copies that name no model's maker."""
_RETRAINED = re.compile("abliterated|derestricted|uncensored|distill", re.IGNORECASE)
_STATUSES = {"deprecated": "deprecated", "alpha": "preview", "beta": "preview"}


def _maker(batch: Batch, name: str) -> str:
    return provider_id(batch, _MAKERS.get(name, name))


def _known(batch: Batch, maker: str, name: str) -> str | None:
    match = batch.catalog.resolver.resolve(f"{maker}/{name}")
    return match.model if match else None


def _canonical(batch: Batch, entry: Entry) -> tuple[str, str] | None:
    maker, _, name = (entry.canonical_model_id or "").partition("/")
    return (_maker(batch, maker), name) if maker and name else None


def listed_as(batch: Batch, entry: Entry, by_rules: str | None) -> str | None:
    """What the feed takes an entry for, by its canonical id or its name, where that is not `by_rules`."""
    named = _canonical(batch, entry)
    if (canonical := named and _known(batch, *named)) and canonical != by_rules:
        return canonical
    if not by_rules or not entry.name:
        return None
    if _RETRAINED.search(entry.name) and not _RETRAINED.search(by_rules):
        return entry.name
    titled = batch.catalog.resolver.resolve(re.sub(r"^[^:]+: | \(.*", "", entry.name))
    # A name often leaves out the snapshot that the id gives.
    return titled.model if titled and not by_rules.startswith(titled.model) else None


def _candidates(batch: Batch, sold: list[ProviderEntry]) -> dict[tuple[str, str], list[ProviderEntry]]:
    """Entries by maker and name. A maker's entry that names no model is its own, if the family is."""
    named = [(_canonical(batch, one.entry), one) for one in sold]
    known = [*(key for key, _ in named if key), *(model.split("/") for model in batch.catalog.models)]
    families = {(maker, family(name)) for maker, name in known}
    families |= {(_maker(batch, maker), name) for maker, name in _FAMILIES}
    found: dict[tuple[str, str], list[ProviderEntry]] = {}
    for key, one in named:
        if not key and "/" not in one.id and (one.provider, family(one.id)) in families:
            key = one.provider, one.id
        if key and not variant_of(key[1]) and not NOT_ONE_MODEL.search(key[1]):
            found.setdefault(key, []).append(one)
    return found


def _agreed(values: Iterable[Any]) -> Any:
    """The value that is given more often than any other."""
    counts = Counter(value for value in values if value is not None).most_common(2)
    return counts[0][0] if len(counts) == 1 or (counts and counts[0][1] > counts[1][1]) else None


def _predates_id(released: date | None, raw_id: str) -> bool:
    """Whether it is months before the year and month that end an id, as in mistral-large-2512."""
    stamp = re.search(r"-(2\d)(0[1-9]|1[0-2])$", raw_id)
    return bool(stamp and released and (date(2000 + int(stamp[1]), int(stamp[2]), 1) - released).days > 60)


def _facts(maker: str, sold: list[ProviderEntry]) -> dict[str, Any]:
    def stated(entry: Entry) -> dict[str, Any]:
        traits = {
            "released": entry.release_date,
            "open_weights": entry.open_weights,
            "reasoning": entry.reasoning,
        }
        return traits | entry.features()

    own = [one for one in sold if one.provider == maker]
    rows = [stated(one.entry) for one in own or sold]
    facts = {key: _agreed(row[key] for row in rows) for key in rows[0]}
    # An entry that was copied from the previous version's may have kept its date.
    if copied := [one.id for one in sold if _predates_id(facts["released"], one.id)]:
        days = (one.entry.release_date for one in sold)
        facts["released"] = _agreed(day for day in days if not _predates_id(day, copied[0]))
    statuses = {_STATUSES.get(one.entry.status or "", "current") for one in own}
    return facts | {
        "status": next((one for one in ("current", "preview", "deprecated") if one in statuses), None)
    }


def _title(maker: str, name: str, sold: list[ProviderEntry]) -> str:
    """A model's name links ids too, so it must say all that its id does, and no more."""
    titles = [
        re.sub(r"^[^:/]+[:/] ?| \((latest|free)\)$", "", one.entry.name)
        for one in sorted(sold, key=lambda one: one.provider != maker)
        if one.entry.name
    ]
    cased = [title for title in titles if not title.islower() or re.match(r"o\d", title)]
    if spelled := [title for title in cased if name_key(title) == name_key(name)]:
        return spelled[0] if any(one.provider == maker for one in sold) else max(spelled, key=spelled.count)
    words = {word.lower(): word for title in reversed(cased) for word in re.findall(r"[\w.]+", title)}
    parts = re.split(r"(?<!\d)-|-(?!\d+(?:-|$))", name)
    return " ".join(words.get(part.lower(), part.title()) for part in parts)


def _new_models(batch: Batch, sold: list[ProviderEntry], *, dated: bool) -> dict[str, dict[str, Any]]:
    found: dict[tuple[str, str], tuple[str, dict[str, Any]]] = {}
    for (maker, name), entries in sorted(_candidates(batch, sold).items()):
        if bool(stamp_of(name)) != dated or not any(one.entry.prices() for one in entries):
            continue
        known = _known(batch, maker, name)
        if known and not batch.catalog.models[known].released:
            # Its release decides whether a dated id is this model or another.
            found[maker, name] = known, _facts(maker, entries)
        if known or batch.catalog.resolver.moves(name, maker):
            continue
        title = _title(maker, name, entries)
        # The title has the points that an id such as claude-opus-4-6 has lost.
        pointed = slugify(title)
        slug = pointed if pointed.replace(".", "-") == name.lower().removesuffix("-0") else slugify(name)
        found.setdefault(
            (maker, name_key(name)), (f"{maker}/{slug}", {"name": title} | _facts(maker, entries))
        )
    return dict(found.values())


def _hosted_on_record(batch: Batch, providers: set[str], today: datetime) -> set[str]:
    """Models that a provider other than the maker sells, by records for which this copy does not speak."""
    followed = providers | recorded_lists(batch, NAME).keys()
    return {
        offer.model
        for offer in batch.catalog.offers
        if offer.model and not offer.model.startswith(f"{offer.provider}/")
        if offer.holds_at(today) and not offer.retired
        if not (offer.sheet.imported and offer.provider in followed)
        or batch.is_unreadable(offer.provider, offer.id)
    }


def _dropped(
    batch: Batch, today: datetime, listed: set[str], hosted: set[str]
) -> Iterator[tuple[str, dict[str, Any]]]:
    """The status of each model that its maker once sold here and no longer lists. Open weights live on."""
    offers: dict[str, list[Offer]] = {}
    for provider, prices in recorded_lists(batch, NAME).items():
        for offer in prices.offers:
            match = batch.catalog.resolver.resolve(offer.id or "", provider, offer.start)
            if match and match.model not in listed:
                offers.setdefault(match.model, []).append(offer)
    for model, everyones in offers.items():
        makers = [offer for offer in everyones if model.startswith(f"{offer.provider}/")]
        if not makers:
            continue
        if any(batch.is_unreadable(offer.provider, offer.id) for offer in makers):
            yield model, {}
        elif batch.catalog.models[model].open_weights is False:
            status, ended = ("deprecated", makers) if model in hosted else ("retired", everyones)
            since = min(max(offer.end for offer in ended), today)
            yield model, {"status": status, "status_since": since.date()}
        elif model not in hosted and batch.catalog.models[model].status == "retired":
            # Only a provider that sells it again brings a model back.
            yield model, {}
        else:
            yield model, {"status": None, "status_since": None}


def record_models_and_makers(batch: Batch, source: Source, sold: list[ProviderEntry]) -> None:
    """Give a record to each model that the feed names, and state the facts of all that it sells."""
    noted, today = source.model_copy(update={"note": _NOTE}), midnight(source.checked)
    earlier = batch.previous(FactList, f"data/facts/{NAME}.yaml")
    # A dated id may be no more than another name for a model without a date, so those come first.
    for dated in (False, True):
        record_models(batch, NAME, source, _new_models(batch, sold, dated=dated))
    matches = [(batch.catalog.resolver.resolve(one.id, one.provider, today), one) for one in sold]
    linked = [
        (match.model, one) for match, one in matches if match and not listed_as(batch, one.entry, match.model)
    ]
    by_model = grouped(linked, lambda pair: pair[0])
    stated = {
        model: _facts(model.partition("/")[0], [one for _, one in pairs]) for model, pairs in by_model.items()
    }
    before = {row.model: row for row in earlier.models} if earlier else {}
    listed = {match.model for match, one in matches if match and match.model.startswith(f"{one.provider}/")}
    hosted = {model for model, one in linked if one.entry.status != "deprecated"}
    hosted |= _hosted_on_record(batch, {one.provider for one in sold}, today)
    for model, status in _dropped(batch, today, listed, hosted):
        # The maker's last word is worth more than that of the hosts that remain.
        kept = (
            {key: getattr(before[model], key) for key in FACT_KEYS}
            if model in before
            else stated.get(model, {})
        )
        unchanged = kept.get("status") == status.get("status") == "retired"
        stated[model] = kept if unchanged else kept | status
    record_models(batch, NAME, noted, stated)
    makers = {model.maker for model in batch.catalog.models.values() if model.id in stated}
    record_organizations(
        batch, source, {maker: {"name": maker.replace("-", " ").title(), "kind": "maker"} for maker in makers}
    )
