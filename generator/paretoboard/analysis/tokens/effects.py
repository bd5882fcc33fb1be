"""The numerical side: log count = source + effort + model + model × effort.

Sources and efforts are fitted to all models together. What is particular to one model is a random effect,
shrunk towards zero the less it was measured.
"""

from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from paretoboard.analysis.efforts import HIGH, LADDER, rung
from paretoboard.analysis.tokens.measurements import Measurement
from paretoboard.catalog import grouped
from paretoboard.records.tokens import Work

Floats = NDArray[np.float64]
Counts = list[tuple[Measurement, float]]
Setting = tuple[str | None, Work]
"""An effort and a kind of work."""

# Standard deviations, in natural logarithms, near those that are likeliest for the bundled records.
_MODEL, _GAIN, _MODEL_EFFORT, _MODEL_WORK, _MODEL_SOURCE, _NOISE = 0.57, 0.19, 0.1, 0.24, 0.43, 0.22
_STEP, _SOURCE = 0.2, 10
"""Of the priors of a step of the ladder and of a source's level."""
Z80 = 1.2816
_PRIOR_ERRORS = 10
"""The weight of the deviations above, in held-out errors, when a range is set from both."""


class Prior(NamedTuple):
    """What holds until something is measured."""

    counts: Mapping[Work, float]
    """Of a typical model at `high`."""
    steps: Sequence[float]
    """The factor from each effort of the ladder to the next."""


class Estimate(NamedTuple):
    """With its 80% range."""

    value: float
    low: float
    high: float


def _heights(efforts: Iterable[str | None]) -> Floats:
    """In rungs above `high`, where an effort that is not stated is taken to be."""
    return np.array([(rung(effort) or 0) - HIGH if effort else 0 for effort in efforts], dtype=np.float64)


def _climbs(settings: Sequence[Setting]) -> Floats:
    """How much of each step lies between `high` and each effort, and a last column for an unstated one."""
    rungs = HIGH + _heights(effort for effort, _ in settings)[:, None]
    steps = np.arange(len(LADDER) - 1)
    climbs: Floats = np.c_[np.clip(rungs - steps, 0, 1) - (steps < HIGH), [not it for it, _ in settings]]
    return climbs


def _same(ones: Sequence[object], others: Sequence[object]) -> Floats:
    return np.array([[one == other for other in others] for one in ones], dtype=np.float64)


def _covariance(ones: Sequence[Setting], others: Sequence[Setting]) -> Floats:
    """Between the ways in which one model departs from its own level, at these efforts and kinds of work."""
    (efforts, works), (other_efforts, other_works) = zip(*ones, strict=True), zip(*others, strict=True)
    return np.asarray(
        _GAIN**2 * np.outer(_heights(efforts), _heights(other_efforts))
        + _MODEL_EFFORT**2 * _same(efforts, other_efforts)
        + _MODEL_WORK**2 * _same(works, other_works)
    )


class _Model:
    """One model's measurements. `scatter` multiplies every variance but that of its own level."""

    def __init__(self, counts: Counts, sources: list[tuple[str, Work]], scatter: float) -> None:
        self.settings: list[Setting] = [(one.effort, one.work) for one, _ in counts]
        names = [one.source for one, _ in counts]
        self.same_source = _same(names, names)
        self.design = np.c_[
            _climbs(self.settings), _same([(it.source, it.work) for it, _ in counts], sources)
        ]
        self.logs = np.log([count for _, count in counts])
        stray = _MODEL_SOURCE**2 * self.same_source + _NOISE**2 * np.eye(len(counts))
        self.precision = np.linalg.inv(
            _MODEL**2 + scatter * (_covariance(self.settings, self.settings) + stray)
        )

    def pull(self, shared: Floats) -> Floats:
        return np.asarray(self.precision @ (self.logs - self.design @ shared))

    def disagreement(self, shared: Floats) -> float:
        """The chi-square of its measurements about their own level."""
        pull = self.pull(shared)
        return float((self.logs - self.design @ shared) @ pull - pull.sum() ** 2 / self.precision.sum())

    def held_out(self, shared: Floats) -> list[float]:
        """Each measurement's error if its source had not measured this model, in standard deviations."""
        covariance = np.linalg.inv(self.precision * self.same_source)
        return list(covariance @ self.pull(shared) / np.sqrt(covariance.diagonal()))


def _solve_rising(normal: Floats, pull: Floats) -> Floats:
    """A step of the ladder that comes out falling rests on few models, and is held level."""
    free = np.ones(len(pull), dtype=bool)
    while True:
        shared = np.zeros(len(pull))
        shared[free] = np.linalg.solve(normal[np.ix_(free, free)], pull[free])
        if not len(falling := np.flatnonzero(shared[: len(LADDER) - 1] < 0)):
            return shared
        free[falling] = False


class Effects:
    """A fit to one count, such as output tokens or turns."""

    def __init__(self, counts: Counts, prior: Prior) -> None:
        sources = sorted({(one.source, one.work) for one, _ in counts})
        by_model = grouped(counts, lambda pair: pair[0].model)
        start = np.log([*prior.steps, 1, *(prior.counts[work] for _, work in sources)])
        weights = np.repeat([_STEP**-2, _SOURCE**-2], [len(LADDER), len(sources)])

        def fit(scatter: float) -> tuple[dict[str, _Model], Floats]:
            models = {name: _Model(own, sources, scatter) for name, own in by_model.items()}
            normal = np.diag(weights) + sum(it.design.T @ it.precision @ it.design for it in models.values())
            pull = weights * start + sum(it.design.T @ it.precision @ it.logs for it in models.values())
            return models, _solve_rising(normal, pull)

        # The better that a model's measurements agree, the less they are shrunk.
        models, shared = fit(1)
        disagreement = sum(model.disagreement(shared) for model in models.values())
        self._scatter = (disagreement + 1) / (len(counts) - len(models) + 1)
        self._models, self._shared = fit(self._scatter)
        self._lone_source = len({name for name, _ in sources}) == 1

        # An eval's tasks may be of any size, so it says nothing of how long a typical task is.
        listed = {(one.source, one.work) for one, _ in counts if not one.from_eval}
        levels = [it for it in zip(sources, self._shared[len(LADDER) :], strict=True) if it[0] in listed]
        self.typical = dict(prior.counts) | {
            work: float(np.exp(fmean(level for _, level in own)))
            for work, own in grouped(levels, lambda pair: pair[0][1]).items()
        }
        """The count of a typical model at `high`, averaged over the sources of each kind of work."""

        errors = [abs(error) for model in self._models.values() for error in model.held_out(self._shared)]
        seen = len(errors) * float(np.quantile(errors or [0], 0.8))
        self._reach = (seen + _PRIOR_ERRORS * Z80) / (len(errors) + _PRIOR_ERRORS)

    def estimates(self, name: str | None, settings: Sequence[Setting]) -> list[Estimate]:
        """What a model would count on a new source. One that was not measured is a typical model."""
        logs = _climbs(settings) @ self._shared[: len(LADDER)]
        logs += np.log([self.typical[work] for _, work in settings])
        departures = _covariance(settings, settings).diagonal() + _MODEL_SOURCE**2 + _NOISE**2
        variance = _MODEL**2 + self._scatter * departures
        if name and (model := self._models.get(name)):
            cross = _MODEL**2 + self._scatter * _covariance(settings, model.settings)
            variance -= ((cross @ model.precision) * cross).sum(axis=1)
            # A lone source is all that says what a typical task is, so what is peculiar to it is kept.
            logs += (cross + self._lone_source * self._scatter * _MODEL_SOURCE**2) @ model.pull(self._shared)
        ends = np.exp(logs[:, None] + self._reach * np.sqrt(variance)[:, None] * [0, -1, 1])
        return [Estimate(*row) for row in ends.tolist()]
