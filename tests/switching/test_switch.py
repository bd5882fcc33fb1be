"""The advice, on a small market of models that do not reason, so that bills can be worked out by hand."""

import json
from math import exp

import pytest

from paretoboard.analysis.quality.values import not_clearly_worse
from paretoboard.switching.report import figures
from tests.builders import benchmark, model, offer, organization, prices, score, scores, source, write

HEADER = "start_time,model,user_id,batch,num_model_requests,input_tokens,input_cached_tokens,output_tokens\n"
ABLE = {"tool_calls": True, "input_modalities": ["text", "image"], "context": 400_000, "reasoning": False}
TESTS = {f"test-{number}": number / 4 - 1 for number in range(8)}
MODELS = {
    "openai/used": (0, 10, {}),
    "openai/mini": (0, 4, {}),
    "openai/weak": (-2.5, 0.1, {}),
    "bolt/twin": (0, 2, {"input_modalities": ["text"], "context": 100_000}),
    "bolt/strong": (2, 9, {}),
    "bolt/dear": (3, 50, {}),
    "bolt/tiny": (0, 0.5, {"context": 500}),
    "bolt/going": (0, 0.6, {}),
    "bolt/old": (0, 0.7, {"released": "2024-01-01"}),
}
"""Each one's ability, its price for a million tokens either way, and its facts."""


def sold(name, price=None, **changes):
    price = price or MODELS[name][1]
    return offer(model=name, input=price, output=price, **changes)


def market(*used):
    results = (
        score(model=name, benchmark=test, value=round(100 / (1 + exp(hard - ability)), 2))
        for name, (ability, *_) in MODELS.items()
        for test, hard in TESTS.items()
    )
    others = [sold(name) for name in MODELS if name.startswith("bolt/") and name != "bolt/going"]
    return {
        **{f"organizations/{name}": organization(name.title(), kind="maker") for name in ("openai", "bolt")},
        "organizations/cloudy": organization("Cloudy", kind="cloud"),
        **{
            f"models/{name}": model(
                name.partition("/")[2].title(), **ABLE | {"released": "2026-06-01"} | facts
            )
            for name, (*_, facts) in MODELS.items()
        },
        **{
            f"benchmarks/{test}": benchmark(test, domain=("coding", "maths")[n % 2])
            for n, test in enumerate(TESTS)
        },
        "scores/lab": scores(*results, reporter="independent"),
        "prices/openai": prices(
            *(used or [sold("openai/used"), sold("openai/used", 5, variant="batch")]),
            sold("openai/mini"),
            sold("openai/weak"),
            provider="openai",
        ),
        "prices/bolt": prices(*others, sold("bolt/going", retires="2027-01-10"), provider="bolt"),
        "prices/cloudy": prices(sold("openai/used", 8), provider="cloudy"),
        "prices/stranger": prices(sold("openai/used", 6), provider="stranger") | {"copies": ["2026-12-01"]},
    }


@pytest.fixture
def switch(cli, tmp_path):
    """By default 10 million tokens of `used`, for $100."""

    def run(*flags, records=None, rows="1793491200,used,jo@example.com,False,10000,8000000,0,2000000\n"):
        (tmp_path / "usage.csv").write_text(HEADER + rows)
        project = write(tmp_path / "project", records or market())
        return cli("switch", tmp_path / "usage.csv", "--project", project, *flags)

    return run


def picks(outcome):
    assert outcome.code == 0, outcome.err
    return {kind: it for it in json.loads(outcome.out)["models"][0]["alternatives"] for kind in it["kinds"]}


def test_each_kind_of_alternative_passes_over_the_weak_the_small_the_retiring_and_the_unknown(switch):
    found = picks(switch("--json"))
    assert {kind: (it["model"], it["provider"], it["usd"], it["saving"]) for kind, it in found.items()} == {
        "cheapest": ("bolt/twin", "bolt", 20, 80),
        "same_provider": ("openai/mini", "openai", 40, 60),
        "best": ("bolt/strong", "bolt", 90, 10),
        "batch": ("openai/used", "openai", 50, 50),
        "elsewhere": ("openai/used", "cloudy", 80, 20),
    }
    assert found["cheapest"]["loses"] == ["no image input", "context of 100k tokens, not 400k"]


@pytest.mark.parametrize("flag", ["--needs=image", "--provider=openai"])
def test_needs_and_providers_narrow_the_alternatives(switch, flag):
    assert picks(switch("--json", flag))["cheapest"]["model"] == "openai/mini"


@pytest.mark.parametrize(("price", "suggested"), [(6, True), (1, False)])
def test_a_named_provider_is_not_suggested_at_a_price_that_the_chooser_doubts(switch, price, suggested):
    feed = prices(sold("openai/used", price), provider="stranger") | {"copies": ["2026-12-01"]}
    outcome = switch("--json", "--provider=stranger", records=market() | {"prices/stranger": feed})
    assert ("elsewhere" in picks(outcome)) is suggested


def test_amounts_near_a_cent_add_up(switch):
    said = switch(rows="1793491200,used,,False,1,600,0,100\n").out
    assert "Used at Openai: $0.007" in said
    assert "$0.0014, saves $0.0056" in said


def test_an_agent_is_not_sent_to_batch(switch):
    assert "batch" not in picks(switch("--json", "--work", "openai/used=agent"))


def test_a_contract_lowers_the_bill_and_so_the_saving(switch):
    contract = {"source": source(), "provider": "openai", "discount_percent": 20, "from": "2026-01-01"}
    outcome = switch("--json", records=market() | {"contracts/openai": contract})
    assert (json.loads(outcome.out)["usd"], picks(outcome)["cheapest"]["saving"]) == (80, 60)


def test_savings_are_against_todays_price_and_a_rise_ahead_is_told(switch):
    periods = [
        sold("openai/used", until="2026-12-01"),
        sold("openai/used", 6, until="2027-02-01", **{"from": "2026-12-01"}),
        sold("openai/used", 9, **{"from": "2027-02-01"}),
    ]
    said = switch(records=market(*periods)).out
    assert "Used at Openai: $100, $60 at today's prices" in said
    assert "$20, saves $40" in said
    assert "The price of Used rises 50% on 2027-02-01." in said


def test_no_saving_is_more_than_the_export_says_was_paid(cli, tmp_path):
    log = (
        "startTime,model,prompt_tokens,completion_tokens,spend\n" + "2026-11-01,used,40000,10000,0.25\n" * 200
    )
    (tmp_path / "log.csv").write_text(log)
    outcome = cli(
        "switch", tmp_path / "log.csv", "--json", "--project", write(tmp_path / "project", market())
    )
    assert (json.loads(outcome.out)["usd"], picks(outcome)["cheapest"]["saving"]) == (100, 30)


def test_a_retired_model_gets_its_date_and_its_successor_even_if_dearer(switch):
    records = market(sold("openai/used", 1, retires="2026-11-30", successor="openai/mini"))
    outcome = switch("--json", records=records)
    used = json.loads(outcome.out)["models"][0]
    assert (used["usd"], used["retires"], picks(outcome)["successor"]["saving"]) == (10, "2026-11-30", -30)
    assert used["ahead"] == ["Used has retired at Openai, on 2026-11-30; its successor is Mini."]


@pytest.mark.parametrize(
    ("kind", "retires", "kept"), [("reseller", "2027-01-14", {"successor"}), ("cloud", None, {"batch"})]
)
def test_a_makers_retirement_is_told_at_any_seller_and_ends_a_gateways_offer(
    cli, tmp_path, kind, retires, kept
):
    resold = sold("openai/used"), sold("openai/used", 5, variant="batch"), sold("openai/mini")
    records = market(sold("openai/used", retires="2027-01-14", successor="openai/mini")) | {
        "organizations/other": organization("Other", kind=kind),
        "prices/other": prices(*resold, provider="other"),
    }
    (tmp_path / "log.csv").write_text(
        "startTime,model,custom_llm_provider,prompt_tokens,completion_tokens,spend\n"
        "2026-11-01,used,other,40000,10000,0.5\n"
    )
    outcome = cli("switch", tmp_path / "log.csv", "--json", "--project", write(tmp_path / "project", records))
    used = json.loads(outcome.out)["models"][0]
    assert used["ahead"] == ["Used retires at its maker on 2027-01-14; its successor is Mini."]
    assert (used["retires"], picks(outcome).keys() & {"successor", "batch"}) == (retires, kept)


def test_a_successor_that_retires_too_gives_way_to_its_own(switch):
    leaving = {"retires": "2027-02-01"}
    records = market(
        sold("openai/used", successor="openai/new", **leaving),
        sold("openai/new", 3, successor="openai/mini", **leaving),
    )
    outcome = switch("--json", records=records | {"models/openai/new": model("New")})
    assert json.loads(outcome.out)["models"][0]["ahead"][0].endswith("its successor is Mini.")
    assert picks(outcome)["successor"]["model"] == "openai/mini"


def test_a_successor_with_no_index_is_priced_all_the_same(switch):
    records = market(sold("openai/used", retires="2027-02-01", successor="openai/new"), sold("openai/new", 3))
    said = switch(records=records | {"models/openai/new": model("New", reasoning=False)}).out
    assert "The named successor: New at Openai\n    $30, saves $70; quality not compared" in said


def test_another_tokenizer_changes_the_tokens(switch):
    counts = {
        "source": source(),
        "name": "Texts",
        "tokenizers": [{"name": "Bolt", "models": ["bolt/twin"], "ratio": 1.5}],
    }
    assert picks(switch("--json", records=market() | {"tokens/texts": counts}))["cheapest"]["usd"] == 30


def test_the_page_stands_alone_keeps_text_as_text_and_names_no_person(switch, tmp_path):
    rows = "1793491200,used,jo@example.com,False,10000,8000000,0,2000000\n"
    rows += "1793491200,<i>al@example.com,,,1,5,0,5\n"
    said = switch("--html", tmp_path / "report.html", rows=rows).out
    page = (tmp_path / "report.html").read_text()
    assert "This usage comes to $100. Moving to models that score higher would make it $90." in page
    assert "&lt;i&gt;" in page
    assert not any(word in page for word in ("@example.com", "<i>", "<script", "<link", "src="))
    assert "1 row unpriced" in said
    assert said.splitlines()[-1].startswith("  paretoboard run tasks.yaml --model")


@pytest.mark.parametrize(
    ("flag", "said"),
    [("--effort=hihg", "did you mean 'high'"), ("--work=other=chat", "choose from openai/used")],
)
def test_a_wrong_flag_is_named(switch, flag, said):
    outcome = switch(flag)
    assert (outcome.code, said in outcome.err) == (2, True)


@pytest.mark.parametrize(("index", "passes"), [(153.66, True), (153.64, False)])
def test_an_index_that_is_shown_as_the_intervals_end_is_not_clearly_worse(index, passes):
    assert not_clearly_worse(index, 153.73) is passes


def test_a_change_of_index_is_that_between_the_figures_shown():
    model = {"model": "acme/old", "quality": 145.84, "usd_today": 10}
    entry = {"model": "acme/new", "quality": 146.16, "tokens_measured": True, "estimate": False}
    entry |= dict.fromkeys(("usd", "usd_low", "usd_high"), 5)
    assert figures(entry, model).endswith("quality index 146.2 (+0.4)")
