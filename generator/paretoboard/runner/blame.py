"""Trials that ended for a reason which says nothing of the model. They are reopened, and do not count."""

from paretoboard.analysis.evals.refusals import is_blameless
from paretoboard.runner.dialects import demand_in
from paretoboard.runner.journal import Attempt, Journal
from paretoboard.runner.replies import OUT_OF_TOKENS, is_account_limit


def _was_misjudged(ending: Attempt) -> bool:
    """Earlier releases saved every refusal as an error. One that is unexplained stays as it was saved."""
    if ending.about_the_task or not is_blameless(ending.status, ending.complaint):
        return False
    return (
        ending.status == 403
        or is_account_limit(ending.status, ending.detail)
        or bool(demand_in(ending.detail))
    )


def reopen_blameless(journal: Journal) -> dict[str, Attempt]:
    """Returns the last refusal for each model. The next command makes these trials again."""
    served = {one.job.model for one in journal if not one.refused or OUT_OF_TOKENS in (one.error or "")}
    found = {}
    for job in journal.attempts:
        ending = journal.ending(job)
        if ending and (job.model not in served or ending.remedy == "skip" or _was_misjudged(ending)):
            journal.reopen(ending)
            found[job.model] = ending
    return found
