"""Figures as readers see them. `formats.js` is the twin of this module."""

from datetime import date, datetime
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import lru_cache
from typing import Any

Format = str
"""One of `FORMATS`, or a currency's code such as `EUR`."""

FORMATS = (
    "text",
    "number",
    "integer",
    "decimal",
    "compact",
    "usd",
    "percent",
    "saving",
    "ratio",
    "date",
    "source",
)
"""`decimal` always has one decimal. `percent` takes 97.3 for 97.3%, and so does `saving`, which below zero
says how much more is paid. `source` takes a record's place."""
WORDS = frozenset(("text", "date", "source"))
"""The formats that are not numbers."""
_SIGNS = {"usd": "$", "EUR": "€", "GBP": "£", "INR": "₹", "JPY": "JP¥", "CNY": "CN¥"}
MISSING = "–"
_SCALES = ((12, "T"), (9, "B"), (6, "M"), (3, "k"))
_WIDE = Context(prec=400, rounding=ROUND_HALF_UP)


def _fixed(size: Decimal, places: int, keep: int) -> str:
    """Rounded to `places` decimals, of which those past `keep` go if they are zeros."""
    whole, _, part = f"{_WIDE.quantize(size, Decimal(1).scaleb(-places)):,f}".partition(".")
    part = part[:keep] + part[keep:].rstrip("0")
    return f"{whole}.{part}" if part else whole


def _places(size: Decimal, digits: int) -> int:
    return min(20, max(0, digits - 1 - (size.adjusted() if size else 0)))


def _number(size: Decimal, digits: int) -> str:
    if size and not -4 <= size.adjusted() < 15:
        return f"{_fixed(size.scaleb(-size.adjusted()), digits - 1, 0)}e{size.adjusted()}"
    return _fixed(size, _places(size, digits), 0)


def _unsigned(size: Decimal, style: Format, digits: int | None) -> str:
    places = _places(size, digits or 3)
    match style:
        case "integer":
            return _fixed(size, 0, 0)
        case "decimal":
            return _fixed(size, 1, 1)
        case _ if style == "usd" or style.isupper():
            amount = _fixed(size, max(places, 2), 2) if size and places else _fixed(size, 0, 0)
            return _SIGNS.get(style, f"{style}\u00a0") + amount
        case "percent":
            return (_fixed(size, places, places) if digits else _fixed(size, 1, 1)) + "%"
        case "ratio":
            return _fixed(size, places, places) + "×"
        case "compact" if size < 10**15:
            rounded = _WIDE.quantize(size, Decimal(1).scaleb(size.adjusted() + 1 - (digits or 3)))
            for power, letter in _SCALES:
                if rounded >= 10**power:
                    return _number(rounded.scaleb(-power), digits or 3) + letter
    return _number(size, digits or 3)


def show(value: Any, style: Format = "number", digits: int | None = None) -> str:
    """A value as text. Numbers keep their whole digits, and `digits` significant ones (by default 3)."""
    if value is None or value == "":
        return MISSING
    if isinstance(value, str):
        return value.replace("T", " ").replace(":00Z", " UTC") if style == "date" else value
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, date):
        return show(iso(value), style)
    return _figure(float(value), "number" if style in WORDS else style, digits)


def _saving(percent: float, digits: int | None) -> str:
    text = show(percent, "percent", digits)
    if not text.startswith("−"):
        return text
    return f"costs {text[1:]} more" if percent > -100 else f"costs {show(1 - percent / 100, 'ratio')} as much"


@lru_cache(maxsize=1 << 16)
def _figure(value: float, style: Format, digits: int | None) -> str:
    if style == "saving":
        return _saving(value, digits)
    # Twelve digits drop the noise of binary arithmetic, so that both languages round a half alike.
    exact = Decimal(f"{value:.11e}")
    if not exact.is_finite():
        return MISSING
    text = _unsigned(abs(exact), style, digits)
    return f"−{text}" if exact < 0 and set(text) & set("123456789") else text


@lru_cache(maxsize=1 << 16)
def as_shown(value: float, style: Format) -> float:
    """The number that a reader sees, in a format that writes all its digits."""
    return float(show(value, style).replace("−", "-").replace(",", "").strip("%×").replace("$", ""))


@lru_cache(maxsize=8192, typed=True)
def iso(moment: date) -> str:
    """A day, or a moment in UTC where it is not midnight."""
    if isinstance(moment, datetime):
        return moment.strftime("%Y-%m-%dT%H:%M:%SZ").removesuffix("T00:00:00Z")
    return moment.isoformat()


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def clauses(*parts: object) -> str:
    """Those that apply, with commas between."""
    return ", ".join(str(part) for part in parts if part)


def listed(words: list[str], most: int = 6) -> str:
    """`a, b and c`, with a count for those past `most`."""
    shown = words if len(words) <= most else [*words[:most], f"{len(words) - most:,} more"]
    return " and ".join(filter(None, (", ".join(shown[:-1]), *shown[-1:])))
