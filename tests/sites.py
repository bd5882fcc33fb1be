"""Built sites, and a server for them."""

import shutil
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from tests.builders import FROZEN


def copy_of_frozen(folder):
    """The frozen project in a folder of its own, so that a test's build disturbs no other."""
    return shutil.copytree(FROZEN, folder, dirs_exist_ok=True)


class _Handler(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        return super().translate_path(path.removeprefix("/board") if path.startswith("/board/") else "/none")

    def log_message(self, *args):
        pass


@contextmanager
def served(folder):
    """A folder's address under the sub-path /board/ on loopback. The server sends no CORS header."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, directory=folder)) as server:
        Thread(target=server.serve_forever, kwargs={"poll_interval": 0.02}, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/board/"
        server.shutdown()
