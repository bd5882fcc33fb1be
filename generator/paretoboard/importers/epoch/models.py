"""Which model Epoch means by an id, and records for those that the project lacks."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any

from paretoboard.catalog import Catalog, grouped
from paretoboard.importers.batch import Batch
from paretoboard.importers.epoch.ids import ALSO_CALLED, unpack
from paretoboard.importers.epoch.rows import Result
from paretoboard.importers.facts import compare_release, record_models, record_organizations
from paretoboard.loading.tables import open_table
from paretoboard.matching.resolver import Match
from paretoboard.matching.spelling import name_key, organization_key, spellings
from paretoboard.records.fields import midnight, slugify
from paretoboard.records.model import FactList
from paretoboard.records.score import Score
from paretoboard.records.source import Source

_PROVIDER = "epoch-ai"
"""An alias tied to this provider holds for Epoch's ids and for no offer."""
_FACTS = "epoch"
_FACTS_PATH = f"data/facts/{_FACTS}.yaml"
_MOVING = re.compile(r"deepseek-(chat|reasoner)|.*-latest")
"""Ids under which a maker serves one model after another. Epoch's rows do not say which."""
_FILLER = re.compile(
    r"instruct|chat|it|hf|preview|beta|exp|experimental|open|oss|reasoning|thinking|turbo"
    r"|meta|c4ai|doubao|v0\.\d|a?\d+[be]"
)
_STAMP = re.compile(r"(-\d{2,8}){2,3}(?!\w)|-(0\d\d|\d{4}|\d{8})(?!\w)")
_NEAR_DAYS = 14
_MOST_ROUNDS = 10
_Stated = dict[str, dict[str, Any]]


def _match(batch: Batch, name: str, at: date | None) -> Match | None:
    resolve, moment = batch.catalog.resolver.resolve, midnight(at) if at else None
    usual = ALSO_CALLED.get(name.casefold())
    return resolve(name, _PROVIDER, moment) or (resolve(usual, _PROVIDER, moment) if usual else None)


def linked(batch: Batch, result: Result) -> Score | None:
    """The score under its model's id. An id that means no record for certain is reported."""
    score = result.score
    match = _match(batch, score.model, score.date) or batch.model(score.model, score.date)
    if match is None or (_MOVING.fullmatch(score.model) and not batch.catalog.resolver.moves(score.model)):
        batch.unlinked.add(score.model)
        return None
    conditions = ", ".join(filter(None, [score.conditions, match.variant])) or None
    return score.model_copy(update={"model": match.model, "conditions": conditions})


def _maker(catalog: Catalog, organization: str) -> tuple[str, str]:
    """The id and name of the first organization in `Z.ai (Zhipu AI),Tsinghua University`."""
    name = re.split(r",| \(", organization)[0].strip() or organization
    short = re.sub(r" (DeepMind|Research|Corp)$", "", name)
    # One company may have a record as a maker and another as a provider.
    for maker in sorted({model.maker for model in catalog.models.values()}):
        if organization_key(short) in map(organization_key, (maker, catalog.organization_name(maker))):
            return maker, short
    recorded = catalog.resolver.organization(name) or catalog.resolver.organization(short)
    return recorded or slugify(short), short


@dataclass(frozen=True)
class _CoreName:
    """A model's name without the words that catalogs add and drop, such as `instruct` or a date."""

    core: str
    sizes: frozenset[str]
    stamped: bool
    released: date | None

    @classmethod
    def of(cls, slug: str, released: date | None) -> "_CoreName":
        words = re.split(r"[-_]+", _STAMP.sub("", slug))
        core = name_key("-".join(word for word in words if not _FILLER.fullmatch(word)))
        sizes = frozenset(word for word in words if re.fullmatch(r"\d+b", word))
        return cls(core, sizes, bool(_STAMP.search(slug)), released)

    def may_be(self, other: "_CoreName") -> bool:
        """Only two dated names, released apart, are surely two snapshots. An undated one may be either."""
        if self.core != other.core or not (self.sizes <= other.sizes or other.sizes <= self.sizes):
            return False
        if self.stamped and other.stamped and self.released and other.released:
            return abs((self.released - other.released).days) <= _NEAR_DAYS
        return True


def _metadata(batch: Batch, path: Path | None) -> dict[str, dict[str, str]]:
    """The rows of model_metadata.csv, which not every copy of the feed has."""
    if path is None:
        return {}
    with open_table(path, ["model_version"]) as table:
        rows = [row for _, row in table.rows if "model_version" in row]
    batch.notes += table.notes
    return {unpack(row["model_version"]).name.casefold(): row for row in rows}


def _facts(results: list[Result], about: dict[str, str]) -> dict[str, Any]:
    days = Counter(result.released for result in results if result.released)
    access = about.get("accessibility", "").lower()
    closed = False if access.startswith(("api access", "hosted access", "unreleased")) else None
    return {
        "released": min(days, key=lambda day: (-days[day], day), default=None),
        "open_weights": access.startswith("open weights") or closed,
    }


@dataclass(frozen=True)
class _FeedModel:
    """One of Epoch's ids, with what the feed says of its model."""

    raw_id: str
    name: str
    organization: str | None
    facts: dict[str, Any]


def _feed_models(results: Iterable[Result], about: dict[str, dict[str, str]]) -> Iterator[_FeedModel]:
    """The id with most results comes first, since it names its model and speaks for it."""
    by_id = grouped(results, lambda result: result.score.model)
    for raw_id, own in sorted(by_id.items(), key=lambda pair: (-len(pair[1]), pair[0])):
        row, name = about.get(raw_id.casefold(), {}), raw_id.rpartition("/")[2]
        # A name serves as an id too, so one that says less than the id could be another snapshot's.
        if name_key(shown := row.get("display_name", "").partition(" (")[0]) == name_key(name):
            name = shown
        organization = next((result.organization for result in own if result.organization), None)
        if not _MOVING.fullmatch(raw_id):
            yield _FeedModel(raw_id, name, organization, _facts(own, row))


def _missing_facts(batch: Batch, subjects: list[_FeedModel], stated: _Stated) -> _Stated:
    """Epoch's facts of the models on record, but only those that nothing else states."""
    gaps: _Stated = {}
    for subject in subjects:
        if match := _match(batch, subject.raw_id, None):
            model = batch.catalog.models[match.model]
            compare_release(batch, model, _FACTS, subject.facts["released"])
            facts = gaps.setdefault(model.id, {"name": model.name})
            for key, fact in subject.facts.items():
                ours = key in stated.get(model.id, ()) or model.record_of(key).origin.path == _FACTS_PATH
                if facts.get(key) is None and (ours or getattr(model, key) is None):
                    facts[key] = fact
    return gaps


def _prefixes_others_ids(catalog: Catalog, name: str) -> bool:
    """Whether it puts its name before others' models, which a maker may only if its `kind` is a seller's."""
    if name in catalog.organizations and catalog.organizations[name].sells_others:
        return False
    return all(model.maker != name for model in catalog.models.values()) and any(
        offer.model and (offer.id or "").startswith(f"{name}-") for offer in catalog.offers
    )


def _newcomers(batch: Batch, subjects: list[_FeedModel]) -> Iterator[tuple[str, str, _FeedModel]]:
    """Each model that is surely new: its id, its maker's name, and what is known. Doubts go to the notes."""
    known = {
        name: _CoreName.of(name.partition("/")[2], model.released)
        for name, model in batch.catalog.models.items()
    }
    for subject in subjects:
        raw_id, released = subject.raw_id, subject.facts["released"]
        taken = _match(batch, raw_id, None) or batch.catalog.resolver.moves(raw_id, _PROVIDER)
        if taken or not (subject.organization and released):
            continue
        maker, maker_name = _maker(batch.catalog, subject.organization)
        slug = ALSO_CALLED.get(raw_id.casefold()) or slugify(spellings(raw_id)[-1].name)
        model, outline = f"{maker}/{slug}", _CoreName.of(slug, released)
        if twins := [name for name, other in known.items() if name == model or outline.may_be(other)]:
            twin = min(twins, key=lambda name: abs((known[name].released or released) - released))
            alias = f"{{id: {raw_id}, provider: {_PROVIDER}}}"
            batch.notes.append(f"{raw_id} may be {twin}; give that the alias {alias}, or add a model")
        elif _prefixes_others_ids(batch.catalog, maker):
            cause = f"one would unlink {maker}'s offers of others' models"
            batch.notes.append(f"{raw_id} has no record: {cause}; give that organization `kind: host`")
        else:
            known[model] = outline
            yield model, maker_name, subject


def add_models(batch: Batch, results: Iterable[Result], metadata: Path | None, source: Source) -> None:
    """Give a record to each model that is surely new, and fill the gaps in the others' facts."""
    subjects = list(_feed_models(results, _metadata(batch, metadata)))
    stated: _Stated = {}
    makers: dict[str, dict[str, str]] = {}
    # A new date or model can settle another id. So that the next import finds nothing more to do, this
    # repeats on a trial batch until it changes nothing.
    trial = Batch(batch.catalog, batch.today)
    for _ in range(_MOST_ROUNDS):
        trial.notes.clear()
        news = {
            model: facts
            for model, facts in _missing_facts(trial, subjects, stated).items()
            if facts != stated.get(model)
        }
        for model, maker, subject in [] if news else _newcomers(trial, subjects):
            news[model] = {"name": subject.name, **subject.facts}
            makers[model.partition("/")[0]] = {"name": maker}
        if not news:
            break
        stated |= news
        record_models(trial, _FACTS, source, stated)
    batch.notes += trial.notes
    earlier = batch.previous(FactList, _FACTS_PATH)
    record_organizations(batch, source, makers)
    record_models(batch, _FACTS, source, stated)
    written = batch.documents.get(_FACTS_PATH)
    if earlier and isinstance(written, FactList) and written.models == earlier.models:
        batch.documents[_FACTS_PATH] = earlier
