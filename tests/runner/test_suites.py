import json
from collections import Counter

import pytest

from paretoboard.errors import BadDataError, UsageError
from paretoboard.project import Project
from paretoboard.runner.graders import why_wrong
from paretoboard.runner.suites import open_suite
from tests.builders import problems, write
from tests.runner import example_suite


def opened(project, suite, tasks_file=None, content=""):
    write(
        project,
        {"suites/triage": {"name": "Triage"} | suite | ({"tasks_file": tasks_file} if tasks_file else {})},
    )
    if tasks_file:
        (project / "data/suites" / tasks_file).write_bytes(
            content if isinstance(content, bytes) else content.encode()
        )
    return open_suite(Project.at(project), "triage").cases


def test_the_smallest_suite_is_valid():
    text = 'name: Ticket triage\ntasks:\n  - {id: refund, prompt: "Which team?", expect: {exact: billing}}\n'
    assert problems({"suites/triage": text}) == []


@pytest.mark.parametrize(
    ("task", "said"),
    [
        ("{id: a, prompt: Hi, expect: {exact: x}}", "id: duplicate id"),
        ("{id: b, prompt: Hi}", "expect: nothing says what is right"),
        ("{id: b, expect: {exact: x}}", "prompt: it is missing"),
        ("{id: b, prompt: Hi, expect: {contain: x}}", "did you mean 'contains'?"),
        ("{id: b, prompt: Hi, expect: {regex: '(a'}}", "regex: it is not a regular expression"),
        ("{id: b, prompt: Hi, expect: {number: many}}", "number: 'many' is not a number"),
        ("{id: b, prompt: Hi, expect: {json: {}}}", "json: it is empty"),
        ("{id: b, prompt: Hi, expect: {schema: {type: text}}}", "schema: it is not a JSON Schema"),
        ("{id: b, prompt: Hi, expect: {schema: {enum: [1]}}}", "could be text or not"),
        ("{id: b, prompt: Hi, expect: {python: polite}}", "does not name a function"),
        ("{id: b, prompt: Hi, expect: {python: '../x.py:f'}}", "not in the suite's folder"),
    ],
)
def test_a_faulty_task_is_reported_once_at_its_line(task, said):
    text = f"name: T\ntasks:\n  - {{id: a, prompt: Hi, expect: {{exact: x}}}}\n  - {task}\n"
    (problem,) = problems({"suites/triage": text})
    assert problem.line == 4
    assert said in str(problem)


@pytest.mark.parametrize(
    ("template", "task", "said"),
    [
        ("Say {text}", {"vars": {"text": "x"}}, "with two braces"),
        ("Say {{txet}}", {"vars": {"text": "x"}}, "did you mean 'text'?"),
        ("Say {{text}}", {"vars": {"text": "x"}, "prompt": "Hi"}, "would not be sent"),
    ],
)
def test_a_template_that_does_not_fit_its_tasks_is_an_error(template, task, said):
    suite = {"name": "T", "template": template, "expect": {"exact": "x"}, "tasks": [{"id": "a"} | task]}
    assert said in str(problems({"suites/triage": suite}))


def test_a_template_leaves_other_braces_and_the_tasks_own_text_alone(project):
    task = {"id": "a", "prompt": r"{{lang}} \1", "vars": {"lang": "Dutch"}, "expect": {"exact": "x"}}
    cases = opened(project, {"template": '{"a": {"b": 1}} {{ prompt }} in {{lang}}', "tasks": [task]})
    assert cases["a"].messages == [{"role": "user", "content": r'{"a": {"b": 1}} {{lang}} \1 in Dutch'}]


def test_a_tasks_own_keys_replace_the_suites(project):
    task = {"id": "a", "prompt": "Hi", "system": "Mine", "expect": {"exact": "x", "ignore_case": False}}
    suite = {"system": "Ours", "expect": {"ignore_case": True, "contains": "y"}, "tasks": [task]}
    case = opened(project, suite)["a"]
    assert (case.messages[0]["content"], case.expect.ignore_case) == ("Mine", False)
    assert case.expect.graders == ["exact", "contains"]


CSV = 'Ticket Text,Answer,Group\n"Café, twice\ncharged",007,money\nLocked out,access,\n'
ROWS = [
    {"Ticket Text": "Café, twice\ncharged", "answer": "007", "group": "money"},
    {"Ticket Text": "Locked out", "answer": "access", "group": None},
]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("t.csv", CSV),
        ("t.csv", CSV.replace("\n", "\r\n").encode("cp1252")),
        (
            "t.csv",
            'Tasks\n\nTicket Text;Answer;Group\n"Café, twice\ncharged";007;money\n;;\nLocked out;access',
        ),
        ("t.jsonl", "\n".join(map(json.dumps, ROWS)).encode("utf-16")),
        ("t.json", json.dumps(ROWS, indent=1)),
    ],
)
def test_tasks_are_read_from_a_file_however_it_was_saved(project, name, content):
    cases = opened(project, {"template": "T: {{Ticket Text}}", "columns": {"exact": "answer"}}, name, content)
    assert [
        (name, one.messages[0]["content"], one.expect.exact, one.task.group) for name, one in cases.items()
    ] == [
        ("task-1", "T: Café, twice\ncharged", "007", "money"),
        ("task-2", "T: Locked out", "access", None),
    ]


def test_a_column_that_the_template_uses_is_no_grader(project):
    case = opened(project, {"template": "Query {{schema}}"}, "t.csv", "schema,contains\nusers(id),SELECT")[
        "task-1"
    ]
    assert (case.messages[0]["content"], case.expect.graders) == ("Query users(id)", ["contains"])


def test_a_json_line_may_be_written_like_a_task_in_yaml(project):
    row = {"id": 7, "vars": {"n": 2}, "expect": {"exact": 4, "json": {"a": 1}}}
    case = opened(project, {"template": "Double {{n}}"}, "t.jsonl", json.dumps(row))["7"]
    assert (case.messages[0]["content"], case.expect.exact, case.expect.json_fields) == (
        "Double 2",
        "4",
        {"a": 1},
    )


@pytest.mark.parametrize(
    ("suite", "name", "content", "said"),
    [
        ({}, "t.csv", "prompt,number\nA,1\nB,many\n", "t.csv:3: number: 'many' is not a number"),
        ({}, "t.csv", "prompt,exact\nA,x\nB,\n", "t.csv:3: expect: nothing says what is right"),
        ({}, "t.csv", "id,prompt,exact\na,A,x\na,B,y\n", "t.csv:3: id: duplicate id"),
        ({"template": "{{x}}"}, "t.jsonl", r'{"x": "\ud83d", "exact": "x"}', "t.jsonl:1: x: "),
        ({}, "t.csv", "prompt,exact\n", "it holds no tasks"),
        ({"columns": {"exact": "answr"}}, "t.csv", "prompt,answer\nA,x\n", "did you mean 'answer'?"),
        ({}, "t.jsonl", '{"prompt": "A", "exact": "x"}\n"B"\n', "t.jsonl:2: json: a task is not an object"),
    ],
)
def test_a_fault_in_a_tasks_file_names_its_line(project, suite, name, content, said):
    with pytest.raises(BadDataError) as refusal:
        opened(project, suite, name, content)
    assert said in str(refusal.value)


def test_a_suite_is_found_by_its_path_and_a_mistyped_id_gets_a_suggestion(project, tmp_path):
    path = tmp_path / "My Tasks.yml"
    path.write_text("{name: T, tasks: [{id: a, prompt: Hi, expect: {exact: x}}]}")
    assert open_suite(Project.at(project), str(path)).id == "my-tasks"
    with pytest.raises(UsageError, match="did you mean 'example'"):
        open_suite(Project.at(project), "exampel")


def test_the_example_suite_passes_its_computed_answers_and_not_an_echo_of_the_prompt(project):
    suite = open_suite(Project.at(project), "example")
    assert suite.record.synthetic
    assert list(Counter(case.task.group for case in suite.cases.values()).values()) == [15] * 4
    for task, answer in example_suite.tasks():
        case = suite.cases[task["id"]]
        assert case.task.prompt == task["prompt"]
        assert why_wrong(answer, case.expect, None) is None
        assert why_wrong(task["prompt"], case.expect, None)
