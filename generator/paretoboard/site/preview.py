"""A local server that rebuilds the site when its files change."""

import sys
from collections.abc import Callable
from functools import partial
from html import escape
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any

from jinja2 import Template
from watchfiles import DefaultFilter, watch

from paretoboard.errors import ParetoboardError
from paretoboard.loading.text import read_text
from paretoboard.project import Project
from paretoboard.site.build import Images, build_site

_WATCHED = ("data", "site_src", "templates", "docs", "mkdocs.yml")


class _Server(ThreadingHTTPServer):
    problems = ""
    """The page to show in place of the site while the last edit is faulty."""
    builds = 0


class _Handler(SimpleHTTPRequestHandler):
    server: _Server

    def __init__(self, *args: Any, reload_script: str, **kwargs: Any) -> None:
        self.reload_script = reload_script
        super().__init__(*args, **kwargs)

    def do_GET(self) -> None:
        server, page = self.server, Path(self.translate_path(self.path)) / "index.html"
        reload = self.reload_script.replace("{{ builds }}", str(server.builds)).encode()
        if self.path == "/.builds":
            self._send(HTTPStatus.OK, str(server.builds).encode())
        elif not self.path.partition("?")[0].endswith("/"):
            super().do_GET()
        elif server.problems:
            self._send(HTTPStatus.INTERNAL_SERVER_ERROR, server.problems.encode() + reload)
        elif page.is_file():
            self._send(HTTPStatus.OK, page.read_bytes() + reload)
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def _send(self, status: HTTPStatus, body: bytes) -> None:
        self.send_response(status)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """Requests would bury the problems."""


def serve(project: Project, host: str, port: int, images: Images, say: Callable[[str], None]) -> None:
    """Runs until interrupted. It builds into a folder of its own, and leaves `site/` alone."""
    folder = project.root / ".paretoboard" / "preview"
    problem_page = Template(read_text(project.find("templates/preview/problems.html")))
    reload_script = read_text(project.find("templates/preview/reload.html"))
    try:
        server = _Server((host, port), partial(_Handler, directory=folder, reload_script=reload_script))
    except OSError as error:
        raise ParetoboardError(
            f"cannot listen on {host}:{port} ({error.strerror}); try another --port"
        ) from None
    address = f"http://{host}:{server.server_port}/"

    def rebuild() -> None:
        try:
            for remark in build_site(project, out=folder, site_url=address, images=images).remarks:
                print(remark, file=sys.stderr)
            server.problems = ""
            say(f"Serving {address} and watching for changes. Ctrl-C stops.")
        except (ParetoboardError, OSError) as error:
            server.problems = problem_page.render(problems=escape(str(error)))
            say(f"{error}\nFix that, and {address} will rebuild.")
        server.builds += 1

    def matters(change: Any, path: str) -> bool:
        parts = Path(path).relative_to(project.root).parts
        return bool(parts) and parts[0] in _WATCHED and DefaultFilter()(change, path)

    with server:
        # Timeouts make the watcher yield at once, so that it is running before the first build reads a file.
        changes = watch(project.root, watch_filter=matters, rust_timeout=200, yield_on_timeout=True)
        next(changes)
        rebuild()
        Thread(target=server.serve_forever, daemon=True).start()
        for changed in changes:
            if changed:
                rebuild()
