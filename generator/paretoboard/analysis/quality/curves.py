"""The numerical side: share = logistic(slope × (ability − difficulty)), by least squares."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.sparse.linalg import splu
from scipy.special import expit

Floats = NDArray[np.float64]
Places = NDArray[np.intp]

# Each pull is the usual miss of a score over the spread that a parameter is expected to have, squared.
_USUAL_MISS = 0.07
_ABILITY_PULL = (_USUAL_MISS / 4) ** 2
_DIFFICULTY_PULL = (_USUAL_MISS / 8) ** 2
_LOG_SLOPE_PULL = (_USUAL_MISS / 0.7) ** 2
_PRIOR_SCORES = 5
"""How many scores' worth of trust goes to a default, before the data speak of their own noise."""


@dataclass(frozen=True)
class Shares:
    """Scores from 0 (chance) to 1 (the ceiling), each with the number of its taker and of its test."""

    taker: Places
    test: Places
    share: Floats

    def only(self, kept: NDArray[np.bool_]) -> "Shares":
        return Shares(self.taker[kept], self.test[kept], self.share[kept])


def _sums(places: Places, terms: Floats, size: int) -> Floats:
    return np.bincount(places, terms, size).astype(np.float64)


@dataclass(frozen=True)
class Curves:
    """Each test's curve."""

    difficulty: Floats
    slope: Floats

    def expected(self, shares: Shares, ability: Floats) -> Floats:
        return expit(self.slope[shares.test] * (ability[shares.taker] - self.difficulty[shares.test]))

    def gradients(self, shares: Shares, ability: Floats) -> tuple[Floats, sparse.csr_array]:
        """How each expected share moves with its ability, and with all difficulties and then log slopes."""
        expected, tests = self.expected(shares, ability), len(self.slope)
        steepness = self.slope[shares.test] * expected * (1 - expected)
        lead = ability[shares.taker] - self.difficulty[shares.test]
        places = np.tile(np.arange(len(lead)), 2), np.r_[shares.test, shares.test + tests]
        terms = np.r_[-steepness, steepness * lead]
        return steepness, sparse.csr_array((terms, places), shape=(len(lead), 2 * tests))

    def place(self, shares: Shares, guess: Floats) -> Floats:
        """The best abilities with the curves held fixed. A guess counts only where scores say little."""
        ability = guess.copy()
        for step in 4 * 0.6 ** np.arange(36):
            expected = self.expected(shares, ability)
            push = self.slope[shares.test] * expected * (1 - expected) * (shares.share - expected)
            ability += step * np.sign(
                _sums(shares.taker, push, len(guess)) - _ABILITY_PULL * (ability - guess)
            )
        return ability


def _by_taker(shares: Shares, terms: Floats, takers: int) -> sparse.csr_array:
    return sparse.csr_array((terms, (shares.taker, np.arange(len(terms)))), shape=(takers, len(terms)))


def _curve_pulls(tests: int) -> Floats:
    return np.repeat([_DIFFICULTY_PULL, _LOG_SLOPE_PULL], tests)


def fit(shares: Shares, takers: int, tests: int) -> tuple[Floats, Curves]:
    """Abilities and curves together, by Levenberg-Marquardt.

    scipy's `least_squares` has only an iterative solver for sparse problems. With the takers first, the
    normal equations factor exactly with almost no fill, which is many times quicker.
    """
    pulls = np.r_[np.full(takers, _ABILITY_PULL), _curve_pulls(tests)]

    def unpacked(point: Floats) -> tuple[Floats, Curves]:
        return point[:takers], Curves(point[takers:-tests], np.exp(point[-tests:]))

    def misses(point: Floats) -> tuple[Floats, float]:
        ability, curves = unpacked(point)
        miss = shares.share - curves.expected(shares, ability)
        return miss, float(miss @ miss + pulls @ point**2)

    point, damping = np.zeros(len(pulls)), 0.1
    miss, loss = misses(point)
    for _ in range(200):
        ability, curves = unpacked(point)
        steepness, by_curve = curves.gradients(shares, ability)
        jacobian = sparse.hstack([_by_taker(shares, steepness, takers).T, by_curve], format="csr")
        normal = sparse.csc_array(jacobian.T @ jacobian + sparse.diags_array(pulls + damping))
        step = splu(normal, "NATURAL", diag_pivot_thresh=0).solve(jacobian.T @ miss - pulls * point)
        step /= max(1.0, np.abs(step).max() / 2)
        new_miss, new_loss = misses(point + step)
        if new_loss <= loss:
            point, miss, loss, damping = point + step, new_miss, new_loss, damping / 4
        else:
            damping = max(damping * 8, 1e-4)
        if np.abs(step).max() < 1e-4:
            break
    return unpacked(point)


class Noise:
    """How far scores stray from a fit, and so how far an ability may be from the truth."""

    def __init__(self, shares: Shares, ability: Floats, curves: Curves) -> None:
        self.curves = curves
        tests, expected = len(curves.slope), curves.expected(shares, ability)
        steepness, by_curve = curves.gradients(shares, ability)
        information, drift = self._drift(shares, ability)

        # A fit bends towards its own scores, so each miss shows only a part of the noise.
        joint = (by_curve.T @ by_curve).toarray() + np.diag(_curve_pulls(tests))
        bent = (by_curve @ sparse.csr_array(np.linalg.inv(joint))).multiply(by_curve).sum(axis=1)
        free = (1 - steepness**2 / information[shares.taker]) * (1 - bent)
        squares = (shares.share - expected) ** 2

        # Scores stray more in the middle of a curve than at its ends, and more on some tests than on others.
        shapes = free[:, None] * np.c_[np.ones(len(free)), expected * (1 - expected)]
        parts = np.maximum(np.linalg.lstsq(shapes, squares)[0], 0)
        parts *= squares.sum() / max((shapes @ parts).sum(), 1e-12)
        trust = free.sum() / (free.sum() + _PRIOR_SCORES)
        self.floor, self.middle = trust * parts + (1 - trust) * np.array([_USUAL_MISS**2, 0])
        usual = self.floor + self.middle * expected * (1 - expected)
        seen = _sums(shares.test, squares / usual, tests)
        self.factor = (seen + _PRIOR_SCORES) / (_sums(shares.test, free, tests) + _PRIOR_SCORES)

        # The curves are uncertain too. Whatever shifts or stretches all abilities alike is only a change
        # of scale, and is taken out.
        typical = np.average(self.variance(shares, ability), weights=steepness**2)
        self.curve_covariance = typical * np.linalg.inv(joint - drift.T @ (information[:, None] * drift))
        weight = np.sqrt(information)[:, None]
        self.common = np.linalg.lstsq(weight * np.c_[np.ones(len(ability)), ability], weight * drift)[0]

    def _drift(self, shares: Shares, ability: Floats) -> tuple[Floats, Floats]:
        """How firmly the scores hold each ability, and how it moves with the curves' parameters."""
        steepness, by_curve = self.curves.gradients(shares, ability)
        information = _sums(shares.taker, steepness**2, len(ability)) + _ABILITY_PULL
        drift = (_by_taker(shares, steepness, len(ability)) @ by_curve).toarray()
        return information, drift / information[:, None]

    def variance(self, shares: Shares, ability: Floats) -> Floats:
        """Of each score about its curve."""
        expected = self.curves.expected(shares, ability)
        variance: Floats = self.factor[shares.test] * (self.floor + self.middle * expected * (1 - expected))
        return variance

    def standard_errors(self, shares: Shares, ability: Floats) -> Floats:
        """Of abilities placed from these scores: the scores' noise, and the doubt about the curves."""
        steepness, _ = self.curves.gradients(shares, ability)
        information, drift = self._drift(shares, ability)
        own = _sums(shares.taker, steepness**2 * self.variance(shares, ability), len(ability))
        own = (own + _ABILITY_PULL * _USUAL_MISS**2) / information**2
        drift -= np.c_[np.ones(len(ability)), ability] @ self.common
        errors: Floats = np.sqrt(own + ((drift @ self.curve_covariance) * drift).sum(axis=1))
        return errors
