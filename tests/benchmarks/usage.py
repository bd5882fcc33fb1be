"""What one Python process costs."""

import os
import subprocess
import sys
from typing import NamedTuple


class Usage(NamedTuple):
    seconds: float
    """CPU time, which a busy machine changes less than it does the clock's."""
    peak_mb: float


def measure(*arguments):
    """Run Python with these arguments. On Linux the peak is never below that of the calling process."""
    process = subprocess.Popen([sys.executable, *arguments], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: python {' '.join(map(str, arguments))}")
    return Usage(
        usage.ru_utime + usage.ru_stime, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    )
