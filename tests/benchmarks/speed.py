"""How soon a chart shows and works on a slow line, against a stock `fig.to_html()` page of the same figure.

python -m tests.benchmarks.speed SITE [RUNS]

SITE is a build with images. Exits 1 if a target is missed.
"""

import gzip
import mimetypes
import sys
from contextlib import contextmanager, suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from threading import Thread

import plotly.graph_objects as go
from playwright.sync_api import sync_playwright

from tests.browser.chromium import installed

PAGES = ("", "serving/", "embed/quality-for-price/")
TARGETS = {"visible": 0.08, "interactive": 0.37}
CHANGE_TARGET = 1.5
HOME_KB = 300
LINE = {"offline": False, "latency": 150, "downloadThroughput": 1.6e6 / 8, "uploadThroughput": 750e3 / 8}
CHANGES = (("prices/", "input"), ("?cost=bill", "input"))
"""Home opens on one fixed task, so its tokens can be typed only for a bill."""
SIZES = """() => ["navigation", "resource"].flatMap(type => performance.getEntriesByType(type))
  .map(({name, encodedBodySize}) => [name, encodedBodySize])"""


@contextmanager
def served_gzipped(site, extra):
    @cache
    def packed(name):
        return gzip.compress(extra[name].encode() if name in extra else (site / name).read_bytes(), 6)

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"

        def handle(self):
            # A page is closed as soon as its chart works, with requests still open.
            with suppress(ConnectionError):
                super().handle()

        def do_GET(self):
            path = self.path.partition("?")[0]
            name = path[1:] + "index.html" * path.endswith("/")
            found = name in extra or (site / name).is_file()
            body = packed(name) if found else gzip.compress(b"")
            self.send_response(200 if found else 404)
            self.send_header("Content-Type", f"{mimetypes.guess_type(name)[0]}; charset=utf-8")
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *args):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@contextmanager
def opened(browser, address, line=None):
    """A page in a new profile, so with an empty cache, once its first chart works."""
    with browser.new_context(viewport={"width": 1440, "height": 900}) as context:
        page = context.new_page()
        page.add_init_script(path=Path(__file__).with_suffix(".js"))
        if line:
            session = context.new_cdp_session(page)
            session.send("Network.enable")
            session.send("Network.emulateNetworkConditions", line)
        page.goto(address, wait_until="commit")
        yield page, page.evaluate("timings")


def loading(browser, address, stock, runs):
    """Prints a row for each page, and returns whether all meet the targets."""
    met = True
    print(f"{'page':24}{'stock':>8}{'visible':>18}{'interactive':>18}{'layout shift':>14}")
    for number, path in enumerate(PAGES):
        name = f"stock-{number}.html"
        with opened(browser, address + path) as (page, _):
            figure = page.locator(".pb-canvas").first.evaluate("({data, layout}) => ({data, layout})")
        stock[name] = go.Figure(figure, skip_invalid=True).to_html()
        # Unthrottled first, as ours just was, so that the server has both compressed.
        with opened(browser, address + name):
            pass
        times = {name: [], path: []}
        for _ in range(runs):
            for each, found in times.items():
                with opened(browser, address + each, LINE) as (_, timings):
                    found.append(timings)
        base = median(run["interactive"] for run in times[name])
        row = f"/{path:23}{base / 1000:6.2f} s"
        for measure, target in TARGETS.items():
            ours = median(run[measure] for run in times[path])
            met &= ours / base <= target
            row += f"{ours / 1000:8.2f} s, {ours / base:.3f}×"
        print(f"{row}{max(run['shift'] for run in times[path]):14.4f}", flush=True)
    return met


def changing(browser, address, runs):
    met, change = True, "([name, value]) => timeChange(name, value)"
    for path, control in CHANGES:
        times = []
        for _ in range(runs):
            with opened(browser, address + path) as (page, _):
                page.wait_for_load_state("networkidle")
                times += [page.evaluate(change, [control, str(2000 + 700 * step)]) for step in range(21)]
        ours, bare = (median(run[name] for run in times) for name in ("ours", "baseline"))
        met &= ours / bare <= CHANGE_TARGET
        print(f"/{path}: a change of {control} takes {ours:.0f} ms, {ours / bare:.2f}× a bare Plotly.react")
    return met


def weighing(browser, address):
    with opened(browser, address) as (page, _):
        page.wait_for_load_state("networkidle")
        sizes = {url.removeprefix(address): size / 1000 for url, size in page.evaluate(SIZES)}
    total = sum(size for name, size in sizes.items() if "plotly" not in name)
    print(f"The home page is {total:.0f} kB gzipped, without Plotly")
    for name, size in sorted(sizes.items(), key=lambda each: -each[1]):
        print(f"{size:8.1f}  /{name}")
    return total <= HOME_KB


def main(site, runs):
    stock = {}
    with sync_playwright() as playwright, served_gzipped(site, stock) as address:
        browser = playwright.chromium.launch(executable_path=installed())
        print(f"Chromium {browser.version}, medians of {runs}")
        met = [
            weighing(browser, address),
            loading(browser, address, stock, runs),
            changing(browser, address, runs),
        ]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), int(sys.argv[2]) if len(sys.argv) > 2 else 5))
