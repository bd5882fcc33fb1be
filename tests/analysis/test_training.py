import pytest

from paretoboard.analysis.stability import stability
from paretoboard.analysis.study import studies
from paretoboard.analysis.training import quality_over_time, rejections, speeds
from paretoboard.loading.loader import load
from paretoboard.project import Project
from tests.builders import FROZEN, catalog
from tests.records.studies import ACCURACY, arm, curve, figure, metric, study

METRICS = [
    ACCURACY,
    metric("hours", "elapsed", "h"),
    metric("pace", "step_time", "s"),
    metric("rate", "throughput", "tokens/s"),
    metric("gate", "rejected", "fraction"),
]


def trial(*arms, **changes):
    return studies(catalog({"training/trial": study(*arms, metrics=METRICS, **changes)}))["trial"]


def ratios(baseline, other):
    found = speeds(trial(arm("base", baseline), arm("other", other), baseline="base"))
    return [(round(speed.ratio, 6), speed.when) for speed in found]


def timed(*rows):
    found = trial(arm("a", *rows))
    points = quality_over_time(found, found.arms["a"], found.metrics["accuracy"])
    return [(point.hours, point.value, point.basis) for point in points]


@pytest.fixture(scope="module")
def frozen_studies():
    return studies(load(Project.at(FROZEN)))


def test_less_time_or_a_higher_rate_is_faster_than_the_baseline():
    assert ratios(figure(30, 100, "hours"), figure(10, 100, "hours")) == [(3, "step 100")]
    assert ratios(figure(30, "whole run", "rate"), figure(15, "whole run", "rate")) == [(0.5, "whole run")]


@pytest.mark.parametrize(
    "other",
    [
        figure(10, 50, "hours"),
        figure(10, 100, "hours", gpus=64),
        figure(10, 100, "hours", hardware="chip-1"),
        figure(10, 100, "pace"),
        figure(0, 100, "hours"),
    ],
)
def test_speed_is_not_compared_across_steps_hardware_or_metrics(other):
    assert ratios(figure(30, 100, "hours"), other) == []


def test_with_no_baseline_there_is_no_speed():
    assert speeds(trial(arm("a", figure(1, 9, "hours")), arm("b", figure(2, 9, "hours")))) == []


def test_logged_training_time_is_compared_over_the_steps_that_both_arms_ran():
    assert ratios(curve({0: 0, 100: 8}, "hours"), curve({0: 0, 400: 8}, "hours")) == [(4, "steps 0–100")]
    assert ratios(curve({0: 0, 100: 8}, "hours"), curve({200: 1, 400: 8}, "hours")) == []


def test_logged_step_times_are_compared_by_their_means_over_the_steps_that_both_arms_ran():
    found = ratios(curve({1: 10, 2: 30}, "pace"), curve({1: 5, 2: 5, 3: 80}, "pace"))
    assert found == [(4, "mean of steps 1–2")]
    assert ratios(curve({1: 10, 2: 30}, "pace"), curve({3: 5, 4: 5}, "pace")) == []


def test_the_share_rejected_is_given_in_percent_for_the_run_and_for_its_last_window():
    gate = curve({step: 0.5 if step > 18 else 0 for step in range(1, 21)}, "gate")
    found = trial(arm("a", figure(0.25, "last 5 steps", "gate"), gate))
    assert [(each.percent, each.when) for each in rejections(found, found.arms["a"])] == [
        (25, "last 5 steps"),
        (5, "mean of steps 1–20"),
        (50, "mean of the last 2 steps"),
    ]


def test_a_time_for_one_step_gives_no_time_for_another():
    assert timed(figure(40, 50), figure(60, 100), figure(7, 100, "hours")) == [(7, 60, "stated")]


def test_time_is_estimated_only_from_a_step_time_that_covers_the_whole_run():
    quality = curve({100: 40, 200: 60})
    basis = "steps × mean step time"
    assert timed(quality, figure(36, "whole run", "pace")) == [(1, 40, basis), (2, 60, basis)]
    assert timed(quality, figure(36, "first step", "pace")) == []


def test_logged_time_is_preferred_to_an_estimate_and_is_not_extended():
    rows = curve({100: 40, 900: 60}), curve({0: 0, 200: 5}, "hours")
    assert timed(*rows) == [(2.5, 40, "logged")]
    assert timed(*rows, figure(36, "whole run", "pace"))[0] == (2.5, 40, "logged")


def test_the_frozen_grpo_study_collapses_only_with_the_kl_term(frozen_studies):
    grpo = frozen_studies["grpo-qwen3-0.6b"]
    found = {
        name: stability(grpo.arms[name].curves[0], grpo.metrics["math-500"]).summary.collapse
        for name in ("grpo", "clipped", "clipped-kl")
    }
    assert (found["grpo"], found["clipped"]) == (None, None)
    assert (found["clipped-kl"].after, found["clipped-kl"].by) == (50, 100)


def test_the_frozen_times_give_the_throughput_that_the_authors_state(frozen_studies):
    speed = speeds(frozen_studies["reinforce-zero-1.5b"])[0]
    assert (speed.value, speed.baseline_value, round(speed.ratio, 2)) == (68.55, 164.77, 2.40)
