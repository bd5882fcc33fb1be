"""Any bytes give records or problems, and writing then reading changes nothing."""

import re
from datetime import UTC, datetime

from hypothesis import given, settings
from hypothesis import strategies as st

from paretoboard.loading.documents import read_document
from paretoboard.loading.loader import inspect_files, load
from paretoboard.loading.writing import to_yaml
from paretoboard.project import Project
from paretoboard.records.kinds import kinds
from paretoboard.records.price import PriceList
from paretoboard.records.training import TrainingSheet
from tests.builders import BASICS, FROZEN, as_files, model, offer, prices, score, scores, serving, source
from tests.records.studies import arm, curve, figure, metric, study

TIER = {"above": "128K", "input": 2, "output": 8}
PEAK = {"hours": ["01:00-04:00"], "weekdays": ["mon"], "input": 2, "output": 8, "tiers": [TIER]}
VALID = as_files(
    BASICS
    | {
        "models/acme/acme-2": model(aliases=["two", {"id": "chat", "from": "2026-01-01"}], context="1M"),
        "prices/p": prices(offer(until="2026-06-01", tiers=[dict(TIER)], peak=[PEAK]), offer(id="x")),
        "scores/s": scores(score(ci_low=70, ci_high=90, date="2026-01-01")),
        "serving/r": serving((50, 1000)),
        "claims/c": {"source": source(), "claims": [{"id": "c", "statement": "So", "value": 1}]},
        "training/t": study(arm("a", figure(5), curve({1: 5, 2: 6})), baseline="a"),
    }
)
ODD = st.sampled_from(
    [
        *"[]{}:,-?&*!|>'\"%@`#~\t\n\0\x85\u2028\ufeff٣²",
        *(
            "",
            "[]",
            "{}",
            "[[]]",
            "[~]",
            "{a: b}",
            "{~: ~}",
            "&a",
            "*a",
            "<<",
            "<<: ",
            "!!str",
            "!!set",
            "---",
        ),
        *(
            "-0",
            "1e999",
            "1e-999",
            "0e999999999",
            "1e99999999999999999999",
            "sNaN",
            "nan",
            "9" * 5000,
            "1e99T",
        ),
        *("0000-01-01", "9999-12-31T23:59-23:59", "1970-01-01T00:00+23:59", "2026-01-01T25:00", "http://["),
        *('"\\ud800"', '"\\U00110000"', '"\\0"', '"{fix}"', "source", "acme/acme-1"),
    ]
)


def assert_records_or_problems(path, content):
    found = inspect_files(VALID | {path: content})
    assert path in found.catalog.documents or any(error.path == path for error in found.errors)
    for problem in found.problems:
        assert re.fullmatch(r"data/.+:[1-9]\d*: .*: .+; .+", str(problem))


def test_the_files_that_are_varied_below_start_out_valid():
    assert inspect_files(VALID).problems == []


@given(st.sampled_from(sorted(VALID)), st.binary() | st.lists(ODD).map("".join).map(str.encode))
def test_any_bytes_give_records_or_problems(path, content):
    assert_records_or_problems(path, content)


@settings(max_examples=400)
@given(st.sampled_from(sorted(VALID)), st.lists(st.tuples(st.integers(0, 999), ODD), min_size=1, max_size=3))
def test_a_valid_file_with_any_words_replaced_gives_records_or_problems(path, edits):
    parts = re.split(r"(:?\s+)", VALID[path].decode())
    for place, word in edits:
        parts[2 * place % (len(parts) - 1)] = word
    assert_records_or_problems(path, "".join(parts).encode())


@given(st.sampled_from(sorted(kinds())), st.data())
def test_any_values_under_the_keys_of_any_kind_give_records_or_problems(folder, data):
    keys = st.sampled_from(sorted(kinds()[folder].keys()))
    values = st.recursive(
        ODD | st.none(), lambda inner: st.lists(inner) | st.dictionaries(keys, inner), max_leaves=6
    )
    name = f"{folder}/acme/x" if folder == "models" else f"{folder}/x"
    [(path, content)] = as_files({name: data.draw(st.dictionaries(keys, values))}).items()
    assert_records_or_problems(path, content)


def assert_unchanged(record):
    text = to_yaml(record)
    again, problems = read_document(type(record), text.encode(), "data/x/y.yaml")
    assert (again, problems) == (record, [])
    assert to_yaml(again) == text


LIKE_YAML = st.sampled_from(
    ["null", "~", "No", "0613", "3.10", "a: b", "a #b", "a, b", "- a", "*a", "<<", "a\r\nb"]
)
TEXTS = (st.text() | st.lists(ODD).map("".join) | LIKE_YAML).map(lambda text: text[:200]).filter(str.strip)
MONEY = st.decimals(0, 10**6, places=12) | st.sampled_from(["1e-20", "1E+3", "0", "100", "0.1" + "3" * 30])
MOMENTS = st.datetimes(datetime(1971, 1, 1), datetime(2199, 1, 1), timezones=st.just(UTC))  # noqa: DTZ001


@settings(max_examples=200)
@given(TEXTS, TEXTS, MONEY, MOMENTS, st.booleans())
def test_writing_then_reading_a_price_list_changes_nothing(name, note, money, moment, promotion):
    row = offer(id=name, note=note, input=money, promotion=promotion, peak=[PEAK], **{"from": moment})
    assert_unchanged(PriceList.model_validate(prices(row, offer(variant=name), title=name)))


@given(st.lists(st.floats(-1e300, 1e300), min_size=1, max_size=30))
def test_writing_then_reading_a_curve_changes_no_digit(values):
    record = study(arm("a", curve(dict(enumerate(values)), "kl")), metrics=[metric("kl")])
    assert_unchanged(TrainingSheet.model_validate(record))


def test_writing_then_reading_the_frozen_records_changes_nothing():
    for record in load(Project.at(FROZEN)).documents.values():
        assert_unchanged(record)
