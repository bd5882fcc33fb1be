"""How heavy the offers are in a browser, and how quickly `/prices/` answers a change of traffic.

    python -m tests.benchmarks.prices [SCALE]

The baseline is the same change on a search that leaves one model, so the ratio is what the offers add.
"""

import gzip
import sys
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

import paretoboard
from tests.benchmarks.catalog import write_catalog
from tests.browser.chromium import installed
from tests.browser.reader import Reader
from tests.sites import served

TIME_A_CHANGE = """async (figure, tokens) => {
  const field = figure.querySelector("[data-control=input] input");
  const start = performance.now();
  field.value = tokens;
  field.dispatchEvent(new Event("input"));
  do await new Promise(requestAnimationFrame); while (figure.dataset.status !== "live");
  return performance.now() - start;
}"""


def milliseconds(reader, query):
    reader.open(f"prices/?{query}")
    return median(reader.chart().evaluate(TIME_A_CHANGE, 2000 + step) for step in range(9))


def measure(site):
    for name in ("scored-offers", "offers"):
        packed = gzip.compress((site / f"assets/data/{name}.js").read_bytes())
        print(f"{name}: {len(packed) / 1000:.0f} kB gzipped")
    with sync_playwright() as playwright, served(site) as address:
        reader = Reader(playwright.chromium.launch(executable_path=installed()), address)
        reader.open("prices/")
        model = (
            reader.chart().locator("tbody a").first.get_attribute("href").partition("models/")[2].strip("/")
        )
        baseline = milliseconds(reader, f"search={model}")
        print(f"one model: {baseline:.0f} ms")
        for choice in ("maker", "all"):
            taken = milliseconds(reader, f"price={choice}")
            title = reader.chart().locator(".pb-title").inner_text()
            print(f"{title}: {taken:.0f} ms, {taken / baseline:.1f}× the baseline")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        project = write_catalog(Path(folder), float(sys.argv[1]) if sys.argv[1:] else 10)
        measure(paretoboard.build(project, images="off"))
