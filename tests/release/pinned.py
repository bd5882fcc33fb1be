"""The release's values, less those that have since been corrected."""

import json
from fnmatch import fnmatchcase
from pathlib import Path

import yaml

from tests.release.tables import lost_rows, unpack

HERE = Path(__file__).parent
CORRECTIONS = [
    each for path in sorted(HERE.glob("corrections/*.yaml")) for each in yaml.safe_load(path.read_bytes())
]


def expected(name):
    return json.loads((HERE / f"expected/{name}.json").read_bytes())


def matches(case, correction):
    return fnmatchcase(case, correction["case"].replace("[", "[[]"))


def corrected(case, column=None):
    """Whether the whole case was corrected, or this column of it."""
    return any(matches(case, each) and column in each.get("columns", [column]) for each in CORRECTIONS)


def table_faults(case, old, header, rows):
    faults = [f"the column {name} is gone" for name in old["header"] if name not in header]
    if not faults and not corrected(case):
        kept = [name for name in old["columns"] if not corrected(case, name)]
        faults = lost_rows(
            ({name: row[name] for name in kept} for row in unpack(old["columns"], old["rows"])), rows
        )
    return [f"{case}: {fault}" for fault in faults]


def assert_none(faults):
    assert not faults, f"{len(faults)} differences from the release:\n" + "\n".join(faults[:30])
