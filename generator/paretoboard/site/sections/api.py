"""A small file for each model, and the pages that explain those and the tables under `/api/v1/`."""

import json
from dataclasses import dataclass
from functools import partial

from paretoboard.site.exports import api_json
from paretoboard.site.outline import Outline
from paretoboard.tables.model_files import example_model, model_file, model_file_path
from paretoboard.tables.tables import Tables

_SHOWN = ("id", "context", "retires", "successor")
_SHOWN_OF_PRICE = ("provider", "id", "input", "output", "cache_read", "checked")


@dataclass(frozen=True)
class Example:
    path: str
    excerpt: str


def example(tables: Tables) -> Example | None:
    if not (model := example_model(tables)):
        return None
    file = model_file(tables, model)
    price = file["price"] and {key: file["price"][key] for key in _SHOWN_OF_PRICE}
    excerpt = {key: file[key] for key in _SHOWN} | {"price": price}
    return Example(model_file_path(model), json.dumps(excerpt, indent=2, ensure_ascii=False))


def _text(tables: Tables, model: str) -> str:
    return api_json(model_file(tables, model)) + "\n"


def add(site: Outline) -> None:
    lead = "Every figure on this site with its source, as JSON and CSV. No key is needed."
    site.page("api/", "api.html", "Data and API", lead, example=partial(example, site.tables))
    site.page("api/v1/", "api_files.html", "API, version 1", lead)
    site.files |= {model_file_path(it): partial(_text, site.tables, it) for it in site.catalog.models}
