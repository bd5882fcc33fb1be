from datetime import date

import pytest

from paretoboard.analysis.speed import by_basis, endpoints, latest
from tests import builders


def row(**changes):
    return {"model": "acme/acme-1", "provider": "acme", "tokens_per_s": 85, "first_token_ms": 620} | changes


def sheet(*rows, **changes):
    values = {"source": builders.source(), "method": "observed", "date": "2026-12-01"}
    return values | {"speeds": list(rows or [row()])} | changes


def catalog(*sheets, records=None):
    return builders.catalog({f"speed/s{n}": one for n, one in enumerate(sheets)} | (records or {}))


def test_a_gateways_id_is_linked_only_where_it_is_certain():
    rows = [row(model=None, id=name) for name in ("acme/acme-1:free", "acme/acme-1-mini")]
    found = endpoints(catalog(sheet(*rows, gateway="gate")))
    assert [(one.model, one.variant) for one in found] == [("acme/acme-1", "free"), (None, None)]


def test_an_id_that_moved_during_the_measurement_means_no_model():
    records = {
        "models/acme/acme-1": builders.model(aliases=[{"id": "acme-chat", "until": "2026-11-28"}]),
        "models/acme/acme-2": builders.model("Acme 2", aliases=[{"id": "acme-chat", "from": "2026-11-28"}]),
    }
    sheets = [sheet(row(model=None, id="acme-chat"), **{"from": day}) for day in ("2026-11-25", "2026-11-29")]
    assert [one.model for one in endpoints(catalog(*sheets, records=records))] == [None, "acme/acme-2"]


def test_the_newest_figure_of_each_endpoint_stands_and_a_past_day_sees_no_later_one():
    old = sheet(row(tokens_per_s=10), row(tokens_per_s=20, quantization="fp4"), date="2026-11-01")
    records = catalog(old, sheet(row(tokens_per_s=30)))
    assert [one.speed.tokens_per_s for one in latest(endpoints(records))] == [30, 20]
    assert [one.speed.tokens_per_s for one in latest(endpoints(records, date(2026, 11, 30)))] == [10, 20]


PROBE = {"method": "probe", "throughput": "after-first-token", "prompt": "short"}
ELSEWHERE = {"source": builders.source(url="https://example.org/")}


@pytest.mark.parametrize(
    ("one", "other", "groups"),
    [
        ({}, {"method": "probe"}, 2),
        ({"gateway": "a"}, {"gateway": "b"}, 2),
        ({"throughput": "whole-request"}, {"throughput": "after-first-token"}, 2),
        (PROBE, PROBE | {"prompt": "long"}, 2),
        ({}, ELSEWHERE, 2),
        ({"gateway": "a"}, {"gateway": "a"} | ELSEWHERE, 1),
        (PROBE, PROBE | ELSEWHERE, 1),
    ],
)
def test_only_speeds_measured_alike_share_an_axis(one, other, groups):
    found = by_basis(endpoints(catalog(sheet(**one), sheet(**other))))
    assert len({basis.key for basis in found}) == groups


def test_a_basis_says_what_it_is():
    records = catalog(sheet(gateway="acme", throughput="whole-request"))
    basis = endpoints(records)[0].basis
    assert basis.key == "observed-acme-whole-request"
    assert basis.label(records) == "Real traffic through Acme; tokens/s over the whole request"


@pytest.mark.parametrize(
    ("bad", "key"),
    [
        (sheet(row(tokens_per_s=0)), "tokens_per_s"),
        (sheet(row(tokens_per_s=None, first_token_ms=None)), "tokens_per_s"),
        (sheet(row(tokens_per_s_low=90, tokens_per_s_high=95)), "tokens_per_s"),
        (sheet(row(first_answer_token_ms=100)), "first_answer_token_ms"),
        (sheet(row(model=None)), "model"),
        (sheet(**{"from": "2026-12-02"}), "from"),
    ],
)
def test_figures_that_cannot_be_are_refused(bad, key):
    (problem,) = builders.problems({"speed/bad": bad})
    assert key in str(problem)
