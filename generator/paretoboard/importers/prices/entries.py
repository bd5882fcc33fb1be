"""Reading a JSON feed entry by entry, so that a faulty one costs only itself."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

from pydantic import ValidationError

from paretoboard.importers.batch import Batch, first_fault
from paretoboard.importers.prices.feed import provider_id
from paretoboard.loading.jsonfile import GivenTwice

T = TypeVar("T")


class NotAnOfferError(Exception):
    """An entry that gives no price for a text model. The message says why."""


def _fault(entry: Any, error: Exception) -> str | None:
    """What is wrong with an entry that gave no offer, unless it is just no offer."""
    if isinstance(entry, GivenTwice):
        return "the id stands twice, with different values"
    if not isinstance(entry, dict):
        return str(error)
    if keys := [key for key, value in entry.items() if isinstance(value, GivenTwice)]:
        return f"the id stands twice, or its key does, with different values of {', '.join(keys)}"
    if isinstance(error, ValidationError):
        return first_fault(error)
    return None


def _provider_and_id(name: str, _: Any) -> tuple[str, str]:
    provider, _, raw_id = name.partition("/")
    return provider, raw_id


def read_entries(
    batch: Batch,
    entries: Iterable[tuple[str, Any]],
    read: Callable[[str, Mapping[str, Any]], list[T]],
    place: Callable[[str, Any], tuple[str, str]] = _provider_and_id,
) -> list[T]:
    """What `read` makes of each entry. `place` gives the provider and id of one that cannot be read."""
    found = []
    for name, entry in entries:
        try:
            if not isinstance(entry, dict):
                raise NotAnOfferError("it is not an object")
            found += read(name, {key: value for key, value in entry.items() if value is not None})
        except (NotAnOfferError, ValidationError) as error:
            if reason := _fault(entry, error):
                provider, raw_id = place(name, entry)
                batch.unreadable.add((provider and provider_id(batch, provider), raw_id))
                batch.skipped.append(f"{name!r}: {reason}")
            else:
                batch.passed_over[str(error)].append(name)
    return found
