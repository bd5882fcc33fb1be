"""All that the published tables say of one model, as `/api/v1/models/<maker>/<name>.json` holds it."""

from collections.abc import Sequence
from typing import Any

from paretoboard.analysis.quality.values import OVERALL
from paretoboard.tables.choosing import shortlist
from paretoboard.tables.models import models
from paretoboard.tables.prices import prices
from paretoboard.tables.quality import quality
from paretoboard.tables.rows import Row, as_dict
from paretoboard.tables.table import cite
from paretoboard.tables.tables import Builder, Tables
from paretoboard.tables.tokens import tokens


def model_file_path(model: str) -> str:
    return f"api/v1/models/{model}.json"


def _default_offer(tables: Tables, model: str, offers: list[Row]) -> Row | None:
    if not (quote := tables.list_prices.get(model)):
        return None
    offer = quote.listing.recorded
    wanted = {"record": cite(offer), "id": offer.id, "variant": offer.variant, "in_force": True}
    return next((row for row in offers if all(row[key] == it for key, it in wanted.items())), None)


def _fitted(rows: Sequence[Row]) -> list[Row]:
    """Without the list of every record behind an estimate, which would be most of the file."""
    return [{key: cell for key, cell in as_dict(row).items() if key != "record"} for row in rows]


def model_file(tables: Tables, model: str) -> dict[str, Any]:
    def rows(builder: Builder) -> Sequence[Row]:
        return tables[builder].by("model").get(model, [])

    [facts] = tables[models].by("id")[model]
    offers: list[Row] = [
        as_dict(it) for it in rows(prices) if it["in_force"] or it["status"] in ("announced", "retired")
    ]
    offers.sort(
        key=lambda it: (
            it["provider"] != facts["maker"],
            it["provider"],
            not it["in_force"],
            it["variant"] or "",
        )
    )
    return {
        **as_dict(facts),
        "as_of": tables.today.isoformat(),
        "price": _default_offer(tables, model, offers),
        "offers": offers,
        "quality": _fitted([it for it in rows(quality) if it["domain"] == OVERALL or not it["effort"]]),
        "tokens": _fitted(rows(tokens)),
    }


def example_model(tables: Tables) -> str | None:
    """One worth showing: the best that is current, or else any, with a price if one has."""
    return next(iter([*tables[shortlist].by("id"), *tables.list_prices, *tables.catalog.models]), None)
