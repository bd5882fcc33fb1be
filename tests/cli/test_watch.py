import pytest

from tests.builders import model, offer, organization, prices, source, write


def sold(name, **changes):
    return offer(model=f"acme/{name}", **{"id": f"{name}-v1"} | changes)


@pytest.fixture(scope="module")
def market(tmp_path_factory):
    """Today is 2026-12-25, so 90 days reach 2027-03-25."""
    names = ("safe", "gone", "going", "later", "promo", "cut", "long", "dropped", "ending", "unsold")
    records = {f"models/acme/{name}": model(name.title()) for name in names} | {
        "organizations/acme": organization(kind="maker"),
        "organizations/cloud": organization("Cloud", kind="cloud", aliases=["Nimbus"]),
        "models/acme/open": model("Open", open_weights=True),
        "prices/acme": prices(
            sold("safe"),
            sold("safe", id="safe-old", retires="2027-01-10"),
            sold("gone", retires="2026-11-30", successor="acme/safe"),
            sold("gone", variant="batch"),
            sold("open", retires="2026-11-30"),
            sold("going", retires="2027-03-25", successor="acme/safe"),
            sold("later", retires="2027-03-26", successor="acme/going"),
            sold("promo", until="2027-01-01", promotion=True),
            sold("promo", input=2, **{"from": "2027-01-01"}),
            sold("cut", until="2027-01-01"),
            sold("cut", output=3, **{"from": "2027-01-01"}),
            sold("long", until="2027-01-01"),
            sold("long", tiers=[{"above": 200_000, "input": 2, "output": 8}], **{"from": "2027-01-01"}),
            sold("dropped", retired=True),
            sold("cut", id="rolling", until="2027-02-01"),
            sold("safe", id="rolling", **{"from": "2027-02-01"}),
            sold("ending", until="2027-02-01", promotion=True),
        ),
        "prices/cloud": prices(
            sold("gone", id="gone@001", retires="2027-06-01"),
            sold("safe", id="eu.safe", retires="2027-01-05"),
            sold("going", id="going-v1"),
            offer(model=None, id="mystery"),
            provider="cloud",
        ),
        "prices/hub": prices(sold("gone"), sold("open"), provider="hub"),
        "prices/gate": prices(sold("cut", id="acme/cut", retires="2027-01-15"), sold("cut"), provider="gate"),
    }
    return write(tmp_path_factory.mktemp("market"), records)


@pytest.mark.parametrize(
    ("arguments", "code", "said"),
    [
        ("acme/safe", 0, "ok    acme/safe: at acme"),
        ("safe-v1", 0, "acme/safe at acme"),
        ("safe-old", 1, "Retires on 2027-01-10, in 16 days."),
        ("gone-v1", 1, "Retired on 2026-11-30.\n      Successor: acme/safe."),
        ("acme/gone", 1, "If you buy it elsewhere, add @PROVIDER."),
        ("acme/gone --at 2026-08-01", 0, "Retires on 2026-11-30"),
        ("acme/going", 1, "Retires on 2027-03-25, in 90 days."),
        ("acme/going --within 89", 0, "Retires on 2027-03-25"),
        ("acme/going --within 0 --at 2027-03-25", 1, "Retired on 2027-03-25"),
        ("acme/later", 0, "Retires on 2027-03-26, in 91 days.\n      Successor: acme/safe."),
        ("acme/promo", 1, "Gets dearer on 2027-01-01, in 7 days: input $1.00 to $2.00"),
        ("acme/promo --at 2027-01-01", 0, "Nothing is known to be due"),
        ("acme/cut", 0, "Nothing is known to be due"),
        ("acme/long", 1, "Gets dearer on 2027-01-01"),
        ("acme/dropped", 1, "A source lists it as withdrawn"),
        ("acme/ending", 1, "Its promotion ends on 2027-02-01"),
        ("rolling", 1, "moves to another model on 2027-02-01, in 38 days.\n      Successor: acme/safe."),
        ("rolling --at 2027-02-01", 0, "acme/safe at acme"),
        ("acme/safe acme/gone", 1, "1 of 2 models failed"),
        # Each provider has its own date.
        ("acme/gone@cloud", 0, "Retires on 2027-06-01"),
        ("gone@001", 0, "at cloud"),
        ("gone@001@Nimbus", 0, "at cloud"),
        ("eu.safe", 1, "Retires on 2027-01-05"),
        ("cloud/safe", 1, "Retires on 2027-01-05"),
        ("acme/going@cloud", 0, "Its maker retires it on 2027-03-25"),
        ("acme/gone@hub", 1, "Its maker retired it on 2026-11-30"),
        ("acme/open@hub", 0, "Nothing is known to be due"),
        ("acme/cut@gate", 1, "Retires on 2027-01-15"),
        ("cut-v1@gate", 0, "Nothing is known to be due"),
        # What cannot be checked never passes.
        ("mystery", 1, "FAIL  mystery: at cloud\n      Not checked: the id is tied to no model"),
        ("acme/safe mystery@cloud", 1, "1 of 2 models failed"),
        ("acme/safe acme/sfae", 1, "did you mean 'acme/safe'?"),
        ("acme/safe@clod", 1, "did you mean 'cloud'?"),
        ("acme/safe@", 1, "no provider is called"),
        ("acme/safe@hub", 1, "it has prices at acme, cloud"),
        ("acme/unsold", 1, "no price for acme/unsold"),
        ("acme/safe --at 2020-01-01", 1, "on record before 2026-01-01"),
    ],
)
def test_it_fails_for_what_is_due_and_says_why(cli, market, arguments, code, said):
    done = cli("watch", *arguments.split(), "--project", market)
    assert said in done.out
    assert done.code == code


def test_records_over_60_days_old_are_said_to_be_so(cli, market):
    fresh, old = (
        cli("watch", "acme/safe", "--at", day, "--project", market) for day in ("2027-01-30", "2027-01-31")
    )
    assert ("old" in fresh.out, old.code) == (False, 0)
    assert "the records are old. Prices were last checked on 2026-12-01, 61 days ago" in old.out


def test_one_old_offer_among_fresh_records_is_said_to_be_so(cli, project):
    write(
        project,
        {"prices/a": prices(offer(), checked="2026-06-01"), "prices/b": prices(offer(), provider="hub")},
    )
    assert (
        "Its records are old: last checked on 2026-06-01"
        in cli("watch", "acme/acme-1", "--project", project).out
    )


def test_the_end_of_a_contract_is_a_rise_in_price(cli, project):
    terms = {"provider": "acme", "discount_percent": 20, "from": "2026-01-01", "until": "2027-02-01"}
    write(project, {"prices/a": prices(offer()), "contracts/a": {"source": source(), **terms}})
    done = cli("watch", "acme/acme-1", "--project", project)
    assert (done.code, "input $0.80 to $1.00" in done.out) == (1, True)


@pytest.mark.parametrize(("renewed", "code"), [(5, 1), (50, 0)])
def test_a_smaller_discount_on_a_price_in_euros_is_a_rise_and_a_new_rate_is_not(cli, project, renewed, code):
    terms = {"source": source(), "provider": "acme"}
    rates = [{"date": "2026-11-01", "buys": {"USD": 1}}, {"date": "2027-01-15", "buys": {"USD": 1.5}}]
    records = {
        "prices/a": prices(offer(currency="EUR")),
        "rates/bank": {"source": source(), "base": "EUR", "rates": rates},
        "contracts/old": terms | {"discount_percent": 50, "until": "2027-02-01"},
        "contracts/new": terms | {"discount_percent": renewed, "from": "2027-02-01"},
    }
    done = cli("watch", "acme/acme-1", "--project", write(project, records))
    assert (done.code, "Gets dearer on 2027-02-01" in done.out) == (code, bool(code))
