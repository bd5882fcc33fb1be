"""`/routing/`, and the call that gives reports its figures."""

from typing import Any

from paretoboard.charts.routing import routing_chart
from paretoboard.site.articles import look_up
from paretoboard.site.cited_number import CitedNumber
from paretoboard.site.outline import Outline

_OF_BILLS = ("bill", "bill_low", "bill_high", "saving", "output_price")
_OF_SCORES = ("random", "perfect")


def add(site: Outline) -> None:
    chart = site.chart(routing_chart(site.tables, site.settings.options.benchmark))
    lead = "Send the easy requests to a cheap model: what that saves, and what it costs in quality."
    site.page("routing/", "prices/routing.html", "Routing", lead, routing=chart)

    def routing(figure: str, /, **settings: Any) -> CitedNumber:
        # In dollars, like a report's other prices, unless the call names a currency.
        settings = ({"currency": "USD"} if "currency" in chart.state() else {}) | settings
        state, view = chart.state(**settings), site.views.of(chart, **settings)
        if not view.rows:
            raise ValueError(f"{view.empty} The mix has no figures; add the records, or change the settings")
        columns = {it.key: it for it in view.columns if it.key in (*_OF_BILLS, *_OF_SCORES)}
        column, row = look_up(columns, figure, "routing figure"), view.rows[0]
        if figure in _OF_SCORES and state["benchmark"] not in view.choices["benchmark"]:
            raise ValueError(f"the two models do not share {state['benchmark']}; add the missing score")
        for name in ("cheap_effort", "strong_effort"):
            if state[name] not in (efforts := view.choices[name]):
                raise ValueError(f"no score goes with {name} {state[name]}; choose from {', '.join(efforts)}")
        if row[figure] is None and figure in _OF_SCORES:
            raise ValueError("one of the two has no score without reasoning; leave out reasoning=0")
        if row[figure] is None:
            raise ValueError(f"this mix has no {figure}; give it output tokens and a price")
        cites = row["score_source"] if figure in _OF_SCORES else view.cites
        said = f"{row['share']:g}% to the cheap model, prices on {state['as_of']}"
        # A report puts its own words round the figure.
        style = "percent" if figure == "saving" else column.format
        return CitedNumber(row[figure], style, tuple(cites), said, column.digits)

    site.calls["routing"] = routing
