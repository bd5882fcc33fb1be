"""Which files are read, and which names and links are refused."""

import pytest

import paretoboard
from paretoboard.loading.loader import load
from paretoboard.project import Project
from tests.builders import model, prices, problems, write
from tests.loading.texts import model_text


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("models/acme/Acme 2", "cannot be an id; rename it to acme/acme-2.yaml"),
        ("models/../x", "cannot be an id"),
        ("models/acme/..", "cannot be an id"),
        ("models/acme/..\\..\\x", "cannot be an id"),
        ("models/acme/%2e%2e", "cannot be an id"),
        ("models/acme/x.", "cannot be an id; rename it to acme/x.yaml"),
        ("models/acme/nul", "cannot be an id; rename it to acme/x-nul.yaml"),
        ("models/acme/index.html", "cannot be an id; rename it to acme/index-html.yaml"),
        ("models/acme/index.md", "cannot be an id; rename it to acme/index-md.yaml"),
        ("models/acme/" + "x" * 101, "cannot be an id"),
        ("models/acme-2", "wrong depth; move it to data/models/MAKER/NAME.yaml"),
        ("benchmarks/old/quiz", "wrong depth; move it to data/benchmarks/NAME.yaml"),
        ("model/acme/acme-2", "data/model is not a folder of records; did you mean 'models'?"),
        ("prices/a:b", "Windows cannot hold a file of this name"),
        ("prices/aux/list", "Windows cannot hold a file of this name"),
        ("prices/end./list", "Windows cannot hold a file of this name"),
    ],
)
def test_a_name_that_would_escape_or_fail_somewhere_is_refused(name, words):
    [found] = problems({name: model()})
    assert (found.path, words in str(found)) == (f"data/{name}.yaml", True), found


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("prices/List.yaml", "prices/list.yaml"),
        ("prices/Acme/list.yaml", "prices/acme/list.yaml"),
        ("prices/list.yaml", "prices/list.yml"),
        ("prices/cafe\u0301.yaml", "prices/caf\u00e9.yaml"),
    ],
)
def test_names_that_are_one_on_some_disk_are_a_duplicate_id(first, second):
    [found] = problems({first: prices(), second: prices()})
    assert (found.path, found.message) == (f"data/{second}", f"duplicate id: data/{first} has it too")


@pytest.mark.parametrize("provider", ["../../x", "a/b", "Acme", "/etc", "index.html", "con"])
def test_an_id_inside_a_record_is_held_to_the_same_rule(provider):
    [found] = problems({"prices/p": prices(provider=provider)})
    assert (found.field, found.message) == ("provider", f"{provider!r} cannot be an id")


def test_a_sheet_may_have_any_name_and_depth(project):
    write(project, {"prices/2026/Q4 (Zürich)/My list.yml": prices()})
    assert "data/prices/2026/Q4 (Zürich)/My list.yml" in load(Project.at(project)).documents


def test_hidden_files_and_notes_are_passed_over_but_a_likely_record_is_a_warning(project):
    for name in ("._acme-1.yaml", ".acme-1.yaml.swp", "README.md", "acme-2.yaml.txt"):
        (project / "data/models/acme" / name).write_text("\0")
    assert list(map(str, paretoboard.check(project))) == [
        "data/models/acme/acme-2.yaml.txt:1: file: warning: it is not read; end its name with .yaml"
    ]


@pytest.mark.parametrize(
    "target",
    [
        "../outside/secret.yaml",
        "../outside",
        ".env",
        ".git/secret.yaml",
        "data",
        "gone.yaml",
        "data/models/acme/link.yaml",
    ],
)
def test_a_link_to_anything_but_a_yaml_file_of_the_project_is_refused_unread(project, target):
    for name in ("../outside/secret.yaml", ".env", ".git/secret.yaml"):
        (project / name).parent.mkdir(exist_ok=True)
        (project / name).write_text("hunter2: 1")
    (project / "data/models/acme/link.yaml").symlink_to(project / target)
    [found] = paretoboard.check(project)
    assert (found.path, found.fix) == ("data/models/acme/link.yaml", "put the file itself here")


def test_a_link_to_a_yaml_file_of_the_project_is_read(project):
    (project / "draft.yaml").write_text(model_text())
    (project / "data/models/acme/acme-2.yaml").symlink_to("../../../draft.yaml")
    assert load(Project.at(project)).models["acme/acme-2"].name == "Acme 2"


def test_a_data_folder_that_leads_out_of_the_project_is_refused(cli, project, tmp_path):
    (tmp_path / "other").mkdir()
    (tmp_path / "other/data").symlink_to(project / "data")
    outcome = cli("check", "--project", tmp_path / "other")
    assert (outcome.code, ".../other/data is a link that leads out" in outcome.err) == (1, True)


def test_a_folder_without_data_is_named_without_the_machines_path(cli, tmp_path):
    (tmp_path / "other").mkdir()
    marks = cli("check", "--format", "github", "--project", tmp_path / "other").out
    assert "folder: .../other has no data folder" in marks


def test_folders_nested_past_the_limit_are_refused(project):
    write(project, {"prices/" + "a/" * 40 + "list": prices()})
    assert [found.message for found in paretoboard.check(project)] == ["folders nest over 32 deep"]


def test_a_folder_with_no_data_says_how_to_start(tmp_path):
    [found] = paretoboard.check(tmp_path)
    assert "paretoboard init" in found.fix
