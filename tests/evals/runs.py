"""Eval records for tests."""

from paretoboard.analysis.evals.findings import Findings
from paretoboard.analysis.evals.standings import standings
from paretoboard.records.eval import EvalRun
from tests import builders

OUTCOMES = {"P": "pass", "F": "fail", "T": "truncated", "E": "error"}


def trials(pattern, cost=None, **changes):
    """`"PPF PFE"` is two tasks of three repeats: Pass, Fail, Truncated, Error."""
    costed = {} if cost is None else {"cost": cost, "cost_basis": "billed"}
    return [
        {"task": f"t{task}", "repeat": repeat, "outcome": OUTCOMES[letter]} | costed | changes
        for task, letters in enumerate(pattern.split(), 1)
        for repeat, letter in enumerate(letters, 1)
    ]


def result(model, pattern, **changes):
    return {"model": model, "trials": trials(pattern, **changes)}


def of_forty(model, passes, **changes):
    return result(model, "P " * passes + "F " * (40 - passes), **changes)


def totals(model, passes, trials=180, tasks=60, **changes):
    return {"model": model, "totals": {"tasks": tasks, "trials": trials, "passes": passes} | changes}


def run(*results, **changes):
    return {"source": builders.source(), "suite": "triage", "results": list(results)} | changes


def findings(*results, **changes):
    catalog = builders.catalog({"evals/triage": run(*results, **changes)})
    return Findings(catalog, catalog.all(EvalRun)[0])


def ranked(*results, records=None, **changes):
    """The standings of a run of these results."""
    catalog = builders.catalog({"evals/triage": run(*results, **changes)} | (records or {}))
    return standings(catalog, catalog.all(EvalRun)[0])
