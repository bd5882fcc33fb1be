import json

import pytest

from paretoboard.charts.chart import Chart
from paretoboard.charts.controls import Control, Option, options
from paretoboard.charts.plain import to_json

CHART = Chart(
    "test",
    "",
    lambda state: None,
    [
        Control(
            "select",
            "preset",
            "Preset",
            "chat",
            [Option("chat", "Chat", {"input": 100}), Option("agent", "Agent", {"input": 9000})],
        ),
        Control("number", "input", "Input", 100, high=1e7, step=1),
        Control("number", "cap", "Cap", None),
        Control("picker", "models", "Models", ["a/x"], options(["a/x", "a/y", "b,100%"]), high=2),
        Control("toggle", "open", "Open", False),
        Control("date", "date", "Date", "2026-12-25"),
    ],
)
CONTROLS = json.loads(to_json(CHART.controls))


@pytest.fixture(scope="module")
def read(js):
    return lambda *queries: js("#chart/state", "fromQuery", [[CONTROLS, query] for query in queries])


def test_the_query_holds_only_what_differs_and_gives_the_state_back(js, read):
    wanted = {
        "": {},
        "?preset=agent": {"preset": "agent"},
        "?preset=agent&input=100": {"preset": "agent", "input": 100},
        "?models=a/y,a/x&open=1": {"models": ["a/y", "a/x"], "open": True},
        "?models=": {"models": []},
        "?models=b%252C100%2525": {"models": ["b,100%"]},
        "?cap=0.5&date=2025-01-25": {"cap": 0.5, "date": "2025-01-25"},
    }
    states = [CHART.state(**changes) for changes in wanted.values()]
    assert js("#chart/state", "toQuery", [[CONTROLS, state] for state in states]) == list(wanted)
    assert read(*wanted) == [{"state": state, "problems": []} for state in states]


def test_numbers_are_read_as_people_type_them(read):
    found = read("input=12,000", "input=12k", "input=1.5M", "input=1e3", "input=+12 000 ")
    assert [each["state"]["input"] for each in found] == [12000, 12000, 1500000, 1000, 12000]


def test_a_number_is_read_in_either_notation_where_only_one_fits(read):
    wanted = {"2,50": 2.5, "0,500": 0.5, "1,500": 1500, "1.500": 1.5, "1.000.000": 1e6, "1.234,5": 1234.5}
    wanted |= {"1,234.5": 1234.5, "1\u202f000,5": 1000.5, "2,5k": 2500, "$2.50": 2.5}
    wanted |= dict.fromkeys(["1.00.0", "1,2,3", "1,000,00", "1500,000", "1,0000", "1 5"])
    assert [each["state"]["cap"] for each in read(*(f"cap={text}" for text in wanted))] == [*wanted.values()]
    whole = read("input=1.500", "input=1.500k", "input=1.000.000")
    assert [each["state"]["input"] for each in whole] == [1500, 1500, 1_000_000]


def test_a_shared_link_names_each_default_but_a_date_and_what_its_preset_gives(js):
    live = [control | {"live": control["name"] == "models"} for control in CONTROLS]
    calls = [[CONTROLS, CHART.state()], [CONTROLS, CHART.state(cap=0)], [live, CHART.state()]]
    assert js("#chart/settings", "pinned", calls) == [
        ["preset", "models"],
        ["preset", "cap", "models"],
        ["preset"],
    ]


def test_nonsense_gives_the_default_and_a_message(read):
    bad = ["", "-1", "NaN", "Infinity", "1e999", "1.5", "0x10", "1,5", "0,500", "k", ".", "e5"]
    queries = [
        *(f"input={text}" for text in bad),
        "date=2026-02-30",
        "open=maybe",
        "preset=__proto__",
        "models=gone",
    ]
    for found in read(*queries):
        assert found["state"] == CHART.state()
        assert "The default is shown" in found["problems"][0]


def test_an_id_that_is_gone_is_named_and_the_rest_stay(read):
    [found] = read("models=a/y,gone")
    assert (found["state"]["models"], found["problems"]) == (["a/y"], ["Models: “gone” is not on this site."])


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"inptu": 1}, "did you mean 'input'"),
        ({"preset": "agnet"}, "did you mean 'agent'"),
        ({"input": -1}, "keep it from 0"),
    ],
)
def test_a_report_cannot_set_what_a_reader_could_not(changes, message):
    with pytest.raises(ValueError, match=message):
        CHART.with_defaults("case", "reports/case/", changes)
