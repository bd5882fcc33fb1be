"""The feeds that `refresh` knows, in the order in which it imports them."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from paretoboard.errors import ParetoboardError
from paretoboard.importers.batch import Batch
from paretoboard.importers.ecb import import_ecb
from paretoboard.importers.prices import litellm, openrouter
from paretoboard.importers.prices.feed import import_feed
from paretoboard.importers.serving import inferencex
from paretoboard.refresh import measurements
from paretoboard.refresh.download import Download

Importer = Callable[[Batch, Download, list[str]], None]
"""Fetches what it needs, starting from the feed's URLs, and fills in the batch."""


@dataclass(frozen=True)
class Feed:
    name: str
    """Also its format under `paretoboard import`, so that either command may rewrite the other's files."""
    url: str | None
    """What is fetched unless the settings give others."""
    importer: Importer


def _one_file(read: Callable[[Batch, Path], None]) -> Importer:
    def importer(batch: Batch, download: Download, urls: list[str]) -> None:
        if len(urls) > 1:
            raise ParetoboardError(f"this feed is one file, and the settings give {len(urls)} URLs; keep one")
        read(batch, download(urls[0]))

    return importer


def _genai_prices(batch: Batch, download: Download, urls: list[str]) -> None:
    if urls:
        raise ParetoboardError("this feed is the installed package; remove its URL from the settings")
    try:
        from genai_prices import __version__
        from genai_prices.data import providers

        from paretoboard.importers.prices.genai_prices import read
    except ImportError as error:
        raise ParetoboardError(f"{error}; run `pip install --upgrade genai-prices`") from None
    read(batch, providers, __version__, allow_shrink=False)


FEEDS = [
    Feed("genai-prices", None, _genai_prices),
    Feed(
        "litellm",
        "https://raw.githubusercontent.com/BerriAI/litellm/main/model_prices_and_context_window.json",
        _one_file(lambda batch, file: import_feed(batch, litellm.read(batch, file, batch.today))),
    ),
    Feed(
        "openrouter",
        openrouter.URL,
        _one_file(lambda batch, file: import_feed(batch, openrouter.read(batch, file, batch.today))),
    ),
    Feed("ecb", "https://www.ecb.europa.eu/stats/eurofxref/eurofxref-hist.zip", _one_file(import_ecb)),
    Feed("endpoints", None, measurements.endpoints),
    Feed("inferencex", inferencex.API, measurements.inferencex),
]
