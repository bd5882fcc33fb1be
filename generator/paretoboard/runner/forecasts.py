"""What `--dry-run` expects the remaining requests to cost."""

import json
from collections.abc import Iterator
from decimal import Decimal
from statistics import fmean, stdev
from textwrap import fill
from typing import Any, NamedTuple

from paretoboard.analysis.efforts import level
from paretoboard.analysis.evals.token_counts import at
from paretoboard.analysis.prices.cost import Usage, bill
from paretoboard.analysis.tokens.effects import Z80
from paretoboard.analysis.tokens.measurements import ANSWERS
from paretoboard.analysis.tokens.use import WORK_NAMES, TokenUse, token_use
from paretoboard.records.eval import EvalRun
from paretoboard.records.price import Offer
from paretoboard.records.tokens import Work
from paretoboard.runner.console import dollars, printable, table
from paretoboard.runner.estimates import Prices
from paretoboard.runner.grading import grade, labelled
from paretoboard.runner.job_sets import JobSet, token_limit
from paretoboard.runner.journal import Journal
from paretoboard.runner.judging import Judging, question
from paretoboard.runner.plan import Plan

KINDS_OF_RECORD = ("benchmarks", "evals", "scores", "tokens")
"""What the fit of token use reads, besides the models."""
_CHARACTERS_IN_A_TOKEN = 4
_TOKENS_AROUND_A_MESSAGE = 5
_VERDICT_TOKENS = 50
_FEWEST_REPLIES = 5


class _Output(NamedTuple):
    """The tokens of one reply, reasoning included."""

    usual: float
    high: float
    """The top of the 80% range."""
    basis: str


class _Forecast(NamedTuple):
    """What one model's remaining jobs may cost."""

    name: str
    trials: int
    offer: Offer | None
    tokens: int
    basis: str
    usd: Decimal | None
    usd_high: Decimal | None
    usd_at_limit: Decimal | None


def _effort(settings: dict[str, Any]) -> str | None:
    """As OpenAI's API or OpenRouter's takes it."""
    if at(settings, "reasoning", "enabled") is False:
        return "none"
    if isinstance(budget := at(settings, "reasoning", "max_tokens"), int):
        return level(f"{max(1, budget // 1000)}K tokens")
    return level(str(settings.get("reasoning_effort") or at(settings, "reasoning", "effort") or ""))


def _replies(journal: Journal, model: str) -> list[float]:
    return [one.output_tokens for one in journal if one.job.model == model and one.output_tokens]


def _recorded_replies(prices: Prices, plan: Plan, model: str) -> list[float]:
    """Earlier runs of the suite count if their settings were the same, though a task may have changed."""
    runs = [it for it in prices.catalog.all(EvalRun) if it.suite == plan.suite.id]
    results = (result for it in runs if it.conditions == plan.conditions for result in it.results)
    trials = (trial for result in results if result.model == model for trial in result.trials)
    return [trial.output_tokens / trial.turns for trial in trials if trial.output_tokens]


def _output(replies: list[float], use: TokenUse, answer: float | None) -> _Output:
    """`answer` is the length of what a reply shows, where that is known beforehand."""
    if len(replies) >= _FEWEST_REPLIES:
        mean, error = fmean(replies), stdev(replies) / len(replies) ** 0.5
        return _Output(mean, mean + Z80 * error, f"its {len(replies):,} earlier replies in this suite")
    spread = 1 if answer else use.output.high / use.output.value
    answer = (answer or ANSWERS[use.work]) * use.tokenizer_ratio
    whose = "its fitted token use" if use.evidence else "a typical model's token use"
    effort = f"at effort {use.effort}" if use.effort else "with no effort set"
    basis = f"{whose} on {WORK_NAMES[use.work]}, {effort if use.reasoning.value else 'with no reasoning'}"
    return _Output(use.reasoning.value + answer, use.reasoning.high + spread * answer, basis)


def _uses(prices: Prices, models: list[str], effort: str | None) -> dict[tuple[str, Work], TokenUse]:
    """By the endpoint's id for the model, and the kind of work."""
    ids = {model: ((offer := prices.offer(model)) and offer.model) or model for model in models}
    uses = token_use(prices.catalog, only=dict.fromkeys(ids.values(), effort))
    return {(model, use.work): use for model in models for use in uses if use.model == ids[model]}


def _input_tokens(body: dict[str, Any]) -> int:
    texts = [turn["content"] + str(turn.get("tool_calls", "")) for turn in body["messages"]]
    texts += map(json.dumps, body.get("tools", []))
    return sum(len(text) // _CHARACTERS_IN_A_TOKEN + _TOKENS_AROUND_A_MESSAGE for text in texts)


class Forecaster:
    def __init__(self, prices: Prices, plan: Plan, journal: Journal, verdicts: Journal) -> None:
        self._prices, self._plan, self._journal, self._verdicts = prices, plan, journal, verdicts
        self._uses = _uses(prices, plan.models, _effort(plan.settings))
        self._replies = {
            model: max(_replies(journal, model), _recorded_replies(prices, plan, model), key=len)
            for model in plan.models
        }
        cases = plan.suite.cases.values()
        # Where the whole output must be a given text, only the reasoning can be long.
        exact = [case.expect.exact for case in cases if case.expect.exact and not case.expect.extract]
        self._answer = fmean(map(len, exact)) / _CHARACTERS_IN_A_TOKEN if len(exact) == len(cases) else None

    def _forecast(
        self, job_set: JobSet, journal: Journal, model: str, use: TokenUse, output: _Output
    ) -> _Forecast:
        offer, jobs = self._prices.offer(model), [job for job in job_set.to_do(journal) if job.model == model]
        sent = {job: round(_input_tokens(job_set.body(job, [])) * use.tokenizer_ratio) for job in jobs}
        limit = token_limit(job_set.body(job_set.jobs[0], [])) if job_set.jobs else None
        usual, high = (round(min(tokens, limit or tokens)) for tokens in (output.usual, output.high))

        def cost(tokens: int | None, turns: int) -> Decimal | None:
            if offer is None or tokens is None:
                return None
            usages = [
                Usage(sent[job] + turn * tokens, tokens)
                for job in jobs
                for turn in range(min(turns, job_set.most_turns(job)))
            ]
            return sum((bill(offer, usage, self._prices.at).total for usage in usages), Decimal(0))

        most = max(map(job_set.most_turns, jobs), default=1)
        costs = cost(usual, 2), cost(high, most), cost(limit, most)
        return _Forecast(model, len(jobs), offer, usual, output.basis, *costs)

    def _forecasts(self, work: Work) -> Iterator[_Forecast]:
        plan = self._plan
        for model in plan.models:
            use = self._uses[model, work]
            output = _output(self._replies[model], use, self._answer)
            yield self._forecast(plan, self._journal, model, use, output)
        if plan.judge:
            cases = (plan.suite.cases[job.task] for job in plan.to_do(self._journal))
            length = round((self._answer or ANSWERS[work]) * _CHARACTERS_IN_A_TOKEN)
            # Answers are not known yet, and like ones would share a verdict.
            asked = [question(it, str(n).ljust(length), []) for n, it in enumerate(cases) if it.expect.rubric]
            # A dry run runs none of the suite's code, so a Python grader is taken to pass.
            saved = grade(plan, self._journal, lambda case, answer: None, [])
            asked += [trial.question for trial in saved if trial.question]
            judging = Judging(plan.options, plan.judge, [*labelled(plan), *asked], self._verdicts)
            use = _uses(self._prices, [plan.judge], None)[plan.judge, "chat"]
            output = _output(_replies(self._verdicts, plan.judge), use, _VERDICT_TOKENS)
            found = self._forecast(judging, self._verdicts, plan.judge, use, output)
            yield found._replace(name=f"{plan.judge} (judge)")

    def text(self) -> str:
        """A suite does not say how hard its tasks are, so unless replies tell, both readings are priced."""
        has_turns = any(case.max_turns > 1 for case in self._plan.suite.cases.values())
        forecasts = list(self._forecasts("agent" if has_turns else "chat"))
        header = "Model", "Trials", "Output tokens each", "Estimate", "High", "At max_tokens", "Prices"
        unjudged = not self._plan.judge and any(
            case.expect.rubric for case in self._plan.suite.cases.values()
        )
        lines = [f"Estimated cost{' without the --judge that it needs' * unjudged}: {_total(forecasts)}."]
        guessed = any(len(replies) < _FEWEST_REPLIES for replies in self._replies.values())
        if (
            guessed
            and not has_turns
            and (hard := _total(list(self._forecasts("problem")))) != _total(forecasts)
        ):
            lines.append(f"If the tasks are hard problems: {hard}.")
        lines.append("Output tokens include reasoning, and rest on:")
        lines += [f"  {one.name}: {one.basis}" for one in forecasts]
        method = (
            "High is the top of their 80% range."
            + " It allows each task all its turns, and the estimate two." * has_turns
            + f" Input is taken as {_CHARACTERS_IN_A_TOKEN} characters to a token."
            + " For a firmer figure, run with a small --max-cost, then repeat this." * guessed
        )
        return "\n".join([table(header, *map(_row, forecasts)), *map(printable, lines), fill(method, 100)])


def _row(one: _Forecast) -> list[str]:
    prices = f"{one.offer.provider}, checked {one.offer.source.checked}" if one.offer else "no price record"
    costs = map(dollars, (one.usd, one.usd_high, one.usd_at_limit))
    return [one.name, f"{one.trials:,}", f"{one.tokens:,}", *costs, prices]


def _total(forecasts: list[_Forecast]) -> str:
    priced = [(one.usd, one.usd_high) for one in forecasts if one.offer]
    if not priced:
        return "unknown"
    usd, high = (dollars(sum(column, Decimal(0))) for column in zip(*priced, strict=True))
    some = f" for the {len(priced)} of {len(forecasts)} models that have a price"
    return f"{usd}{some * (len(priced) < len(forecasts))}, and {high} at the high end"
