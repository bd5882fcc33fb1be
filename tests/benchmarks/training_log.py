"""Peak memory and record size when a log of a million steps is imported. Exits 1 past the limit.

python -m tests.benchmarks.training_log [STEPS]
"""

import json
import math
import random
import sys
import tempfile
from pathlib import Path

from tests.benchmarks.usage import measure
from tests.builders import BASICS, write

LIMIT_MB = 500
KEPT = ("reward", "kl", "loss", "entropy", "grad_norm", "length", "tokens_per_s", "accuracy")
COLUMNS = ("step", *KEPT, "learning_rate", "epoch", "clip_share")


def entries(steps):
    """A noisy run with a sparse evaluation, one spike, one restart, and NaN at its end."""
    rng = random.Random(0)
    for step in (*range(1, steps // 2), *range(steps // 2 - steps // 100, steps + 1)):
        entry = {"step": step} | {name: round(rng.random(), 6) for name in COLUMNS[1:]}
        if step % 1000:
            del entry["accuracy"]
        if step == steps // 3:
            entry["grad_norm"] = 4321.0
        if step > steps - 50:
            entry["loss"] = math.nan
        yield entry


def as_csv(steps):
    yield ",".join(COLUMNS) + "\n"
    for entry in entries(steps):
        yield ",".join(str(entry.get(name, "")) for name in COLUMNS) + "\n"


def as_json_lines(steps):
    return (json.dumps(entry) + "\n" for entry in entries(steps))


def as_trainer_state(steps):
    yield '{\n  "log_history": ['
    for index, entry in enumerate(entries(steps)):
        yield ("," if index else "") + "\n" + json.dumps(entry, separators=(",\n      ", ": "))
    yield "\n  ]\n}\n"


def main(steps):
    peaks = []
    with tempfile.TemporaryDirectory() as folder:
        project = write(Path(folder), BASICS)
        idle = measure("-m", "paretoboard", "check", "--project", project).peak_mb
        flags = ["--project", project, "--study", "long", "--model", "acme/acme-1", "--arm", "run"]
        flags += [f"--metric={name}" for name in KEPT]
        for name, text in {
            "log.csv": as_csv,
            "log.jsonl": as_json_lines,
            "trainer_state.json": as_trainer_state,
        }.items():
            with (log := project / name).open("w") as file:
                file.writelines(text(steps))
            seconds, peak = measure("-m", "paretoboard", "import", "training-log", log, *flags)
            record = (project / "data/training/long/run.yaml").read_text()
            if f"[{steps // 3}, 4321]" not in record:
                sys.exit("the spike was lost")
            print(
                f"{name}: {steps:,} steps, {log.stat().st_size / 1e6:.0f} MB; peak memory {peak:.0f} MB "
                f"({peak / idle:.1f}× an idle check), {seconds:.0f} s of CPU; "
                f"record {len(record) / 1e3:.0f} kB, {len(record.splitlines()):,} lines"
            )
            peaks.append(peak)
            log.unlink()
    return max(peaks) > LIMIT_MB


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 1_000_000))
