"""The site at the usual size and at ten times that, with images off. Exits 1 if it misses a target.

python -m tests.benchmarks.scale
"""

import gzip
import os
import re
import sys
import tempfile
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

from tests.benchmarks.catalog import write_catalog
from tests.benchmarks.usage import measure
from tests.browser.chromium import installed
from tests.browser.reader import LOOPBACK_ONLY, Reader
from tests.sites import served

# From a key or a click to the next frame after the chart shows the result, in milliseconds.
RESPONSE = """async (figure, [selector, value]) => {
  const control = figure.querySelector(selector), start = performance.now();
  control.value = value ?? control.options[control.selectedIndex ? 0 : 1].value;
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type));
  do await new Promise(requestAnimationFrame); while (figure.dataset.status !== "live");
  await new Promise(resolve => setTimeout(resolve));
  return performance.now() - start;
}"""


def best(*commands, rounds):
    """The least cost of each command, with the commands taking turns."""
    turns = [[measure(*command) for command in commands] for _ in range(rounds)]
    return [min(runs) for runs in zip(*turns, strict=True)]


def size_of(folder):
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())


def in_a_browser(site):
    """The gzipped kilobytes of each file that the home page asks for, and how long some changes take."""
    with sync_playwright() as playwright, served(site) as address:
        browser = playwright.chromium.launch(executable_path=installed(), args=[LOOPBACK_ONLY])
        reader = Reader(browser, address)
        asked = set()
        reader.context.on("request", lambda request: asked.add(request.url))
        reader.open()
        reader.chart()
        reader.page.wait_for_load_state("networkidle")
        names = {
            urlsplit(url).path.removeprefix("/board/") or "index.html" for url in asked if address in url
        }
        weights = {name: len(gzip.compress((site / name).read_bytes())) / 1000 for name in names}
        changes = {
            "models/": [["[data-control=search] input", text] for text in ("a", "al", "", "pro", "")],
            "": [["[data-control=traffic] select", None]] * 5,
        }
        waits = {}
        for path, edits in changes.items():
            reader.open(path)
            waits[path] = sorted(reader.chart().evaluate(RESPONSE, edit) for edit in edits)[2]
    return {name: weight for name, weight in weights.items() if not re.search("plotly", name)}, waits


def main(folder):
    os.environ |= {"SOURCE_DATE_EPOCH": "1798200000", "NO_MKDOCS_2_WARNING": "1"}
    small, large = folder / "small", folder / "large"
    write_catalog(small, 1)
    write_catalog(large, 10)
    build = ("-m", "paretoboard", "build", "--images", "off", "--project")
    for project in (small, large):
        measure(*build, project)
    helping, pandas = best(("-m", "paretoboard", "--help"), ("-c", "import pandas"), rounds=7)
    weights, waits = in_a_browser(large / "site")
    sizes = size_of(small / "site"), size_of(large / "site")
    results = [
        ("Site size, 10× against 1×", sizes[1] / sizes[0], 11),
        ("--help, against import pandas", helping.seconds / pandas.seconds, 0.8),
        ("Home page at 10×, gzipped kB without Plotly", sum(weights.values()), 300),
    ]
    print(f"Site: {sizes[0] / 1e6:.0f} MB at 1×, {sizes[1] / 1e6:.0f} MB at 10×")
    print("Home page, kB:", ", ".join(f"{name} {size:.0f}" for name, size in sorted(weights.items())))
    print(
        "Median ms to show a change at 10×:", ", ".join(f"/{path} {wait:.0f}" for path, wait in waits.items())
    )
    for name, value, target in results:
        print(f"{name}: {value:.2f} (target: at most {target})")
    return any(value > target for _, value, target in results)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        sys.exit(main(Path(temporary)))
