import pytest

from paretoboard.analysis.study import studies
from paretoboard.charts.training import curves_chart, figures_chart, time_chart
from paretoboard.tables.training.outcomes import outcomes_table
from paretoboard.tables.training.studies import stability_table
from tests.builders import catalog
from tests.records.studies import ACCURACY, arm, curve, figure, metric, study
from tests.views import assert_reads_well, view_of

METRICS = [ACCURACY, metric("kl"), metric("hours", "elapsed", "h"), metric("reward", "quality")]
SUMMARY = {"readings": 900, "peak_step": 9, "window": 90, "diverged_at": 950} | dict.fromkeys(
    ("mean", "peak", "final", "first_median", "last_median", "last_mean", "window_low"), 1
)
NOISY = curve({step: (-1) ** step * step for step in range(100)}, "kl")
THINNED = curve({step * 9: 50 * (step % 2) for step in range(100)}, "kl") | {
    "means": [[100, 1], [110, 3], [800, 5]],
    "summary": SUMMARY,
}


def made(make, *arms):
    found = catalog({"training/trial": study(*arms, metrics=METRICS)})
    return make(found, studies(found)["trial"])


def test_smoothing_is_a_centred_mean_over_steps_and_recovers_from_a_spike(js):
    points = [{"step": step, "value": value} for step, value in {0: 1e30, 10: 3, 11: 6, 12: 9, 50: 1}.items()]
    assert js("#views/training/smoothing", "smoothed", [(points, 2)]) == [[1e30, 4.5, 6, 7.5, 1]]


def test_dense_thinned_and_sparse_curves_read_well():
    chart = made(curves_chart, arm("a", NOISY, curve({1: 40, 2: 1, 3: 0})), arm("b", THINNED))
    assert_reads_well(chart, *({"metric": "kl", "smoothing": size, "log": size > 0} for size in (0, 1, 30)))


def test_a_thinned_curve_is_smoothed_from_its_means_and_its_divergence_is_marked():
    shown = view_of(made(curves_chart, arm("a", THINNED)), smoothing=5)
    assert [row["value"] for row in shown.series["trend"]] == [2, 2, 5]
    assert [(row["step"], row["text"]) for row in shown.series["events"]] == [(950, "NaN from here")]
    assert shown.answer == "a diverged: it logged no finite value from step 950."


@pytest.mark.parametrize(("low", "scale"), [(0.1, "log"), (0, "symlog"), (-1, "symlog")])
def test_the_log_scale_drops_no_value(low, scale):
    shown = view_of(made(curves_chart, arm("a", curve({1: low, 2: 5}, "kl"))), log=True)
    assert (shown.y.scale, [row["value"] for row in shown.rows]) == (scale, [low, 5])


def test_stated_figures_are_bars_and_are_never_joined():
    stated = arm("a", figure(40, 1), figure(60, 100), figure(1, 1, "hours"), figure(9, 100, "hours"))
    assert made(curves_chart, stated) is None
    assert [layer.mark for layer in view_of(made(figures_chart, stated)).layers] == ["bar"]
    timed = view_of(made(time_chart, stated))
    [line] = [layer for layer in timed.layers if layer.mark == "line"]
    assert [(row["hours"], row["value"], row[line.where]) for row in timed.rows] == [
        (1, 40, False),
        (9, 60, False),
    ]


def test_each_bar_says_what_it_refers_to_and_no_two_are_stacked():
    shown = view_of(made(figures_chart, arm("a", figure(1, 200), figure(2), figure(3)), arm("b", figure(4))))
    assert [row["label"] for row in shown.rows] == [
        "a, step 100",
        "a, step 100 (2)",
        "b, step 100",
        "a, step 200",
    ]


def test_a_refused_ratio_shows_its_reason():
    [row] = made(lambda _, found: stability_table(found), arm("a", NOISY)).rows
    assert (row["ratio"], row["ratio_note"]) == (None, "Refused: the first window's median is not positive")


def test_what_authors_state_of_an_arm_is_cited_to_the_file_that_states_it():
    first = study(arm("a", figure(40, 10), figure(30, 90), policy_lag=4), arm("b", policy_lag=16), arm("c"))
    found = catalog({"training/a": first, "training/b": study(arm("a", outcome="Stable for 90 steps."))})
    silent, stated = outcomes_table(found, list(studies(found).values())).rows
    assert (silent["lag"], silent["outcome"]) == ("16", "No outcome is recorded.")
    assert stated["outcome"] == "Stable for 90 steps, as its authors state."
    assert stated["more"] == "Accuracy went from 40% (step 10) to 30% (step 90)."
    assert any(place.startswith("data/training/b.yaml") for place in stated["source"])


@pytest.mark.parametrize(
    ("logged", "held"),
    [
        (curve({1: 40, 2: 45, 3: 48, 4: 44}), True),
        (curve({1: 40, 2: 45, 3: 48, 4: 2}), False),
        (curve({1: -1, 2: -50, 3: -90, 4: -99}, "reward"), False),
        # Imported as another kind, so no collapse was looked for.
        (curve({1: 40, 2: 1, 3: 1}) | {"summary": SUMMARY | {"diverged_at": None}}, False),
    ],
)
def test_a_collapse_is_denied_only_where_it_is_ruled_out(logged, held):
    only = arm("a", logged, policy_lag=1)
    [outcome] = made(lambda records, found: outcomes_table(records, [found]), only).rows
    [row] = made(lambda _, found: stability_table(found), only).rows
    assert bool(view_of(made(curves_chart, only)).answer) == held
    assert ("No collapse" in outcome["outcome"], row["collapse"] == "none") == (held, held)
