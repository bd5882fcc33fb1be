"""The feeds of speed and serving results, which take one request for each model."""

import os
from pathlib import Path

from paretoboard.errors import ParetoboardError
from paretoboard.importers.batch import Batch
from paretoboard.importers.endpoints import OPENROUTER, VERCEL, endpoint_urls, import_endpoints
from paretoboard.importers.serving.conditions import Flags
from paretoboard.importers.serving.inferencex import api_urls
from paretoboard.importers.serving.runs import import_serving
from paretoboard.records.serving import ServingRun
from paretoboard.refresh.download import Download, DownloadError, shown

_KEY = "OPENROUTER_API_KEY"
_UNKNOWN_MODEL = (400, 404)
_TURNED_AWAY = (401, 403, 429)
_MOST_FAILURES = 3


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
            batch.skipped.append(str(error))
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


def _same_run(run: ServingRun) -> tuple[object, ...]:
    return run.run_id, run.model, run.hardware, run.engine, run.precision, run.workload


def inferencex(batch: Batch, download: Download, urls: list[str]) -> None:
    """A URL with a query is fetched as it is. Any other is asked for each model that has a record."""
    asked = [each for url in urls for each in ([url] if "?" in url else api_urls(batch.catalog, url))]
    import_serving(batch, "inferencex", _each(batch, download, asked), Flags(source_url=shown(urls[0])))
    held = {_same_run(run) for run in batch.catalog.serving if run.run_id and not batch.owns(run.origin.path)}
    for path, run in list(batch.documents.items()):
        if isinstance(run, ServingRun) and _same_run(run) in held:
            del batch.documents[path]
            batch.up_to_date = True
