"""Whatever a file holds, an importer gives records that pass `check`, or a message. Never a traceback."""

import csv
import io
import json
import shutil

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import paretoboard
from paretoboard.cli.imports import formats
from tests.builders import BASICS, write
from tests.importers.exports import EXPORTS

ODD_VALUES = [
    *(None, True, 0, -1, 0.5, 1e-320, 1e308, 10**400, float("nan"), float("inf"), [], [None], {}, {"a": []}),
    *(
        "",
        " ",
        "x",
        "-1",
        "1e999999999",
        "sNaN",
        "9" * 5000,
        "٣",
        "²",
        "\0",
        "\ud800",
        "a\nb",
        "con",
        "a/b/c",
    ),
    *("0001-01-01T00:00:00+14:00", "9999-12-31T23:59:59-14:00", "2026-02-30", "99/99/2026"),
]
each_export = pytest.mark.parametrize("export", EXPORTS, ids=lambda export: f"{export[0]}-{export[1]}")


def encoded(name, content):
    if not name.endswith(".csv"):
        return json.dumps(content).encode()
    text = io.StringIO()
    rows = content if isinstance(content, list) else [content]
    csv.writer(text).writerows(row if isinstance(row, list) else [row] for row in rows)
    return text.getvalue().encode(errors="surrogatepass")


def places(value, place=()):
    yield place
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from places(value[key], (*place, key))


def replaced(value, place, odd):
    """A copy with one part replaced, or with `...` left out."""
    if not place:
        return None if odd is ... else odd
    copy, (key, *rest) = value.copy(), place
    if odd is ... and not rest:
        del copy[key]
    else:
        copy[key] = replaced(value[key], rest, odd)
    return copy


def damaged(name, content):
    whole = encoded(name, content)
    cuts = st.integers(0, len(whole))
    odd_part = st.builds(
        replaced,
        st.just(content),
        st.sampled_from(list(places(content))),
        st.sampled_from([..., *ODD_VALUES]),
    )
    spliced = st.builds(lambda a, b, noise: whole[:a] + noise + whole[b:], cuts, cuts, st.binary(max_size=8))
    return st.one_of(odd_part.map(lambda value: encoded(name, value)), spliced, st.binary())


@pytest.fixture
def attempt(cli, tmp_path):
    def run(export, content):
        tool, name, _, flags = export
        shutil.rmtree(tmp_path / "project", ignore_errors=True)
        project = write(tmp_path / "project", BASICS)
        (tmp_path / name).write_bytes(content)
        outcome = cli("import", tool, tmp_path / name, *flags, "--project", project)
        if outcome.code == 0:
            assert [problem for problem in paretoboard.check(project) if not problem.warning] == []
        else:
            assert outcome.err.strip()
            assert len(list(project.rglob("*.yaml"))) == len(BASICS)
        return outcome

    return run


def test_every_format_that_reads_a_file_is_tried(cli):
    cli("--help")
    offered = {command.name or command.callback.__name__ for command in formats.registered_commands}
    assert {export[0] for export in EXPORTS} == offered - {"genai-prices"}


@each_export
def test_the_undamaged_file_imports(attempt, export):
    outcome = attempt(export, encoded(*export[1:3]))
    assert outcome.code == 0, outcome.err


@each_export
@settings(max_examples=20, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(data=st.data())
def test_any_bytes_give_records_or_a_message(attempt, export, data):
    assert attempt(export, data.draw(damaged(*export[1:3]))).code in (0, 1, 2)
