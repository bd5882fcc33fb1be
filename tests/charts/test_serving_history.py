"""Many days of runs: gains from software, and lists that stay short."""

import random

import pytest

from paretoboard.charts.serving import serving_charts
from tests.builders import hardware, serving, tables
from tests.views import assert_reads_well, view_of


def charts_of(runs):
    records = {f"serving/{number}": run for number, run in enumerate(runs)}
    made = serving_charts(tables(records | {"hardware/chip-2": hardware("Chip 2")}))
    return {chart.id: chart for chart in made}


def view(chart, **changes):
    return view_of(chart, **changes)


@pytest.fixture(scope="module")
def history():
    """Forty runs of two points each, as `(accelerator, precision, day, slow point, fast point)`."""
    draw = random.Random(3)
    runs = [
        (
            draw.choice(["chip-1", "chip-2"]),
            draw.choice(["fp4", "fp8"]),
            f"2026-{1 + number // 4:02}-{10 + number % 4}",
            (draw.choice([10, 30, 60]), draw.randrange(500, 900 + 40 * number, 100)),
            (draw.choice([70, 90]), draw.randrange(100, 500, 100)),
        )
        for number in range(40)
    ]
    return runs, charts_of(
        serving(*ends, hardware=on, precision=bits, date=day) for on, bits, day, *ends in runs
    )


@pytest.mark.parametrize("speed", [10, 20, 45, 60, 80, 90])
def test_the_largest_gain_is_the_one_that_brute_force_finds(history, speed):
    runs, charts = history
    gains = {}
    for line in {run[:2] for run in runs}:
        readings = [
            (day, x0 <= speed, y0 + (y1 - y0) * max(0, speed - x0) / (x1 - x0))
            for *own, day, (x0, y0), (x1, y1) in runs
            if tuple(own) == line and speed <= x1
        ]
        if start := min((day for day, spans, _ in readings if spans), default=None):
            first = max(value for day, _, value in readings if day <= start)
            gains[f"Chip {line[0][-1]} {line[1]}"] = max(value for *_, value in readings) / first
    shown = view(charts["serving-progress"], speed=speed)
    risen = {line: gain for line, gain in gains.items() if gain > 1}
    assert {row["line"]: row["ratio"] for row in shown.series["gains"]} == pytest.approx(risen)
    assert f"{max(risen, key=risen.get)} gained most: {max(risen.values()):.2f}×" in shown.answer


def test_another_precision_or_an_earlier_faster_run_is_no_gain():
    chart = charts_of(
        [
            serving((80, 900), date="2026-01-01", precision="fp8"),
            serving((50, 300), date="2026-02-01", precision="fp8"),
            serving((50, 800), date="2026-03-01", precision="fp8"),
            serving((50, 5000), date="2026-04-01", precision="fp4"),
        ]
    )["serving-progress"]
    shown = view(chart, speed=50)
    assert (shown.rows, "No accelerator has gained on Acme 1" in shown.empty) == ([], True)


def test_runs_that_are_all_faster_than_asked_are_not_said_to_have_gained_nothing():
    runs = [serving((110, 300), date="2026-01-01"), serving((120, 800), date="2026-02-01")]
    shown = view(charts_of(runs)["serving-progress"], speed=100)
    assert shown.empty == "No curve of Acme 1 spans 100 tokens/s per user, so no gain can be read there."
    assert shown.notes[1:] == ["Left out, since no curve spans this speed: Chip 1."]


def test_equal_gains_tie():
    days = {"2026-01-01": 100, "2026-02-01": 200}
    runs = [serving((50, y), date=day, hardware=on) for day, y in days.items() for on in ("chip-1", "chip-2")]
    assert view(charts_of(runs)["serving-progress"]).answer.startswith("Chip 1 and Chip 2 tie")


def test_long_lists_hold_accelerators_until_narrowed_but_any_configuration_may_be_asked_for(history):
    runs, charts = history
    ratio, asked = charts["serving-ratio"], "{}-vllm-{}-{}".format(*runs[0])
    assert set(view(ratio).choices["baseline"]) == {"chip-1", "chip-2"}
    assert any("one of the 40 configurations as “Baseline”" in note for note in view(ratio).notes)
    assert asked in view(ratio, hardware=[runs[0][0]]).choices["baseline"]
    assert runs[0][2] in view(ratio, baseline=asked).title


def test_an_accelerator_with_too_many_configurations_to_list_is_not_set_against_itself():
    chart = charts_of(serving((50, 100), date=f"2026-01-{day:02}") for day in range(1, 32))["serving-ratio"]
    shown = view(chart, system="chip-1")
    assert (shown.title, shown.rows, shown.answer) == ("One system over another", [], "")


def test_an_engines_days_share_one_line(history):
    shown = view(history[1]["serving"], hardware=["chip-1"], group="engine")
    assert {row["legend"] for row in shown.rows} == {"vLLM, fp4", "vLLM, fp8"}


def test_many_days_read_well(history):
    charts = history[1]
    assert_reads_well(charts["serving-progress"], {"speed": 20}, {"speed": 95}, {"through": "2026-03-11"})
    assert_reads_well(charts["serving-ratio"], {"hardware": ["chip-1"]})
