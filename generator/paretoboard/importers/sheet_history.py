"""A sheet that was imported before: what stays on record, and when the new one must not replace it."""

from collections.abc import Mapping
from typing import Any

from paretoboard.catalog import grouped
from paretoboard.importers.batch import Batch, refuse_older
from paretoboard.importers.guards import refuse_loss
from paretoboard.importers.prices.history import clipped, joined
from paretoboard.importers.sheet_columns import LAYOUTS
from paretoboard.records.fields import midnight
from paretoboard.records.price import Offer, PriceList
from paretoboard.records.source import Sheet


def _series(offers: list[Offer]) -> dict[Any, list[Offer]]:
    in_order = sorted(offers, key=lambda offer: offer.start)
    return grouped(in_order, lambda offer: (offer.id or offer.model, offer.variant or "", offer.currency))


def with_history(batch: Batch, path: str, prices: PriceList) -> PriceList:
    """The sheet speaks from its first date on. What was recorded before that stays, as ended periods."""
    earlier = batch.previous(PriceList, path)
    recorded, stated = _series(earlier.offers if earlier else []), _series(prices.offers)
    checked, offers = midnight(prices.source.checked), []
    for key in sorted(recorded | stated):
        old, new = recorded.get(key, []), stated.get(key, [])
        past = clipped(old, end=new[0].start if new else checked)
        if new and len(past) + len(new) < len(old) and new[-1].start < old[-1].start:
            erased = f"prices of {key[0]} up to {old[-1].start:%Y-%m-%d}"
            refuse_loss(batch, f"{batch.places.cited(path)} has {erased}, which the sheet would erase")
        if not new and old[-1].end > checked:
            batch.notes.append(
                f"closed, since the sheet no longer has it: {prices.provider} {key[0]} {key[1]}".strip()
            )
        dated = [o.model_copy(update={"since": o.start}) if o.start < o.end else o for o in new]
        seam = past[-1:] + dated[:1]
        offers += past[:-1] + (seam if new and new[0].since else joined(seam)) + dated[1:]
    return PriceList(source=prices.source, provider=prices.provider, offers=offers)


def _size(sheet: Sheet) -> int:
    if isinstance(sheet, PriceList):
        checked = midnight(sheet.source.checked)
        return len(_series([offer for offer in sheet.offers if offer.end > checked]))
    return sum(len(getattr(sheet, one.rows_key)) for one in LAYOUTS.values() if isinstance(sheet, one.sheet))


def refuse_if_unsound(batch: Batch, files: Mapping[str, Sheet]) -> None:
    """Refuses a sheet that is older than the files that it would replace, or under half their size."""
    replaced = {path: old for path in files if (old := batch.previous(Sheet, path))}
    for folder, paths in grouped(replaced, lambda path: path.rpartition("/")[0]).items():
        olds = [replaced[path] for path in paths]
        news = [sheet for path, sheet in files.items() if path.rpartition("/")[0] == folder]
        for old in olds:
            # Rows checked on several days are in several files, whose order may shift.
            origin = old.source.url, getattr(old, "provider", None)
            same = [new for new in news if (new.source.url, getattr(new, "provider", None)) == origin]
            refuse_older(batch, old, max(new.source.checked for new in same or news))
        before, after = sum(map(_size, olds)), sum(map(_size, news))
        if after * 2 < before:
            refuse_loss(batch, f"the sheet behind {folder} has shrunk from {before:,} rows to {after:,}")
        if after < before and not isinstance(olds[0], PriceList):
            batch.notes.append(f"{folder} had {before:,} rows and now has {after:,}")
