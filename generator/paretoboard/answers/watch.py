"""What `watch` says."""

from collections.abc import Iterable, Iterator
from datetime import date, datetime, timedelta

from paretoboard.analysis.current import lasting_successor, status_on
from paretoboard.analysis.prices.listings import Listing
from paretoboard.analysis.prices.market import Market
from paretoboard.analysis.prices.watching import Change, Outlook, outlooks
from paretoboard.errors import ParetoboardError, visible
from paretoboard.formats import counted
from paretoboard.records.price import RATE_KEYS, Offer
from paretoboard.tables.listing_cells import money, source_cells_at
from paretoboard.tables.sources import staleness


def _when(day: date, today: date) -> str:
    return f"on {day}" + f", in {counted((day - today).days, 'day')}" * (day > today)


def _rise(old: Offer, new: Offer) -> str:
    pairs = {key.replace("_", " "): (getattr(old, key), getattr(new, key)) for key in RATE_KEYS}
    moved = [
        f"{name} {money(old, was)} to {money(new, then)}"
        for name, (was, then) in pairs.items()
        if None not in (was, then) and was != then
    ]
    return f"{', '.join(moved)}, for a million tokens" if moved else "its other rates change"


def _sentence(change: Change, listing: Listing, today: date) -> str:
    when, past = _when(change.day, today), change.day <= today
    if change.kind == "rise" and isinstance(change.record, Offer):
        return f"Gets dearer {when}: {_rise(listing.offer, change.record)}."
    if change.kind == "move":
        return f"This id moves to another model {when}."
    if change.kind == "end":
        what = "promotion" if listing.offer.promotion else "last price on record"
        return f"Its {what} {'ended' if past else 'ends'} {when}, and no source says what follows."
    if change.kind == "maker's retirement":
        did = "retired" if past else "retires"
        return f"Its maker {did} it {when}. No date is on record for {listing.offer.provider}."
    if change.kind == "withdrawal":
        return f"A source lists it as withdrawn from {change.day}."
    return f"{'Retired' if past else 'Retires'} {when}."


def _details(market: Market, found: Outlook, at: datetime) -> Iterator[str]:
    listing, today = found.listing, at.date()
    model = market.catalog.models.get(listing.offer.model or "")
    leaving = any(it.kind != "rise" for it in found.changes)
    yield from (_sentence(it, listing, today) for it in found.changes)
    if deprecated := bool(model and not leaving and status_on(model, today) == "deprecated"):
        yield "Deprecated, with no date of retirement on record."
    advisers = (*found.changes, listing.offer, model)
    successor = next((it.successor for it in advisers if it and it.successor), None)
    # An id that moves to another model gets that one, whether it lasts or not.
    if not any(it.kind == "move" for it in found.changes):
        successor = lasting_successor(market, successor, listing.offer.provider, at)
    if successor and (leaving or deprecated):
        yield f"Successor: {successor}."
    if found.assumed and (found.changes or not (model and model.maker == listing.offer.provider)):
        yield "Others sell it too. If you buy it elsewhere, add @PROVIDER."
    for source in {it.record.source.label: it.record.source for it in found.changes}.values():
        yield f"Source: {source.url or source.label}, checked {source.checked}."


def _status(found: Outlook, at: datetime, last_day: date) -> tuple[str, list[str]]:
    """`FAIL`, `WARN` or `ok`, with the reason unless that is a change."""
    if any(it.is_due(last_day) for it in found.changes):
        return "FAIL", []
    # Such an offer may linger in a price list long after the model behind it has gone.
    if not found.listing.offer.model:
        fix = "give the dated id that it stands for, or one from /models/"
        return "FAIL", [f"Not checked: the id is tied to no model, so a retirement would be missed; {fix}"]
    if (sources := source_cells_at(found.listing, at))["age"]:
        return "WARN", [f"Its records are old: last checked on {sources['checked']}, {sources['age']}."]
    return "ok", []


def report(market: Market, names: Iterable[str], at: datetime, within: timedelta) -> tuple[str, bool]:
    """The text, and whether a model failed. A name that the records cannot vouch for fails too."""
    lines, failed, names = [], set(), list(dict.fromkeys(names))
    for name in names:
        try:
            found = list(outlooks(market, name, at))
        except ParetoboardError as error:
            failed.add(name)
            lines += [f"FAIL  {name}", f"      Not checked: {error}"]
            continue
        for one in found:
            (status, why), offer = _status(one, at, at.date() + within), one.listing.offer
            failed |= {name} if status == "FAIL" else set()
            model = f"{offer.model} " if offer.model and offer.model != name.partition("@")[0] else ""
            lines.append(f"{status:<6}{name}: {model}at {offer.provider}")
            lines += [f"      {sentence}" for sentence in (*_details(market, one, at), *why)]
    tally = (
        f"{len(failed):,} of {counted(len(names), 'model')} failed"
        if failed
        else "Nothing is known to be due"
    )
    lines += ["", f"{tally}, looking {counted(within.days, 'day')} ahead from {at:%F}."]
    if market.checked and (age := staleness(market.checked, at.date())):
        lines.append(
            f"Warning: the records are old. Prices were last checked on {market.checked}, {age}, so later "
            "announcements are missing. Upgrade paretoboard, or run `paretoboard refresh` in your project."
        )
    elif market.checked:
        lines.append(f"Prices were last checked on {market.checked}.")
    return "\n".join(map(visible, lines)), bool(failed)
