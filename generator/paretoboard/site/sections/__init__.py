"""One module an area of the site. Each has `add(site)`, which fills in the outline."""

from collections.abc import Callable

from paretoboard.site.ahead import fit_ahead, tabulate_ahead
from paretoboard.site.outline import Outline
from paretoboard.site.sections import (
    api,
    benchmarks,
    calls,
    changes,
    chooser,
    evals,
    explore,
    gallery,
    health,
    home,
    models,
    prices,
    providers,
    quality,
    routing,
    serving,
    serving_calls,
    speed,
    training,
    trends,
)

Section = Callable[[Outline], None]

_FIRST: list[Section] = [
    api.add,
    benchmarks.add,
    benchmarks.add_to_model_pages,
    calls.add,
    evals.add,
    gallery.add,
    health.add,
    home.check_benchmark,
    models.add,
    models.add_each_model,
    prices.add,
    quality.add,
    serving.add,
    serving_calls.add,
    speed.add,
    speed.add_to_model_pages,
    training.add,
    trends.add,
]
_LAST: list[Section] = [
    changes.add,
    changes.add_to_model_pages,
    chooser.add,
    explore.add,
    home.add,
    providers.add,
    routing.add,
]
"""These read tables that a second process makes while the others are added."""

_COSTLY: dict[Section, tuple[str, ...]] = {
    benchmarks.add: ("benchmark-", "benchmarks/", "timeline-"),
    benchmarks.add_to_model_pages: ("models/",),
    changes.add: ("changes",),
    changes.add_to_model_pages: ("models/",),
    chooser.add: ("chooser", "monthly-bill", "shortlist"),
    explore.add: ("explore",),
    fit_ahead: ("models/", "quality-", "routing"),
    health.add: (),
    home.add: ("compare", "price-quality", "quality-for-price", "quality-picks"),
    models.add: (),
    models.add_each_model: ("models/",),
    providers.add: ("provider-", "providers"),
    quality.add: ("models/", "quality-index"),
    routing.add: ("routing",),
    speed.add: ("speed",),
    speed.add_to_model_pages: ("models/",),
    trends.add: ("best-index", "open-lag", "past-frontiers", "price-falls", "quality-prices", "price_fall"),
}
"""For each section that is slow, how the names of its charts, its calls and its pages of records start.

A name that is missing here costs only time, since `check` and the preview then make the whole site.
"""


def add_sections(site: Outline) -> Outline:
    def add_those_wanted(*sections: Section) -> None:
        for add in sections:
            if add not in _COSTLY or site.wants(*_COSTLY[add]):
                add(site)
                site.views.free_tables()

    add_those_wanted(fit_ahead)
    tabulate_ahead(site, lambda: add_those_wanted(*_FIRST))
    add_those_wanted(*_LAST)
    return site
