import re

import markdown
import pytest

from tests.builders import model, offer, prices, score, scores, serving, source, write
from tests.review.repository import commit, git

TWO = {"models/acme/acme-2": model("Acme 2")}
TIER = {"above": 200_000, "input": 2, "output": 8}
PEAK = {"hours": ["01:00-04:00"], "input": 2, "output": 8}


@pytest.fixture
def diff(cli, project):
    """What `diff` says of changing some records into others, with its table rows by section."""

    def run(before, after, *flags):
        commit(write(project, before))
        for name in before.keys() - after.keys():
            (project / f"data/{name}.yaml").unlink()
        outcome = cli("diff", "HEAD", *flags, "--project", write(project, after))
        assert outcome.code == 0, outcome.err
        outcome.lead = outcome.out.splitlines()[2]
        outcome.sections = {
            title: [line.replace("`", "")[2:-2].split(" | ") for line in lines[3:] if line.startswith("|")]
            for title, *lines in map(str.splitlines, outcome.out.split("\n### ")[1:])
        }
        return outcome

    return run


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


@pytest.mark.parametrize(
    ("before", "after", "why"),
    [
        (prices(offer(output=4)), prices(offer(output=40)), "rises 10.0-fold"),
        (prices(offer(input=0.3)), prices(offer(input=0.1)), "falls 3.0-fold"),
        (prices(offer()), prices(offer(input=0)), "to or from zero"),
        (prices(offer()), prices(offer(), offer(id="x", output=400)), "new, and 100.0-fold from the nearest"),
        (prices(offer()), prices(offer(tiers=[TIER | {"output": 80}])), "new, and 20.0-fold from the base"),
        (prices(offer()), prices(offer(tiers=[TIER | {"input": 0.2}])), "new, and 5.0-fold from the base"),
        (prices(offer()), prices(offer(peak=[PEAK | {"output": 80}])), "new, and 20.0-fold from the base"),
        (
            prices(offer(peak=[PEAK])),
            prices(offer(peak=[PEAK | {"tiers": [TIER | {"output": 160}]}])),
            "new, and 20.0-fold from the base",
        ),
        (
            prices(offer()),
            prices(offer(), offer(id="x", tiers=[TIER | {"output": 80}])),
            "new, and 20.0-fold from the base",
        ),
        (
            prices(offer()),
            prices(offer(until="2026-12-05"), offer(**{"from": "2026-12-05"}, tiers=[TIER | {"output": 80}])),
            "new, and 20.0-fold from the base",
        ),
        (scores(score(value=79.8)), scores(score(value=97.8)), "moves by 18 points"),
        (scores(score()), scores(score(), score(value=8)), "new, and 72 points from the nearest"),
    ],
)
def test_a_likely_slip_comes_first(diff, before, after, why):
    name = "prices/a" if "offers" in before else "scores/a"
    (title, rows), *_ = diff({name: before}, {name: after}).sections.items()
    assert (title, len(rows)) == ("Suspicious jumps", 1)
    assert rows[0][-1].startswith(why)


def test_a_tier_at_a_usual_multiple_of_the_base_rate_is_not_suspicious(diff):
    after = prices(offer(tiers=[TIER]), offer(id="x", tiers=[TIER | {"output": 24}]))
    assert "Suspicious jumps" not in diff({"prices/a": prices(offer())}, {"prices/a": after}).sections


def test_an_ordinary_cut_in_price_or_another_effort_is_not_suspicious(diff):
    before = {"prices/a": prices(offer(output=4)), "scores/a": scores(score())}
    after = {"prices/a": prices(offer(output=2)), "scores/a": scores(score(), score(effort="none", value=40))}
    assert list(diff(before, after).sections) == ["Figures", "Added"]


def test_only_warnings_that_the_change_brings_are_shown(diff):
    old = {"scores/a": scores(score(value=0.5))}
    (row,) = diff(old, old | {"prices/a": prices(offer(input=0.000002))}).sections["New warnings"]
    assert "under $0.001" in row[0]


def test_a_cheaper_and_better_model_pushes_another_off_the_frontier(diff):
    both = TWO | {"scores/a": scores(score(value=80), score(model="acme/acme-2", value=85))}
    after = both | {"prices/a": prices(offer(), offer(model="acme/acme-2", output=3))}
    outcome = diff(both | {"prices/a": prices(offer())}, after)
    assert outcome.sections["Frontiers"] == [["cost against quiz-2", "acme/acme-2", "acme/acme-1"]]


def test_a_faster_engine_enters_the_serving_frontier(diff):
    old = {"serving/a": serving((50, 900))}
    (row,) = diff(old, old | {"serving/b": serving((60, 950), engine="Quick")}).sections["Frontiers"]
    assert row[1:] == ["chip-1-quick-2026-11-01", "chip-1-vllm-2026-11-01"]


def test_a_dearer_result_leaves_an_evals_frontier(diff):
    def run(cost):
        results = [
            {
                "model": name,
                "trials": [{"task": "t", "outcome": outcome, "cost": usd, "cost_basis": "billed"}],
            }
            for name, outcome, usd in (("weak", "fail", cost), ("strong", "pass", 2))
        ]
        return {"evals/a": {"source": source(), "suite": "sums", "results": results}}

    assert ["", "weak"] in [row[1:] for row in diff(run(1), run(2.5)).sections["Frontiers"]]


def write_report(project, text):
    (project / "site_src/reports").mkdir(parents=True, exist_ok=True)
    (project / "site_src/reports/case.md").write_text(f"# A case\n\n{text}\n")


def test_a_report_figure_that_moves_is_shown_at_its_line_even_if_the_line_moved(cli, project):
    line = 'It scores {{ score("acme/acme-1", "quiz-2") }} of {{ 100 }}.'
    write_report(project, line)
    commit(write(project, {"scores/a": scores(score(value=80))}))
    write_report(project, f"A new paragraph.\n\n{line}")
    outcome = cli("diff", "HEAD", "--project", write(project, {"scores/a": scores(score(value=84))}))
    row = r"\| `It scores … of …\.` \| `80\S*` \| `84\S*` \| \+5% \| `site_src/reports/case.md:5` \|"
    assert re.search(row, outcome.out.partition("### Report figures")[2])


def test_removing_a_record_that_a_report_needs_fails_at_the_reports_line(cli, project):
    write_report(project, '{{ score("acme/acme-1", "quiz-2") }}')
    commit(write(project, {"scores/a": scores(score())}))
    (project / "data/scores/a.yaml").unlink()
    outcome = cli("diff", "HEAD", "--project", project)
    assert (outcome.code, outcome.err.partition(" ")[0]) == (1, "site_src/reports/case.md:3:")


def test_an_embed_that_would_vanish_is_named_until_it_is_redirected(cli, project):
    write_report(project, '{{ chart("models", id="old-name") }}')
    commit(project)
    write_report(project, '{{ chart("models", id="new-name") }}')
    assert "| `/embed/old-name/` | `/reports/case/` |" in cli("diff", "HEAD", "--project", project).out
    (project / "mkdocs.yml").write_text("extra: {paretoboard: {redirects: {old-name: new-name}}}")
    assert "vanish" not in cli("diff", "HEAD", "--project", project).out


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


def test_a_change_that_mends_errors_can_be_reviewed(diff):
    outcome = diff({"scores/a": scores(score(benchmark="quiz2"))}, {"scores/a": scores(score())})
    assert "The earlier files do not build" in outcome.out


def test_three_dots_leave_out_what_main_gained_since_the_branch_left_it(cli, project):
    commit(project)
    git(project, "branch", "mine")
    commit(write(project, TWO))
    git(project, "switch", "mine")
    assert "1 removed" in cli("diff", "main", "--project", project).out
    assert "No change" in cli("diff", "main...", "--project", project).out


def test_a_project_below_the_top_of_its_repository_with_a_linked_file(cli, project):
    write(project, TWO)
    (project / "data/models/acme/acme-3.yaml").symlink_to("acme-2.yaml")
    commit(project.parent)
    assert "No change" in cli("diff", "HEAD", "--project", project).out
    assert git(project, "status", "--porcelain") == ""


def test_an_unknown_ref_is_bad_usage_and_no_repository_is_a_failure(cli, project, monkeypatch):
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(project.parent))
    outside = cli("diff", "main", "--project", project)
    assert (outside.code, "git cannot read the history" in outside.err) == (1, True)
    commit(project)
    assert cli("diff", "mian", "--project", project).code == 2


@pytest.mark.parametrize("was", [{}, {"retires": "2027-09-01"}])
def test_a_new_date_of_retirement_is_a_retirement(diff, was):
    outcome = diff({"prices/a": prices(offer(**was))}, {"prices/a": prices(offer(retires="2027-01-15"))})
    assert [row[1:3] for row in outcome.sections["Retirements"]] == [["retired", "2027-01-15"]]


def test_a_new_period_that_repeats_a_date_of_retirement_is_none(diff):
    dated = {"retires": "2027-01-15"}
    periods = offer(until="2026-12-20", **dated), offer(**{"from": "2026-12-20"} | dated, output=3)
    outcome = diff({"prices/a": prices(offer(**dated))}, {"prices/a": prices(*periods)})
    assert "Retirements" not in outcome.sections


def test_retirements_have_their_own_section_and_a_new_price_is_none(diff):
    def at(provider, *offers):
        return {f"prices/{provider}": prices(*offers, provider=provider)}

    first, ended = offer(**{"from": "2026-01-01"}), offer(**{"from": "2026-01-01"}, until="2026-12-01")
    later = {"from": "2026-12-01"}
    gone = {"models/acme/acme-2": model("Acme 2", status="retired", status_since="2026-12-01")}
    outcome = diff(
        TWO | at("closed", first) | at("repriced", first) | at("flagged", first),
        gone
        | at("closed", ended)
        | at("repriced", ended, offer(**later, input=2))
        | at("flagged", ended, offer(**later, retired=True)),
    )
    assert [row[:3] for row in outcome.sections["Retirements"]] == [
        ["model acme/acme-2", "retired", "2026-12-01"],
        ["offer closed · acme/acme-1", "no longer sold", "2026-12-01"],
        ["offer flagged · acme/acme-1", "retired", "–"],
    ]
    assert [row[1] for row in outcome.sections["Other changes"]] == ["until"]


@pytest.mark.parametrize(("was", "listed"), [({}, ["retired"]), ({"status": "retired"}, [])])
def test_a_second_feed_that_is_the_first_to_retire_a_model_is_listed(diff, was, listed):
    def facts(**stated):
        return {"source": source(), "models": [{"model": "acme/acme-1", "context": 1000} | stated]}

    old = {"facts/a": facts(**was)}
    outcome = diff(old, old | {"facts/b": facts(status="retired")})
    assert [row[1] for row in outcome.sections.get("Retirements", [])] == listed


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
