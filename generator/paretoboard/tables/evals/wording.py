"""A run's findings in words."""

from collections.abc import Iterator

from paretoboard.analysis.evals.findings import Findings
from paretoboard.analysis.evals.judging import Judgement
from paretoboard.analysis.evals.standings import Standing
from paretoboard.analysis.evals.statistics import Estimate
from paretoboard.analysis.evals.verdict import Verdict
from paretoboard.catalog import grouped
from paretoboard.formats import counted, listed, show

BASES = {"billed": "billed", "estimated": "estimated", "mixed": "part billed, part estimated"}


def percent(share: float) -> str:
    return "100%" if share == 1 else show(100 * share, "percent")


def span(rate: Estimate) -> str:
    return f"{percent(rate.low).removesuffix('%')}–{percent(rate.high)}"


def signed(value: float, places: int) -> str:
    return f"{round(value, places) + 0:.{places}f}".replace("-", "−")


def p_value(p: float) -> str:
    # Near 0.05, rounding must not hide which side of it a value is on.
    return "<0.001" if p < 0.001 else f"{p:.4f}" if 0.049 < p < 0.051 else f"{p:.3f}"


def p_statement(p: float) -> str:
    return "p < 0.001" if p < 0.001 else f"p = {p_value(p)}"


def doubt(gap: Estimate) -> str:
    """How far behind the best a model may be, given the best's lead."""
    most, least = (f"{100 * abs(end):.1f}" for end in (gap.high, gap.low))
    if gap.low > 0:
        return f"from {least} to {most} points worse"
    if gap.high < 0:
        return f"from {most} to {least} points better"
    return f"from {most} points worse to {least} points better"


def names(standings: list[Standing]) -> str:
    return listed([standing.name for standing in standings])


def _not_worse(verdict: Verdict) -> str:
    """A model that passed nothing is never chosen, though in a small run it may not be shown to be worse."""
    least = verdict.choices[0].cost_per_trial or 0
    skipped = any(one.spend and not one.passes and one.spend.per_trial <= least for one in verdict.contenders)
    return f"{'with a pass and ' * skipped}not shown to be worse"


def _cheaper_than_the_best(verdict: Verdict) -> str:
    best, choices, first = verdict.best, verdict.choices, verdict.choices[0]
    cost = f"{show(first.cost_per_trial, 'usd')} a trial"
    if best.spend:
        cost += f" against {show(best.cost_per_trial, 'usd')}"
        cost += f" for {best.name}" if len(verdict.leaders) > 1 else ""
    are, it = (
        ("is the cheapest model", "it") if len(choices) == 1 else ("tie as the cheapest models", first.name)
    )
    test = verdict.against_best[first]
    shared = "" if verdict.same_tasks else " on the tasks that both tried"
    return (
        f"{names(choices)} {are} {_not_worse(verdict)} than the best, {names(verdict.leaders)}: "
        f"{it} passes {percent(test.rates[1])} against {percent(test.rates[0])}{shared}, at {cost}, "
        f"and could be anywhere {doubt(test.gap)}."
    )


def verdict_sentence(found: Findings) -> str:
    verdict = found.verdict
    best, leaders, choices = verdict.best, verdict.leaders, verdict.choices
    rate = f"{percent(best.accuracy.value)} (95% interval {span(best.accuracy)})"
    if not verdict.pairs:
        return f"{best.name} has a pass rate of {rate}, with no other model to compare."
    if not best.passes:
        return "No model passed any task, so none can be chosen."
    if choices and choices[0] not in leaders:
        return _cheaper_than_the_best(verdict)
    if len({span(one.accuracy) for one in leaders}) > 1:
        rate = percent(best.accuracy.value)
    said = f"{names(leaders)} {'has' if len(leaders) == 1 else 'share'} the best pass rate"
    said += f", {rate}" if verdict.same_tasks else " on shared tasks"
    others = [one for one in verdict.contenders if one not in leaders]
    behind = others or [one for one in verdict.compared if one not in leaders]
    if choices and sum(bool(one.spend) for one in verdict.contenders) > 1:
        who = ", and is also" if choices == leaders else f". {names(choices)} is"
        cheapest = (
            f". {names(choices)} tie as the cheapest models" if choices[1:] else f"{who} the cheapest model"
        )
        said += f"{cheapest} {_not_worse(verdict)}"
    elif others:
        are = "is" if len(others) == 1 else "are"
        said += f", but {counted(len(others), 'other model')} {are} not shown to be worse"
    elif behind:
        said += ", and every other model is shown to be worse"
    rival = (behind or leaders[1:])[0]
    return f"{said}{'; ' if others or not behind else ': '}{rival.name} could be anywhere " + (
        f"{doubt(verdict.against_best[rival].gap)}."
    )


def judged(found: Findings) -> str | None:
    """Who graded, for wherever a score is seen."""
    if not (judge := found.judgement):
        return None
    trials = sum(one.trials for one in found.standings)
    part = f"{judge.trials:,} of {trials:,} outcomes" if 0 < judge.trials < trials else "scores"
    return f"{part} model-judged by {judge.name}{', which also judged itself' if judge.self_judged else ''}"


def label_agreement(judge: Judgement) -> str:
    if not (rate := judge.agreement):
        return "The judge was checked against no labelled answer."
    return (
        f"The judge agrees with {judge.judge.agreed:,} of the suite's "
        f"{counted(judge.judge.labelled, 'labelled answer')} (95% interval {span(rate)})."
    )


def _left_out(found: Findings) -> Iterator[str]:
    for model, own in grouped(found.dropped, lambda one: one.model).items():
        why = "; ".join(one.reason.rstrip(".") for one in own)
        yield f"{model} has no result, which says nothing of how good it is ({why})."
    lost = [
        f"{each.trials:,} for {one.name} ({each.reason.rstrip('.')})"
        for one in found.standings
        for each in found.run.uncounted_of(one.result)
    ]
    if lost:
        yield f"Trials with no outcome, through no fault of the model, are in no figure: {listed(lost)}."


def harnesses(found: Findings) -> dict[str | None, list[Standing]]:
    return grouped(found.standings, lambda standing: standing.harness)


def cautions(found: Findings) -> Iterator[str]:
    """What could overturn the verdict."""
    verdict = found.verdict
    if judge := found.judgement:
        yield f"Answers were graded by a model, {judge.name}. {label_agreement(judge)}"
        if judge.self_judged:
            yield f"{names(judge.self_judged)} judged its own answers, and may have favoured them."
    yield from _left_out(found)
    if found.run.stopped_early:
        yield "The run stopped before every planned trial was made."
    if found.partial:
        yield f"Not compared, with results on too few of the tasks: {names(found.partial)}."
    if len(verdict.contenders) > 1 and verdict.unpriced and verdict.best.passes:
        yield f"Which is cheapest is not settled, since no cost is known for {names(verdict.unpriced)}."
    if len(used := harnesses(found)) > 1:
        each = "; ".join(harness or "not stated" for harness in used)
        yield f"The models ran in different harnesses, and a gap may come from that ({each})."
    if estimated := [one for one in found.standings if one.spend and one.spend.basis != "billed"]:
        everyone = len(estimated) == sum(bool(one.spend) for one in found.standings)
        yield f"Costs are estimates, not bills{'' if everyone else f', for {names(estimated)}'}."
    for kind, counts in (
        ("Errors", {one: one.errors for one in found.standings}),
        ("Answers cut off by a limit", {one: one.truncated for one in found.standings}),
    ):
        if tallies := [
            f"{count:,} of {one.trials:,} for {one.name}" for one, count in counts.items() if count
        ]:
            yield f"{kind} count as not passed: {listed(tallies)}."
    if any(one.result.totals for one in found.standings):
        yield "Totals do not say which tasks failed, so their intervals are the widest that they allow."


def conditions(found: Findings) -> str:
    """What all the run's figures have in common, for a chart that is seen without its page."""
    run, used = found.run, harnesses(found)
    variants = {standing.result.variant for standing in found.standings}
    days = sorted({standing.date for standing in found.standings if standing.date})
    when = " to ".join(dict.fromkeys(str(day) for day in days[:1] + days[-1:]))
    turns = max((trial.turns for result in run.results for trial in result.trials), default=1)
    lost = sum(one.uncounted for one in found.standings)
    dropped = list(dict.fromkeys(one.model for one in found.dropped))
    parts = (
        counted(found.tasks, "task") + (f", run {when}" if when else ""),
        "harnesses differ between models" if len(used) > 1 else next(iter(used)),
        run.conditions,
        variants.pop() if len(variants) == 1 else None,
        turns > 1 and f"up to {turns} turns a trial",
        judged(found),
        run.concurrency and f"{counted(run.concurrency, 'request')} at a time",
        run.stopped_early and "stopped early",
        lost and f"{counted(lost, 'trial')} not counted, through no model's fault",
        dropped and f"no result for {listed(dropped)}, through no model's fault",
    )
    return "; ".join(str(part).rstrip(".") for part in parts if part) + "."
