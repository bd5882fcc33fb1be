import fcntl
import gc
import json
import os
import subprocess
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import pytest
import typer
from hypothesis import settings

import paretoboard
from paretoboard.cli import main
from paretoboard.loading.loader import load
from paretoboard.project import BUNDLED, Project
from paretoboard.site.drafting import draft_site
from tests import builders, sites

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")
gc.set_threshold(100_000, 50, 100)  # as the command does
os.environ["SOURCE_DATE_EPOCH"] = str(int(builders.NOW.timestamp()))
os.environ.pop("GITHUB_REPOSITORY", None)
if os.environ.pop("PYTHONDONTWRITEBYTECODE", None):
    # Otherwise each of the hundreds of programs that tests start would compile all that it imports.
    os.environ.setdefault("PYTHONPYCACHEPREFIX", str(BUNDLED / ".pytest_cache/bytecode"))


def pytest_collection_modifyitems(items):
    """The longest test goes first, so that no worker waits for it at the end."""
    items.sort(key=lambda item: item.path.name != "test_live_data.py")


@dataclass
class Outcome:
    code: int
    out: str
    err: str


@pytest.fixture(scope="session", autouse=True)
def _keep_the_cache_apart_and_builds_silent(tmp_path_factory):
    """Whether a build is slow enough to show its progress would depend on the machine."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        patch.setattr("paretoboard.cli.build.PROGRESS_SECONDS", 3600)
        yield


@pytest.fixture
def project(tmp_path):
    """A project's folder that holds the basic records."""
    return builders.write(tmp_path / "project", builders.BASICS)


_shared_command = cache(typer.main.get_command)
"""Typer reads every command's signature at each call, which takes longer than most commands in a test."""


@pytest.fixture
def cli(capsys, monkeypatch):
    """Runs `paretoboard` with arguments. A traceback fails the test."""
    monkeypatch.setattr(typer.main, "get_command", _shared_command)

    def run(*arguments):
        capsys.readouterr()
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        return Outcome(stop.value.code or 0, *capsys.readouterr())

    return run


@pytest.fixture(scope="session")
def js():
    """`js("#cost", "bill", [[a, b], [c, d]])` gives the results of `bill(a, b)` and `bill(c, d)` in Node."""

    def call(module, name, calls):
        command = ["node", Path(__file__).with_name("call.js"), module, name]
        done = subprocess.run(
            command, input=json.dumps(calls, allow_nan=False), capture_output=True, text=True
        )
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    return call


@pytest.fixture(scope="session")
def samples():
    if not builders.SAMPLES.is_dir():
        pytest.skip("the sample files are not here")
    return builders.SAMPLES


@pytest.fixture(scope="session")
def frozen():
    """The draft of the frozen site: `.site.charts`, `.site.catalog` and `.articles`, with no file written."""
    project = Project(builders.FROZEN)
    return draft_site(project, load(project), builders.NOW)


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The folder of the frozen site, built once without images and shared by all workers."""
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "frozen"
    with folder.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not folder.exists():
            paretoboard.build(sites.copy_of_frozen(folder), images="off")
    return folder / "site"
