"""Every layout, billed at $2 in, $10 out, $0.20 for a cache read and $2.50 for a write."""

import gzip
import json

import pytest

from paretoboard.errors import BadDataError
from paretoboard.switching.billing import statement
from paretoboard.switching.exports import read_exports
from tests import builders
from tests.builders import offer, organization, prices

RATES = {"input": 2, "output": 10, "cache_read": 0.2, "cache_write": 2.5}
LONG = [{"above": 200_000, "input": 4, "output": 20}]
PEAK = [{"hours": ["01:00-04:00"], "input": 6, "output": 30}]
OPENAI = (
    "start_time,model,batch,service_tier,num_model_requests,input_tokens,input_cached_tokens,output_tokens\n"
)
ROW = "1793491200,acme-1,False,default,1000.0,3000000.0,1000000.0,100000.0\n"  # 1 November: $4 + $0.20 + $1
ANTHROPIC = (
    "usage_date_utc,model_version,usage_type,context_window,inference_geo,usage_input_tokens_no_cache,"
    "usage_input_tokens_cache_write_5m,usage_input_tokens_cache_write_1h,usage_input_tokens_cache_read,"
    "usage_output_tokens\n"
)
OPENROUTER = (
    "created_at,model_permaslug,variant,cost_total,byok_usage_inference,tokens_prompt,tokens_completion\n"
)


@pytest.fixture(scope="module")
def market():
    offers = [
        offer(**RATES, tiers=LONG, until="2026-11-10"),
        offer(input=1, output=5, **{"from": "2026-11-10"}),
        offer(input=1, output=5, variant="batch"),
        offer(input=3, output=15, variant="region-us", **{"from": "2026-12-01"}),
    ]
    records = {"prices/hub": prices(offer(**RATES, peak=PEAK), provider="hub")}
    for seller in ("acme", "openai", "anthropic", "openrouter"):
        records[f"prices/{seller}"] = prices(*offers, provider=seller)
    return builders.tables(records | {"organizations/hub": organization("Hub", aliases=["hub_ai"])}).market


@pytest.fixture
def billed(tmp_path, market):
    def read(*contents):
        paths = [tmp_path / f"export-{number}" for number in range(len(contents))]
        for path, content in zip(paths, contents, strict=True):
            text = content if isinstance(content, str | bytes) else json.dumps(content)
            path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return statement(read_exports(paths), market)

    return read


def spend_log(**changes):
    row = {"startTime": "2026-11-01T12:00:00Z", "model": "hub_ai/acme-1", "custom_llm_provider": "hub_ai"}
    return row | {"prompt_tokens": 100_000, "completion_tokens": 1000, "spend": 0.2} | changes


def test_a_row_of_many_short_requests_is_not_one_long_one(billed):
    assert billed(OPENAI + ROW).usd == pytest.approx(5.2)
    assert billed(OPENAI + ROW.replace("1000.0", "10.0")).usd == pytest.approx(3 * 4 + 2)


def test_each_day_takes_the_price_then_in_force_and_idle_days_count_in_the_period(billed):
    later = "1794355200,acme-1,,,1000,1000000,0,0\n1794441600,,,,,,,\n"
    found = billed(OPENAI + ROW + later)
    assert (found.usd, str(found.first), str(found.last)) == (pytest.approx(6.2), "2026-11-01", "2026-11-12")


@pytest.mark.parametrize(
    ("row", "usd"),
    [
        ("standard,≤ 200k,global,1000000,1000000,1000000,1000000,1000000", 2 + 2.5 + 4 + 0.2 + 10),
        ("standard,200k - 1M,not_available,1000000,0,0,0,1000000", 24),
        ("batch,≤ 200k,global,1000000,0,0,0,1000000", 6),
        ("standard,≤ 200k,us,1000000,0,0,0,1000000", 18),
    ],
)
def test_anthropics_input_columns_add_up_and_its_window_decides_the_tier(billed, row, usd):
    assert billed(f"{ANTHROPIC}2026-11-01,acme-1,{row}\n").usd == pytest.approx(usd)


def test_a_price_from_another_time_or_region_is_said_to_be(billed):
    rows = "2026-11-01,acme-1,standard,,us,9,0,0,0,9\n2026-11-01,acme-1,batch,,us,9,0,0,0,9\n"
    said = "; ".join(billed(ANTHROPIC + rows).spends[0].remarks)
    assert "take the one that held from 2026-12-01" in said
    assert "no batch+region-us price is on record" in said


def test_single_requests_each_take_their_own_tier_beside_the_exports_own_cost(billed):
    rows = [(0.4, 0, 200_000), (0, 0.9, 200_001), (0.3, 0, 150_000)]
    text = "".join(f"2026-11-01 05:04:04.916,acme/acme-1,standard,{a},{b},{sent},0\n" for a, b, sent in rows)
    found = billed(OPENROUTER + text)
    assert (found.usd, found.spends[0].stated) == pytest.approx((0.4 + 0.800004 + 0.3, 1.6))


def test_a_gateways_log_gives_cache_counts_and_peak_hours_and_its_own_cache_is_free(billed):
    usage = {"prompt_tokens_details": {"cached_tokens": 50_000}, "cache_creation_input_tokens": 10_000}
    found = billed(
        [
            spend_log(metadata={"usage_object": usage}),
            spend_log(startTime="2026-11-01T02:00:00Z"),
            spend_log(cache_hit="True", spend=0),
        ]
    )
    assert found.usd == pytest.approx((0.08 + 0.01 + 0.025 + 0.01) + 0.63)
    assert "1 request" in found.notes[0]


DAY = {"modelName": "acme-1", "inputTokens": 10**6, "outputTokens": 10**5, "cost": 5}
DAY |= {"cacheCreationTokens": 0, "cacheReadTokens": 10**6}
OPENAI_RESULT = {"model": "acme-1", "batch": False, "num_model_requests": 100, "output_tokens": 10**5}
OPENAI_RESULT |= {"input_tokens": 2 * 10**6, "input_cached_tokens": 10**6}
ANTHROPIC_RESULT = {"model": "acme-1", "uncached_input_tokens": 10**6, "cache_read_input_tokens": 10**6}
ANTHROPIC_RESULT |= {
    "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0},
    "output_tokens": 10**5,
}
ACTIVITY = {"date": "2026-11-01 00:00:00", "model": "acme/acme-1", "requests": 100, "usage": 3}


@pytest.mark.parametrize(
    "export",
    [
        {"daily": [{"date": "2026-11-01", "inputTokens": 7, "modelBreakdowns": [DAY]}], "totals": {}},
        {"projects": {"app": [{"date": "2026-11-01", "modelBreakdowns": [DAY]}]}},
        {
            "data": [
                {"start_time": 1793491200, "results": [OPENAI_RESULT]},
                {"start_time": 1793577600, "results": []},
            ]
        },
        {"data": [{"starting_at": "2026-11-01T00:00:00Z", "results": [ANTHROPIC_RESULT]}]},
        {"data": [ACTIVITY | {"prompt_tokens": 1_100_000, "completion_tokens": 10**5}]},
    ],
)
def test_json_exports_are_read(billed, export):
    assert billed(export).usd == pytest.approx(3.2)


def test_a_missing_page_and_missing_grouping_are_noted(billed):
    page = {
        "has_more": True,
        "data": [{"start_time": 1793491200, "results": [OPENAI_RESULT | {"batch": None}]}],
    }
    more, ungrouped = billed(page).notes
    assert "says there are more" in more
    assert "not grouped by batch" in ungrouped


def test_a_file_of_costs_is_set_beside_the_usage_of_its_days(billed):
    costs = 'start_time,line_item,amount_value\n1793491200,"acme-1, input",4\n1793491200,"acme-1, output",1\n'
    found = billed(OPENAI + ROW, costs + "1793491200,web search,2\n1790000000,web search,50\n")
    assert (found.spends[0].stated, found.checks) == (5, [("OpenAI costs", 7, pytest.approx(5.2))])


def test_costs_of_some_of_the_days_are_not_taken_for_a_discount(billed):
    costs = 'start_time,line_item,amount_value\n1793491200,"acme-1, input",5\n'
    found = billed(OPENAI + ROW + ROW.replace("1793491200", "1793577600"), costs)
    assert (found.usd, found.spends[0].stated) == (pytest.approx(10.4), None)
    assert found.checks == [("OpenAI costs", 5, pytest.approx(5.2))]


def days(*rows, project=None):
    """OpenAI's layout, from each day of November with its millions of input tokens, at $2 each."""
    lines = (f"{project or ''},2026-11-{day:02},acme-1,,,1000,{size}000000,0,0\n" for day, size in rows)
    return f"project_id,{OPENAI}{''.join(lines)}"


@pytest.mark.parametrize(
    ("first", "second", "millions"),
    [
        (days((1, 5)), days((1, 5)), 5),
        (days((1, 5), (2, 3), (3, 1)), days((2, 3), (3, 4), (4, 2)), 5 + 3 + 4 + 2),
        (days((1, 5), (2, 1), project="a"), days((2, 3), (3, 4), project="a"), 5 + 3 + 4),
        (days((1, 5), project="a"), days((1, 5), project="b"), 10),
        (days((1, 5), project="a"), days((1, 5)), 5),
        (days((1, 5), project="a") + days((1, 2), project="b"), days((1, 2), project="b"), 7),
        (days((1, 5), (2, 1)), days((1, 2), (2, 3)), 11),
    ],
    ids=["copy", "overlap", "cut short", "two projects", "regrouped", "a part", "two accounts"],
)
def test_usage_in_two_files_counts_once_and_that_of_two_accounts_adds_up(billed, first, second, millions):
    assert [billed(first, second).usd, billed(second, first).usd] == pytest.approx([2 * millions] * 2)


def test_a_request_in_two_logs_counts_once_and_its_twin_with_another_id_counts_too(billed):
    a, b, c = (spend_log(request_id=name) for name in "abc")
    found = billed([a, b], [b, c], [c])
    assert found.usd == pytest.approx(3 * 0.21)
    assert "Left out: 2 rows whose usage is in another of the files too." in found.notes


def test_costs_in_two_files_count_once(billed):
    costs = 'start_time,line_item,amount_value\n1793491200,"acme-1, input",5\n'
    assert billed(OPENAI + ROW, costs, costs).spends[0].stated == 5


@pytest.mark.parametrize("blank", [None, "n/a"])
def test_a_blank_cost_is_not_taken_for_a_discount(billed, blank):
    (spend,) = billed([spend_log(), spend_log(spend=blank)]).spends
    assert (spend.usd, spend.stated, spend.paid_less) == (pytest.approx(0.42), None, False)


def test_a_count_that_says_it_is_unknown_is_noted_like_a_blank_one(billed):
    assert "A count is blank in 1 row" in billed(OPENAI + ROW.replace("100000.0", "-")).notes[-1]


def test_nested_counts_may_be_text(billed):
    writes = {"ephemeral_1h_input_tokens": "0", "ephemeral_5m_input_tokens": "1000000"}
    results = [ANTHROPIC_RESULT | {"cache_creation": writes}]
    assert billed({"data": [{"starting_at": "2026-11-01", "results": results}]}).usd == pytest.approx(5.7)


@pytest.mark.parametrize("time", [1793498400000, "1 Nov 2026 02:00:04.916", "11/13/2026 2:00:04.9 AM"])
def test_a_time_may_have_milliseconds(billed, time):
    assert billed([spend_log(startTime=time)]).usd == pytest.approx(0.63)


def test_rows_with_no_price_are_counted_and_named_without_any_address(billed):
    rows = [ROW.replace("acme-1", "ft:acme-1:jo@example.com:7")] * 2
    rows += [ROW.replace("default", "scale"), ROW.replace("acme-1", "")]
    found = billed(OPENAI + ROW + "".join(rows))
    assert found.usd == pytest.approx(5.2)
    assert [(it.id, it.rows, it.reason) for it in found.unpriced] == [
        ("ft:acme-1:…:7", 2, "no model on record has this id"),
        ("acme-1", 1, "no scale price in dollars is on record"),
        ("", 1, "no model is named; export again, grouped by model"),
    ]


@pytest.mark.parametrize(
    "content",
    [
        ("Usage report\n\n" + OPENAI.upper() + ROW + "Total,,,,1000,3000000,1000000,100000\n").encode(
            "utf-16"
        ),
        OPENAI.replace(",", ";")
        + "01.11.2026 00:00;acme-1;FALSE;;1.000;3.000.000;1.000.000;100.000\n13.11.2026 00:00\n",
        OPENAI + '2026-11-01,acme-1,no,,"1,000","3,000,000",1e6,100000',
        gzip.compress((OPENAI + ROW + OPENAI).encode(), mtime=0),
    ],
    ids=["titled", "german", "typed", "joined"],
)
def test_an_export_that_went_through_a_spreadsheet_gives_the_same_bill(billed, content):
    assert billed(content).usd == pytest.approx(5.2)


@pytest.mark.parametrize(
    ("contents", "said"),
    [
        (
            [OPENAI.replace("output_", "out_") + ROW],
            ":1: columns: it is most like OpenAI usage, but lacks output_tokens",
        ),
        (["day,tokens\n2026-11-01,5\n"], "for LiteLLM spend log, startTime, model, prompt_tokens"),
        ([OPENAI + ROW + ROW.replace("100000.0", "many")], ":3: output_tokens: 'many' is not a number"),
        ([OPENAI + ROW.replace("100000.0", "-5")], ":2: output_tokens: -5 is not a count"),
        ([OPENAI + ROW.replace("3000000", "3")], ":2: tokens: more are cached than were sent"),
        ([OPENAI + ROW.replace("1793491200", "01/11/2026")], "could mean 2026-11-01 or 2026-01-11"),
        ([OPENAI + ROW.replace("1793491200", "")], ":2: start_time: the row has no date"),
        ([OPENAI + ROW + ROW[:-22]], ":3: csv: the last row has only 6 of 8 cells"),
        ([OPENAI + ROW + ROW.replace("False", "False,1")], ":3: csv: the row has 9 cells"),
        ([OPENAI], "it counts no tokens"),
        (["usage_date_utc,model,cost_usd\n2026-11-01,Acme 1,5\n"], "add the usage export"),
        ([days((1, 5), (2, 1)), days((2, 3), (3, 4))], "its usage of acme-1 on 2026-11-02 may be in"),
        ([days((1, 5), (2, 1), (3, 1)), days((1, 5), (2, 3))], "its usage of acme-1 on 2026-11-01 may be in"),
        (
            [days((1, 5)), days((1, 2), (1, 3)).replace("-01,", "-01T01:00,", 1)],
            "its usage of acme-1 on 2026-11-01 may be in",
        ),
    ],
)
def test_a_faulty_export_is_refused_with_its_line_and_cause(billed, contents, said):
    with pytest.raises(BadDataError) as error:
        billed(*contents)
    assert said in str(error.value)
