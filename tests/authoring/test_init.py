import json
import subprocess

import pytest
import yaml

from paretoboard.authoring.new_site import url_from
from paretoboard.project import BUNDLED, files_under


@pytest.fixture
def site(tmp_path):
    return tmp_path / "Team: no"


def test_a_full_site_has_the_records_and_reports_and_no_copy_of_the_machinery(cli, site):
    assert cli("init", site).code == 0
    for folder in ("data", "site_src/reports"):
        assert files_under(site / folder).keys() == files_under(BUNDLED / folder).keys()
    assert not [*site.rglob("*.js"), *site.rglob("*.css"), *site.rglob("*.html")]


def test_an_empty_site_passes_check_and_has_its_settings_and_workflows(cli, site):
    assert cli("init", site, "--empty").code == 0
    assert cli("check", "--project", site).out == "0 files checked: 0 errors, 0 warnings\n"
    assert files_under(site / "site_src") == {}
    assert yaml.safe_load((site / "mkdocs.yml").read_text()) == {"site_name": "Team: no"}
    workflows = {path.stem for path in (site / ".github/workflows").iterdir()}
    assert workflows == {"publish", "review", "prices", "links"}
    assert "/site/" in (site / ".gitignore").read_text()
    assert list(json.loads((site / "package-lock.json").read_text())["packages"]) == [
        "",
        "node_modules/plotly.js-basic-dist-min",
    ]


@pytest.mark.parametrize("name", ["mkdocs.yml", "data"])
def test_nothing_is_written_if_a_file_is_in_the_way(cli, site, name):
    site.mkdir()
    (site / name).write_text("mine")
    outcome = cli("init", site, "--empty")
    assert (outcome.code, str(site / name) in outcome.err) == (1, True)
    assert [path.read_text() for path in site.rglob("*")] == ["mine"]


def test_other_files_in_the_folder_are_left_alone(cli, site):
    site.mkdir()
    (site / "notes.txt").write_text("mine")
    assert cli("init", site, "--empty").code == 0
    assert (site / "notes.txt").read_text() == "mine"


GIT = {"vcs": "git", "commit_id": "abc123"}


@pytest.mark.parametrize(
    ("origin", "address"),
    [
        (
            {"url": "https://me:token@example.com/p.git", "vcs_info": GIT},
            "git+https://example.com/p.git@abc123",
        ),
        ({"url": "https://example.com/p.whl", "archive_info": {}}, "https://example.com/p.whl"),
        ({"url": "https://example.com/p.whl?signature=1", "archive_info": {}}, None),
        ({"url": "file:///somewhere/p", "vcs_info": GIT}, None),
    ],
)
def test_workflows_install_the_same_version_if_another_machine_can_reach_it(origin, address):
    assert url_from(json.dumps(origin)) == address


def test_with_no_address_the_workflows_stop_and_say_so(cli, site, monkeypatch):
    monkeypatch.setattr("paretoboard.authoring.new_site.public_url", lambda: None)
    assert "requirements.txt" in cli("init", site, "--empty").out
    done = subprocess.run(["bash", ".github/install.sh"], cwd=site, capture_output=True, text=True)
    assert (done.returncode, "does not say where to get paretoboard" in done.stdout) == (1, True)
