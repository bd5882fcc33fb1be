"""A run's findings in words."""

from collections.abc import Iterator

from paretoboard.analysis.evals.findings import Findings
from paretoboard.analysis.evals.standings import Standing
from paretoboard.analysis.evals.statistics import Estimate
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
    most, least = f"{100 * gap.high:.1f}", f"{100 * abs(gap.low):.1f}"
    if gap.low > 0:
        return f"from {least} to {most} points worse"
    return f"from {most} points worse to {least} points better"


def names(standings: list[Standing]) -> str:
    return listed([standing.name for standing in standings])


def verdict_sentence(found: Findings) -> str:
    verdict = found.verdict
    best, choice, others = verdict.best, verdict.choice, verdict.contenders[1:]
    rate = f"{percent(best.accuracy.value)} (95% interval {span(best.accuracy)})"
    if not verdict.against_best:
        return f"{best.name} has a pass rate of {rate}, with no other model to compare."
    if not best.passes:
        return "No model passed any task, so none can be chosen."
    if choice and choice is not best:
        cost = f"{show(choice.cost_per_trial, 'usd')} a trial"
        cost += f" against {show(best.cost_per_trial, 'usd')}" if best.spend else ""
        return (
            f"{choice.name} is the cheapest model not shown to be worse than the best, {best.name}: "
            f"it passes {percent(choice.accuracy.value)} against {percent(best.accuracy.value)}, at {cost}, "
            f"and could be anywhere {doubt(verdict.against_best[choice].gap)}."
        )
    rival = (others or verdict.compared[1:])[0]
    tied = verdict.compared[1].accuracy.value == best.accuracy.value
    lead = f"{best.name} {'shares' if tied else 'has'} the best pass rate, {rate}"
    nearest = f"{rival.name} could be anywhere {doubt(verdict.against_best[rival].gap)}"
    if not others:
        return f"{lead}, and every other model is shown to be worse: {nearest}."
    if choice and any(other.spend for other in others):
        return f"{lead}, and is also the cheapest model not shown to be worse; {nearest}."
    are = "is" if len(others) == 1 else "are"
    open_question = f"{counted(len(others), 'other model')} {are} not shown to be worse"
    return f"{lead}, {'and' if tied else 'but'} {open_question}; {nearest}."


def harnesses(found: Findings) -> dict[str | None, list[Standing]]:
    return grouped(found.standings, lambda standing: standing.harness)


def cautions(found: Findings) -> Iterator[str]:
    """What could overturn the verdict."""
    verdict = found.verdict
    if found.run.stopped_early:
        yield "The run stopped before every planned trial was made."
    if found.partial:
        yield f"Not compared, having tried too few of the tasks: {names(found.partial)}."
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
    parts = (
        counted(found.tasks, "task") + (f", run {when}" if when else ""),
        "harnesses differ between models" if len(used) > 1 else next(iter(used)),
        run.conditions,
        variants.pop() if len(variants) == 1 else None,
        run.concurrency and f"{counted(run.concurrency, 'request')} at a time",
        run.stopped_early and "stopped early",
    )
    return "; ".join(str(part).rstrip(".") for part in parts if part) + "."
