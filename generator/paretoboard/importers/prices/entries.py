"""Reading a JSON feed entry by entry, so that a faulty one costs only itself."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from pydantic import ValidationError

from paretoboard.importers.batch import Batch
from paretoboard.importers.prices.feed import FeedListing, report_passed_over


class NotAnOfferError(Exception):
    """An entry that gives no price for a text model. The message says why."""


def listings_of(
    batch: Batch,
    entries: Iterable[tuple[str, Any]],
    read: Callable[[str, Mapping[str, Any]], list[FeedListing]],
) -> list[FeedListing]:
    listings = []
    passed_over = defaultdict(list)
    for name, entry in entries:
        try:
            if not isinstance(entry, dict):
                raise NotAnOfferError("it is not an object")
            listings += read(name, {key: value for key, value in entry.items() if value is not None})
        except NotAnOfferError as error:
            passed_over[str(error)].append(name)
        except ValidationError as error:
            fault = error.errors()[0]
            batch.skipped.append(f"{name!r}: {'.'.join(map(str, fault['loc']))}: {fault['msg']}")
    report_passed_over(batch, passed_over)
    return listings
