"""Features of the theme that cannot work on this site. The build leaves them out, and `check` says so."""

from collections.abc import Iterator
from typing import Any

from paretoboard.errors import Problem
from paretoboard.loading.options import ConfigFile

_INSTANT = "it swaps pages without loading them, so their charts would not draw"
_NO_FILE = "pages are generated, so they have no file in the repository"
_UNWORKABLE = {
    "navigation.instant": _INSTANT,
    "navigation.instant.prefetch": _INSTANT,
    "navigation.instant.progress": _INSTANT,
    "navigation.footer": "the site has a footer of its own",
    "content.action.edit": _NO_FILE,
    "content.action.view": _NO_FILE,
}


def needs_search(feature: Any) -> bool:
    return str(feature).startswith("search.")


def _features(config: dict[str, Any]) -> list[Any]:
    theme = config.get("theme")
    features = theme.get("features") if isinstance(theme, dict) else None
    return features if isinstance(features, list) else [features] if features else []


def _has_search(plugins: Any) -> bool:
    """Plugins are a mapping, or a list of names and mappings."""
    if isinstance(plugins, list):
        return any(map(_has_search, plugins))
    named = plugins if isinstance(plugins, dict) else {str(plugins): None}
    return any(
        not isinstance(options, dict) or options.get("enabled", True)
        for name, options in named.items()
        if name in ("search", "material/search")
    )


def _unworkable(config: dict[str, Any]) -> dict[str, tuple[str, str]]:
    """Each such feature of a `mkdocs.yml`, with why it cannot work and the fix."""
    found, plugins = {}, config.get("plugins")
    for feature in map(str, _features(config)):
        if feature in _UNWORKABLE:
            found[feature] = _UNWORKABLE[feature], "remove it"
        elif needs_search(feature) and plugins is not None and not _has_search(plugins):
            found[feature] = "the search plugin is off", "add `search` to `plugins`, or remove it"
    return found


def working_features(config: dict[str, Any]) -> list[Any]:
    unworkable = _unworkable(config)
    return [feature for feature in _features(config) if str(feature) not in unworkable]


def check_theme(file: ConfigFile) -> Iterator[Problem]:
    for feature, (why, fix) in _unworkable(file.config).items():
        yield file.problem("features", f"{feature} is left out, as {why}", fix, warning=True)
