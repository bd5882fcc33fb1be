from functools import cache

import httpx2
import pytest

from paretoboard.loading.loader import load
from paretoboard.project import Project
from paretoboard.records.eval import EvalRun
from paretoboard.runner import dispatch
from tests.builders import write
from tests.runner.stub import serving

_shared_tls = cache(httpx2.create_ssl_context)
"""To load the certificates takes longer than most runs against the stub."""


@pytest.fixture(autouse=True)
def _no_real_keys_or_long_waits(monkeypatch):
    for variable in ("OPENROUTER_API_KEY", "OPENAI_API_KEY"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(dispatch, "FIRST_BACKOFF", 0.001)
    monkeypatch.setattr(httpx2, "create_ssl_context", _shared_tls)


@pytest.fixture
def stub():
    with serving() as server:
        yield server


class Bench:
    """A project with a suite named triage, and a stub to run it against."""

    def __init__(self, cli, project, stub):
        self.cli, self.project, self.stub = cli, project, stub
        self.suite()

    def suite(self, tasks=1, **changes):
        if isinstance(tasks, int):
            tasks = [{"id": f"t{n}", "prompt": f"Question {n}"} for n in range(1, tasks + 1)]
        suite = {"name": "Triage", "expect": {"exact": "billing"}, "tasks": tasks} | changes
        write(self.project, {"suites/triage": suite})

    def arguments(self, *more, model="acme/acme-1"):
        where = ["--base-url", self.stub.url, "--project", self.project]
        return [str(argument) for argument in ("run", "triage", "--model", model, *where, *more)]

    def run(self, *more, model="acme/acme-1"):
        return self.cli(*self.arguments(*more, model=model))

    def trial(self, *script, flags=()):
        """The one trial of a run in which the stub gives these responses, and then repeats the last."""
        self.stub.script, self.stub.reply = list(script), lambda request: script[-1]
        self.run(*flags)
        (trial,) = self.trials
        return trial

    @property
    def records(self):
        return load(Project.at(self.project)).all(EvalRun)

    @property
    def trials(self):
        (record,) = self.records
        return [trial for result in record.results for trial in result.trials]


@pytest.fixture
def bench(cli, project, stub):
    return Bench(cli, project, stub)
