from collections.abc import Iterable
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, PrivateAttr, model_validator

from paretoboard.records.base import Document, Record, fault
from paretoboard.records.fields import Count, Day, ModelId, Note, Slug, Text, Url, one_or_many
from paretoboard.records.period import Period
from paretoboard.records.source import Row, Sheet, Source

Modality = Literal["text", "image", "audio", "video", "pdf"]
Status = Literal["current", "preview", "deprecated", "retired"]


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


class Features(Record):
    """What a model can do. An offer may state these too, and its word wins."""

    tool_calls: bool | None = None
    """Whether it can call tools."""
    structured_output: bool | None = None
    """Whether it can be held to a JSON schema."""
    input_modalities: list[Modality] | None = None
    """What it reads, such as `[text, image]`."""
    max_output: Count | None = None
    """The most tokens in one answer."""


class _Traits(Record):
    released: Day | None = None
    """The day of its public release."""
    status: Status | None = None
    """`deprecated` if its maker is withdrawing it. No offer of a `retired` model is ranked."""
    status_since: Day | None = None
    """The day from which `status` holds. By default, the day on which it was checked."""
    successor: ModelId | None = None
    """The later snapshot with which its maker has replaced it."""
    open_weights: bool | None = None
    """Whether anyone can download the weights."""
    weights_url: Url | None = None
    """Where the weights are published."""
    weights_licence: Text | None = None
    """The licence of the weights, such as apache-2.0."""
    total_params: Count | None = None
    """All parameters, such as 671B."""
    active_params: Count | None = None
    """Parameters used for each token."""
    context: Count | None = None
    """The context window in tokens, such as 128K."""
    reasoning: bool | None = None
    """Whether it reasons before it answers."""

    @model_validator(mode="after")
    def _active_within_total(self) -> Self:
        if self.active_params and self.total_params and self.active_params > self.total_params:
            raise fault("more parameters are active than exist", "swap the two figures", key="active_params")
        return self


FACT_KEYS = (*_Traits.model_fields, *Features.model_fields)


class _OfModel(Record):
    model: ModelId
    """The model."""


class Facts(Features, _Traits, _OfModel, Row):
    """What a feed says of one model."""


class FactList(Sheet):
    """What one feed says of models. It fills the gaps in their own files, and earlier paths come first."""

    folder = "facts"
    noun = "list of facts"

    models: list[Facts]
    """The facts, one row for each model."""


class ModelSource(Source):
    """Where a model's facts were read, and when."""

    url: Url | None = None
    """The page that shows the facts. A private model has none, and gives a `title`."""

    url_fix = "add url, or a title if the model is private"
    title_fix = "say where the facts were seen"

    def _needs_url(self) -> bool:
        return self.title is None and super()._needs_url()


def _sources(given: Any) -> list[Any]:
    """An importer gives a new model the source of its other records, which is of another class."""
    return [
        one.model_dump(exclude_unset=True) if isinstance(one, Source) else one for one in one_or_many(given)
    ]


class _Named(Record):
    name: Text
    """The name that its maker gives it."""
    aliases: list[Annotated[Alias, BeforeValidator(_alias, json_schema_input_type=str | Alias)]] = []
    """Ids that mean this model and that no spelling rule finds."""


class Model(Features, _Traits, _Named, Document):
    """A language model. Its path is its id, `maker/name`. A dated snapshot is a model of its own."""

    folder = "models"
    noun = "model"
    id_parts = 2

    base: ModelId | None = None
    """The model of which it is a fine-tune. It inherits no fact, price or score from that."""
    first_seen: Day | None = None
    """The day on which a price feed first listed it. Its release may have been earlier."""
    note: Note | None = None
    """Shown on the model's page."""
    sources: Annotated[
        list[ModelSource],
        BeforeValidator(_sources, json_schema_input_type=ModelSource | list[ModelSource]),
    ] = Field(alias="source", min_length=1)
    """Where these facts come from, as in `{url: "https://…", checked: 2026-12-01}`, or a list of such."""

    _borrowed: dict[str, Facts] = PrivateAttr(default_factory=dict)

    @property
    def maker(self) -> str:
        return self.id.partition("/")[0]

    @property
    def source(self) -> Source:
        """The source by which its own file is cited."""
        return self.sources[0]

    def record_of(self, key: str) -> "Model | Facts":
        """The record behind one fact: a feed's row if that filled the gap, or else the model's own file."""
        return self._borrowed.get(key, self)

    def filled(self, rows: Iterable[Facts]) -> Self:
        """The model with each unknown fact taken from the first row that states it."""
        borrowed: dict[str, Facts] = {}
        # A link to the weights outweighs a feed's word that they are closed.
        for row in sorted(rows, key=lambda row: not row.weights_url):
            for key in FACT_KEYS:
                # `status_since` must come from the same row as `status`.
                lead = "status" if key == "status_since" else key
                if getattr(self, lead) is None and getattr(row, lead) is not None:
                    borrowed.setdefault(key, row)
        model = self.model_copy(update={key: getattr(row, key) for key, row in borrowed.items()})
        model._borrowed = borrowed
        return model
