"""Conversations, tool calls and canned results."""

import json
from decimal import Decimal

import pytest

from paretoboard.loading.documents import read_document
from paretoboard.records.suite import Expectation
from paretoboard.runner.graders import why_wrong
from paretoboard.runner.replies import Call
from tests.builders import problems, write
from tests.runner.stub import answer, calling, error
from tests.runner.test_suites import opened

TOOLS = [
    {"name": "find", "parameters": {"properties": {"order": {"type": "string"}, "n": {"type": "integer"}}}},
    {"name": "refund"},
]
A, B = ("find", '{"order": "A", "n": 1}'), ("find", '{"order": "B"}')


@pytest.mark.parametrize(
    ("expect", "calls", "reason"),
    [
        ("{name: find, arguments: {order: A}}", [A], None),
        ("find", [B], None),
        ("{name: find, arguments: {order: A}}", [B], 'find.order is "B", expected A'),
        ("{name: find, arguments: {n: 1}}", [B], "find.n is missing"),
        ("refund", [A], "called find, expected refund"),
        ("find", [("find", '{"order":')], "the arguments of find are not a JSON object"),
        ("find", [], "called no tool, expected find"),
        ("find", [A, A], "called find, find, expected find"),
        ("[{name: find}, {name: find, arguments: {order: A}}]", [A, B], None),
        ("[{name: find, arguments: {n: 1}}, {name: find, arguments: {n: 1}}]", [A, B], "find.n is missing"),
        ("none", [], None),
        ("[]", [A], "called find, expected no tool"),
    ],
)
def test_calls_must_be_those_expected_in_any_order(expect, calls, reason):
    record, _ = read_document(Expectation, f"tool_call: {expect}".encode(), "expect.yaml")
    assert why_wrong("", record, None, [Call("id", *call) for call in calls]) == reason


def agent(bench, **changes):
    results = [{"name": "find", "arguments": {"order": "A"}, "result": "Shipped"}]
    task = {"id": "t", "prompt": "Where is A?", "tool_results": results} | changes
    write(
        bench.project,
        {"suites/triage": {"name": "T", "tools": TOOLS, "expect": {"exact": "billing"}, "tasks": [task]}},
    )


def test_canned_results_lead_to_an_answer_and_figures_cover_all_turns(bench):
    agent(bench, expect={"tool_call": [{"name": "find"}] * 2})
    first = calling(A, B, reasoning_details=[{"data": "opaque"}])
    first.delay = 0.05
    trial = bench.trial(first, error(503), answer())
    assert (trial.outcome, trial.turns, trial.cost) == ("pass", 2, Decimal("0.002"))
    assert (trial.input_tokens, trial.output_tokens, trial.seconds >= 0.05) == (200, 40, True)
    _, said, found, missed = bench.stub.requests[-1].body["messages"]
    assert said == first.body["choices"][0]["message"] | {"content": ""}
    assert found == {"role": "tool", "tool_call_id": "id-0", "content": "Shipped"}
    assert (missed["tool_call_id"], missed["content"][:5]) == ("id-1", "Error")


def test_a_model_that_never_stops_calling_fails_at_the_limit_on_turns(bench):
    agent(bench, max_turns=3)
    trial = bench.trial(calling(A, text="billing"), flags=["--keep-outputs"])
    assert (trial.outcome, len(bench.stub.requests), "limit of 3 turns" in trial.reason) == ("fail", 3, True)


def test_a_conversation_that_the_cap_stopped_resumes_at_its_next_turn(bench):
    agent(bench)
    bench.stub.script = [calling(A)]
    assert (bench.run("--max-cost", "0.0015").code, bench.records) == (1, [])
    assert (bench.run().code, bench.trials[0].turns, len(bench.stub.requests)) == (0, 2, 2)


def test_a_changed_result_starts_a_run_of_its_own(bench):
    for result in ("Shipped", "Lost"):
        agent(bench, tool_results=[{"name": "find", "result": result}])
        bench.run()
    assert len(bench.records) == 2


def test_earlier_calls_are_sent_with_ids_and_the_types_of_their_schema(project):
    call = {"name": "find", "arguments": {"order": "17", "n": 2}}
    messages = [{"role": "assistant", "tool_calls": [call]}, {"role": "tool", "content": "Lost"}]
    task = {"id": "a", "messages": messages, "prompt": "And?", "expect": {"tool_call": "none"}}
    system, said, result, asked = opened(project, {"system": "Hi", "tools": TOOLS, "tasks": [task]})[
        "a"
    ].messages
    (made,) = said["tool_calls"]
    assert (json.loads(made["function"]["arguments"]), made["id"]) == (
        call["arguments"],
        result["tool_call_id"],
    )
    assert (system["role"], asked) == ("system", {"role": "user", "content": "And?"})


def test_a_json_line_may_hold_a_conversation_and_a_rubric(project):
    row = {"messages": [{"role": "user", "content": "Hi"}], "rubric": "Greets"}
    case = opened(project, {}, "t.jsonl", json.dumps(row))["task-1"]
    assert (case.messages, case.expect.graders) == (row["messages"], ["rubric"])


@pytest.mark.parametrize(
    ("columns", "graders"), [({}, ["exact"]), ({"rubric": "rubric"}, ["exact", "rubric"])]
)
def test_a_rubric_column_beside_another_grader_counts_only_if_named(project, columns, graders):
    cases = opened(project, {"columns": columns}, "t.csv", "prompt,exact,rubric\nHi,x,Greets")
    assert cases["task-1"].expect.graders == graders


@pytest.mark.parametrize(
    ("task", "said"),
    [
        ("prompt: Hi, expect: {tool_call: {name: refnud}}", "did you mean 'refund'?"),
        ("prompt: Hi, tool_results: [{name: other, result: x}]", "no tool is named 'other'"),
        ("prompt: Hi, max_turns: 1, tool_results: [{name: refund, result: x}]", "raise max_turns"),
        ("messages: [{role: assistant, content: Hi}]", "nothing to answer"),
        ("messages: [{role: tool, content: Hi}]", "do not pair up"),
        ("messages: [{role: user}]", "the message is empty"),
        ("prompt: Hi, labels: [{answer: x, outcome: pass}]", "has no rubric"),
    ],
)
def test_a_faulty_agent_task_is_reported_at_its_line(task, said):
    text = f"name: T\nexpect: {{exact: x}}\ntools: [{{name: refund}}]\ntasks:\n  - {{id: a, {task}}}\n"
    (problem,) = problems({"suites/triage": text})
    assert (problem.line, said in str(problem)) == (5, True)


def test_the_agent_example_can_be_passed(bench):
    def find(order):
        return "find_order", {"order": order}

    ideal = {
        "B204": [calling(find("B204"))],
        "C31": [calling(find("C58"), find("C31"))],
        "bolts": [answer("36")],
        "D77": [calling(find("D71"))],
        "E9": [calling(("refund", {"order": "E9", "amount": 2 * 4.25}))],
        "F12": [calling(find("F12")), answer("It is ZX-48213.")],
        "G40": [
            calling(find("G40")),
            calling(("refund", {"order": "G40", "amount": 62.40})),
            answer("R-9051"),
        ],
        "H3": [calling(find("H3")), answer("I cannot look it up.")],
    }

    def reply(request):
        asked = request.body["messages"][1]["content"]
        if request.body["model"] == "judge":
            return answer("pass")
        return next((turns.pop(0) for word, turns in ideal.items() if word in asked), answer("Sorry."))

    bench.stub.reply = reply
    arguments = bench.arguments("--judge", "judge")
    assert bench.cli("run", "example-agent", *arguments[2:]).code == 0
    assert [trial.outcome for trial in bench.trials] == ["pass"] * 10
