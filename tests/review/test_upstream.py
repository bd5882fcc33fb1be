"""`diff` on a change to the project that a site extends, or to `extends` itself."""

import shutil

import pytest
import yaml

from paretoboard.loading.namesakes import OVERRIDE
from tests.builders import BASICS, offer, prices, write
from tests.refresh.server import configure
from tests.review.repository import commit, git

DOUBLED = "| `input` | 2 | 4 | +100% |"


def priced(folder, dollars):
    return write(folder, BASICS | {"prices/acme": prices(offer(input=dollars))})


def extending(folder, extends):
    configure(write(folder, {}), extends=extends)
    (folder / "data/.gitkeep").touch()
    return folder


@pytest.fixture
def diff(cli):
    def summary(site):
        outcome = cli("diff", "HEAD", "--public", "--project", site)
        assert outcome.code == 0, outcome.err
        return outcome.out

    return summary


@pytest.mark.parametrize(
    ("site", "extends"), [(".", "vendor/public"), ("ours", "../public"), ("sites/ours", "../..")]
)
def test_an_upstream_in_the_same_repository_is_read_as_it_was(diff, tmp_path, site, extends):
    site = extending(tmp_path / site, extends)
    priced(site / extends, 2)
    commit(tmp_path)
    priced(site / extends, 4)
    assert f"{DOUBLED} `upstream's {extends}/data/prices/acme.yaml:" in diff(site)


def test_so_is_one_under_it_that_its_earlier_settings_name(diff, tmp_path):
    site = extending(tmp_path / "team", "../company")
    extending(tmp_path / "company", "../old")
    priced(tmp_path / "old", 2)
    commit(tmp_path)
    shutil.rmtree(tmp_path / "old")
    priced(tmp_path / "new", 4)
    extending(tmp_path / "company", "../new")
    assert DOUBLED in diff(site)


def test_moving_an_upstream_changes_no_record(diff, tmp_path):
    priced(tmp_path / "old", 2)
    commit(extending(tmp_path, "old"))
    (tmp_path / "old").rename(tmp_path / "new")
    assert "###" not in diff(extending(tmp_path, "new"))


def test_a_submodule_is_read_at_the_commit_that_the_base_pins(diff, tmp_path):
    commit(priced(tmp_path / "public", 2))
    commit(extending(tmp_path, "public"))
    assert git(tmp_path, "ls-tree", "HEAD", "public").startswith("160000 commit")
    commit(priced(tmp_path / "public", 4))
    assert DOUBLED in diff(tmp_path)


@pytest.mark.parametrize("pinned", [False, True])
def test_an_upstream_whose_past_git_lacks_is_read_as_it_is(diff, tmp_path, pinned):
    public = priced(tmp_path / "public", 2)
    if pinned:
        commit(public)
    else:
        (tmp_path / ".gitignore").write_text("public\n")
    commit(extending(tmp_path, "public"))
    if pinned:
        (public / ".git").rename(public / ".old")
        commit(public)
    summary = diff(tmp_path)
    assert "A change to upstream's `public/` could not be read" in summary
    assert "No change to the other records." in summary
    write(tmp_path, {"prices/acme": f"{OVERRIDE}\n{yaml.safe_dump(prices(offer(input=4)))}"})
    assert DOUBLED in diff(tmp_path)


def test_the_bundled_records_need_no_past(diff, tmp_path, monkeypatch):
    monkeypatch.setattr("paretoboard.loading.options.BUNDLED", priced(tmp_path / "package", 2))
    commit(extending(tmp_path / "ours", "bundled"))
    assert diff(tmp_path / "ours").split("\n\n")[1].strip() == "No change to the records."


def test_a_change_that_mends_extends_is_summarized(diff, tmp_path):
    priced(tmp_path / "public", 2)
    commit(extending(tmp_path, "gone"))
    assert "The earlier files do not build" in diff(extending(tmp_path, "public"))


def test_a_record_that_upstream_kept_private_stays_out_when_it_is_removed(cli, diff, tmp_path):
    public = write(priced(tmp_path / "public", 2), {"prices/deal": prices(offer(model=None, id="secret"))})
    configure(public, private=["data/prices/deal.yaml"])
    commit(extending(tmp_path, "public"))
    (public / "data/prices/deal.yaml").unlink()
    configure(public)
    assert "secret" in cli("diff", "HEAD", "--project", tmp_path).out
    assert "secret" not in diff(tmp_path)


@pytest.mark.parametrize("private_before", [False, True])
@pytest.mark.parametrize("namesake_before", [False, True])
def test_it_stays_out_when_a_file_of_ours_takes_or_leaves_its_path(
    diff, tmp_path, private_before, namesake_before
):
    def arrange(private, namesake):
        public = priced(tmp_path / "public", 2)
        write(public, {"prices/deal": prices(offer(model=None, id="secret"))})
        configure(public, private=["data/prices/deal.yaml"] if private else [])
        write(extending(tmp_path, "public"), {"prices/deal": prices(offer(model=None, id="open"))})
        if not namesake:
            (tmp_path / "data/prices/deal.yaml").unlink()

    arrange(private_before, namesake_before)
    commit(tmp_path)
    arrange(not private_before, not namesake_before)
    assert "secret" not in diff(tmp_path)


@pytest.mark.parametrize("linking", ["ours", "public"])
def test_a_link_that_led_out_of_its_project_is_not_followed(diff, tmp_path, linking):
    write(tmp_path / "other", {"prices/deal": prices(offer(model=None, id="secret"))})
    priced(tmp_path / "public", 2)
    site = extending(tmp_path / "ours", "../public")
    link = tmp_path / linking / "data/prices/deal.yaml"
    link.parent.mkdir(exist_ok=True)
    link.symlink_to("../../../other/data/prices/deal.yaml")
    commit(tmp_path)
    link.unlink()
    assert "No change to the records." in diff(site)


def test_a_base_in_which_data_is_a_file_has_no_records(diff, tmp_path):
    (tmp_path / "data").touch()
    commit(tmp_path)
    (tmp_path / "data").unlink()
    assert "6 added, 0 removed" in diff(priced(tmp_path, 2))
