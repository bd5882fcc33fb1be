"""Trials that ended for a reason which says nothing of the model. They are reopened, and do not count."""

from paretoboard.runner.journal import Attempt, Journal
from paretoboard.runner.replies import OUT_OF_TOKENS, is_account_limit


def reopen_blameless(journal: Journal) -> dict[str, Attempt]:
    """Returns the last refusal for each model. The next sitting makes these trials again."""
    served = {one.job.model for one in journal if not one.refused or OUT_OF_TOKENS in (one.error or "")}
    found = {}
    for job in journal.attempts:
        ending = journal.ending(job)
        # Version 0.1 ended a trial on an account's limit.
        if ending and (job.model not in served or is_account_limit(ending.status, ending.detail)):
            nothing_sent = {"job": job, "at": ending.at, "concurrency": ending.concurrency, "refused": True}
            journal.add(Attempt.model_validate(nothing_sent | {"error": ending.error, "reopens": True}))
            found[job.model] = ending
    return found
