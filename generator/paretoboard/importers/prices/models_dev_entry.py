"""One model at one provider, as models.dev writes it."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from typing import Annotated, Any, get_args

from pydantic import BaseModel, BeforeValidator

from paretoboard.importers.prices.rates import Keyword, PerMillion, rates_of
from paretoboard.loading.cells import CellError, read_date
from paretoboard.records.fields import Count, Text, Whole, parse_moment, slugify
from paretoboard.records.model import Modality

NAME = "models-dev"
NO_DAY = re.compile(r"(\d{4}(-\d\d)?|1970-01-01)?")
"""Some dates give only the month, and the start of 1970 stands for none."""


def _certain_day(value: Any) -> date | None:
    with suppress(CellError, ValueError):
        day = parse_moment(read_date(str(value), None, "")).date()
        return day if 2000 <= day.year < 2100 else None
    return None


_Date = Annotated[date | None, BeforeValidator(_certain_day)]


class _Threshold(BaseModel):
    type: Keyword = "context"
    size: Count


class _Tier(PerMillion):
    tier: _Threshold


class _Cost(PerMillion):
    tiers: list[_Tier] = []
    context_over_200k: PerMillion | None = None
    """The older way to write a tier. Beside `tiers` it repeats one, whatever its threshold."""

    def rates(self) -> dict[str, Any]:
        tiers: dict[int, PerMillion] = {
            one.tier.size: one for one in self.tiers if one.tier.type == "context"
        }
        if self.context_over_200k and not tiers:
            tiers[200_000] = self.context_over_200k
        return rates_of(self.steps(tiers))


class _Mode(BaseModel):
    cost: _Cost | None = None


class _Experimental(BaseModel):
    modes: dict[str, _Mode] = {}


class _Modalities(BaseModel):
    input: list[Keyword] = []
    output: list[Keyword] = ["text"]


class _Limit(BaseModel):
    context: Whole = 0
    output: Whole = 0


class Entry(BaseModel):
    name: Text | None = None
    type: Keyword = "chat"
    canonical_model_id: Text | None = None
    status: Keyword | None = None
    release_date: _Date = None
    last_updated: _Date = None
    open_weights: bool | None = None
    reasoning: bool | None = None
    tool_call: bool | None = None
    structured_output: bool | None = None
    modalities: _Modalities = _Modalities()
    limit: _Limit = _Limit()
    cost: _Cost | None = None
    experimental: Annotated[
        _Experimental | None, BeforeValidator(lambda v: v if isinstance(v, dict) else None)
    ] = None

    @property
    def writes_text(self) -> bool:
        reads = self.modalities.input
        return self.type == "chat" and self.modalities.output == ["text"] and (not reads or "text" in reads)

    def features(self) -> dict[str, Any]:
        """The keys that an offer and a model share."""
        return {
            "context": self.limit.context or None,
            "max_output": self.limit.output or None,
            "tool_calls": self.tool_call,
            "structured_output": self.structured_output,
            "input_modalities": tuple(one for one in get_args(Modality) if one in self.modalities.input)
            or None,
        }

    def prices(self) -> dict[str | None, dict[str, Any]]:
        """The rates of the standard offer and of each mode, where they are known."""
        modes = self.experimental.modes if self.experimental else {}
        costs = {None: self.cost} | {slugify(name): mode.cost for name, mode in modes.items()}
        return {mode: cost.rates() for mode, cost in costs.items() if cost and cost.input and cost.output}


@dataclass(frozen=True)
class ProviderEntry:
    seller: str
    """The feed's id for the provider."""
    provider: str
    """Ours."""
    id: str
    entry: Entry
