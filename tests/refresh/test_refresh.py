from datetime import timedelta

import pytest

from paretoboard.project import Project, files_under
from paretoboard.refresh.refreshing import chosen_feeds
from tests.builders import NOW
from tests.refresh.server import RATES, configure, litellm


@pytest.fixture
def refresh(cli, project, server):
    server.files = {"/litellm": litellm(acme_1=2, kept=1, dropped=1), "/ecb": RATES}
    configure(project, feeds={name: f"{server.url}/{name}" for name in ("ecb", "litellm")})
    return lambda *arguments: cli("refresh", *arguments, "--project", project)


def contents(folder):
    return {name: path.read_bytes() for name, path in files_under(folder).items()}


def test_it_says_what_was_added_changed_and_closed(refresh, server, monkeypatch):
    first = refresh()
    assert (
        first.out == "litellm: added 3 offers\n"
        "  no model record matches 2 ids: dropped and kept\necb: added 1 rate row\n"
    )
    assert (first.code, f"[2/2] ecb: fetching {server.url}/ecb" in first.err) == (0, True)
    monkeypatch.setenv("SOURCE_DATE_EPOCH", str(int((NOW + timedelta(days=7)).timestamp())))
    server.files["/litellm"] = litellm(acme_1=1, kept=1, new=1, newer=1)
    assert refresh().out.splitlines() == [
        "litellm: added 2 offers, changed 1 offer, closed 1 offer",
        "  no model record matches 3 ids: kept, new and newer",
        "  note: closed: 'acme/dropped'",
        "ecb: no change",
    ]


def test_a_second_refresh_changes_no_byte(refresh, project):
    refresh()
    before = contents(project)
    assert (refresh().code, contents(project)) == (0, before)


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        (404, "/litellm answers 404"),
        (b"<html>Sign in</html>", "/litellm:1: json: broken JSON"),
        (b"", "empty"),
        (litellm(acme_1=9), "shrunk"),
        (litellm(acme_1=0.002, kept=0.001, dropped=0.001), "1,000 times lower"),
    ],
    ids=["gone", "a web page", "empty", "shrunk", "other units"],
)
def test_a_failing_feed_keeps_its_records_and_the_next_goes_on(refresh, project, server, answer, said):
    refresh("litellm")
    before = contents(project / "data/prices")
    server.files["/litellm"] = answer
    outcome = refresh()
    failed, fine = outcome.out.splitlines()
    assert failed.startswith("litellm: FAILED")
    assert said in failed
    assert (outcome.code, fine, contents(project / "data/prices")) == (1, "ecb: added 1 rate row", before)


def test_a_jump_is_accepted_only_by_its_own_flag(refresh, server):
    refresh()
    server.files["/litellm"] = litellm(acme_1=20, kept=10, dropped=10)
    assert (refresh("--allow-shrink").code, refresh("--allow-jump").code) == (1, 0)


def test_a_dry_run_writes_nothing(refresh, project):
    before = contents(project)
    assert "ecb: added 1 rate row" in refresh("--dry-run").out
    assert contents(project) == before


def test_faulty_records_are_reported_before_anything_is_fetched(refresh, project, server):
    (project / "data/models/acme/acme-1.yaml").write_text("name: Acme 1\n")
    outcome = refresh()
    assert (outcome.code, server.asked, "acme-1.yaml:1: source" in outcome.err) == (1, [], True)


def test_with_no_setting_the_feeds_are_those_that_wrote_the_records(refresh, project):
    refresh("ecb")
    configure(project)
    assert [(feed.name, urls) for feed, urls in chosen_feeds(Project.at(project), [])] == [
        ("ecb", ["https://www.ecb.europa.eu/stats/eurofxref/eurofxref-hist.zip"])
    ]


def test_a_project_with_no_feed_is_told_how_to_add_one(cli, project):
    outcome = cli("refresh", "--project", project)
    assert (outcome.code, "extra.paretoboard.feeds" in outcome.out) == (0, True)


def test_an_unknown_feed_is_refused(refresh, project, server):
    outcome = refresh("ecbb")
    assert (outcome.code, outcome.err) == (2, "there is no feed 'ecbb'; did you mean 'ecb'?\n")
    configure(project, feeds=["lightllm"])
    assert refresh().err.startswith("mkdocs.yml:3: feeds: there is no feed 'lightllm'")
    assert server.asked == []
