"""What `promptfoo eval --output` writes, as JSON or JSON Lines. A task is a prompt with a test."""

import re
from collections import Counter
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from pydantic import Field

from paretoboard.catalog import grouped
from paretoboard.importers.batch import Batch
from paretoboard.importers.eval_logs import Foreign, Labels, add_run, costed, digest, generated, parsed
from paretoboard.loading.jsonfile import read_json_values
from paretoboard.loading.text import refuse
from paretoboard.records.eval import EvalRun, Outcome
from paretoboard.records.fields import Day, Number, Text, Whole, latin_slug, slugify

_ERROR = 2
_LONGEST_LABEL = 60
_MODEL_ID = re.compile(r"([\w-]+):(?:(?:chat|completion|messages|responses|converse):)?(.+)")
_GEMINI = re.compile(r"(google|vertex):.*gemini")
_OWN_CODE = ("file:", "exec:", "python:", "golang:", "ruby:")


class _Details(Foreign):
    reasoning: Whole | None = None


class _Tokens(Foreign):
    prompt: Whole | None = None
    completion: Whole | None = None
    total: Whole | None = None
    details: _Details = Field(_Details(), alias="completionDetails")


class _Response(Foreign):
    cached: bool | None = None
    error: Any = None
    finish: str | None = Field(None, alias="finishReason")
    tokens: _Tokens = Field(_Tokens(), alias="tokenUsage")
    metadata: dict[str, Any] = {}


class _Provider(Foreign):
    id: str = Field(min_length=1)
    label: str = ""


class _Prompt(Foreign):
    raw: Any = None
    label: str = ""


class _Test(Foreign):
    description: str = ""
    vars: Any = None
    asserts: Any = Field(None, alias="assert")


class _Row(Foreign):
    provider: _Provider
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


class _Config(Foreign):
    description: str = ""


class _About(Foreign):
    version: Text | None = Field(None, alias="promptfooVersion")


class _Options(Foreign):
    concurrency: Whole | None = Field(None, alias="maxConcurrency")


class _Summary(Foreign):
    timestamp: Day | None = None
    prompts: list[_Prompt] = []
    results: list[Any] = []


class _Export(Foreign):
    id: str | None = Field(None, alias="evalId")
    results: _Summary = _Summary()
    config: _Config = _Config()
    metadata: _About = _About()
    options: _Options = Field(_Options(), alias="runtimeOptions")


def _read(path: Path) -> tuple[_Export, list[_Row]]:
    values = read_json_values(path)
    top = values[0][1]
    if isinstance(top, dict) and "success" in top:
        return _Export(), [parsed(_Row, value, path, line=line) for line, value in values]
    if len(values) > 1:
        raise refuse(path, values[1][0], "json", "a second value starts here", "give one export to a file")
    if isinstance(top, dict) and isinstance(top.get("results"), list):
        top = {"results": top}
    summary = top.get("results") if isinstance(top, dict) else None
    if not isinstance(summary, dict) or not summary.get("results"):
        fix = "give the file that `promptfoo eval --output results.json` writes"
        raise refuse(path, 1, "results", "it holds no promptfoo results", fix)
    export = parsed(_Export, top, path)
    rows = enumerate(export.results.results, 1)
    return export, [parsed(_Row, row, path, f"result {number}") for number, row in rows]


def _names(given: dict[str, str], noun: str) -> dict[str, str]:
    """The author's names, where they are short and tell things apart, and numbers for the rest."""
    uses = Counter(given.values())
    names = {
        key: name if name and uses[name] == 1 and len(name) <= _LONGEST_LABEL else f"{noun} {number}"
        for number, (key, name) in enumerate(given.items(), 1)
    }
    return names if len(set(names.values())) == len(names) else _names(dict.fromkeys(given, ""), noun)


def _prompt_names(export: _Export, rows: list[_Row]) -> dict[str, str]:
    # A prompt with no label is labelled with its own text, which may be private.
    labels = {one.label for one in export.results.prompts if not one.raw or str(one.raw) not in one.label}
    given = {
        row.prompt_key: row.prompt.label.strip() if row.prompt.label in labels else ""
        for row in sorted(rows, key=lambda row: row.column)
    }
    return _names(given, "prompt")


def _identity(provider: _Provider) -> dict[str, str]:
    """Addresses and commands can hold keys, so only a host or the kind of program is kept of them."""
    label = provider.label.strip()
    if provider.id.startswith(_OWN_CODE):
        name = re.search(r"[\w.-]+\.(py|[cm]?js|ts|go|rb|sh|ya?ml)\b", provider.id)
        return {"model": label or (name[0] if name else provider.id.partition(":")[0])}
    if url := re.search(r"\w+://[^\s\[\]]*", provider.id):
        return {"model": label or urlsplit(url[0]).hostname or "endpoint"}
    if match := _MODEL_ID.fullmatch(provider.id):
        return {"model": label or provider.id, "id": match[2], "provider": slugify(match[1])}
    return {"model": label or provider.id} | ({"id": provider.id} if label else {})


def _measures(row: _Row, cache_used: bool) -> dict[str, Any]:
    router = row.response.metadata.get("openrouter")
    billed = isinstance(router, dict) and router.get("accountCharge") == row.cost
    measures = costed(row.cost, "billed" if billed else "estimated")
    # Some providers do not mark a cached answer, so where a cache was in use only `cached: false` will do.
    if row.latency and (row.response.cached is False or not cache_used):
        measures["seconds"] = round(row.latency / 1000, 3)
    if not row.response.cached:
        tokens = row.response.tokens
        measures["input_tokens"] = tokens.prompt or None
        output, reasoning = tokens.completion or 0, tokens.details.reasoning or 0
        beyond_input = (tokens.total or 0) - (tokens.prompt or 0)
        # Gemini's own total may be missing, or count its tools' tokens too.
        if _GEMINI.match(row.provider.id) and beyond_input != output:
            beyond_input = output + reasoning
        measures["output_tokens"] = generated(output, reasoning, beyond_input) or None
        measures["reasoning_tokens"] = reasoning or None
    return measures


def _results(export: _Export, rows: list[_Row]) -> list[dict[str, Any]]:
    rows = sorted(rows, key=lambda row: (row.test_index, row.column))
    prompts = _prompt_names(export, rows)
    tests = _names({row.test_key: row.test.description.strip() for row in rows}, "test")
    cache_used = any(row.response.cached for row in rows)
    # A provider listed twice with different settings has two columns for each prompt.
    columns = grouped(rows, lambda row: (row.provider.id, row.provider.label, row.prompt_key))
    order = {key: sorted({row.column for row in same}) for key, same in columns.items()}

    def setup(row: _Row) -> tuple[str, str, int]:
        provider = row.provider.id, row.provider.label
        return *provider, order[*provider, row.prompt_key].index(row.column)

    results: list[dict[str, Any]] = []
    for own in grouped(rows, setup).values():
        trials = []
        for (prompt, test), repeats in grouped(own, lambda row: (row.prompt_key, row.test_key)).items():
            task = {"task": tests[test]}
            if len(prompts) > 1:
                task = {"task": f"{prompts[prompt]}: {tests[test]}", "group": prompts[prompt]}
            trials += [
                task | {"repeat": repeat, "outcome": row.outcome} | _measures(row, cache_used)
                for repeat, row in enumerate(repeats, 1)
            ]
        results.append(_identity(own[0].provider) | {"trials": trials})
    for same in grouped(results, lambda result: result["model"]).values():
        for number, result in enumerate(same if len(same) > 1 else [], 1):
            result["variant"] = f"setup {number}"
    return results


def import_promptfoo(batch: Batch, paths: list[Path], labels: Labels) -> None:
    for path in paths:
        export, rows = _read(path)
        title = export.config.description.strip()[:200]
        suite = labels.suite or latin_slug(title if re.search("[A-Za-z]", title) else path.stem)
        cached = sum(bool(row.response.cached) for row in rows)
        note = f"{cached:,} of {len(rows):,} answers came from promptfoo's cache."
        note += " Only fresh answers have a time. A cached one has the cost of the call that first made it."
        record = {
            "source": labels.source("promptfoo", batch.today),
            "suite": suite,
            "name": title or None,
            "fingerprint": digest(sorted({(row.prompt_key, row.content) for row in rows})),
            "date": export.results.timestamp,
            "harness": f"promptfoo {export.metadata.version or ''}",
            "concurrency": export.options.concurrency or None,
            "note": note if cached else None,
            "results": _results(export, rows),
        }
        run = parsed(EvalRun, record, path)
        stamp = digest(export.id or record["results"])[:6]
        add_run(batch, f"data/evals/{suite[:70].rstrip('-._')}-{run.date or 'undated'}-{stamp}.yaml", run)
