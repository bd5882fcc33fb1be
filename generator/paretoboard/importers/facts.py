"""How a feed supplies models: a short file for each new one, and its facts in one list."""

from collections.abc import Mapping
from datetime import date
from typing import Any

from paretoboard.importers.batch import Batch
from paretoboard.loading.documents import validated
from paretoboard.records.model import FactList, Facts, Model
from paretoboard.records.organization import Organization
from paretoboard.records.source import Source


def record_organizations(
    batch: Batch, source: Source, organizations: Mapping[str, Mapping[str, Any]]
) -> None:
    """Give a file to each organization that has none. `organizations` holds the keys of a record, by id."""
    taken = {record.name.casefold() for record in batch.catalog.organizations.values()}
    for name, fields in organizations.items():
        if name not in batch.catalog.organizations:
            shown = f"{fields['name']} ({name})" if fields["name"].casefold() in taken else fields["name"]
            taken.add(shown.casefold())
            path = f"data/organizations/{name}.yaml"
            batch.put(Organization, path, {**fields, "name": shown, "source": source})
    batch.reindex()


def compare_release(batch: Batch, model: Model, feed: str, stated: date | None) -> None:
    """Each feed has some dates wrong, so where two are over a month apart, a person must choose."""
    record = model.record_of("released")
    settled = record.origin.path.startswith(
        ("data/models/", "data/facts/corrections/", f"data/facts/{feed}.")
    )
    if not settled and stated and model.released and abs((stated - model.released).days) > 31:
        batch.notes.append(
            f"{model.id}: {feed} dates its release {stated}, and {record.source.label} {model.released};"
            " put the right day in the model's file"
        )


def record_models(batch: Batch, feed: str, source: Source, models: Mapping[str, Mapping[str, Any]]) -> None:
    """Record what a feed says of models: by model id, a `name` and any of `FACT_KEYS`.

    A model with no file gets one that holds its name, and no import changes that file again. The facts go to
    data/facts/FEED.yaml, where those of a model that the feed has dropped stay. Afterwards `batch.catalog`
    knows the new models.
    """
    path = f"data/facts/{feed}.yaml"
    earlier = batch.documents.get(path) or batch.previous(FactList, path)
    rows = {row.model: row.model_copy() for row in earlier.models} if isinstance(earlier, FactList) else {}
    for model, fields in models.items():
        if model not in batch.catalog.models:
            batch.put(Model, f"data/models/{model}.yaml", {"name": fields["name"], "source": source})
        else:
            compare_release(batch, batch.catalog.models[model], feed, fields.get("released"))
        if facts := {key: value for key, value in fields.items() if key != "name" and value is not None}:
            rows[model] = validated(Facts, {"model": model, **facts}, model, 1)
    if path in batch.catalog.documents and earlier is None:
        place = batch.places.cited(path)
        batch.skipped.insert(0, f"{place}: it is kept by hand, so its facts are not refreshed")
    elif kept := [
        row for model, row in sorted(rows.items()) if model in models or model in batch.catalog.models
    ]:
        batch.put(FactList, path, {"source": source, "models": kept})
    batch.reindex()
