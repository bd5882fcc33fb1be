"""What a run shows in the terminal."""

import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from decimal import Decimal
from statistics import median
from time import monotonic

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

from paretoboard.errors import visible
from paretoboard.records.eval import Result
from paretoboard.runner.estimates import CHARACTERS_IN_A_TOKEN, Forecast
from paretoboard.runner.journal import Attempt

_SECONDS_BETWEEN_LOG_LINES = 15


def printable(text: str) -> str:
    """A model's or a server's text must not steer the terminal, nor break one that cannot show it."""
    encoding = sys.stdout.encoding or "utf-8"
    return visible(text, keep="\n\t").encode(encoding, "backslashreplace").decode(encoding)


def say(text: str) -> None:
    print(printable(text), file=sys.stderr)


def dollars(amount: Decimal | None) -> str:
    if amount is None:
        return "unknown"
    return f"${amount:,.{max(2, 2 - amount.adjusted()) if amount else 2}f}"


def _table(*rows: Sequence[str]) -> str:
    """The first and last columns hold words, and the others figures."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    aligns = ["<", *">" * (len(widths) - 2), "<"]
    lines = ("  ".join(map("{:{}{}}".format, row, aligns, widths)).rstrip() for row in rows)
    return printable("\n".join(lines))


def forecast_text(forecasts: list[Forecast]) -> str:
    def row(one: Forecast) -> list[str]:
        offer = one.offer
        prices = f"{offer.provider}, checked {offer.source.checked}" if offer else "no price record"
        figures = f"{one.trials:,}", f"{one.output_tokens:,}", dollars(one.usd), dollars(one.usd_at_limit)
        return [one.model, *figures, prices]

    known = [one.usd for one in forecasts if one.usd is not None]
    total = dollars(sum(known, Decimal(0)) if known else None)
    if 0 < len(known) < len(forecasts):
        total += f" for the {len(known)} of {len(forecasts)} models that have a price"
    header = "Model", "Trials", "Output tokens each", "Estimate", "At max_tokens", "Prices"
    return (
        f"{_table(header, *map(row, forecasts))}\nEstimated cost: {total}. Token counts are guesses"
        f" ({CHARACTERS_IN_A_TOKEN} characters to an input token), and reasoning can multiply the output."
    )


def _cost_cells(result: Result) -> list[str]:
    costs = [trial.cost for trial in result.trials if trial.cost is not None]
    bases = " and ".join(sorted({trial.cost_basis for trial in result.trials} - {"unknown"}))
    share = (
        f", {len(costs):,} of {len(result.trials):,} trials" if 0 < len(costs) < len(result.trials) else ""
    )
    return [dollars(sum(costs, Decimal(0)) if costs else None), bases + share]


def summary_text(results: list[Result]) -> str:
    rows, errors = [], []
    for result in results:
        outcomes = Counter(trial.outcome for trial in result.trials)
        seconds = [trial.seconds or 0 for trial in result.trials if trial.outcome != "error"]
        counts = [
            f"{outcomes['pass']}/{len(result.trials)}",
            str(outcomes["truncated"]),
            str(outcomes["error"]),
        ]
        rows.append(
            [result.model, *counts, f"{median(seconds):.2f}" if seconds else "", *_cost_cells(result)]
        )
        kinds = Counter(trial.reason for trial in result.trials if trial.outcome == "error")
        errors += [printable(f"{result.model}: {number:,} × {kind}") for kind, number in kinds.most_common()]
    return "\n".join(
        [_table(("Model", "Passed", "Truncated", "Errors", "Median s", "Cost", ""), *rows), *errors]
    )


class Bar:
    """A progress bar in a terminal, and now and then a line in a log."""

    def __init__(self, progress: Progress, total: int) -> None:
        self._progress, self._total = progress, total
        self._task = progress.add_task("", total=total)
        self._done = self._errors = self._retries = 0
        self._spent: Decimal | None = None
        self._logged = monotonic()

    def attempted(self, attempt: Attempt) -> None:
        self._done += attempt.last
        self._errors += attempt.last and bool(attempt.error)
        self._retries += not attempt.last
        if attempt.spent is not None:
            self._spent = (self._spent or 0) + attempt.spent
        status = f"cost {dollars(self._spent)}, errors {self._errors:,}, retries {self._retries:,}"
        self._progress.update(self._task, completed=self._done, description=status)
        if self._progress.disable and monotonic() - self._logged > _SECONDS_BETWEEN_LOG_LINES:
            self._logged = monotonic()
            say(f"{self._done}/{self._total} trials, {status}")


@contextmanager
def progress_bar(total: int) -> Iterator[Bar]:
    console = Console(stderr=True)
    columns = BarColumn(), MofNCompleteColumn(), TimeRemainingColumn(), TextColumn("{task.description}")
    with Progress(
        *columns, console=console, refresh_per_second=4, disable=not console.is_terminal
    ) as progress:
        yield Bar(progress, total)
