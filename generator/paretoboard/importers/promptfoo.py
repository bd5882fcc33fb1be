"""What `promptfoo eval --output` writes, as JSON or JSON Lines. A task is a prompt with a test."""

import re
from collections import Counter
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from paretoboard.analysis.evals.token_counts import at
from paretoboard.catalog import grouped
from paretoboard.importers.batch import Batch
from paretoboard.importers.eval_logs import (
    UNNAMED_JUDGE,
    add_run,
    checked_run,
    cost_fields,
    judge_named,
    remove_uncounted,
    run_source,
    token_counts,
)
from paretoboard.importers.promptfoo_export import Export, Provider, Row, read_export
from paretoboard.records.contract import Contract
from paretoboard.records.fields import digest, latin_slug, slugify

_LONGEST_LABEL = 60
_MODEL_ID = re.compile(r"([\w-]+):(?:(?:chat|completion|messages|responses|converse):)?(.+)")
_GEMINI = re.compile(r"(google|vertex):.*gemini")
_OWN_CODE = ("file:", "exec:", "python:", "golang:", "ruby:")


def _names(given: dict[str, str], noun: str) -> dict[str, str]:
    """The author's names, where they are short and tell things apart, and numbers for the rest."""
    uses = Counter(given.values())
    names = {
        key: name if name and uses[name] == 1 and len(name) <= _LONGEST_LABEL else f"{noun} {number}"
        for number, (key, name) in enumerate(given.items(), 1)
    }
    return names if len(set(names.values())) == len(names) else _names(dict.fromkeys(given, ""), noun)


def _prompt_names(export: Export, rows: list[Row]) -> dict[str, str]:
    # A prompt with no label is labelled with its own text, which may be private.
    labels = {one.label for one in export.results.prompts if not one.raw or str(one.raw) not in one.label}
    given = {
        row.prompt_key: row.prompt.label.strip() if row.prompt.label in labels else ""
        for row in sorted(rows, key=lambda row: row.column)
    }
    return _names(given, "prompt")


def _identity(provider: Provider) -> dict[str, str]:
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


def _judge_name(given: Any) -> str:
    """A grader is given as an id, as a provider with an id, or as one of these for each kind of input."""
    given = at(given, "text") or given
    name = at(given, "id") or given
    if not (isinstance(name, str) and name.strip()):
        return UNNAMED_JUDGE
    return _identity(Provider(id=name))["model"]


def _tokens(row: Row) -> dict[str, Any]:
    counts = token_counts(row.response.tokens)
    # Gemini counts reasoning beside the output, and here there is no total to show it.
    if _GEMINI.match(row.provider.id) and not row.response.tokens.get("total"):
        stated = token_counts({"completion": row.response.tokens.get("completion")})["output_tokens"]
        counts["output_tokens"] = (stated or 0) + (counts["reasoning_tokens"] or 0) or None
    return counts


def _measures(row: Row, cache_used: bool, discounted: bool) -> dict[str, Any]:
    router = row.response.metadata.get("openrouter")
    billed = isinstance(router, dict) and router.get("accountCharge") == row.cost
    # A bill under a contract would give the discount away.
    measures = {} if billed and discounted else cost_fields(row.cost, "billed" if billed else "estimated")
    # Some providers do not mark a cached answer, so where a cache was in use only `cached: false` will do.
    if row.latency and (row.response.cached is False or not cache_used):
        measures["seconds"] = round(row.latency / 1000, 3)
    return measures if row.response.cached else measures | _tokens(row)


def _results(export: Export, rows: list[Row], discounted: bool) -> list[dict[str, Any]]:
    rows = sorted(rows, key=lambda row: (row.test_index, row.column))
    prompts = _prompt_names(export, rows)
    tests = _names({row.test_key: row.test.description.strip() for row in rows}, "test")
    cache_used = any(row.response.cached for row in rows)
    # A provider listed twice with different settings has two columns for each prompt.
    columns = grouped(rows, lambda row: (row.provider.id, row.provider.label, row.prompt_key))
    order = {key: sorted({row.column for row in same}) for key, same in columns.items()}

    def setup(row: Row) -> tuple[str, str, int]:
        provider = row.provider.id, row.provider.label
        return *provider, order[*provider, row.prompt_key].index(row.column)

    results: list[dict[str, Any]] = []
    for own in grouped(rows, setup).values():
        trials = []
        for (prompt, test), repeats in grouped(own, lambda row: (row.prompt_key, row.test_key)).items():
            task = {"task": tests[test]}
            if len(prompts) > 1:
                task = {"task": f"{prompts[prompt]}: {tests[test]}", "group": prompts[prompt]}
            for repeat, row in enumerate(repeats, 1):
                trial = task | {"repeat": repeat, "outcome": row.outcome, "uncounted": row.uncounted}
                judged = {"judged": True} if row.judges else {}
                trials.append(trial | judged | _measures(row, cache_used, discounted))
        results.append(_identity(own[0].provider) | {"trials": trials})
    for same in grouped(results, lambda result: result["model"]).values():
        for number, result in enumerate(same if len(same) > 1 else [], 1):
            result["variant"] = f"setup {number}"
    return results


def import_promptfoo(batch: Batch, paths: list[Path], given_suite: str | None, url: str | None) -> None:
    source = run_source(batch, "promptfoo", url)
    discounted = any(contract.provider == "openrouter" for contract in batch.catalog.all(Contract))
    for path in paths:
        export, rows = read_export(path)
        title = (export.description or "").strip()[:200]
        suite = given_suite or latin_slug(title if re.search("[A-Za-z]", title) else path.stem)
        cached = sum(bool(row.response.cached) for row in rows)
        note = f"{cached:,} of {len(rows):,} answers came from promptfoo's cache."
        note += " Only fresh answers have a time. A cached one has the cost of the call that first made it."
        results = _results(export, rows, discounted)
        uncounted = [one for result in results for one in remove_uncounted(result)]
        record = {
            "source": source,
            "suite": suite,
            "name": title or None,
            "fingerprint": digest(sorted({(row.prompt_key, row.content) for row in rows})),
            "date": export.results.timestamp,
            "harness": f"promptfoo {export.version or ''}",
            "concurrency": export.concurrency or None,
            "note": note if cached else None,
            "judge": judge_named(_judge_name(one) for row in rows for one in row.judges),
            "uncounted": uncounted,
            "results": [result for result in results if result["trials"]],
        }
        run = checked_run(record, path)
        stamp = digest(export.id or record["results"])[:6]
        add_run(batch, f"data/evals/{suite[:70].rstrip('-._')}-{run.date or 'undated'}-{stamp}.yaml", run)
