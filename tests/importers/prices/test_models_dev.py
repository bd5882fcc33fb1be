import gzip
import json
from datetime import date

import pytest

from paretoboard.analysis.prices import health
from paretoboard.analysis.prices.dating import dated_offers
from paretoboard.analysis.prices.market import Market
from paretoboard.loading.loader import load
from paretoboard.project import Project
from tests.builders import NOW, model, offer, prices, source, write

FACTS = "data/facts/models-dev.yaml"


def entry(name="Wren 2.5", of="birdlab/wren-2-5", output=4, **changes):
    return {
        "name": name,
        "canonical_model_id": of,
        "description": "Someone's prose.",
        "release_date": "2026-03-02",
        "open_weights": False,
        "tool_call": True,
        "modalities": {"input": ["text", "image"], "output": ["text"]},
        "limit": {"context": 200000, "output": 64000},
        "cost": {"input": 1, "output": output},
    } | changes


def api(**providers):
    return {
        name.replace("_", "-"): {"name": name.title(), "doc": "https://example.com/docs", "models": models}
        for name, models in providers.items()
    }


def contents(project):
    return {path: path.read_bytes() for path in project.glob("data/**/*.yaml")}


@pytest.fixture
def records(project):
    return lambda: load(Project(project))


def test_a_model_has_its_makers_facts_and_an_offer_keeps_its_own(feed, records, project):
    plain = entry(tool_call=False, modalities={"input": ["text"], "output": ["text"]})
    value = api(birdlab={"wren-2-5": entry(of=None)}, one={"wren-2.5": plain}, two={"Wren-2.5": plain})
    feed("models-dev", value)
    catalog = records()
    wren = catalog.models["birdlab/wren-2.5"]
    assert (wren.name, wren.tool_calls, wren.status) == ("Wren 2.5", True, "current")
    found = {one.offer.provider: (one.tool_calls, one.image_input) for one in Market(catalog).listings}
    assert found == {"birdlab": (True, True), "one": (False, False), "two": (False, False)}
    assert catalog.organizations["two"].name == "Two"
    before = contents(project)
    assert not any(b"prose" in text for text in before.values())
    feed("models-dev", value)
    assert contents(project) == before


def test_a_hand_written_fact_wins_and_each_fact_keeps_its_source(feed, records, project):
    write(project, {"models/birdlab/wren-2.5": model("Wren 2.5", context=1000)})
    before = contents(project)
    feed("models-dev", api(birdlab={"wren-2-5": entry()}))
    wren = records().models["birdlab/wren-2.5"]
    assert (wren.context, wren.record_of("context").source.label) == (1000, "example.com")
    assert (wren.max_output, wren.record_of("max_output").source.label) == (64000, "models.dev")
    assert before.items() <= contents(project).items()


def test_tiers_modes_and_plans_are_read_and_zeros_and_other_work_are_not(feed, offers):
    tier = {"input": 2, "output": 6}
    cost = {"input": 1, "output": 4, "cache_read": 0, "context_over_200k": tier}
    cost["tiers"] = [tier | {"tier": {"type": "context", "size": 272000}}]
    modes = {"modes": {"fast": {"cost": {"input": 2, "output": 8}}}}
    own = {
        "wren-2-5": entry(cost=cost, experimental=modes),
        "gift": entry(cost={"input": 0, "output": 0}),
        "finder": entry(type="embedding"),
        "painter": entry(modalities={"input": ["text"], "output": ["image"]}),
    }
    feed(
        "models-dev", api(birdlab=own, birdlab_cn={"wren-2-5": entry()}, a_coding_plan={"wren-2-5": entry()})
    )
    assert {
        (one.provider, one.variant, one.subscription, one.cache_read, *(t.above for t in one.tiers))
        for one in offers()
    } == {
        ("birdlab", None, False, None, 272000),
        ("birdlab", "fast", False, None),
        ("birdlab-cn", "region-cn", False, None),
        ("a-coding-plan", None, True, None),
    }


def test_an_id_that_the_feed_takes_for_another_model_is_unlinked_until_an_alias_settles_it(
    feed, records, project
):
    later = entry("Wren 2.5 0901", "birdlab/wren-2.5-0901", release_date="2026-09-01")
    feed(
        "models-dev",
        api(
            birdlab={"wren-2-5": entry(), "wren-2.5-0901": later},
            moved={"wren-2.5": later},
            named={"wren-2.5": entry("Wren 2.5 0901", None)},
            tuned={"wren-2.5": entry("Wren 2.5 Abliterated")},
            vague={"bird": entry()},
        ),
    )
    catalog = records()
    assert {one.provider for one in catalog.offers if one.model} == {"birdlab"}
    assert [one.offer.provider for one in health.disputed_ids(catalog, NOW)] == ["moved", "named", "tuned"]
    aliases = [{"id": "wren-2.5", "provider": "named"}]
    write(project, {"models/birdlab/wren-2.5": model("Wren 2.5", aliases=aliases)})
    assert {one.provider for one in records().offers if one.model} == {"birdlab", "named"}


def test_copies_tell_events_from_coverage(feed, records):
    lark = entry("Lark 1", "birdlab/lark-1")
    first = api(birdlab={"wren-2-5": entry(), "lark-1": lark}, host={"lark-1": lark})
    feed("models-dev", first, "--checked", "2026-05-01")
    second = api(birdlab={"wren-2-5": entry(output=3)}, host={"lark-1": lark}, late={"wren-2.5": entry()})
    outcome = feed("models-dev", second, "--checked", "2026-07-01")
    assert "1 added, 1 changed, 1 closed" in outcome.err
    assert "closed: 'birdlab/lark-1'" in outcome.err
    catalog, may = records(), date(2026, 5, 1)
    assert [
        (one.offer.provider, one.began.basis, one.began.after, one.ended and one.ended.after)
        for one in dated_offers(catalog)
    ] == [
        ("birdlab", "first import", None, may),
        ("birdlab", "first import", None, may),
        ("birdlab", "between", may, None),
        ("host", "first import", None, None),
        ("late", "sighted", may, None),
    ]


def test_a_model_retires_only_when_its_last_provider_drops_it(feed, records):
    wren, lark = {"wren-2-5": entry()}, {"lark-1": entry("Lark 1", "birdlab/lark-1")}

    def lark_after(day, **providers):
        assert feed("models-dev", api(**providers), "--checked", day).code == 0
        catalog = records()
        own = Market(catalog).by_model["birdlab/lark-1"]
        found = catalog.models["birdlab/lark-1"]
        sellers = [one.offer.provider for one in own if one.holds_at(NOW) and not one.barred]
        return found.status, str(found.status_since), sellers

    lark_after("2026-05-01", birdlab=wren | lark, host=wren | lark)
    # This feed still lists it at its maker.
    rates = {"input_cost_per_token": 1e-6, "output_cost_per_token": 4e-6}
    feed("litellm", {"lark-1": {"litellm_provider": "birdlab", "mode": "chat"} | rates})
    assert lark_after("2026-07-01", birdlab=wren, host=wren | lark) == ("deprecated", "2026-07-01", ["host"])
    assert lark_after("2026-08-01", birdlab=wren, host=wren) == ("retired", "2026-08-01", [])
    assert lark_after("2026-09-01", birdlab=wren, host=wren) == ("retired", "2026-08-01", [])
    assert lark_after("2026-10-01", birdlab=wren, host=wren | lark) == ("deprecated", "2026-07-01", ["host"])


def test_a_provider_that_the_feed_does_not_follow_keeps_a_model_from_retiring(feed, records, project):
    wren, lark = {"wren-2-5": entry()}, {"lark-1": entry("Lark 1", "birdlab/lark-1")}
    feed("models-dev", api(birdlab=wren | lark), "--checked", "2026-05-01")
    write(project, {"prices/ours": prices(offer(model="birdlab/lark-1"), provider="acme")})
    feed("models-dev", api(birdlab=wren))
    assert records().models["birdlab/lark-1"].status == "deprecated"


@pytest.mark.parametrize("broken", [{"models": {"wren-2-5": entry(cost={"input": "lots"})}}, {"models": 7}])
def test_an_unreadable_entry_leaves_its_offer_and_its_model_alone(feed, records, broken):
    whole = api(birdlab={"wren-2-5": entry()}, host={"wren-2.5": entry()})
    feed("models-dev", whole, "--checked", "2026-05-01")
    assert "'birdlab" in feed("models-dev", whole | {"birdlab": broken}).err
    catalog = records()
    assert [one.until for one in catalog.offers] == [None, None]
    assert catalog.models["birdlab/wren-2.5"].status == "current"


def flock(count, month):
    day = f"2026-{month}-01"
    return {f"m{month}-{n}x": entry(None, f"lab/m{month}-{n}x", release_date=day) for n in range(count)}


def test_an_unsound_copy_is_refused_with_the_cause(cli, project, tmp_path):
    file = tmp_path / "api.json.gz"

    def run(content):
        file.write_bytes(gzip.compress(content.encode()))
        return cli("import", "models-dev", file, "--project", project)

    whole = json.dumps(api(lab=flock(15, "03") | flock(5, "09")))
    assert run(whole).code == 0
    before = contents(project)
    for content, cause in (
        (json.dumps(api(lab=flock(15, "03"))), "an older copy"),
        (json.dumps(api(lab=flock(5, "03") | flock(5, "09"))), "shrunk from 20 offers to 10"),
        (whole[:-40], "cut short"),
        ("{}", "no provider"),
    ):
        outcome = run(content)
        assert (outcome.code, cause in outcome.err, contents(project)) == (1, True, before)


def test_a_dated_id_makes_no_second_model(feed, records, project):
    write(project, {"models/birdlab/wren-2.5": model("Wren 2.5")})
    dated = entry(of="birdlab/wren-2-5-20260301")
    feed("models-dev", api(birdlab={"wren-2-5": entry(), "wren-2-5-20260301": dated}))
    assert [one.model for one in records().offers] == ["birdlab/wren-2.5"] * 2


def test_providers_named_in_another_script_keep_their_own_prices(feed, offers):
    feed("models-dev", api(智谱={"wren-2.5": entry(output=4)}, 硅基={"wren-2.5": entry(output=5)}))
    assert sorted({offer.provider: offer.output for offer in offers()}.values()) == [4, 5]


@pytest.mark.parametrize(
    ("written", "released", "noted"),
    [
        ("2026/3/2", date(2026, 3, 2), False),
        ("March 2, 2026", date(2026, 3, 2), False),
        ("2026-03-02T10:00:00Z", date(2026, 3, 2), False),
        ("2026-03", None, False),
        ("1970-01-01", None, False),
        ("03/02/2026", None, True),
        (20260302, None, True),
        ("2026-02-31", None, True),
    ],
)
def test_a_release_date_is_read_if_certain_and_else_reported(feed, records, written, released, noted):
    outcome = feed("models-dev", api(birdlab={"wren-2-5": entry(release_date=written)}))
    assert records().models["birdlab/wren-2.5"].released == released
    assert (f"birdlab/wren-2-5: {written}" in outcome.err) == noted


def test_a_makers_date_long_before_the_month_in_its_id_yields_to_the_hosts(feed, records):
    own, hosted = (
        entry("Wren 2603", "birdlab/wren-2603", release_date=day) for day in ("2025-02-01", "2026-03-04")
    )
    feed("models-dev", api(birdlab={"wren-2603": own}, one={"wren-2603": hosted}))
    assert records().models["birdlab/wren-2603"].released == date(2026, 3, 4)


def test_a_release_date_that_another_feed_contradicts_is_reported(feed, project):
    facts = {"source": source(), "models": [{"model": "birdlab/wren-2.5", "released": "2026-07-09"}]}
    write(project, {"models/birdlab/wren-2.5": model("Wren 2.5"), "facts/other": facts})
    said = feed("models-dev", api(birdlab={"wren-2-5": entry()})).err
    assert "models-dev dates its release 2026-03-02, and example.com 2026-07-09" in said


def test_a_link_to_the_weights_outweighs_a_feed_that_calls_them_closed(feed, records, project):
    feed("models-dev", api(one={"wren-2-5": entry()}))
    row = {"model": "birdlab/wren-2.5", "open_weights": True, "weights_url": "https://example.com/wren"}
    write(project, {"facts/weights": {"source": source(), "models": [row]}})
    assert records().models["birdlab/wren-2.5"].open_weights is True


def test_a_router_is_sold_but_is_no_model(feed, records):
    feed("models-dev", api(sakana={"fugu-ultra": entry("Fugu Ultra", "sakana/fugu-ultra")}))
    assert [(offer.id, offer.model) for offer in records().offers] == [("fugu-ultra", None)]


def test_two_providers_of_one_name_can_be_told_apart(feed, records):
    value = api(gate={"wren-2-5": entry()}, gate_routes={"wren-2-5": entry()})
    value["gate-routes"]["name"] = "Gate"
    feed("models-dev", value)
    assert [records().organization_name(name) for name in value] == ["Gate", "Gate (gate-routes)"]


def test_a_provider_that_is_listed_twice_is_one_once_an_alias_says_so(feed, records, project):
    routes = {f"route-{n}/wren-2-5": entry() for n in range(30)}
    value = api(gate={"wren-2-5": entry()}, gate_routes={"wren-2-5": entry()} | routes)
    feed("models-dev", value, "--checked", "2026-12-01")
    (project / "data/organizations/gate-routes.yaml").unlink()
    write(project, {"organizations/gate": {"name": "Gate", "aliases": ["gate-routes"]}})
    feed("models-dev", value, "--checked", "2026-12-02")
    catalog = records()
    assert "gate-routes" not in catalog.organizations
    sold = [one.provider for one in catalog.offers if one.holds_at(NOW) and "wren" in (one.id or "")]
    assert sold == ["gate"] * 31


def test_a_retired_model_stays_so_until_a_provider_sells_it_again(feed, records, project):
    wren, lark = {"wren-2-5": entry()}, {"lark-1": entry("Lark 1", "birdlab/lark-1")}

    def lark_after(day, **providers):
        assert feed("models-dev", api(**providers), "--checked", day).code == 0
        (facts,) = (row for row in records().documents[FACTS].models if row.model == "birdlab/lark-1")
        return facts.status, facts.status_since

    lark_after("2026-05-01", birdlab=wren | lark)
    assert lark_after("2026-07-01", birdlab=wren) == ("retired", date(2026, 7, 1))
    row = {"model": "birdlab/lark-1", "open_weights": True, "weights_url": "https://example.com/lark"}
    write(project, {"facts/weights": {"source": source(), "models": [row]}})
    assert lark_after("2026-07-01", birdlab=wren) == ("retired", date(2026, 7, 1))
    assert lark_after("2026-08-01", birdlab=wren, host=lark) == (None, None)


@pytest.mark.parametrize(("released", "code"), [("2026-03-05", 0), ("2026-04-01", 1)])
def test_an_old_copy_cannot_pass_for_todays_beside_later_models_from_elsewhere(feed, project, released, code):
    write(project, {f"models/acme/new-{n}": model(f"New {n}", released=released) for n in range(3)})
    copy = api(birdlab={"wren-2-5": entry()})
    assert feed("models-dev", copy, "--checked", "2026-03-03").code == 0
    outcome = feed("models-dev", copy)
    assert (outcome.code, "--checked" in outcome.err) == (code, bool(code))
