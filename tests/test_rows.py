from datetime import date
from decimal import Decimal

import pytest

from paretoboard.tables.rows import columns_of
from paretoboard.tables.table import Table

ROWS = [{"name": f"model {number % 3}", "number": number} for number in range(2500)]


@pytest.mark.parametrize("part", [slice(None), slice(None, None, -1), slice(2), slice(7, 8), slice(0)])
def test_the_columns_of_some_rows_hold_just_those_in_their_order(part):
    found = columns_of(Table.of("", ROWS).rows[part], ["number"])
    assert found == {"number": tuple(row["number"] for row in ROWS[part])}


def test_rows_may_come_from_several_tables_and_lack_a_key():
    rows = [*Table.of("", ROWS[:2]).rows, *Table.of("", ROWS[5:6]).rows, {"other": 1}]
    assert columns_of(rows, ["number", "other"]) == {
        "number": (0, 1, 5, None),
        "other": (None, None, None, 1),
    }
    assert columns_of(rows[:2], ["other"]) == {"other": (None, None)}


def test_a_long_table_is_plain_to_its_end_and_holds_equal_texts_once():
    table = Table.uniform("", iter([*ROWS, {"name": date(2026, 1, 2), "number": Decimal("1.50")}]))
    assert table.rows == [*ROWS, {"name": "2026-01-02", "number": 1.5}]
    assert table.rows[0]["name"] is table.rows[1500]["name"]
    assert Table.uniform("", iter([])).rows == []


@pytest.mark.parametrize("distinct", [1, 256, 257, 65_536, 65_537])
def test_a_very_long_column_gives_back_its_cells_however_many_differ(distinct):
    cells = [number % distinct for number in range(70_000)]
    rows = Table.of("", ({"number": it} for it in cells)).rows
    assert (list(columns_of(rows, ["number"])["number"]), rows[-1]) == (cells, {"number": cells[-1]})


def test_a_very_long_column_keeps_apart_cells_that_are_equal_but_of_other_types():
    cells = [1, True, 1.0, None, [1], "1"] * 5000
    rows = Table.of("", ({"cell": it} for it in cells)).rows
    assert [repr(row["cell"]) for row in rows] == list(map(repr, cells))


def test_a_group_has_its_own_rows_and_columns_in_order():
    group = Table.of("", ROWS).by("name")["model 1"]
    assert (group, group[-1], group[:2]) == (ROWS[1::3], ROWS[-3], [ROWS[1], ROWS[4]])
    assert columns_of(group, ["number"]) == {"number": tuple(range(1, 2500, 3))}
    assert Table.of("", []).by("name") == {}
