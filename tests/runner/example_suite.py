"""Computes data/suites/example.yaml. Each prompt and its answer come from the same seeded values.

python -m tests.runner.example_suite > data/suites/example.yaml
"""

import json
import random
import re
from datetime import date, timedelta
from decimal import Decimal

import yaml

NAMES = "Amara Bilal Chen Dagny Emeka Farah Goran Hana Ines Jonas Kiri Luca".split()  # noqa: SIM905
GOODS = "anchors bolts cables drills funnels gaskets hinges ladders magnets nozzles".split()  # noqa: SIM905
HEAD = """\
# Synthetic: seeded random values in fixed wordings, with answers computed from the same values.
name: Example tasks
synthetic: true
note: >-
  Sixty synthetic tasks with computed answers, in four groups of fifteen. Each group has three wordings
  with five sets of values, so tasks are more alike than real ones, and intervals are narrower than they
  would be on varied tasks. They show how a run works, and say little about any application.
system: Follow the instructions exactly. Give only what is asked for, with no explanation.
max_tokens: 4096
"""


def _money(rng, low, high):
    return Decimal(rng.randint(low * 100, high * 100)) / 100


def _day(rng):
    return date(2026, 1, 1) + timedelta(rng.randrange(365))


def _spoken(day):
    return f"{day.day} {day:%B %Y}"


def invoice(rng, n):
    number, order = rng.sample(range(1000, 9999), 2)
    total, last, issued = _money(rng, 1000, 9000), _money(rng, 1000, 9000), _day(rng)
    due = issued + timedelta(rng.randint(10, 45))
    fields = {"invoice": f"INV-{number}", "total": float(total), "due": due.isoformat()}
    prompt = (
        f"Thank you for last month's payment of ${last:,.2f}. For order PO-{order} we issued INV-{number} on "
        f"{_spoken(issued)}. Please pay ${total:,.2f} by {_spoken(due)}.\n"
        "Give a JSON object with the keys invoice (its id), total (a number) and due (YYYY-MM-DD)."
    )
    types = {"properties": {"total": {"type": "number"}}}
    return prompt, {"json": fields, "schema": types}, json.dumps(fields)


def correction(rng, n):
    name, other = rng.sample(NAMES, 2)
    first, second = rng.sample(GOODS, 2)
    one, two, three = rng.sample(range(3, 90), 3)
    fields = {"customer": name, "item": second, "quantity": three}
    prompt = (
        f"Voicemail: \"Hi {other}, it's {name}. Send me {one} {first}. No, wait, {second}, not {first}. "
        f'Last time I took {two}, but make it {three} in all."\n'
        "Give the final order as a JSON object with the keys customer, item (plural) and quantity."
    )
    return prompt, {"json": fields, "ignore_case": True}, json.dumps(fields)


def log(rng, n):
    ids = [f"req-{number}" for number in rng.sample(range(100, 999), 7)]
    rows = list(zip(ids, [200, 200, 404, 500, 502, 503, 201], rng.sample(range(20, 900), 7), strict=True))
    rng.shuffle(rows)
    slowest = max((row for row in rows if row[1] >= 500), key=lambda row: row[2])[0]
    lines = "\n".join(f"{name} status={status} ms={time}" for name, status, time in rows)
    return f"{lines}\nGive the id of the slowest request with a 5xx status.", {"exact": slowest}, slowest


def _label(prompt, label):
    return prompt, {"regex": rf"^\W*{label}\W*$", "ignore_case": True}, label


def priority(rng, n):
    live, users, around = [(1, 480, 0), (1, 100, 0), (0, 2500, 0), (1, 730, 1), (1, 101, 0)][n]
    label = "low" if not live else "urgent" if users > 100 and not around else "normal"
    return _label(
        "A ticket is low if it is not about production. A production ticket is urgent if it affects more "
        "than 100 users and has no workaround, and otherwise normal.\n"
        f'Ticket: "EMERGENCY! Exports fail in {"production" if live else "staging"} for {users} users. '
        f'{"Exporting from the old screen still works" if around else "Nothing that we tried helps"}."\n'
        "Answer low, normal or urgent.",
        label,
    )


def refund(rng, n):
    days, opened, faulty = [(30, 0, 0), (31, 0, 0), (12, 1, 0), (75, 1, 1), (92, 1, 1)][n]
    bought = _day(rng)
    label = "refund" if days <= 30 and not opened else "replace" if faulty and days <= 90 else "decline"
    return _label(
        "Policy: refund unopened goods returned at most 30 days after purchase. Otherwise replace faulty "
        "goods returned at most 90 days after purchase. Decline all else.\n"
        f"A box of {rng.choice(GOODS)} was bought on {_spoken(bought)} and returned on "
        f"{_spoken(bought + timedelta(days))}, {'opened' if opened else 'sealed'} and "
        f"{'broken' if faulty else 'in working order'}.\nAnswer refund, replace or decline.",
        label,
    )


def release(rng, n):
    kinds = {
        "major": ["Removed the documented `{}` option", "Renamed the public `{}` command, with no alias"],
        "minor": ["Added an optional `{}` flag", "Added a public `{}` function"],
        "patch": ["Fixed a crash in `{}`", "Corrected the help of `{}`", "Removed unused private `_{}`"],
    }
    label = ["minor", "major", "patch", "major", "minor"][n]
    changes = rng.sample(kinds["patch"], 3) + ([rng.choice(kinds[label])] if label != "patch" else [])
    rng.shuffle(changes)
    words = rng.sample(["sync", "export", "retry", "prune", "watch"], 4)
    lines = "\n".join(f"- {change.format(word)}" for change, word in zip(changes, words, strict=False))
    question = "Under semantic versioning, is the next release major, minor or patch? Answer in one word."
    return _label(f"Changes since version 2.4.1:\n{lines}\n{question}", label)


def basket(rng, n):
    lines = [(rng.randint(2, 19), item, _money(rng, 2, 60)) for item in rng.sample(GOODS, 3)]
    off, tax, shipping = rng.choice([5, 10, 15]), rng.choice([7, 8, 19]), _money(rng, 4, 15)
    total = sum(count * price for count, _, price in lines) * (100 - off) * (100 + tax) / 10_000 + shipping
    goods = ", ".join(f"{count} {item} at ${price:.2f} each" for count, item, price in lines)
    prompt = (
        f"An order has {goods}. Take {off}% off, add {tax}% tax, then add ${shipping:.2f} of untaxed "
        "shipping. What is the total in dollars? Round only at the end, to the cent."
    )
    return prompt, {"number": float(round(total, 2)), "tolerance": 0.01}, f"${total:,.2f}"


def weekdays(rng, n):
    start, length = _day(rng), rng.randint(17, 70)
    count = sum((start + timedelta(day)).weekday() < 5 for day in range(length + 1))
    prompt = (
        f"How many weekdays (Monday to Friday) are there from {start:%A} {_spoken(start)} to "
        f"{_spoken(start + timedelta(length))}, both included? Ignore holidays."
    )
    return prompt, {"number": count}, str(count)


def tariff(rng, n):
    free, band = rng.randint(2, 9) * 50, rng.randint(10, 30) * 100
    dear, cheap, used = rng.randint(6, 12), rng.randint(2, 5), band + rng.randint(111, 2999)
    cents = (band - free) * dear + (used - band) * cheap
    prompt = (
        f"The first {free} GB are free. Each further GB costs {dear} cents until total use reaches {band} "
        f"GB, and {cheap} cents after that. What is the bill in dollars for {used} GB?"
    )
    return prompt, {"number": cents / 100}, f"{cents / 100:.2f}"


def ordering(rng, n):
    words = rng.sample(GOODS, 6)
    answer = "|".join(sorted(words, reverse=True)).upper()
    prompt = (
        f"Write these words once each in reverse alphabetical order, in capitals, joined by | with no "
        f"spaces: {', '.join([*words, words[1]])}"
    )
    return prompt, {"exact": answer}, answer


def bullets(rng, n):
    count, words, item = rng.randint(3, 6), rng.randint(4, 8), rng.choice(GOODS)
    prompt = (
        f"Write exactly {count} lines about {item}. Start each with '- ', followed by exactly {words} words "
        f"in lower case, with no other punctuation. Use the word {item} at least once."
    )
    line = rf"- [a-z]+( [a-z]+){{{words - 1}}}"
    expect = {"regex": rf"^({line} *\n){{{count - 1}}}{line}$", "contains": item}
    return prompt, expect, "\n".join(["- " + " ".join([item] * words)] * count)


def account(rng, n):
    tags, low, prefix = n + 2, rng.randint(20, 60), rng.choice(NAMES)[:2].upper()
    prompt = (
        f"Make up a test account as a JSON object with exactly these keys: id ({prefix}, a hyphen and four "
        f"digits), age (an integer from {low} to {low + 5}) and tags (a list of {tags} different strings)."
    )
    properties = {
        "id": {"type": "string", "pattern": f"^{re.escape(prefix)}-[0-9]{{4}}$"},
        "age": {"type": "integer", "minimum": low, "maximum": low + 5},
        "tags": {"type": "array", "items": {"type": "string"}, "uniqueItems": True}
        | {"minItems": tags, "maxItems": tags},
    }
    schema = {"type": "object", "required": list(properties), "additionalProperties": False}
    answer = {"id": f"{prefix}-0001", "age": low, "tags": GOODS[:tags]}
    return prompt, {"schema": schema | {"properties": properties}}, json.dumps(answer)


GROUPS = {
    "extraction": (invoice, correction, log),
    "classification": (priority, refund, release),
    "arithmetic": (basket, weekdays, tariff),
    "format following": (ordering, bullets, account),
}


def tasks():
    """Each task, with an output that should pass it."""
    rng = random.Random(60)
    for group, makers in GROUPS.items():
        for make in makers:
            for n in range(5):
                prompt, expect, answer = make(rng, n)
                yield (
                    {"id": f"{make.__name__}-{n + 1}", "group": group, "prompt": prompt, "expect": expect},
                    answer,
                )


class _Dumper(yaml.SafeDumper):
    def represent_str(self, text):
        return self.represent_scalar("tag:yaml.org,2002:str", text, "|" if len(text) > 90 else None)


_Dumper.add_representer(str, _Dumper.represent_str)

if __name__ == "__main__":
    listed = {"tasks": [task for task, _ in tasks()]}
    print(
        HEAD + yaml.dump(listed, Dumper=_Dumper, sort_keys=False, default_flow_style=None, width=110), end=""
    )
