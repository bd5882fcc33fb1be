"""Files from the web, one at a time, within limits of time and size."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from http import HTTPStatus
from http.client import HTTPException, HTTPResponse
from pathlib import Path
from time import monotonic, sleep
from urllib.error import HTTPError, URLError
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

from paretoboard.errors import ParetoboardError

_AGENT = "paretoboard refresh"
_TRIES = 3
_WORTH_A_RETRY = (408, 429, 500, 502, 503, 504)
_LONGEST_WAIT = 60
_PIECE = 1 << 16


class DownloadError(ParetoboardError):
    def __init__(self, url: str, cause: str, status: int | None = None) -> None:
        super().__init__(f"{shown(url)} {cause}")
        self.status = status
        """The server's answer, if that was the cause. A feed of many files may go on after a 404."""


@dataclass(frozen=True)
class Limits:
    seconds: float
    """For one file."""
    megabytes: float
    """For one file."""
    pause: float = 0.5
    """Seconds between two requests of one feed. It doubles after each failure."""


def shown(url: str) -> str:
    """A query may hold a key, and what `refresh` prints goes into a pull request."""
    return url.partition("?")[0]


def _asked_wait(error: HTTPError) -> int:
    text = error.headers.get("Retry-After", "")
    return int(text) if text.isdecimal() else 0


@dataclass
class Download:
    """Call it with a URL, to get a file that lasts until the feed has been imported."""

    folder: Path
    limits: Limits
    say: Callable[[str], None]
    urls: dict[Path, str] = field(default_factory=dict)
    """Where each file came from."""
    keys: dict[str, str] = field(default_factory=dict)
    """A bearer token for the URLs that start with each prefix. It follows no redirect."""

    def __call__(self, url: str) -> Path:
        name = re.sub(r"[^\w.-]", "_", urlsplit(url).path.rpartition("/")[2])[-100:].strip(".")
        file = self.folder / str(len(self.urls)) / (name or "feed")
        file.parent.mkdir()
        wait = self.limits.pause if self.urls else 0
        self.urls[file] = url
        self.say(f"fetching {shown(url)}")
        for tried in range(1, _TRIES + 1):
            sleep(wait)
            wait = self.limits.pause * 2**tried
            try:
                self._fetch(url, file)
                return file
            except HTTPError as error:
                error.close()
                failure = DownloadError(url, f"answers {error.code}", error.code)
                wait = max(wait, _asked_wait(error))
                if error.code not in _WORTH_A_RETRY or wait > _LONGEST_WAIT:
                    break
            except (OSError, HTTPException, ValueError) as error:
                cause = error.reason if isinstance(error, URLError) else error
                if isinstance(cause, TimeoutError):
                    late = f"did not come within {self.limits.seconds:g} s; try again, or raise --timeout"
                    raise DownloadError(url, late) from None
                failure = DownloadError(url, f"could not be fetched ({cause})")
        raise failure

    def _fetch(self, url: str, file: Path) -> None:
        deadline, most = monotonic() + self.limits.seconds, self.limits.megabytes * 1e6
        request = Request(url, headers={"User-Agent": _AGENT})
        for prefix, key in self.keys.items():
            if url.startswith(prefix):
                request.add_unredirected_header("Authorization", f"Bearer {key}")
        response: HTTPResponse = urlopen(request, timeout=self.limits.seconds)
        with response, file.open("wb") as saved:
            if response.status != HTTPStatus.OK:
                raise DownloadError(url, f"answers {response.status}", response.status)
            # read1 returns what has come, so a server that drips bytes still meets the deadline.
            while piece := response.read1(_PIECE):
                if saved.tell() + len(piece) + (response.length or 0) > most:
                    raise DownloadError(
                        url, f"is over {self.limits.megabytes:g} MB; raise --max-size to take it"
                    )
                if monotonic() > deadline:
                    raise TimeoutError
                saved.write(piece)
            if response.length:
                raise HTTPException(f"it was cut short after {saved.tell():,} bytes")
