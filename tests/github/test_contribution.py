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


def test_a_slip_is_caught_at_its_line_then_fixed_explained_and_previewed(cli, site, github):
    commit(write(site, BASICS))
    git(site, "switch", "--create", "launch")
    file = site / cli("new", "score", "acme/launch", "--project", site).out.strip()
    text = file.read_text()
    answers = {"url": "https://example.com/a", "model": "acme/acme-1", "benchmark": "quiz-2", "value": 973}
    for key, value in answers.items():
        text = re.sub(rf"(?m)^([ -]*{key}:)", rf"\1 {value}", text)
    file.write_text(text)
    line = text[: text.index("value: 973")].count("\n") + 1
    slip = cli("check", "--format", "github", "--project", site)
    assert slip.code == 1
    assert f"data/scores/acme/launch.yaml,line={line}::" in slip.out

    file.write_text(text.replace("973", "97.3"))
    commit(site)
    # A pull request is checked on its trial merge.
    git(site, "switch", "main")
    git(site, "merge", "--no-ff", "--no-edit", "launch")
    (job,) = github.run("review.yml").values()
    assert job.failed_at is None, job.log
    assert github.calls()[0] == "pip install --quiet --requirement requirements.txt"
    assert "1 added, 0 removed, 0 changed." in job.summary
    assert all(said in job.summary for said in ("acme/acme-1 · quiz-2", "value 97.3", answers["url"]))
    assert "[Download the built site](https://example.com/artifact)" in job.summary

    preview = github.home / "artifacts/preview"
    page = (preview / "models/acme/acme-1/index.html").read_text(encoding="utf-8")
    assert "97.3" in page
    assert "https://github.com/us/board/blob/main/data/scores/acme/launch.yaml" in page
    with (preview / "api/v1/scores.csv").open(encoding="utf-8") as table:
        assert [(row["value"], row["source_url"]) for row in csv.DictReader(table)] == [
            ("97.3", answers["url"])
        ]
    assert git(job.checkout, "status", "--porcelain") == ""


def test_every_command_in_a_workflow_is_one_that_exists(cli, tmp_path):
    cli("init", tmp_path, "--empty")
    found = [
        line for path in (tmp_path / ".github/workflows").iterdir() for line in commands(tmp_path, path.name)
    ]
    assert {line[0] for line in found} == {"build", "check", "diff", "refresh"}
    for line in found:
        # An unknown command or flag is refused before help is given.
        assert cli(*line, "--help").code == 0, line
