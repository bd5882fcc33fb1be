import random
from datetime import UTC, date, datetime
from decimal import Decimal

import pytest

from paretoboard.formats import FORMATS, WORDS, listed, show

CASES = [
    (2.19, "usd", None, "$2.19"),
    (0.1, "usd", None, "$0.10"),
    (0.5665, "usd", 4, "$0.5665"),
    (0.0028, "usd", None, "$0.0028"),
    (2.675, "usd", None, "$2.68"),
    (1234.5, "usd", None, "$1,235"),
    (0, "usd", None, "$0"),
    (-3, "usd", None, "−$3.00"),
    (80, "percent", None, "80.0%"),
    (34.27, "percent", 4, "34.27%"),
    (-0.01, "percent", None, "0.0%"),
    (68.8, "saving", None, "68.8%"),
    (-0.01, "saving", None, "0.0%"),
    (-14, "saving", None, "costs 14.0% more"),
    (-100, "saving", None, "costs 2.00× as much"),
    (-900, "saving", None, "costs 10.0× as much"),
    (164.77 / 68.55, "ratio", None, "2.40×"),
    (128000, "compact", None, "128k"),
    (999999, "compact", None, "1M"),
    (671e9, "compact", None, "671B"),
    (29511.4, "number", None, "29,511"),
    (168, "decimal", None, "168.0"),
    (98.25, "decimal", None, "98.3"),
    (0.000012345, "number", None, "1.23e-5"),
    (2.5e30, "compact", None, "2.5e30"),
    (None, "usd", None, "–"),
    (False, "text", None, "no"),
]


@pytest.mark.parametrize(("value", "style", "digits", "text"), CASES)
def test_a_figure_reads_as_people_write_it(value, style, digits, text):
    assert show(value, style, digits) == text


def test_dates_and_decimals_read_as_their_plain_forms_do():
    assert show(date(2026, 2, 8), "date") == show(datetime(2026, 2, 8, tzinfo=UTC), "date") == "2026-02-08"
    assert show(datetime(2025, 2, 8, 16, tzinfo=UTC), "date") == "2025-02-08 16:00 UTC"
    assert show(Decimal("1.10"), "usd") == "$1.10"


def test_a_long_list_ends_in_a_count():
    assert [listed(list(words), 3) for words in ("", "a", "abc", "abcde")] == [
        "",
        "a",
        "a, b and c",
        "a, b, c and 2 more",
    ]


def test_the_browser_writes_every_figure_as_python_does(js):
    pick = random.Random(1)
    calls = [list(case[:3]) for case in CASES]
    for _ in range(3000):
        value = pick.choice([1, -1]) * float(
            f"{pick.choice([pick.randint(0, 9999), 9995, 1005])}e{pick.randint(-12, 14)}"
        )
        calls.append(
            [value, pick.choice([*sorted({*FORMATS} - WORDS), "EUR", "CHF"]), pick.choice([None, 1, 2, 4, 6])]
        )
    assert js("#formats", "show", calls) == [show(*call) for call in calls]
