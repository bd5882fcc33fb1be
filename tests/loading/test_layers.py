import json
from decimal import Decimal

import pytest
import yaml

import paretoboard
from paretoboard.analysis.prices.contracts import contract_prices
from paretoboard.loading.loader import inspect, load
from paretoboard.loading.namesakes import OVERRIDE
from paretoboard.loading.options import read_options
from paretoboard.project import Project
from paretoboard.records.contract import Contract
from paretoboard.site.settings import read_settings
from tests.builders import BASICS, model, offer, prices, score, scores, source, write
from tests.refresh.server import configure

MODEL, PRICES, OURS = "data/models/acme/acme-1.yaml", "data/prices/acme.yaml", "data/scores/ours.yaml"


@pytest.fixture
def upstream(tmp_path):
    return write(tmp_path / "public", BASICS | {"prices/acme": prices(offer(input=2))})


@pytest.fixture
def site(tmp_path, upstream):
    configure(write(tmp_path / "ours", {"scores/ours": scores(score())}), extends="../public")
    return tmp_path / "ours"


def said(site):
    return [str(problem) for problem in paretoboard.check(site)]


def test_own_records_may_name_upstream_ones(site):
    found = inspect(Project.at(site))
    assert (found.problems, [row.model for row in found.catalog.scores]) == ([], ["acme/acme-1"])
    assert [found.catalog.documents[path].upstream for path in (MODEL, OURS)] == [True, False]


@pytest.mark.parametrize("name", ["acme-1.yaml", "acme-1.yml"])
def test_the_projects_own_record_wins_over_the_upstream_one(site, name):
    write(site, {f"models/acme/{name}": model("As we call it")})
    assert load(Project.at(site)).models["acme/acme-1"].name == "As we call it"


def test_halving_a_list_price_upstream_halves_the_contract_price(site, upstream):
    write(site, {"contracts/acme": {"source": source(), "provider": "acme", "discount_percent": 20}})
    for listed, by_hand in ((2, "1.6"), (1, "0.8")):
        write(upstream, {"prices/acme": prices(offer(input=listed))})
        found = load(Project.at(site))
        assert contract_prices(found.offers[0], found.all(Contract))[0].offer.input == Decimal(by_hand)


def test_layers_may_be_three_deep_and_pass_on_only_the_options_that_name_records(site, upstream, tmp_path):
    configure(upstream, benchmark="quiz-2", publish_contracts=True)
    configure(write(tmp_path / "team", {}), extends="../ours")
    team = Project.at(tmp_path / "team")
    assert all(inspect(team).catalog.documents[path].upstream for path in (MODEL, OURS))
    assert (read_options(team).benchmark, read_options(team).publish_contracts) == ("quiz-2", False)


def test_bundled_means_the_packages_records(site, upstream, monkeypatch):
    monkeypatch.setattr("paretoboard.loading.options.BUNDLED", upstream)
    configure(site, extends="bundled")
    assert list(load(Project.at(site)).models) == ["acme/acme-1"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"extends": "../gone"}, "mkdocs.yml:3: extends: ../gone is not a folder; write bundled or"),
        ({"extends": ".."}, "mkdocs.yml:3: extends: .. has no data folder"),
        ({"extends": "../public/data"}, "mkdocs.yml:3: extends: ../public/data is a data folder"),
        ({"extends": "."}, "mkdocs.yml:3: extends: . leads back to this project"),
        ({"extends": "../public", "currency": "EUR"}, "mkdocs.yml:3: currency: no exchange rate names"),
        ({"extends": "../public", "providers": ["acne"]}, "warning: 'acne' has no price list; did you mean"),
    ],
)
def test_a_setting_that_names_nothing_gets_one_clear_message(site, options, message):
    configure(site, **options)
    (problem,) = said(site)
    assert message in problem


def test_an_upstream_error_is_shown_where_it_is_and_an_upstream_warning_is_not(site, upstream):
    write(upstream, {"models/nobody/x": model("X")})
    assert (len(said(upstream)), said(site)) == (1, [])
    write(upstream, {"models/acme/acme-1": model(context="long")})
    assert [problem.path for problem in paretoboard.check(site)] == [f"../public/{MODEL}"]


def test_check_warns_of_an_override_whose_subject_is_gone(site, upstream):
    for folder, head in ((upstream, ""), (site, f"{OVERRIDE}\n")):
        write(folder, {"models/acme/acme-2": head + yaml.safe_dump(model("Acme 2"))})
    write(site, {"models/acme/private": model("Private")})
    assert said(site) == []
    (upstream / "data/models/acme/acme-2.yaml").unlink()
    (warning,) = said(site)
    assert warning.startswith("data/models/acme/acme-2.yaml:1: file: warning: the upstream record")


def test_check_warns_of_an_override_that_hides_a_newer_record(site):
    write(site, {"prices/acme": f"{OVERRIDE}\n" + yaml.safe_dump(prices(offer(), checked="2026-06-01"))})
    (warning,) = said(site)
    assert "warning: it hides an upstream record that was checked later, on 2026-12-01" in warning


def test_check_warns_of_an_own_price_for_an_offer_that_upstream_has_closed(site, upstream):
    write(site, {"prices/ours": prices(offer(), url="https://example.com/invoice")})
    assert said(site) == []
    write(upstream, {"prices/acme": prices(offer(until="2026-11-01"))})
    (warning,) = said(site)
    assert "the offer that this one overrides ends on 2026-11-01" in warning


def test_links_lead_to_the_repository_of_a_records_layer(site, upstream, monkeypatch):
    monkeypatch.setenv("GITHUB_REPOSITORY", "us/ours")
    monkeypatch.setenv("GITHUB_SHA", "abc")
    monkeypatch.delenv("GITHUB_SERVER_URL", raising=False)
    (upstream / "mkdocs.yml").write_text(
        "site_name: Public\nrepo_url: https://example.com/p/\nextra: {paretoboard: {branch: trunk}}"
    )
    settings = read_settings(Project.at(site))
    assert (settings.layer_name(MODEL), settings.layer_name(OURS)) == ("Public", "Ours")
    assert settings.edit_url(MODEL) == f"https://example.com/p/edit/trunk/{MODEL}"
    assert settings.edit_url(OURS) == f"https://github.com/us/ours/edit/main/{OURS}"
    assert settings.record_pattern_of(MODEL) == "https://example.com/p/blob/trunk/{path}#L{line}"
    assert settings.record_pattern_of(OURS) == "https://github.com/us/ours/blob/abc/{path}#L{line}"
    configure(site, extends="../public", extends_repo_url="https://example.com/fork")
    assert read_settings(Project.at(site)).edit_url(MODEL).startswith("https://example.com/fork/edit/")


def test_the_site_carries_copies_of_a_layer_that_has_no_repository(site, upstream, monkeypatch):
    monkeypatch.setenv("GITHUB_REPOSITORY", "us/ours")
    project = Project.at(site)
    settings = read_settings(project)
    assert dict(settings.record_copies(project, [MODEL, OURS])) == {f"records/{MODEL}.txt": upstream / MODEL}
    assert settings.edit_url(MODEL).startswith("docs/company/")


def test_the_projects_own_figure_wins_whatever_its_path_reporter_and_age(site, upstream):
    write(
        upstream,
        {
            "scores/a": scores(score(value=90), reporter="independent"),
            "prices/acme": prices(offer(input=2), reporter="vendor"),
        },
    )
    write(
        site, {"prices/zz-ours": prices(offer(input=3), checked="2026-01-01", url="https://example.com/ours")}
    )
    paid, scored = (paretoboard.table(name, site) for name in ("prices", "scores"))
    assert (list(paid[paid.in_force].input), list(scored[scored.chosen].value)) == ([3], [80])


def test_check_warns_of_a_theme_feature_that_cannot_work(project):
    (project / "mkdocs.yml").write_text("theme:\n  features: [navigation.instant]\n")
    assert "navigation.instant is left out" in said(project)[0]


def test_a_middle_layers_figures_win_over_those_under_it(site, upstream, tmp_path):
    below = {
        "scores/a": scores(score(value=90), reporter="independent"),
        "prices/acme": prices(offer(input=2), reporter="vendor"),
    }
    write(upstream, below)
    write(site, {"prices/ours": prices(offer(input=3))})
    configure(write(tmp_path / "team", {}), extends="../ours")
    paid, scored = (paretoboard.table(name, tmp_path / "team") for name in ("prices", "scores"))
    assert (list(paid[paid.in_force].input), list(scored[scored.chosen].value)) == ([3], [80])


def rates(dollars, **changes):
    row = {"date": "2026-11-01", "buys": {"USD": dollars}}
    return {"source": source(**changes), "base": "EUR", "rates": [row]}


def paid_for_a_million(cli, site):
    asked = "cost", "acme/acme-1", "--input", 1_000_000, "--output", 0, "--json", "--project", site
    return json.loads(cli(*asked).out)["usd"]


def test_an_own_price_in_euros_wins_over_a_lower_one_upstream_and_retires_with_it(cli, site, upstream):
    write(upstream, {"prices/acme": prices(offer(input=2, retires="2027-02-01")), "rates/bank": rates(1.25)})
    write(site, {"prices/ours": prices(offer(input=4, currency="EUR"))})
    assert paid_for_a_million(cli, site) == 5
    assert "Retires on 2027-02-01" in cli("watch", "acme/acme-1", "--project", site).out


def test_check_warns_of_an_own_price_until_its_currency_has_a_rate(site):
    write(site, {"prices/ours": prices(offer(input=4, currency="EUR"))})
    (warning,) = said(site)
    assert warning.startswith("data/prices/ours.yaml:")
    assert "currency: warning: no exchange rate names the currency 'EUR', so this price is not" in warning
    assert warning.endswith("add a rate under data/rates")
    write(site, {"rates/ours": rates(1.25)})
    assert said(site) == []


def test_one_layers_prices_in_two_currencies_are_two_offers(cli, site, upstream):
    euros = prices(offer(input=4, currency="EUR"), reporter="vendor")
    write(upstream, {"prices/euros": euros, "rates/bank": rates(1.25)})
    assert paid_for_a_million(cli, site) == 2


def test_an_own_exchange_rate_wins_over_upstreams_of_that_day(cli, site, upstream):
    write(upstream, {"prices/acme": prices(offer(input=4, currency="EUR")), "rates/bank": rates(1.25)})
    write(site, {"rates/ours": rates(1.5, checked="2026-11-02")})
    assert paid_for_a_million(cli, site) == 6
