"""Which model record a result is about. Ids are linked when read, so a record added later is found."""

from paretoboard.catalog import Catalog
from paretoboard.records.eval import EvalRun, Result
from paretoboard.records.fields import midnight
from paretoboard.records.model import Model


def linked_model(catalog: Catalog, run: EvalRun, result: Result) -> Model | None:
    if result.id is None and result.provider is None and result.model in catalog.models:
        return catalog.models[result.model]
    day = result.date or run.date
    at = midnight(day) if day else None
    match = catalog.resolver.resolve(result.id or result.model, result.provider, at)
    return catalog.models[match.model] if match else None
