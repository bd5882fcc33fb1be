"""Spans of time, for prices and for ids that move."""

from datetime import UTC, datetime
from typing import Self

from pydantic import Field, model_validator

from paretoboard.records.base import Record, fault
from paretoboard.records.fields import Moment

EARLIEST = datetime.min.replace(tzinfo=UTC)
LATEST = datetime.max.replace(tzinfo=UTC)


class Period(Record):
    since: Moment | None = Field(None, alias="from")
    """The first day, or moment in UTC, at which this holds."""
    until: Moment | None = None
    """The first day, or moment in UTC, at which this no longer holds."""

    @model_validator(mode="after")
    def _ends_after_it_starts(self) -> Self:
        if self.since and self.until and self.until <= self.since:
            raise fault("the period ends before it starts", "put until later than from", key="until")
        return self

    @property
    def start(self) -> datetime:
        return self.since or EARLIEST

    @property
    def end(self) -> datetime:
        return self.until or LATEST

    def holds_at(self, moment: datetime) -> bool:
        return self.start <= moment < self.end

    def overlaps(self, other: "Period") -> bool:
        return max(self.start, other.start) < min(self.end, other.end)
