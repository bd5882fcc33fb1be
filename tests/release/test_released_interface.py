"""Scripts and programs written against commit 00e8bf8 keep working."""

import pytest

import paretoboard
from tests.builders import FROZEN
from tests.release import observe
from tests.release.pinned import assert_none, corrected, expected


def flag_faults(old, new):
    for name, was in old.items():
        if (now := new.get(name)) is None:
            yield f"{name} is gone"
            continue
        kept = (
            was.get("switch") == now.get("switch")
            and (now.get("many") or not was.get("many"))
            and ("default" not in was or was["default"] == now.get("default"))
            and ("choices" not in now or set(was.get("choices", ["anything"])) <= set(now["choices"]))
        )
        if not kept:
            yield f"{name} was {was}, and is {now}"
    for name, now in new.items():
        if now.get("required") and not old.get(name, {}).get("required"):
            yield f"{name} has become required"


def test_every_command_takes_the_flags_that_it_took():
    now, old = observe.commands(), expected("commands")
    assert old.keys() <= now.keys()
    assert_none([f"{name}: {fault}" for name in old for fault in flag_faults(old[name], now[name])])


@pytest.mark.parametrize("arguments", expected("cost"))
def test_cost_prints_the_same_json(arguments):
    old, new = expected("cost")[arguments], observe.cost(arguments, FROZEN)
    assert old.keys() <= new.keys()
    for key, value in old.items():
        if not corrected(f"cost {arguments}", key):
            assert value.items() <= new[key].items() if isinstance(value, dict) else value == new[key], key


@pytest.mark.parametrize("name", expected("python"))
def test_a_public_name_takes_the_arguments_that_it_took(name):
    assert name in paretoboard.__all__
    old, new = expected("python")[name], observe.signature(name)
    by_place = [each for each in old if each[1] != "KEYWORD_ONLY"]
    assert new[: len(by_place)] == by_place
    assert [each for each in old if each not in new] == []
    added = [each for each in new if each not in old]
    assert [each for each in added if each[2] is None and not each[1].startswith("VAR_")] == []


def test_bad_data_is_caught_as_any_other_failure():
    assert issubclass(paretoboard.BadDataError, paretoboard.ParetoboardError)


def test_table_gives_the_columns_and_rows_of_the_api():
    old, frame = expected("api")["scores"], paretoboard.table("scores", FROZEN)
    assert set(old["header"]) <= set(frame.columns)
    assert len(frame) == len(old["rows"])
    place = old["columns"].index("record")
    assert {row[place] for row in old["rows"] if row[place]} == set(frame["record"])
