import json

import pytest

from tests import builders
from tests.charts.market import RECORDS

NEEDS = ("--needs", "tools,json,image", "--min-context", 200_000)


@pytest.fixture(scope="module")
def market(tmp_path_factory):
    return builders.write(tmp_path_factory.mktemp("market"), builders.BASICS | RECORDS)


def test_json_is_the_shortlist_cheapest_first_with_the_fallback(cli, market):
    done = cli("choose", *NEEDS, "--requests", 3_000_000, "--json", "--project", market)
    found = json.loads(done.out)
    assert [(it["model"], it["provider"], it["usd_per_month"]) for it in found] == [
        ("acme/mid", "acme", 3000),
        ("bolt/big", "bolt", 24_000),
    ]
    assert (found[0]["fallback"]["model"], found[0]["changes_on"]) == ("bolt/big", "2027-01-01")
    assert found[0]["sources"][0]["checked"] == "2026-12-01"
    assert "Note: " in done.err


def test_text_leads_with_the_answer_and_names_flags_for_controls(cli, market):
    out = cli("choose", *NEEDS, "--min-score", "hard=30", "--min-score", "easy=80%", "--project", market).out
    assert "Cheapest that qualifies: Mid at high effort from Acme (promotion)\n  $100 a month" in out
    assert "37.8% on Hard (effort high)" in out
    assert "--unknown" in out


def test_nothing_that_qualifies_is_an_error_in_text_and_an_empty_array_in_json(cli, market):
    text, array = (
        cli("choose", "--min-speed", 5000, *more, "--project", market) for more in ([], ["--json"])
    )
    assert (text.code, array.code, json.loads(array.out)) == (1, 0, [])
    assert "5,000 tokens/s" in text.err


def test_a_provisional_index_is_marked_as_on_the_page(cli, tmp_path):
    claimed = (
        it | {"model": "acme/new"} for it in RECORDS["scores/lab"]["scores"] if it["model"] == "bolt/big"
    )
    records = (
        builders.BASICS
        | RECORDS
        | {
            "models/acme/new": builders.model("New"),
            "prices/new": builders.prices(builders.offer(model="acme/new")),
            "scores/new": builders.scores(*claimed, reporter="vendor"),
        }
    )
    asked = "--min-quality", 0, "--project", builders.write(tmp_path, records)
    assert "not known: its index, which rests on few benchmarks" in cli("choose", "--unknown", *asked).out
    out = cli("choose", "--all", *asked).out
    [marked] = [line for line in out.splitlines() if "provisional)  " in line]
    assert "acme/new" in marked


def test_a_project_without_prices_says_so(cli, project):
    assert "No price is recorded" in cli("choose", "--project", project).err


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("--needs tool", "tools"),
        ("--min-score hard", "write it like"),
        ("--min-score herd=3", "--min-score has no option 'herd'; did you mean 'hard'"),
        ("--cache-hit 150", "--cache-hit cannot be 150.0; keep it from 0 to 100"),
        ("--min-quality nan", "cannot be nan"),
    ],
)
def test_a_bad_argument_is_named_with_its_fix(cli, market, arguments, said):
    done = cli("choose", *arguments.split(), "--project", market)
    assert (done.code, done.out) == (2, "")
    assert said in done.err
