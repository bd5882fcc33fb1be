"""`/models/`, and a page for each model."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from urllib.parse import quote as quoted

from paretoboard.analysis.prices.cost import PRESETS
from paretoboard.charts.comparison import rivals
from paretoboard.charts.leaderboard import index_chart
from paretoboard.charts.model_table import model_table
from paretoboard.formats import clauses, counted, show
from paretoboard.records.model import Model
from paretoboard.site.outline import Outline
from paretoboard.tables.models import FACTS, MODEL, model_cells, model_facts
from paretoboard.tables.table import Column, Row, Table, cite
from paretoboard.tables.verdicts import Verdict, Verdicts, effort_rows

_MOST_ALTERNATIVES = 5
_INDEX = Column("shown", "Index", right=True, note="index_line")
_COST = Column("task_cost", "Cost of one hard task", "usd", note="range", cite="price_source")
_EFFORTS = [
    Column("effort", "Effort"),
    _INDEX,
    _COST,
    Column("problem", "Tokens: hard task", "compact", digits=2, note="problem_note", cite="tokens_source"),
    Column("chat", "Tokens: short chat", "compact", digits=2, note="chat_note"),
    Column("agent", "Tokens: agent’s job", "compact", digits=2, note="agent_note"),
]
_ALTERNATIVES = [replace(MODEL, note="effort_line"), _INDEX, replace(_COST, note="provider")]


def _facts(model: Model) -> list[tuple[str, str, str]]:
    """Each with the record that states it. The status and the links have sentences of their own."""
    values = vars(model) | {"input_modalities": ", ".join(model.input_modalities or ())}
    return [
        (
            clauses(column.label, column.unit),
            show(values[column.key], column.format),
            cite(model.record_of(column.key)),
        )
        for column in FACTS
        if column.key not in ("status", "status_since", "successor", "weights_url")
    ]


def _preview(row: Row, providers: int) -> tuple[str, str]:
    """The title and the description that a link unfolds into."""
    name, status = row["model"], row["status"]
    title, said = f"{name} by {row['maker']}", [f"{name} by {row['maker']}"]
    if status in ("retired", "deprecated"):
        title, said = f"{name} ({status})", [f"{said[0]} is {status}"]
    if row.get("provider"):
        given, taken = show(row["input"], "usd", 4), show(row["output"], "usd", 4)
        price = f"{given} for a million input tokens and {taken} for output ({row['provider']})"
        said.append(f"On {row['price_checked']} it cost {price}")
        if not row["price_age"] and status != "deprecated":
            title = f"{name}: {given} in, {taken} out per million tokens"
    if status != "retired":
        said += [f"Context of {show(row['context'], 'compact')} tokens"] if row["context"] else []
        said += [f"Prices from {counted(providers, 'provider')}"] if providers else []
    said += [f"Released on {row['released']}"] if row["released"] else []
    return title, ". ".join(said) + "."


def _verdicts(site: Outline) -> Verdicts:
    """The leaderboard's view bills each model at each effort, so these pages cannot differ from it."""
    if not site.tables.index.values:
        return Verdicts([], [])
    chart = index_chart(site.tables)
    views = (site.views.of(chart, effort=it, older=True) for it in ("highest", "any"))
    return Verdicts(*(Table.of("", view.rows).rows for view in views))


def _compare_page(rows: Sequence[Row]) -> str:
    """Of one hard task, with each model at its row's effort."""
    efforts = ",".join(f"{row['id']}@{quoted(row['effort'])}" for row in rows if row["effort"])
    return f"compare/?models={','.join(row['id'] for row in rows)}&efforts={efforts}&traffic=problem-solving"


def _add_costs(site: Outline, row: Row, verdicts: Verdicts, verdict: Verdict | None) -> None:
    model, task = row["id"], PRESETS["problem-solving"]
    if verdict or model in site.tables.list_prices or model in site.catalog.scores_by_model:
        rows_of = partial(effort_rows, site.tables, model, verdicts.at_efforts(model))
        context = {"rows_of": rows_of, "columns": _EFFORTS, "task": task, "own": verdict and verdict.own}
        site.part(row["page"], 3, "models/efforts.html", **context)
    if verdict and (verdict.cheaper or verdict.better):
        context = {"columns": _ALTERNATIVES, "most": _MOST_ALTERNATIVES, "compare_page": _compare_page}
        site.part(row["page"], 17, "models/alternatives.html", verdict=verdict, **context)


def add(site: Outline) -> None:
    table = site.chart(model_table(site.tables, site.settings.options.benchmark))
    lead = "Quality, prices and features, each with its source."
    site.page("models/", "models/index.html", "Models", lead, table=table)


def add_each_model(site: Outline) -> None:
    tables, verdicts = site.tables, _verdicts(site)
    for row in (row for row in tables[model_facts].rows if site.wants(row["page"])):
        model, quote = site.catalog.models[row["id"]], tables.list_prices.get(row["id"])
        listings = tables.market.by_model.get(model.id, ())
        sellers = {it.offer.provider for it in listings if it.on_sale_at(site.now)}
        headline, description = _preview(row, len(sellers))
        verdict, successor = verdicts.of(model.id), verdicts.of(row["move_to"])
        _add_costs(site, row, verdicts, verdict)
        site.page(
            row["page"],
            "models/model.html",
            model.name,
            description,
            headline=headline,
            model=model,
            row=row,
            facts_of=_facts,
            successor=row["successor"] and model_cells(site.catalog, row["successor"]),
            move_to=row["move_to"] and model_cells(site.catalog, row["move_to"]),
            verdict=verdict,
            successor_own=successor and successor.own,
            rivals_of=partial(rivals, tables),
            listing=quote and quote.listing,
            on_sale=bool(sellers),
        )
