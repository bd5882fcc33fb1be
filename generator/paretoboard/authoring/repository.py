"""A new site's git repository, which `diff` and the workflows need."""

import subprocess
from pathlib import Path


def _git(folder: Path, *arguments: str) -> bool:
    try:
        return subprocess.run(["git", *arguments], cwd=folder, capture_output=True).returncode == 0
    except OSError:
        return False


def start_repository(folder: Path) -> str | None:
    """Starts one unless the folder is in one already, and returns what the user should know."""
    if _git(folder, "rev-parse", "--git-dir"):
        return None
    if _git(folder, "init", "--initial-branch=main"):
        return "It is a new git repository. Commit the files, so that `paretoboard diff` has a base."
    return "`paretoboard diff` needs a git repository, and git could not start one. Run `git init` there."
