"""One module an area of the site. Each has `add(site)`, which fills in the outline."""

from paretoboard.site.sections import (
    api,
    benchmarks,
    calls,
    evals,
    gallery,
    health,
    home,
    models,
    prices,
    routing,
    serving,
    serving_calls,
    training,
    training_calls,
)

SECTIONS = [
    api.add,
    benchmarks.add,
    calls.add,
    evals.add,
    gallery.add,
    health.add,
    home.add,
    models.add,
    prices.add,
    routing.add,
    serving.add,
    serving_calls.add,
    training.add,
    training_calls.add,
]
