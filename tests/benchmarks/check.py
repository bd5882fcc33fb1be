"""`paretoboard check` against PyYAML's C loader on the same files, in CPU time. Exits 1 past the target.

python -m tests.benchmarks.check [SCALE]
"""

import sys
import tempfile
from pathlib import Path

from tests.benchmarks.catalog import write_catalog
from tests.benchmarks.usage import measure

TARGET = 2
ROUNDS = 3
# The baseline keeps nothing, which spares it the garbage collector's work and makes the ratio no kinder.
BASELINE = """
import pathlib, sys, yaml
for path in pathlib.Path(sys.argv[1]).rglob("*.yaml"):
    yaml.load(path.read_bytes(), yaml.CSafeLoader)
"""


def main(scale):
    with tempfile.TemporaryDirectory() as folder:
        write_catalog(Path(folder), scale)
        commands = (("-c", BASELINE, folder), ("-m", "paretoboard", "check", "--project", folder))
        rounds = [[measure(*command) for command in commands] for _ in range(ROUNDS)]
    baseline, check = (min(runs) for runs in zip(*rounds, strict=True))
    ratio = check.seconds / baseline.seconds
    print(f"yaml.load at {scale:g}×: {baseline.seconds:.2f} s")
    print(f"check: {check.seconds:.2f} s, {ratio:.2f}× (target: at most {TARGET}×)")
    return ratio > TARGET


if __name__ == "__main__":
    sys.exit(main(float(sys.argv[1]) if sys.argv[1:] else 10))
