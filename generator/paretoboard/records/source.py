"""Where figures come from, and the files that hold one source with its rows."""

from functools import lru_cache
from typing import TYPE_CHECKING, Any, ClassVar, Literal, Self
from urllib.parse import urlsplit

from pydantic import model_validator

from paretoboard.records.base import Document, Record, fault
from paretoboard.records.fields import Day, Note, Text, Url

Reporter = Literal["independent", "vendor", "secondary"]
Flag = Literal["preview", "digitized", "transcribed", "estimate", "synthetic"]


@lru_cache(maxsize=4096)
def _host(url: str) -> str:
    return (urlsplit(url).hostname or "").removeprefix("www.")


class Source(Record):
    """Where the figures were read, and when."""

    title: Text | None = None
    """What to call the source. By default, who measured, or else the site's name."""
    url: Url | None = None
    """The page that shows the figures. Only a secondary source may lack one."""
    checked: Day
    """The day on which the figures were last compared with the source."""
    reporter: Reporter | None = None
    """`independent` of the maker, a `vendor`, or `secondary` (repeating someone else's figure)."""
    measured_by: Text | None = None
    """Who made the measurements."""
    licence: Text | None = None
    """The licence of the figures, such as CC-BY-4.0."""
    flags: list[Flag] = []
    """Reasons for care: `digitized` is read off a chart, `transcribed` is copied one by one."""
    note: Note | None = None
    """Caveats that hold for every figure from this source."""

    url_fix: ClassVar[str] = "add url, or set reporter: secondary and a title"
    title_fix: ClassVar[str] = "say where the figures were seen"

    @model_validator(mode="after")
    def _can_be_traced(self) -> Self:
        if self.url is None and self._needs_url():
            raise fault("the source has no address", self.url_fix, key="url")
        if self.url is None and self.title is None:
            raise fault("a source with no url needs a title", self.title_fix, key="title")
        return self

    def _needs_url(self) -> bool:
        return self.reporter != "secondary"

    @property
    def measurer(self) -> str:
        return self.measured_by or self.label

    @property
    def label(self) -> str:
        return self.title or self.measured_by or _host(self.url or "")


class RunSource(Source):
    """Where the results were read, or who ran them."""

    own_run: bool = False
    """True if the site's owners ran it. This file is then the original, and needs a title but no url."""

    url_fix = "add url, or a title with own_run: true (you ran it) or reporter: secondary"
    title_fix = "say who ran it, or where"

    @model_validator(mode="after")
    def _own_run_is_first_hand(self) -> Self:
        if self.own_run and self.reporter == "secondary":
            raise fault("your own run is not a secondary source", "remove one of the two", key="own_run")
        return self

    def _needs_url(self) -> bool:
        return not self.own_run and super()._needs_url()


class Row(Record):
    """One of the rows that share a file's source."""

    __slots__ = ("sheet",)
    attached = Record.attached | {"sheet": None}
    if TYPE_CHECKING:
        sheet: ClassVar["Sheet"]

    @property
    def source(self) -> Source:
        return self.sheet.source

    @property
    def upstream(self) -> int:
        return self.sheet.upstream


class Sheet(Document):
    """A file of any name and depth that holds one source and its rows."""

    source: Source
    """Where the figures in this file come from, as in `{url: "https://…", checked: 2026-12-01}`."""

    def model_post_init(self, context: Any) -> None:
        super().model_post_init(context)
        for value in self.__dict__.values():
            for row in value if isinstance(value, list) else ():
                if isinstance(row, Row):
                    row.attach("sheet", self)
