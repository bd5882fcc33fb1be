"""Holds the browser's evaluator equal to Python's."""

import json
import math
import subprocess
from pathlib import Path

from pydantic import TypeAdapter

from paretoboard.charts.plain import to_json
from paretoboard.charts.view import View
from paretoboard.site.table_files import pack, table_parts


def differences(python, script, where="view"):
    """A missing key, null, false and anything empty all mean the same to the component."""
    if isinstance(python, dict) and isinstance(script, dict):
        for key in python | script:
            yield from differences(python.get(key), script.get(key), f"{where}.{key}")
    elif isinstance(python, list) and isinstance(script, list) and len(python) == len(script):
        for index, pair in enumerate(zip(python, script, strict=True)):
            yield from differences(*pair, f"{where}[{index}]")
    elif {type(python), type(script)} <= {int, float}:
        if not math.isclose(python, script, rel_tol=1e-9, abs_tol=1e-12):
            yield f"{where}: {python} in Python, {script} in JavaScript"
    elif python != script and any(value or type(value) in (int, float) for value in (python, script)):
        yield f"{where}: {python!r:.300} in Python, {script!r:.300} in JavaScript"


def assert_same_views(cases):
    """Compares the view of each chart with each dict of changed controls."""
    charts = {chart.id: chart for chart, _ in cases}
    given = {
        "specs": {id: chart.plain() for id, chart in charts.items()},
        "files": {name: pack(rows) for name, rows in table_parts(charts.values())},
        "cases": [(chart.id, chart.state(**change)) for chart, change in cases],
    }
    done = subprocess.run(
        ["node", Path(__file__).with_suffix(".js")], input=to_json(given), capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    adapter = TypeAdapter(View)
    for (chart, change), script in zip(cases, json.loads(done.stdout), strict=True):
        views = chart.view(chart.state(**change)), adapter.validate_python(script)
        found = list(differences(*(json.loads(to_json(view)) for view in views)))
        assert not found, f"{chart.id} with {change}:\n" + "\n".join(found[:10])


def assert_twins(chart, *changes):
    """Compares the default view, and one for each dict of changed controls."""
    assert_same_views([(chart, change) for change in ({}, *changes)])


def single_changes(chart):
    """Each control moved alone to a few other values."""
    for control in chart.controls:
        values = [option.value for option in control.options]
        values = values[:: max(1, len(values) // 6)]
        others = {
            "select": values,
            "multi": [values[:1], values[1:3]],
            "picker": [[], values[:1], values[: int(control.high)]],
            "toggle": [not control.default],
            "date": ["2020-01-01", "2025-01-25", "2026-06-01"],
            "search": ["deep 4", "no such thing"],
        }.get(control.kind, [control.low, control.high])
        yield from ({control.name: value} for value in others)
