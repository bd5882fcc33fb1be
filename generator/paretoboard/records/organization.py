from typing import Annotated, Literal

from pydantic import AfterValidator

from paretoboard.records.base import Document, fault
from paretoboard.records.fields import Note, Text, Url
from paretoboard.records.source import Source


def _hex_color(text: str) -> str:
    if len(text) != 7 or text[0] != "#" or text[1:].lower().strip("0123456789abcdef"):
        raise fault(f"{text!r} is not a colour", 'write six hex digits in quotes, such as "#0072b2"')
    return text.lower()


Color = Annotated[str, AfterValidator(_hex_color)]


class Organization(Document):
    """A maker of models, a provider that sells them, or both. Its file name is its id."""

    folder = "organizations"
    noun = "organization"
    id_parts = 1

    name: Text
    """The name to show."""
    aliases: list[Text] = []
    """What other catalogs call it."""
    kind: Literal["maker", "cloud", "host", "reseller"] | None = None
    """Mainly a `maker` of models, a general `cloud`, a `host` that runs others' models, or a `reseller`."""
    url: Url | None = None
    """Its home page."""
    color: Color | None = None
    """Its colour on every chart, such as "#0072b2". By default one is derived from the id."""
    coding_tool: bool = False
    """Whether its prices apply only inside its own coding tool. Such offers never win by default."""
    note: Note | None = None
    """Anything that a reader should know."""
    source: Source | None = None
    """Where these facts come from."""

    @property
    def sells_others(self) -> bool:
        """Whether it mainly sells others' models, so that its name in an id does not say who made one."""
        return self.kind not in (None, "maker")
