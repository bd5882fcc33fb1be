"""`/providers/`, and a page for each provider."""

from collections.abc import Sequence

from paretoboard.catalog import grouped
from paretoboard.charts.provider_tables import KINDS, offer_table, provider_table
from paretoboard.formats import counted, show
from paretoboard.site.outline import Outline
from paretoboard.tables.models import MODEL, model_cells
from paretoboard.tables.providers import REQUEST, provider_list
from paretoboard.tables.speed import host_speeds
from paretoboard.tables.table import Column, Row

_SPEED_COLUMNS = (
    MODEL,
    Column("tokens_per_s", "Tokens/s", "number"),
    Column("first_token_ms", "First token, ms", "number"),
    Column("variant", "Variant"),
    Column("quantization", "Quantization"),
    Column("trains_on_prompts", "May train on prompts"),
    Column("retains_prompts", "May keep prompts"),
    Column("measured", "Measured", "date", note="window", cite="speed_source"),
)


def _description(provider: Row) -> str:
    if not provider["offers"]:
        return f"No price in force is recorded for {provider['name']}."
    sold = f"{provider['name']} has {counted(provider['offers'], 'offer')} on record"
    if provider["models"]:
        sold += f", of {counted(provider['models'], 'known model')}"
    if provider["compared"]:
        ratio, models = show(provider["against_maker"], "ratio"), counted(provider["compared"], "model")
        basis = f"as the median of {models}" if provider["compared"] > 1 else f"for {models}"
        sold += f". It asks {ratio} the maker's price, {basis}"
    return f"{sold}. Prices were checked on or after {provider['oldest']}."


def _speeds(site: Outline, measured: Sequence[Row]) -> dict[str, list[Row]]:
    """By how they were measured, since only those compare. The fastest come first."""
    rows = [
        {**row, **model_cells(site.catalog, row["id"]), "window": "one window" if row["snapshot"] else None}
        for row in sorted(measured, key=lambda row: -(row["tokens_per_s"] or 0))
    ]
    return grouped(rows, lambda row: row["basis_name"])


def add(site: Outline) -> None:
    tables = site.tables
    lead = "Who sells which models, and at what price beside the makers' own."
    site.page("providers/", "models/index.html", "Providers", lead, table=site.chart(provider_table(tables)))
    speeds = tables[host_speeds].by("seller")
    for provider in tables[provider_list].rows:
        name, record = provider["name"], site.catalog.organizations.get(provider["id"])
        site.page(
            provider["page"],
            "providers/provider.html",
            name,
            _description(provider),
            headline=f"{name}: prices of {counted(provider['models'], 'model')}"
            if provider["models"]
            else name,
            keywords=record.aliases if record else (),
            provider=provider,
            record=record,
            kind=KINDS.get(provider["kind"]),
            request=REQUEST,
            table=site.chart(offer_table(tables, provider)) if provider["offers"] else None,
            speed_columns=_SPEED_COLUMNS,
            speeds=_speeds(site, speeds.get(provider["id"], [])),
        )
