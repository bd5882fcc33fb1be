"""The preview on the bundled records, against a full build of them. Exits 1 if it misses a target.

python -m tests.benchmarks.preview
"""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from time import perf_counter
from urllib.request import ProxyHandler, build_opener

from paretoboard.project import BUNDLED

PAGE = "models/openai/gpt-5/"
PRICE = """source: {{url: "https://example.com/prices", checked: 2026-12-01, reporter: vendor}}
provider: openai
offers: [{{model: openai/gpt-5, from: 2026-01-01, input: 1.25, output: {output}}}]
"""


def main(folder):
    for name in ("data", "site_src/reports", "site_src/charts"):
        shutil.copytree(BUNDLED / name, folder / name)
    command, record = [sys.executable, "-m", "paretoboard"], folder / "data/prices/edited.yaml"
    record.write_text(PRICE.format(output=10))
    start = perf_counter()
    subprocess.run([*command, "build", "--images", "off"], cwd=folder, check=True, capture_output=True)
    build, start, edits = perf_counter() - start, perf_counter(), []
    with subprocess.Popen(
        [*command, "serve", "--port", "0"], cwd=folder, stdout=subprocess.PIPE, text=True
    ) as server:

        def page(path):
            url = re.search(r"http://\S+", next(line for line in server.stdout if "Serving" in line))[0]
            return build_opener(ProxyHandler({})).open(url + path).read().decode()

        try:
            page("")
            first = perf_counter() - start
            for output in (10.11, 10.22, 10.33):
                start = perf_counter()
                record.write_text(PRICE.format(output=output))
                assert f"${output}" in page(PAGE)
                edits.append(perf_counter() - start)
        finally:
            server.terminate()
    results = [("A price edit to its page", sorted(edits)[1], 0.15), ("serve to its first page", first, 0.5)]
    print(f"A full build: {build:.1f} s")
    for name, seconds, target in results:
        print(f"{name}: {seconds:.1f} s, {seconds / build:.2f}× (target: at most {target})")
    return any(seconds / build > target for _, seconds, target in results)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        sys.exit(main(Path(temporary)))
