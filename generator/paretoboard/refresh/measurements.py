"""The feeds of speed and serving results, which take one request for each model."""

import os
from pathlib import Path
from urllib.parse import parse_qs, urlencode, urljoin, urlsplit

from paretoboard.errors import ParetoboardError
from paretoboard.importers.batch import Batch
from paretoboard.importers.endpoints import OPENROUTER, VERCEL, endpoint_urls, import_endpoints
from paretoboard.importers.serving.conditions import Flags
from paretoboard.importers.serving.inferencex import MODELS
from paretoboard.importers.serving.runs import import_serving
from paretoboard.loading.jsonfile import read_json, read_json_values
from paretoboard.loading.text import refuse
from paretoboard.records.serving import ServingRun
from paretoboard.records.speed import SpeedList
from paretoboard.refresh.download import Download, DownloadError, shown

_KEY = "OPENROUTER_API_KEY"
_UNKNOWN_MODEL = (400, 404)
_TURNED_AWAY = (401, 403, 429)
_MOST_FAILURES = 3


def _subject(url: str) -> str:
    """The model that a URL asks for, or else the URL."""
    return parse_qs(urlsplit(url).query).get("model", [shown(url)])[0]


def _each(batch: Batch, download: Download, urls: list[str]) -> list[Path]:
    """One model's failure costs only itself, but a server that is down or says no is left alone."""
    files, failures = [], 0
    if not urls:
        batch.skipped.append("no model that it lists has a record")
    for url in urls:
        try:
            files.append(download(url))
        except DownloadError as error:
            failures += error.status not in _UNKNOWN_MODEL
            if error.status in _TURNED_AWAY or failures == _MOST_FAILURES:
                raise
            batch.skipped.append(f"{_subject(url)}: it {error.cause}")
    return files


def endpoints(batch: Batch, download: Download, urls: list[str]) -> None:
    """`urls` are gateways' lists of models."""
    key, files = os.environ.get(_KEY, "").strip(), []
    if not (key.isascii() and key.isprintable()):
        raise ParetoboardError(f"{_KEY} holds a character that no key has; set it again")
    if key:
        download.keys[f"{OPENROUTER.url}/"] = key
    for url in urls or [VERCEL.url, OPENROUTER.url]:
        gateway = OPENROUTER if url == OPENROUTER.url else VERCEL
        if gateway is OPENROUTER and not key:
            batch.skipped.append(f"OpenRouter gives speeds only with a key in {_KEY}")
        else:
            files += _each(batch, download, endpoint_urls(batch, download(url), url, gateway))
    import_endpoints(batch, files, batch.today)
    for sheet in (batch.all_previous(SpeedList) | batch.documents).values():
        if isinstance(sheet, SpeedList):
            fresh = {speed.id for speed in sheet.speeds if speed.date == batch.today}
            stale = sorted({str(speed.id) for speed in sheet.speeds if speed.id not in fresh})
            batch.skipped += [f"{name}: on record, but {sheet.gateway} gave no reading" for name in stale]


def _same_run(run: ServingRun) -> tuple[object, ...]:
    return run.run_id, run.model, run.hardware, run.engine, run.precision, run.workload


def _model_urls(batch: Batch, api: str) -> list[str]:
    """Where the newest rows are, for each model that has a record. The others are reported."""
    names = set()
    for key, (model, listed) in MODELS.items():
        if batch.catalog.resolver.resolve(model):
            names.add(listed)
        else:
            batch.skipped.append(f"{model} ({key}): not asked for, since it has no record in data/models/")
    return [f"{api}?{urlencode({'model': name})}" for name in sorted(names)]


def _report_new_models(batch: Batch, download: Download, url: str) -> None:
    """The API gives rows only for a model that is named, so a new one would go unnoticed."""
    try:
        rows = read_json(file := download(url))
        if not isinstance(rows, list) or not all(isinstance(row, dict) and "model" in row for row in rows):
            raise refuse(file, 1, "model", "it is not a list of models", "check the feed's URL")
    except ParetoboardError as error:
        batch.notes.append(f"InferenceX may have models that were not asked for: {error}")
    else:
        new = sorted({str(row["model"]) for row in rows} - MODELS.keys())
        batch.skipped += [f"{key}: paretoboard does not know this model of InferenceX" for key in new]


def inferencex(batch: Batch, download: Download, urls: list[str]) -> None:
    """A URL with a query is fetched as it is. Any other is asked for each model that has a record."""
    asked = [each for url in urls for each in ([url] if "?" in url else _model_urls(batch, url))]
    files = _each(batch, download, asked)
    for url in urls:
        if "?" not in url:
            _report_new_models(batch, download, urljoin(url, "availability"))
    empty = [download.urls[file] for file in files if read_json_values(file)[0][1] == []]
    batch.skipped += [f"{_subject(url)}: InferenceX has no rows for it" for url in empty]
    import_serving(batch, "inferencex", files, Flags(source_url=shown(urls[0])))
    held = {_same_run(run) for run in batch.catalog.serving if run.run_id and not batch.owns(run.origin.path)}
    for path, run in list(batch.documents.items()):
        if isinstance(run, ServingRun) and _same_run(run) in held:
            del batch.documents[path]
            batch.up_to_date = True
