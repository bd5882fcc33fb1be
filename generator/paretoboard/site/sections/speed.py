"""`/speed/`, and speed on each model's page."""

from collections.abc import Sequence
from datetime import date
from itertools import takewhile

from paretoboard.catalog import grouped
from paretoboard.charts.speed import HOST, MEASURED, STATED, speed_charts
from paretoboard.formats import counted, listed, show
from paretoboard.site.outline import Outline
from paretoboard.tables.measured_hosts import measured_hosts, measured_offers
from paretoboard.tables.models import model_page
from paretoboard.tables.speed import offer_key
from paretoboard.tables.table import Column, Row

_COLUMNS = [HOST, *MEASURED, *STATED, Column("source", "Source", "source")]


def _with_price(host: Row, offers: Sequence[Row]) -> Row:
    """Offers come in the order of preference, and then of price."""
    own = (it for it in offers if offer_key(it["id"], it["seller"], it["variant"]) in host["offer_keys"])
    offer = next((it for it in own if not it["batch"]), None)
    return {
        **host,
        "input_price": offer and offer["rates"]["input"],
        "output_price": offer and offer["rates"]["output"],
        "price_source": offer and offer["price_source"],
    }


def _basis(rows: list[Row], label: str) -> Row:
    """One model's hosts that were measured in one way, the fastest first. Speeds that are shown alike tie."""
    days = sorted(day for row in rows for day in row["days"])
    usable = [row for row in rows if row["tokens_per_s"] and not row["unavailable"]]
    fastest = [row for row in usable if show(row["tokens_per_s"]) == show(usable[0]["tokens_per_s"])]
    faster = takewhile(lambda row: row["unavailable"], rows)
    return {
        "rows": rows,
        "passed_over": " or ".join(dict.fromkeys(row["unavailable"] for row in faster)),
        "label": label,
        "days": " to ".join(dict.fromkeys((days[0], days[-1]))),
        "fastest": fastest,
        "names": listed([it["host"] + (f" ({it['snapshot']})" if it["snapshot"] else "") for it in fastest]),
        "address": f"speed/?model={rows[0]['id']}&basis={rows[0]['basis']}",
    }


def _last_day(site: Outline) -> date:
    return date.fromisoformat(max(row["date"] for row in site.tables[measured_hosts].rows))


def _released_since(site: Outline) -> list[str]:
    """The models that are too new to have been measured."""
    measured, last = site.tables[measured_hosts].by("id"), _last_day(site)
    return [
        model.id
        for model in site.catalog.models.values()
        if model.id not in measured and model.released and last < model.released <= site.today
    ]


def add(site: Outline) -> None:
    hosts = site.tables[measured_hosts]
    lead, charts = "The same model runs faster at some hosts than at others.", []
    if hosts.rows:
        charts = [site.chart(chart) for chart in speed_charts(site.tables)]
        measured = f"{counted(len(hosts.rows), 'measurement')} of {counted(len(hosts.by('id')), 'model')}"
        lead = f"{measured}, the latest on {_last_day(site)}."
        if newer := _released_since(site):
            lead += f" There is none for the {counted(len(newer), 'model')} released since."
    site.page("speed/", "speed/index.html", "Speed", lead, charts=charts)


def add_to_model_pages(site: Outline) -> None:
    if not (by_model := site.tables[measured_hosts].by("id")):
        return
    labels, last = {one.basis.key: one.basis for one in site.tables.endpoints}, _last_day(site)
    for model in (model for model in by_model if site.wants(model_page(model))):
        offers = site.tables[measured_offers].by("id").get(model, [])
        groups = grouped((_with_price(row, offers) for row in by_model[model]), lambda row: row["basis"])
        bases = [_basis(hosts, labels[key].label(site.catalog)) for key, hosts in groups.items()]
        site.part(model_page(model), 15, "speed/model.html", bases=bases, columns=_COLUMNS)
    for model in _released_since(site):
        site.part(model_page(model), 15, "speed/model.html", bases=[], last=last)
