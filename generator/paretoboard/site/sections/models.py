"""`/models/`, a page for each model, and the API's models."""

from paretoboard.charts.comparison import rivals
from paretoboard.charts.directory import model_page
from paretoboard.charts.model_table import list_prices, model_table, price_note
from paretoboard.site.exports import SOURCE_COLUMNS, source_cells
from paretoboard.site.outline import Outline

_API = (
    "id",
    "name",
    "maker",
    "released",
    "open_weights",
    "total_params",
    "active_params",
    "context",
    "reasoning",
)


def add(site: Outline) -> None:
    catalog = site.catalog
    table = site.chart(model_table(catalog, site.now, site.settings.options.benchmark))
    site.page(
        "models/",
        "models/index.html",
        "Models",
        "Facts, prices and scores, each with its source.",
        table=table,
    )
    prices = list_prices(catalog, site.now)
    for name, model in catalog.models.items():
        maker, quote = catalog.organization_name(model.maker), prices.get(name)
        site.page(
            model_page(name),
            "models/model.html",
            model.name,
            f"{model.name} by {maker}: prices, benchmark scores and serving results, with their sources.",
            model=model,
            maker=maker,
            compared=[name, *rivals(catalog, name)],
            offer=quote and quote.offer,
            terms=quote and price_note(catalog, quote),
        )
    site.table(
        "models",
        "Every model, with the first of its sources.",
        [*_API, *SOURCE_COLUMNS],
        lambda: (
            {key: getattr(model, key) for key in _API} | source_cells(model.sources[0], model)
            for model in catalog.models.values()
        ),
    )
