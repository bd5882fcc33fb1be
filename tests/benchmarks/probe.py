"""Whether `paretoboard probe` finds a stub's known delay and rate, with several tokens to a chunk.

It exits 1 if either figure is off by more than the limit.

    PYTHONPATH=generator python -m tests.benchmarks.probe
"""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from paretoboard.loading.loader import load
from paretoboard.project import Project
from paretoboard.records.speed import SpeedList
from tests.runner.stub import serving, streamed

CASES = [(300, 100, 5, 20), (150, 600, 20, 25), (500, 40, 8, 5)]
"""Milliseconds to the first token, tokens a second, tokens in a chunk, and chunks."""
LIMIT = 0.1


def measured(stub):
    with TemporaryDirectory() as folder:
        Path(folder, "data").mkdir()
        flags = ["--model", "m", "--provider", "stub", "--base-url", stub.url, "--project", folder]
        subprocess.run(
            [sys.executable, "-m", "paretoboard", "probe", *flags], check=True, capture_output=True
        )
        return load(Project.at(folder)).all(SpeedList)[0].speeds[0]


def main():
    errors = []
    with serving() as stub:
        for delay, rate, each, chunks in CASES:
            response = streamed(delay / 1000, each / rate, chunks, each)
            stub.reply = lambda request, response=response: response
            speed = measured(stub)
            errors += [speed.first_token_ms / delay - 1, speed.tokens_per_s / rate - 1]
            print(
                f"{each:2} tokens a chunk: {delay} ms read as {speed.first_token_ms:g} ({errors[-2]:+.1%}),"
                f" {rate} tokens/s as {speed.tokens_per_s:g} ({errors[-1]:+.1%})"
            )
    return int(max(map(abs, errors)) > LIMIT)


if __name__ == "__main__":
    sys.exit(main())
