"""A stand-in for the feeds' hosts, on loopback."""

import json
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import yaml

RATES = b"Date,USD,GBP,\n2026-12-23,1.25,0.8,\n"


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        answer = self.server.files.get(self.path.partition("?")[0], 404)
        if isinstance(answer, list):
            answer = answer.pop(0)
        with suppress(ConnectionError):
            if callable(answer):
                answer(self)
            elif isinstance(answer, int):
                self.reply(answer)
            else:
                self.reply(200, answer, {"Content-Length": len(answer)})

    def reply(self, status, body=b"", headers=None):
        self.send_response(status)
        for name, value in (headers or {}).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *arguments):
        pass


@contextmanager
def serving():
    """`files` maps a path to bytes, a status, a function of the handler, or a list to give in turn."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.files, server.asked, server.url = {}, [], f"http://127.0.0.1:{server.server_port}"
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def configure(folder, **options):
    (folder / "mkdocs.yml").write_text(
        yaml.safe_dump({"site_name": "Ours", "extra": {"paretoboard": options}})
    )


def litellm(**dollars):
    """A feed in which Acme sells each id at so many dollars for a million tokens."""
    entries = {
        name.replace("_", "-"): {
            "litellm_provider": "acme",
            "mode": "chat",
            "input_cost_per_token": price / 1e6,
            "output_cost_per_token": price / 1e6,
        }
        for name, price in dollars.items()
    }
    return json.dumps(entries).encode()
