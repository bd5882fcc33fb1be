"""What a version gives, as plain values. The same code reads the release and today's code."""

import csv
import inspect
import io
import json
import re
from contextlib import redirect_stdout, suppress
from enum import EnumMeta
from typing import get_args

import typer.main
from markupsafe import Markup

import paretoboard
from paretoboard.cli import main
from paretoboard.cli.app import app
from paretoboard.site.exports import view_csv

NUMBER = re.compile(r"\d+(?:[.,]\d+)*")


def csv_rows(text):
    """The header, and the rows as dicts."""
    reader = csv.DictReader(io.StringIO(text, newline=""))
    return reader.fieldnames, list(reader)


def file_rows(path):
    return csv_rows(path.read_bytes().decode("utf-8"))


def view_rows(draft, chart_id, changes):
    chart = draft.site.charts[chart_id]
    return csv_rows(view_csv(chart.view(chart.state(**changes)), draft.renderer.citations))


def json_types(path):
    """The kinds of value in each column of a JSON table."""
    names = {bool: "boolean", int: "number", float: "number", str: "string", type(None): "null"}
    rows = json.loads(path.read_bytes())
    return {key: sorted({names.get(type(row[key]), "other") for row in rows}) for key in rows[0]}


def report(article):
    """Its cited figures, and every other number in its text."""
    text = re.sub(r"(?s)<figure.*?</figure>|<div class=.pb-cited.*", "", article.markdown)
    return {
        "figures": [[line, str(figure), *sorted(figure.cites)] for line, figure in article.figures],
        "numbers": " ".join(NUMBER.findall(Markup(text).striptags())),
    }


def output_of(*arguments):
    with redirect_stdout(io.StringIO()) as out, suppress(SystemExit):
        main([str(argument) for argument in arguments])
    return out.getvalue()


def cost(arguments, project):
    found = json.loads(output_of("cost", *arguments.split(), "--json", "--project", project))
    return found | {"notes": type(found["notes"]).__name__}


def _choices(kind):
    """The words that an enum or a literal allows, even within a list or an optional."""
    if isinstance(kind, EnumMeta):
        return [member.value for member in kind]
    return [kind] if isinstance(kind, str) else [word for part in get_args(kind) for word in _choices(part)]


def _parameters(command):
    """By flag, or by place for an argument."""
    found = {}
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    for each in command.params:
        about = {
            "required": each.required,
            "switch": getattr(each, "is_flag", False),
            "many": each.multiple or each.nargs == -1,
            "choices": _choices(each.type_descriptor.annotation),
            "default": "" if each.default is None else str(getattr(each.default, "value", each.default)),
        }
        names = (
            [f"argument {arguments.index(each) + 1}"]
            if each in arguments
            else each.opts + each.secondary_opts
        )
        found |= {name: {key: value for key, value in about.items() if value} for name in names}
    return found


def commands():
    def walk(name, command):
        yield name, _parameters(command)
        for word, below in getattr(command, "commands", {}).items():
            yield from walk(f"{name} {word}", below)

    output_of("--help")  # Commands are registered on the first run.
    return dict(walk("paretoboard", typer.main.get_command(app)))


def signature(name):
    """Each parameter of a public name, as its name, kind and default."""
    value = getattr(paretoboard, name)
    function = value.__init__ if inspect.isclass(value) else value
    return [
        [each.name, each.kind.name, None if each.default is each.empty else repr(each.default)]
        for each in inspect.signature(function).parameters.values()
    ]
