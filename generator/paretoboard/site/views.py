"""Runs charts' JavaScript views during the build, in an embedded V8."""

import os
import shutil
import weakref
import zlib
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from tempfile import mkdtemp
from typing import TYPE_CHECKING, Any, NamedTuple

import orjson

from paretoboard.charts.chart import Chart
from paretoboard.charts.plain import to_json
from paretoboard.charts.script import Script
from paretoboard.charts.view import Axis, Layer, View
from paretoboard.errors import ParetoboardError
from paretoboard.loading.text import read_text
from paretoboard.project import Project
from paretoboard.site.linking import linked
from paretoboard.site.table_files import pack, rows_in
from paretoboard.tables.table import Column

if TYPE_CHECKING:
    from py_mini_racer import MiniRacer

_BRIDGE = "#chart/embedded"
_MOST_SECONDS = 60
_FLAGS = (
    "--single-threaded",
    # With protection keys, V8 crashes when a thread other than its first one makes a context.
    "--no-memory-protection-keys",
    # By default garbage grows to several times the size of the tables, and a closed context's memory is kept.
    "--heap-growing-percent=30",
    "--no-memory-pool-share-memory-on-teardown",
)
MOST_LOADED = 5_000_000
"""Once V8 holds this many characters of tables, it starts afresh for the next section or family of views."""


def _view(given: dict[str, Any]) -> View:
    parts: dict[str, Any] = {side: Axis(**given[side]) for side in ("x", "y", "bar_axis") if side in given}
    parts["columns"] = [Column(**column) for column in given["columns"]]
    parts["layers"] = [Layer(**layer) for layer in given.get("layers", ())]
    return View(**given | parts)


class _Made(NamedTuple):
    view: View
    files: list[str]


def _read(chart: Chart, text: str) -> _Made:
    if isinstance(chart.view, Script):
        result = orjson.loads(text)
        view, files = _view(result["view"]), result["files"]
    else:
        view, files = chart.view, []
    return _Made(replace(view, title=chart.title or view.title), files)


class Views:
    """Serves the charts of one set of tables, since V8 keeps each table by its name."""

    def __init__(self, project: Project, *, on_disk: bool = False) -> None:
        """Default views that are kept `on_disk` take no memory, and longer to read."""
        self._project, self._process = project, os.getpid()
        self._folder = Path(mkdtemp(prefix="paretoboard-")) if on_disk else None
        if self._folder:
            weakref.finalize(self, shutil.rmtree, self._folder, ignore_errors=True)
        self._modules: set[str] = set()
        self._defaults: dict[Chart, _Made | Path] = {}
        self._family, self._loaded = "", 0
        self._titles: dict[Chart, str] = {}
        self._last: tuple[Chart, _Made] | None = None

    def of(self, chart: Chart, **changes: Any) -> View:
        """The chart's view, with these controls changed."""
        if not changes:
            return self._default(chart).view
        return _read(chart, self._run(chart, changes)).view

    def files_of(self, chart: Chart) -> list[str]:
        """The table files that the default view reads, so that a page can preload them."""
        return self._default(chart).files

    def title_of(self, chart: Chart) -> str:
        """The default view's, without reading that from disk."""
        return self._titles.get(chart) or self.of(chart).title

    def _default(self, chart: Chart) -> _Made:
        if chart not in self._defaults:
            self._keep(chart, self._run(chart, {}))
        kept = self._defaults[chart]
        if not isinstance(kept, Path):
            return kept
        if not (self._last and self._last[0] is chart):
            self._last = chart, _read(chart, zlib.decompress(kept.read_bytes()).decode())
        return self._last[1]

    def _keep(self, chart: Chart, text: str) -> None:
        self._defaults[chart] = made = _read(chart, text)
        if self._folder and text:
            self._defaults[chart] = path = self._folder / str(len(self._defaults))
            path.write_bytes(zlib.compress(text.encode(), 1))
            self._titles[chart], self._last = made.view.title, (chart, made)

    def _run(self, chart: Chart, changes: dict[str, Any]) -> str:
        """What its script gives, as JSON. Empty if it has none."""
        script, state = chart.view, chart.state(**changes)
        if not isinstance(script, Script):
            return ""
        if os.getpid() != self._process:
            raise RuntimeError("V8 would hang in a forked process")
        if script.family != self._family:
            self.free_tables()
        self._family = script.family
        module, arguments = f"#views/{script.module}", to_json([script, chart.controls, state])
        if module not in self._modules:
            self._evaluate(script, linked([_BRIDGE, module], self._source) + "null")
            self._modules.add(module)
        while True:
            call = f'modules["{_BRIDGE}"].run(modules["{module}"].view, ...{arguments})'
            text = self._evaluate(script, call)
            # A long answer is not read twice.
            if text.startswith('{"view":') or not (lacking := orjson.loads(text)["lacking"]):
                break
            for name in lacking:
                self._load(script, name)
        return text

    def _load(self, script: Script, name: str) -> None:
        call = f'modules["{_BRIDGE}"].addFile(...{to_json([name, "".join(pack(rows_in(script, name)))])})'
        self._evaluate(script, call)
        self._loaded += len(call)

    def free_tables(self) -> None:
        """Closes V8, if it holds so much that starting it afresh is worth the time."""
        if self._loaded > MOST_LOADED:
            vars(self).pop("_context").close()
            self._modules, self._loaded = set(), 0

    def _source(self, module: str) -> str:
        return read_text(self._project.find(f"site_src/js/{module[1:]}.js"))

    @cached_property
    def _context(self) -> "MiniRacer":
        from py_mini_racer import MiniRacer, init_mini_racer

        init_mini_racer(flags=_FLAGS, ignore_duplicate_init=True)
        # In a thread of its own, since it would take over a running event loop, such as a notebook's.
        with ThreadPoolExecutor(1) as thread:
            context = thread.submit(MiniRacer).result()
        # Closed before Python shuts down. After that, it would wait for ever on a stopped thread.
        weakref.finalize(self, context.close)
        context.eval("var modules = {};")
        return context

    def _evaluate(self, script: Script, code: str) -> str:
        from py_mini_racer import JSEvalException

        try:
            return str(self._context.eval(code, timeout_sec=_MOST_SECONDS))
        except JSEvalException as error:
            lines = [line[:200] for line in str(error).splitlines()]
            said = "\n".join([lines[0], *(line for line in lines if line.startswith("    at "))])
            raise ParetoboardError(
                f"the view in site_src/js/views/{script.module}.js failed: {said}"
            ) from None
