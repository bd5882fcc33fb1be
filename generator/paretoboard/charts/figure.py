"""The Plotly figure that every chart starts from. The browser fills it with a view's data."""

from typing import Any

from paretoboard.tables.colors import PALETTE

FONT = 'Inter, -apple-system, BlinkMacSystemFont, "Segoe UI", Helvetica, Arial, sans-serif'
THEMES = {
    "light": {
        "text": "#1d2430",
        "muted": "#5b6472",
        "grid": "#e8ebef",
        "line": "#9aa3af",
        "paper": "#ffffff",
    },
    "dark": {"text": "#e8eaee", "muted": "#a5adba", "grid": "#2c313b", "line": "#6f7886", "paper": "#16191f"},
}


def blank_figure() -> dict[str, Any]:
    """The layout, the colours and a trace for each mark. The slim bundle has only scatter and bar."""
    # Fixed ranges leave the wheel and the finger to the page.
    axis = {"fixedrange": True, "zeroline": False, "automargin": False, "tickmode": "array", "ticks": ""}
    # js/plot/figure.js keeps only the ticks that fit. Plotly would measure each, and lay out the page for it.
    axis["ticklabeloverflow"] = "allow"
    layout = {
        "font": {"family": FONT, "size": 12},
        "showlegend": False,
        "dragmode": False,
        "barmode": "relative",
        "bargap": 0.3,
        "hovermode": "closest",
        "hoverlabel": {"align": "left", "font": {"family": FONT, "size": 12}},
        "paper_bgcolor": "rgba(0,0,0,0)",
        "plot_bgcolor": "rgba(0,0,0,0)",
        "xaxis": axis | {"showline": True, "tickangle": 0, "ticklabelstandoff": 4},
        "yaxis": axis | {"ticklabelstandoff": 6},
    }
    line, inert = {"type": "scatter", "mode": "lines"}, {"hoverinfo": "skip"}
    unclipped = {"type": "scatter", "cliponaxis": False}
    marks = {
        "point": unclipped | {"mode": "markers"},
        "line": line | {"line": {"width": 2}},
        "step": line | {"line": {"width": 2, "shape": "hv"}},
        "band": line | inert | {"fill": "toself", "line": {"width": 0}},
        "rule": line | inert | {"line": {"width": 1.5, "dash": "5px,3px"}},
        "bar": {"type": "bar", "orientation": "h", "textposition": "none"},
        "label": unclipped | inert | {"mode": "text", "textposition": "middle center"},
        "leader": line | inert | {"line": {"width": 0.75}},
    }
    return {"layout": layout, "marks": marks, "palette": PALETTE, "themes": THEMES}
