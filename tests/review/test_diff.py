"""How `diff` lists the records that changed."""

import re

import markdown
import pytest

from tests.builders import model, offer, prices, score, scores, serving, source, write
from tests.review.repository import commit

TWO = {"models/acme/acme-2": model("Acme 2")}


def test_reformatting_reordering_and_moving_rows_is_no_change(diff):
    first, second = offer(until="2026-06-01"), offer(**{"from": "2026-06-01"}, input=2)
    restyled = (
        "# Hi\r\nprovider: 'acme'\r\nsource: {checked: 2026-12-01, url: 'https://example.com/page'}\r\n"
        "offers: [{output: 4.00, input: 2e0, from: 2026-06-01T00:00:00Z, model: acme/acme-1}]\r\n"
    )
    outcome = diff(
        {"prices/one": prices(first, second), "models/acme/acme-1": model(aliases=["a", "b"], context="8K")},
        {
            "prices/x/old": prices(first),
            "prices/new": restyled,
            "models/acme/acme-1": model(aliases=["b", "a"], context=8000),
        },
    )
    assert (outcome.lead, outcome.sections) == ("No change to the records.", {})


def test_a_changed_figure_shows_both_values_the_percentage_and_its_line(diff):
    outcome = diff({"scores/a": scores(score(value=80))}, {"scores/b": scores(score(value=84))})
    assert outcome.lead == "0 added, 0 removed, 1 changed."
    row = ["score acme/acme-1 · quiz-2", "value", "80", "84", "+5%", "data/scores/b.yaml:7"]
    assert outcome.sections == {"Figures": [row]}


def test_records_added_and_removed_are_listed_with_their_source(diff):
    outcome = diff({"scores/a": scores(score())}, TWO)
    assert outcome.sections["Added"][0][:3] == ["model acme/acme-2", "", "<https://example.com/page>"]
    assert outcome.sections["Removed"][0][:2] == ["score acme/acme-1 · quiz-2", "value 80"]


def test_a_reviewer_sees_the_release_date_the_vendors_word_and_a_link(diff):
    launch = scores(score(), score(effort="low"), url="https://example.com/a|b>[c]", reporter="vendor")
    outcome = diff({}, {"models/acme/acme-2": model("Acme 2", released="2026-12-01"), "scores/a": launch})
    assert [row[:2] for row in outcome.sections["Added"][:2]] == [
        ["model acme/acme-2", "released 2026-12-01"],
        ["score acme/acme-1 · quiz-2 (vendor-reported)", "value 80"],
    ]
    assert "- <https://example.com/a%7Cb%3E%5Bc%5D>: 2 vendor-reported scores" in outcome.out


def test_rates_speeds_facts_and_contracts_are_named_with_their_figures(diff):
    def records(n):
        speed = {"model": "acme/acme-1", "provider": "acme", "tokens_per_s": 80 + n}
        return {
            "rates/a": {
                "source": source(),
                "base": "EUR",
                "rates": [{"date": "2026-12-01", "buys": {"USD": n}}],
            },
            "speed/a": {"source": source(), "method": "probe", "date": "2026-12-01", "speeds": [speed]},
            "facts/a": {"source": source(), "models": [{"model": "acme/acme-1", "context": 1000 * n}]},
            "contracts/a": {"source": source(), "provider": "acme", "discount_percent": 10 * n},
        }

    assert sorted(row[:4] for row in diff(records(1), records(2)).sections["Figures"]) == [
        ["contract acme", "discount_percent", "10", "20"],
        ["exchange rate EUR", "buys.USD", "1", "2"],
        ["fact sheet acme/acme-1", "context", "1000", "2000"],
        ["speed acme · acme/acme-1 · probe", "tokens_per_s", "81", "82"],
    ]


def test_hundreds_of_new_offers_are_counted_and_folded_and_hide_no_new_score(diff):
    outcome = diff(
        {}, {"prices/a": prices(*(offer(id=f"m{n}") for n in range(300))), "scores/a": scores(score())}
    )
    assert "| offer | 300 |  |  |\n| score | 1 |  |  |" in outcome.out
    assert "<details><summary>301 rows</summary>\n\n| Record" in outcome.out
    assert "| score `acme/acme-1 · quiz-2` |" in outcome.out


def test_a_new_period_is_shown_as_a_change_of_price(diff):
    periods = offer(until="2026-12-20"), offer(**{"from": "2026-12-20"}, output=3)
    outcome = diff({"prices/a": prices(offer())}, {"prices/a": prices(*periods)})
    assert [row[1:5] for row in outcome.sections["Figures"]] == [["output from 2026-12-20", "4", "3", "-25%"]]
    assert [row[1:] for row in outcome.sections["Other changes"]] == [["until", "–", "2026-12-20"]]


def test_a_new_period_is_set_against_the_corrected_one_before_it(diff):
    periods = offer(until="2026-12-20", output=5), offer(**{"from": "2026-12-20"}, output=6)
    outcome = diff({"prices/a": prices(offer())}, {"prices/a": prices(*periods)})
    assert [row[1:4] for row in outcome.sections["Figures"]] == [
        ["output", "4", "5"],
        ["output from 2026-12-20", "5", "6"],
    ]


def test_a_second_source_that_disagrees_is_not_called_a_change_of_price(diff):
    old = {"prices/a": prices(offer())}
    second = prices(offer(**{"from": "2026-02-01"}, output=5), url="https://example.com/other")
    (row,) = diff(old, old | {"prices/b": second}).sections["Figures"]
    assert row[1] == "output from 2026-02-01, by another source"


def test_one_changed_point_among_many_is_paired_with_its_old_self(diff):
    outcome = diff(
        {"serving/a": serving((50, 900), (100, 400), (150, 200))},
        {"serving/a": serving((150, 220), (100, 400), (50, 990))},
    )
    assert sorted(row[2:5] for row in outcome.sections["Figures"]) == [
        ["200", "220", "+10%"],
        ["900", "990", "+10%"],
    ]


def test_a_figure_deep_in_a_row_is_found(diff):
    before, after = (offer(tiers=[{"above": 1000, "input": 2, "output": price}]) for price in (8, 10))
    (row,) = diff({"prices/a": prices(before)}, {"prices/a": prices(after)}).sections["Figures"]
    assert row[1:5] == ["tiers[1000].output", "8", "10", "+25%"]


def test_checking_a_source_again_is_one_sentence(diff):
    rows = [offer(id=f"m{n}") for n in range(30)]
    outcome = diff({"prices/a": prices(*rows)}, {"prices/a": prices(*rows, checked="2026-12-24")})
    assert outcome.lead == "0 added, 0 removed, 0 changed. 30 more have only a new `checked` date."
    assert outcome.sections == {}


def test_a_huge_change_fits_in_a_pull_request_unless_all_is_asked_for(cli, diff, project):
    before, after = ({"prices/a": prices(*(offer(id=f"m{n}", input=p) for n in range(400)))} for p in (1, 9))
    assert len(diff(before, after).out) < 65536 / 4
    assert cli("diff", "HEAD", "--all", "--project", project).out.count("+800%") == 800


@pytest.mark.parametrize(
    "name", ["<b>x</b> | y", "`@a` [b](https://example.com)", "a\n# b", "\\|*c*", "@a #1"]
)
def test_a_records_text_stays_text(diff, name):
    outcome = diff({}, {"models/acme/acme-1": model(name)})
    cells = re.findall("<td>(.*?)</td>", markdown.markdown(outcome.out, extensions=["tables"]))
    assert len(cells) == 4
    assert re.fullmatch("<code>[^<]+</code>", cells[3])


def test_errors_stop_the_comparison_at_their_lines(cli, project):
    commit(project)
    outcome = cli("diff", "HEAD", "--project", write(project, {"scores/a": scores(score(value=973))}))
    assert (outcome.code, outcome.out) == (1, "")
    assert outcome.err.startswith("data/scores/a.yaml:7: value:")


def test_a_tier_whose_threshold_moves_is_set_against_what_it_was(diff):
    def tiered(*tiers):
        rows = [{"above": above, "input": 2, "output": output} for above, output in tiers]
        return {"prices/a": prices(offer(tiers=rows))}

    outcome = diff(
        tiered((8000, 6), (90_000, 8), (128_000, 9)), tiered((8000, 6), (100_000, 80), (200_000, 9))
    )
    assert "rises 10.0-fold" in outcome.out
    assert {tuple(row[1:4]) for row in outcome.sections["Figures"]} == {
        ("tiers[100000].output", "8", "80"),
        ("tiers[100000].above", "90000", "100000"),
        ("tiers[200000].above", "128000", "200000"),
    }
