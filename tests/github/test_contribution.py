"""One contribution from first draft to the site, by the very commands that the workflows run."""

import csv
import re
import shlex

import yaml

from tests.builders import BASICS, write
from tests.review.repository import commit, git


def commands(site, workflow):
    """The arguments of each `paretoboard` command in a workflow."""
    jobs = yaml.safe_load((site / ".github/workflows" / workflow).read_text())["jobs"].values()
    scripts = "\n".join(step.get("run", "") for job in jobs for step in job["steps"])
    return [shlex.split(line) for line in re.findall(r"^\s*paretoboard ([^>\n]+)", scripts, re.MULTILINE)]


def test_a_slip_is_caught_at_its_line_then_fixed_explained_and_published(cli, tmp_path, monkeypatch):
    site = tmp_path / "board"
    cli("init", site, "--empty")
    commit(write(site, BASICS))
    monkeypatch.chdir(site)
    monkeypatch.setenv("GITHUB_REPOSITORY", "someone/board")
    for name in ("GITHUB_SERVER_URL", "GITHUB_SHA", "GITHUB_WORKSPACE"):
        monkeypatch.delenv(name, raising=False)
    check, diff, preview = commands(site, "review.yml")

    git(site, "switch", "--create", "launch")
    file = site / cli("new", "score", "acme/launch").out.strip()
    text = file.read_text()
    answers = {"url": "https://example.com/a", "model": "acme/acme-1", "benchmark": "quiz-2", "value": 973}
    for key, value in answers.items():
        text = re.sub(rf"(?m)^([ -]*{key}:)", rf"\1 {value}", text)
    file.write_text(text)
    line = text[: text.index("value: 973")].count("\n") + 1
    slip = cli(*check)
    assert slip.code == 1
    assert slip.out.startswith(f"::error file=data/scores/acme/launch.yaml,line={line}::")

    file.write_text(text.replace("973", "97.3"))
    commit(site)
    # A pull request is checked on its trial merge.
    git(site, "switch", "main")
    git(site, "merge", "--no-ff", "--no-edit", "launch")
    assert cli(*check).code == 0
    summary = cli(*diff).out
    assert "1 added, 0 removed, 0 changed." in summary
    assert "| score `acme/acme-1 · quiz-2` | `value 97.3` | `https://example.com/a` |" in summary

    assert cli(*preview).code == 0
    page = (site / "site/models/acme/acme-1/index.html").read_text(encoding="utf-8")
    assert "97.3" in page
    assert "https://github.com/someone/board/blob/main/data/scores/acme/launch.yaml" in page
    with (site / "site/api/v1/scores.csv").open(encoding="utf-8") as table:
        assert [(row["value"], row["source_url"]) for row in csv.DictReader(table)] == [
            ("97.3", answers["url"])
        ]
    assert git(site, "status", "--porcelain") == ""


def test_every_command_in_a_workflow_is_one_that_exists(cli, tmp_path):
    cli("init", tmp_path, "--empty")
    found = [
        line for path in (tmp_path / ".github/workflows").iterdir() for line in commands(tmp_path, path.name)
    ]
    assert {line[0] for line in found} == {"build", "check", "diff", "import"}
    for line in found:
        # An unknown command or flag is refused before help is given.
        assert cli(*line, "--help").code == 0, line
