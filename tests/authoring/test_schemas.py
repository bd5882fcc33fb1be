import json
import re

import pytest
import yaml
from jsonschema import Draft202012Validator

from paretoboard.authoring.schemas import schema_of
from paretoboard.records.kinds import kinds
from tests import builders


def complaints(folder, record):
    return [error.message for error in Draft202012Validator(schema_of(kinds()[folder])).iter_errors(record)]


@pytest.mark.parametrize("folder", kinds())
def test_every_kind_has_a_valid_schema_in_which_every_key_has_help(folder):
    schema = schema_of(kinds()[folder])
    Draft202012Validator.check_schema(schema)
    for mapping in (schema, *schema.get("$defs", {}).values()):
        assert [
            key for key, about in mapping.get("properties", {}).items() if "description" not in about
        ] == []


@pytest.mark.parametrize(
    ("folder", "record"),
    [
        ("models", builders.model(context="128K", aliases=["a", {"id": "b", "from": "2026-01-01"}])),
        ("prices", builders.prices(builders.offer(tiers=[{"above": 272000, "input": 4, "output": 15.5}]))),
        ("scores", builders.scores(builders.score(), reporter="vendor")),
        ("serving", builders.serving((50, 9000))),
    ],
)
def test_an_editor_accepts_a_valid_record(folder, record):
    assert complaints(folder, record) == []


def test_an_editor_marks_an_unknown_key_a_negative_price_and_a_missing_source():
    record = {"provider": "acme", "offers": [builders.offer(input=-1, outptu=2)]}
    assert len(complaints("prices", record)) == 3


def test_the_editor_is_pointed_at_a_schema_for_every_kind(cli, project):
    assert cli("schema", "--project", project).code == 0
    settings = json.loads((project / ".vscode/settings.json").read_text())["yaml.schemas"]
    assert {patterns[0].split("/")[1] for patterns in settings.values()} == set(kinds())
    assert all((project / path).is_file() for path in settings)


def test_an_editors_own_settings_are_kept(cli, project):
    (project / ".vscode").mkdir()
    (project / ".vscode/settings.json").write_text("{} // mine")
    assert '"yaml.schemas"' in cli("schema", "--project", project).out
    assert (project / ".vscode/settings.json").read_text() == "{} // mine"


@pytest.mark.parametrize("folder", kinds())
def test_a_skeleton_fails_check_until_it_is_filled_in(cli, project, folder):
    path = cli("new", folder, "--project", project).out.strip()
    found = cli("check", "--project", project)
    assert found.code == 1
    assert all(line.startswith(path) for line in found.out.splitlines()[:-1])
    assert "unknown key" not in found.out
    assert "broken YAML" not in found.out


@pytest.mark.parametrize("folder", kinds())
def test_a_skeleton_with_every_line_switched_on_has_each_key_in_its_place(cli, project, folder):
    lines = cli("new", folder, "--dry-run", "--project", project).out.splitlines()
    text = "\n".join(
        line.replace("# ", "", 1) if re.match(r" *# [ -]*\w+: ", line) else line for line in lines
    )
    assert yaml.safe_load(text).keys() == kinds()[folder].keys().keys()
    builders.write(project, {f"{folder}/{'a/' * ((kinds()[folder].id_parts or 1) - 1)}b": text})
    assert "unknown key" not in cli("check", "--project", project).out


def test_a_filled_skeleton_passes_check_and_names_its_schema(cli, project):
    cli("schema", "--project", project)
    file = project / cli("new", "score", "acme/launch", "--project", project).out.strip()
    text = file.read_text()
    for key, value in {"url": "https://example.com", **builders.score()}.items():
        text = re.sub(rf"(?m)^([ -]*{key}:)", rf"\1 {value}", text)
    file.write_text(text)
    assert cli("check", "--project", project).code == 0
    assert (file.parent / text.splitlines()[0].partition("$schema=")[2]).is_file()


@pytest.mark.parametrize(
    ("arguments", "code", "said"),
    [
        (("modle",), 2, "did you mean 'model'?"),
        (("model", "acme-2"), 2, "data/models/MAKER/NAME.yaml"),
        (("model", "Acme/Acme 2"), 2, "acme/acme-2.yaml"),
        (("model", "acme/acme-1"), 1, "exists already"),
        (("score", "../beside"), 2, "letters, digits"),
    ],
)
def test_a_wrong_kind_or_name_writes_nothing(cli, project, arguments, code, said):
    before = {path: path.read_bytes() for path in project.rglob("*.yaml")}
    outcome = cli("new", *arguments, "--project", project)
    assert outcome.code == code
    assert said in outcome.err
    assert {path: path.read_bytes() for path in project.rglob("*.yaml")} == before
