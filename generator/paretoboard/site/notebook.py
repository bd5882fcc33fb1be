"""A view as a Plotly figure that needs no page. Plotly lays it out, so its labels may overlap."""

from collections.abc import Iterator, Sequence
from html import escape
from textwrap import wrap
from typing import Any

import plotly.graph_objects as go

from paretoboard.catalog import grouped
from paretoboard.charts.figure import FONT, THEMES, blank_figure
from paretoboard.charts.view import Axis, Layer, View, plot_height, shown_columns
from paretoboard.formats import show
from paretoboard.site.citations import Citation, checked_span
from paretoboard.tables.colors import PALETTE
from paretoboard.tables.table import Row

_THEME = THEMES["light"]
_WIDTH, _LINE = 900, 16


def _text(value: Any) -> str:
    return "" if value is None else escape(str(value), quote=False)


def _lines(*paragraphs: str) -> list[str]:
    return [_text(line) for paragraph in paragraphs for line in wrap(paragraph, 130)]


def _hover(view: View, layer: Layer, row: Row) -> str:
    named = [column for key in layer.hover for column in view.columns if column.key == key]
    return "<br>".join(
        _text(f"{it.label}: {show(row[it.key], it.format, it.digits)}")
        + f" ({_text(row.get(it.note))})" * bool(row.get(it.note))
        for it in named or shown_columns(view.columns, [row])
        if it.format != "source" and row.get(it.key) is not None
    )


def _trace(view: View, layer: Layer, rows: list[Row], color: str) -> dict[str, Any]:
    def cells(key: str) -> list[Any]:
        return [row.get(key) for row in rows]

    flat = view.y.scale == "category"
    xs, ys = cells(layer.x), [*map(_text, cells(layer.y))] if flat else cells(layer.y)
    trace: dict[str, Any] = blank_figure()["marks"][layer.mark] | {"x": xs, "y": ys}
    if layer.mark == "band":
        known = [row for row in rows if None not in (row.get(layer.low), row.get(layer.high))]
        ends = [(row[layer.x], row[layer.low]) for row in known]
        ends += [(row[layer.x], row[layer.high]) for row in reversed(known)]
        return trace | {
            "x": [x for x, _ in ends],
            "y": [y for _, y in ends],
            "fillcolor": color,
            "opacity": 0.2,
        }
    trace["hoverinfo"] = "skip" if layer.silent else "text"
    trace["hovertext"] = [_hover(view, layer, row) for row in rows]
    if any(cells(layer.label)):
        trace["text"] = [*map(_text, cells(layer.label))]
        beside = {
            "mode": f"{trace.get('mode')}+text",
            "textposition": "middle right" if flat else "top center",
        }
        trace |= {"textposition": "outside"} if layer.mark == "bar" else beside
    if layer.mark in ("line", "step"):
        dash = "dash" if rows[0].get(layer.dashed) else "solid"
        return trace | {"line": trace["line"] | {"color": color, "dash": dash}}
    if layer.low and layer.high:
        centres = xs if flat else ys
        trace["error_x" if flat else "error_y"] = {
            side: [
                None if None in pair else abs(pair[0] - pair[1])
                for pair in zip(cells(key), centres, strict=True)
            ]
            for side, key in (("array", layer.high), ("arrayminus", layer.low))
        } | {"color": _THEME["line"], "width": 0}
    marker = {
        "color": [own or color for own in cells(layer.color)],
        "opacity": [0.5 if faint else 1 for faint in cells(layer.faint)],
    }
    if layer.mark == "bar":
        return trace | {
            "marker": marker | {"pattern": {"shape": ["/" * bool(it) for it in cells(layer.hollow)]}}
        }
    symbols = ["circle-open" if hollow else "circle" for hollow in cells(layer.hollow)]
    return trace | {"marker": marker | {"symbol": symbols, "size": 9}}


def _rows(view: View, layer: Layer) -> list[Row]:
    rows = view.series[layer.rows] if layer.rows else view.rows
    return [row for row in rows if not layer.where or row.get(layer.where)]


def _traces(view: View) -> Iterator[dict[str, Any]]:
    """Colours are dealt as `plot/series.js` deals them."""
    dealt: dict[str, str] = {}
    listed = {""}
    for layer in (layer for layer in view.layers if layer.mark != "rule"):
        series = grouped(_rows(view, layer), lambda row: _text(row.get(layer.by) or layer.name))  # noqa: B023
        for name, rows in series.items():
            color = rows[0].get(layer.color)
            if layer.by and not color:
                dealt.setdefault(name, PALETTE[len(dealt) % len(PALETTE)])
            legend = {"name": name, "legendgroup": name, "showlegend": not (layer.unlisted or name in listed)}
            listed |= set() if layer.unlisted else {name}
            yield _trace(view, layer, rows, color or dealt.get(name, _THEME["line"])) | legend


def _axis(axis: Axis) -> dict[str, Any]:
    return {
        "title": _text(axis.title),
        "type": "linear" if axis.scale == "symlog" else axis.scale,
        "minorloglabels": "complete",
        "tickprefix": "$" * (axis.format == "usd"),
        "ticksuffix": {"percent": "%", "ratio": "×"}.get(axis.format, ""),
    }


def _add_rules(figure: go.Figure, view: View) -> None:
    for layer in (layer for layer in view.layers if layer.mark == "rule"):
        side, other = "xy" if layer.x else "yx"
        for row in _rows(view, layer):
            at = row.get(layer.x or layer.y)
            ends = {f"{side}0": at, f"{side}1": at, f"{other}0": 0, f"{other}1": 1, f"{other}ref": "paper"}
            line = {"color": row.get(layer.color) or _THEME["muted"], "dash": "dash", "width": 1.5}
            label = {"text": _text(row.get(layer.label)), "textposition": "end", "textangle": 0}
            figure.add_shape(type="line", line=line, label=label, **ends)


def figure_of(view: View, sources: Sequence[Citation]) -> go.Figure:
    """A chart that is only a table gives Plotly's table."""
    figure = go.Figure(list(_traces(view)))
    if not view.layers:
        columns = [column for column in shown_columns(view.columns, view.rows) if column.format != "source"]
        cells = [[_text(show(row.get(it.key), it.format, it.digits)) for row in view.rows] for it in columns]
        figure.add_table(header={"values": [_text(it.label) for it in columns]}, cells={"values": cells})
    _add_rules(figure, view)
    names = "; ".join(it.label + f" ({it.caveats})" * bool(it.caveats) for it in sources)
    hollow = any(row.get(layer.hollow) for layer in view.layers for row in _rows(view, layer))
    head = _lines(view.conditions, view.answer if view.rows else view.empty)
    foot = _lines(
        *view.notes,
        f"Open or hatched marks: {view.hollow}." * bool(hollow and view.hollow),
        f"Sources, checked {checked_span(sources)}: {names}." * bool(sources),
    )
    margin = {"t": 70 + _LINE * len(head), "b": 70 + _LINE * len(foot)}
    height = plot_height(view) + margin["t"] + margin["b"] - 100
    figure.update_layout(
        template="plotly_white",
        font={"family": FONT, "size": 12},
        title={"text": _text(view.title), "subtitle": {"text": "<br>".join(head)}, "y": 1 - 30 / height},
        barmode="relative",
        width=_WIDTH,
        height=height,
        margin=margin,
        xaxis=_axis(view.x),
        yaxis=_axis(view.y),
    )
    if view.y.scale == "category":
        order = [_text(row.get(layer.y)) for layer in view.layers if layer.y for row in _rows(view, layer)]
        figure.update_yaxes(categoryarray=list(dict.fromkeys(order)), autorange="reversed")
    corner = {"x": 0, "y": 0, "xref": "paper", "yref": "paper", "xanchor": "left", "yanchor": "top"}
    words = {"text": "<br>".join(foot), "align": "left", "font": {"size": 11, "color": _THEME["muted"]}}
    figure.add_annotation(**corner, **words, yshift=-55, showarrow=False)
    return figure
