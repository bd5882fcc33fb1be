"""Finds the browser for tests. Run as a module, it fails if there is none."""

import os
import shutil
import sys
from pathlib import Path

NAMES = (
    "chromium-headless-shell",  # opens a context much faster than the whole browser does
    "chromium",
    "google-chrome",
    "chromium-browser",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)


def installed():
    """The path of a system browser, or None to use Playwright's own."""
    return os.environ.get("BROWSER_PATH") or next(filter(None, map(shutil.which, NAMES)), None)


if __name__ == "__main__":
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        sys.exit(0 if installed() or Path(playwright.chromium.executable_path).exists() else 1)
