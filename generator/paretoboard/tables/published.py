"""The tables of `/api/v1/`, by name."""

from paretoboard.tables import (
    changes,
    evals,
    health,
    models,
    overview,
    prices,
    providers,
    quality,
    scores,
    serving,
    speed,
    training,
)
from paretoboard.tables.tables import Builder

PUBLISHED: dict[str, Builder] = {
    builder.__name__: builder
    for builder in (
        overview.overview,
        models.models,
        providers.providers,
        prices.prices,
        scores.scores,
        quality.quality,
        speed.speed,
        serving.serving,
        evals.evals,
        training.training,
        changes.changes,
        health.health,
    )
}
