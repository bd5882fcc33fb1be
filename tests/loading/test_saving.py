import os

import pytest

from paretoboard.errors import ParetoboardError
from paretoboard.loading.saving import plan, save
from paretoboard.project import Project
from paretoboard.records.price import PriceList
from tests.builders import offer, prices, write

PATH = "data/prices/feed.yaml"


def saved(project, path=PATH, **changes):
    planned = plan(
        Project.at(project), {path: PriceList.model_validate(prices(offer(**changes)))}, "import feed"
    )
    save(Project.at(project), planned)
    return planned[0].status


def test_a_command_rewrites_its_own_file_only_when_it_changes(project):
    assert [saved(project), saved(project), saved(project, input=2)] == ["new", "unchanged", "changed"]


def test_a_file_that_a_person_wrote_is_kept(project):
    before = (write(project, {"prices/feed": prices()}) / PATH).read_text()
    with pytest.raises(ParetoboardError, match="was not written by `paretoboard import feed`"):
        saved(project)
    assert (project / PATH).read_text() == before


def test_nothing_is_written_that_would_fail_the_check(project):
    with pytest.raises(ParetoboardError, match="nothing was written"):
        saved(project, model="acme/none")
    assert not (project / PATH).exists()


@pytest.mark.parametrize(
    "path", ["data/../../x.yaml", "data/prices/out/x.yaml", "mkdocs.yml", "data/prices/x.py"]
)
def test_nothing_is_written_outside_the_records(project, tmp_path, path):
    (project / "data/prices").mkdir()
    (project / "data/prices/out").symlink_to(tmp_path)
    with pytest.raises(ParetoboardError, match="is not a place for a record"):
        saved(project, path)


def test_a_write_that_fails_leaves_the_old_file_and_no_other(project, monkeypatch):
    def full(descriptor):
        raise OSError("disk full")

    saved(project)
    before = (project / PATH).read_text()
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="disk full"):
        saved(project, input=2)
    assert [file.read_text() for file in (project / "data/prices").iterdir()] == [before]
