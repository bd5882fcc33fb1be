"""No model is a fine-tune of itself, directly or through others."""

from collections.abc import Iterator

from paretoboard.catalog import Catalog
from paretoboard.errors import Problem
from paretoboard.records.model import Model


def check(catalog: Catalog) -> Iterator[Problem]:
    tuned = {model.id: model for model in catalog.all(Model) if model.base}
    for name, model in tuned.items():
        chain = [name]
        while chain[-1] in tuned and chain[-1] not in chain[:-1]:
            chain.append(tuned[chain[-1]].base or "")
        if chain[-1] == name:
            message = f"it leads back to this model: {' → '.join(chain)}"
            yield model.origin.problem("base", message, "remove base from the model that came first")
