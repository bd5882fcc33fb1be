from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from paretoboard.records.base import Document, fault
from paretoboard.records.fields import Count, Day, Note, Slug, Text, one_or_many
from paretoboard.records.period import Period
from paretoboard.records.source import Source


class Alias(Period):
    """Another id for a model. Tie it to a provider and to dates where the id moves between models."""

    id: Text
    """The id as a provider spells it."""
    provider: Slug | None = None
    """The only provider at which the id means this model."""
    variant: Text | None = None
    """The variant of every offer under this id, where the id does not spell it out."""
    note: Note | None = None
    """What a reader should know of offers under this id."""


def _alias(value: Any) -> Any:
    return {"id": value} if isinstance(value, str) else value


class Model(Document):
    """A language model. Its path is its id, `maker/name`. A dated snapshot is a model of its own."""

    folder = "models"
    noun = "model"
    id_parts = 2

    name: Text
    """The name that its maker gives it."""
    aliases: list[Annotated[Alias, BeforeValidator(_alias, json_schema_input_type=str | Alias)]] = []
    """Ids that mean this model and that no spelling rule finds."""
    released: Day | None = None
    """The day of its public release."""
    open_weights: bool | None = None
    """Whether anyone can download the weights."""
    total_params: Count | None = None
    """All parameters, such as 671B."""
    active_params: Count | None = None
    """Parameters used for each token."""
    context: Count | None = None
    """The context window in tokens, such as 128K."""
    reasoning: bool | None = None
    """Whether it reasons before it answers."""
    note: Note | None = None
    """Shown on the model's page."""
    sources: Annotated[
        list[Source], BeforeValidator(one_or_many, json_schema_input_type=Source | list[Source])
    ] = Field(alias="source", min_length=1)
    """Where these facts come from, as in `{url: "https://…", checked: 2026-12-01}`, or a list of such."""

    @model_validator(mode="after")
    def _active_within_total(self) -> Self:
        if self.active_params and self.total_params and self.active_params > self.total_params:
            raise fault("more parameters are active than exist", "swap the two figures", key="active_params")
        return self

    @property
    def maker(self) -> str:
        return self.id.partition("/")[0]
