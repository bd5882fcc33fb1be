import html
import random
import re

import pytest

from paretoboard.charts.evals.cascade import cascade_chart
from paretoboard.charts.evals.quality import leaders_sentence
from paretoboard.errors import BadDataError
from paretoboard.project import Project
from paretoboard.site.drafting import draft_site
from paretoboard.site.exports import to_csv
from paretoboard.tables.evals import grid
from paretoboard.tables.evals.results import group_rates, results_table
from paretoboard.tables.evals.wording import cautions, verdict_sentence
from paretoboard.tables.published import PUBLISHED
from tests import builders
from tests.evals.runs import findings, of_forty, result, run, totals, trials
from tests.views import view_of


@pytest.fixture
def draft(project):
    return lambda records: draft_site(Project.at(project), builders.catalog(records), builders.NOW)


def text_of(draft, path):
    markup = re.sub(r"<script.*?</script>", "", draft.renderer.page(draft.site.pages[path]), flags=re.DOTALL)
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split())


@pytest.mark.parametrize(
    ("results", "words"),
    [
        (
            [of_forty("big", 36, cost=9), of_forty("small", 33, cost=2)],
            "small is the cheapest model not shown to be worse than the best, big: it passes 82.5% against "
            "90.0%, at $2.00 a trial against $9.00, and could be anywhere from ",
        ),
        ([of_forty("big", 36, cost=1), of_forty("small", 33, cost=2)], "and is also the cheapest model"),
        ([of_forty("big", 36), of_forty("small", 33)], "but 1 other model is not shown to be worse"),
        ([of_forty("a", 33), of_forty("b", 33)], "a and b share the best pass rate"),
        (
            [of_forty("a", 33, cost=2), of_forty("b", 33, cost=1)],
            "b and a share the best pass rate, 82.5% (95% interval 68.1–91.3%). b is the cheapest model",
        ),
        ([of_forty("a", 34, cost=1), of_forty("b", 33, cost=1)], ". a and b tie as the cheapest models"),
        (
            [of_forty(name, 35, cost=9) for name in "ab"] + [of_forty(name, 33, cost=1) for name in "cd"],
            "c and d tie as the cheapest models not shown to be worse than the best, a and b: c passes",
        ),
        # Newcombe's unpaired interval: 12.8 − √(6.0² + 6.2²) and 12.8 + 10.7.
        (
            [totals("a", 180), totals("b", 157)],
            "shown to be worse: b could be anywhere from 4.1 to 23.5 points",
        ),
        (
            [result("a", "P P P", cost=3), result("b", "F F F", cost=1)],
            "is also the cheapest model with a pass and not shown to be worse",
        ),
        ([result("a", "PPP " * 60)], "100% (95% interval 94.0–100%), with no other model"),
        ([result("a", "F E", cost=1), result("b", "E E")], "No model passed any task"),
    ],
)
def test_the_verdict_says_only_what_is_shown(results, words):
    assert words in verdict_sentence(findings(*results))


def test_the_best_and_the_cheapest_are_all_who_tie():
    draw = random.Random(1)
    for _ in range(25):
        # Gaps of at most two tasks are never significant, so every model is a contender.
        drawn = {f"m{n}": (draw.randint(30, 32), draw.randint(1, 2)) for n in range(draw.randint(2, 4))}
        found = findings(*(of_forty(name, passes, cost=cost) for name, (passes, cost) in drawn.items()))
        most, least = max(each[0] for each in drawn.values()), min(each[1] for each in drawn.values())
        best = {name for name, each in drawn.items() if each[0] == most}
        cheapest = {name for name, each in drawn.items() if each[1] == least}
        assert {one.name for one in found.verdict.leaders} == best
        assert {one.name for one in found.verdict.choices} == cheapest
        assert best | cheapest <= set(re.findall(r"m\d", verdict_sentence(found)))


def test_a_judged_run_says_so_wherever_its_scores_are_seen(draft):
    judge = {"model": "acme-1", "labelled": 5, "too_lenient": 1, "cost": "0.5", "cost_basis": "billed"}
    lost = [
        {"model": "other", "trials": 2, "reason": "the judge gave no verdict"},
        {"model": "gone", "trials": 1, "reason": "not served: 404"},
    ]
    results = result("acme/acme-1", "P P F", judged=True, turns=3, cost=1), result("other", "P F F", cost=2)
    made = draft({"evals/a": run(*results, judge=judge, uncounted=lost, outputs_left_out=4)})
    said = "3 of 6 outcomes model-judged by Acme 1, which also judged itself"
    for path in ("evals/", "evals/a/", "models/acme/acme-1/"):
        assert said in text_of(made, path)
    for chart in (chart for name, chart in made.site.charts.items() if name.startswith("eval-")):
        for words in (said, "2 trials not counted", "no result for gone", "up to 3 turns"):
            assert words in view_of(chart).conditions
    for words in (
        "Acme 1 judged its own answers",
        "apart from the models' $0.50 billed",
        "agrees with 4 of the suite's 5 labelled answers (95% interval 37.6–96.4%)",
        "gone has no result, which says nothing of how good it is (not served: 404)",
        "other 1/3 2 more not counted 33.3%",
        "Turns per trial",
        "leaves out the text of 4 answers",
    ):
        assert words in text_of(made, "evals/a/")
    keys = ["cost_usd", "turns_per_trial", "uncounted", "judge", "judged", "judge_cost_usd", "judge_agreed"]
    rows = made.site.tables[PUBLISHED["evals"]].rows
    assert to_csv(keys, rows).split()[1:] == ["3,3,0,acme/acme-1,3,0.5,4", "6,1,2,acme/acme-1,0,0.5,4"]
    assert [row["self_judged"] for row in rows] == [True, False]


TUNED = builders.model("Ours", base="acme/acme-1", source={"title": "Our team", "checked": "2026-12-01"})


def test_a_fine_tune_stands_beside_its_base_within_one_run_and_inherits_no_score(draft):
    made = draft(
        {
            "models/acme/ours": TUNED,
            "scores/a": builders.scores(builders.score(value=77.7)),
            "evals/a": run(of_forty("acme/ours", 36), of_forty("acme/acme-1", 28), name="Both"),
            "evals/b": run(of_forty("acme/ours", 20), name="Alone"),
        }
    )
    text = text_of(made, "models/acme/ours/")
    assert "a fine-tune of Acme 1 . It inherits no score" in text
    # Eight tasks differ, all one way: p = 2 / 2⁸.
    assert re.search(r"Both 90.0% \S+ 70.0% \S+ 20.0 \S+ to \S+ Yes p = 0.008", text)
    assert re.search(r"Alone 50.0% \S+ – – Not compared the base has no result in this run", text)
    assert "77.7" not in text


@pytest.mark.parametrize(
    ("bases", "words"),
    [
        ({"a": "acme-2"}, "acme/acme-1"),
        ({"a": "a"}, "acme/a → acme/a"),
        ({"a": "b", "b": "a", "c": "a"}, "acme/a → acme/b → acme/a"),
    ],
)
def test_a_base_must_exist_and_not_lead_back(bases, words):
    models = {
        f"models/acme/{name}": builders.model(name, base=f"acme/{base}") for name, base in bases.items()
    }
    problems = builders.problems(models)
    assert words in str(problems[0])
    assert len(problems) == min(len(bases), 2)


def test_the_sentence_on_the_quality_index_names_all_who_tie(frozen):
    chart = frozen.site.charts["eval-quality-chi-bench-2026-07"]
    view = view_of(chart)
    assert max(view.rows, key=lambda row: row["index"])["model"] in view.answer.partition("highest index")[0]
    assert "Claude Opus 5" in view.answer
    values = {"a": (150, 10), "b": (150, 30), "c": (140, 30)}
    rows = [{"model": name, "index": index, "rate": rate} for name, (index, rate) in values.items()]
    assert leaders_sentence(rows) == (
        "Of these 3 results, a and b share the highest index, and b and c share the highest pass rate."
    )
    assert leaders_sentence(rows[1:]).endswith(
        "b has the highest index, and b and c share the highest pass rate."
    )
    assert leaders_sentence([rows[0] | {"rate": 40}, rows[2]]) == (
        "Of these 2 results, a has the highest index and the highest pass rate."
    )


def test_whatever_could_overturn_the_verdict_stands_beside_it():
    assert list(cautions(findings(of_forty("a", 36, cost=1), of_forty("b", 33, cost=2)))) == []
    found = findings(
        of_forty("a", 36, cost=1, cost_basis="estimated") | {"harness": "Agent A"},
        of_forty("b", 35),
        result("c", "T E"),
        stopped_early=True,
    )
    said = " ".join(cautions(found))
    assert "cut off by a limit count as not passed: 1 of 2 for c" in said
    for words in ("stopped", "tasks: c", "no cost is known for b", "Agent A", "estimates", "Errors count"):
        assert words in said


def test_a_page_of_totals_shows_their_intervals_and_nothing_that_needs_trials(draft):
    made = draft({"evals/guide": run(totals("acme/acme-1", 180), totals("our-finetune", 157))})
    text = text_of(made, "evals/guide/")
    assert "Acme 1 180/180 100.0% 94.0–100%" in text
    assert "our-finetune 157/180 87.2% 76.5–93.5%" in text
    assert not re.search("Task by task|Cost per|seconds|cascade", text)
    assert [name for name in made.site.charts if name.startswith("eval-")] == [
        "eval-rate-guide",
        "eval-gap-guide",
    ]


def test_a_model_page_lists_its_runs(draft):
    text = text_of(draft({"evals/a": run(result("acme-1", "P F E"), name="Triage")}), "models/acme/acme-1/")
    assert "Triage 1/3 1 error 33.3%" in text


def test_runs_of_a_changed_suite_stay_apart_and_say_so(draft):
    made = draft(
        {
            "evals/triage/1": run(result("a", "P P"), fingerprint="old"),
            "evals/triage/2": run(result("a", "F F"), fingerprint="new"),
        }
    )
    assert "a 0/2" in text_of(made, "evals/triage/2/")
    assert "on a different version of the suite" in text_of(made, "evals/triage/2/")


def test_the_api_has_a_row_for_each_run_and_model_and_leaves_unknown_cost_empty(draft):
    records = {
        "evals/a": run(result("acme-1", "PPP " * 60, cost="0.001"), totals("our-finetune", 157)),
        "evals/b": run(result("acme-1", "E")),
    }
    table = draft(records).site.tables[PUBLISHED["evals"]]
    promised = ["suite", "model", "tasks", "trials", "passes", "errors", "ci_low", "ci_high", "cost_usd"]
    assert [column.key for column in table.columns[:9]] == promised
    # With no failure in n tasks the lower end is n / (n + 1.96²).
    assert to_csv(promised, table.rows).split()[1:] == [
        "triage,acme/acme-1,60,180,180,0,0.939828,1,0.18",
        "triage,our-finetune,60,180,157,,0.764926,0.934724,",
        "triage,acme/acme-1,1,1,0,1,0,0.793451,",
    ]


def test_a_long_grid_keeps_the_tasks_with_mixed_outcomes(monkeypatch):
    monkeypatch.setattr(grid, "MOST_MARKS", 4)
    found = grid.task_grid(findings(result("a", "P F P F"), result("b", "P F F")))
    assert ([row.task for row in found.rows], found.always, found.never) == (["t3", "t2"], 1, 2)


def test_a_free_model_keeps_its_place_on_the_cost_chart(draft):
    records = {"evals/a": run(result("free", "P F", cost=0), result("paid", "P P", cost=9))}
    view = view_of(draft(records).site.charts["eval-cost-a"])
    assert (view.x.scale, [row["cost_per_trial"] for row in view.rows]) == ("linear", [9, 0])


def test_with_no_runs_the_page_says_how_to_add_one(draft):
    assert "No runs are recorded yet" in text_of(draft({}), "evals/")


@pytest.mark.parametrize(
    ("call", "words"),
    [
        ('eval_result("gide", "a")', "did you mean 'guide'"),
        ('eval_result("guide", "a", "cost_per_trial")', "a has no cost_per_trial"),
        ("rank_interval(0.5, 3)", "four models or more"),
    ],
)
def test_a_report_that_asks_for_what_a_run_lacks_fails_at_its_line(draft, project, call, words):
    (project / "site_src").mkdir()
    (project / "site_src/ours.md").write_text("# Ours\n\n{{ " + call + " }}\n")
    with pytest.raises(BadDataError, match=f"ours.md:3: .*{words}"):
        draft({"evals/guide": run(totals("a", 157))})


def test_the_report_sets_the_reported_figures_beside_their_intervals(frozen):
    (report,) = (one for one in frozen.articles if one.path == "reports/benchmark-on-your-own-tasks/")
    shown = {str(figure) for _, figure in report.figures}
    assert shown >= {"180", "157", "94.0%", "76.5%", "93.5%", "0.109", "−0.78", "0.86", "−0.57", "0.7"}


def test_chi_bench_has_the_pass_rates_that_its_leaderboard_states(frozen):
    rows = {
        row["model"]: row
        for row in frozen.site.tables[PUBLISHED["evals"]].rows
        if row["suite"] == "chi-bench"
    }
    stated = {"anthropic/claude-opus-5": 0.373333, "openai/gpt-5.6-sol": 0.253333, "x-ai/grok-4.3": 0.057778}
    assert {model: rows[model]["pass_rate"] for model in stated} == stated
    assert float(rows["openai/gpt-5.6-sol"]["cost_usd"]) == pytest.approx(75 * 2.06020687)


def test_a_site_with_no_public_scores_opens_on_its_own_runs(draft):
    own = {"evals/triage": run(of_forty("big", 36), name="Triage")}
    assert re.search("Triage.*Start from your question", text_of(draft(own), ""))
    assert "Triage" not in text_of(draft(own | {"scores/a": builders.scores(builders.score())}), "")


@pytest.mark.parametrize("passes", [150, 144])
def test_a_model_that_missed_the_hardest_tasks_is_not_the_best_for_it(passes):
    # On the 180 tasks that both tried, whole passes 160.
    spared = result("spared", "P " * passes + "F " * (180 - passes), cost=1)
    found = findings(spared, result("whole", "P " * 160 + "F " * 40, cost=2))
    assert verdict_sentence(found).startswith(
        "whole has the best pass rate on shared tasks, and every other model is shown to be worse: spared"
    )
    assert [(row["model"], row["standing"]) for row in results_table(found)[1]] == [
        ("whole", "Best"),
        ("spared", "Worse"),
    ]


def test_the_verdict_sets_rates_on_the_same_tasks_side_by_side():
    found = findings(result("big", "P " * 9, cost=2), result("small", "P " * 8 + "F F", cost=1))
    assert "it passes 88.9% against 100% on the tasks that both tried" in verdict_sentence(found)


def test_a_cascade_is_set_against_the_best_model_on_the_same_tasks():
    found = findings(result("small", "P " * 7 + "F F", cost=1), result("big", "P " * 8 + "F F", cost=9))
    assert (
        "would pass 88.9% at $3.00 a task, against 88.9% on the same tasks"
        in view_of(cascade_chart(found)).answer
    )


def test_a_rate_on_few_of_a_groups_tasks_is_marked_and_comes_last():
    whole, spared = result("whole", "P " * 9 + "F"), result("spared", "P " * 9)
    for trial in whole["trials"][8:]:
        trial["group"] = "hard"
    rows = group_rates(findings(whole, spared), "hard")
    assert [(row["model"], row["partial"]) for row in rows] == [("whole", False), ("spared", True)]


def test_a_cascade_may_share_no_task_with_the_best_model():
    apart = [trial | {"task": f"other-{trial['task']}"} for trial in trials("P " * 9, cost=9)]
    pair = result("small", "F " * 9, cost=1), result("big", "PF " * 9, cost=2)
    found = findings(totals("listed", 0, 10, 10), {"model": "apart", "trials": apart}, *pair)
    assert view_of(cascade_chart(found)).answer == "No cascade reaches 100% at $9.00 for apart alone."
