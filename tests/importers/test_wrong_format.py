import json

import pytest

from paretoboard.importers.recognition import format_of
from tests.importers.exports import EXPORTS
from tests.importers.test_any_bytes import each_export, encoded


def test_an_unknown_format_lists_the_formats_and_points_to_csv(cli):
    outcome = cli("import", "lmeval", "results.json")
    assert outcome.code == 2
    for words in ("did you mean 'lm-eval'?", "litellm, lm-eval", "`paretoboard import csv`"):
        assert words in outcome.err


@each_export
def test_a_file_given_to_the_wrong_importer_names_the_right_one(cli, project, export):
    tool, name, content, _ = export
    (project / name).write_bytes(encoded(name, content))
    wrong = "inspect" if tool == "promptfoo" else "promptfoo"
    outcome = cli("import", wrong, project / name, "--project", project)
    assert outcome.code == 1
    assert f"looks like a file for `paretoboard import {tool}`" in outcome.err


def test_a_file_with_no_format_is_refused_in_place_of_one(cli, tmp_path):
    tool, name, content, _ = EXPORTS[0]
    (tmp_path / name).write_bytes(encoded(name, content))
    assert f"looks like a file for `paretoboard import {tool}`" in cli("import", tmp_path / name).err


@pytest.mark.parametrize(
    "tool",
    [
        "epoch",
        "inferencex",
        "inspect",
        "litellm",
        "lm-eval",
        "openrouter",
        "promptfoo",
        "sglang",
        "training-log",
        "vllm",
    ],
)
def test_real_files_are_recognised(samples, tool):
    assert {format_of(file) for file in (samples / tool).glob("*.*")} == {tool}


def test_every_unlinked_id_can_be_seen(cli, project):
    entry = {
        "litellm_provider": "acme",
        "mode": "chat",
        "input_cost_per_token": 1e-6,
        "output_cost_per_token": 1e-6,
    }
    (project / "feed.json").write_text(json.dumps({f"other-{n}": entry for n in range(10, 40)}))
    command = ("import", "litellm", project / "feed.json", "--project", project)
    assert "other-39" in cli(*command, "--dry-run").err
    assert "and 10 more, all listed in .paretoboard/import-litellm.txt" in cli(*command).err
    assert (project / ".paretoboard/import-litellm.txt").read_text().count("  other-") == 30
