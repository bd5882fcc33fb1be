"""The project's `mkdocs.yml`, laid over the package's."""

import os
import re
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote, urlencode

import yaml

from paretoboard.errors import UsageError
from paretoboard.loading.options import ConfigFile, Options
from paretoboard.project import BUNDLED, Project

_WEB_ADDRESS = re.compile(r"https?://[^\s/?#<>\"']+[^\s?#<>\"']*")


class _Dumper(yaml.SafeDumper):
    pass


_Dumper.add_multi_representer(yaml.Node, lambda dumper, node: node)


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


def _merged(base: dict[str, Any], own: dict[str, Any]) -> dict[str, Any]:
    merged = dict(base)
    for key, value in own.items():
        both = isinstance(value, dict) and isinstance(base.get(key), dict)
        if value is not None:
            merged[key] = _merged(base[key], value) if both else value
    return merged


def read_settings(project: Project, site_url: str | None = None) -> Settings:
    file = ConfigFile(project)
    own, base, options = file.config, ConfigFile(Project(BUNDLED)).config, file.options()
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
            raise file.fault(key, "this has the wrong shape", "remove it to use the default")
    if site_url and not _WEB_ADDRESS.fullmatch(site_url):
        raise UsageError(
            f"--site-url is {site_url!r}; give a whole address, such as https://example.com/board/"
        )
    for key in ("site_url", "repo_url"):
        if key in config and not _WEB_ADDRESS.fullmatch(str(config[key])):
            raise file.fault(key, "this is not a web address", "write it in full, from https://")
    url = site_url or config.get("site_url", "")
    # The theme would ask the repository's host for its stars, so it never sees repo_url.
    repository, commit = config.pop("repo_url", ""), ""
    if not repository and (name := os.environ.get("GITHUB_REPOSITORY")):
        repository = f"{os.environ.get('GITHUB_SERVER_URL', 'https://github.com')}/{name}"
        commit = os.environ.get("GITHUB_SHA", "")
    config["extra"].pop("paretoboard", None)
    return Settings(
        config, options, config["site_name"], url and url.rstrip("/") + "/", repository.rstrip("/"), commit
    )
