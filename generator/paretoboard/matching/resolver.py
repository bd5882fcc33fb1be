"""Which model a provider means by an id. A wrong link misprices a model, so a doubtful id gets none."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date, datetime
from difflib import get_close_matches
from functools import cache, lru_cache

from paretoboard.matching.spelling import (
    Spelling,
    decimal_points_agree,
    join_variants,
    name_key,
    organization_key,
    spellings,
    stamp_of,
)
from paretoboard.records.model import Alias, Model
from paretoboard.records.organization import Organization

LONGEST_ID = 500
STAMP_LEAD_DAYS = 30
"""Makers stamp an id with the day on which the model was finished, up to some weeks before its release."""
_HOSTS_THAT_RETRAIN = frozenset({"snowflake"})
"""Hosts whose name in front of a model's marks a build of their own."""
_HOSTS_WITH_FAMILY_NAMES = frozenset({"ollama"})
"""Hosts at which a name is a family's, so that `deepseek-r1` alone is a small distilled model."""
_SIZE = re.compile(r"\db\b")


@dataclass(frozen=True)
class Match:
    model: str
    variant: str | None = None
    note: str | None = field(default=None, compare=False)
    """What the alias that made the link says of offers under it."""
    tied: bool = field(default=False, compare=False)
    """Whether an alias for this very provider made the link, so that no feed can overrule it."""


@dataclass(frozen=True)
class Meaning:
    """What an id may mean. With an alias, it does so only during the alias's period."""

    match: Match
    alias: Alias | None = None

    @property
    def dated(self) -> bool:
        return bool(self.alias and (self.alias.since or self.alias.until))


@dataclass(frozen=True)
class _Entry:
    """A name under which a model is known."""

    name: str
    model: str
    released: date | None
    alias: Alias | None = None
    spelled: Spelling | None = None

    @property
    def maker(self) -> str:
        return self.model.partition("/")[0]


class Resolver:
    def __init__(self, models: Mapping[str, Model], organizations: Mapping[str, Organization]) -> None:
        self._makers = {name.partition("/")[0] for name in models}
        self._sellers = {name for name, record in organizations.items() if record.sells_others}
        self._ids = self._makers | set(organizations)
        names = [(record.name, name) for name, record in organizations.items()]
        names += [(alias, name) for name, record in organizations.items() for alias in record.aliases]
        names += [(name, name) for name in sorted(self._ids)]
        self._organizations = {organization_key(spelled): name for spelled, name in names}
        self.organization = cache(self._organization)
        """The id of the organization that a catalog means by a name, if it has a record or a model."""
        self._by_slug: dict[str, list[_Entry]] = defaultdict(list)
        self._by_name: dict[str, list[_Entry]] = defaultdict(list)
        self._aliases: dict[tuple[str | None, str], list[_Entry]] = defaultdict(list)
        for name, model in models.items():
            slug = name.partition("/")[2]
            self._by_slug[name_key(slug)].append(_Entry(slug, name, model.released))
            self._by_name[name_key(model.name)].append(_Entry(model.name, name, model.released))
            for alias in model.aliases:
                spelled = spellings(alias.id)[0]
                entry = _Entry(spelled.dotted or spelled.name, name, model.released, alias, spelled)
                provider = alias.provider and self._host(alias.provider)
                self._aliases[provider, name_key(entry.name)].append(entry)
        self._meanings = lru_cache(maxsize=16384)(self._find)

    def resolve(self, raw_id: str, provider: str | None = None, at: datetime | None = None) -> Match | None:
        """The model that an id means for certain. An id that moves has no answer without a date."""
        expired: set[str] = set()
        for rivals in self._meanings(raw_id, provider):
            if at is None and any(meaning.dated for meaning in rivals):
                return None
            held = [m.match for m in rivals if not (at and m.alias) or m.alias.holds_at(at)]
            if held:
                models = {match.model for match in held}
                return held[0] if len(models) == 1 and not models & expired else None
            expired |= {meaning.match.model for meaning in rivals}
        return None

    def moves(self, raw_id: str, provider: str | None = None) -> list[Meaning]:
        """What an id means for a limited time only, earliest first."""
        dated = [
            meaning for rivals in self._meanings(raw_id, provider) for meaning in rivals if meaning.dated
        ]
        return sorted(dated, key=lambda meaning: meaning.alias.start.isoformat() if meaning.alias else "")

    def near(self, raw_id: str) -> list[str]:
        """Ids of models that an unresolved id resembles."""
        keys = get_close_matches(name_key(spellings(raw_id[:LONGEST_ID])[-1].name), self._by_slug)
        return [entry.model for key in keys for entry in self._by_slug[key]]

    def _organization(self, name: str) -> str | None:
        return name if name in self._ids else self._organizations.get(organization_key(name))

    def _host(self, provider: str) -> str:
        return self.organization(provider) or organization_key(provider)

    def _find(self, raw_id: str, provider: str | None) -> list[list[Meaning]]:
        """Groups of possible meanings, the surest first. A group whose aliases expired is skipped."""
        if len(raw_id) > LONGEST_ID:
            return []
        host = provider and self._host(provider)
        groups = []
        for spelled in spellings(raw_id):
            for name, maker in self._names(spelled, host):
                for entries in self._known_as(name, host):
                    rivals = [
                        entry
                        for entry in entries
                        if maker in (None, entry.maker) and self._folders_match(entry, spelled, host)
                    ]
                    if rivals:
                        groups.append([_meaning(entry, spelled) for entry in self._closest(rivals, spelled)])
                        if not any(meaning.dated for meaning in groups[-1]):
                            return groups
        return groups

    def _names(self, spelled: Spelling, host: str | None) -> Iterator[tuple[str, str | None]]:
        """The name, then the same without its host and maker in front, each with the maker that it needs."""
        if spelled.dotted:
            yield spelled.dotted, None
        name = spelled.name
        yield name, None
        for _ in range(2):
            word, _dash, name = name.partition("-")
            owner = self.organization(word)
            if not name or word in _HOSTS_THAT_RETRAIN:
                return
            if owner in self._makers:
                yield name, owner
                if owner not in self._sellers:
                    return
            if not (owner or organization_key(word) == host or spelled.folders[:1] == (word,)):
                return
            yield name, None

    def _known_as(self, name: str, host: str | None) -> Iterator[list[_Entry]]:
        yield from self._indexed(name, host)
        if stamp := stamp_of(name):
            if stamp.year:
                snapshot = f"{stamp.stem}-{stamp.month:02}{stamp.day:02}"
                for entries in self._indexed(snapshot, host):
                    yield [e for e in entries if not e.released or e.released.year == stamp.year]
            # A date without a year could be another snapshot's, so it must be within a day of the release.
            days_early = STAMP_LEAD_DAYS if stamp.year else 1
            for entries in self._indexed(stamp.stem, host):
                yield [
                    entry
                    for entry in entries
                    if entry.released and stamp.days_after(entry.released) in range(-days_early, 2)
                ]

    def _indexed(self, name: str, host: str | None) -> Iterator[list[_Entry]]:
        key = name_key(name)
        tied = self._aliases.get((host, key)) if host else None
        for entries in (tied, self._aliases.get((None, key)), self._by_slug.get(key), self._by_name.get(key)):
            if entries and key:
                yield [entry for entry in entries if decimal_points_agree(entry.name, name)]

    def _folders_match(self, entry: _Entry, spelled: Spelling, host: str | None) -> bool:
        """Whether the folders in front of a name allow it to be this model's."""
        if entry.spelled and entry.spelled.folders and not entry.spelled.dotted:
            return spelled.folders[-1:] == entry.spelled.folders[-1:]
        if any(folder.startswith(("~", "ft:")) for folder in spelled.folders):
            return False
        if _HOSTS_WITH_FAMILY_NAMES & {host, *spelled.folders} and not _SIZE.search(spelled.name):
            return False
        if not spelled.folders or spelled.quantized:
            return True
        folder = spelled.folders[-1]
        owner = self.organization(folder)
        if (owner or organization_key(folder)) in (entry.maker, host) or folder == "models":
            return True
        # Any other folder may be a mirror. If its owner is unknown, a name with no digit is too generic.
        return owner not in self._makers and bool(owner or re.search(r"\d", entry.name))

    def _closest(self, rivals: list[_Entry], spelled: Spelling) -> list[_Entry]:
        """Of models that share a key, those of the maker that the id names, and spelled just as it is."""
        owner = self.organization(spelled.folders[-1]) if spelled.folders else None
        rivals = [entry for entry in rivals if entry.maker == owner] or rivals
        if len({entry.maker for entry in rivals}) > 1 or rivals[0].alias:
            return rivals
        return [entry for entry in rivals if entry.name == spelled.name] or rivals


def _meaning(entry: _Entry, spelled: Spelling) -> Meaning:
    alias = entry.alias
    variant = join_variants(*spelled.variants, alias.variant if alias else None)
    note, tied = (alias.note, bool(alias.provider)) if alias else (None, False)
    return Meaning(Match(entry.model, variant, note, tied), alias)
