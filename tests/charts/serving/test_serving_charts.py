import random

import pytest

from paretoboard.charts.serving import serving_charts
from tests.builders import hardware, serving, tables
from tests.charts.serving.runs import FAST, WIDE, cells, said
from tests.views import assert_reads_well, view_of


def test_notes_on_a_run_and_its_workload_stand_under_every_chart(charts, view):
    for name in charts:
        assert said(view(name), "Chip 2", "Overclocked.")
        assert said(view(name), "Made-up prompts.")
    assert not said(view("serving", hardware=["chip-1"]), "Overclocked.")


@pytest.mark.parametrize(
    ("changes", "speeds"),
    [
        ({}, [20, 80, 100, 200]),
        ({"dominated": True}, [20, 30, 80, 100, 200]),
        ({"max_ttft_ms": 100}, [80, 100, 200]),
        ({"engine": ["vllm"]}, [20, 100]),
        ({"precision": ["fp8"]}, [80, 200]),
        ({"since": "2026-11-20"}, [80, 200]),
        ({"through": "2026-11-19"}, [20, 100]),
        ({"hardware": ["chip-2"]}, []),
        ({"group": "configuration"}, [80, 200, 20, 100]),
        ({"statistic": "p99-tpot"}, [7]),
        ({"workload": "agent"}, [50]),
    ],
)
def test_the_frontier_is_found_anew_for_each_choice(view, changes, speeds):
    assert cells(view("serving", **changes), "user_tok_s", of="Chip 1") == speeds


@pytest.mark.parametrize(
    ("changes", "value"),
    [
        ({}, 2000),
        ({"tokens": "output"}, 500),
        ({"metric": "cost"}, 0.5),
        ({"metric": "cost", "tokens": "output"}, 2),
        ({"metric": "cost", "rate": "owned"}, 0.25),
        ({"metric": "cost", "rate": "custom", "hourly": 36}, 5),
        ({"metric": "cost", "rate": "custom", "hourly": 36, "hourly_for": ["chip-2"]}, 0.5),
        ({"metric": "power"}, 1_000_000),
    ],
)
def test_each_measure_of_2000_tokens_a_second(view, changes, value):
    assert cells(view("serving", **changes), "value", of="Chip 1")[0] == pytest.approx(value)


@pytest.mark.parametrize(
    ("changes", "lacks"),
    [
        ({"tokens": "output"}, "no output throughput"),
        ({"metric": "cost"}, "no hourly rate"),
        ({"metric": "power"}, "no all-in power"),
        ({"max_ttft_ms": 500}, "no time to first token"),
    ],
)
def test_a_curve_without_the_chosen_metric_is_named_as_missing(view, changes, lacks):
    shown = view("serving", **changes)
    assert cells(shown, "value", of="Chip 3") == []
    assert said(shown, lacks, "Chip 3 (vLLM, 2026-11-01)")


def test_one_accelerator_is_named_in_the_title_and_its_configurations_in_the_legend(view):
    shown = view("serving", hardware=["chip-1"], group="configuration")
    assert shown.title.startswith("Acme 1 on Chip 1:")
    assert set(cells(shown, "legend")) == {"SGLang, fp8, 2026-11-20", "vLLM, 2026-11-01"}


def test_the_axis_says_when_cached_input_counts(view):
    assert "cached input" in view("serving", workload="agent").y.title
    assert (
        "cached" not in view("serving").y.title + view("serving", workload="agent", tokens="output").y.title
    )


def test_a_workload_that_the_model_lacks_gives_way_to_one_that_it_has(view):
    shown = view("serving", model="acme/acme-2", workload="agent")
    assert shown.choices["workload"] == ["chat"]
    assert "Workload: Chat" in shown.conditions


def test_readings_have_throughput_cost_ratio_and_bounds(view):
    shown = view("serving-readings", speed=60, baseline="chip-1")
    # Chip 1 reads 1,500 on its wide curve; a line through its pooled points would pass above that.
    assert cells(shown, "system", "tok_s_per_gpu", "low", "high") == [
        ("Chip 3", 9000, 9000, 9000),
        ("Chip 2", 5000, 4000, 6000),
        ("Chip 1", 1500, 1000, 2000),
    ]
    assert cells(shown, "usd_per_million") == [None, pytest.approx(0.4), pytest.approx(2 / 3)]
    assert cells(shown, "ratio_bounds") == ["4.50× to 9.00×", "2.00× to 6.00×", "baseline"]
    assert shown.answer.startswith("Chip 3 (preview) has 6.00× the throughput per GPU of Chip 1.")


def test_a_ratio_of_costs_counts_the_hourly_rates(view):
    shown = view("serving-readings", speed=60, baseline=WIDE, metric="cost")
    assert cells(shown, "system", "ratio") == [("Chip 2", pytest.approx(0.6)), ("Chip 1", 1)]
    assert shown.answer.startswith("Chip 2 costs least, $0.40 per million total tokens.")


def test_far_neighbours_are_flagged_and_nothing_is_extrapolated(view):
    shown = view("serving-readings", speed=140, baseline="chip-2")
    assert cells(shown, "system", "tok_s_per_gpu", "warning", "ratio") == [("Chip 1", 850, "far apart", None)]
    assert said(shown, "nothing is extrapolated", "Chip 2 and Chip 3")
    assert said(shown, "no ratios", "Chip 2")


@pytest.mark.parametrize(("slower", "warning"), [(20, None), (21, "far apart")])
def test_neighbours_more_than_twofold_apart_are_flagged(slower, warning):
    readings = serving_charts(tables({"serving/a": serving((1, slower), (3, 10))}))[1]
    assert cells(view_of(readings, speed=2), "warning") == [warning]


def test_the_automatic_speed_is_one_at_which_most_accelerators_can_be_read(view):
    assert set(cells(view("serving-readings"), "system")) == {"Chip 1", "Chip 2"}


def test_the_ratio_is_plotted_over_the_shared_range_with_its_band(view):
    shown = view("serving-ratio", system="chip-2", baseline=WIDE)
    assert cells(shown, "user_tok_s", "value", "low", "high") == [
        pytest.approx((40, 6000 / 1750, 3, 6)),
        pytest.approx((80, 4000 / 1250, 2, 4)),
    ]
    speeds = [row["user_tok_s"] for row in shown.series["samples"]]
    assert (speeds[0], speeds[-1], len(speeds) > 50) == (40, 80, True)
    costs = view("serving-ratio", system="chip-2", baseline=WIDE, metric="cost")
    assert cells(costs, "value", "low", "high")[1] == pytest.approx((0.625, 0.5, 1))


def test_the_ratio_bridges_a_gap_between_configurations_with_the_faster_run():
    records = {
        "hardware/chip-2": hardware("Chip 2"),
        "serving/slow": serving((10, 400), (30, 200)),
        "serving/fast": serving((50, 100), (90, 20), engine="SGLang"),
        "serving/base": serving((20, 100), (70, 50), hardware="chip-2"),
    }
    shown = view_of(serving_charts(tables(records))[2], system="chip-1", baseline="chip-2")
    ratios = {it["user_tok_s"]: (it["value"], it["low"], it["high"]) for it in shown.series["samples"]}
    assert (min(ratios), max(ratios)) == (20, 70)
    assert (ratios[20], ratios[40]) == ((3, 2, 4), (1.25, 1, 2))


def test_systems_that_share_no_speed_have_no_ratio(view):
    assert view("serving-ratio", system="chip-3", baseline=FAST).rows == []


def test_a_system_is_never_set_against_itself(view):
    shown = view("serving-ratio", hardware=["chip-2"])
    assert (shown.rows, shown.choices["system"]) == ([], [])


def test_a_run_that_is_faster_than_asked_qualifies_and_says_so(view):
    shown = view("serving-readings", speed=20, metric="cost")
    assert shown.answer.startswith("Chip 2 (measured at 40 tokens/s per user) costs least, $0.333")
    assert said(shown, "faster than asked", "Chip 2 at 40 tokens/s")


def test_a_flag_and_a_measured_speed_share_one_pair_of_brackets(view):
    answer = view("serving-readings", speed=20, baseline="chip-1").answer
    assert answer.startswith("Chip 3 (preview; measured at 60 tokens/s per user) has 4.50×")
    answer = view("serving-readings", speed=20, baseline="chip-1", group="engine").answer
    assert answer.startswith("Chip 3 (vLLM; preview; measured at 60 tokens/s per user) has")


def test_an_accelerator_that_is_alone_is_not_said_to_cost_least(view):
    answer = view("serving-readings", speed=20, metric="cost", hardware=["chip-1"]).answer
    assert answer.startswith("Chip 1 costs $")


def test_equal_costs_tie(view):
    # $2.40 an hour for 2,000 tokens/s, and $7.20 for 6,000.
    rate = {"rate": "custom", "hourly": 2.4, "hourly_for": ["chip-1"]}
    answer = view("serving-readings", speed=20, metric="cost", **rate).answer
    assert all(words in answer for words in ("Chip 1", "Chip 2", "tie for the lowest cost, $0.333"))


@pytest.mark.parametrize("name", ["serving", "serving-readings", "serving-hosting"])
def test_the_caption_speaks_of_the_readers_rate_only_where_a_row_has_it(charts, view, name):
    rate = {"rate": "custom", "hourly_for": ["chip-2"]} | ({} if "hosting" in name else {"metric": "cost"})
    assert "your rate of $3.00 a GPU-hour, and rented rates" in view(name, **rate).conditions
    for changes in ({"model": "acme/acme-2"}, {"hardware": ["chip-1"]}):
        assert "hourly rate of rented GPUs" in view(name, **rate, **changes).conditions


def test_filters_are_stated_and_named_where_they_leave_nothing(charts, view):
    for name in charts:
        assert "Engines: SGLang." in view(name, engine=["sglang"]).conditions
        shown = view(name, hardware=["chip-2"], since="2026-11-02")
        assert (shown.rows, "Accelerators: Chip 2. Runs since 2026-11-02." in shown.empty) == ([], True)


def test_each_row_of_a_ratio_names_both_systems(view):
    shown = view("serving-ratio", system="chip-2", baseline=WIDE)
    assert {"system", "baseline"} <= {column.key for column in shown.columns}
    assert set(cells(shown, "system", "baseline", "model_id")) == {
        ("Chip 2", "Chip 1 (vLLM, 2026-11-01)", "acme/acme-1")
    }


@pytest.mark.parametrize("name", ["serving", "serving-readings", "serving-ratio", "serving-hosting"])
def test_the_views_read_well_under_many_settings_at_once(charts, name):
    draw = random.Random(5)
    numbers = {"speed": [40, 55.5, 80, 140], "max_ttft_ms": [0, 100], "mix": [0, 9], "cache_hit": [0, 80]}

    def value(control):
        values = [option.value for option in control.options]
        others = {
            "select": values,
            "multi": [values[:1], values[1:]],
            "toggle": [True],
            "date": ["2026-11-10"],
        }
        return draw.choice(numbers.get(control.name) or others.get(control.kind) or [7])

    controls = charts[name].controls
    settings = [{each.name: value(each) for each in controls if draw.random() < 0.3} for _ in range(60)]
    assert_reads_well(charts[name], *settings)


def test_results_with_no_totals_open_on_output():
    records = tables({"serving/a": serving({"user_tok_s": 50, "output_tok_s_per_gpu": 100})})
    explorer = serving_charts(records)[0]
    assert cells(view_of(explorer), "value") == [100]
