"""The project's `mkdocs.yml`, laid over the package's."""

import os
import re
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote, urlencode

import yaml
from pydantic import ValidationError

from paretoboard.errors import BadDataError, Problem, UsageError, did_you_mean
from paretoboard.loading.text import read_text
from paretoboard.project import BUNDLED, Project
from paretoboard.records.base import Record
from paretoboard.records.fields import Slug, Text

_WEB_ADDRESS = re.compile(r"https?://[^\s/?#<>\"']+[^\s?#<>\"']*")


class _Loader(yaml.SafeLoader):
    """Keeps tags such as `!ENV` and `!!python/name` as they are, for the engine to read."""


class _Dumper(yaml.SafeDumper):
    pass


_Loader.add_multi_constructor("", lambda loader, tag, node: node)
_Dumper.add_multi_representer(yaml.Node, lambda dumper, node: node)


class Options(Record):
    """What stands under `extra.paretoboard`."""

    branch: Text = "main"
    """The branch that links to records lead to."""
    benchmark: Text | None = None
    """The benchmark that the home chart opens on. By default, the one with most models."""
    redirects: dict[Slug, Slug] = {}
    """The new id of each renamed chart, by its old one."""


@dataclass(frozen=True)
class Settings:
    config: dict[str, Any]
    options: Options
    name: str
    url: str
    """With a closing slash, or empty if it is not known."""
    repository: str
    """Its web address, or empty."""
    commit: str = ""

    @property
    def record_pattern(self) -> str:
        """The address of a line of a record. With no repository, the site carries copies."""
        if not self.repository:
            return "records/{path}.txt"
        return f"{self.repository}/blob/{quote(self.commit or self.options.branch)}/{{path}}#L{{line}}"

    def edit_url(self, path: str) -> str:
        """Where to change a record, or else the manual's page on how."""
        if not self.repository:
            return "docs/records/"
        return f"{self.repository}/edit/{quote(self.options.branch)}/{quote(path)}"

    def add_url(self, title: str = "") -> str:
        """Where to send in a result, or else the manual's page on how."""
        if not self.repository:
            return "docs/records/"
        query = {"template": "add-result.yml"} | ({"title": title} if title else {})
        return f"{self.repository}/issues/new?{urlencode(query)}"


def to_yaml(config: dict[str, Any]) -> str:
    return yaml.dump(config, Dumper=_Dumper, sort_keys=False, allow_unicode=True)


def _fault(text: str, key: str, message: str, fix: str) -> BadDataError:
    found = re.search(rf"^[^#\n]*\b{re.escape(key)}\s*:", text, re.MULTILINE)
    line = text.count("\n", 0, found.start()) + 1 if found else 1
    return BadDataError(Problem("mkdocs.yml", line, key, message, fix))


def _parse(text: str) -> dict[str, Any]:
    try:
        config = yaml.load(text, _Loader) or {}
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        mark, reason = getattr(error, "problem_mark", None), getattr(error, "problem", None) or error
        problem = Problem(
            "mkdocs.yml", mark.line + 1 if mark else 1, "yaml", f"{reason}", "check the indentation"
        )
        raise BadDataError(problem) from None
    if not isinstance(config, dict):
        raise _fault(text, "yaml", "the file is not a mapping", "start it with site_name: and a name")
    return config


def _merged(base: dict[str, Any], own: dict[str, Any]) -> dict[str, Any]:
    merged = dict(base)
    for key, value in own.items():
        both = isinstance(value, dict) and isinstance(base.get(key), dict)
        if value is not None:
            merged[key] = _merged(base[key], value) if both else value
    return merged


def _options(config: dict[str, Any], text: str) -> Options:
    try:
        return Options.model_validate(config["extra"].pop("paretoboard", {}))
    except ValidationError as error:
        first = error.errors()[0]
        key = str(first["loc"][0]) if first["loc"] else "paretoboard"
        fix = did_you_mean(key, Options.keys()) if key not in Options.keys() else None  # noqa: SIM118
        raise _fault(
            text, key, first["msg"].lower(), fix or "see the settings in docs/publishing.md"
        ) from None


def read_settings(project: Project, site_url: str | None = None) -> Settings:
    text = read_text(project.find("mkdocs.yml")) if (project.root / "mkdocs.yml").exists() else ""
    own, base = _parse(text), _parse(read_text(BUNDLED / "mkdocs.yml"))
    # These name the package's records and charts, which a project may not have.
    del base["extra"]["paretoboard"]
    if isinstance(own.get("theme"), str):
        own["theme"] = {"name": own["theme"]}
    config = _merged(base, own)
    for key, kind in (
        ("extra", dict),
        ("theme", dict),
        ("nav", list),
        ("extra_css", list),
        ("site_name", str),
    ):
        if not isinstance(config[key], kind):
            raise _fault(text, key, "this has the wrong shape", "remove it to use the default")
    if site_url and not _WEB_ADDRESS.fullmatch(site_url):
        raise UsageError(
            f"--site-url is {site_url!r}; give a whole address, such as https://example.com/board/"
        )
    for key in ("site_url", "repo_url"):
        if key in config and not _WEB_ADDRESS.fullmatch(str(config[key])):
            raise _fault(text, key, "this is not a web address", "write it in full, from https://")
    url = site_url or config.get("site_url", "")
    # The theme would ask the repository's host for its stars, so it never sees repo_url.
    repository, commit = config.pop("repo_url", ""), ""
    if not repository and (name := os.environ.get("GITHUB_REPOSITORY")):
        repository = f"{os.environ.get('GITHUB_SERVER_URL', 'https://github.com')}/{name}"
        commit = os.environ.get("GITHUB_SHA", "")
    options = _options(config, text)
    return Settings(
        config, options, config["site_name"], url and url.rstrip("/") + "/", repository.rstrip("/"), commit
    )
