import pytest

from paretoboard.charts.serving import serving_charts
from tests.builders import offer, prices, serving, tables
from tests.charts.serving.runs import cells, point, said
from tests.views import view_of


def test_self_hosting_counts_whole_deployments_against_the_cheapest_api(view):
    # 40,000 tokens/s in all. At 3 to 1 the gateway takes $1.75 a million, and the maker $2.
    shown = view("serving-hosting", speed=70, load=10_000, utilisation=25, api="cheapest")
    assert cells(shown, "accelerator", "gpus", "user_tok_s") == [("Chip 1", 32, 80), ("Chip 2", 16, 80)]
    assert cells(shown, "usd_per_month", "api_usd_per_month", "break_even")[0] == pytest.approx(
        (32 * 3.6 * 730, 36 * 1.75 * 730, 100 * 115.2 / (144 * 1.75))
    )
    assert "(gate)" in shown.answer
    assert "pay off above 45.7% utilisation" in shown.answer
    assert said(shown, "size of the deployment", "Chip 3")
    assert "never pay off" in view("serving-hosting", speed=70, load=10).answer


def test_break_even_is_also_in_requests_and_names_the_traffic_that_would_pay(view):
    # $84,096 a month buys 10.5M requests at the maker's $0.008. Eight Chip 1 GPUs cost a quarter of that.
    shown = view("serving-hosting", speed=70, load=10_000)
    assert all(words in shown.answer for words in ("(Acme)", "or 10.5M requests a month"))
    small = view("serving-hosting", speed=70, load=10)
    assert "The least traffic that pays is 2.63M requests a month, on 8 Chip 1 GPUs" in small.answer
    # At $72 an hour, Chip 2's 4,000 tokens/s cost $5 a million.
    dear = view("serving-hosting", speed=70, rate="custom", hourly=72)
    assert "No traffic makes the GPUs pay off: never idle, Chip 2 would cost $5.00" in dear.answer


def test_an_unknown_mix_and_cache_share_are_asked_for(view):
    agent = {"workload": "agent", "speed": 50, "load": 400}
    unknown = view("serving-hosting", **agent)
    assert (unknown.rows, "Enter the input tokens" in unknown.empty) == ([], True)
    mixed = view("serving-hosting", **agent, mix=9)
    assert cells(mixed, "gpus", "break_even") == [(4, None)]
    assert "enter “API cache hits”" in mixed.answer
    # Of ten tokens, nine are cached at $0.10 and one is output at $5.
    known = view("serving-hosting", **agent, mix=9, cache_hit=100)
    assert [api["price"] for api in known.series["levels"]] == pytest.approx([0.59, 0.59])


def test_a_known_mix_and_cache_share_cannot_be_overridden(view):
    assert view("serving-hosting", mix=50, cache_hit=90) == view("serving-hosting")


@pytest.mark.parametrize(
    ("price_list", "terms"),
    [
        (prices(offer()), ""),
        (prices(offer(), checked="2026-06-01"), ", last checked 2026-06-01"),
        (prices(offer(until="2027-02-01")), ", no price is listed from 2027-02-01"),
        (
            prices(offer(until="2027-02-01"), offer(**{"from": "2027-02-01"}, input=2, output=8)),
            ", the price changes on 2027-02-01 to $2.00 in and $8.00 out, per 1M",
        ),
    ],
)
def test_self_hosting_warns_of_a_stale_api_price_and_of_an_announced_change(price_list, terms):
    made = serving_charts(tables({"serving/a": serving(point(50, 1000)), "prices/maker": price_list}))
    (chart,) = (chart for chart in made if chart.id == "serving-hosting")
    note = f"API: $1.75 per million tokens on 2026-12-25 (Acme{terms})."
    assert note in view_of(chart).notes


def test_a_model_with_no_offer_still_has_its_fleet(view):
    shown = view("serving-hosting", model="acme/acme-2")
    assert cells(shown, "gpus", "api_usd_per_month") == [(200, None)]
    assert "No maker, cloud or host has a price" in shown.answer


def test_self_hosting_says_when_a_price_that_it_passed_over_would_undo_the_verdict(view):
    # At full load the fleet costs $1.87 a million. The maker asks $2, and the gateway $1.75.
    given = {"speed": 70, "load": 10_000, "rate": "custom"}
    shown = view("serving-hosting", hourly=16.8, **given)
    assert "pay off above 93.3% utilisation" in shown.answer
    assert "They would not against gate's $1.75 per million tokens" in shown.answer
    assert any("prices/gateway" in place for place in shown.cites)
    for changes in ({"hourly": 15}, {"hourly": 20}, {"hourly": 16.8, "api": "acme"}):
        assert "They would not" not in view("serving-hosting", **given, **changes).answer
