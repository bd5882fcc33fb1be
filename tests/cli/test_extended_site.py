"""The commands, on a site whose records lie over another folder's."""

import json

import pytest
import yaml

import paretoboard
from paretoboard.loading.namesakes import OVERRIDE
from tests.builders import model, offer, prices, write
from tests.refresh.server import RATES, configure
from tests.review.repository import commit


@pytest.fixture
def site(project, tmp_path):
    write(project, {"prices/acme": prices(offer(input=2))})
    configure(write(tmp_path / "ours", {}), extends="../project")
    return tmp_path / "ours"


def test_new_copies_an_upstream_record_once(cli, site, project):
    path = cli("new", "model", "acme/acme-1", "--project", site).out.strip()
    assert (site / path).read_text() == f"{OVERRIDE}\n{(project / path).read_text()}"
    assert "exists already" in cli("new", "model", "acme/acme-1", "--project", site).err


def test_an_import_carries_on_upstreams_history_in_a_file_of_its_own(cli, site, project, tmp_path):
    feed, path = tmp_path / "rates.csv", "data/rates/ecb.yaml"
    feed.write_bytes(RATES)
    cli("import", "ecb", feed, "--project", project)
    assert "0 files written" in cli("import", "ecb", feed, "--project", site).err
    feed.write_bytes(RATES.replace(b"12-23", b"12-24"))
    assert cli("import", "ecb", feed, "--project", site).code == 0
    assert ((site / path).read_text().count("date:"), (project / path).read_text().count("date:")) == (2, 1)


def test_diff_sets_an_override_against_the_upstream_record(cli, site):
    commit(site)
    write(site, {"prices/acme": f"{OVERRIDE}\n{yaml.safe_dump(prices(offer(input=1)))}"})
    assert "0 added, 0 removed, 1 changed." in cli("diff", "HEAD", "--project", site).out


@pytest.mark.parametrize("own", ["prices/acme", "prices/ours"])
def test_commands_cite_an_upstream_file_where_it_is(cli, site, own):
    write(site, {own: prices(offer(model=None, id="other"))})
    theirs = "../project/data/prices/acme.yaml:"
    cost = "cost", "acme/acme-1", "--input", 1, "--output", 1, "--project", site
    choose = "choose", "--all", "--project", site
    assert f"(upstream's {theirs}" in cli(*cost).out
    assert f"(upstream's {theirs}" in cli(*choose).out
    assert json.loads(cli(*cost, "--json").out)["file"].startswith(theirs)
    assert json.loads(cli(*choose, "--json").out)[0]["sources"][0]["file"].startswith(theirs)
    assert paretoboard.cost("acme/acme-1", input=1, output=1, project=site).file.startswith(theirs)
    assert f"(data/{own}.yaml:" in cli("cost", "other", *cost[2:]).out


def test_diff_cites_an_upstream_file_where_it_is_on_either_side(cli, site):
    ours = yaml.safe_dump(prices(offer(model=None, id="other")))
    for before, after in ((ours, f"{OVERRIDE}\n{ours}"), (f"{OVERRIDE}\n{ours}", ours)):
        commit(write(site, {"prices/acme": before}))
        write(site, {"prices/acme": after})
        assert "upstream's ../project/data/prices/acme.yaml:" in cli("diff", "HEAD", "--project", site).out


def test_cost_leaves_a_url_that_ends_like_an_upstream_path_as_it_is(cli, site, project):
    url = "https://example.com/view?file=data/prices/acme.yaml"
    write(project, {"prices/acme": prices(offer(), url=url)})
    assert f"Source: {url}," in cli("cost", "acme/acme-1", "--input", 1, "--output", 1, "--project", site).out


@pytest.fixture(params=["bundled", "absolute"])
def far_name(request, site, project, monkeypatch):
    """What messages call an upstream to which no relative path leads."""
    monkeypatch.setattr("paretoboard.loading.options.BUNDLED", project)
    configure(site, extends="bundled" if request.param == "bundled" else str(project))
    return "bundled" if request.param == "bundled" else ".../project"


def test_diff_holds_no_path_of_the_machine(cli, site, far_name, tmp_path):
    commit(site)
    write(site, {"prices/acme": f"{OVERRIDE}\n{yaml.safe_dump(prices(offer(model=None, id='other')))}"})
    summary = cli("diff", "HEAD", "--public", "--project", site).out
    assert f"`upstream's {far_name}/data/prices/acme.yaml:" in summary
    assert str(tmp_path) not in summary


def test_annotations_hold_no_path_of_the_machine(cli, site, project, far_name, tmp_path):
    write(project, {"hardware/chip-1": "name: [", "models/acme/acme-1": "name: ["})
    write(site, {"models/acme/acme-1": model("Ours")})
    marks = cli("check", "--format", "github", "--project", site).out
    assert f"file={far_name}/data/hardware/chip-1.yaml," in marks
    assert f"file={far_name}/data/models/acme/acme-1.yaml," in marks
    assert str(tmp_path) not in marks


def test_a_program_gets_a_path_that_it_can_open(site, project, far_name):
    file = paretoboard.cost("acme/acme-1", input=1, output=1, project=site).file
    assert file.startswith(f"{project.as_posix()}/data/prices/acme.yaml:")


def test_add_says_how_to_change_an_upstream_model(cli, site):
    said = cli("add", "acme/acme-1", "--name", "Ours", "--source-title", "Card", "--project", site).err
    assert "edit the copy that `paretoboard new model acme/acme-1` makes" in said


def test_add_says_where_upstream_has_the_same_file(cli, site, project):
    add = "add", "acme/acme-1", "--score", "quiz-2=80", "--source-url", "https://example.com/card"
    path = cli(*add, "--project", project).out.removeprefix("new: ")
    assert cli(*add, "--project", site).out == f"unchanged: upstream's ../project/{path}"


def test_an_import_cites_an_upstream_file_where_it_is(cli, site, project, tmp_path):
    feed, theirs = tmp_path / "rates.csv", "upstream's ../project/data/rates/ecb.yaml"
    feed.write_bytes(RATES.replace(b"12-23", b"12-24"))
    cli("import", "ecb", feed, "--project", project)
    feed.write_bytes(RATES)
    assert f"{theirs} was checked on" in cli("import", "ecb", feed, "--project", site).err
    file = project / "data/rates/ecb.yaml"
    file.write_text(file.read_text().partition("\n")[2])
    said = cli("import", "ecb", feed, "--project", site).err
    assert f"{theirs} was not written by `paretoboard import ecb`, so it is kept; ask upstream to" in said
    assert "so it is kept; move it" in cli("import", "ecb", feed, "--project", project).err
