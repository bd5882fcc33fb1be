"""Copies of a price feed that must not be believed."""

import pytest

from paretoboard.loading.loader import load
from paretoboard.project import Project
from tests.builders import model, write
from tests.importers.prices.test_models_dev import api, contents, entry


def block(factor=1, count=4, prefix="wren", **changes):
    cost = {"input": 3 * factor, "output": 15 * factor}
    return {
        f"{prefix}-{number}": entry(f"Wren {number}", f"birdlab/wren-{number}", cost=cost, **changes)
        for number in range(1, count + 1)
    }


def copy(factor=1, **blocks):
    whole = {name: block(factor) for name in ("birdlab", "bedrock", "vertex", "hub")} | blocks
    return api(**{name: models for name, models in whole.items() if models is not None})


JUMP, SHRINK = "--allow-jump", "--allow-shrink"
UNREADABLE = block(limit="none")
BAD_COPIES = {
    "divided": (copy(0.001), "input prices are about 1,000 times lower", JUMP),
    "multiplied": (copy(1000), "input prices are about 1,000 times higher", JUMP),
    "one provider divided": (copy(hub=block(0.1)), "prices at hub are about 10 times lower", JUMP),
    "emptied": (copy(birdlab={}), "lost the offers of birdlab (0 left of 4)", SHRINK),
    "renamed": (copy(birdlab=None, aviary=block()), "birdlab (0 left of 4; renamed to aviary?)", SHRINK),
    "all deprecated": (copy(hub=block(status="deprecated")), "hub (0 left of 4)", SHRINK),
    "unreadable": (copy(hub=UNREADABLE, vertex=UNREADABLE), "16 offers cannot be read", SHRINK),
    "other ids": (api(**dict.fromkeys(copy(), block(prefix="id"))), "only 0 of the 16 offers", SHRINK),
}


@pytest.mark.parametrize(("bad", "cause", "flag"), BAD_COPIES.values(), ids=BAD_COPIES)
def test_a_bad_copy_is_refused_with_its_cause_and_the_flag_that_accepts_it(feed, project, bad, cause, flag):
    feed("models-dev", copy(), "--checked", "2026-12-01")
    before = contents(project)
    outcome = feed("models-dev", bad, JUMP if flag == SHRINK else SHRINK)
    assert cause in outcome.err
    assert (outcome.code, flag in outcome.err, contents(project)) == (1, True, before)
    assert feed("models-dev", bad, flag).code == 0


def test_a_makers_block_that_is_gone_retires_nothing_that_others_list(feed, project):
    feed("models-dev", copy(), "--checked", "2026-12-01")
    feed("models-dev", copy(birdlab={}), SHRINK)
    statuses = [model.status for model in load(Project(project)).models.values() if model.maker == "birdlab"]
    assert statuses == ["deprecated"] * 4


@pytest.mark.parametrize(("factor", "median"), [(0.001, "$0.015"), (1000, "$15,000")])
def test_a_first_copy_in_other_units_is_refused(feed, project, factor, median):
    before = contents(project)
    outcome = feed("models-dev", copy(factor))
    assert (outcome.code, f"median price is {median} " in outcome.err, contents(project)) == (1, True, before)


def test_one_offers_slip_stays_out_of_the_history_and_is_named(feed, offers):
    feed("models-dev", copy(), "--checked", "2026-12-01")
    slipped = copy(hub=block() | block(0.001, count=1))
    outcome = feed("models-dev", slipped)
    assert "'hub/wren-1': its input price is about 1,000 times lower" in outcome.err
    assert (outcome.code, [one.input for one in offers()]) == (0, [3] * 16)
    feed("models-dev", slipped, JUMP)
    assert float(min(one.input for one in offers())) == 0.003


def test_a_slip_on_record_that_the_feed_corrects_is_believed(feed, offers):
    feed("models-dev", copy(hub=block() | block(0.001, count=1)), "--checked", "2026-12-01")
    feed("models-dev", copy())
    assert [one.input for one in offers() if one.until is None] == [3] * 16


def test_halved_prices_and_a_small_host_that_leaves_are_believed(feed):
    feed("models-dev", copy(small=block(count=2)), "--checked", "2026-12-01")
    assert "0 added, 16 changed, 2 closed" in feed("models-dev", copy(0.5)).err


def market(**blocks):
    """220 offers, nearly all at one gateway."""
    small = {
        "birdlab": block(count=10),
        "tinylab": block(count=3),
        "cloudco": block(count=3),
        "host": block(),
    }
    whole = {"gateway": block(count=200)} | small | blocks
    return api(**{name: models for name, models in whole.items() if models is not None})


@pytest.mark.parametrize(
    ("blocks", "lost"),
    [
        ({"host": None}, None),
        ({"host": None, "tinylab": block(count=3, status="deprecated"), "cloudco": block(0, count=3)}, None),
        ({"tinylab": None}, "tinylab (0 left of 3)"),
        ({"cloudco": {}}, "cloudco (0 left of 3)"),
        ({"birdlab": block(0, count=10)}, "birdlab (0 left of 10)"),
    ],
)
def test_small_providers_may_empty_but_no_maker_or_cloud_may_vanish(feed, project, blocks, lost):
    write(project, {"models/tinylab/lark-1": model("Lark 1")})
    write(project, {"organizations/cloudco": {"name": "Cloud Co", "kind": "cloud"}})
    feed("models-dev", market(), "--checked", "2026-12-01")
    outcome = feed("models-dev", market(**blocks))
    assert (outcome.code, f"lost the offers of {lost}," in outcome.err) == (1 if lost else 0, bool(lost))
