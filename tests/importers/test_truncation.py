"""A file cut anywhere is refused, or gives only the whole file's figures, or says that it may be cut."""

import gzip
import json
import random

import pytest
import yaml

from tests.importers.exports import EXPORTS, URL
from tests.importers.test_any_bytes import encoded

CUTS = 3
"""Of each file, by chance. The last few bytes, where a cut is hardest to see, are always tried."""
SOURCE = (f"--source-url={URL}",)
LOG = ("--study=trial", "--model=acme/acme-1", "--metric=loss")
FILES = [(tool, name, encoded(name, content), flags) for tool, name, content, flags in EXPORTS] + [
    ("csv", "a.csv", b"provider,id,input,output,cache_read\nacme,a,3,15,0.35\nacme,b,25,125,2.75\n", SOURCE),
    (
        "csv",
        "a.md",
        b"|model|benchmark|value|\n|-|-|-|\n|acme-1|quiz-2|81.5|\n|acme-1|quiz-2|72.25|\n",
        SOURCE,
    ),
    ("csv", "a.csv.gz", gzip.compress(b"provider,id,input,output\nacme,a,3,15\n", mtime=0), SOURCE),
    ("epoch", "quiz_2.csv", b"Model version,mean_score\nacme-1,0.8125\n", ()),
    ("training-log", "a.csv", b"step,loss,lr\n1,2.25,0.1\n2,1.75,0.1\n3,1.25,0.1\n", LOG),
    ("training-log", "a.csv", b'"step","loss"\n"1","2.25"\n"2","1.75"\n"3","1.25"', LOG),
    (
        "training-log",
        "a.jsonl",
        "\n".join(json.dumps({"step": n, "loss": n + 0.25}) for n in (1, 2, 3)).encode(),
        LOG,
    ),
]


def figures(value, key=""):
    """Each figure with its key. A curve's summary is computed from what was read, so it may differ."""
    if isinstance(value, dict):
        return {one for name, item in value.items() if name != "summary" for one in figures(item, name)}
    if isinstance(value, list):
        return {one for item in value for one in figures(item, key)}
    return set() if isinstance(value, str) else {(key, value)}


@pytest.mark.parametrize(
    ("tool", "name", "whole", "flags"), FILES, ids=[f"{one[0]}-{one[1]}" for one in FILES]
)
def test_a_cut_file_gives_no_figure_of_its_own(cli, project, tool, name, whole, flags):
    def read(content):
        (project / name).write_bytes(content)
        outcome = cli("import", tool, project / name, *flags, "--project", project, "--dry-run")
        return outcome, figures(list(yaml.safe_load_all(outcome.out)))

    _, expected = read(whole)
    assert expected
    for size in {
        *random.Random(0).sample(range(len(whole)), min(CUTS, len(whole))),
        *range(len(whole) - 4, len(whole)),
    }:
        outcome, found = read(whole[:size])
        assert found <= expected or "no line break ends the file" in outcome.err, whole[:size]
