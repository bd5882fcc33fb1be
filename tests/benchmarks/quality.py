"""The quality index: its held-out error, and its time at a project's size and at ten times it.

    python -m tests.benchmarks.quality [PROJECT] [--build]

With `--build`, the project is built too (without images), and the fit's time is given as a share of that.
"""

import sys
import tempfile
import time
from itertools import pairwise

import numpy as np

import paretoboard
from paretoboard.analysis.quality.index import quality_index
from paretoboard.analysis.scores import leaderboards
from paretoboard.catalog import Catalog, grouped
from paretoboard.loading.loader import inspect_files, load
from paretoboard.loading.paths import find_files
from paretoboard.project import Project
from paretoboard.records.tokens import TokenList
from tests.benchmarks.held_out import held_out_error


def timed(function, *arguments, **options):
    start = time.perf_counter()
    return function(*arguments, **options), time.perf_counter() - start


def tenfold(catalog):
    """Ten synthetic copies of every scored model, over three of every benchmark, with jittered scores."""
    rng, documents = np.random.default_rng(0), list(catalog.documents.values())

    def renamed(document, suffix, **changes):
        copy = document.model_copy(update=changes)
        copy.attach("origin", type(document.origin)(document.origin.path.replace(".yaml", f"{suffix}.yaml")))
        return copy

    for copy in (1, 2):
        documents += [renamed(one, f"-v{copy}") for one in catalog.benchmarks.values()]
    for copy in range(1, 10):
        documents += [renamed(one, f"-c{copy}") for one in catalog.models.values()]
        for sheet in catalog.documents.values():
            if isinstance(sheet, TokenList):
                runs = [run.model_copy(update={"model": f"{run.model}-c{copy}"}) for run in sheet.runs]
                documents.append(renamed(sheet, f"-c{copy}", runs=runs))
            if rows := getattr(sheet, "scores", None):
                version = rng.choice(["", "-v1", "-v2"])
                changes = [
                    {
                        "model": f"{row.model}-c{copy}",
                        "benchmark": row.benchmark + version,
                        "value": row.value * rng.uniform(0.95, 1),
                    }
                    for row in rows
                ]
                rows = [row.model_copy(update=new) for row, new in zip(rows, changes, strict=True)]
                documents.append(renamed(sheet, f"-c{copy}", scores=rows))
    return Catalog(documents)


def falls(index):
    ladders = grouped((one for one in index.values if one.level), lambda one: (one.model, one.domain))
    return sum(lower.value > higher.value for own in ladders.values() for higher, lower in pairwise(own))


def main(folder=".", build=False):
    project = Project.at(folder)
    catalog = load(project)
    if error := held_out_error(catalog):
        print(
            f"held-out error on {error.scores:,} scores: {error.index:.1f} points, against "
            f"{error.benchmark_mean:.1f} for the benchmark's mean ({error.index / error.benchmark_mean:.2f}×)"
        )
        print(
            f"on {error.lower_scores:,} runs at medium effort or less: {error.lower:.1f} points, against "
            f"{error.lower_ignoring_effort:.1f} for the model's highest effort"
        )
    print(f"{falls(quality_index(catalog))} values are above the same model's at a higher effort")
    baseline, name = timed(inspect_files, find_files(project).read()[0])[1], "loading the records"
    if build:
        with tempfile.TemporaryDirectory() as out:
            baseline, name = timed(paretoboard.build, folder, out=out, images="off")[1], "the build"
    for scale, records in ((1, catalog), (10, tenfold(catalog))):
        leaderboards(records)
        index, seconds = timed(quality_index, records)
        models = len({one.model for one in index.values})
        print(
            f"{scale:>2}×: {len(records.scores):,} scores, {models:,} models, "
            f"{len(index.benchmarks)} benchmarks, {len(index.values):,} values in {seconds:.2f} s, "
            f"{seconds / baseline:.3f}× {name} at 1×"
        )


if __name__ == "__main__":
    main(*[word for word in sys.argv[1:] if word != "--build"], build="--build" in sys.argv)
