"""Expected failures. The command line prints these without a traceback."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches


def visible(text: str, keep: str = "") -> str:
    """Others' text must not start a line of its own, or steer the terminal. Characters in `keep` may."""
    return "".join(char if char.isprintable() or char in keep else ascii(char)[1:-1] for char in text)


@dataclass(frozen=True, order=True)
class Problem:
    """One fault in a user's file."""

    path: str
    line: int
    field: str
    message: str
    fix: str
    warning: bool = False

    def __str__(self) -> str:
        level = "warning: " if self.warning else ""
        return visible(f"{self.path}:{self.line}: {self.field}: {level}{self.message}; {self.fix}")


class ParetoboardError(Exception):
    """A job that failed for a reason its user can fix. The message says how."""

    exit_code = 1


class UsageError(ParetoboardError):
    """A flag or an argument is missing or wrong."""

    exit_code = 2


class BadDataError(ParetoboardError):
    """Faults in files, each with its place."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = list(problems)


def did_you_mean(word: str, known: Iterable[str]) -> str | None:
    """A question that offers the known names nearest to a mistyped one, if any is near."""
    names = {name.lower(): name for name in known}
    word = word.lower()[:200]
    same_tail = [name for name in names if name.rpartition("/")[2] == word]
    near = same_tail[:3] or get_close_matches(word, names, n=1)
    return f"did you mean {' or '.join(repr(names[name]) for name in near)}?" if near else None
