"""What people write reads as they meant it."""

from datetime import UTC, date, datetime
from decimal import Decimal

import pytest

from tests.builders import catalog
from tests.loading.texts import SOURCE, model_text, prices_text


def read_model(content, name="models/acme/acme-2"):
    return catalog({name: content}).models["acme/acme-2"]


def read_offer(keys):
    return catalog({"prices/p": prices_text(f"id: x, output: 1, {keys}")}).offers[0]


TEXT = model_text("note: |", "  Café", "  crème")


@pytest.mark.parametrize(
    "content",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.replace("\n", "\r\n"),
        TEXT.replace("\n", "\r"),
        TEXT.encode("utf-16"),
        TEXT.encode("utf-16-le"),
        TEXT.encode("cp1252"),
        TEXT.rstrip(),
        f"%YAML 1.2\n---\n{TEXT}...\n",
        f"---\n# A comment\n---\n{TEXT}---\n",
    ],
    ids=[
        "BOM",
        "CRLF",
        "CR",
        "UTF-16",
        "no mark",
        "Windows-1252",
        "no last newline",
        "markers",
        "empty documents",
    ],
)
def test_a_file_reads_alike_however_it_was_saved(content):
    assert read_model(content).note == "Café\ncrème"


@pytest.mark.parametrize("name", ["models/acme/acme-2.yml", "models/acme/acme-2.yaml"])
def test_both_endings_give_the_same_id(name):
    assert read_model(TEXT, name).id == "acme/acme-2"


@pytest.mark.parametrize(
    "text", ["0613", "3.10", "no", "1e-6", "1_000", "12:30", "0x1F", "2026-01-01", "true"]
)
def test_text_that_yaml_would_take_for_something_else_stays_text(text):
    model = read_model(SOURCE + f"name: {text}\naliases: [{text}]\n")
    assert (model.name, model.aliases[0].id) == (text, text)


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("128K", 128_000),
        ("128k", 128_000),
        ("671B", 671_000_000_000),
        ("2.8T", 2_800_000_000_000),
        ("1.1 M", 1_100_000),
        ("1e6", 1_000_000),
        ("0613", 613),
        ("131_072", 131_072),
        ('"4096"', 4096),
    ],
)
def test_counts(text, number):
    assert read_model(model_text(f"context: {text}")).context == number


@pytest.mark.parametrize(
    ("text", "amount"), [("1e-6", "0.000001"), ("0.1", "0.1"), ("3.10", "3.1"), ("010", "10"), (".5", "0.5")]
)
def test_money_is_exactly_what_was_written(text, amount):
    assert read_offer(f"input: {text}").input == Decimal(amount)


@pytest.mark.parametrize(("text", "truth"), [("no", False), ("No", False), ("FALSE", False), ("yes", True)])
def test_truth_values(text, truth):
    assert read_model(model_text(f"reasoning: {text}")).reasoning is truth


@pytest.mark.parametrize("text", ["", "~", "null"])
def test_a_key_with_no_value_is_unknown_and_not_zero(text):
    model = read_model(model_text(f"context: {text}", f"aliases: {text}"))
    assert (model.context, model.aliases) == (None, [])


def test_null_in_quotes_is_text():
    assert read_model(model_text('note: "null"')).note == "null"


@pytest.mark.parametrize(
    "text", ["2026-03-04", '"2026-03-04"', "2026-3-4", "2026/03/04", "2026-03-04 00:00:00"]
)
def test_days(text):
    assert read_model(model_text(f"released: {text}")).released == date(2026, 3, 4)


@pytest.mark.parametrize(
    "text", ["2026-03-04T09:30:00Z", "2026-03-04 09:30", "2026-03-04 9:30 UTC", "2026-03-04T17:30+08:00"]
)
def test_moments_are_held_in_utc(text):
    assert read_offer(f'input: 1, from: "{text}"').since == datetime(2026, 3, 4, 9, 30, tzinfo=UTC)


def test_anchors_and_merges_share_keys_and_a_rows_own_keys_win():
    text = (
        prices_text() + "  - &list {id: x, input: 1, output: 4}\n  - {output: 2, <<: *list, variant: batch}\n"
    )
    batch = catalog({"prices/p": text}).offers[1]
    assert (batch.id, batch.input, batch.output, batch.origin.line) == ("x", 1, 2, 5)
