"""The quality index, after the item-response model of Epoch AI's capabilities index."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import chain, groupby, islice
from types import MappingProxyType
from typing import NamedTuple, get_args

import numpy as np

from paretoboard.analysis.quality.curves import Fit, Shares, fit_curves, place
from paretoboard.analysis.quality.noise import Noise
from paretoboard.analysis.quality.selection import (
    LEAST_BENCHMARKS,
    LEAST_MODELS,
    Run,
    as_points,
    as_shares,
    benchmark_count,
    board_numbers,
    counted_runs,
    groups,
    rungs,
    runs_by_model,
)
from paretoboard.analysis.quality.values import OVERALL, Evidence, FittedBenchmark, Quality, QualityIndex
from paretoboard.analysis.scores import Z95, leaderboards, place_of_effort, rank_ranges
from paretoboard.catalog import Catalog, grouped
from paretoboard.records.benchmark import Domain

DOMAINS: tuple[str, ...] = (OVERALL, *get_args(Domain))
ANCHORS: Mapping[str, float] = MappingProxyType(
    {"anthropic/claude-3.5-sonnet-20240620": 130, "openai/gpt-5": 150}
)
_MEAN, _DEVIATION = 100, 15
BROAD_BENCHMARKS, BROAD_DOMAINS, BROAD_IN_A_DOMAIN = 6, 2, 2
"""What a value must rest on to be picked by default."""


class _Subject(NamedTuple):
    """What one value is of."""

    taker: int
    domain: str
    effort: str | None
    rung: float
    top: float
    """The rung of the model's highest effort."""


@dataclass(frozen=True)
class _Scale:
    zero: float
    unit: float
    words: str
    anchored: bool


def _scale(catalog: Catalog, abilities: Mapping[str, float], anchors: Mapping[str, float]) -> _Scale:
    if len(anchors) == 2 and anchors.keys() <= abilities.keys():
        (one, low), (other, high) = sorted(anchors.items(), key=lambda anchor: anchor[1])
        # Anchors that the scores put level, or the other way round, would blow up the scale or turn it over.
        if high > low and abilities[other] - abilities[one] > 0.05:
            unit = (high - low) / (abilities[other] - abilities[one])
            words = f"{catalog.models[one].name} is {low:g} and {catalog.models[other].name} is {high:g}."
            return _Scale(low - unit * abilities[one], unit, words, True)
    spread = np.array(list(abilities.values()))
    unit = _DEVIATION / max(float(spread.std()), 0.05)
    words = f"The {len(spread):,} ranked models average {_MEAN}, with a standard deviation of {_DEVIATION}."
    if spread.std() < 0.05:
        words = f"The {len(spread):,} ranked models, which are all but level, average {_MEAN}."
    return _Scale(_MEAN - unit * float(spread.mean()), unit, words, False)


def _sufficient_runs(runs: list[Run]) -> list[Run]:
    """The independent runs if they suffice, else all the runs if they do, else none."""
    for chosen in map(counted_runs, ((run for run in runs if run.independent), runs)):
        if benchmark_count(chosen) >= LEAST_BENCHMARKS:
            return chosen
    return []


def _subjects(taker: int, runs: list[Run]) -> Iterator[_Subject]:
    """The highest effort first. Runs of unknown effort have a value only where they are the highest."""
    places = rungs(runs)
    highest, top = next(iter(places.items()))
    for domain in (OVERALL, *_domains(runs)):
        for effort, own in places.items():
            if effort or not highest:
                yield _Subject(taker, domain, effort, own, top)


def _domains(runs: list[Run]) -> dict[str, list[Run]]:
    return {name: own for name, own in grouped(runs, lambda run: run.board.benchmark.domain).items() if name}


def _span(run: Run) -> tuple[float, float]:
    assert run.board.benchmark.span
    return run.board.benchmark.span


def _evidence(runs: Iterable[Run], shares: Shares, fit: Fit, noise: Noise) -> Iterator[Evidence]:
    """Each run against the model's overall value at that effort."""
    overall = replace(fit, own=fit.own[:, :2])
    expected = overall.expected(shares)
    surprise = (shares.share - expected) / np.sqrt(noise.variance(shares, overall))
    for run, share, off in zip(runs, expected.tolist(), surprise.round(2).tolist(), strict=True):
        chance, ceiling = _span(run)
        yield Evidence(run.score, run.board.id, round(chance + share * (ceiling - chance), 2), off)


def _breadths(runs: list[Run]) -> dict[str, int]:
    return {name: benchmark_count(own) for name, own in ({OVERALL: runs} | _domains(runs)).items()}


def _broad(takers: list[list[Run]]) -> list[set[str]]:
    """The domains in which each model may be picked. A small index asks only for what some model has."""
    counts = [_breadths(runs) if all(run.independent for run in runs) else {} for runs in takers]
    least = {
        name: min(
            BROAD_BENCHMARKS if name == OVERALL else BROAD_IN_A_DOMAIN,
            max(own.get(name, 0) for own in counts),
        )
        for name in DOMAINS
    }
    wide = [own if own.get(OVERALL, 0) >= least[OVERALL] else {} for own in counts]
    domains = min(BROAD_DOMAINS, max(map(len, wide)) - 1)
    return [{name for name in own if len(own) > domains and own[name] >= least[name]} for own in wide]


def _values(
    takers: list[list[Run]], shares: Shares, fit: Fit, noise: Noise, scale: _Scale
) -> Iterator[Quality]:
    subjects = [subject for taker, runs in enumerate(takers) for subject in _subjects(taker, runs)]
    points = as_points([(one.taker, one.rung, one.top, one.domain) for one in subjects])
    values = (scale.zero + scale.unit * fit.abilities(points)[0]).tolist()
    margins = (Z95 * scale.unit * noise.standard_errors(shares, fit, points)).tolist()
    each_run = _evidence(chain.from_iterable(takers), shares, fit, noise)
    evidence, broad = [list(islice(each_run, len(runs))) for runs in takers], _broad(takers)
    fitted = zip(subjects, values, margins, strict=True)
    for (taker, domain), own in groupby(fitted, lambda row: row[0][:2]):
        runs = takers[taker]
        within = tuple(
            one
            for one, run in zip(evidence[taker], runs, strict=True)
            if domain in (OVERALL, run.board.benchmark.domain)
        )
        benchmarks = len({one.score.benchmark for one in within})
        provisional = not all(run.independent for run in runs)
        for number, (subject, value, margin) in enumerate(own):
            quality = Quality(
                model=runs[0].score.model,
                domain=domain,
                effort=subject.effort,
                headline=False,
                value=round(value, 2),
                ci_low=round(value - margin, 2),
                ci_high=round(value + margin, 2),
                benchmarks=benchmarks,
                broad=domain in broad[taker],
                rank=None,
                provisional=provisional,
                evidence=within,
            )
            if number == 0:
                yield replace(quality, headline=True)
            if subject.effort:
                yield quality


def _ranked(values: Iterator[Quality]) -> Iterator[Quality]:
    def order(one: Quality) -> tuple[int, int, str, float, str]:
        effort = place_of_effort(one.level) if one.level else -1
        return DOMAINS.index(one.domain), effort, one.level or "", -one.value, one.model

    for peers in grouped(sorted(values, key=order), lambda one: (one.domain, one.level)).values():
        ranks = rank_ranges({one.model: (one.ci_low, one.ci_high) for one in peers if not one.provisional})
        yield from (replace(one, rank=ranks.get(one.model)) for one in peers)


def _benchmarks(
    chosen: Mapping[str, list[Run]], tests: Mapping[str, int], curves: Fit, scale: _Scale
) -> Iterator[FittedBenchmark]:
    for name, runs in grouped((run for own in chosen.values() for run in own), lambda r: r.board.id).items():
        board = runs[0].board
        difficulty = round(scale.zero + scale.unit * float(curves.difficulty[tests[name]]), 2)
        slope = float(f"{curves.slope[tests[name]] / scale.unit:.4g}")
        about = name, board.name, board.benchmark.id, board.benchmark.domain
        yield FittedBenchmark(
            *about, *_span(runs[0]), difficulty, slope, len({run.score.model for run in runs})
        )


def _too_few_benchmarks(count: int) -> str:
    return (
        f"Scores cover {count or 'none'} of the index's benchmarks, and {LEAST_BENCHMARKS} are needed. "
        f"A benchmark counts once it has independent scores of {LEAST_MODELS} ranked models."
    )


def quality_index(catalog: Catalog, anchors: Mapping[str, float] = ANCHORS) -> QualityIndex:
    """Every model's index. `anchors` gives two models' ids with their values. Nothing in it is random."""
    runs = runs_by_model(leaderboards(catalog).values())
    found = groups(runs)
    left_out = dict.fromkeys(sorted(catalog.scores_by_model), _too_few_benchmarks(0))
    if not found:
        return QualityIndex((), (), "There are too few independent scores for a scale.", False, left_out)
    chosen = next((group for group in found if anchors and anchors.keys() <= group.keys()), found[0])
    tests = board_numbers(chosen.values())
    shares = as_shares(chosen.values(), tests)
    curves = fit_curves(shares, len(chosen), len(tests))
    noise = Noise(shares, curves)

    placed: dict[str, list[Run]] = {}
    disconnected = {model for group in found if group is not chosen for model in group}
    for model, own in runs.items():
        usable = [run for run in own if run.board.id in tests]
        if sufficient := _sufficient_runs(usable):
            placed[model] = sufficient
            del left_out[model]
        elif model in disconnected:
            left_out[model] = "No benchmark links its independent scores to those of the ranked models."
        else:
            left_out[model] = _too_few_benchmarks(benchmark_count(counted_runs(usable)))
    shares, known = as_shares(placed.values(), tests), dict(zip(chosen, curves.own, strict=True))
    fit = place(shares, replace(curves, own=np.array([known.get(model, (0, 0)) for model in placed])))
    abilities = dict(zip(placed, fit.own[:, 0].tolist(), strict=True))
    scale = _scale(catalog, {model: abilities[model] for model in chosen}, anchors)
    values = _ranked(_values(list(placed.values()), shares, fit, noise, scale))
    benchmarks = sorted(
        _benchmarks(chosen, tests, curves, scale), key=lambda b: (b.difficulty, b.leaderboard)
    )
    return QualityIndex(tuple(values), tuple(benchmarks), scale.words, scale.anchored, left_out)
