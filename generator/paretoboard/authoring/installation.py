"""Where this copy of paretoboard came from, so that a new site's workflows can install the same one."""

import json
from importlib.metadata import PackageNotFoundError, distribution
from urllib.parse import urlsplit


def url_from(direct_url: str | None) -> str | None:
    """The URL in an installer's `direct_url.json`, if another machine could use it."""
    origin = json.loads(direct_url or "{}")
    parts = urlsplit(origin.get("url", ""))
    # A query may be a signature, and the part before '@' a token. Neither belongs in a repository.
    if parts.scheme != "https" or parts.query:
        return None
    url = parts._replace(netloc=parts.netloc.rpartition("@")[2]).geturl()
    version = origin.get("vcs_info")
    return f"{version['vcs']}+{url}@{version['commit_id']}" if version else url


def public_url() -> str | None:
    try:
        return url_from(distribution("paretoboard").read_text("direct_url.json"))
    except PackageNotFoundError:
        return None
