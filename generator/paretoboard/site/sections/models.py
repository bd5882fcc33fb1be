"""`/models/`, and a page for each model."""

from paretoboard.charts.comparison import rivals
from paretoboard.charts.model_table import model_table
from paretoboard.site.outline import Outline
from paretoboard.tables.models import model_page, price_note


def add(site: Outline) -> None:
    catalog = site.catalog
    table = site.chart(model_table(site.tables, site.settings.options.benchmark))
    site.page(
        "models/",
        "models/index.html",
        "Models",
        "Facts, prices and scores, each with its source.",
        table=table,
    )
    prices = site.tables.list_prices
    for name, model in catalog.models.items():
        maker, quote = catalog.organization_name(model.maker), prices.get(name)
        site.page(
            model_page(name),
            "models/model.html",
            model.name,
            f"{model.name} by {maker}: prices, benchmark scores and serving results, with their sources.",
            model=model,
            maker=maker,
            compared=[name, *rivals(site.tables, name)],
            offer=quote and quote.offer,
            terms=quote and price_note(catalog, quote),
        )
