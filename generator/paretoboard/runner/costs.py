"""The cost of some requests: as it was paid, and as a record may state it."""

from collections.abc import Iterable
from decimal import Decimal
from typing import NamedTuple

from paretoboard.records.eval import CostBasis
from paretoboard.runner.journal import Attempt


class Cost(NamedTuple):
    cost: Decimal | None = None
    cost_basis: CostBasis = "unknown"


def _charged(attempts: Iterable[Attempt]) -> list[Attempt]:
    return [attempt for attempt in attempts if attempt.spent is not None or not attempt.refused]


def _sum(billed_or_estimated: list[tuple[Decimal | None, Decimal | None]]) -> Cost:
    """Every attempt counts. One that may have been charged, with no figure, leaves the sum unknown."""
    amounts = [estimated if billed is None else billed for billed, estimated in billed_or_estimated]
    if not amounts or None in amounts:
        return Cost()
    all_billed = all(billed is not None for billed, _ in billed_or_estimated)
    return Cost(sum(filter(None, amounts), Decimal(0)), "billed" if all_billed else "estimated")


def paid_cost(attempts: Iterable[Attempt]) -> Cost:
    return _sum([(one.cost, one.estimate) for one in _charged(attempts)])


def public_cost(attempts: Iterable[Attempt]) -> Cost:
    """Beside its token counts, a cost at a private price would give that price away."""
    return _sum([(None if one.under_contract else one.cost, one.list_cost) for one in _charged(attempts)])
