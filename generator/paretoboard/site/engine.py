"""The one module that knows MkDocs: its settings, its pages' front matter, and running it."""

import html
import json
import logging
import os
import posixpath
import re
import subprocess
import sys
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any
from urllib.parse import unquote

from jinja2 import Environment

from paretoboard.errors import ParetoboardError
from paretoboard.loading.theme_features import needs_search, working_features
from paretoboard.project import BUNDLED, files_under
from paretoboard.site.outline import Outline
from paretoboard.site.settings import to_yaml
from paretoboard.site.templates import COMPILED

_FEED = "changes/feed.xml"
_CUSTOM_SETTINGS = {"plugins", "hooks", "exclude_docs", "draft_docs", "extra_templates"}
_LINK_TARGET = re.compile(r"\][(:]\s*<?([^\s)>#?]+)")


def is_customized(site: Outline) -> bool:
    """Whether a plugin, a setting or a template of the project's may need the content of pages and files."""
    config = site.settings.config
    return (
        any(key in config for key in _CUSTOM_SETTINGS)
        or site.project.files("templates/theme") != files_under(BUNDLED / "templates/theme")
        or any(map(needs_search, working_features(config)))
    )


def linked_files(folder: str, markdown: str) -> set[str]:
    """What a page in this folder links to. The engine refuses a link to a file that it was not given."""
    return {posixpath.normpath(folder + unquote(link)) for link in _LINK_TARGET.findall(markdown)}


def front_matter(title: str, description: str, **meta: Any) -> dict[str, Any]:
    """The theme writes these values into HTML as they are, so they are escaped."""
    meta = {"title": html.escape(title), "description": html.escape(description), **meta}
    # MkDocs drops all front matter that YAML refuses, as it does some control characters.
    found: dict[str, Any] = json.loads("".join(filter(str.isprintable, json.dumps(meta, ensure_ascii=False))))
    return found


def page_file(body: str, meta: Mapping[str, Any]) -> str:
    lines = (f"{key}: {json.dumps(value, ensure_ascii=False)}" for key, value in meta.items())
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


def config_file(site: Outline, files: Collection[str], pages: str = "pages") -> str:
    settings, config = site.settings, site.settings.config
    extra = {"today": site.today.isoformat(), "repository": html.escape(settings.repository)}
    extra |= {"feed": _FEED} if _FEED in files else {}
    # A project's own scripts, plugins and templates may count on the theme's script.
    extra |= {"customized": "yes"} if is_customized(site) or config.get("extra_javascript") else {}
    features = working_features(config)
    ours = {
        "site_name": html.escape(settings.name),
        "docs_dir": pages,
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


def _refusal(log: str) -> ParetoboardError:
    said = [line for line in log.splitlines() if line and not line.startswith("INFO")]
    return ParetoboardError("\n".join(["MkDocs refused the pages, so the last site stays:", *said[-20:]]))


@contextmanager
def rendering(work: Path, config: str, out: Path) -> Iterator[None]:
    """Runs the engine in a process of its own during the block, and then waits for it."""
    command = [sys.executable, "-m", "mkdocs", "build", "--strict", "-f", config, "-d", str(out)]
    environment = os.environ | {"NO_MKDOCS_2_WARNING": "1", "PYTHONUTF8": "1"}
    # A file and not a pipe, which would fill up and stall the engine while nothing reads it.
    with (
        TemporaryFile("w+", encoding="utf-8") as log,
        subprocess.Popen(command, cwd=work, env=environment, stdout=log, stderr=log) as engine,
    ):
        try:
            yield
            if engine.wait():
                log.seek(0)
                raise _refusal(log.read())
        finally:
            engine.kill()


def _with_compiled(templates: Environment, **_: Any) -> None:
    templates.bytecode_cache = COMPILED


def render_here(work: Path) -> None:
    """Renders into `site/` there, in this process, which spares each page of a preview the engine's start."""
    os.environ["NO_MKDOCS_2_WARNING"] = "1"
    from mkdocs.commands.build import build
    from mkdocs.config import load_config

    # A preview leaves most pages empty, so the warnings would be about those.
    logging.getLogger("mkdocs").setLevel(logging.ERROR)
    try:
        config = load_config(str(work / "mkdocs.yml"), site_dir=str(work / "site"), strict=False)
        config.plugins.events["env"].append(_with_compiled)
        config.plugins.on_startup(command="build", dirty=False)
        build(config)
    # A project's plugins and theme may raise anything.
    except Exception as error:
        raise _refusal(f"{type(error).__name__}: {error}") from None
