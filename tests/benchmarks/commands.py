"""Commands against those of the release, by the clock and with images off. Exits 1 if one misses its target.

python -m tests.benchmarks.commands [--release CHECKOUT] [--rounds N] [MEASURE ...]

The measures are build, cost, choose, check, preview and scale.
Each version runs on a copy of its own records.
"""

import argparse
import compileall
import io
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tarfile
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import median
from time import perf_counter, sleep
from urllib.request import ProxyHandler, build_opener

from paretoboard.project import BUNDLED
from tests.benchmarks.catalog import write_catalog

RELEASE = "8506174"
BUILD = ("build", "--images", "off")
COMMANDS = {
    "build": (BUILD, 0.35),
    "cost": (("cost", "openai/gpt-5", "--input", "1000", "--output", "100"), 0.35),
    "choose": (("choose", "--needs", "tools"), 0.35),
    "check": (("check",), 0.5),
}
FROM_THE_SECOND_RUN = ("cost", "choose")
PAGE = "models/openai/gpt-5/"
PRICE = """source: {{url: "https://example.com/prices", checked: 2026-12-01, reporter: vendor}}
provider: openai
offers: [{{model: openai/gpt-5, from: 2026-01-01, input: 1.25, output: {output}}}]
"""


@dataclass(frozen=True)
class Version:
    checkout: Path
    project: Path

    def with_its_records(self):
        for name in ("data", "site_src/reports", "site_src/charts"):
            shutil.copytree(self.checkout / name, self.project / name)
        shutil.copy(self.checkout / "mkdocs.yml", self.project)
        return self

    def start(self, *arguments, stdout=subprocess.DEVNULL):
        own = {"PYTHONPATH": str(self.checkout / "generator"), "XDG_CACHE_HOME": f"{self.project}-cache"}
        command = [sys.executable, "-m", "paretoboard", *arguments]
        with self.project.with_suffix(".log").open("w") as log:
            return subprocess.Popen(
                command, cwd=self.project, env=os.environ | own, stdout=stdout, stderr=log
            )

    def seconds(self, *arguments, watch=lambda process: None):
        for folder in ("build", "site"):
            shutil.rmtree(self.project / folder, ignore_errors=True)
        start, process = perf_counter(), self.start(*arguments)
        watch(process)
        if process.wait():
            sys.exit(f"{arguments[0]} failed:\n{self.project.with_suffix('.log').read_text()}")
        return perf_counter() - start


def family(process):
    """Its id, and those of all below it."""
    children = Path(f"/proc/{process}/task/{process}/children").read_text().split()
    return [process, *(it for child in children for it in family(child))]


def share_of_memory(process):
    """In kB. What several processes share is divided among them."""
    with suppress(ProcessLookupError):  # It has ended, and nobody has waited for it yet.
        return int(re.search(r"Pss: +(\d+)", Path(f"/proc/{process}/smaps_rollup").read_text())[1])
    return 0


def megabytes(process):
    """Of a process and all below it, on Linux.

    One that starts or ends between two readings changes the others' shares, so then it is 0.
    """
    with suppress(FileNotFoundError):
        members = family(process)
        shares = [share_of_memory(it) for it in members]
        if family(process) == members:
            return sum(shares) * 1024 / 1e6
    return 0


def synthetic_build(version):
    """Its seconds, and its peak of memory."""
    samples = []

    def watch(process):
        while process.poll() is None:
            samples.append(megabytes(process.pid))
            sleep(0.5)

    return version.seconds(*BUILD, watch=watch), max(samples)


def edit_seconds(version):
    """From saving a price until the open page of its model, asked for as a browser does, shows it."""
    record, edits = version.project / "data/prices/edited.yaml", []
    record.write_text(PRICE.format(output=10))
    with version.start("serve", "--port", "0", stdout=subprocess.PIPE) as server:

        def settled():
            line = next(line for line in server.stdout if b"Serving" in line)
            return re.search(r"http://\S+", line.decode())[0]

        def fetch(address):
            return build_opener(ProxyHandler({})).open(address).read().decode()

        try:
            for output in (10.11, 10.22, 10.33):
                fetch((url := settled()) + PAGE)
                shown, start = fetch(f"{url}.builds"), perf_counter()
                record.write_text(PRICE.format(output=output))
                while fetch(f"{url}.builds").rstrip("…") == shown:
                    sleep(0.05)
                assert f"${output}" in fetch(url + PAGE)
                edits.append(perf_counter() - start)
        finally:
            server.terminate()
            record.unlink()
    return median(edits)


def checked_out(folder):
    archive = subprocess.run(["git", "archive", RELEASE], cwd=BUNDLED, check=True, capture_output=True)
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
    return folder


def results(folder, checkout, rounds, measures):
    """Each measure's name, its two figures, and the most that their ratio may be."""
    checkout = checkout or checked_out(folder / "checkout")
    # As after any install. Where Python may write no bytecode, each run would compile its libraries.
    for code in (sysconfig.get_path("purelib"), BUNDLED / "generator", checkout / "generator"):
        compileall.compile_dir(code, quiet=2, workers=0)
    ours = Version(BUNDLED, folder / "ours").with_its_records()
    release = Version(checkout, folder / "release").with_its_records()

    def in_turns(*timers, untimed=0):
        """The median of each. They take turns, since a shared machine's speed drifts."""
        turns = [[timer() for timer in timers] for _ in range(untimed + rounds)]
        return [median(own) for own in zip(*turns[untimed:], strict=True)]

    for name, (arguments, target) in COMMANDS.items():
        if name in measures:
            timers = (partial(it.seconds, *arguments) for it in (ours, release))
            figures = in_turns(*timers, untimed=name in FROM_THE_SECOND_RUN)
            yield f"{name}, against the release's", *figures, "s", target
    if "preview" in measures:
        figures = in_turns(partial(edit_seconds, ours), partial(release.seconds, *BUILD))
        yield "A price edit to its page, against the release's build", *figures, "s", 0.06
    if "scale" in measures:
        small, large = (Version(BUNDLED, write_catalog(folder / f"times-{it}", it)) for it in (1, 10))
        # A shared machine's speed drifts, so the short build is timed on both sides of the long one.
        builds = [synthetic_build(it) for it in (*[small] * rounds, large, *[small] * rounds)]
        ten, peak = builds.pop(rounds)
        one = median(seconds for seconds, _ in builds)
        yield "Build at 10×, against 1×", ten, one, "s", 11
        yield "Peak memory at 10×, against the limit", peak / 1000, 2, "GB", 1


def main():
    every = [*COMMANDS, "preview", "scale"]
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--release", type=lambda path: Path(path).resolve(), help="by default, made from git")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("measures", nargs="*", default=every)
    given, missed = parser.parse_args(), False
    if unknown := set(given.measures) - set(every):
        parser.error(f"{', '.join(unknown)}: choose from {', '.join(every)}")
    with tempfile.TemporaryDirectory() as folder:
        for name, own, base, unit, most in results(Path(folder), given.release, given.rounds, given.measures):
            verdict = f"target {most}×" + ", missed" * (own / base > most)
            print(f"{name}: {own / base:.3f}× ({own:.2f} and {base:.2f} {unit}; {verdict})", flush=True)
            missed |= own / base > most
    return missed


if __name__ == "__main__":
    sys.exit(main())
