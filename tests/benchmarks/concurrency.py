"""How near `paretoboard run` comes to the ideal time for 1,000 trials of 200 ms, 32 at once.

The ideal is trials × latency / concurrency. The baseline is 32 bare connections to the same stub in the
same run, which shows how much of the excess is the stub's and the machine's. It exits 1 if the whole
command, from starting Python to writing the record, exceeds the limit. The project holds the bundled records.

    PYTHONPATH=generator python -m tests.benchmarks.concurrency
"""

import json
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import monotonic

from paretoboard.loading.documents import read_document
from paretoboard.project import BUNDLED
from paretoboard.records.eval import EvalRun
from tests.builders import write
from tests.runner.stub import Response, answer, serving

TRIALS, CONCURRENCY, LATENCY = 1000, 32, 0.2
IDEAL = TRIALS * LATENCY / CONCURRENCY
LIMIT = 1.25
ROUNDS = 3


def bare_connections(stub):
    def work(first):
        with closing(HTTPConnection("127.0.0.1", stub.server_port)) as connection:
            for _ in range(first, TRIALS, CONCURRENCY):
                connection.request("POST", "/v1/chat/completions", json.dumps({}).encode())
                connection.getresponse().read()

    start = monotonic()
    with ThreadPoolExecutor(CONCURRENCY) as pool:
        list(pool.map(work, range(CONCURRENCY)))
    return monotonic() - start


def command(stub, folder, environment):
    """The seconds of the trials and of the whole command, and the median that the record gives a trial."""
    tasks = [{"id": f"t{n}", "prompt": f"Question {n}"} for n in range(100)]
    shutil.copytree(BUNDLED / "data", folder / "data", ignore=shutil.ignore_patterns("evals"))
    write(folder, {"suites/many": {"name": "Many", "expect": {"exact": "billing"}, "tasks": tasks}})
    flags = f"--model m --repeats {TRIALS // 100} --concurrency {CONCURRENCY} --base-url {stub.url}".split()
    stub.requests.clear()
    start = monotonic()
    arguments = [sys.executable, "-m", "paretoboard", "run", "many", *flags, "--project", folder]
    subprocess.run(arguments, check=True, capture_output=True, env=environment)
    whole = monotonic() - start
    (path,) = folder.glob("data/evals/many/*.yaml")
    record, _ = read_document(EvalRun, path.read_bytes(), path.name)
    trials = record.results[0].trials
    assert len(stub.requests) == sum(trial.outcome == "pass" for trial in trials) == TRIALS
    span = stub.requests[-1].at + LATENCY - stub.requests[0].at
    return span, whole, median(trial.seconds for trial in trials)


def main():
    rounds = []
    with serving() as stub, TemporaryDirectory() as scratch:
        # A first, unmeasured run compiles the modules, as installing or any earlier command would have.
        environment = os.environ | {
            "PYTHONDONTWRITEBYTECODE": "",
            "PYTHONPYCACHEPREFIX": f"{scratch}/compiled",
        }
        command(stub, Path(scratch, "first"), environment)
        stub.reply = lambda request: Response(answer().body, delay=LATENCY)
        for number in range(ROUNDS):
            rounds.append((bare_connections(stub), *command(stub, Path(scratch, str(number)), environment)))
    bare, span, whole, recorded = map(median, zip(*rounds, strict=True))
    print(f"ideal {IDEAL:.2f} s; medians of {ROUNDS} rounds")
    for name, seconds in {
        "bare connections": bare,
        "first request to last": span,
        "whole command": whole,
    }.items():
        print(f"{name:<22}{seconds:6.2f} s  {seconds / IDEAL:.2f} × ideal  {seconds / bare:.2f} × bare")
    print(f"a trial of {LATENCY * 1000:.0f} ms is recorded as {recorded * 1000:.0f} ms")
    return int(whole > LIMIT * IDEAL)


if __name__ == "__main__":
    sys.exit(main())
