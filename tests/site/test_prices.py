import json
import re

import pytest

from paretoboard.analysis.prices.cost import Usage
from paretoboard.analysis.prices.quoting import quote
from paretoboard.errors import BadDataError, ParetoboardError
from paretoboard.loading.loader import inspect_files
from paretoboard.project import Project
from paretoboard.records.fields import parse_moment
from paretoboard.site.drafting import draft_site
from paretoboard.tables.published import PUBLISHED
from tests import builders
from tests.builders import FROZEN

REPORT = "site_src/reports/deepseek-v3-vs-r1.md"
MILLION = Usage(output=10**6)


def figures(draft, file=REPORT):
    return [
        str(figure) for article in draft.articles if article.file == file for _, figure in article.figures
    ]


@pytest.mark.parametrize(
    ("model", "usage", "at", "usd"),
    [
        ("openai/gpt-6.1-sol", Usage(272_000, 1000), "2026-12-25", 0.554),
        ("openai/gpt-6.1-sol", Usage(272_001, 1000), "2026-12-25", 1.103004),
        ("openai/gpt-6.1-sol", Usage(100_000, 1000, cached=80_000), "2026-12-25", 0.058),
        ("deepseek/deepseek-v3", MILLION, "2025-01-25", 0.28),
        ("deepseek/deepseek-v3", MILLION, "2025-03-01", 1.10),
        ("deepseek/deepseek-v4-flash", MILLION, "2026-06-01T00:00Z", 0.28),
        ("deepseek/deepseek-v4-flash", MILLION, "2026-06-01T02:00Z", 0.28),
        ("deepseek/deepseek-v4-flash", MILLION, "2026-08-24T02:00Z", 1.32),
    ],
)
def test_the_frozen_prices_give_the_makers_published_bills(frozen, model, usage, at, usd):
    found, _ = quote(
        frozen.site.tables.market, model, usage, parse_moment(at), provider=model.partition("/")[0]
    )
    assert float(found.bill.total) == usd


def test_a_model_has_no_price_before_it_existed(frozen):
    with pytest.raises(ParetoboardError, match="no price"):
        quote(frozen.site.tables.market, "deepseek/deepseek-v3", MILLION, parse_moment("2020-01-01"))


def test_the_report_recomputes_the_story(frozen):
    expected = {
        "19",
        "7.8×",
        "2.0×",
        "$5.42",
        "$0.34",
        "$0.5665",
        "74.1%",
        "$1.2635",
        "42.3%",
        "45.3%",
        "54.2%",
    }
    assert expected <= set(figures(frozen))


def test_changing_a_record_changes_the_report(tmp_path):
    needed = r"/(models|organizations|benchmarks|claims|prices/deepseek|scores/(deepseek|aider))/"
    files = {
        path.relative_to(FROZEN).as_posix(): path.read_bytes()
        for path in (FROZEN / "data").rglob("*.yaml")
        if re.search(needed, path.relative_to(FROZEN).as_posix())
    }
    promotion = "data/prices/deepseek/v3-promotion.yaml"
    files[promotion] = files[promotion].replace(b"output: 0.28", b"output: 0.48")
    report(tmp_path, (FROZEN / REPORT).read_text(encoding="utf-8"), REPORT)
    shown = figures(draft_site(Project.at(tmp_path), inspect_files(files).sound_catalog(), builders.NOW))
    assert "$0.7365" in shown  # 0.85 × 0.48 + 0.15 × 2.19
    assert "$0.5665" not in shown


def report(project, text, file="site_src/reports/case.md"):
    (project / "data").mkdir(exist_ok=True)
    (project / file).parent.mkdir(parents=True)
    (project / file).write_text(text, encoding="utf-8")


@pytest.mark.parametrize(
    ("call", "said"),
    [
        ('price("acme/acme-1", at="2020-01-01")', "Acme 1 has no price on 2020-01-01"),
        ('price("acme/acme-1", provider="hub")', "no price at hub"),
        ('price("acme/acme-1", "cache_read")', "has no cache_read price"),
        ('price("acme/acme-1", at="soon")', "not a date"),
        ('routing("bill", cheap_effort="low")', "no score goes with cheap_effort low"),
        ('routing("savings")', "did you mean 'saving'?"),
        ('routing("bill", as_of="2020-01-01")', "has no price on 2020-01-01"),
        ('routing("bill", cheap="acme/none")', "cheap has no option"),
    ],
)
def test_a_call_that_the_records_cannot_answer_fails_at_its_line(project, call, said):
    report(project, f"# Case\n\nIt is {{{{ {call} }}}}.\n")
    records = {
        "prices/acme": builders.prices(builders.offer()),
        "scores/a": builders.scores(builders.score()),
    }
    with pytest.raises(BadDataError) as failure:
        draft_site(Project.at(project), builders.catalog(records), builders.NOW)
    assert str(failure.value).startswith("site_src/reports/case.md:3: ")
    assert said in str(failure.value)


def test_the_api_lists_every_offer_and_marks_those_in_force(project):
    tiers = [{"above": 1000, "input": 2, "output": 8.5}]
    offers = builders.offer(until="2026-06-01"), builders.offer(tiers=tiers, **{"from": "2026-06-01"})
    site = draft_site(
        Project.at(project), builders.catalog({"prices/a": builders.prices(*offers)}), builders.NOW
    ).site
    ended, current = site.tables[PUBLISHED["prices"]].rows
    assert (ended["in_force"], current["in_force"], ended["tiers"]) == (False, True, None)
    assert json.loads(current["tiers"]) == tiers
    assert current["source_url"] == "https://example.com/page"


def test_a_routing_figure_cites_the_contract_and_the_rate_behind_it(project):
    report(project, '# Case\n\n{{ routing("bill") }} and {{ routing("random") }}.\n')
    rates = [{"date": "2026-01-01", "buys": {"USD": 2}}]
    records = {
        "prices/acme": builders.prices(builders.offer(currency="EUR")),
        "rates/bank": {"source": builders.source(), "base": "EUR", "rates": rates},
        "contracts/ours": {"source": builders.source(), "provider": "acme", "discount_percent": 20},
        "scores/a": builders.scores(builders.score()),
    }
    [article] = draft_site(Project.at(project), builders.catalog(records), builders.NOW).articles
    bill, score = (figure for _, figure in article.figures)
    assert bill.value == 350 * 2 * 0.8
    assert {place.split("/")[1] for place in bill.cites} == {"prices", "rates", "contracts"}
    assert {place.split("/")[1] for place in score.cites} == {"scores"}
