"""The one place that asks what time it is."""

import os
from datetime import UTC, date, datetime

from paretoboard.errors import UsageError


def now() -> datetime:
    """This moment in UTC, or the one that `SOURCE_DATE_EPOCH` names."""
    epoch = os.environ.get("SOURCE_DATE_EPOCH")
    if not epoch:
        return datetime.now(UTC)
    try:
        return datetime.fromtimestamp(int(epoch), UTC)
    except (ValueError, OverflowError, OSError):
        raise UsageError(f"SOURCE_DATE_EPOCH is {epoch!r}; set it to whole seconds since 1970") from None


def today() -> date:
    return now().date()
