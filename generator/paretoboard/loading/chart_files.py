"""The form of a file in `site_src/charts/`."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, ModelWrapValidatorHandler, PrivateAttr, model_validator

from paretoboard.records.base import Origin, Record
from paretoboard.records.fields import Note, Text, one_or_many


def _short_for(key: str) -> BeforeValidator:
    """Lets a bare value stand for a mapping with that one key."""
    return BeforeValidator(lambda given: given if isinstance(given, dict) else {key: given})


def _corner(given: Any) -> Any:
    return {"true": "top-left", "false": "none"}.get(str(given).lower(), given)


class Side(Record):
    column: Text
    """The key of a column of the table."""
    scale: Literal["linear", "log"] = "linear"


class Filter(Record):
    values: Annotated[list[Text | None], BeforeValidator(one_or_many), Field(min_length=1)] | None = None
    min: Text | None = None
    max: Text | None = None


class Annotation(Record):
    text: Text
    """The words to show."""
    x: Text | None = None
    y: Text | None = None


class ChartFile(Record):
    title: Text
    """What the chart shows, in a line."""
    table: Text
    """The name of a table of /api/v1/, such as overview."""
    x: Annotated[Side, _short_for("column")]
    """The column to draw across."""
    y: Annotated[Side, _short_for("column")]
    """The column to draw up."""
    where: dict[str, Annotated[Filter, _short_for("values")]] = Field(default_factory=dict)
    mark: Literal["point", "line", "step", "bar"] = "point"
    color: Text | None = None
    label: Text | None = None
    frontier: Annotated[
        Literal["none", "top-left", "top-right", "bottom-left", "bottom-right"], BeforeValidator(_corner)
    ] = "none"
    annotations: list[Annotation] = Field(default_factory=list)
    note: Note | None = None
    _where: Origin | None = PrivateAttr(None)

    @model_validator(mode="wrap")
    @classmethod
    def _locate_filters(cls, given: Any, validate: ModelWrapValidatorHandler[Self]) -> Self:
        file = validate(given)
        file._where = getattr(given.get("where"), "origin", None)
        return file

    @property
    def lines_of_where(self) -> Origin:
        return self._where or self.origin
