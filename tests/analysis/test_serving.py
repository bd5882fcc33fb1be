import pytest

from paretoboard.analysis.serving import scenarios
from tests.builders import catalog, hardware, serving, workload


def test_files_of_one_configuration_make_one_curve():
    records = {"serving/a": serving((10, 900), (12, 100)), "serving/b": serving((50, 200), engine="vllm")}
    (scenario,) = scenarios(catalog(records))
    (configuration,) = scenario.configurations
    assert configuration.id == "chip-1-vllm-2026-11-01"
    assert configuration.curve() == [(10, 900), (50, 200)]
    assert configuration.curve("output") == []


def test_another_engine_precision_or_day_is_another_configuration():
    changes = [{}, {"engine": "SGLang"}, {"precision": "fp8"}, {"date": "2026-11-02"}]
    (scenario,) = scenarios(catalog({f"serving/{n}": serving((1, 2), **c) for n, c in enumerate(changes)}))
    assert len({configuration.id for configuration in scenario.configurations}) == 4


def test_workloads_and_measures_of_speed_are_kept_apart():
    changes = [
        {},
        {"speed_latency": "tpot"},
        {"speed_latency": "itl"},
        {"speed_statistic": "p90"},
        {"workload": "agent"},
    ]
    records = {f"serving/{n}": serving((1, 2), **c) for n, c in enumerate(changes)}
    found = scenarios(catalog(records | {"workloads/agent": workload(speed_latency="itl")}))
    assert {(s.workload.id, s.speed): len(s.points) for s in found} == {
        ("chat", "median-tpot"): 2,
        ("chat", "median-itl"): 1,
        ("chat", "p90-tpot"): 1,
        ("agent", "median-itl"): 1,
    }


@pytest.mark.parametrize(("day", "first"), [("2026-10-01", "chat"), ("2026-06-01", "agent")])
def test_a_scenario_with_more_accelerators_leads_only_while_it_is_still_measured(day, first):
    records = {
        "hardware/chip-2": hardware("Chip 2"),
        "workloads/agent": workload(),
        "serving/a": serving((1, 2), date=day),
        "serving/b": serving((1, 2), date=day, hardware="chip-2"),
        "serving/c": serving((1, 2), workload="agent"),
    }
    assert scenarios(catalog(records))[0].workload.id == first


def test_the_token_mix_is_the_workloads_else_the_measured_one_else_unknown():
    def mix(point, **lengths):
        records = {"serving/a": serving(point), "workloads/chat": workload(**lengths)}
        return scenarios(catalog(records))[0].input_per_output

    both = {"user_tok_s": 10, "total_tok_s_per_gpu": 400, "output_tok_s_per_gpu": 100}
    assert mix(both, input_tokens=8000, output_tokens=1000) == 8
    assert mix(both) == 3
    assert mix((10, 400)) is None
