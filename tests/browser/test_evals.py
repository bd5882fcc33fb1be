import pytest

from tests import builders
from tests.evals.runs import of_forty, run

AWKWARD = '<img src=x onerror="document.title=1">{{ 7*7 }} *b*\n\n</div># h'
PAGE = "evals/team/triage/"


@pytest.fixture(scope="module")
def site(build_records):
    """Six models. Model n passes the first 36 − 4n tasks, at $6 − n each, and scores 50 + n."""
    results = [
        of_forty(f"acme/m{n}", 36 - 4 * n, cost=6 - n, seconds=n + 1, output_tokens=100) for n in range(6)
    ]
    for each in results:
        for place, trial in enumerate(each["trials"]):
            trial["group"] = "early" if place < 20 else "late"
    awkward = of_forty(AWKWARD, 1, reason=AWKWARD, output=AWKWARD, provider=AWKWARD, group=AWKWARD)
    awkward["trials"][1] |= {"task": AWKWARD, "outcome": "error"}
    return build_records(
        {f"models/acme/m{n}": builders.model(f"Model {n}") for n in range(6)}
        | {
            "scores/a": builders.scores(
                *(builders.score(model=f"acme/m{n}", value=50 + n) for n in range(6))
            ),
            "evals/team/triage": run(*results, name="Triage"),
            "evals/awkward": run(awkward, name=AWKWARD, conditions=AWKWARD, note=AWKWARD),
        }
    )


def points(reader, chart):
    traces = [trace for trace in reader.traces(f"eval-{chart}-team--triage") if trace["mode"] == "markers"]
    return sorted(pair for trace in traces for pair in zip(trace["x"], trace["y"], strict=True))


def test_a_reader_goes_from_the_list_to_a_verdict_and_on_to_a_model(visit, site):
    page = visit(site).open("evals/")
    page.get_by_role("link", name="Triage").click()
    page.wait_for_url(f"**/{PAGE}")
    # Model 2 trails by 8 tasks. With 9 pairs left, Holm gives 9 × 2 / 2⁸, which is above 0.05.
    assert page.get_by_label("Verdict").inner_text().startswith("Model 2 is the cheapest model not shown")
    assert page.locator(".pb-grid .pb-pass").count() == 36 + 32 + 28 + 24 + 20 + 16
    page.locator(".pb-results").get_by_role("link", name="Model 2").click()
    assert "28/40" in page.get_by_label("Table: Evals").inner_text()


def test_the_controls_change_what_is_drawn_and_the_address_keeps_them(visit, site):
    reader = visit(site)
    page = reader.open(PAGE)
    assert points(reader, "cost")[0] == (1, 40)
    reader.chart("eval-cost-team--triage").get_by_label("Cost", exact=True).select_option("pass")
    reader.chart("eval-rate-team--triage").get_by_label("Tasks").select_option("late")
    page.wait_for_url("**group=late*")
    page.reload()
    assert points(reader, "cost")[0] == (40 / 16, 40)
    assert [row[1] for row in reader.rows("eval-rate-team--triage")][:2] == ["16/20", "12/20"]


def test_ranks_and_cascades_are_drawn(visit, site):
    reader = visit(site)
    reader.open(PAGE)
    assert points(reader, "rank") == [(n, 7 - n) for n in range(1, 7)]
    assert "The orders are opposed" in reader.chart("eval-rank-team--triage").inner_text()
    # $1, and $6 more for the 60% that the cheapest model fails.
    said = reader.chart("eval-cascade-team--triage").inner_text()
    assert "Model 5 and then Model 0 would pass 90.0% at $4.60" in said


def test_any_pair_has_its_gap_and_whether_it_is_real(reader):
    page = reader.open("evals/chi-bench-2026-07/?first=openai/gpt-5.6-sol")
    chart = reader.chart("eval-gap-chi-bench-2026-07")
    assert "Sol is 12.0 points behind Claude Opus 5" in chart.locator(".pb-answer").inner_text()
    chart.get_by_label("Against", exact=True).select_option(label="GPT-5.6 Luna")
    # 19 passes against 10.
    chart.get_by_text("Sol is 12.0 points ahead of GPT-5.6 Luna on 75 shared tasks").wait_for()
    assert "No real gap is shown" in chart.locator(".pb-answer").inner_text()
    chart.get_by_label("Model", exact=True).select_option(label="GPT-5.6 Terra")
    chart.get_by_text("Terra ties with GPT-5.6 Luna").wait_for()
    chart.get_by_label("Model", exact=True).select_option(label="Claude Opus 5")
    chart.get_by_text("The gap is real: p = 0.003, allowing for 21 pairs").wait_for()
    page.wait_for_url(lambda url: "second=openai" in url)


def test_code_in_a_report_fits_a_phone(visit, built):
    page = visit(built, width=375).open("reports/benchmark-on-your-own-tasks/")
    spills = page.locator("pre > code").evaluate_all("all => all.map(it => it.scrollWidth > it.clientWidth)")
    assert spills == [False, False]


def test_text_from_a_record_stays_text_and_fits_a_phone(visit, site):
    reader = visit(site, width=375)
    for path in ("evals/", PAGE, "evals/awkward/"):
        page = reader.open(path)
        assert page.locator(".pb-page img:not(.pb-plot img)").count() == 0
        assert page.evaluate("document.documentElement.scrollWidth") <= 375
    reader.chart()
    page.get_by_text("Why trials did not pass").click()
    assert page.locator(".pb-reasons samp").first.text_content() == AWKWARD
