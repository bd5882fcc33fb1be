"""The one module that knows MkDocs: its settings, its pages' front matter, and running it."""

import html
import json
import os
import subprocess
import sys
from collections.abc import Collection
from pathlib import Path
from typing import Any

from paretoboard.errors import ParetoboardError
from paretoboard.loading.theme_features import needs_search, working_features
from paretoboard.site.outline import Outline
from paretoboard.site.settings import to_yaml

_FEED = "changes/feed.xml"


def page_file(body: str, title: str, description: str, **meta: Any) -> str:
    """Markdown with front matter. The theme writes its values into HTML as they are, so they are escaped."""
    meta = {"title": html.escape(title), "description": html.escape(description), **meta}
    # MkDocs drops all front matter that YAML refuses, as it does some control characters.
    values = ({key: json.dumps(value, ensure_ascii=False) for key, value in meta.items()}).items()
    lines = ("".join(filter(str.isprintable, f"{key}: {value}")) for key, value in values)
    return "---\n" + "\n".join(lines) + f"\n---\n\n{body}\n"


def _existing(nav: list[Any], files: Collection[str]) -> list[Any]:
    """The navigation without pages that this site lacks."""
    kept: list[Any] = []
    for entry in nav:
        target = next(iter(entry.values())) if isinstance(entry, dict) and entry else entry
        if isinstance(target, list) and isinstance(entry, dict):
            kept += [{next(iter(entry)): children}] if (children := _existing(target, files)) else []
        elif isinstance(target, str) and (target in files or "://" in target):
            kept.append(entry)
    return kept


def config_file(site: Outline, files: Collection[str]) -> str:
    settings, config = site.settings, site.settings.config
    extra = {"today": site.today.isoformat(), "repository": html.escape(settings.repository)}
    extra |= {"feed": _FEED} if _FEED in files else {}
    features = working_features(config)
    ours = {
        "site_name": html.escape(settings.name),
        "docs_dir": "pages",
        "nav": _existing(config["nav"], files),
        "not_in_nav": "*",
        "use_directory_urls": True,
        "theme": config["theme"] | {"custom_dir": "theme", "features": features},
        # The theme's search fetches its whole index with every page, so it is on only if a project asks.
        "plugins": config.get("plugins", [{"search": {"enabled": any(map(needs_search, features))}}]),
        "extra_css": ["assets/paretoboard.css", *config["extra_css"]],
        "extra": config["extra"] | extra,
    }
    return to_yaml(config | ours | ({"site_url": settings.url} if settings.url else {}))


def page_url(name: str) -> str:
    """Where the engine puts a Markdown file: `docs/cost.md` at `docs/cost/`."""
    return f"/{name}".removesuffix(".md").removesuffix("/index").lstrip("/") + "/" * (name != "index.md")


def render_site(work: Path, out: Path, *, strict: bool = True) -> None:
    command = [
        sys.executable,
        "-m",
        "mkdocs",
        "build",
        *["--strict"] * strict,
        "-f",
        "mkdocs.yml",
        "-d",
        str(out),
    ]
    environment = os.environ | {"NO_MKDOCS_2_WARNING": "1", "PYTHONUTF8": "1"}
    done = subprocess.run(command, cwd=work, env=environment, capture_output=True, encoding="utf-8")
    if done.returncode:
        said = [
            line for line in (done.stderr + done.stdout).splitlines() if line and not line.startswith("INFO")
        ]
        raise ParetoboardError("\n".join(["MkDocs refused the pages, so the last site stays:", *said[-20:]]))
