"""What a company has agreed to pay, as a share off whatever the list price is."""

from datetime import datetime
from decimal import Decimal
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, WithJsonSchema, model_validator

from paretoboard.records.base import Document, fault
from paretoboard.records.fields import Note, Slug, Text, Url, midnight, not_boolean, one_or_many
from paretoboard.records.period import Period
from paretoboard.records.source import Source


class PrivateSource(Source):
    """A document that only its parties can open."""

    url: Url | None = None
    """Where your colleagues find it, if anywhere. With none, give a `title`."""

    title_fix = "name the agreement"

    def _needs_url(self) -> bool:
        return False


def _without_sign(value: Any) -> Any:
    return value.removesuffix("%").strip() if isinstance(value, str) else not_boolean(value)


class _Terms(Document):
    """Kept apart so that a written contract starts with what was agreed."""

    source: PrivateSource
    """The agreement, as in `{title: Our agreement, checked: 2026-12-01}`."""
    provider: Slug
    """The id of the organization that gives the discount."""
    discount_percent: Annotated[
        Decimal,
        Field(gt=0, le=100),
        BeforeValidator(_without_sign),
        WithJsonSchema({"type": "number", "exclusiveMinimum": 0, "maximum": 100}),
    ]
    """What comes off every rate and fee: 20 means that you pay 80%."""
    # Not checked as references: a model that leaves the upstream records must not stop the site.
    models: Annotated[list[Text], BeforeValidator(one_or_many, json_schema_input_type=str | list[str])] = []
    """The ids of the models that it covers. By default, all that the provider sells."""


class Contract(Period, _Terms):
    """Your discount on a provider's list prices. With no `from`, it holds from `checked`."""

    folder = "contracts"
    noun = "contract"

    note: Note | None = None
    """Anything else that a colleague should know."""

    @model_validator(mode="after")
    def _holds_at_some_time(self) -> Self:
        if self.end <= self.start:
            raise fault("with no from, it starts when it was checked, after its end", "add from", key="until")
        return self

    @property
    def start(self) -> datetime:
        return self.since or midnight(self.source.checked)

    def covers(self, provider: str, model: str | None) -> bool:
        return provider == self.provider and (not self.models or model in self.models)
