"""What one request came to. HTTP 200 is not yet success, and a missing figure is never zero."""

import json
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime
from decimal import Decimal
from email.utils import parsedate_to_datetime
from typing import Any, Literal

from pydantic import BaseModel

from paretoboard.records.fields import LARGEST

Remedy = Literal["none", "retry", "wait", "stop"]
"""After an error: give the trial up, try again, wait out a rate limit, or stop the whole run."""


class Reply(BaseModel):
    seconds: float = 0
    text: str = ""
    truncated: bool = False
    error: str | None = None
    """The kind of error, in words that are safe to publish."""
    detail: str = ""
    """The server's own words, which stay local."""
    remedy: Remedy = "none"
    retry_after: float | None = None
    status: int | None = None
    refused: bool = False
    """Turned away before any work was done, and so not charged unless the reply says otherwise."""
    cost: Decimal | None = None
    input_tokens: int | None = None
    cached_tokens: int | None = None
    cache_write_tokens: int | None = None
    output_tokens: int | None = None
    reasoning_tokens: int | None = None
    provider: str | None = None
    answered_by: str | None = None
    service_tier: str | None = None
    generation: str | None = None
    """The endpoint's id for the request, by which to find it on a bill."""


def _at(value: Any, *keys: str) -> Any:
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def _amount(value: Any) -> Decimal | None:
    with suppress(ArithmeticError):
        if 0 <= (amount := Decimal(str(value))) < LARGEST:
            return round(amount, 12)
    return None


def _tokens(usage: Any, *keys: str) -> int | None:
    amount = _amount(_at(usage, *keys))
    return None if amount is None else int(amount)


def _name(value: Any) -> str | None:
    return " ".join(value.split())[:200] or None if isinstance(value, str) else None


def _cost(usage: Any) -> Decimal | None:
    """With one's own provider key the gateway's figure is only its fee. Without, upstream repeats it."""
    cost = _amount(_at(usage, "cost"))
    if _at(usage, "is_byok") is not True:
        return cost
    upstream = _amount(_at(usage, "cost_details", "upstream_inference_cost"))
    return None if cost is None or upstream is None else cost + upstream


def _text(message: Any) -> str:
    content = _at(message, "content") or _at(message, "refusal")
    parts = [_at(part, "text") for part in content] if isinstance(content, list) else [content]
    return "".join(part for part in parts if isinstance(part, str))


def _retry_after(headers: Mapping[str, str], error: Any) -> float | None:
    header = headers.get("retry-after")
    for value in (header, _at(error, "availability", "retry_after")):
        if (seconds := _amount(value)) is not None:
            return float(seconds)
    with suppress(ValueError, TypeError):
        return max(0, (parsedate_to_datetime(header or "") - datetime.now(UTC)).total_seconds())
    return None


def _remedy(code: int | None, error: Any) -> Remedy:
    if code == 402 and _at(error, "metadata", "limit_source") == "openrouter_in_flight_budget":
        return "wait"
    # OpenAI reports an empty account as a 429.
    if "insufficient_quota" in (_at(error, "code"), _at(error, "type")):
        return "stop"
    retryable = _at(error, "availability", "retryable")
    if code in (401, 402) or (code and (300 <= code < 400 or code in (404, 405)) and not retryable):
        return "stop"
    if retryable is False:
        return "none"
    if code == 429:
        return "wait"
    return "retry" if retryable or code is None or code in (408, 409) or code >= 500 else "none"


def _failure(status: int, headers: Mapping[str, str], error: Any, content: str) -> dict[str, Any]:
    code = status if status != 200 else _tokens(error, "code")
    kind = _at(error, "metadata", "error_type")
    named = f" ({kind[:60]})" if isinstance(kind, str) and kind.isidentifier() else ""
    return {
        "error": (f"HTTP {status}" if status != 200 else f"error {code or 'reported'} in HTTP 200") + named,
        "detail": " ".join(str(_at(error, "message") or error or content).split())[:500],
        "remedy": _remedy(code, error),
        "retry_after": _retry_after(headers, error),
        "status": code,
        "refused": status != 200,
    }


def _parsed(content: str) -> Any:
    with suppress(ValueError, RecursionError):
        # Half of a surrogate pair, where an output was cut, could be written to no file.
        return json.loads(json.dumps(json.loads(content), ensure_ascii=False).encode(errors="replace"))
    return None


def read_reply(status: int, headers: Mapping[str, str], content: str, seconds: float) -> Reply:
    body = _parsed(content)
    choices, usage = _at(body, "choices"), _at(body, "usage")
    choice = choices[0] if isinstance(choices, list) and choices else None
    finish = _at(choice, "finish_reason")
    reply = Reply(
        seconds=seconds,
        text=_text(_at(choice, "message")),
        truncated=finish == "length",
        cost=_cost(usage),
        input_tokens=_tokens(usage, "prompt_tokens"),
        cached_tokens=_tokens(usage, "prompt_tokens_details", "cached_tokens"),
        cache_write_tokens=_tokens(usage, "prompt_tokens_details", "cache_write_tokens"),
        output_tokens=_tokens(usage, "completion_tokens"),
        reasoning_tokens=_tokens(usage, "completion_tokens_details", "reasoning_tokens"),
        provider=_name(_at(body, "provider")),
        answered_by=_name(_at(body, "model")),
        service_tier=_name(_at(body, "service_tier")),
        generation=_name(_at(body, "id")),
    )
    error = _at(body, "error") or _at(choice, "error")
    if status != 200 or error or finish == "error":
        return reply.model_copy(update=_failure(status, headers, error, content))
    if headers.get("x-openrouter-cache-status", "").upper() == "HIT":
        reply.error, reply.cost = "answered from a response cache", None
    elif choice is None:
        reply.error, reply.detail, reply.remedy = "not a chat completion", content.strip()[:500], "retry"
    elif finish == "content_filter":
        reply.error = "content filter"
    elif not reply.text.strip() and not reply.truncated:
        reply.error, reply.remedy = "empty content", "retry"
    return reply
