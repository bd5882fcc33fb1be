"""Whether the pages that records cite are still there."""

import socket
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from http import HTTPStatus
from http.client import HTTPException
from string import punctuation
from typing import Any
from urllib.error import HTTPError, URLError
from urllib.parse import quote, urldefrag, urlsplit
from urllib.request import Request, urlopen

from paretoboard.catalog import Catalog, grouped
from paretoboard.errors import Problem
from paretoboard.records.base import Record
from paretoboard.records.source import Source

_TIMEOUT_SECONDS = 20
_HOSTS_AT_ONCE = 8


def _sources(value: Any) -> Iterator[Source]:
    if isinstance(value, Source):
        yield value
    elif isinstance(value, Record | list):
        for item in value if isinstance(value, list) else vars(value).values():
            yield from _sources(item)


def _failure(url: str) -> tuple[str, bool] | None:
    """Why a page did not come, and whether that means it is gone."""
    parts = urlsplit(url)
    encoded = parts._replace(path=quote(parts.path, punctuation), query=quote(parts.query, punctuation))
    try:
        # Many servers answer HEAD wrongly, so this asks for the page and leaves its body unread.
        request = Request(encoded.geturl(), headers={"User-Agent": "paretoboard link check"})
        urlopen(request, timeout=_TIMEOUT_SECONDS).close()
    except HTTPError as error:
        error.close()
        return f"answers {error.code}", error.code in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE)
    except (OSError, HTTPException, ValueError) as error:
        cause = error.reason if isinstance(error, URLError) else error
        no_such_host = isinstance(cause, socket.gaierror) and cause.errno == socket.EAI_NONAME
        return f"cannot be reached ({cause})", no_such_host
    return None


def _ask_in_turn(urls: list[str]) -> dict[str, tuple[str, bool]]:
    return {url: failure for url in urls if (failure := _failure(url))}


def check_links(catalog: Catalog) -> list[Problem]:
    """An error for a page that is gone; a warning where a server refuses robots or is down."""
    cited = (source for source in _sources(list(catalog.documents.values())) if source.url)
    citing = grouped(cited, lambda source: urldefrag(source.url or "").url)
    with ThreadPoolExecutor(_HOSTS_AT_ONCE) as pool:
        answers = list(pool.map(_ask_in_turn, grouped(citing, lambda url: urlsplit(url).netloc).values()))
    problems = []
    for url, (reason, gone) in (item for failures in answers for item in failures.items()):
        first, *others = citing[url]
        fix = "link to the page's new place or to an archived copy" if gone else "try it in a browser"
        also = f", here and in {len(others):,} more" if others else ""
        problems.append(first.origin.problem("url", f"{url} {reason}{also}", fix, warning=not gone))
    return sorted(problems)
