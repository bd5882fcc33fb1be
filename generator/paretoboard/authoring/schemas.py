"""The record formats as JSON Schema. Editors, skeletons and the manual all read this one description."""

import json
from dataclasses import dataclass
from typing import Any

from pydantic.json_schema import GenerateJsonSchema

from paretoboard.records.base import Document
from paretoboard.records.kinds import kinds

Schema = dict[str, Any]
FOLDER = "schemas"
EDITOR_SETTINGS = ".vscode/settings.json"
_TYPES = {
    "string": "text",
    "integer": "whole number",
    "number": "number",
    "boolean": "true or false",
    "object": "mapping",
}


class _ForEditors(GenerateJsonSchema):
    """Leaves out what only clutters an editor's help: titles that repeat the key, and null as a choice."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def nullable_schema(self, schema: Any) -> Schema:
        return self.generate_inner(schema["schema"])

    def default_schema(self, schema: Any) -> Schema:
        found = super().default_schema(schema)
        return {key: value for key, value in found.items() if (key, value) != ("default", None)}


def schema_of(kind: type[Document]) -> Schema:
    return {"$schema": _ForEditors.schema_dialect} | kind.model_json_schema(schema_generator=_ForEditors)


def as_json(value: Any) -> str:
    return json.dumps(value, indent=2, ensure_ascii=False) + "\n"


def schema_files() -> dict[str, str]:
    """Each kind's schema, by its path from the project's top."""
    return {f"{FOLDER}/{folder}.json": as_json(schema_of(kind)) for folder, kind in kinds().items()}


def editor_settings() -> str:
    """Tells the YAML language server which schema goes with which folder."""
    patterns = {
        f"./{FOLDER}/{folder}.json": [f"data/{folder}/**/*.{ending}" for ending in ("yaml", "yml")]
        for folder in kinds()
    }
    return as_json({"yaml.schemas": patterns})


@dataclass(frozen=True)
class Key:
    name: str
    about: str
    required: bool
    schema: Schema
    part: str | None
    """The name in `$defs` of the mapping that it holds, if it holds one or a list of them."""

    @property
    def is_list(self) -> bool:
        return self.schema.get("type") == "array"


def _part(schema: Schema) -> str | None:
    if "$ref" in schema:
        return str(schema["$ref"]).rpartition("/")[2]
    inner = [*schema.get("anyOf", ()), *([schema["items"]] if "items" in schema else ())]
    return next(filter(None, map(_part, inner)), None)


def keys_of(mapping: Schema) -> list[Key]:
    required = mapping.get("required", ())
    return [
        Key(name, " ".join(schema.get("description", "").split()), name in required, schema, _part(schema))
        for name, schema in mapping.get("properties", {}).items()
    ]


def shape(schema: Schema) -> str:
    """What a value looks like, in words. A nested mapping is named in square brackets."""
    if "$ref" in schema:
        return f"[{_part(schema)}]"
    if "anyOf" in schema:
        return " or ".join(dict.fromkeys(map(shape, schema["anyOf"])))
    if choices := schema.get("enum") or ([schema["const"]] if "const" in schema else None):
        return ", ".join(f"`{choice}`" for choice in choices)
    if "prefixItems" in schema:
        return f"({', '.join(map(shape, schema['prefixItems']))})"
    if schema.get("type") == "array":
        return f"list of {shape(schema.get('items', {}))}"
    if schema.get("format") == "date" or "2026-12-01" in schema.get("examples", ()):
        return "date"
    stated = schema.get("type", "")
    return _TYPES.get(stated[0] if isinstance(stated, list) else stated, "anything")
