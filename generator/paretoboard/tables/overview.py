"""One wide row for each model: its facts, price, index and scores side by side."""

from dataclasses import replace

from paretoboard.catalog import grouped
from paretoboard.formats import clauses
from paretoboard.records.contract import Contract
from paretoboard.tables.models import models, price_note
from paretoboard.tables.quality import INDEX, measures
from paretoboard.tables.sources import SOURCE_COLUMNS
from paretoboard.tables.table import Column, Row, Table, cite, path_of
from paretoboard.tables.tables import Tables

_RATES = ("input", "output")
_PRICE = Column("", "", "usd", 4, unit="USD per million tokens")
_LIST_PRICES = [
    replace(
        _PRICE,
        key=key,
        label=f"{key.capitalize()} price",
        note="price:note",
        cite="price:record",
        meaning="Today's list price at `price_provider`. `prices` has its terms.",
    )
    for key in _RATES
]
_PROVIDER = Column(
    "price_provider",
    "Price at",
    cite="price:record",
    meaning="The provider whose price stands for the model: its maker, a known host, or one under contract.",
)
_OWN_PRICES = [
    replace(
        _PRICE,
        key=f"your_{key}",
        label=f"Your {key} price",
        note="your_price:note",
        cite="your_price:record",
        meaning="The same, less any discount. Only a site with contracts has this column.",
    )
    for key in _RATES
]
_INDEX = Column("quality_index", "Quality index", "decimal", meaning="As `quality` gives it, overall.")
_ROW_SOURCES = [
    Column("source", "Sources", meaning="The names of the sources of all the row's figures."),
    Column("checked", "Checked", "date", meaning="The oldest day on which one of them was checked."),
    Column("record", "Records", "source", meaning="The file and line of each figure."),
]


def _price_cells(tables: Tables, model: str, *, contracts: bool) -> Row:
    if not (quote := tables.list_prices.get(model)):
        return {}
    agreed = quote.listing.contract
    listed = quote.listing._replace(offer=agreed.list_offer, contract=None) if agreed else quote.listing
    cells = {key: getattr(listed.offer, key) for key in _RATES} | {
        "price_provider": listed.offer.provider,
        "price:note": price_note(tables.catalog, replace(quote, listing=listed)),
        "price:record": cite(listed.offer),
    }
    if contracts:
        cells |= {f"your_{key}": getattr(quote.offer, key) for key in _RATES}
        cells["your_price:note"] = price_note(tables.catalog, quote)
        cells["your_price:record"] = [cite(it) for it in (listed.offer, agreed and agreed.contract) if it]
    return cells


def _score_column(first: Row, taken: set[str]) -> Column:
    board = first["board"]
    lower = first["better"] == "lower"
    return Column(
        f"{board}:score" if board in taken else board,
        first["benchmark"] + ", lower is better" * lower,
        first["format"],
        unit="%" * (first["format"] == "percent"),
        meaning="The figure that stands for the model. `scores` and `quality` have its conditions.",
    )


def _score_cells(key: str, run: Row) -> Row:
    return {
        key: run["score"],
        f"{key}:note": clauses(run["conditions"], run["reported"]),
        f"{key}:reported": bool(run["reported"]),
        f"{key}:record": run["score_source"],
    }


def _sources(tables: Tables, row: Row) -> Row:
    cells = (cell for key, cell in row.items() if key.endswith(":record") and cell)
    places = dict.fromkeys(place for cell in cells for place in ([cell] if isinstance(cell, str) else cell))
    records = [tables.catalog.documents[path_of(place)] for place in places]
    sources = [getattr(it, "source", None) or getattr(it, "sources", [])[0] for it in records]
    return {
        "source": "; ".join(dict.fromkeys(source.label for source in sources)),
        "checked": min(source.checked for source in sources).isoformat(),
        "record": " ".join(places),
    }


def overview(tables: Tables) -> Table:
    """Beside a figure, a row has the unpublished cells that its column's `note` and `cite` name."""
    ending = {column.key for column in SOURCE_COLUMNS}
    facts = [column for column in tables[models].columns if column.key not in {*ending, "retires"}]
    columns = [it if it.key in ("id", "name", "maker") else replace(it, cite="facts:record") for it in facts]
    contracts = bool(tables.catalog.all(Contract))
    columns += [*_LIST_PRICES, _PROVIDER, *_OWN_PRICES * contracts]
    taken = {column.key for column in (*columns, _INDEX, *SOURCE_COLUMNS)} | {"facts", "price", "none"}
    boards = grouped((row for row in tables[measures].rows if row["chosen"]), lambda row: row["board"])
    index = boards.pop(INDEX, [])
    scored = sorted(
        ((_score_column(runs[0], taken), runs) for runs in boards.values()),
        key=lambda it: it[0].label.lower(),
    )
    cells = {
        row["id"]: {column.key: row[column.key] for column in facts}
        | {"facts:record": row["record"], **_price_cells(tables, row["id"], contracts=contracts)}
        for row in tables[models].rows
    }
    for column, runs in [(_INDEX, index), *scored]:
        columns.append(replace(column, note=f"{column.key}:note", cite=f"{column.key}:record"))
        for run in runs:
            cells[run["id"]] |= _score_cells(column.key, run)
    blank = {key: None for column in columns for key in (column.key, column.note, column.cite) if key}
    rows = ({**blank, **row, **_sources(tables, row)} for row in cells.values())
    about = "Each model with its facts, list price, quality index and a column for each benchmark."
    return replace(Table.of("overview", rows, about=about), columns=[*columns, *_ROW_SOURCES])
