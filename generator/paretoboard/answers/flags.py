"""Flags whose values are words."""

from collections.abc import Collection, Iterable

from paretoboard.errors import UsageError, did_you_mean


def words(lists: str | Iterable[str] | None) -> list[str]:
    """Of a flag that may be repeated, and may have several words between commas."""
    lists = [lists] if isinstance(lists, str) else lists
    return [word.strip().lower() for each in lists or [] for word in each.split(",") if word.strip()]


def one_of(known: Collection[str], word: str, flag: str, noun: str = "known here") -> str:
    if word not in known:
        fix = did_you_mean(word, known) or f"choose from {', '.join(known)}"
        raise UsageError(f"{flag}: {word!r} is not {noun}; {fix}")
    return word
