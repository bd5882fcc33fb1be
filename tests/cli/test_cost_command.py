import json

import pytest

from tests.builders import model, offer, organization, prices, write

REQUEST = ("--input", 1_000_000, "--output", 1_000_000)


@pytest.fixture
def cost(cli, project):
    peak = [{"hours": ["01:00-04:00"], "input": 2, "output": 8}]
    write(
        project,
        {
            "models/acme/acme-1": model(context=128_000),
            "organizations/hub": organization("Hub", aliases=["HubCloud"]),
            "models/acme/unsold": model("Unsold"),
            "prices/acme": prices(
                offer(id="one", until="2026-06-01", input=0.5, promotion=True),
                offer(id="one", peak=peak, **{"from": "2026-06-01"}),
                offer(id="one", variant="batch", input=0.5, output=2),
            ),
            "prices/hub": prices(
                offer(input=0.1, variant="fp8"), offer(model=None, id="mystery", input=7), provider="hub"
            ),
            "prices/gate": prices(
                offer(id="acme/acme-1", input=3),
                offer(id="older", input=2),
                offer(id="acme-1", variant="flex", input=0.5),
                provider="gate",
            ),
            "prices/euro": prices(offer(currency="EUR"), provider="euro"),
        },
    )
    return lambda *arguments: cli("cost", *arguments, "--project", project)


@pytest.mark.parametrize(
    ("arguments", "usd"),
    [
        ("acme/acme-1 --provider acme", 5),
        ("acme/acme-1", 5),
        ("one --provider acme", 5),
        ("acme/acme-1 --provider acme --at 2026-05-31T02:00Z", 4.5),
        ("acme/acme-1 --provider acme --at 2026-06-01T02:00Z", 10),
        ("acme/acme-1 --provider acme --at 2026-06-01T10:00+08:00", 10),
        ("acme/acme-1 --provider acme --variant batch", 2.5),
        ("acme/acme-1 --provider hub", 4.1),
        ("acme/acme-1 --provider hubcloud", 4.1),
        ("mystery --provider hub", 11),
        ("acme/acme-1 --provider gate", 7),
        ("older --provider gate", 6),
        ("acme-1 --provider gate", 6),
        ("acme-1 --provider gate --variant flex", 4.5),
    ],
)
def test_a_request_is_priced_by_the_offer_named_and_the_time(cost, arguments, usd):
    assert json.loads(cost(*arguments.split(), *REQUEST, "--json").out)["usd"] == usd


def test_the_answer_shows_its_sum_its_caveats_and_its_source(cost):
    lines = cost("acme/acme-1", *REQUEST, "--cached", 250_000, "--at", "2026-02-01").out.splitlines()
    assert [" ".join(line.split()) for line in lines] == [
        "$4.50 for acme/acme-1 at acme, 2026-02-01 00:00 UTC",
        "input 750,000 × $0.50/M = $0.375",
        "output 1,000,000 × $4.00/M = $4.00",
        "cache read 250,000 × $0.50/M = $0.125",
        "Note: no cache-read price is listed, so the input price applies",
        "Note: one request of this size would not fit the context of 128,000 tokens",
        "Note: the price is a promotion",
        "Source: https://example.com/page, checked 2026-12-01 (data/prices/acme.yaml:6)",
    ]


def test_a_source_that_disagrees_is_named(cost, project):
    feed = prices(offer(id="one", output=9), url="https://example.com/feed", reporter="secondary")
    write(project, {"prices/feed": feed})
    answer = json.loads(cost("acme/acme-1", *REQUEST, "--json").out)
    assert answer["usd"] == 5
    assert "data/prices/feed.yaml:7 gives another price for output" in answer["notes"]


@pytest.mark.parametrize(
    ("arguments", "code", "said"),
    [
        ("acme/acme-1 --provider acme --at 2020-01-01", 1, "the next one starts on 2026-01-01"),
        ("acme/acme-11", 1, "did you mean 'acme/acme-1'?"),
        ("acme/acme-1 --provider acmee", 1, "did you mean 'acme'?"),
        ("acme/acme-1 --provider zzz", 1, "it has prices at acme, euro, gate, hub"),
        ("acme/acme-1 --provider euro", 1, "only in EUR"),
        ("acme/acme-1 --provider acme --variant fast", 1, "acme, acme batch"),
        ("acme/unsold", 1, "add one under data/prices/"),
        ("acme/acme-1 --at yesterday", 2, "write it like 2026-12-01"),
        ("acme/acme-1 --at 2026-02-30", 2, "impossible date"),
        ("acme/acme-1 --cached 1000001", 2, "part of the input"),
        ("acme/acme-1 --cached -1", 2, "--cached"),
        ("acme/acme-1 --reasoning many", 2, "--reasoning"),
    ],
)
def test_a_request_with_no_price_says_why(cost, arguments, code, said):
    outcome = cost(*arguments.split(), *REQUEST, "--json")
    assert (outcome.code, outcome.out) == (code, "")
    assert said in outcome.err


def test_one_hour_cache_writes_are_a_line_of_their_own(cli, project):
    write(project, {"prices/acme": prices(offer(cache_write=1.25, cache_write_1h=2))})
    answer = cli("cost", "acme/acme-1", *REQUEST, "--cache-write-1h", 500_000, "--project", project).out
    assert answer.startswith("$5.50 for")
    assert "cache write 1h 500,000 × $2.00/M = $1.00" in " ".join(answer.split())
