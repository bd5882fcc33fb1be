"""`/explore/`."""

from paretoboard.site.outline import Outline


def add(site: Outline) -> None:
    pass
