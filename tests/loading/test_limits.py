"""Files made to exhaust time or memory are refused within a cap on both."""

import subprocess
import sys
from pathlib import Path

import pytest

import paretoboard
from tests.builders import catalog, problems, write
from tests.loading.texts import SOURCE, prices_text, scores_text

# The cap on CPU time is far above what is needed: it turns a hang into a failure and times nothing.
CAPPED = """
import resource, sys
resource.setrlimit(resource.RLIMIT_AS, (600 << 20, 600 << 20))
resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
import paretoboard
print(*paretoboard.check(sys.argv[1]), sep="\\n")
"""
LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 30))
MERGES = "a0: &a0 {x: 1}\n" + "".join(f"a{n}: &a{n} {{<<: [{f'*a{n - 1}, ' * 9}]}}\n" for n in range(1, 12))
HOSTILE = {
    "laughs": (LAUGHS, "aliases stand for over 200,000 values"),
    "merges": (MERGES, "aliases stand for over 200,000 values"),
    "long-text": (f"a: &a {'1' * 10**6}\nb: [{'*a,' * 10**5}]", "aliases stand for over 200,000 values"),
    "itself": ("a: &a [*a]", "*a names no earlier anchor"),
    "brackets": ("[" * 10**6, "32 deep"),
    "dashes": ("- " * 10**6, "32 deep"),
    "chain": ("a0: &a0 []\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 99)), "32 deep"),
    "rows": (f"scores: [{'{},' * 10**6}]", "over 100,000 rows"),
    "values": (f"scores: [{'1,' * 2 * 10**6}]", "over 1,000,000 values"),
    "faults": (f"{SOURCE}scores: [{'{},' * 30_000}]", "it has 90,000 faults"),
    "huge": ("", "larger than 8 MB"),
}


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces a cap on memory")
def test_hostile_files_are_each_refused_under_a_memory_cap(project):
    write(project, {f"scores/{name}": text for name, (text, _) in HOSTILE.items()})
    with (project / "data/scores/huge.yaml").open("wb") as sparse:
        sparse.truncate(2 << 30)
    source = Path(paretoboard.__file__).parents[1]
    done = subprocess.run([sys.executable, "-c", CAPPED, project], capture_output=True, text=True, cwd=source)
    assert done.returncode == 0, done.stderr
    for name, (_, words) in HOSTILE.items():
        own = [line for line in done.stdout.splitlines() if line.startswith(f"data/scores/{name}.yaml:")]
        assert any(words in line for line in own), (name, own)


def test_a_file_of_the_wrong_shape_lists_its_first_faults_and_counts_the_rest():
    found = problems({"scores/s": scores_text(*["value: many"] * 1500)})
    assert (len(found), found[0].message) == (1001, "it has 1,500 faults, too many to list")


def test_many_shallow_anchors_and_aliases_are_not_taken_for_deep_nesting():
    tiers = "[{above: 1K, input: 2, output: 2}]"
    offers = [
        f"id: x{n}, input: &p{n} 1, output: 1, tiers: &t{n} {tiers}, "
        f'peak: [{{hours: ["01:00-02:00"], input: *p{n}, output: 2, tiers: *t{n}}}]'
        for n in range(50)
    ]
    assert len(catalog({"prices/p": prices_text(*offers)}).offers) == 50
