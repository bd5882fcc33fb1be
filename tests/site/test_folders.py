import os
import shutil
import subprocess
import sys

import pytest

from paretoboard.errors import ParetoboardError
from paretoboard.loading.locking import locked
from paretoboard.project import BUNDLED, Project
from paretoboard.site.folders import MARKER, replacing, write_into


def build(site, files):
    with replacing(site) as new:
        for name, text in files.items():
            write_into(new, name, text)


def contents(site):
    files = (path for path in site.rglob("*") if path.is_file() and path.name != MARKER)
    return {path.relative_to(site).as_posix(): path.read_text() for path in files}


@pytest.fixture
def site(tmp_path):
    build(tmp_path / "site", {"index.html": "first", "models/gone.html": "first"})
    return tmp_path / "site"


OWN = {"CNAME": "example.com", ".git/HEAD": "ref", "models/mine.txt": "mine"}
SECOND = {"index.html": "second", "models/new.html": "second"}


@pytest.mark.parametrize("first_release", [False, True])
def test_files_that_no_build_made_are_kept_and_pages_that_are_gone_are_not(site, first_release):
    if first_release:
        (site / MARKER).write_text("paretoboard made this folder, and replaces it on each build.\n")
    for name, text in OWN.items():
        write_into(site, name, text)
        os.utime(site / name, (2**32, 2**32))
    (site / ".git/refs").mkdir()
    for _ in range(2):
        build(site, SECOND)
        assert contents(site) == SECOND | OWN
        assert (site / ".git/refs").is_dir()


def test_a_build_that_would_replace_someones_file_names_it_and_changes_nothing(site):
    write_into(site, "CNAME", "mine")
    before = contents(site)
    with pytest.raises(ParetoboardError, match="CNAME was not made by a build"):
        build(site, {"CNAME": "other"})
    assert contents(site) == before


def test_an_old_folder_that_cannot_be_removed_stops_no_later_build(site, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "rmtree", lambda *_, **__: None)
        build(site, SECOND)
        build(site, {"index.html": "third"})
    assert contents(site) == {"index.html": "third"}
    build(site, SECOND)
    assert list(site.parent.iterdir()) == [site]


def test_a_read_only_site_is_replaced_and_leaves_nothing_behind(site):
    for path in (*site.rglob("*"), site):
        path.chmod(0o555)
    build(site, SECOND)
    assert (contents(site), list(site.parent.iterdir())) == (SECOND, [site])


def test_a_build_killed_between_its_renames_loses_no_file(site):
    write_into(site, "CNAME", "mine")
    site.rename(site.with_name(".site.paretoboard-old"))
    build(site, SECOND)
    assert contents(site) == SECOND | {"CNAME": "mine"}


def test_of_two_projects_built_into_one_folder_the_overtaken_one_fails(site):
    with pytest.raises(ParetoboardError, match="another project"), replacing(site):
        build(site, SECOND)
    assert contents(site) == SECOND


def test_a_second_build_waits_for_the_first(project):
    command = [sys.executable, "-m", "paretoboard", "build", "--pages-only", "--images", "off"]
    environment = os.environ | {"PYTHONPATH": str(BUNDLED / "generator")}
    with locked(Project.at(project), "build"):
        second = subprocess.Popen(command, cwd=project, env=environment, stderr=subprocess.PIPE, text=True)
        assert second.stderr.readline().startswith("Waiting for another build")
        assert not (project / "build").exists()
    second.communicate()
    assert (second.returncode, (project / "build/mkdocs.yml").exists()) == (0, True)
