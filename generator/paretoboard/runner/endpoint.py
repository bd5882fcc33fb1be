"""Where requests go, and which key goes with them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from paretoboard.errors import UsageError

_PROVIDERS = {"openrouter.ai": "openrouter", "api.openai.com": "openai"}
_LOOPBACK = ("localhost", "127.0.0.1", "::1")
_ACCOUNT = {"OpenAI-Organization": "OPENAI_ORG_ID", "OpenAI-Project": "OPENAI_PROJECT_ID"}
_SHORTEST_KEY = 8
"""Shorter ones are stand-ins such as EMPTY, and hiding those would damage outputs."""


@dataclass(frozen=True)
class Endpoint:
    url: str
    host: str
    key: str = field(default="", repr=False)
    key_variable: str | None = None
    account: dict[str, str] = field(default_factory=dict, repr=False)
    """Headers that say whom OpenAI bills."""

    @property
    def provider(self) -> str | None:
        return _provider(self.host)

    @property
    def label(self) -> str:
        return "a local server" if self.host in _LOOPBACK else self.host

    def hide_key(self, text: str) -> str:
        if len(self.key) < _SHORTEST_KEY:
            return text
        # JSON may spell a slash either way.
        return text.replace(self.key, "[key]").replace(self.key.replace("/", "\\/"), "[key]")

    def require_key(self) -> None:
        if self.provider and not self.key:
            raise UsageError(f"{self.host} needs a key; set {self.provider.upper()}_API_KEY")


def _provider(host: str) -> str | None:
    return next((name for domain, name in _PROVIDERS.items() if f".{host}".endswith(f".{domain}")), None)


def _key_variables(host: str, environment: Mapping[str, str]) -> list[str]:
    """One company's key is never sent to another by default. A local server may be a proxy for either."""
    both = ["OPENROUTER_API_KEY", "OPENAI_API_KEY"]
    if _provider(host) == "openrouter":
        return both if environment.get("OPENAI_API_KEY", "").startswith("sk-or-") else both[:1]
    return both if host in _LOOPBACK else both[1:]


def endpoint_at(url: str, environment: Mapping[str, str]) -> Endpoint:
    url = url.strip().rstrip("/").removesuffix("/chat/completions")
    try:
        parts = urlsplit(url)
        host = parts.hostname if parts.port != 0 and parts.scheme in ("http", "https") else None
    except ValueError:
        host = None
    # The URL is not repeated in these messages, since it may hold a key.
    if not host or " " in url or not (url.isascii() and url.isprintable()):
        raise UsageError("--base-url is not a web address; write it like http://127.0.0.1:8000/v1")
    if "@" in parts.netloc or parts.query or parts.fragment:
        raise UsageError("--base-url holds a password or a query; remove it, and put a key in OPENAI_API_KEY")
    for variable in _key_variables(host, environment):
        if key := environment.get(variable, "").strip():
            if not (key.isascii() and key.isprintable()) or " " in key:
                raise UsageError(f"{variable} holds a space or a character that no key has; copy it again")
            account = {header: environment.get(name, "").strip() for header, name in _ACCOUNT.items()}
            stated = {header: text for header, text in account.items() if text and text.isascii()}
            return Endpoint(url, host, key, variable, stated if variable == "OPENAI_API_KEY" else {})
    return Endpoint(url, host)
