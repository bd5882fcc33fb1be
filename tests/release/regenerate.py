"""Writes expected/ from what a commit gives for the frozen project.

python -m tests.release.regenerate 00e8bf8
"""

import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import paretoboard
from paretoboard.loading.loader import load
from paretoboard.project import Project
from paretoboard.site.build import draft_site
from tests import builders, sites
from tests.release import observe
from tests.release.tables import CHART_PROSE, PROSE, pack

HERE = Path(__file__).resolve().parent
SAMPLED_ROWS = 4
COSTS = [
    "openai/gpt-6.1-sol --provider openai --input 100000 --cached 80000 --output 1000",
    "openai/gpt-6.2-astra --input 400000 --output 9000 --reasoning 6000",
    "openai/gpt-5 --input 2000 --output 300 --variant batch",
    "anthropic/claude-fable-5.2 --input 50000 --cached 10000 --cache-write 20000 --output 700",
    "deepseek/deepseek-v3 --input 1000000 --output 1000000 --at 2025-01-25",
    "deepseek-v4-flash --provider deepseek --input 1000 --output 5000 --at 2026-08-22T02:00Z",
    "openai/gpt-oss-120b --input 1500 --output 500",
]
VALUES = {
    "as_of": ["2025-01-25", "2026-06-01"],
    "cache_hit": [60],
    "cache_write": [10],
    "hourly": [7.5],
    "input": [300_000],
    "length": [3],
    "load": [2_000_000],
    "max_ttft_ms": [2000],
    "min_score": [70],
    "mix": [3],
    "output": [4000],
    "reasoning": [2000],
    "requests": [1234],
    "search": ["deepseek"],
    "share": [35],
    "since": ["2026-11-10"],
    "smoothing": [20],
    "speed": [150, 300],
    "through": ["2026-11-08"],
    "utilisation": [85],
}
"""Settings to try for the controls that have no options."""
R1 = {"model": "deepseek/deepseek-r1-0528", "workload": "random-8k1k"}
COMBINED = {
    "compare": [
        {"models": ["openai/gpt-5", "deepseek/deepseek-r1"], "traffic": "coding-agent", "batch": True}
    ],
    "monthly-bill": [{"price": "cheapest", "open": True, "input": 40_000, "cache_hit": 70}],
    "routing": [{"cheap": "openai/gpt-5.6-luna", "strong": "openai/gpt-6-astra", "share": 60}],
    "serving": [R1 | {"metric": "cost", "tokens": "output"}],
    "serving-readings": [
        R1 | {"speed": 60},
        R1 | {"speed": 60, "metric": "cost", "rate": "custom", "hourly": 2.5},
    ],
    "serving-hosting": [R1 | {"speed": 60, "utilisation": 80}],
}


def accepted(control):
    """Every option, or else the ends of the range."""
    values = [option.value for option in control.options]
    if control.kind in ("multi", "picker"):
        return {"some_of": values}
    others = {"select": values, "toggle": [False, True], "date": ["2025-01-25"], "search": ["text"]}
    return {"one_of": others.get(control.kind, [control.low, control.high])}


def spread(chart):
    """Each control moved alone, with whatever makes it apply."""
    for control in chart.controls:
        values = [option.value for option in control.options if option.value != control.default]
        values = values if len(values) <= 3 else values[:: len(values) // 2][:2]
        if control.kind in ("multi", "picker"):
            values = [values] if values else []
        elif control.kind != "select":
            values = [not control.default] if control.kind == "toggle" else VALUES[control.name]
        if not all(control.when.values()):
            continue
        shown = {} if control.applies(chart.state()) else {key: each[0] for key, each in control.when.items()}
        yield from (shown | {control.name: value} for value in values)
    yield from COMBINED.get(chart.id, [])


def chart_table(header, rows, *, links):
    """A source's record implies its name, URL and date, so those are kept only with `links`."""
    cited = [name.removesuffix("_record") for name in header if name.endswith("_record")]
    implied = set() if links else {name + end for name in cited for end in ("", "_url", "_checked")}
    kept = [
        name
        for name in header
        if not (name in implied or PROSE.fullmatch(name) or CHART_PROSE.fullmatch(name))
    ]
    return kept, pack(kept, rows)


def charts(draft, site):
    """Lists that recur are stored once, and named by their place."""
    lists, found, views, families = [], {}, {}, set()

    def place(value):
        if value not in lists:
            lists.append(value)
        return lists.index(value)

    for id, chart in draft.site.charts.items():
        parameters = {control.name: place(accepted(control)) for control in chart.controls}
        header, rows = observe.file_rows(site / f"embed/{id}/data.csv")
        found[id] = {"page": chart.page, "prefix": chart.prefix, "parameters": parameters}
        first = (family := (*parameters, *header[:3])) not in families or id in COMBINED
        families.add(family)
        cases = [({}, header, rows)]
        cases += [(changes, *observe.view_rows(draft, id, changes)) for changes in spread(chart) if first]
        for changes, header, rows in cases:
            some = rows[:: -(-len(rows) // SAMPLED_ROWS) or 1] if changes else rows
            columns, packed = chart_table(header, some, links=first and not changes)
            name = id + (f" {json.dumps(changes)}" if changes else "")
            views[name] = {
                "header": place(header),
                "columns": place(columns),
                "count": len(rows),
                "rows": packed,
            }
    return {"charts": found, "views": views, "lists": dict(enumerate(lists))}


def api(site):
    for path in sorted(site.glob("api/v1/*.csv")):
        header, rows = observe.file_rows(path)
        columns = [name for name in header if not PROSE.fullmatch(name)]
        types = observe.json_types(path.with_suffix(".json"))
        yield path.stem, {"header": header, "types": types, "columns": columns, "rows": pack(columns, rows)}


def record(folder):
    project = Project(sites.copy_of_frozen(folder))
    site = paretoboard.build(project.root, images="off")
    draft = draft_site(project, load(project), builders.NOW)
    files = sorted(path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file())
    pages = [
        name.removesuffix("index.html") for name in files if re.match(r"(?!embed/).*index\.html|api/", name)
    ]
    return charts(draft, site) | {
        "pages": {"paths": pages},
        "api": dict(api(site)),
        "reports": {article.path: observe.report(article) for article in draft.articles},
        "commands": observe.commands(),
        "cost": {arguments: observe.cost(arguments, project.root) for arguments in COSTS},
        "python": {name: observe.signature(name) for name in paretoboard.__all__},
    }


def write(name, entries):
    lines = (
        f"{json.dumps(str(key))}:{json.dumps(value, separators=(',', ':'))}" for key, value in entries.items()
    )
    (HERE / f"expected/{name}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


def rerun_in(commit, folder):
    """Runs this script again, over that commit's package."""
    root = HERE.parents[1]
    archive = subprocess.run(["git", "archive", commit], cwd=root, check=True, stdout=subprocess.PIPE).stdout
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    environment = os.environ | {
        "PYTHONPATH": str(folder / "generator"),
        "SOURCE_DATE_EPOCH": str(int(builders.NOW.timestamp())),
    }
    subprocess.run([sys.executable, "-m", __spec__.name, "--record"], cwd=root, env=environment, check=True)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as temporary:
        if sys.argv[1] == "--record":
            for name, entries in record(Path(temporary).resolve()).items():
                write(name, entries)
        else:
            rerun_in(sys.argv[1], Path(temporary))
