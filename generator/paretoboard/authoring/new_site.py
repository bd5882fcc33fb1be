"""The files of a new site. Templates, styles and scripts are not among them: the package supplies those."""

import json
import os
import subprocess
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path
from string import Template
from urllib.parse import urlsplit

from paretoboard.authoring.schemas import EDITOR_SETTINGS, as_json, editor_settings, schema_files
from paretoboard.errors import ParetoboardError
from paretoboard.loading.writing import write_atomically
from paretoboard.project import BUNDLED, files_under

_STARTER = Path(__file__).with_name("starter")
_GENERATOR_ONLY = ("workflows/test.yml", "workflows/browsers.yml")
_MOST_NAMED = 5
_EXTENDING = """
extra:
  paretoboard:
    extends: bundled
    # currency: EUR
    # providers: [openai, anthropic]
"""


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
    """Where this copy came from, so that a new site's workflows can install the same one."""
    try:
        return url_from(distribution("paretoboard").read_text("direct_url.json"))
    except PackageNotFoundError:
        return None


def _copies(folder: str) -> dict[str, bytes]:
    return {f"{folder}/{name}": path.read_bytes() for name, path in files_under(BUNDLED / folder).items()}


def _npm_files() -> dict[str, str]:
    """The slim Plotly bundle at the package's own version, without the tools for working on the generator."""
    lock = json.loads((BUNDLED / "package-lock.json").read_bytes())
    needs = {"name": "site", "dependencies": lock["packages"][""]["dependencies"]}
    packages = {name: about for name, about in lock["packages"].items() if not about.get("dev")}
    return {
        "package.json": as_json(needs | {"private": True}),
        "package-lock.json": as_json(lock | {"name": "site", "packages": packages | {"": needs}}),
    }


def _starter_files(name: str, url: str | None, extend: bool) -> dict[str, str]:
    # Never the bare name: a package of that name in an index would be someone else's.
    requirement = (
        f"paretoboard[images] @ {url}" if url else "# paretoboard[images] @ git+https://HOST/PATH@COMMIT"
    )
    values = {"name": name, "quoted_name": json.dumps(name, ensure_ascii=False), "requirement": requirement}
    values["options"] = _EXTENDING if extend else ""
    return {
        path.replace("dot-", "."): Template(file.read_text("utf-8")).substitute(values)
        for path, file in files_under(_STARTER).items()
    }


def _site_files(name: str, url: str | None, *, empty: bool, extend: bool) -> dict[str, str | bytes]:
    github = {path: text for path, text in _copies(".github").items() if not path.endswith(_GENERATOR_ONLY)}
    pages = {path: text for path, text in _copies("site_src").items() if path.endswith((".md", ".yaml"))}
    blank = {"data/.gitkeep": b"", "site_src/reports/.gitkeep": b""}
    content = blank if empty or extend else _copies("data") | pages
    editor = schema_files() | {EDITOR_SETTINGS: editor_settings()}
    return {**_starter_files(name, url, extend), **_npm_files(), **github, **editor, **content}


def _blocking_path(folder: Path, path: str) -> Path | None:
    target = folder / path
    above = [folder / parent for parent in Path(path).parents]
    blocked = (
        p for p in above if os.path.lexists(p) and (not p.is_dir() or (p.is_symlink() and p != folder))
    )
    return target if os.path.lexists(target) else next(blocked, None)


def create_site(folder: Path, url: str | None, *, empty: bool, extend: bool = False) -> int:
    """Writes every file, or none if one is there already. Returns their number."""
    name = "".join(filter(str.isprintable, folder.resolve().name)) or "paretoboard"
    files = _site_files(name, url, empty=empty, extend=extend)
    if taken := sorted({str(found) for path in files if (found := _blocking_path(folder, path))}):
        more = f" and {len(taken) - _MOST_NAMED:,} more" if len(taken) > _MOST_NAMED else ""
        raise ParetoboardError(
            f"nothing was written, since it would overwrite {', '.join(taken[:_MOST_NAMED])}{more}; "
            "move those away, or choose another folder"
        )
    for path, content in files.items():
        write_atomically(folder / path, content)
    return len(files)


def _git(folder: Path, *arguments: str) -> bool:
    try:
        return subprocess.run(["git", *arguments], cwd=folder, capture_output=True).returncode == 0
    except OSError:
        return False


def start_repository(folder: Path) -> str | None:
    """`diff` and the workflows need one. Returns what the user should know."""
    if _git(folder, "rev-parse", "--git-dir"):
        return None
    if _git(folder, "init", "--initial-branch=main"):
        return "It is a new git repository. Commit the files, so that `paretoboard diff` has a base."
    return "`paretoboard diff` needs a git repository, and git could not start one. Run `git init` there."
