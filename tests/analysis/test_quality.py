from math import exp

import numpy as np
import pytest

from paretoboard.analysis.quality.index import quality_index
from paretoboard.catalog import Catalog
from paretoboard.records.base import Located, Origin
from paretoboard.records.kinds import kinds
from tests.benchmarks.held_out import held_out_error
from tests.builders import benchmark, model, problems, score, scores

ABILITY = {"weak": -1.5, "fair": -0.5, "good": 0.5, "best": 1.5}
DIFFICULTY = {"easy": -1, "plain": 0, "stiff": 0.5, "hard": 1}
ANCHORS = {"acme/weak": 130, "acme/good": 150}
"""So the index is 145 + 10 × ability."""


def row(name, test, value, **more):
    return {"model": f"acme/{name}", "benchmark": test, "value": value} | more


def exact(name, ability, tests=DIFFICULTY, **more):
    return [row(name, test, 100 / (1 + exp(DIFFICULTY[test] - ability)), **more) for test in tests]


BASE = [one for name, ability in ABILITY.items() for one in exact(name, ability)]


def records(rows, vendor=(), **benchmarks):
    """Skips YAML, which would take most of a simulation's time."""
    files = {
        "scores/lab": scores(*rows, reporter="independent"),
        "scores/own": scores(*vendor, reporter="vendor"),
    }
    for one in (*rows, *vendor):
        files[f"models/{one['model']}"] = model(one["model"].removeprefix("acme/").title())
        files[f"benchmarks/{one['benchmark']}"] = benchmark(**benchmarks.get(one["benchmark"], {}))
    documents = []
    for name, values in files.items():
        located = Located(values)
        located.origin = Origin(f"data/{name}.yaml")
        documents.append(kinds()[name.partition("/")[0]].model_validate(located))
    return Catalog(documents)


def index_of(rows, vendor=(), **benchmarks):
    return quality_index(records(rows, vendor, **benchmarks), ANCHORS)


def simulated(seed, noise="level", models=80, tests=16):
    """Models take from 3 to 10 benchmarks, mostly those of their own time, as real ones do."""
    rng = np.random.default_rng(seed)
    truth, difficulty = rng.normal(0, 1.2, models), np.linspace(-2, 2, tests)
    slope, rows = rng.lognormal(0, 0.3, tests), []
    for number, ability in enumerate(truth):
        near = np.exp(-((difficulty - ability) ** 2) / 4)
        for test in rng.choice(tests, rng.integers(3, 11), replace=False, p=near / near.sum()):
            lead = slope[test] * (ability - difficulty[test])
            share = {
                "level": 1 / (1 + exp(-lead)) + rng.normal(0, 0.05),
                "logit": 1 / (1 + exp(-lead + rng.normal(0, 0.4))),
                "items": rng.binomial(size := 30 + 30 * test, 1 / (1 + exp(-lead))) / size,
            }[noise]
            rows.append(row(f"m{number}", f"b{test}", 100 * min(1, max(0, share))))
    return truth, rows


def test_known_abilities_and_difficulties_come_back_on_the_anchors_scale():
    index = index_of(BASE)
    assert [one.value for one in index.values] == pytest.approx([160, 150, 140, 130], abs=0.2)
    assert [one.difficulty for one in index.benchmarks] == pytest.approx([135, 145, 150, 155], abs=0.2)
    assert [one.slope for one in index.benchmarks] == pytest.approx([0.1] * 4, abs=0.005)
    assert (index.scale, index.anchored) == ("Weak is 130 and Good is 150.", True)


@pytest.mark.parametrize(
    "anchors", [{}, {"acme/weak": 1, "acme/gone": 2}, {"acme/weak": 150, "acme/good": 130}]
)
def test_without_usable_anchors_the_scale_is_still_stated(anchors):
    index = quality_index(records(BASE), anchors)
    values = [one.value for one in index.values]
    assert (np.mean(values), np.std(values)) == pytest.approx((100, 15), abs=0.01)
    assert index.scale == "The 4 ranked models average 100, with a standard deviation of 15."
    assert (index.values[0].model, index.anchored) == ("acme/best", False)


@pytest.mark.parametrize("value", [0, 50, 100])
def test_models_that_all_score_alike_tie(value):
    index = index_of([one | {"value": value} for one in BASE])
    assert {(one.value, one.rank) for one in index.values} == {(100, (1, 4))}


@pytest.mark.parametrize("noise", ["level", "logit", "items"])
def test_intervals_cover_the_truth_and_are_wider_with_fewer_benchmarks(noise):
    covered, widths = [], {}
    for seed in range(6):
        truth, rows = simulated(seed, noise)
        index = index_of(rows)
        found = [index.of(f"acme/m{number}") for number in range(len(truth))]
        # The scale is a convention, so the truth is first put on it.
        truth = np.polyval(np.polyfit(truth, [one.value for one in found], 1), truth)
        for one, true in zip(found, truth, strict=True):
            covered.append(one.ci_low <= true <= one.ci_high)
            widths.setdefault(one.benchmarks, []).append(one.ci_high - one.ci_low)
    assert 0.90 <= np.mean(covered) <= 0.98
    assert np.median(widths[3]) > np.median(widths[6]) > np.median(widths[10])


def test_intervals_at_each_effort_and_in_each_domain_cover_the_truth():
    drops, covered = {"max": 0, "high": 0.25, "low": 0.7, "none": 1.4}, []
    domains = {f"b{test}": {"domain": ("coding", "maths")[test % 2]} for test in range(16)}
    for seed in range(4):
        rng, rows = np.random.default_rng(seed), []
        truth, gain, lean = rng.normal(0, 1.2, 60), rng.lognormal(0, 0.3, 60), rng.normal(0, 0.15, 60)
        lean = {"coding": lean, "maths": -lean, "overall": 0 * lean}
        for number in range(60):
            for test in rng.choice(16, rng.integers(4, 11), replace=False):
                speciality = rng.normal(0, 0.035)
                for effort in rng.choice(list(drops), rng.integers(1, 4), replace=False).tolist():
                    ability = truth + lean[domains[f"b{test}"]["domain"]] - gain * drops[effort]
                    share = (
                        1 / (1 + exp(test / 4 - 2.5 - ability[number])) + speciality + rng.normal(0, 0.035)
                    )
                    rows.append(row(f"m{number}", f"b{test}", 100 * min(1, max(0, share)), effort=effort))
        found = index_of(rows, **domains).values
        true = [(truth + lean[one.domain] - gain * drops[one.effort])[int(one.model[6:])] for one in found]
        true = np.polyval(np.polyfit(true, [one.value for one in found], 1), true)
        covered += [one.ci_low <= value <= one.ci_high for one, value in zip(found, true, strict=True)]
    assert 0.90 <= np.mean(covered) <= 0.98


def test_an_easy_benchmark_that_only_weak_models_took_does_not_lift_them():
    truth, rows = simulated(0)
    weak = np.argsort(truth)[:20]
    easy = [row(f"m{number}", "gift", 100 / (1 + exp(-4 - truth[number]))) for number in weak]
    before, after = index_of(rows), index_of(rows + easy)
    lifts = [after.of(f"acme/m{number}").value - before.of(f"acme/m{number}").value for number in weak]
    assert min(one["value"] for one in easy) > 70
    assert abs(np.mean(lifts)) < 0.3


def test_held_out_error_is_near_the_noise_and_far_under_the_benchmark_means():
    error = held_out_error(records(simulated(0)[1]))
    # Noise with a deviation of 5 points has a mean size of 4, which no prediction can beat.
    assert 3.8 < error.index < 5.5 < error.benchmark_mean / 2


def test_the_order_of_the_records_changes_nothing():
    rows = simulated(1)[1]
    assert index_of(rows) == index_of(rows[::-1])


@pytest.mark.parametrize(
    ("keys", "rescale"),
    [
        ({"chance": 25, "ceiling": 85}, lambda value: 25 + 0.6 * value),
        ({"higher_is_better": False}, lambda value: 100 - value),
        ({"unit": "points", "ceiling": 10}, lambda value: value / 10),
    ],
)
def test_a_score_counts_by_its_place_from_chance_to_the_ceiling(keys, rescale):
    rows = [one | {"value": rescale(one["value"])} if one["benchmark"] == "hard" else one for one in BASE]
    best = index_of(rows, hard=keys).of("acme/best")
    assert (best.value, best.benchmarks) == (index_of(BASE).of("acme/best").value, 4)
    assert [e.predicted for e in best.evidence] == pytest.approx(
        [e.score.value for e in best.evidence], abs=0.5
    )


def test_ratings_stay_out():
    rows = BASE + [row(name, "arena", 1400 - 100 * ability) for name, ability in ABILITY.items()]
    assert index_of(rows, arena={"unit": "rating"}) == index_of(BASE)


def test_a_vendors_scores_move_nobody_and_give_only_a_provisional_value():
    index = index_of(BASE, exact("new", 2.5) + exact("fair", 3))
    new = index.values[0]
    assert (new.model, new.provisional, new.rank) == ("acme/new", True, None)
    assert new.value == pytest.approx(170, abs=0.7)
    assert index.values[1:] == index_of(BASE).values


def test_a_model_with_too_few_benchmarks_is_left_out_with_the_reason():
    index = index_of(BASE + exact("new", 1, ["easy", "hard"]) + [row("new", "rare", 50)])
    assert index.of("acme/new") is None
    assert index.left_out["acme/new"].startswith(
        "Scores cover 2 of the index's benchmarks, and 3 are needed."
    )


def test_groups_that_share_no_benchmark_are_not_put_on_one_scale():
    others = [row(f"x{number}", test, 20 + 10 * number) for number in range(5) for test in "pqr"]
    index = index_of(BASE + others)
    assert index.values == index_of(BASE).values
    assert sorted(index.left_out) == [f"acme/x{number}" for number in range(5)]
    assert "No benchmark links" in index.left_out["acme/x0"]


def test_with_no_independent_scores_there_is_no_index():
    index = index_of([], BASE)
    assert (index.values, len(index.left_out), held_out_error(records([]))) == ((), 4, None)


def test_each_effort_has_its_own_value_and_the_highest_stands_for_the_model():
    index = index_of(BASE + exact("new", 1, effort="High") + exact("new", -1, effort="low"))
    values = [index.of("acme/new", effort=effort).value for effort in (None, "high", "low")]
    assert values == pytest.approx([155, 155, 135], abs=0.3)
    assert index.of("acme/new").effort == "high"
    assert index.of("acme/new", effort="medium") is None


def test_a_low_effort_that_scores_higher_by_luck_does_not_outrank_a_high_one():
    index = index_of(BASE + exact("new", 0, effort="high") + exact("new", 1, ["easy"], effort="low"))
    assert index.of("acme/new", effort="low").value < index.of("acme/new", effort="high").value


def test_one_run_at_an_effort_borrows_the_ladder_that_other_models_show():
    drops = {"max": 0, "low": 1}
    rows = [
        one
        for name, top in ABILITY.items()
        for at in drops
        for one in exact(name, top - drops[at], effort=at)
    ]
    rows += exact("new", 0, ["easy", "plain", "stiff"], effort="low") + exact(
        "new", 1, ["hard"], effort="max"
    )
    new = index_of(rows).of("acme/new")
    assert (new.effort, new.value) == ("max", pytest.approx(155, abs=0.5))


@pytest.mark.parametrize(
    ("stated", "headline", "levels"),
    [("none", None, ["none"]), ("32K tokens", "32K tokens", ["32K tokens"]), ("pro", None, [])],
)
def test_runs_of_unknown_effort_stand_for_a_model_unless_it_has_a_high_one(stated, headline, levels):
    index = index_of(BASE + exact("new", 1) + exact("new", 1, ["easy"], effort=stated))
    assert index.of("acme/new").effort == headline
    assert [one.level for one in index.values if one.model == "acme/new"] == [None, *levels]


def test_a_pick_needs_as_many_benchmarks_and_domains_as_the_index_can_ask():
    rows = BASE + exact("few", 2, ["easy", "plain", "stiff"])
    index = index_of(rows, easy={"domain": "coding"}, hard={"domain": "maths"})
    assert {one.model for one in index.values if not one.broad} == {"acme/few"}


def test_a_domain_is_shrunk_towards_the_whole_and_one_benchmark_is_enough():
    rows = BASE + exact("new", 1.5, ["easy", "hard"]) + exact("new", -1, ["plain", "stiff"])
    index = index_of(rows, easy={"domain": "coding"}, hard={"domain": "coding"}, plain={"domain": "maths"})
    coding, overall = index.of("acme/new", "coding"), index.of("acme/new")
    assert overall.value + 1 < coding.value < 160
    assert {e.leaderboard for e in coding.evidence} == {
        e.leaderboard for e in overall.evidence if e.surprise > 0
    }
    maths = index.of("acme/new", "maths")
    assert 135 < maths.value < overall.value
    assert index.of("acme/new", "science") is None


def test_a_domains_interval_is_wider_on_one_benchmark_than_on_three():
    index = index_of(BASE, **{it: {"domain": "maths" if it == "plain" else "coding"} for it in DIFFICULTY})
    one, three = (index.of("acme/good", domain) for domain in ("maths", "coding"))
    assert one.ci_high - one.ci_low > 1.3 * (three.ci_high - three.ci_low)


def test_runs_with_tools_have_a_curve_of_their_own():
    helped = [
        one
        for name in ("weak", "fair", "good")
        for one in exact(name, ABILITY[name] + 2, ["hard"], tools=True)
    ]
    index = index_of(BASE + helped)
    assert (index.of("acme/best").value, index.of("acme/fair").benchmarks) == (pytest.approx(160, abs=0.3), 4)
    assert {b.leaderboard: b.difficulty for b in index.benchmarks}["hard:tools"] == pytest.approx(
        135, abs=0.3
    )


def test_of_several_agents_the_one_that_most_models_had_counts():
    plain = [one | {"harness": "Plain"} for one in BASE]
    tuned = row("fair", "hard", 99, harness="Tuned", date="2026-12-01")
    assert index_of([tuned, *plain]) == index_of(plain)


def test_a_superseded_benchmark_counts_only_for_models_that_lack_its_successor():
    rows = BASE + [one for n in range(3) for one in exact(f"old{n}", -n, ["easy", "plain", "stiff"])]
    index = index_of(rows, stiff={"superseded_by": "hard"})
    assert {e.leaderboard for e in index.of("acme/best").evidence} == {"easy", "plain", "hard"}
    assert index.of("acme/old0").benchmarks == 3


def test_models_whose_intervals_meet_share_ranks():
    index = index_of(BASE + exact("twin", 1.45))
    assert [one.rank for one in index.values] == [(1, 2), (1, 2), (3, 3), (4, 4), (5, 5)]


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ({"chance": 25, "ceiling": 20}, "no better than guessing"),
        ({"chance": 100}, "no better than guessing"),
        ({"ceiling": 1000}, "over 100 percent"),
        ({"chance": 0.25}, "looks like a fraction"),
        ({"superseded_by": "quiz-3"}, "quiz-3"),
        ({"superseded_by": "quiz-2"}, "leads back to this benchmark"),
    ],
)
def test_a_benchmarks_limits_are_checked(keys, said):
    (problem,) = problems({"benchmarks/quiz-2": benchmark(**keys)})
    assert said in str(problem)


@pytest.mark.parametrize(("other", "warnings"), [(4.2, 0), (85, 1), (0.9, 2)])
def test_a_score_under_one_percent_is_doubted_unless_its_neighbours_are_low_too(other, warnings):
    assert len(problems({"scores/lab": scores(score(value=0.8), score(value=other))})) == warnings
