from typing import Self

from pydantic import model_validator

from paretoboard.records.base import fault
from paretoboard.records.fields import ModelId, Note, Signed, Slug, Text
from paretoboard.records.source import Row, Sheet


class Claim(Row):
    """A figure as someone reported it, for reports to set beside what the records give."""

    id: Slug
    """The name by which a report asks for it, unique among all claims."""
    statement: Text
    """What was said, in your own words."""
    value: Signed | None = None
    """The figure, or the lower end of a range."""
    value_high: Signed | None = None
    """The upper end of a range."""
    unit: Text | None = None
    """The unit, such as %, ×, USD or tokens/s."""
    model: ModelId | None = None
    """The model that it is about."""
    conditions: Text | None = None
    """The conditions that were reported with it."""
    note: Note | None = None
    """Anything else that a reader should know."""

    @model_validator(mode="after")
    def _range_rises(self) -> Self:
        if self.value_high is not None and (self.value is None or self.value_high < self.value):
            raise fault("the range has no lower end below it", "put the lower end in value", key="value_high")
        return self


class ClaimList(Sheet):
    """Claims from one source."""

    folder = "claims"
    noun = "claim list"

    claims: list[Claim]
    """The claims."""
