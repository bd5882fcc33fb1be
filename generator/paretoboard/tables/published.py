"""The tables of `/api/v1/`, by name."""

from paretoboard.tables import evals, health, models, prices, quality, scores, serving, speed, training
from paretoboard.tables.tables import Builder

PUBLISHED: dict[str, Builder] = {
    builder.__name__: builder
    for builder in (
        models.models,
        prices.prices,
        scores.scores,
        quality.quality,
        speed.speed,
        serving.serving,
        evals.evals,
        training.training,
        health.health,
    )
}
