"""What DeepSeek's peak hours need that the feeds cannot say: their start, their weekdays and past rates.

The dates are from https://api-docs.deepseek.com/updates, as the comments in genai-prices cite it.
"""

from datetime import date
from typing import Any

from paretoboard.records.price import WEEKDAYS

HOURS = ["01:00-04:00", "06:00-10:00"]
PEAK_BEGAN = date(2026, 8, 17)
WEEKENDS_FREED = date(2026, 8, 23)
FLASH_REPLACED = date(2026, 9, 10)
DATES = (PEAK_BEGAN, WEEKENDS_FREED, FLASH_REPLACED)
OUTDATED = {
    "retired": True,
    "note": "This id has passed to later models, and the listed price dates from the time of V3 and R1.",
}
WITHDRAWN = frozenset({"deepseek-v3", "deepseek-r1"})
"""Models that DeepSeek stopped serving in 2025, and that feeds still price under their own names."""
BORROWED = frozenset({"deepseek-v3.1-terminus", "deepseek-v3.2", "deepseek-v3.2-exp"})
"""Ids that genai-prices lists under DeepSeek with OpenRouter's descriptions and prices."""
_OLD_HOURS = ["00:30-16:30"]
HOLIDAYS = "Chinese public holidays are off-peak all day, which is not modelled."
_V4_FLASH_PEAK = {"input": "0.44", "output": "1.32", "cache_read": "0.014", "hours": HOURS}
_V4_FLASH_NOTE = (
    "Peak rates are from [a report of the change](https://github.com/ccusage/ccusage/issues/1643)."
)


def outdated(peaks: list[dict[str, Any]]) -> bool:
    """Whether a price still follows the schedule that the present hours replaced."""
    return [peak["hours"] for peak in peaks] == [_OLD_HOURS]


def peak_on(day: date, raw_id: str, current: list[dict[str, Any]]) -> dict[str, Any]:
    """The `peak` and `note` of an offer on a day, given the peak rates that hold now."""
    if day < PEAK_BEGAN:
        return {"peak": []}
    weekdays = {"weekdays": list(WEEKDAYS[:5])} if day >= WEEKENDS_FREED else {}
    if raw_id == "deepseek-v4-flash" and day < FLASH_REPLACED:
        return {"peak": [_V4_FLASH_PEAK | weekdays], "note": _V4_FLASH_NOTE}
    return {"peak": [peak | weekdays for peak in current], "note": HOLIDAYS if weekdays else None}
