"""Numbers and dates as spreadsheets show them. A cell that reads two ways is never guessed."""

import re
from collections.abc import Iterable
from typing import Literal, TypeVar

T = TypeVar("T")
Mark = Literal["point", "comma"]
Order = Literal["dmy", "mdy"]

_SIGNS = re.compile(r"^(?:US\$|USD|EUR|GBP|[$€£])\s*|\s*(?:US\$|USD|EUR|GBP|[$€£%])$", re.IGNORECASE)
_MARKS: dict[Mark, tuple[str, str]] = {"point": (".", ","), "comma": (",", ".")}
_NUMBERS: dict[Mark, re.Pattern[str]] = {
    mark: re.compile(
        rf"(?P<sign>[+-]?)(?P<whole>[1-9]\d{{0,2}}(?:[{group}\s'’]\d{{3}})+|\d*)"
        rf"(?:[{point}](?P<part>\d*))?(?P<power>[eE][+-]?\d+|\s?[KMBTkmbt])?",
    )
    for mark, (point, group) in _MARKS.items()
}
_MONTHS = "january february march april may june july august september october november december".split()  # noqa: SIM905
_CLOCK = r"(?:,?\s+(?P<hour>\d\d?):(?P<rest>\d\d(?::\d\d(?:\.\d+)?)?)\s*(?P<half>[ap]m)?)?"
_NUMERIC_DATE = re.compile(rf"(?P<a>\d\d?)[-/.] ?(?P<b>\d\d?)[-/.] ?(?P<year>\d{{4}}){_CLOCK}", re.IGNORECASE)
_DAY, _MONTH, _GAP = r"(?P<day>\d\d?)(?:st|nd|rd|th)?", r"(?P<month>[a-z]{3,9})", r"[-,./\s]+"
_WORDED_DATES = [
    re.compile(rf"(?:[a-z]+day,?\s+)?{first}{_GAP}{second}{_GAP}(?P<year>\d{{4}}){_CLOCK}", re.IGNORECASE)
    for first, second in ((_DAY, _MONTH), (_MONTH, _DAY))
]
_FOOTERS = frozenset(("total", "totals", "subtotal", "grand total", "sum", "average", "mean"))
_UNKNOWN = frozenset(("", "?", "n/a", "n.a.", "na", "#n/a", "nan", "null", "none", "unknown", "tbd", "tba"))


class CellError(Exception):
    def __init__(self, message: str, fix: str) -> None:
        self.message, self.fix = message, fix


class StoredNumber(str):
    """A cell that a workbook holds as a number. Its decimal mark is a point, wherever it was typed."""


class BrokenFormula(str):
    """A cell whose formula gave an error, or was never worked out."""


def is_unknown(cell: str) -> bool:
    """Whether a cell only says that there is no figure, in a word or with any dashes."""
    return cell.casefold().strip("-–—−") in _UNKNOWN


def is_footer(cell: str) -> bool:
    """Whether a row that starts with this cell sums up others."""
    return cell.casefold().rstrip(":") in _FOOTERS


def _numbers(cell: str) -> dict[Mark, str]:
    """What a cell means under each decimal mark with which it makes sense."""
    bare = _SIGNS.sub("", cell.replace("−", "-"), count=1)
    return {
        mark: found["sign"]
        + (re.sub(r"\D", "", found["whole"]) or "0")
        + (f".{found['part']}" if found["part"] else "")
        + (found["power"] or "")
        for mark, pattern in _NUMBERS.items()
        if (found := pattern.fullmatch(bare)) and (found["whole"] or found["part"])
    }


def _settled(readings: Iterable[dict[T, str]]) -> T | None:
    """The notation of the cells that can be read one way only, if they agree."""
    shown = {next(iter(reading)) for reading in readings if len(reading) == 1}
    return shown.pop() if len(shown) == 1 else None


def _choose(cell: str, readings: dict[T, str], notation: T | None, fix: str) -> str:
    """Text that is no number or date at all is left for the record's schema to refuse."""
    if notation in readings:
        return readings[notation]
    meanings = list(dict.fromkeys(readings.values()))
    if len(meanings) > 1:
        raise CellError(f"{cell!r} could mean {' or '.join(meanings)}", fix)
    return meanings[0] if meanings else cell


def decimal_mark(cells: Iterable[str]) -> Mark | None:
    return _settled(map(_numbers, cells))


def read_number(cell: str, mark: Mark | None, fix: str, *, whole: bool = False) -> str:
    """A cell as a plain number. In a `whole` one, a mark before three digits can only group thousands."""
    readings = _numbers(cell)
    if whole and cell[-1].isdigit():
        readings = {key: text for key, text in readings.items() if "." not in text} or readings
    return _choose(cell, readings, mark, fix)


def _iso(found: re.Match[str], month: int, day: int) -> str:
    text = f"{found['year']}-{month:02}-{day:02}"
    if not found["hour"]:
        return text
    hour = int(found["hour"])
    if found["half"]:
        hour = hour % 12 + (12 if found["half"].lower() == "pm" else 0)
    return f"{text}T{hour:02}:{found['rest']}"


def _dates(cell: str) -> dict[Order, str]:
    if not (found := _NUMERIC_DATE.fullmatch(cell)):
        return {}
    first, second = int(found["a"]), int(found["b"])
    orders: dict[Order, tuple[int, int]] = {"dmy": (second, first), "mdy": (first, second)}
    return {order: _iso(found, month, day) for order, (month, day) in orders.items() if month <= 12}


def date_order(cells: Iterable[str]) -> Order | None:
    return _settled(map(_dates, cells))


def read_date(cell: str, order: Order | None, fix: str) -> str:
    """A cell as year-month-day, with its time if it has one."""
    for pattern in _WORDED_DATES:
        if found := pattern.fullmatch(cell):
            for number, month in enumerate(_MONTHS, 1):
                if month.startswith(found["month"].lower()):
                    return _iso(found, number, int(found["day"]))
    readings = _dates(cell)
    if order and readings and order not in readings:
        raise CellError(f"{cell!r} is not in the order {order}", "write it like 2026-12-01")
    return _choose(cell, readings, order, fix)
