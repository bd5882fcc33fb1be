"""Which model a provider means by an id."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from difflib import get_close_matches

from paretoboard.records.model import Model
from paretoboard.records.organization import Organization


@dataclass(frozen=True)
class Match:
    model: str
    variant: str | None = None


class Resolver:
    def __init__(self, models: Mapping[str, Model], organizations: Mapping[str, Organization]) -> None:
        self._models = models

    def resolve(self, raw_id: str, provider: str | None = None, at: datetime | None = None) -> Match | None:
        """The model that an id means for certain. An id that moves has no answer without a date."""
        wanted = raw_id.lower()
        found = [name for name in self._models if wanted in (name, name.partition("/")[2])]
        return Match(found[0]) if len(found) == 1 else None

    def near(self, raw_id: str) -> list[str]:
        """Ids of models that an unresolved id resembles."""
        return get_close_matches(raw_id.lower(), self._models)
