"""A local server that follows the project's files, and makes only the pages that are asked for."""

import gc
import mimetypes
import sys
from collections.abc import Callable
from html import escape
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock, Thread
from typing import Any
from urllib.parse import unquote, urlsplit

from jinja2 import Template
from watchfiles import DefaultFilter, watch

from paretoboard import clock
from paretoboard.catalog import Catalog
from paretoboard.errors import ParetoboardError
from paretoboard.loading.journal import finish_interrupted
from paretoboard.loading.loader import Parsed, inspect
from paretoboard.loading.text import read_text
from paretoboard.project import Project
from paretoboard.site.ahead import uncollected
from paretoboard.site.drafting import Draft, Images, draft_of, draft_with_images
from paretoboard.site.on_demand import OnDemandSite
from paretoboard.site.outline import Outline
from paretoboard.site.sections import add_sections
from paretoboard.site.settings import read_settings
from paretoboard.site.template_errors import reporting_templates
from paretoboard.tables.quality import SCORE_TABLES

_WATCHED = ("data", "site_src", "templates", "docs", "mkdocs.yml")
_HTML = "text/html; charset=utf-8"


class _Preview(ThreadingHTTPServer):
    def __init__(
        self, project: Project, host: str, port: int, images: Images, say: Callable[[str], None]
    ) -> None:
        super().__init__((host, port), _Handler)
        self.project, self.images, self.say, self.work = project, images, say, Path()
        self.url = f"http://{host}:{self.server_port}/"
        self.site: OnDemandSite | Exception = ParetoboardError("The site has not been read yet.")
        self.builds, self.version = 0, "0"
        """What open pages poll. The version ends with an ellipsis until they have something to reload."""
        self.turn = Lock()
        self.reading = ""
        """The page that was opened last."""
        self._ahead: dict[str, bytes] = {}
        """What is served while the rest is being rebuilt."""
        self._parsed: Parsed = {}

    def rebuild(self, only_records: bool = False) -> None:
        with self.turn, uncollected():
            self.version += "…"
            self.say("Rebuilding…" if self.builds else "Reading the project…")
            shown = False
            try:
                finish_interrupted(self.project)
                found = inspect(self.project, self._parsed)
                with reporting_templates(self.project):
                    draft, skipped = self._draft(found.sound_catalog(), only_records)
                    self.site = site = OnDemandSite(self.project, draft, self.work)
                shown = any(
                    site.file(name) == page for name, page in self._ahead.items() if name.endswith(".html")
                )
                for remark in (*found.problems, *skipped):
                    print(remark, file=sys.stderr)
                self.say(f"Serving {self.url} and watching for changes. Ctrl-C stops.")
            except (ParetoboardError, OSError) as error:
                self.site = error
                self.complain(error)
            self._ahead = {}
            if not shown:
                self._reload_pages()
            # The last site refers to itself, and a command seldom looks for such garbage.
            gc.collect()

    def _draft(self, catalog: Catalog, only_records: bool) -> tuple[Draft, list[str]]:
        """The page of a record that is open comes first, since it needs only some of the site."""
        last, name = self.site, self.reading
        if not (only_records and self.images == "off" and isinstance(last, OnDemandSite)):
            return draft_with_images(self.project, catalog, self.url, self.images)
        whole = Outline(self.project, catalog, clock.now(), read_settings(self.project, self.url))
        whole.tables.keep_unpriced(last.draft.site.tables, SCORE_TABLES)
        if name.count("/") > 1:
            part = Outline(self.project, catalog, whole.now, whole.settings, wanted=[name])
            part.tables = whole.tables
            self._ahead = last.ahead(add_sections(part), name)
            if self._ahead:
                self._reload_pages()
        return draft_of(add_sections(whole)), []

    def _reload_pages(self) -> None:
        self.builds += 1
        self.version = str(self.builds)

    def complain(self, error: Exception) -> None:
        self.say(f"{error}\nFix that, and {self.url} will rebuild.")

    def answer(self, name: str) -> tuple[HTTPStatus, bytes]:
        """Waits for a rebuild that is under way, unless that has made the file already."""
        if file := self._ahead.get(name):
            return HTTPStatus.OK, file
        with self.turn:
            problem = self.site
            if isinstance(problem, OnDemandSite):
                try:
                    if (file := problem.file(name)) is not None:
                        return HTTPStatus.OK, file
                    if problem.file(f"{name}/index.html") is not None:
                        return HTTPStatus.FOUND, b""
                    return HTTPStatus.NOT_FOUND, problem.file("404.html") or b""
                except (ParetoboardError, OSError) as error:
                    self.complain(problem := error)
        page = Template(read_text(self.project.find("templates/preview/problems.html")))
        return HTTPStatus.INTERNAL_SERVER_ERROR, page.render(problems=escape(str(problem))).encode()


class _Handler(BaseHTTPRequestHandler):
    server: _Preview

    def do_GET(self) -> None:
        server, url = self.server, urlsplit(self.path)
        if url.path == "/.builds":
            return self._send(HTTPStatus.OK, server.version.encode(), "text/plain; charset=utf-8")
        name = unquote(url.path).lstrip("/") + "index.html" * url.path.endswith("/")
        status, body = server.answer(name)
        kind = mimetypes.guess_type(name)[0] or "application/octet-stream"
        if status == HTTPStatus.FOUND:
            return self._send(
                status, body, _HTML, Location=f"/{url.path.lstrip('/')}/{'?' * bool(url.query)}{url.query}"
            )
        if status == HTTPStatus.OK and not url.path.endswith("/"):
            return self._send(status, body, f"{kind}; charset=utf-8" if kind.startswith("text/") else kind)
        if status == HTTPStatus.OK and not name.startswith("embed/"):
            server.reading = name
        reload = read_text(server.project.find("templates/preview/reload.html"))
        return self._send(
            status, body + reload.replace("{{ builds }}", server.version.rstrip("…")).encode(), _HTML
        )

    def _send(self, status: HTTPStatus, body: bytes, kind: str, **headers: str) -> None:
        self.send_response(status)
        usual = {"Content-Type": kind, "Content-Length": str(len(body)), "Cache-Control": "no-cache"}
        for header, value in (usual | headers).items():
            self.send_header(header, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        """Requests would bury the problems."""


def serve(project: Project, host: str, port: int, images: Images, say: Callable[[str], None]) -> None:
    """Runs until interrupted. It works in a folder of its own, and leaves `site/` alone."""
    try:
        server = _Preview(project, host, port, images, say)
    except OSError as error:
        raise ParetoboardError(
            f"cannot listen on {host}:{port} ({error.strerror}); try another --port"
        ) from None

    # A request waits this long for its turn at every step, while the site is being drafted.
    sys.setswitchinterval(0.0005)

    def matters(change: Any, path: str) -> bool:
        parts = Path(path).relative_to(project.root).parts
        return bool(parts) and parts[0] in _WATCHED and DefaultFilter()(change, path)

    with server, TemporaryDirectory(prefix="paretoboard-") as folder:
        server.work = Path(folder) / "preview"
        # Timeouts make the watcher yield at once, so that it is running before the first build reads a file.
        changes = watch(project.root, watch_filter=matters, rust_timeout=200, yield_on_timeout=True)
        next(changes)
        server.rebuild()
        Thread(target=server.serve_forever, daemon=True).start()
        for changed in changes:
            if changed:
                server.rebuild(all(Path(path).is_relative_to(project.root / "data") for _, path in changed))
