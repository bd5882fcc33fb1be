"""Tasks to put to models, each with what makes an answer right."""

import re
from decimal import Decimal
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints, model_validator

from paretoboard.errors import did_you_mean
from paretoboard.records.base import Document, Record, fault
from paretoboard.records.fields import Count, Note, Number, Text, one_or_many
from paretoboard.records.json_schema import checked_schema, from_json_text

PLACEHOLDER = re.compile(r"\{\{ *(\w(?:[\w -]{0,98}\w)?) *\}\}")
GRADERS = ("exact", "contains", "regex", "number", "json", "schema", "python")
Column = Literal[
    "id", "prompt", "system", "group", "exact", "contains", "regex", "number", "tolerance", "json", "schema",
    "python", "extract", "ignore_case",
]  # fmt: skip


def _pattern(text: str) -> str:
    try:
        re.compile(text)
    except (re.error, OverflowError, RecursionError) as error:
        raise fault(
            f"it is not a regular expression ({error})", "correct it, and put it in 'single quotes'"
        ) from None
    return text


def _beside(path: str) -> str:
    if re.search(r"^/|[\\:\x00]|(^|/)\.\.(/|$)", path):
        raise fault(f"{path!r} is not in the suite's folder", "move it there, and write its path with '/'")
    return path


def _tasks_file(path: str) -> str:
    if not path.lower().endswith((".csv", ".tsv", ".jsonl", ".ndjson", ".json")):
        raise fault(f"{path!r} is neither CSV nor JSON Lines", "save the tasks as .csv or .jsonl")
    return _beside(path)


def _function(text: str) -> str:
    path, _, name = text.rpartition(":")
    if not path.endswith(".py") or not name.isidentifier():
        raise fault(f"{text!r} does not name a function", "write it like graders.py:is_polite")
    _beside(path)
    return text


Passage = Annotated[str, StringConstraints(min_length=1)]
Value = Annotated[
    str, StringConstraints(max_length=10**7), BeforeValidator(lambda value: "" if value is None else value)
]
Pattern = Annotated[Passage, AfterValidator(_pattern)]


class Expectation(Record):
    """What makes an output right. Every grader that is set must pass."""

    exact: Passage | None = None
    """The whole output, apart from white space around it."""
    contains: Annotated[
        list[Passage], BeforeValidator(one_or_many, json_schema_input_type=str | list[str])
    ] = []
    """Text that the output must hold, or a list of which it must hold all."""
    regex: Pattern | None = None
    """A Python regular expression to find in the output. `^` and `$` tie it to the ends."""
    number: Annotated[Decimal, Field(gt=-(10**30), lt=10**30)] | None = None
    """The last number in the output."""
    tolerance: Annotated[Decimal, Field(ge=0, lt=10**30)] = Decimal(0)
    """How far the output's number may lie from `number`."""
    json_fields: Annotated[dict[str, Any], Field(min_length=1), BeforeValidator(from_json_text)] | None = (
        Field(None, alias="json")
    )
    """Fields that the output, a JSON object, must have, with their values. It may have others."""
    json_schema: Annotated[dict[str, Any], BeforeValidator(checked_schema)] | None = Field(
        None, alias="schema"
    )
    """A JSON Schema that the output must satisfy."""
    python: Annotated[Text, AfterValidator(_function)] | None = None
    """A function `(output, task) -> bool` in a file beside the suite, as in graders.py:is_polite."""
    extract: Pattern | None = None
    """A regular expression that finds the answer. Graders then see only its last match, or its group."""
    ignore_case: bool = False
    """Whether `exact`, `contains`, `regex` and `json` take upper and lower case as equal."""

    def over(self, defaults: Self) -> Self:
        return defaults.model_copy(update={name: getattr(self, name) for name in self.model_fields_set})

    @property
    def graders(self) -> list[str]:
        return [key for key in GRADERS if getattr(self, self.keys()[key]) not in (None, [])]


class Task(Record):
    id: Text
    """What the task is called in results."""
    prompt: Passage | None = None
    """The user's message or, where the suite has a template, what `{{prompt}}` stands for."""
    vars: dict[str, Value] = {}
    """Values for the template's `{{name}}` places, and for a Python grader."""
    system: Passage | None = None
    """A system prompt to send in place of the suite's."""
    group: Text | None = None
    """The kind of task, such as extraction."""
    expect: Expectation = Expectation.model_construct()
    """What makes an output right, as in `{exact: billing}`. It adds to the suite's."""

    @property
    def values(self) -> dict[str, str]:
        return self.vars | ({"prompt": self.prompt} if self.prompt else {})


class Suite(Document):
    """Tasks for `paretoboard run`. Its file name is its id."""

    folder = "suites"
    noun = "suite"
    id_parts = 1

    name: Text
    """The name to show."""
    note: Note | None = None
    """What the tasks are, and where they come from."""
    synthetic: bool = False
    """Whether the tasks were made up, and not taken from real use."""
    system: Passage | None = None
    """The system prompt."""
    template: Passage | None = None
    """The user's message, with `{{prompt}}` or `{{name}}` where each task's text goes."""
    temperature: Number | None = None
    """The sampling temperature. By default, the endpoint's own."""
    max_tokens: Count | None = None
    """The most output tokens, reasoning included. An output that reaches it counts as truncated."""
    expect: Expectation = Expectation.model_construct()
    """Graders and settings for every task. A task's own keys replace these."""
    tasks: list[Task] = []
    """The tasks, as in `{id: refund, prompt: "Who handles refunds?", expect: {exact: billing}}`."""
    tasks_file: Annotated[Text, AfterValidator(_tasks_file)] | None = None
    """A CSV or JSON Lines file of more tasks, in the suite's folder."""
    columns: dict[Column, Text] = {}
    """The file's own names for a task's keys, as in `{prompt: question, exact: answer}`."""

    @model_validator(mode="after")
    def _has_tasks(self) -> Self:
        if "tasks" not in self.model_fields_set and not self.tasks_file:
            raise fault("the suite has no tasks", "add tasks, or a tasks_file", key="tasks")
        if self.template and not PLACEHOLDER.search(self.template):
            raise fault(
                "every task would send the same message",
                "put {{prompt}} or {{name}}, with two braces, where a task's text goes",
                key="template",
            )
        return self

    def message(self, task: Task) -> str:
        """The user's message. Text that a task brings is never itself searched for places."""
        return PLACEHOLDER.sub(lambda place: task.values[place[1]], self.template or "{{prompt}}")

    def faults(self, task: Task) -> list[tuple[str, str, str]]:
        """What keeps a task from being sent or graded: each a key, a cause and a fix."""
        found = []
        places = dict.fromkeys(PLACEHOLDER.findall(self.template or "{{prompt}}"))
        for name in places:
            if name == "prompt" and name not in task.values:
                found.append(("prompt", "it is missing", "add a prompt, or give the suite a template"))
            elif name not in task.values:
                fix = did_you_mean(name, task.values) or f"add {name}"
                found.append(
                    ("vars", f"the template has {{{{{name}}}}}, and the task has no such value", fix)
                )
        if task.prompt and "prompt" not in places:
            found.append(("prompt", "it would not be sent", "put {{prompt}} in the suite's template"))
        if not task.expect.over(self.expect).graders:
            found.append(("expect", "nothing says what is right", f"add one of {', '.join(GRADERS)}"))
        return found
