"""Thin commands, one module each. A command imports its machinery when it runs, to keep `--help` quick."""

import atexit
import gc
import io
import os
import sys

from paretoboard.cli.app import app
from paretoboard.errors import ParetoboardError
from paretoboard.registry import submodules


def main(arguments: list[str] | None = None) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A record may hold characters that the terminal's encoding lacks.
        sys.stdout.reconfigure(errors="backslashreplace")
    # Records and rows live until the end, and the collector would walk millions of them again and again.
    gc.set_threshold(100_000, 50, 100)
    atexit.register(gc.freeze)  # Or it would free each of them on the way out.
    # The fits have a process of their own, and numpy's waiting threads would hold up the other core.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    submodules("paretoboard.cli")
    submodules("paretoboard.cli.imports")
    try:
        app(arguments, prog_name="paretoboard")
    except ParetoboardError as error:
        print(error, file=sys.stderr)
        sys.exit(error.exit_code)
    except OSError as error:
        print(f"{error.filename or 'paretoboard'}: {error.strerror or error}", file=sys.stderr)
        sys.exit(1)
    except MemoryError:
        print("paretoboard ran out of memory; give it smaller files, or fewer at a time", file=sys.stderr)
        sys.exit(1)
