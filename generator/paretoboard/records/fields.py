"""Field types. Files give every scalar as text, and the field decides what the text means."""

import json
import re
import unicodedata
from collections.abc import Collection, Mapping
from datetime import UTC, date, datetime, time
from decimal import Decimal
from functools import lru_cache
from hashlib import sha256
from typing import Annotated, Any
from urllib.parse import urlsplit

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    PlainSerializer,
    StringConstraints,
    ValidationInfo,
    WithJsonSchema,
)
from pydantic_core import PydanticCustomError

from paretoboard.records.base import fault

LARGEST = 10**15
"""Above any real figure, and low enough that JavaScript holds every whole number exactly."""

KnownIds = Mapping[str, Collection[str]]
"""The validation context: the ids in each folder. Without one, references go unchecked."""

_SLUG = re.compile(r"[a-z0-9]([a-z0-9._-]{0,98}[a-z0-9])?")
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)
# An id names a folder of the built site, beside files of these names.
_SITE_FILE = re.compile(r"(index|readme)\.html|.*\.md")
_SCALED = re.compile(r"(\d{1,15}(?:\.\d{1,15})?(?:[eE]\+?\d{1,2})?) ?([KMBT]?)", re.IGNORECASE)
_SCALES = {"": 1, "K": 10**3, "M": 10**6, "B": 10**9, "T": 10**12}
_ISO_DATE = re.compile(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:[T ](\d.*))?")


def is_slug(text: str) -> bool:
    """Whether text can serve as an id, and so as a file name and in a URL, on any system."""
    return bool(_SLUG.fullmatch(text)) and not is_device_name(text) and not _SITE_FILE.fullmatch(text)


def is_device_name(text: str) -> bool:
    return bool(_WINDOWS_DEVICE.fullmatch(text))


def latin_slug(text: str) -> str:
    """The id made of a name's a to z and digits alone. It must not change: files and URLs rest on it."""
    slug = re.sub(r"[^a-z0-9.]+", "-", text.lower().replace("'", ""))[:90].strip("-.")
    slug = slug.replace(".", "-") if _SITE_FILE.fullmatch(slug) else slug
    return slug if is_slug(slug) else f"x-{slug}".strip("-")


def slugify(text: str) -> str:
    """The nearest id to a name. Letters of other scripts become a digest, so that two names stay apart."""
    if text.isascii() or all("LATIN" in unicodedata.name(char, "") for char in text if char.isalpha()):
        return latin_slug(text)
    words = re.sub(r"[\s_-]+", "-", unicodedata.normalize("NFKC", text).casefold().strip())
    return f"{latin_slug(text)}-{sha256(ascii(words).encode()).hexdigest()[:6]}"


def _slug(text: str) -> str:
    if not is_slug(text):
        raise fault(
            f"{text!r} cannot be an id", f"use lower case, digits, '-' and '.', as in {slugify(text)!r}"
        )
    return text


def not_boolean(value: Any) -> Any:
    if isinstance(value, bool):
        raise fault(f"{str(value).lower()} is not a number", "write a number")
    return value


def _not_too_small(amount: Decimal) -> Decimal:
    if amount.adjusted() < -30:
        raise fault(f"{amount} is too small to be an amount of money", "check the unit, or write 0")
    return _shared_amount(str(amount))


_shared_amount = lru_cache(maxsize=16384)(Decimal)
"""Prices repeat, and each would take 100 bytes. By text, since 1.50 equals 1.5 but is written as it was."""


def _scaled(value: Any) -> Any:
    return _scaled_text(value) if isinstance(value, str) else not_boolean(value)


@lru_cache(maxsize=4096)
def _scaled_text(text: str) -> Decimal | str:
    if not (match := _SCALED.fullmatch(text.strip())):
        return text
    if re.fullmatch(r"\d{1,3}\.000", match[0]):
        raise fault(f"{text!r} could be read two ways", "write it with no dot, such as 128000")
    return Decimal(match[1]) * _SCALES[match[2].upper()]


def parse_moment(value: Any) -> datetime:
    """A date, or a date and time, in UTC. Day-first and month-first dates are refused, not guessed."""
    if isinstance(value, date):
        value = value.isoformat()
    return _moment(value if isinstance(value, str) else str(value))


@lru_cache(maxsize=4096)
def _moment(value: str) -> datetime:
    match = _ISO_DATE.fullmatch(value.strip())
    if not match:
        raise fault(f"{value!r} is not a date in year-month-day order", "write it like 2026-12-01")
    try:
        day = date(int(match[1]), int(match[2]), int(match[3]))
        clock = re.sub(r"^(?=\d:)", "0", (match[4] or "00").replace(" ", "").replace("UTC", "Z"))
        moment = datetime.combine(day, time.fromisoformat(clock))
        if not 1970 <= day.year <= 2200:
            raise ValueError("the year is out of range")
    except ValueError as error:
        raise fault(f"{value!r} is an impossible date ({error})", "write it like 2026-12-01") from None
    return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)


def digest(value: Any, length: int = 12) -> str:
    """A short name for plain values. It must not change: saved runs and fingerprints rest on it."""
    return sha256(json.dumps(value, sort_keys=True, default=str).encode()).hexdigest()[:length]


@lru_cache(maxsize=4096)
def midnight(day: date) -> datetime:
    return datetime.combine(day, time(), UTC)


def _date_if_midnight(moment: datetime) -> date:
    return moment.date() if moment.time() == time() else moment


def _url(text: str) -> str:
    try:
        parts = urlsplit(text)
    except ValueError:
        parts = urlsplit("")
    if parts.scheme not in ("http", "https") or not parts.hostname or re.search(r"[\s\x00-\x1f]", text):
        raise fault(f"{text!r} is not a web address", "start it with https:// and write spaces as %20")
    if parts.username or parts.password:
        raise fault("the address holds a user name or password", "remove the part before '@'")
    return text


def reference(folder: str, noun: str) -> AfterValidator:
    """Marks a field that holds the id of a record in `folder`."""

    def check(name: str, info: ValidationInfo) -> str:
        ids: KnownIds | None = info.context
        if ids is not None and name not in ids[folder]:
            # Looking for a near id is slow, so it waits until the fault is known to be shown.
            context = {"noun": noun, "folder": folder, "known": ids[folder]}
            raise PydanticCustomError("unknown_id", "unknown id", context)
        return name

    return AfterValidator(check)


def one_or_many(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=500)]
Note = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=5000)]
"""Markdown. HTML in it is shown as text."""
Slug = Annotated[Text, AfterValidator(_slug)]
Url = Annotated[str, StringConstraints(strip_whitespace=True, max_length=2000), AfterValidator(_url)]

Signed = Annotated[float, Field(ge=-LARGEST, le=LARGEST), BeforeValidator(not_boolean)]
Number = Annotated[float, Field(ge=0, le=LARGEST), BeforeValidator(not_boolean)]
Positive = Annotated[float, Field(gt=0, le=LARGEST), BeforeValidator(not_boolean)]
Percent = Annotated[float, Field(ge=0, le=100), BeforeValidator(not_boolean)]
Whole = Annotated[int, Field(ge=0, le=LARGEST), BeforeValidator(not_boolean)]
Money = Annotated[
    Decimal,
    Field(ge=0, le=LARGEST),
    BeforeValidator(not_boolean),
    AfterValidator(_not_too_small),
    WithJsonSchema({"type": "number", "minimum": 0}),
]
Count = Annotated[
    int,
    Field(gt=0, le=LARGEST),
    BeforeValidator(_scaled),
    WithJsonSchema({"type": ["integer", "string"], "minimum": 1, "examples": [128000, "128K", "671B"]}),
]
"""A whole number above zero. K, M, B and T are powers of a thousand."""

Day = Annotated[date, BeforeValidator(lambda value: parse_moment(value).date())]
Moment = Annotated[
    datetime,
    BeforeValidator(parse_moment),
    PlainSerializer(_date_if_midnight, return_type=Any),
    WithJsonSchema({"type": "string", "examples": ["2026-12-01", "2026-12-01T16:00:00Z"]}),
]

ModelId = Annotated[Text, reference("models", "model")]
BenchmarkId = Annotated[Text, reference("benchmarks", "benchmark")]
HardwareId = Annotated[Text, reference("hardware", "accelerator")]
WorkloadId = Annotated[Text, reference("workloads", "workload")]
