"""The names that users' links and programs rely on. The same code reads a release and today's code.

To pin a new release's names, run `python -m tests.release.names` in its checkout.
"""

import csv
import json
import os
import re
import shutil
import tempfile
from contextlib import suppress
from enum import EnumMeta
from pathlib import Path
from typing import get_args

import typer.main
import yaml

import paretoboard
from paretoboard.cli import main
from paretoboard.cli.app import app
from paretoboard.loading.loader import load
from paretoboard.project import Project
from paretoboard.site.drafting import draft_site
from tests.builders import FROZEN, NOW

PINNED = Path(__file__).with_name("names.yaml")
COMPANY = Path(__file__).with_name("8506174")
_PUBLIC = re.compile(r"(?!embed/).*index\.html|api/v1/.*|changes/feed\.xml|assets/resize\.js")
_JSON_TYPES = {bool: "boolean", int: "number", float: "number", str: "string", list: "array", dict: "object"}
_HEADING = """\
# The names of release 8506174, which include all of 00e8bf8's. Written by names.py.
# Remove one only if users gain by the break, and give the upgrade step in CHANGELOG.md.
"""


def urls(site):
    """Pages and documented files. Embeds are under `embeds`."""
    files = (path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file())
    return sorted(f"/{name.removesuffix('index.html')}" for name in files if _PUBLIC.fullmatch(name))


def columns(site):
    """The columns of each file under /api/v1/, with their types in JSON."""
    found = {}
    for path in sorted(site.glob("api/v1/*.csv")):
        with path.open(encoding="utf-8", newline="") as file:
            found[path.name] = next(csv.reader(file))
    for path in sorted(site.glob("api/v1/*.json")):
        rows = json.loads(path.read_bytes())
        found[path.name] = {
            key: sorted({_JSON_TYPES[type(row[key])] for row in rows if row.get(key) is not None})
            for key in (rows[0] if rows else ())
        }
    return found


def _values(control):
    if control.kind in ("number", "slider"):
        return {"least": control.low, "most": control.high}
    if control.kind == "select":
        return {"one of": [option.value for option in control.options]}
    if control.kind in ("multi", "picker"):
        return {"some of": [option.value for option in control.options]}
    return control.kind


def embeds(site, charts):
    """Each embed's page, files and parameters. On the page, `prefix` stands before a parameter's name."""
    listed = json.loads((site / "api/v1/charts.json").read_bytes())
    pages = {chart["id"]: chart["page"] for chart in listed}
    return {
        chart.id: {
            "page": pages[chart.id],
            "prefix": chart.prefix,
            "files": [
                name
                for name in ("index.html", "data.csv", "oembed.json")
                if (site / "embed" / chart.id / name).is_file()
            ],
            "parameters": {control.name: _values(control) for control in chart.controls},
        }
        for chart in charts.values()
    }


def _choices(kind):
    """The words that an enum or a literal allows, even within a list or an optional."""
    if isinstance(kind, EnumMeta):
        return [member.value for member in kind]
    return [kind] if isinstance(kind, str) else [word for part in get_args(kind) for word in _choices(part)]


def _flags(command):
    """What may be given for each flag, or for each argument by its place."""
    found = {}
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    for each in command.params:
        allowed = {
            "optional": not each.required,
            "no value" if getattr(each, "is_flag", False) else "value": True,
            "several": each.multiple or each.nargs == -1,
        }
        traits = [name for name, holds in allowed.items() if holds]
        flags = [*each.opts, *each.secondary_opts]
        for name in [f"argument {arguments.index(each) + 1}"] if each in arguments else flags:
            found[name] = traits + [f"={word}" for word in _choices(each.type_descriptor.annotation)]
    return found


def commands():
    def walk(name, command):
        yield name, _flags(command)
        for word, below in getattr(command, "commands", {}).items():
            yield from walk(f"{name} {word}", below)

    with suppress(SystemExit):
        main(["--help"])  # Commands are registered on the first run.
    return dict(walk("paretoboard", typer.main.get_command(app)))


def charts_of(folder):
    project = Project(folder)
    return draft_site(project, load(project), NOW).site.charts


def site_names(site, charts):
    return {"urls": urls(site), "columns": columns(site), "embeds": embeds(site, charts)}


def _shared(value, seen):
    """Makes long parts that are equal one object, so that YAML writes each once."""
    if isinstance(value, dict):
        value = {key: _shared(part, seen) for key, part in value.items()}
    return seen.setdefault(repr(value), value) if len(repr(value)) > 60 else value


if __name__ == "__main__":
    os.environ["SOURCE_DATE_EPOCH"] = str(int(NOW.timestamp()))
    names = {"commands": commands()}
    for name, folder in (("frozen", FROZEN), ("company", COMPANY)):
        with tempfile.TemporaryDirectory() as temporary:
            copy = shutil.copytree(folder, Path(temporary).resolve() / name)
            names[name] = site_names(paretoboard.build(copy, images="off"), charts_of(copy))
    text = yaml.safe_dump(_shared(names, {}), default_flow_style=None, sort_keys=False, width=110)
    PINNED.write_text(_HEADING + text, encoding="utf-8")
