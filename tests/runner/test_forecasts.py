"""What `--dry-run` expects a run to cost."""

import json
import re

import pytest

from tests.builders import model, offer, prices, source, write
from tests.runner.stub import answer

THINKER = "acme/thinker"


@pytest.fixture
def priced(bench):
    """Acme 1 does not reason. Each request has 100 input tokens, and an answer of any length."""
    sold = (offer(model=name, input=100, output=400) for name in ("acme/acme-1", THINKER))
    write(
        bench.project, {"models/acme/thinker": model("Thinker", reasoning=True), "prices/acme": prices(*sold)}
    )
    write(bench.project, {"models/acme/acme-1": model(reasoning=False)})
    bench.suite(max_tokens=1000, template="{{prompt}}" + "x" * 370, expect={"contains": "billing"})
    return bench


def tokens_each(outcome):
    return int(outcome.out.splitlines()[1].split()[2].replace(",", ""))


def test_a_dry_run_estimates_and_neither_sends_nor_writes(priced):
    before = set(priced.project.rglob("*"))
    outcome = priced.run("--dry-run", "--repeats", 10, "--model", "unpriced")
    # 10 × (100 input tokens at $100/M, and a typical answer's 850 or the limit's 1,000 tokens at $400/M)
    row = ["acme/acme-1", "10", "850", "$3.50", "$4.10", "$4.10"]
    assert outcome.out.splitlines()[1].split()[:6] == row
    assert "$3.50 for the 1 of 2 models that have a price" in outcome.out
    assert "acme/acme-1: a typical model's token use on short prompts, with no reasoning" in outcome.out
    assert (priced.stub.requests, set(priced.project.rglob("*"))) == ([], before)


def test_an_estimate_is_at_the_contract_price(priced):
    terms = {"source": {"title": "Ours", "checked": "2026-12-01"}, "provider": "acme", "discount_percent": 50}
    write(priced.project, {"contracts/acme": terms})
    assert "Estimated cost: $1.75" in priced.run("--dry-run", "--repeats", 10).out


def test_an_exact_answer_is_short_and_reasoning_comes_on_top(priced):
    priced.suite(expect={"exact": "x" * 40})
    assert tokens_each(priced.run("--dry-run")) == 10
    assert tokens_each(priced.run("--dry-run", model=THINKER)) > 500


@pytest.mark.parametrize(
    "bodies",
    [
        [{"reasoning_effort": effort} for effort in ("none", "low", "high", "max")],
        [{"reasoning": it} for it in ({"enabled": False}, {"max_tokens": 2000}, {"effort": "xhigh"})],
    ],
)
def test_the_estimate_rises_with_the_effort(priced, bodies):
    priced.suite()
    counts = [
        tokens_each(priced.run("--dry-run", "--extra-body", json.dumps(it), model=THINKER)) for it in bodies
    ]
    assert counts == sorted(set(counts))


def test_counts_on_record_give_the_estimate_and_that_for_hard_problems(priced):
    def sheet(work, **counts):
        return {"source": source(), "name": work, "work": work, "runs": [{"model": THINKER, **counts}]}

    chat, problem = sheet("chat", output=5100, reasoning=5000), sheet("problem", output=52_000)
    write(priced.project, {"tokens/chat": chat, "tokens/problem": problem})
    priced.suite()
    outcome = priced.run("--dry-run", model=THINKER)
    assert tokens_each(outcome) == pytest.approx(5000, rel=0.02)
    # 50,000 tokens of reasoning at $400/M
    assert float(re.search(r"hard problems: \$([\d.]+)", outcome.out)[1]) == pytest.approx(20, rel=0.02)
    assert "its fitted token use" in outcome.out


def test_earlier_replies_take_the_place_of_the_fit_while_the_settings_are_the_same(priced):
    priced.suite(tasks=5)
    priced.stub.reply = lambda request: answer(completion_tokens=7000)
    priced.run()
    resumed = priced.run("--dry-run", "--repeats", 2)
    assert (tokens_each(resumed), "its 5 earlier replies" in resumed.out) == (7000, True)
    assert "hard problems" not in resumed.out
    priced.suite(tasks=6)
    assert tokens_each(priced.run("--dry-run")) == 7000
    assert tokens_each(priced.run("--dry-run", "--extra-body", '{"reasoning_effort": "low"}')) < 7000


def test_saved_answers_that_need_new_verdicts_are_in_the_estimate(priced):
    def verdicts_to_come():
        return int(priced.run("--dry-run", "--judge", THINKER).out.splitlines()[2].split()[2])

    priced.suite(tasks=6, expect={"rubric": "Polite"})
    assert "Estimated cost without the --judge" in priced.run("--dry-run").out
    priced.stub.reply = lambda request: answer("pass")
    priced.run("--judge", THINKER)
    assert verdicts_to_come() == 0
    priced.suite(tasks=6, expect={"rubric": "Kind"})
    assert verdicts_to_come() == 6
