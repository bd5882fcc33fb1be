"""The findings for a terminal, and as one page that needs no other file."""

import textwrap
from collections.abc import Iterator

from jinja2 import Environment, StrictUndefined

from paretoboard.errors import visible
from paretoboard.formats import as_shown, clauses, counted, listed, show
from paretoboard.loading.text import read_text
from paretoboard.project import Project
from paretoboard.switching.alternatives import Kind
from paretoboard.switching.summary import Entry, about, money
from paretoboard.terminal import text_table

_ROLES: dict[Kind, str] = {
    "cheapest": "cheapest that is not clearly worse",
    "same_provider": "cheapest at the same provider",
    "best": "best at no more cost",
    "successor": "the named successor",
    "batch": "same model in batch",
    "elsewhere": "same model on other terms",
}
_DETAILED = 6
"""How many models, the dearest first, are shown with their alternatives."""
_WRAPPER = textwrap.TextWrapper(100, break_on_hyphens=False)


def cost(entry: Entry) -> str:
    return about(entry["usd"]) if entry["estimate"] else money(entry["usd"])


def saving(entry: Entry, before: float) -> str:
    """Against the same usage at today's prices, with its range if it has one."""
    saved, least, most = (before - entry[key] for key in ("usd", "usd_high", "usd_low"))
    if abs(saved) < 1e-5 and least == most:
        return "costs the same"
    shown = about if entry["estimate"] else money
    words = f"saves {shown(saved)}" if saved > 0 else f"costs {shown(-saved)} more"
    if about(least) == about(most):
        return words + (", if answers can wait a day" if entry.get("batch") else "")
    if least < 0 < most:
        return f"{words} (from {about(most)} less to {about(-least)} more)"
    low, high = sorted((abs(least), abs(most)))
    return f"{words} ({about(low)} to {about(high)})"


def title(entry: Entry) -> str:
    effort = "kinds" in entry and entry["effort"] and f"effort {entry['effort']}"
    return clauses(f"{entry['name']} at {entry['provider_name']}", entry.get("variant"), effort)


def roles(entry: Entry) -> str:
    kinds = [kind for kind in entry["kinds"] if kind != "same_provider" or "cheapest" not in entry["kinds"]]
    return listed([_ROLES[kind] for kind in kinds]).capitalize()


def index(entry: Entry) -> str:
    return show(entry["quality"], "decimal")


def figures(entry: Entry, model: Entry) -> str:
    saved = saving(entry, model["usd_today"]) + "*" * (not entry["tokens_measured"])
    if entry["model"] == model["model"] and not entry["effort"]:
        return saved
    if entry["quality"] is None or model["quality"] is None:
        return f"{saved}; quality not compared"
    theirs, ours = (as_shown(it["quality"], "decimal") for it in (entry, model))
    change = f"{theirs - ours:+.1f}".replace("-", "−")
    return f"{saved}; quality index {index(entry)} ({change})"


def left_out(entry: Entry) -> str:
    size = clauses(
        counted(entry["rows"], "row"),
        entry["tokens"] and f"{show(entry['tokens'], 'compact')} tokens",
        entry["stated"] and f"{money(entry['stated'])} by the export",
    )
    name = " at ".join(filter(None, (entry["id"] or "Usage", entry["provider"])))
    return f"{name} ({size}): {entry['reason']}."


def sentence(parts: list[str]) -> str:
    text = "; ".join(parts)
    return text and f"{text[0].upper()}{text[1:]}."


def _guessed(found: Entry) -> str | None:
    if all(it["tokens_measured"] for model in found["models"] for it in model["alternatives"]):
        return None
    return (
        "* No source has counted this model's tokens on such work, so those typical of its effort are used."
    )


def _headline(found: Entry) -> str:
    """It leads with the move that risks least in quality, though another saves more."""
    if not found["models"]:
        return "None of this usage could be priced."
    spent = f"This usage comes to {money(found['usd'])}."
    for kind, models in (("best", "score higher"), ("cheapest", "are not clearly worse")):
        for plan in found["plans"]:
            if kind in plan["kinds"] and plan["usd_high"] < found["usd_today"]:
                span = " to ".join(dict.fromkeys(about(plan[end]) for end in ("usd_low", "usd_high")))
                return f"{spent} Moving to models that {models} would make it {span}."
    return spent


def _wrapped(indent: int, *lines: str | None) -> Iterator[str]:
    return (textwrap.indent(_WRAPPER.fill(visible(line)), " " * indent) for line in lines if line)


def _model(model: Entry, detailed: bool) -> Iterator[str]:
    amounts = clauses(
        money(model["usd"]),
        model["export_usd"] is not None and f"{money(model['export_usd'])} by the export",
        money(model["usd_today"]) not in map(money, (model["usd"], model["export_usd"] or 0))
        and f"{money(model['usd_today'])} at today's prices",
    )
    yield from _wrapped(0, f"{title(model)}: {amounts}")
    yield from _wrapped(2, *model["ahead"])
    if not detailed:
        return
    yield from _wrapped(2, sentence(model["notes"]), model["assumed"])
    for entry in model["alternatives"]:
        yield from _wrapped(2, f"{roles(entry)}: {title(entry)}")
        loses = f"Drawbacks: {'; '.join(entry['loses'])}." if entry["loses"] else None
        yield from _wrapped(4, f"{cost(entry)}, {figures(entry, model)}", loses)
        yield from _wrapped(4, *entry["ahead"], sentence(entry["notes"]))
    if not model["alternatives"]:
        yield "  No alternative on record qualifies."


def text(found: Entry) -> str:
    missed, models = sum(it["rows"] for it in found["unpriced"]), found["models"]
    head = clauses(
        f"{money(found['usd'])} from {found['first']} to {found['last']}, at the prices then in force",
        missed and f"with {counted(missed, 'row')} unpriced",
    )
    blocks = [
        [*_wrapped(0, f"{head}.", *found["notes"])],
        *([*_model(it, True)] for it in models[:_DETAILED]),
    ]
    if rest := models[_DETAILED:]:
        lines = (line for model in rest for line in _model(model, False))
        blocks.append([*lines, "Their alternatives are in --html and --json."])
    blocks.append([*_wrapped(0, _guessed(found))])
    if missed:
        blocks.append(["Not priced:", *_wrapped(2, *map(left_out, found["unpriced"]))])
    if found["plans"]:
        rows = [(f"  {it['name']}", cost(it), saving(it, found["usd_today"])) for it in found["plans"]]
        blocks.append([f"The same work at the prices of {found['today']}:", text_table(rows, right=[1])])
    if test := found["test"]:
        advice = f"To test {test['name']} against its alternatives, write your own tasks.yaml and run:"
        blocks.append([*_wrapped(0, advice), *(f"  {visible(it)}" for it in test["commands"])])
    return "\n\n".join("\n".join(block) for block in blocks if block)


def page(found: Entry, project: Project) -> str:
    templates = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    calls = (money, cost, saving, title, roles, index, figures, left_out, sentence, counted, listed)
    templates.globals |= {call.__name__: call for call in calls}
    templates.filters["share"] = lambda part, whole: f"{100 * part / (whole or 1):.2f}%"
    html, style = (read_text(project.find(f"templates/switch/report.{end}")) for end in ("html", "css"))
    more = {"style": style, "headline": _headline(found), "guessed": _guessed(found), "detailed": _DETAILED}
    return templates.from_string(html).render(found | more)
