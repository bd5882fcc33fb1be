"""What `/prices/` downloads, and how long a change of traffic takes against a bare `Plotly.react`.

python -m tests.benchmarks.prices SITE

SITE is any build. Exits 1 if the opening view misses the target.
"""

import sys
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from tests.benchmarks.speed import CHANGE_TARGET, SIZES, opened, served_gzipped
from tests.browser.chromium import installed

QUERIES = ("", "?min_quality=150", "?show=all", "?price=all")


def measure(browser, address, query):
    with opened(browser, f"{address}prices/{query}") as (page, _):
        page.locator("#shortlist[data-status=live]").wait_for()
        loaded = sum(size for url, size in page.evaluate(SIZES) if "/assets/data/" in url)
        times = [page.evaluate("n => timeChange('input', n)", str(2000 + 700 * step)) for step in range(15)]
    ours, bare = (median(run[name] for run in times) for name in ("ours", "baseline"))
    print(f"/prices/{query:18}{loaded / 1000:5.0f} kB of tables, gzipped{ours:6.0f} ms, {ours / bare:.2f}×")
    return ours / bare


if __name__ == "__main__":
    with sync_playwright() as playwright, served_gzipped(Path(sys.argv[1]), {}) as address:
        browser = playwright.chromium.launch(executable_path=installed())
        ratios = [measure(browser, address, query) for query in QUERIES]
    sys.exit(ratios[0] > CHANGE_TARGET)
