"""Rules that span rows and files."""

import pytest

from tests.builders import benchmark, hardware, model, offer, organization, prices, problems, source
from tests.loading.texts import SOURCE, model_text, prices_text, said, scores_text

X = "id: x, input: 1, output: 2"

FIXING = {"date": "2026-01-01", "buys": {"EUR": 0.8, "JPY": 150}}
RATES = {"rates/bank": {"source": source(), "base": "USD", "rates": [FIXING]}}


def test_overlapping_prices_name_the_other_row_and_the_day_to_end_it():
    text = prices_text(f"{X}, from: 2026-01-01", f"{X}, from: 2026-06-01")
    assert said(problems({"prices/p": text})) == [
        "prices/p.yaml:5: from: the period overlaps that of data/prices/p.yaml:4; "
        "end that one with until: 2026-06-01, or give one of them a variant"
    ]


def test_a_long_period_is_found_to_overlap_each_one_inside_it():
    inside = [f"{X}, from: 2026-0{month}-01, until: 2026-0{month}-09" for month in (5, 3)]
    assert [
        found.line for found in problems({"prices/p": prices_text(*inside, f"{X}, from: 2026-01-01")})
    ] == [4, 5]


@pytest.mark.parametrize(
    "other",
    [
        prices(offer(**{"from": "2025-01-01", "until": "2026-01-01"})),
        prices(offer(variant="batch")),
        prices(offer(id="acme-1-turbo")),
        prices(offer(currency="EUR")),
        prices(offer(), provider="other"),
        prices(offer(), url="https://example.org/another-source"),
    ],
    ids=["until is exclusive", "variant", "id", "currency", "provider", "source"],
)
def test_prices_that_differ_in_more_than_their_rates_do_not_overlap(other):
    assert (
        problems(
            RATES | {"organizations/other": organization(), "prices/a": prices(offer()), "prices/b": other}
        )
        == []
    )


def test_one_source_in_two_files_still_has_one_price_at_a_time():
    [found] = problems({"prices/a": prices(offer()), "prices/b": prices(offer(input=2))})
    assert (found.path, found.field) == ("data/prices/b.yaml", "from")


def test_a_price_with_no_start_that_ended_before_it_was_checked_is_a_warning():
    [found] = problems({"prices/p": prices_text(f"{X}, until: 2026-06-01")})
    assert (found.line, found.field, found.fix, found.warning) == (4, "until", "add from", True)


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        (
            "input: 2e-6",
            "input: warning: 0.000002 is under $0.001 a million tokens; "
            "if that is the price of one token, write 2",
        ),
        ("input: 1000.5", "input: warning: 1000.5 is over $1,000 a million tokens; check that"),
        ("input: 1, cache_read: 0.0009", "cache_read: warning: 0.0009 is under"),
        ("input: 1, tiers: [{above: 1K, input: 1, output: 2000}]", "output: warning: 2000 is over"),
        (
            'input: 1, peak: [{hours: ["01:00-02:00"], input: 2000, output: 1}]',
            "input: warning: 2000 is over",
        ),
    ],
)
def test_a_price_in_a_likely_wrong_unit_is_a_warning(keys, expected):
    [found] = said(problems({"prices/p": prices_text(f"id: x, output: 1, {keys}")}))
    assert found.startswith(f"prices/p.yaml:4: {expected}")


@pytest.mark.parametrize("keys", ["input: 0", "input: 0.001", "input: 1000", "input: 5000, currency: JPY"])
def test_free_prices_the_limits_and_other_currencies_get_no_warning(keys):
    assert problems(RATES | {"prices/p": prices_text(f"id: x, output: 1, {keys}")}) == []


def test_a_percentage_over_100_is_an_error_and_one_like_a_fraction_a_warning():
    text = scores_text(
        "value: 973", "value: 0.973", "value: 99, ci_low: 90, ci_high: 101", "value: 100", "value: 0"
    )
    assert said(problems({"scores/s": text})) == [
        "scores/s.yaml:3: value: 973 is over 100 percent; check the decimal point",
        "scores/s.yaml:4: value: warning: 0.973 looks like a fraction; if 97.3% is meant, write 97.3",
        "scores/s.yaml:5: ci_high: 101 is over 100 percent; check the decimal point",
    ]


def test_a_rating_is_no_percentage():
    records = {
        "benchmarks/quiz-2": benchmark(unit="rating"),
        "scores/s": scores_text("value: 1400", "value: 0.5"),
    }
    assert problems(records) == []


def aliased(first, second):
    return problems({"models/acme/acme-1": model(aliases=first), "models/acme/acme-2": model(aliases=second)})


def test_an_alias_of_two_models_names_the_other():
    found = problems(
        {"models/acme/acme-1": model(aliases=["chat"]), "models/acme/acme-2": model_text("aliases: [Chat]")}
    )
    assert said(found) == [
        "models/acme/acme-2.yaml:3: aliases: duplicate alias: 'Chat' already means acme/acme-1 "
        "(data/models/acme/acme-1.yaml); remove one, or tie each to a provider and to dates"
    ]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ([], ["acme-1"]),
        ([], ["acme/acme-1"]),
        ([], ["chat", "chat"]),
        ([{"id": "chat", "until": "2026-06-02"}], [{"id": "chat", "from": "2026-06-01"}]),
    ],
)
def test_an_alias_may_not_mean_two_things_at_once(first, second):
    assert ["duplicate alias" in found.message for found in aliased(first, second)] == [True]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ({"until": "2026-06-01"}, {"from": "2026-06-01"}),
        ({"provider": "acme"}, {"provider": "other"}),
    ],
)
def test_an_alias_may_move_with_time_or_differ_by_provider(first, second):
    assert aliased([{"id": "chat"} | first], [{"id": "chat"} | second]) == []


@pytest.mark.parametrize(
    ("folder", "record", "taken"),
    [
        ("organizations", organization, "acme"),
        ("benchmarks", benchmark, "quiz-2"),
        ("hardware", hardware, "chip-1"),
    ],
)
def test_other_kinds_share_no_alias_either(folder, record, taken):
    found = problems(
        {f"{folder}/x": record(aliases=["Same"]), f"{folder}/y": record(aliases=["same", taken])}
    )
    assert {problem.message for problem in found} == {
        "duplicate alias: 'same' already means x",
        f"duplicate alias: {taken!r} already means {taken}",
    }


def test_an_organization_with_no_record_is_one_warning():
    records = {
        "models/zeta/a": model(),
        "models/zeta/b": model(),
        "prices/p": prices_text().replace("acme", "acne") + "  []",
    }
    assert said(problems(records)) == [
        "models/zeta/a.yaml:1: maker: warning: the organization 'zeta' has no record; "
        "add data/organizations/zeta.yaml",
        "prices/p.yaml:2: provider: warning: the organization 'acne' has no record; "
        "did you mean 'acme'? If not, add data/organizations/acne.yaml",
    ]


def test_a_claims_id_is_unique_across_files():
    first = SOURCE + "claims:\n  - {id: fast, statement: It is fast}\n"
    [found] = problems(
        {"claims/a": first, "claims/b": {"source": source(), "claims": [{"id": "fast", "statement": "So"}]}}
    )
    assert (found.path, found.message) == (
        "data/claims/b.yaml",
        "duplicate id: data/claims/a.yaml:3 has 'fast' too",
    )


def test_each_model_in_a_cycle_of_bases_is_named_and_one_that_only_leads_into_it_is_not():
    bases = {"a": "b", "b": "a", "c": "a", "d": "d"}
    found = problems({f"models/acme/{name}": model(base=f"acme/{base}") for name, base in bases.items()})
    assert [problem.message for problem in found] == [
        "it leads back to this model: acme/a → acme/b → acme/a",
        "it leads back to this model: acme/b → acme/a → acme/b",
        "it leads back to this model: acme/d → acme/d",
    ]
