"""A model, its prices and its scores, typed once with one source, as files that are then the author's."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from paretoboard.catalog import Catalog, grouped
from paretoboard.errors import UsageError, did_you_mean
from paretoboard.importers.batch import Batch
from paretoboard.loading.documents import validated_flags
from paretoboard.loading.writing import to_yaml
from paretoboard.matching.providers import likely_slip
from paretoboard.records.base import Document
from paretoboard.records.fields import is_slug, slugify
from paretoboard.records.model import Model
from paretoboard.records.organization import Organization
from paretoboard.records.price import Offer, PriceList
from paretoboard.records.score import Score, ScoreList
from paretoboard.records.source import Source

PRICE_FORM = "PROVIDER=INPUT/OUTPUT"
SCORE_FORM = "BENCHMARK=VALUE"
_NEXT_PAIR = re.compile(r",\s*(?=\w+\s*=)")


def pairs(text: str, form: str = "KEY=VALUE") -> list[tuple[str, str]]:
    """The parts of `quiz=80, effort=high`. A comma that no key follows is part of a value."""
    split = [part.partition("=") for part in _NEXT_PAIR.split(text)]
    if not all(key.strip() and value.strip() for key, _, value in split):
        raise UsageError(f"{text!r} is not in the form {form}; add other keys after commas, as in ,KEY=VALUE")
    return [(key.strip(), value.strip()) for key, _, value in split]


def find_model(catalog: Catalog, text: str) -> str | None:
    """The id of the model that is meant, or None if the text is the id of a new one."""
    if text in catalog.models:
        return text
    if len(parts := text.split("/")) == 2 and all(map(is_slug, parts)):
        match = catalog.resolver.resolve(text)
        if not match:
            return None
        raise UsageError(
            f"{text} is a spelling of {match.model}; use that id, or `paretoboard new model {text}`"
        )
    if (match := catalog.resolver.resolve(text)) and not match.variant:
        return match.model
    fix = did_you_mean(text, catalog.models) or "write a new one in lower case, like acme/acme-2"
    raise UsageError(f"no model has the id {text!r}; {fix}")


@dataclass
class Contribution:
    """Each part is checked as it is added, so that a slip can be typed again."""

    batch: Batch
    model: str
    source: Source
    records: dict[str, Document] = field(default_factory=dict)
    offers: list[tuple[Source, str, Offer]] = field(default_factory=list)
    scores: list[tuple[Source, Score]] = field(default_factory=list)

    def describe(self, facts: Mapping[str, Any]) -> None:
        """Adds the record of a new model."""
        lists = {
            key: re.split(r"[\s,+]+", facts[key]) for key in ("aliases", "input_modalities") if key in facts
        }
        values = {"name": self.model, **facts, **lists, "source": self.source}
        record = validated_flags(Model, values, f"{self.model}: ")
        known = self.batch.catalog.models.get(self.model)
        if known and to_yaml(document := self.batch.catalog.documents[known.origin.path]) != to_yaml(record):
            copy = f"the copy that `paretoboard new model {self.model}` makes"
            file = copy if document.upstream else known.origin.path
            raise UsageError(f"{self.model} has a record already; to change its facts, edit {file}")
        if not known:
            self.records[f"data/models/{self.model}.yaml"] = record

    def organization(self, name: str) -> None:
        """Adds the record of a new model's maker."""
        path = f"data/organizations/{self.model.partition('/')[0]}.yaml"
        self.records[path] = validated_flags(Organization, {"name": name}, f"{name}: ")

    def _own_source(self, values: dict[str, str]) -> Source:
        """A row's `url` or `reporter` overrules the shared one. Another page shares nothing but the day."""
        own = {key: values.pop(key) for key in Source.model_fields if key in values and key != "note"}
        shared = self.source.model_dump(exclude_defaults=True, include={"checked"} if "url" in own else None)
        return self.batch.source(shared | own)

    def price(self, text: str) -> None:
        (provider, rates), *others = pairs(text, PRICE_FORM)
        if len(both := rates.replace("$", "").split("/")) != 2:
            raise UsageError(f"{text!r} is not in the form {PRICE_FORM}; write it like acme=3/15")
        values = {"model": self.model, "input": both[0].strip(), "output": both[1].strip()} | dict(others)
        source = self._own_source(values)
        seller = self.batch.named(self.batch.catalog.organizations, provider) or slugify(provider)
        if slip := likely_slip(seller, {*self.batch.catalog.providers, self.model.partition("/")[0]}):
            raise UsageError("; ".join(slip))
        self.offers.append((source, seller, validated_flags(Offer, values, f"{text}: ")))

    def score(self, text: str) -> None:
        (name, value), *others = pairs(text, SCORE_FORM)
        benchmarks = self.batch.catalog.benchmarks
        if not (benchmark := self.batch.named(benchmarks, name)):
            fix = did_you_mean(name, benchmarks) or f"add it with `paretoboard new benchmark {slugify(name)}`"
            raise UsageError(f"no benchmark is called {name!r}; {fix}")
        value = value.removesuffix("%").strip() if benchmarks[benchmark].unit == "percent" else value
        values = {"model": self.model, "benchmark": benchmark, "value": value} | dict(others)
        source = self._own_source(values)
        self.scores.append((source, validated_flags(Score, values, f"{text}: ")))

    def documents(self) -> dict[str, Document]:
        """The files to write. None replaces another, and a command run twice names the same ones."""
        maker, _, name = self.model.partition("/")
        sheets: list[tuple[str, PriceList | ScoreList]] = []
        for rows in grouped(self.offers, lambda row: (row[0].model_dump_json(), row[1])).values():
            prices = PriceList(source=rows[0][0], provider=rows[0][1], offers=[row[2] for row in rows])
            sheets.append((f"prices/{prices.provider}", prices))
        for same in grouped(self.scores, lambda row: row[0].model_dump_json()).values():
            sheets.append((f"scores/{maker}", ScoreList(source=same[0][0], scores=[row[1] for row in same])))
        documents, recorded = dict(self.records), self.batch.catalog.documents
        for folder, sheet in sheets:
            stem = f"data/{folder}/{name}-{sheet.source.checked}"
            for path in (f"{stem}-{number}.yaml" if number > 1 else f"{stem}.yaml" for number in count(1)):
                if path not in documents and to_yaml(recorded.get(path, sheet)) == to_yaml(sheet):
                    documents[path] = sheet
                    break
        return documents
