"""A view's dollars in another currency."""

from dataclasses import replace
from typing import Any

from paretoboard.charts.view import View
from paretoboard.tables.table import Column, Row


def converted(view: View, currency: Any, rate: float) -> View:
    """Every column and axis in the format `usd` takes the currency as its format. The CSV names it too."""
    axes = {side: axis for side in ("x", "y") if (axis := getattr(view, side)).format == "usd"}
    barred = "x" if view.y.scale == "category" else "y"
    keys = {column.key for column in view.columns if column.format == "usd"} | {
        getattr(layer, end)
        for layer in view.layers
        for side in axes
        for end in (side, *(("low", "high") if side == barred else ()))
    }

    def row_of(row: Row) -> Row:
        amounts = {key: row[key] * rate for key in keys if isinstance(row.get(key), int | float)}
        return {**row, **amounts, "shown_in": currency}

    def named(text: str) -> str:
        return text.replace("USD", currency)

    changes: dict[str, Any] = {
        side: replace(
            axis,
            title=named(axis.title),
            format=currency,
            low=axis.low and axis.low * rate,
            high=axis.high and axis.high * rate,
        )
        for side, axis in axes.items()
    }
    columns = [
        replace(it, label=named(it.label), format=currency) if it.format == "usd" else it
        for it in view.columns
    ]
    return replace(
        view,
        **changes,
        conditions=named(view.conditions),
        columns=[*columns, Column("shown_in", "Currency", hidden=True)],
        rows=[row_of(row) for row in view.rows],
        series={name: [row_of(row) for row in rows] for name, rows in view.series.items()},
    )
