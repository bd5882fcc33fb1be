"""What `--max-cost` holds to, and which prices a record may show."""

import json
import shutil
import threading
from decimal import Decimal

import pytest

from tests.builders import offer, prices, write
from tests.runner.stub import Response, answer, calling
from tests.runner.test_agents import TOOLS, A
from tests.runner.test_run import everything_in, start


@pytest.mark.parametrize("priced", [False, True])
def test_a_cheap_first_reply_lets_at_most_one_request_pass_the_cap(bench, priced):
    if priced:
        write(bench.project, {"prices/acme": prices(offer(input=2, output=10, context=100_000))})
    bench.suite(tasks=20)
    bench.stub.script, bench.stub.reply = [answer(cost=0.002)], lambda request: answer(cost=0.05)
    bench.run("--max-cost", "0.05")
    assert sum(trial.cost for trial in bench.trials) == Decimal("0.052")


def test_a_model_with_no_price_runs_at_once_where_the_cap_covers_its_longest_replies(bench):
    def reply(request):
        if len(bench.stub.requests) == 4:
            threading.Timer(0.1, bench.stub.released.set).start()
        return Response(answer().body, delay=60)

    # 20 tokens cost $0.001, so the cap has room for three replies of 2,000.
    bench.suite(tasks=6, max_tokens=2000)
    bench.stub.script, bench.stub.reply = [answer()], reply
    assert (bench.run("--max-cost", "0.35").code, bench.stub.most_open) == (0, 3)


def test_requests_in_flight_at_a_kill_count_towards_the_cap_and_in_no_trial(bench):
    bench.suite(tasks=20)
    bench.stub.script, bench.stub.reply = [answer(cost=0.01)] * 10, lambda request: Response(hang=True)
    with start(bench) as process:
        try:
            bench.stub.wait_for(18)
        finally:
            process.kill()
    bench.stub.reply = lambda request: answer(cost=0.01)
    outcome = bench.run("--max-cost", "0.15")
    assert (len(bench.stub.requests), "$0.180 is spent with 8 of unknown" in outcome.err) == (18, True)
    assert bench.run("--max-cost", "0.28").code == 0
    assert [trial.cost for trial in bench.trials] == [Decimal("0.01")] * 20


def test_under_a_cap_trials_are_finished_and_judged_before_others_start(bench):
    def reply(request):
        if request.body["model"] == "judge":
            return answer("pass", cost=0.01)
        made = answer() if len(request.body["messages"]) > 3 else calling(A)
        made.body["usage"]["cost"] = 0.01
        return made

    results = [{"name": "find", "result": "Shipped"}]
    tasks = [{"id": f"t{n}", "prompt": f"Question {n}", "tool_results": results} for n in range(30)]
    bench.suite(tasks=tasks, tools=TOOLS, expect={"rubric": "Polite"})
    bench.stub.reply = reply
    assert bench.run("--judge", "judge", "--max-cost", "0.50").code == 1
    # Three turns and a verdict cost $0.04.
    assert [(one.outcome, one.judged) for one in bench.trials] == [("pass", True)] * 12
    assert (len(bench.stub.requests), bench.records[0].uncounted) == (50, [])


def contract(provider="acme"):
    return {
        "source": {"title": "Ours", "checked": "2026-12-01"},
        "provider": provider,
        "discount_percent": 20,
    }


@pytest.fixture
def discounted(bench):
    """A request costs $0.012 at list prices, and $0.0096 under the contract."""
    write(bench.project, {"prices/acme": prices(offer(input=2, output=10)), "contracts/acme": contract()})
    return bench


def reply_of(cost):
    return lambda request: answer("pass", prompt_tokens=1000, completion_tokens=1000, cost=cost)


@pytest.mark.parametrize("billed", [None, 0.0096])
@pytest.mark.parametrize("cap", [[], ["--max-cost", "0.02"]])
def test_a_record_has_list_prices_while_the_cap_and_the_terminal_have_the_contracts(discounted, billed, cap):
    discounted.suite(expect={"rubric": "Polite"})
    discounted.stub.reply = reply_of(billed)
    outcome = discounted.run("--judge", "acme/acme-1", *cap)
    assert (outcome.code, outcome.out.count("$0.00960"), "list prices" in outcome.err) == (0, 2, True)
    (record,) = discounted.records
    costs = [(one.cost, one.cost_basis) for one in (*discounted.trials, record.judge)]
    assert costs == [(Decimal("0.012"), "estimated")] * 2
    shutil.rmtree(discounted.project / "data/contracts")
    assert "unchanged: " in discounted.run("--judge", "acme/acme-1").out


def test_a_record_does_not_name_the_seller_that_a_contract_makes_cheapest(discounted):
    shutil.rmtree(discounted.project / "data/contracts")
    host = prices(offer(input=2, output=11)) | {"provider": "reseller"}
    files = {"organizations/reseller": {"name": "Reseller"}, "prices/reseller": host}
    write(discounted.project, files | {"contracts/ours": contract("reseller")})
    discounted.stub.reply = reply_of(None)
    assert "$0.0104" in discounted.run().out
    assert "reseller" not in everything_in(discounted.project / "data/evals")


PRIVATE_SHEET = prices(offer(input=2, output=10)) | {
    "source": contract()["source"] | {"reporter": "secondary"}
}


@pytest.mark.parametrize("billed", [None, 0.012])
def test_a_private_price_sheet_gives_the_terminal_a_cost_and_the_record_none(bench, billed):
    write(bench.project, {"prices/acme": PRIVATE_SHEET})
    bench.stub.reply = reply_of(billed)
    assert ("$0.0120" in bench.run().out, bench.trials[0].cost) == (True, None)


def test_a_bill_at_prices_that_are_listed_as_private_is_recorded_at_the_public_ones(bench):
    ours = prices(offer(input=2, output=10), provider="hub")
    write(bench.project, {"prices/list": prices(offer(input=4, output=20)), "prices/ours": ours})
    settings = {"site_name": "Team", "extra": {"paretoboard": {"private": ["data/prices/ours.yaml"]}}}
    (bench.project / "mkdocs.yml").write_text(json.dumps(settings))
    bench.stub.reply = reply_of(0.012)
    assert ("$0.0120" in bench.run().out, bench.trials[0].cost) == (True, Decimal("0.024"))


def test_a_bill_from_another_provider_than_a_private_price_sheets_is_recorded(bench):
    write(bench.project, {"prices/acme": PRIVATE_SHEET})
    assert bench.trial(answer(), flags=["--provider", "local"]).cost_basis == "billed"


def test_a_contract_of_a_project_that_is_extended_keeps_a_bill_out_of_the_record(discounted, tmp_path):
    parent = tmp_path / "company"
    (parent / "data").mkdir(parents=True)
    shutil.move(discounted.project / "data/contracts", parent / "data")
    settings = {"site_name": "Team", "extra": {"paretoboard": {"extends": str(parent)}}}
    (discounted.project / "mkdocs.yml").write_text(json.dumps(settings))
    discounted.stub.reply = reply_of(0.0096)
    assert (discounted.run().code, discounted.trials[0].cost) == (0, Decimal("0.012"))


def test_a_bill_from_a_provider_with_no_contract_is_recorded(discounted):
    discounted.stub.reply = reply_of(0.5)
    discounted.run("--provider", "local")
    assert [(one.cost, one.cost_basis) for one in discounted.trials] == [(Decimal("0.5"), "billed")]


def test_a_bill_for_a_model_that_the_contract_leaves_out_is_recorded(discounted):
    write(discounted.project, {"contracts/acme": contract() | {"models": ["acme/acme-2"]}})
    assert discounted.trial(answer()).cost_basis == "billed"


def test_a_contract_price_in_an_older_journal_stays_out_of_the_record(discounted):
    discounted.stub.reply = reply_of(None)
    discounted.run("--max-cost", 1)
    (journal,) = discounted.project.glob(".paretoboard/runs/triage/*.jsonl")
    saved = json.loads(journal.read_text().splitlines()[-1])
    del saved["list_cost"], saved["under_contract"]
    journal.write_text(json.dumps(saved) + "\n")
    shutil.rmtree(discounted.project / "data/contracts")
    assert ("$0.00960" in discounted.run().out, discounted.trials[0].cost) == (True, Decimal("0.012"))


@pytest.mark.parametrize("cap", [[], ["--max-cost", 1]])
def test_naming_the_provider_later_takes_anothers_prices_out_of_the_run(bench, cap):
    write(bench.project, {"prices/acme": prices(offer(input=2, output=10))})
    assert bench.trial(answer(cost=None), flags=cap).cost_basis == "estimated"
    assert bench.trial(answer(), flags=["--provider", "local"]).cost is None


def test_the_terminal_accounts_for_what_was_paid_for_trials_that_do_not_count(bench):
    bench.suite(tasks=4, expect={"rubric": "Polite"})
    bench.stub.reply = lambda request: answer("pass" if "Question 1" in request.prompt else "Hm", cost=0.01)
    assert "Trials that do not count cost $0.0300 more" in bench.run("--judge", "judge").out
