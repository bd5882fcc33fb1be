import pytest

from paretoboard.project import files_under
from tests.review.repository import commit, git


@pytest.fixture
def site(tmp_path):
    return tmp_path / "board"


def test_an_extending_site_copies_no_record_and_sees_the_packages(cli, site, project, monkeypatch):
    monkeypatch.setattr("paretoboard.loading.options.BUNDLED", project)
    assert cli("init", site, "--extend").code == 0
    assert (files_under(site / "data"), files_under(site / "site_src")) == ({}, {})
    assert cli("check", "--project", site).out == "5 files checked: 0 errors, 0 warnings\n"


def test_a_site_cannot_be_both_empty_and_extending(cli, site):
    assert (cli("init", site, "--extend", "--empty").code, site.exists()) == (2, False)


def test_init_starts_a_repository_on_main(cli, site):
    assert "new git repository" in cli("init", site, "--empty").out
    assert git(site, "symbolic-ref", "HEAD") == "refs/heads/main"


def test_init_starts_none_within_another(cli, site, tmp_path):
    commit(tmp_path)
    assert cli("init", site, "--empty").code == 0
    assert not (site / ".git").exists()


def test_without_git_init_says_that_diff_needs_it(cli, site, monkeypatch):
    monkeypatch.setenv("PATH", "")
    outcome = cli("init", site, "--empty")
    assert (outcome.code, "`paretoboard diff` needs a git repository" in outcome.out) == (0, True)
