"""Who stands on each frontier that the site shows by default."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from paretoboard.analysis.cost import DEFAULT_PRESET, PRESETS
from paretoboard.analysis.frontier import frontier
from paretoboard.analysis.listings import listings
from paretoboard.analysis.offers import model_prices
from paretoboard.analysis.scores import leaderboards
from paretoboard.analysis.serving import scenarios
from paretoboard.records.catalog import Catalog


@dataclass(frozen=True)
class Shift:
    frontier: str
    entering: list[str]
    leaving: list[str]


def _members(catalog: Catalog, at: datetime) -> Iterator[tuple[str, set[str]]]:
    quotes = model_prices(listings(catalog), PRESETS[DEFAULT_PRESET].usage, at)
    for board in leaderboards(catalog).values():
        models = [model for model in board.scores if model in quotes]
        points = [(float(quotes[model].bill.total), board.scores[model].value) for model in models]
        best = frontier(points, "lower", "higher" if board.benchmark.higher_is_better else "lower")
        yield f"price against {board.id}", {models[index] for index in best}
    for scenario in scenarios(catalog):
        placed = [(setup, point) for setup in scenario.configurations for point in setup.points]
        best = frontier([(point.user_tok_s, point.total_tok_s_per_gpu) for _, point in placed])
        name = f"serving {scenario.model.id} · {scenario.workload.id} · {scenario.speed}"
        yield name, {placed[index][0].id for index in best}


def shifts(old: Catalog, new: Catalog, at: datetime) -> list[Shift]:
    """Both sides are read at one moment, so a price that lapsed by itself is no change."""
    before, after = dict(_members(old, at)), dict(_members(new, at))
    sides = ((name, before.get(name, set()), after.get(name, set())) for name in after | before)
    return [Shift(name, sorted(now - was), sorted(was - now)) for name, was, now in sides if was != now]
