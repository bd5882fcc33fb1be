"""Runs a workflow's shell steps as GitHub would, with local stand-ins for its actions and services."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import mkdtemp

import yaml

from paretoboard.project import BUNDLED
from tests.review.repository import git

_LOG = 'echo "$(basename "$0") $*" >> "$HOME/calls"'
_TOOLS = {
    "pip": _LOG,
    "npm": _LOG,
    "gh": f"""{_LOG}
        case "$1 $2" in
          "pr list") [ ! -e "$HOME/pull" ] || echo 7 ;;
          "pr create" | "pr edit") cp "${{@: -1}}" "$HOME/pull" ;;
        esac""",
    "paretoboard": f'exec {shlex.quote(sys.executable)} -m paretoboard "$@"',
}
_NOT_NEEDED = ("setup-python", "cache", "deploy-pages")
_OUTPUTS = {
    "configure-pages": {"base_url": "https://us.example.com/board"},
    "upload-artifact": {"artifact-url": "https://example.com/artifact"},
}


@dataclass
class Job:
    checkout: Path
    failed_at: str | None = None
    log: str = ""
    summary: str = ""
    outputs: dict = field(default_factory=dict)


class Actions:
    """One repository on GitHub: `remote` is its git side, and `home` holds what the stand-ins were given."""

    def __init__(self, home, site):
        self.home, self.site, self.remote = home, site, home / "remote.git"
        (home / "bin").mkdir(parents=True)
        for name, script in _TOOLS.items():
            (home / "bin" / name).write_text(f"#!/bin/bash\n{script}\n")
            (home / "bin" / name).chmod(0o755)
        git(home, "init", "--bare", "--initial-branch=main", self.remote)

    def push(self):
        git(self.site, "push", "--force", self.remote, "main")

    def calls(self):
        return (self.home / "calls").read_text().splitlines()

    def run(self, workflow, only=None):
        """The jobs that ran, by name."""
        self.push()
        ran, context = {}, {"github.repository": "us/board", "github.token": "none"}
        context |= {"inputs.allow-shrink": "", "inputs.allow-jump": ""}
        for name, job in yaml.safe_load((self.site / ".github/workflows" / workflow).read_text())[
            "jobs"
        ].items():
            needed = job.get("needs")
            ready = needed is None or (needed in ran and not ran[needed].failed_at)
            if name == only or (not only and ready and ("if" not in job or context.get(job["if"]))):
                ran[name] = self._job(job, dict(context))
                context |= {f"needs.{name}.outputs.{key}": value for key, value in ran[name].outputs.items()}
        return ran

    def _job(self, job, context):
        temp = Path(mkdtemp(dir=self.home))
        work, summary, output = temp / "work", temp / "summary", temp / "output"
        done = Job(work)
        work.mkdir()
        summary.touch()
        context["runner.temp"] = str(temp)

        def filled(values, known=context.__getitem__):
            return {
                key: re.sub(r"\$\{\{ (\S+) }}", lambda m: known(m[1]), str(v)) for key, v in values.items()
            }

        env = {key: value for key, value in os.environ.items() if not key.startswith(("GIT_", "GITHUB_"))} | {
            "PATH": f"{self.home / 'bin'}:{os.environ['PATH']}",
            "PYTHONPATH": str(BUNDLED / "generator"),
            "HOME": str(self.home),
            "RUNNER_TEMP": str(temp),
            "GITHUB_REPOSITORY": "us/board",
            "GITHUB_WORKSPACE": str(work),
            "GITHUB_STEP_SUMMARY": str(summary),
            "GITHUB_OUTPUT": str(output),
        }
        for step in job["steps"]:
            if "if" in step and not context.get(step["if"]):
                continue
            output.write_text("")
            if "uses" in step:
                action = re.search("/(.*)@", step["uses"])[1]
                if action not in _NOT_NEEDED:
                    self._use(action, filled(step.get("with", {})), work)
                outputs = _OUTPUTS.get(action, {})
            else:
                command, given = ["bash", "-e", "-c", step["run"]], env | filled(step.get("env", {}))
                shell = subprocess.run(command, cwd=work, env=given, capture_output=True, text=True)
                done.log += shell.stdout + shell.stderr
                if shell.returncode:
                    done.failed_at = step.get("name", step["run"])
                    break
                outputs = dict(line.split("=", 1) for line in output.read_text().splitlines())
            context |= {f"steps.{step.get('id')}.outputs.{key}": value for key, value in outputs.items()}
        done.summary = summary.read_text()
        done.outputs = filled(job.get("outputs", {}), lambda name: context.get(name, ""))
        return done

    def _use(self, action, given, work):
        kept = self.home / "artifacts" / given.get("name", "pages")
        if action == "checkout":
            depth = [f"--depth={commits}"] if (commits := int(given.get("fetch-depth", 1))) else []
            git(work, "clone", *depth, self.remote.as_uri(), ".")
            if given.get("submodules"):
                git(work, "-c", "protocol.file.allow=always", "submodule", "update", "--init", *depth)
        elif action.startswith("upload-"):
            shutil.copytree(work / given["path"], kept, dirs_exist_ok=True)
        elif action == "download-artifact":
            shutil.copytree(kept, work / given["path"])
        else:
            assert action in _OUTPUTS, f"{action} has no stand-in"
