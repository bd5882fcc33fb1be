"""model-prices publishes each snapshot under its hash, and a small file that names the current one."""

import re
from hashlib import sha256
from pathlib import Path
from urllib.parse import urljoin

from paretoboard.loading.jsonfile import read_json
from paretoboard.loading.packed import read_bytes
from paretoboard.refresh.download import Download, DownloadError


def current_snapshot(download: Download, url: str) -> Path:
    """`url` is that of latest.json, or of a snapshot itself."""
    file = download(url)
    latest = read_json(file)
    digest = str(latest.get("sha256")) if isinstance(latest, dict) else ""
    if not re.fullmatch("[0-9a-f]{64}", digest):
        return file
    url = urljoin(url, f"{digest}.json")
    file = download(url)
    if sha256(read_bytes(file)).hexdigest() != digest:
        raise DownloadError(url, "does not match its hash; try again")
    return file
