"""An alias means one thing at a time."""

from collections.abc import Iterator, Mapping

from paretoboard.catalog import Catalog
from paretoboard.errors import Problem
from paretoboard.records.benchmark import Benchmark
from paretoboard.records.hardware import Hardware
from paretoboard.records.model import Alias, Model
from paretoboard.records.organization import Organization


def _model_aliases(models: Mapping[str, Model]) -> Iterator[Problem]:
    names = {name: model for model in models.values() for name in (model.id, model.id.partition("/")[2])}
    seen: dict[tuple[str, str | None], list[tuple[Alias, Model]]] = {}
    for model in models.values():
        for alias in model.aliases:
            earlier = seen.setdefault((alias.id.casefold(), alias.provider), [])
            rival = next((owner for other, owner in earlier if other.overlaps(alias)), None)
            if (
                rival is None
                and alias.provider is None
                and names.get(alias.id.casefold(), model) is not model
            ):
                rival = names[alias.id.casefold()]
            if rival is not None:
                message = f"duplicate alias: {alias.id!r} already means {rival.id} ({rival.origin.path})"
                fix = "remove one, or tie each to a provider and to dates"
                origin, key = (alias.origin, "id") if alias.origin.path else (model.origin, "aliases")
                yield origin.problem(key, message, fix)
            earlier.append((alias, model))


def _plain_aliases(records: Mapping[str, Organization | Benchmark | Hardware]) -> Iterator[Problem]:
    owners = {name: name for name in records}
    for name, record in records.items():
        for alias in record.aliases:
            if (owner := owners.setdefault(alias.casefold(), name)) != name:
                message = f"duplicate alias: {alias!r} already means {owner}"
                yield record.origin.problem("aliases", message, "remove one of the two")


def check(catalog: Catalog) -> Iterator[Problem]:
    yield from _model_aliases(catalog.models)
    for records in (catalog.organizations, catalog.benchmarks, catalog.hardware):
        yield from _plain_aliases(records)
