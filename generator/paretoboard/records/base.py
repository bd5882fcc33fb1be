"""What all records share: strictness, and knowing where they were written."""

from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Self

from pydantic import BaseModel, ConfigDict, ModelWrapValidatorHandler, model_validator
from pydantic_core import PydanticCustomError

from paretoboard.errors import Problem


class Origin(NamedTuple):
    """Where a mapping stands: its file (from the project's top), its line, and those of its keys."""

    path: str = ""
    line: int = 1
    lines: Mapping[str, int] = {}
    """Empty for a mapping of one line."""

    def __str__(self) -> str:
        return f"{self.path}:{self.line}"

    def problem(self, key: str, message: str, fix: str, *, warning: bool = False) -> Problem:
        return Problem(self.path, self.lines.get(key, self.line), key, message, fix, warning)


class Located(dict[str, Any]):
    """A mapping as read from a file."""

    __slots__ = ("origin",)
    origin: Origin


def fault(message: str, fix: str, *, key: str | None = None, kind: str = "fault") -> PydanticCustomError:
    """The error for a validator to raise. A check of a whole record names the `key` to point at."""
    return PydanticCustomError(kind, "{message}", {"message": message, "fix": fix, "key": key})


@cache
def _shared(names: frozenset[str]) -> set[str]:
    """One set for all records that state the same keys."""
    return set(names)


@cache
def _blank(kind: type[BaseModel]) -> dict[str, Any]:
    """The `vars` of a plain object. Unlike pydantic's dicts, its copies share one table of up to 29 keys."""
    values: dict[str, Any] = vars(type(kind.__name__, (), {})())
    values.update((name, None) for name in kind.model_fields)
    return values


class Record(BaseModel):
    """Any mapping in a record file. A field's docstring is its help in editors and in the manual."""

    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        allow_inf_nan=False,
        use_attribute_docstrings=True,
        serialize_by_alias=True,
        defer_build=True,
    )
    # What is known beside a record's keys. pydantic's private attributes are too slow for a million look-ups.
    __slots__ = ("origin",)
    attached: ClassVar[dict[str, object]] = {"origin": Origin()}
    """The slots, each with its value until one is attached."""
    if TYPE_CHECKING:
        origin: ClassVar[Origin]

    attach: ClassVar[Callable[[Any, str, object], None]] = object.__setattr__
    """Sets a slot, although the record is frozen."""

    def model_post_init(self, context: Any) -> None:
        for name, value in self.attached.items():
            self.attach(name, value)

    @model_validator(mode="wrap")
    @classmethod
    def _locate(cls, given: Any, validate: ModelWrapValidatorHandler[Self]) -> Self:
        if not isinstance(given, dict):
            return validate(given)
        # A known key with no value is unknown, as if it were not there.
        filled = given
        if None in given.values():
            keys = cls.keys()
            filled = {key: value for key, value in given.items() if value is not None or key not in keys}
        record = validate(filled)
        if isinstance(given, Located):
            record.attach("origin", given.origin)
            record._share_keys()
        return record

    def _share_keys(self) -> None:
        """With other records of its kind, which leaves a third of the memory."""
        self.attach("__dict__", _blank(type(self)) | vars(self))
        self.attach("__pydantic_fields_set__", _shared(frozenset(self.model_fields_set)))

    def model_copy(self, *, update: Mapping[str, Any] | None = None, deep: bool = False) -> Self:
        record = super().model_copy(update=update, deep=deep)
        record._share_keys()
        return record

    # pydantic knows of no slots but its own, so copies and pickles would lose ours.
    def _attached_to(self, copy: Self) -> Self:
        for name in self.attached:
            copy.attach(name, getattr(self, name))
        return copy

    def __copy__(self) -> Self:
        return self._attached_to(super().__copy__())

    def __deepcopy__(self, memo: dict[int, Any] | None = None) -> Self:
        return self._attached_to(super().__deepcopy__(memo))

    def __getstate__(self) -> dict[str, Any]:
        return super().__getstate__() | {name: getattr(self, name) for name in self.attached}

    def __setstate__(self, state: dict[str, Any]) -> None:
        for name, value in state.items():
            self.attach(name, value)
        self._share_keys()

    @classmethod
    @cache
    def keys(cls) -> dict[str, str]:
        """Each key as a file spells it, with the name of its field."""
        return {info.alias or name: name for name, info in cls.model_fields.items()}

    def __eq__(self, other: object) -> bool:
        """Records are equal when they say the same, wherever they stand."""
        return type(other) is type(self) and self.__dict__ == other.__dict__


class Document(Record):
    """A whole file. Setting `folder` on a subclass makes it a kind of record."""

    folder: ClassVar[str]
    """The kind's folder under data/."""
    noun: ClassVar[str]
    """What one of the kind is called."""
    id_parts: ClassVar[int | None] = None
    """How many path segments make the id, for kinds that other records refer to by id."""

    __slots__ = ("parts", "upstream")
    attached = Record.attached | {"parts": (), "upstream": 0}
    if TYPE_CHECKING:
        parts: ClassVar[tuple["Document", ...]]
        """The records of one id, from several layers, that it was made of. Empty if it is one file's."""
        upstream: ClassVar[int]
        """How many layers lie over its own, whose figures win over it. 0 for the project's own."""

    @property
    def id(self) -> str:
        return id_of(self.origin.path)


@lru_cache(maxsize=65536)
def id_of(path: str) -> str:
    """`data/models/acme/acme-1.yaml` is `acme/acme-1`."""
    return path.split("/", 2)[-1].rpartition(".")[0]
