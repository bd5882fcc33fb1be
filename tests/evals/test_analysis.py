from decimal import Decimal

import pytest

from paretoboard.analysis.evals.agreement import agreements, beside_quality
from paretoboard.analysis.evals.cascade import cascades
from paretoboard.analysis.evals.standings import standings
from paretoboard.analysis.evals.verdict import verdict
from paretoboard.analysis.quality.values import Quality, QualityIndex
from paretoboard.analysis.scores import leaderboards
from paretoboard.records.eval import EvalRun
from tests import builders
from tests.evals.runs import findings, of_forty, ranked, result, run, totals, trials


def one_model(*rows):
    numbered = [row | {"task": f"t{index}"} for index, row in enumerate(rows)]
    return ranked({"model": "a", "trials": numbered})[0]


def test_errors_and_truncations_stay_in_the_denominator():
    (found,) = ranked(result("a", "PP FT EE"))
    assert (found.tasks, found.trials, found.passes, found.errors, found.truncated) == (3, 6, 2, 2, 1)
    assert found.accuracy.value == pytest.approx(1 / 3)


def test_a_task_with_more_repeats_weighs_no_more():
    assert ranked(result("a", "PPPPPPPPP F"))[0].accuracy.value == 0.5


def test_a_cost_is_summed_exactly_and_an_error_without_one_is_not_free():
    found = one_model(*trials("P", cost="0.1"), *trials("F", cost="0.2"), *trials("E"))
    assert (found.spend.usd, found.spend.trials, found.spend.basis) == (Decimal("0.3"), 2, "billed")
    assert (found.cost_per_trial, found.cost_per_pass) == pytest.approx((0.15, 0.3))


@pytest.mark.parametrize(("costed", "known"), [(0, False), (8, False), (9, True)])
def test_a_cost_is_unknown_unless_nine_in_ten_answers_have_one(costed, known):
    found = one_model(*trials("P" * costed, cost=1), *trials("P" * (10 - costed)))
    assert (found.spend is not None) == known
    assert found.trials_with_cost == costed


def test_an_answer_of_unknown_cost_is_not_a_free_pass():
    found = one_model(*trials("P" * 9, cost=1), *trials("P"))
    assert (found.cost_per_trial, found.cost_per_pass) == (1, 1)


def test_billed_and_estimated_costs_together_are_called_mixed():
    assert (
        one_model(*trials("P", cost=1), *trials("P", cost=1, cost_basis="estimated")).spend.basis == "mixed"
    )


def test_times_and_speed_leave_out_errors():
    answers = [trials("P", seconds=seconds, output_tokens=33)[0] for seconds in range(1, 22)]
    found = one_model(*answers, *trials("EEEE", seconds=0.01, output_tokens=5))
    assert (found.timing.median, found.timing.p95, found.timing.trials) == (11, 20, 21)
    assert found.output_tok_s == pytest.approx(21 * 33 / 231)


def test_totals_show_only_what_they_hold():
    (found,) = ranked(totals("a", 157))
    assert (found.errors, found.spend, found.timing, found.output_tok_s) == (None, None, None, None)


def test_a_model_is_linked_by_its_id_and_never_by_its_label():
    label = result("acme/acme-1", "P") | {"id": "something-else", "variant": "x"}
    found = ranked(result("acme-1", "P"), label, result("our-finetune", "P"))
    assert [(one.name, bool(one.model)) for one in found] == [
        ("Acme 1", True),
        ("acme/acme-1 (x)", False),
        ("our-finetune", False),
    ]


def test_two_ids_of_one_model_keep_their_own_names():
    assert [one.name for one in ranked(result("acme-1", "P"), result("acme/acme-1", "F"))] == [
        "acme-1",
        "acme/acme-1",
    ]


def test_the_choice_is_the_cheapest_that_is_not_shown_to_be_worse():
    found = verdict(
        ranked(of_forty("best", 36, cost=9), of_forty("near", 33, cost=2), of_forty("poor", 20, cost=1))
    )
    assert (found.best.name, *(one.name for one in found.choices)) == ("best", "near")
    # 3 and 16 tasks differ, all one way. Holm multiplies the least of three p-values by 3.
    assert [test.p for test in found.against_best.values()] == pytest.approx([2 / 2**3, 3 * 2 / 2**16])


def test_the_correction_covers_every_pair():
    best, other = of_forty("best", 36), of_forty("other", 30)
    assert len(verdict(ranked(best, other)).contenders) == 1  # p = 2/64
    assert len(verdict(ranked(best, other, of_forty("third", 33))).contenders) == 3


def test_a_contender_of_unknown_cost_is_not_taken_for_free():
    found = verdict(ranked(of_forty("best", 36, cost=9), of_forty("unknown", 35)))
    assert [one.name for one in (*found.choices, *found.unpriced)] == ["best", "unknown"]


def test_a_model_stopped_after_a_few_tasks_is_neither_best_nor_chosen():
    found = verdict(ranked(result("stopped", "P P P", cost=1), of_forty("whole", 30, cost=2)))
    assert [one.name for one in found.compared] == ["whole"]


def test_totals_are_compared_unpaired():
    (test,) = verdict(ranked(totals("a", 180), totals("b", 157))).against_best.values()
    assert (test.differs, test.shared_tasks) == (True, None)


def test_a_cascade_pays_for_both_models_on_the_tasks_that_the_cheap_one_fails():
    strong = result("strong", "PP PP PF FF", cost=10)
    for trial in strong["trials"][4:]:
        trial["cost"] = 20
    (found,) = cascades(ranked(result("cheap", "PP PF FE FF", cost=1), strong))
    assert (found.cheap.name, found.strong.name) == ("cheap", "strong")
    assert found.escalated == pytest.approx(2.5 / 4)
    assert found.accuracy.value == pytest.approx((1 + 1 + 0.5 + 0) / 4)
    assert found.cost == pytest.approx(1 + (0.5 * 10 + 20 + 20) / 4)


def test_a_cascade_needs_trials_and_costs():
    with_totals = totals("b", 2, 2, 2, cost=9, cost_basis="billed")
    assert cascades(ranked(result("a", "P F", cost=1), with_totals, result("c", "P P"))) == []


def agreement_with(public, *more, **benchmark):
    """Models that pass 30, 29, … of forty tasks, against these public scores."""
    names = [f"acme/m{index}" for index in range(len(public))]
    tried = names[: len(names) - len(more)]
    catalog = builders.catalog(
        {f"models/{name}": builders.model(name) for name in names}
        | {
            "benchmarks/quiz-2": builders.benchmark(**benchmark),
            "scores/a": builders.scores(
                *(builders.score(model=name, value=value) for name, value in zip(names, public, strict=True))
            ),
            "evals/triage": run(*(of_forty(name, 30 - index) for index, name in enumerate(tried)), *more),
        }
    )
    return agreements(standings(catalog, catalog.all(EvalRun)[0]), leaderboards(catalog).values())


@pytest.mark.parametrize(
    ("public", "higher_is_better", "reading"),
    [
        ([90, 80, 70, 60, 50, 40], True, "agrees"),
        ([90, 80, 70, 60, 50, 40], False, "disagrees"),
        ([80, 90, 70, 40, 50, 60], True, "inconclusive"),
    ],
)
def test_agreement_with_a_public_benchmark(public, higher_is_better, reading):
    (found,) = agreement_with(public, higher_is_better=higher_is_better)
    assert (found.reading, [one.own_rank for one in found.models]) == (reading, [1, 2, 3, 4, 5, 6])


@pytest.mark.parametrize("public", [[90, 80, 70, 60], [50] * 6])
def test_too_few_models_or_equal_scores_give_no_correlation(public):
    assert agreement_with(public) == []


def test_a_model_that_never_answered_is_not_ranked_against_its_public_score():
    (found,) = agreement_with([90, 80, 70, 60, 50, 99], result("acme/m5", "E " * 40))
    assert (len(found.models), found.rho.value) == (5, pytest.approx(1))


def test_a_judge_is_known_as_itself_under_another_id():
    results = result("acme/acme-1", "P F", judged=True), result("other", "P", judged=True)
    found = findings(*results, judge={"model": "acme-1", "provider": "acme"}).judgement
    assert (found.name, found.trials, found.agreement) == ("Acme 1", 3, None)
    assert [one.model_id for one in found.self_judged] == ["acme/acme-1"]


def test_a_judges_agreement_has_a_wilson_interval():
    judge = {"model": "j", "labelled": 10, "too_lenient": 1, "too_strict": 1}
    found = findings(result("a", "P", judged=True), judge=judge).judgement.agreement
    assert (found.value, found.low, found.high) == pytest.approx((0.8, 0.4902, 0.9433), abs=1e-4)


def test_only_a_linked_model_that_answered_is_set_beside_the_quality_index():
    value = Quality("acme/acme-1", "overall", None, True, 120, 110, 130, 4, True, None, False, ())
    index = QualityIndex((value,), (), "", True, {})
    standings = ranked(
        result("acme/acme-1", "P"), result("acme/acme-1", "E") | {"variant": "b"}, result("x", "P")
    )
    assert [(one.passes, quality.value) for one, quality in beside_quality(standings, index)] == [(1, 120)]


def test_uncounted_trials_are_in_no_figure():
    uncounted = [{"model": model, "trials": 2, "reason": "refused"} for model in "ab"]
    found = findings(result("a", "P"), uncounted=uncounted)
    (standing,) = found.standings
    assert (standing.accuracy.value, standing.trials, standing.uncounted) == (1, 1, 2)
    assert [one.model for one in found.dropped] == ["b"]
