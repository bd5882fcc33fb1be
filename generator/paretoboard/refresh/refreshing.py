"""Which feeds to refresh, and for each: fetch, import, report. One that fails writes nothing."""

from collections.abc import Callable
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx2

from paretoboard.errors import ParetoboardError, UsageError, did_you_mean, visible
from paretoboard.importers.batch import Batch, run_import
from paretoboard.loading.locking import locked
from paretoboard.loading.options import ConfigFile
from paretoboard.loading.paths import find_files
from paretoboard.loading.saving import written_by
from paretoboard.project import Project
from paretoboard.records.base import Document
from paretoboard.refresh.download import Download, Limits
from paretoboard.refresh.feeds import FEEDS, Feed
from paretoboard.refresh.tally import remarks, tally

_MOST_LINES = 3


def _in_use(project: Project) -> list[str]:
    stack = find_files(project)
    own = [path for path in stack.layer_of if not stack.is_upstream(path)]
    return [
        feed.name for feed in FEEDS if any(written_by(project, path, f"import {feed.name}") for path in own)
    ]


def chosen_feeds(project: Project, names: list[str]) -> list[tuple[Feed, list[str]]]:
    """With their URLs: those named, else those in the settings, else those that wrote its records."""
    file, known = ConfigFile(project), [feed.name for feed in FEEDS]
    settings = file.options().feeds
    for name in (*names, *(settings or ())):
        if name not in known:
            message = f"there is no feed {name!r}"
            fix = did_you_mean(name, known) or f"use {', '.join(known)}"
            raise UsageError(f"{message}; {fix}") if name in names else file.fault("feeds", message, fix)
    wanted = names or (_in_use(project) if settings is None else settings)
    return [
        (feed, (settings or {}).get(feed.name) or ([feed.url] if feed.url else []))
        for feed in FEEDS
        if feed.name in wanted
    ]


def _cause(error: Exception, download: Download) -> str:
    text = str(error) if isinstance(error, ParetoboardError) else f"{type(error).__name__}: {error}"
    lines = download.by_url(text).splitlines()
    more = f" (and {len(lines) - _MOST_LINES:,} more)" if len(lines) > _MOST_LINES else ""
    return " | ".join(lines[:_MOST_LINES]) + more


def refresh(
    project: Project,
    feed: Feed,
    urls: list[str],
    today: date,
    limits: Limits,
    say: Callable[[str], None],
    **switches: bool,
) -> tuple[str, bool]:
    """A report for a reviewer, and whether the feed was imported. `switches` are those of `run_import`."""
    before: dict[str, Document] = {}

    def importer(batch: Batch) -> None:
        # An importer may put what it has read into the batch's catalog.
        before.update(batch.catalog.documents)
        feed.importer(batch, download, urls)

    with TemporaryDirectory(prefix="paretoboard-") as folder, httpx2.Client() as client:
        download = Download(client, Path(folder), limits, say)
        try:
            with locked(project, "import"):
                batch, changes = run_import(project, feed.name, importer, today, **switches)
        # A feed may change its shape in ways that no importer foresaw.
        except Exception as error:
            cause = _cause(error, download)
            return visible(f"{feed.name}: FAILED, so its records stay as they were: {cause}"), False
    written = [change.path for change in changes if change.status != "unchanged"]
    summary = tally([(before.get(path), batch.documents[path]) for path in written], batch.offers)
    lines = [f"{feed.name}: {summary}", *map(download.by_url, remarks(batch))]
    return "\n  ".join(map(visible, lines)), True
