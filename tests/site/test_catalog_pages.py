"""Models and providers: their lists, their pages, and the marks that cite their records."""

import re
from datetime import timedelta
from statistics import median

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markupsafe import Markup

from paretoboard.charts.model_table import model_table
from paretoboard.charts.provider_tables import offer_table, provider_table
from paretoboard.loading.loader import load
from paretoboard.project import Project
from paretoboard.site.drafting import draft_site
from paretoboard.site.writing import write_pages
from paretoboard.tables.models import models
from paretoboard.tables.providers import provider_list, providers
from tests import builders
from tests.builders import NOW, model, offer, organization, prices, source, tables
from tests.charts.market import RECORDS, sold
from tests.views import assert_reads_well, view_of

PAGE = "models/acme/acme-1/"
MARKET = {
    "models/acme/acme-1": model(released="2026-03-01", context=8000),
    "models/acme/gpt-5.1": model("GPT-5.1", released="2026-09-01", input_modalities=["text", "image"]),
    "models/acme/gone": model("Gone", status="retired", status_since="2026-06-01", tool_calls=True),
    "models/acme/ancient": model("Ancient", released="2020-01-01"),
    "facts/feed": {"source": source(title="Feed"), "models": [{"model": "acme/acme-1", "tool_calls": True}]},
    "organizations/hub": organization("<b>Hub</b>", kind="host", source=source()),
    "prices/acme": prices(offer(), offer(model="acme/gone")),
    "prices/hub": prices(
        offer(id="a1", input=2, output=8, tool_calls=False),
        offer(id="a1-fp8", variant="fp8", input=0.5, output=2),
        offer(model=None, id="wren"),
        offer(model="acme/gone"),
        provider="hub",
    ),
    "speed/hub": {
        "source": source(),
        "method": "observed",
        "date": "2026-12-01",
        "speeds": [
            {"model": "acme/acme-1", "provider": "hub", "tokens_per_s": 85, "first_token_ms": 620}
            | {"quantization": "fp8", "trains_on_prompts": False}
        ],
    },
}


@pytest.fixture(scope="module")
def market(tmp_path_factory):
    project, records = Project(tmp_path_factory.mktemp("market")), builders.catalog(MARKET)
    return lambda days=0: draft_site(project, records, NOW + timedelta(days=days))


def html(draft, path):
    return draft.renderer.page(draft.site.pages[path])


def words(page):
    """What a reader sees before opening any mark."""
    return Markup(
        re.sub(r"(?s)<span popover.*?</span>|<script.*?</script>", "", page).replace("><", "> <")
    ).striptags()


@pytest.mark.parametrize(
    ("changes", "found"),
    [
        ({}, ["GPT-5.1", "Acme 1"]),
        ({"all": True}, ["GPT-5.1", "Acme 1", "Ancient", "Gone"]),
        ({"search": "gpt5"}, ["GPT-5.1"]),
        ({"search": "GPT51"}, ["GPT-5.1"]),
        ({"search": "gone"}, ["Gone"]),
        ({"tools": True, "all": True}, ["Acme 1"]),
        ({"image": True}, ["GPT-5.1"]),
        ({"min_context": 8000}, ["Acme 1"]),
    ],
)
def test_the_list_opens_on_current_models_and_a_search_finds_any(changes, found):
    chart = model_table(tables(MARKET), None)
    assert [row["model"] for row in view_of(chart, **changes).rows] == found


def test_an_empty_list_names_the_filter():
    records = tables(MARKET)
    chart = model_table(records, None)
    cases = {"“zz”": {"search": "zz"}, "open weights": {"open": True}, "features": {"min_quality": 100}}
    for said, changes in cases.items():
        assert said in view_of(chart, **changes).empty
    assert_reads_well(chart, *cases.values(), {"all": True, "tools": True}, {"search": "gpt5"})
    assert_reads_well(provider_table(records), {"kind": ["host"]}, {"search": "zz"})
    assert_reads_well(offer_table(records, records[provider_list].by("id")["hub"][0]))


def test_a_list_claims_its_opening_order_only_until_the_reader_sorts_it(js):
    calls = [["Newest first", {"sort": sort}] for sort in ("", "-input")]
    said = js("#views/catalog/lists", "orderInWords", calls)
    assert said == ["Newest first.", "In the chosen order."]


def test_each_fact_cites_its_own_record(market):
    facts = dict(re.findall(r"<dt>(.*?)</dt><dd>(.*?)</dd>", html(market(), PAGE)))
    assert "data/models/acme/acme-1.yaml.html#L1" in facts["Context, tokens"]
    assert "data/facts/feed.yaml.html#L6" in facts["Tool calls"]
    [row] = tables(MARKET)[models].by("id")["acme/acme-1"]
    assert (row["tool_calls"], row["borrowed"]) == (True, "tool_calls=data/facts/feed.yaml:6")


def test_a_link_preview_states_the_figures_until_they_are_old(market):
    fresh, old = market(), market(226)
    page = fresh.site.pages[PAGE]
    assert page.context["headline"] == "Acme 1: $1.00 in, $4.00 out per million tokens"
    assert "On 2026-12-01 it cost $1.00" in page.description
    assert "$" not in old.site.pages[PAGE].context["headline"]
    for path in (PAGE, "models/", "providers/", "providers/hub/"):
        assert "days ago" not in words(html(fresh, path))
        assert "250 days ago" in words(html(old, path))


def test_a_retired_model_says_so_and_states_no_price_as_current(market):
    draft = market()
    page = words(html(draft, "models/acme/gone/"))
    assert "Retired as of 2026-06-01" in page
    assert "$" not in page.partition("earlier or retired price")[0]
    assert draft.site.pages["models/acme/gone/"].description == "Gone by Acme is retired."
    assert "Gone" not in words(html(draft, "providers/hub/"))


@pytest.mark.parametrize(("day", "withdrawing"), [("2026-10-10", False), ("2027-10-10", True)])
def test_a_maker_is_withdrawing_a_model_only_until_it_stops_serving_it(tmp_path, day, withdrawing):
    records = {"models/acme/acme-1": model(status="deprecated"), "prices/acme": prices(offer(retires=day))}
    said = words(html(draft_site(Project(tmp_path), builders.catalog(records), NOW), PAGE))
    assert ("is withdrawing it" in said, "stopped serving it" in said) == (withdrawing, not withdrawing)


def test_a_verdict_agrees_with_the_prices_below_it(tmp_path):
    hosts = {f"organizations/{name}": organization(name.title(), kind="host") for name in ("east", "west")}
    twin, vague = {"model": "bolt/twin"}, {"model": "bolt/vague"}
    records = {
        "prices/bolt": prices(sold("bolt/big", 800, retires="2026-10-01"), provider="bolt"),
        "prices/hub": prices(sold("acme/mid", 50), provider="hub"),
        "prices/genai-prices/shop": prices(sold("bolt/big", 700), provider="shop"),
        "prices/east": prices(
            offer(**twin, retires="2027-02-03"), offer(**vague, input=1, output=4), provider="east"
        ),
        "prices/west": prices(offer(**twin, input=2), offer(**vague, input=2, output=2), provider="west"),
    }
    draft = draft_site(Project(tmp_path), builders.catalog(RECORDS | hosts | records), NOW)
    for name, said in {
        "bolt/twin": "at West, since the offer at East retires on 2027-02-03",
        "bolt/vague": "at West, the pick for long answers, as East is for a short chat.",
        "bolt/big": "and no price to rely on",
        "acme/small": "for one hard task.",
    }.items():
        assert said in words(html(draft, f"models/{name}/"))


def test_a_provider_page_has_its_offers_against_the_makers_and_its_speed(market):
    draft = market()
    rows = view_of(draft.site.charts["provider-hub"]).rows
    assert [(row["model"], row["against_maker"], row["features"]) for row in rows] == [
        ("Acme 1", 2, None),
        ("Acme 1", None, "tools"),
        ("wren", None, None),
    ]
    page = html(draft, "providers/hub/")
    assert "85 620 fp8 no 2026-12-01" in words(page)
    assert "<b>Hub" not in page


def test_a_providers_newest_models_include_those_that_were_only_just_seen():
    dates = {"old": {"released": "2025-01-01"}, "seen": {"first_seen": "2026-12-01"}, "any": {}}
    records = {f"models/acme/{name}": model(name, **facts) for name, facts in dates.items()}
    made = tables(records | {"prices/acme": prices(*(offer(model=f"acme/{name}") for name in dates))})
    shown = view_of(offer_table(made, made[provider_list].rows[0]))
    assert [row["model"] for row in shown.rows] == ["seen", "old", "any"]


def test_a_providers_standard_offer_comes_first_and_the_others_say_what_they_are():
    leaving = {"id": "a1", "retires": "2028-03-11"}
    sold = prices(offer(variant="flex", input=0.5, **leaving), offer(input=1, **leaving))
    made = tables({"prices/acme": sold})
    shown = view_of(offer_table(made, made[provider_list].rows[0]))
    assert [(row["told_apart"], row["input"]) for row in shown.rows] == [("a1", 1), ("flex · a1", 0.5)]
    assert shown.columns[0].note == "told_apart"


@settings(max_examples=12)
@given(st.lists(st.lists(st.integers(1, 9), min_size=2, max_size=4), min_size=1, max_size=4))
def test_the_price_against_the_makers_is_the_median_of_each_models_cheapest(outputs):
    files = {f"models/acme/m{n}": model(f"M{n}") for n in range(len(outputs))}
    own = [offer(model=f"acme/m{n}", output=each[0]) for n, each in enumerate(outputs)]
    hosted = [
        offer(model=f"acme/m{n}", id=f"route-{n}-{k}", output=output)
        for n, each in enumerate(outputs)
        for k, output in enumerate(each[1:])
    ]
    files |= {"prices/acme": prices(*own), "prices/hub": prices(*hosted, provider="hub")}
    maker, hub = tables(files)[providers].rows
    expected = median((1500 + 500 * min(each[1:])) / (1500 + 500 * each[0]) for each in outputs)
    assert hub["against_maker"] == pytest.approx(expected, abs=1e-4)
    assert (hub["compared"], hub["offers"], maker["against_maker"]) == (len(outputs), len(hosted), None)


def test_a_mark_names_the_layer_and_leads_to_its_repository_or_to_a_copy(tmp_path):
    builders.write(tmp_path / "up", builders.BASICS)
    (tmp_path / "up/mkdocs.yml").write_text("site_name: Public\nrepo_url: https://example.com/public\n")
    ours = builders.write(tmp_path / "ours", {"prices/own": prices(offer(id="<i>"))})
    (ours / "mkdocs.yml").write_text("site_name: Ours\nextra: {paretoboard: {extends: ../up}}\n")
    project = Project.at(ours)
    draft = draft_site(project, load(project), NOW)
    page = html(draft, PAGE)
    assert 'href="../../../records/data/prices/own.yaml.html#L6">record</a> of Ours' in page
    assert 'href="https://example.com/public/edit/main/data/models/acme/acme-1.yaml"' in page
    draft.renderer.start("")
    mark = draft.renderer.templates.get_template("macros.html").module.mark("data/models/acme/acme-1.yaml:1")
    assert '/public/blob/main/data/models/acme/acme-1.yaml#L1">record</a> of Public' in mark

    write_pages(draft, tmp_path / "work")
    copies = {path.name: path.read_text() for path in (tmp_path / "work/pages/records").rglob("*.yaml.*")}
    assert set(copies) == {"own.yaml.txt", "own.yaml.html"}
    assert '<li id="L6">- model: acme/acme-1' in copies["own.yaml.html"]
    assert "<i>" not in copies["own.yaml.html"]


def test_the_list_of_benchmarks_counts_the_models_that_each_page_opens_on(tmp_path):
    runs = [builders.score(), *(builders.score(model=it, tools=True) for it in ("acme/acme-1", "acme/gone"))]
    records = builders.catalog(MARKET | {"scores/a": builders.scores(*runs)})
    assert "Acme 1 1+1 only with tools" in words(
        html(draft_site(Project(tmp_path), records, NOW), "benchmarks/")
    )
