"""The parts of a promptfoo export that are read, and what each row says of its trial."""

import re
from pathlib import Path
from typing import Any

from pydantic import AliasPath, Field

from paretoboard.analysis.evals.refusals import NO_VERDICT, why_uncounted
from paretoboard.analysis.evals.token_counts import at
from paretoboard.importers.eval_logs import ToolOutput, validated_part
from paretoboard.loading.jsonfile import read_json_values
from paretoboard.loading.text import refuse
from paretoboard.records.eval import Outcome
from paretoboard.records.fields import Day, Number, Text, Whole, digest

_ERROR = 2
_MODEL_GRADED = re.compile(
    r"rubric|model-graded|g-eval|factuality|relevance|context-(recall|faithfulness)|goal-success|select-best"
)
_GRADER_FAILED = re.compile(
    r"API (call )?error|Could not extract JSON|No output|.* produced malformed response"
)
"""How the reason starts in versions that do not set `graderError`."""


class _Response(ToolOutput):
    cached: bool | None = None
    error: Any = None
    finish: str | None = Field(None, alias="finishReason")
    tokens: dict[str, Any] = Field({}, alias="tokenUsage")
    metadata: dict[str, Any] = {}


class Provider(ToolOutput):
    id: str = Field(min_length=1)
    label: str = ""


class _Prompt(ToolOutput):
    raw: Any = None
    label: str = ""


class _Test(ToolOutput):
    description: str = ""
    vars: Any = None
    asserts: Any = Field(None, alias="assert")
    options: Any = None


class _Grading(ToolOutput):
    passed: bool | None = Field(None, alias="pass")
    reason: Any = None
    assertion: Any = None
    metadata: Any = None
    parts: list["_Grading"] = Field([], alias="componentResults")

    @property
    def checks(self) -> list["_Grading"]:
        return [check for part in self.parts for check in part.checks] or [self]

    @property
    def by_model(self) -> bool:
        return bool(_MODEL_GRADED.search(str(at(self.assertion, "type"))))

    @property
    def broke(self) -> bool:
        marked = at(self.metadata, "graderError") is True
        return marked or (self.by_model and bool(_GRADER_FAILED.match(str(self.reason))))


class Row(ToolOutput):
    provider: Provider
    success: bool
    failure: int | None = Field(None, alias="failureReason")
    prompt: _Prompt = _Prompt()
    prompt_id: str = Field("", alias="promptId")
    column: int = Field(0, alias="promptIdx")
    test: _Test = Field(_Test(), alias="testCase")
    test_index: int = Field(0, alias="testIdx")
    repeat_group: str | None = Field(None, alias="repeatGroupId")
    vars: Any = None
    response: _Response = _Response()
    error: Any = None
    grading: _Grading = Field(_Grading(), alias="gradingResult")
    cost: Number | None = None
    latency: Number | None = Field(None, alias="latencyMs")

    @property
    def prompt_key(self) -> str:
        return f"{self.prompt_id} {self.prompt.label}"

    @property
    def content(self) -> str:
        return digest([self.test.description, self.test.vars or self.vars, self.test.asserts])

    @property
    def test_key(self) -> str:
        """Each repeat has a new `testIdx`, and only newer files say which rows are repeats."""
        return self.repeat_group or self.content

    @property
    def outcome(self) -> Outcome:
        if self.success:
            return "pass"
        # The row's own `error` is set on plain failures too.
        if self.failure == _ERROR or (not self.failure and self.response.error):
            return "error"
        return "truncated" if self.response.finish == "length" else "fail"

    @property
    def uncounted(self) -> str | None:
        """Why it says nothing of the model. An answer that a working check failed has failed in any case."""
        if self.outcome == "error":
            return why_uncounted(str(self.response.error or self.error))
        failed = [check for check in self.grading.checks if not check.passed]
        unjudged = self.outcome == "fail" and failed and all(check.broke for check in failed)
        return NO_VERDICT if unjudged else None

    @property
    def judges(self) -> list[Any]:
        """For each verdict of a model, its provider as the test names it, if it does."""
        checks = (check for check in self.grading.checks if check.by_model and not check.broke)
        return [at(check.assertion, "provider") or at(self.test.options, "provider") for check in checks]


class _Summary(ToolOutput):
    timestamp: Day | None = None
    prompts: list[_Prompt] = []
    results: list[Any] = []


class Export(ToolOutput):
    id: str | None = Field(None, alias="evalId")
    results: _Summary = _Summary()
    description: str | None = Field(None, validation_alias=AliasPath("config", "description"))
    version: Text | None = Field(None, validation_alias=AliasPath("metadata", "promptfooVersion"))
    concurrency: Whole | None = Field(None, validation_alias=AliasPath("runtimeOptions", "maxConcurrency"))


def read_export(path: Path) -> tuple[Export, list[Row]]:
    values = read_json_values(path)
    top = values[0][1]
    if isinstance(top, dict) and "success" in top:
        return Export(), [validated_part(Row, value, path, line=line) for line, value in values]
    if len(values) > 1:
        raise refuse(path, values[1][0], "json", "a second value starts here", "give one export to a file")
    if isinstance(at(top, "results"), list):
        top = {"results": top}
    if not at(top, "results", "results"):
        fix = "give the file that `promptfoo eval --output results.json` writes"
        raise refuse(path, 1, "results", "it holds no promptfoo results", fix)
    export = validated_part(Export, top, path)
    rows = enumerate(export.results.results, 1)
    return export, [validated_part(Row, row, path, f"result {number}") for number, row in rows]
