"""The tables of `/api/v1/`, by name."""

from paretoboard.tables import evals, health, models, prices, scores, serving, training
from paretoboard.tables.tables import Builder

PUBLISHED: dict[str, Builder] = {
    builder.__name__: builder
    for builder in (
        models.models,
        prices.prices,
        scores.scores,
        serving.serving,
        evals.evals,
        training.training,
        health.health,
    )
}
