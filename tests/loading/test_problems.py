"""Each fault is reported with its file, line, field, cause and fix."""

import pytest

from tests.builders import problems
from tests.loading.texts import SOURCE, model_text, prices_text, said, scores_text

UNKNOWN = "write a number, or leave the key out if it is unknown"


def of_model(text):
    return [
        line.removeprefix("models/acme/acme-2.yaml:") for line in said(problems({"models/acme/acme-2": text}))
    ]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("relased: 2026-01-01", "relased: unknown key; did you mean 'released'?"),
        ("relased:", "relased: unknown key; did you mean 'released'?"),
        ("name: Again", "name: duplicate key, first set on line 2; keep one of the two"),
        ("context: 0", "context: 0 is not above 0; correct it, or leave the key out if it is unknown"),
        ("context: true", f"context: 'true' is not a whole number; {UNKNOWN}"),
        ("context: 1.5", "context: '1.5' is not a whole number"),
        ("context: 128.000", "context: '128.000' could be read two ways; write it with no dot"),
        ("context: 1e30", "context: 1E+30 is beyond the limit of 1e+15; check its unit"),
        ("reasoning: maybe", "reasoning: 'maybe' is neither true nor false; write true or false"),
        ("released: 2026-02-30", "released: '2026-02-30' is an impossible date (day "),
        ("released: 2026-13-01", "released: '2026-13-01' is an impossible date (month "),
        ("released: 0226-01-01", "released: '0226-01-01' is an impossible date (the year is out of range)"),
        (
            "released: 01/02/2026",
            "released: '01/02/2026' is not a date in year-month-day order; write it",
        ),
        ("aliases: acme-two", "aliases: a list is expected, not 'acme-two'; put the items in [ ]"),
        ("note: [a, b]", "note: text is expected, not a list; put the text in quotes"),
        ('note: " "', "note: it is empty; fill it in"),
        ("note: " + "x" * 5001, "note: it is longer than 5,000 characters; shorten it"),
        ("active_params: 9B\ntotal_params: 8B", "active_params: more parameters are active than exist; swap"),
    ],
    ids=lambda text: text[:30],
)
def test_a_faulty_value(line, expected):
    [found] = of_model(model_text(line))
    assert found.startswith(f"3: {expected}")


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        ("-1", "-1 is negative; write zero or more, or leave the key out if it is unknown"),
        (".nan", f"'.nan' is not a number; {UNKNOWN}"),
        ("NaN", f"'NaN' is not a finite number; {UNKNOWN}"),
        (".inf", f"'.inf' is not a number; {UNKNOWN}"),
        ("Infinity", f"'Infinity' is not a finite number; {UNKNOWN}"),
        ("true", f"'true' is not a number; {UNKNOWN}"),
        ("no", f"'no' is not a number; {UNKNOWN}"),
        ('"1,5"', "'1,5' is not a number; write it with a dot for decimals and no thousands separator"),
        ("$2", "'$2' is not a number; write the number alone, without its sign"),
    ],
)
def test_what_is_no_price_and_no_score(value, expected):
    found = problems(
        {
            "prices/p": prices_text(f"id: x, input: 1, output: {value}"),
            "scores/s": scores_text(f"value: {value}"),
        }
    )
    assert said(found) == [f"prices/p.yaml:4: output: {expected}", f"scores/s.yaml:3: value: {expected}"]


def test_a_decimal_comma_inside_braces_is_not_read_as_a_whole_number():
    assert said(problems({"scores/s": scores_text("value: 97,3")})) == [
        "scores/s.yaml:3: 3: unknown key; "
        "a comma inside { } starts a new key, so write numbers without commas"
    ]


def test_an_unknown_id_gets_the_nearest_or_else_the_file_to_add():
    rows = ["{model: acme-1, benchmark: quiz2, value: 5}", "{model: zz/top, benchmark: quiz-2, value: 5}"]
    assert said(problems({"scores/s": SOURCE + "scores:\n- " + "\n- ".join(rows)})) == [
        "scores/s.yaml:3: benchmark: no benchmark has the id 'quiz2'; did you mean 'quiz-2'?",
        "scores/s.yaml:3: model: no model has the id 'acme-1'; did you mean 'acme/acme-1'?",
        "scores/s.yaml:4: model: no model has the id 'zz/top'; add data/models/zz/top.yaml",
    ]


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("", "1: source: it is missing; add source: where these facts come from, as in `{url:"),
        ("source:\n", "2: source: it is missing; add source"),
        (
            "source: https://example.com\n",
            "2: source: keys and values are expected, not 'https://example.com'",
        ),
        ("source:\n  url: https://example.com\n", "2: checked: it is missing; add checked: the day on which"),
        ("source: {checked: 2026-12-01}\n", "2: url: the source has no address; add url, or"),
        (
            "source: {checked: 2026-12-01, reporter: secondary}\n",
            "2: title: a source with no url needs a title",
        ),
        (
            SOURCE.replace("}", ", reporter: vendr}"),
            "2: reporter: 'vendr' is not allowed; did you mean 'vendor'?",
        ),
    ],
)
def test_a_source_that_is_missing_or_cannot_be_traced(source, expected):
    [found] = of_model("name: Acme 2\n" + source)
    assert found.startswith(expected)


@pytest.mark.parametrize(
    ("lines", "line", "fix"),
    [
        (["aliases:", "\t- a"], 4, "indent with spaces"),
        (["note: price: low"], 3, "quote text that holds ': '"),
        (["aliases: [a, b", "context: 1"], 3, "close the bracket"),
        (['note: "open', "context: 1"], 3, "close the quotation mark"),
        (["context:128K", "reasoning: no"], 3, "check the indentation and the colons"),
        (["note: @home"], 3, "quote text that starts with a sign"),
        (["note: *bold*"], 3, "quote text that starts with '*'"),
        (["note: {{ name }}"], 3, "quote text that starts with '{'"),
        (["note: é", "context: \x07"], 4, "remove it"),
        (["note: !!python/object/apply:os.getcwd []"], 3, "remove it, or quote the text"),
        (["---", "name: Another"], 4, "put it in a file of its own"),
        (["---", "---", "name: Another"], 5, "put it in a file of its own"),
        (["```"], 3, "remove the lines of backticks"),
        (["context:\xa0128K", "reasoning: no"], 3, "type the space again"),
        (["<<: text"], 1, "point it at an anchored mapping"),
        (["<<<<<<< HEAD", "context: 1", "=======", "context: 2", ">>>>>>> theirs"], 3, "finish the merge"),
    ],
)
def test_broken_yaml(lines, line, fix):
    [found] = problems({"models/acme/acme-2": model_text(*lines)})
    assert (found.line, found.field, fix in found.fix) == (line, "yaml", True), found


@pytest.mark.parametrize("text", ["", "# to do\n", "---\n"])
def test_an_empty_file(text):
    assert of_model(text) == ["1: file: it is empty; fill it in or delete it"]


def test_a_fault_deep_in_a_row_is_given_its_own_line():
    text = (
        prices_text()
        + "  - id: x\n    input: 1\n    output: 2\n    tiers:\n      - above: 1K\n        input: -3\n"
    )
    assert [(found.line, found.field) for found in problems({"prices/p": text})] == [
        (8, "output"),
        (9, "input"),
    ]


def test_one_run_reports_faults_of_syntax_of_values_and_between_rows():
    offers = ["id: x, input: -1, output: 1", "id: y, input: 1, output: 1", "id: y, input: 2, output: 2"]
    records = {
        "models/acme/acme-2": "name: [",
        "prices/p": prices_text(*offers) + "provider: acme\ncolour: red\n",
        "scores/s": scores_text("value: 101", "value: many").replace(SOURCE, "\n"),
    }
    assert [(found.path[5], found.line, found.field) for found in problems(records)] == [
        ("m", 2, "yaml"),
        *(("p", 4, "input"), ("p", 6, "from"), ("p", 7, "provider"), ("p", 8, "colour")),
        *(("s", 2, "source"), ("s", 3, "value"), ("s", 4, "value")),
    ]


def test_a_fault_in_a_model_does_not_fault_the_rows_that_name_it():
    found = problems({"models/acme/acme-1": "name: [", "scores/s": scores_text("value: 5")})
    assert [problem.path for problem in found] == ["data/models/acme/acme-1.yaml"]


def test_two_files_that_lack_a_source_are_not_taken_for_one_source():
    text = prices_text("id: x, input: 1, output: 1").replace(SOURCE, "")
    assert [problem.field for problem in problems({"prices/a": text, "prices/b": text})] == [
        "source",
        "source",
    ]


def test_a_problem_is_one_short_printable_line_whatever_the_file_holds():
    found = of_model(model_text('"a\\nb\\e[2J": 1', "released: " + "9" * 100_000))
    assert [line.isprintable() and len(line) < 1000 for line in found] == [True, True]
