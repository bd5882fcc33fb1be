"""One request to an OpenAI-compatible endpoint. Retries are the caller's, who times and costs each."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from time import perf_counter
from typing import Any

import httpx2

from paretoboard.runner.endpoint import Endpoint
from paretoboard.runner.replies import Reply, read_reply
from paretoboard.runner.streams import Stream

Ask = Callable[[dict[str, Any]], Awaitable[Reply]]
_CONNECT_SECONDS = 10


async def _exchange(
    client: httpx2.AsyncClient, endpoint: Endpoint, body: dict[str, Any], start: float
) -> Reply:
    async with client.stream("POST", f"{endpoint.url}/chat/completions", json=body) as response:
        status, headers = response.status_code, response.headers
        if body.get("stream") and status == 200 and "json" not in headers.get("content-type", ""):
            stream = Stream()
            async for line in response.aiter_lines():
                stream.add(endpoint.hide_key(line), perf_counter() - start)
            return stream.reply(headers, perf_counter() - start)
        await response.aread()
        seconds = perf_counter() - start
    return read_reply(status, headers, endpoint.hide_key(response.text), seconds)


async def _ask(client: httpx2.AsyncClient, endpoint: Endpoint, timeout: float, body: dict[str, Any]) -> Reply:
    start = perf_counter()
    try:
        # One deadline for the whole request: a server's keep-alive bytes defeat a timeout on each read.
        async with asyncio.timeout(timeout):
            return await _exchange(client, endpoint, body, start)
    except TimeoutError:
        # Not retried: the abandoned request may still be charged.
        return Reply(seconds=perf_counter() - start, error=f"no answer in {timeout:g} s")
    except (httpx2.RequestError, OSError) as error:
        unsent = isinstance(error, httpx2.ConnectError | httpx2.ConnectTimeout | httpx2.ProxyError)
        return Reply(
            seconds=perf_counter() - start,
            error="no connection" if unsent else "connection lost",
            detail=endpoint.hide_key(str(error)),
            remedy="retry",
            refused=unsent,
        )


@asynccontextmanager
async def connections(endpoint: Endpoint, count: int, timeout: float) -> AsyncIterator[list[Ask]]:
    """A client for each worker, since one pool searches all its connections at every request."""
    connect = partial(
        httpx2.AsyncClient,
        verify=httpx2.create_ssl_context(),
        timeout=httpx2.Timeout(None, connect=min(_CONNECT_SECONDS, timeout / 2)),
        headers={
            "Authorization": f"Bearer {endpoint.key or 'none'}",
            "User-Agent": "paretoboard",
            # A cached answer would make repeats identical, and free.
            "X-OpenRouter-Cache": "false",
            **endpoint.account,
        },
    )
    async with AsyncExitStack() as stack:
        clients = [await stack.enter_async_context(connect()) for _ in range(count)]
        yield [partial(_ask, client, endpoint, timeout) for client in clients]
