"""The parts of an agent's task: messages so far, tools, calls and their canned results."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, StringConstraints, model_validator

from paretoboard.records.base import Record, fault
from paretoboard.records.fields import Text
from paretoboard.records.json_schema import checked_schema, from_json_text

Passage = Annotated[str, StringConstraints(min_length=1)]


class Tool(Record):
    """A function that a model may ask for. None is ever executed."""

    name: Text
    """What the model calls it."""
    description: Passage | None = None
    """What the model is told that it does."""
    parameters: Annotated[dict[str, Any], BeforeValidator(checked_schema)] | None = None
    """A JSON Schema of its arguments."""


class ToolCall(Record):
    """A call of a tool."""

    name: Text
    """The tool's name."""
    arguments: Annotated[dict[str, Any], BeforeValidator(from_json_text)] = {}
    """Its arguments. A model's call matches if it has these values, as with `json`. It may have others."""


class ToolResult(ToolCall):
    """What a model is told when it makes a call that matches."""

    result: Passage
    """The tool's output, as text. Put JSON in 'single quotes'."""


class Message(Record):
    """One turn of a conversation so far."""

    role: Literal["system", "user", "assistant", "tool"]
    """Who speaks. Each `tool` message answers the earliest call that has no answer yet."""
    content: Passage | None = None
    """What is said."""
    tool_calls: list[ToolCall] = []
    """The calls that the assistant made."""

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if self.tool_calls and self.role != "assistant":
            raise fault("only the assistant calls tools", "set role: assistant", key="tool_calls")
        if not self.content and not self.tool_calls:
            raise fault("the message is empty", "add content", key="content")
        return self


def calls_are_answered(messages: list[Message]) -> bool:
    """Whether each call is followed by one `tool` message, as servers require."""
    waiting = 0
    for message in messages:
        if (message.role == "tool") != bool(waiting):
            return False
        waiting += len(message.tool_calls) - (message.role == "tool")
    return not waiting
