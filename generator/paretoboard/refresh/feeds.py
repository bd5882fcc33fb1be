"""The feeds that `refresh` knows, in the order in which it imports them."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from hashlib import sha256
from pathlib import Path
from urllib.parse import urljoin

from paretoboard.analysis.evals.token_counts import at
from paretoboard.errors import ParetoboardError
from paretoboard.importers.batch import Batch
from paretoboard.importers.ecb import import_ecb
from paretoboard.importers.epoch import import_epoch
from paretoboard.importers.prices import litellm, model_prices, models_dev, openrouter
from paretoboard.importers.prices.genai_package import import_installed
from paretoboard.importers.serving import inferencex
from paretoboard.loading.jsonfile import read_json
from paretoboard.loading.packed import read_bytes
from paretoboard.refresh import measurements
from paretoboard.refresh.download import Download, DownloadError

Importer = Callable[[Batch, Download, list[str]], None]
"""Fetches what it needs, starting from the feed's URLs, and fills in the batch."""
_EPOCH = "https://epoch.ai/data/benchmark_data.zip"
_ECB = "https://www.ecb.europa.eu/stats/eurofxref/eurofxref-hist.zip"


@dataclass(frozen=True)
class Feed:
    name: str
    """Also its format under `paretoboard import`, so that either command may rewrite the other's files."""
    url: str | None
    """What is fetched unless the settings give others."""
    importer: Importer


def _only(urls: list[str]) -> str:
    if len(urls) > 1:
        raise ParetoboardError(f"this feed is one file, and the settings give {len(urls)} URLs; keep one")
    return urls[0]


def _prices(read: Callable[[Batch, Path, date], None]) -> Importer:
    return lambda batch, download, urls: read(batch, download(_only(urls)), batch.today)


def _model_prices(batch: Batch, download: Download, urls: list[str]) -> None:
    """The URL is that of a snapshot, or of latest.json, which names the current one by its hash."""
    file = download(_only(urls))
    digest = str(at(read_json(file), "sha256"))
    if re.fullmatch("[0-9a-f]{64}", digest):
        url = urljoin(urls[0], f"{digest}.json")
        file = download(url)
        if sha256(read_bytes(file)).hexdigest() != digest:
            raise DownloadError(url, "does not match its hash; try again")
    model_prices.import_prices(batch, file, batch.today)


def _genai_prices(batch: Batch, download: Download, urls: list[str]) -> None:
    if urls:
        raise ParetoboardError("this feed is the installed package; remove its URL from the settings")
    import_installed(batch)


# Those that bring models come first, so that the others' ids find them.
FEEDS = [
    Feed("models-dev", models_dev.URL, _prices(models_dev.import_prices)),
    Feed("epoch", _EPOCH, lambda batch, download, urls: import_epoch(batch, [download(_only(urls))])),
    Feed("model-prices", model_prices.URL, _model_prices),
    Feed("genai-prices", None, _genai_prices),
    Feed("litellm", litellm.URL, _prices(litellm.import_prices)),
    Feed("openrouter", openrouter.URL, _prices(openrouter.import_prices)),
    Feed("ecb", _ECB, lambda batch, download, urls: import_ecb(batch, download(_only(urls)))),
    Feed("endpoints", None, measurements.endpoints),
    Feed("inferencex", inferencex.API, measurements.inferencex),
]
