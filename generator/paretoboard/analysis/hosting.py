"""What GPUs cost per token, and when they beat an API. `hosting.js` is its twin."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

HOURS_A_MONTH = 730

Deployment = tuple[float, int]
"""A measured operating point: its total tokens/s per GPU, and its GPUs."""


@dataclass(frozen=True)
class Fleet:
    """Whole copies of one deployment."""

    index: int
    deployments: int
    gpus: int


@dataclass(frozen=True)
class Bills:
    usd_per_month: float
    usd_per_million: float
    api_usd_per_month: float | None
    break_even: float | None
    """The utilisation at which the two bills are equal. Above 1, the API is always cheaper."""
    break_even_tokens: float | None
    """The tokens a month for which the API charges as much, whether or not the GPUs could serve them."""


def usd_per_million(usd_per_hour: float, tok_s: float) -> float:
    """The cost of a million tokens from hardware that is never idle."""
    return usd_per_hour * 1e6 / (tok_s * 3600)


def tok_s_per_megawatt(kw_per_gpu: float, tok_s_per_gpu: float) -> float:
    return tok_s_per_gpu * 1000 / kw_per_gpu


def smallest_fleet(deployments: Sequence[Deployment], peak_tok_s: float) -> Fleet:
    """The fewest GPUs that carry a peak load; of equals, the one with most to spare.

    Only measured points count, since an interpolated one has no deployment to copy.
    """
    fleets = [
        # The allowance keeps a load of exactly n deployments from rounding up to n + 1.
        Fleet(index, count := max(1, ceil(peak_tok_s / (tok_s * gpus) - 1e-9)), count * gpus)
        for index, (tok_s, gpus) in enumerate(deployments)
    ]
    return min(fleets, key=lambda fleet: (fleet.gpus, -deployments[fleet.index][0]))


def bills(
    usd_per_hour: float, peak_tok_s: float, utilisation: float, api_usd_per_million: float | None
) -> Bills:
    """A fleet that is paid for all month, against an API. Utilisation is mean load over peak load."""
    hosted = usd_per_hour * HOURS_A_MONTH
    millions = peak_tok_s * utilisation * 3600 * HOURS_A_MONTH / 1e6
    return Bills(
        hosted,
        hosted / millions,
        None if api_usd_per_million is None else api_usd_per_million * millions,
        usd_per_million(usd_per_hour, peak_tok_s) / api_usd_per_million if api_usd_per_million else None,
        hosted * 1e6 / api_usd_per_million if api_usd_per_million else None,
    )
