"""One request to an OpenAI-compatible endpoint. Retries are the caller's, who times and costs each."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from time import perf_counter
from typing import Any

import httpx2
from openai import APIConnectionError, APIStatusError, AsyncOpenAI

from paretoboard.runner.endpoint import Endpoint
from paretoboard.runner.replies import Reply, read_reply

Ask = Callable[[dict[str, Any]], Awaitable[Reply]]
_CONNECT_SECONDS = 10


async def _ask(client: AsyncOpenAI, endpoint: Endpoint, timeout: float, body: dict[str, Any]) -> Reply:
    start = perf_counter()
    try:
        # One deadline for the whole request: a server's keep-alive bytes defeat a timeout on each read.
        async with asyncio.timeout(timeout):
            # The raw response, since costs and errors come in fields that the client's types lack.
            response = await client.post("/chat/completions", body=body, cast_to=httpx2.Response)
    except APIStatusError as error:
        response = error.response
    except TimeoutError:
        # Not retried: the abandoned request may still be charged.
        return Reply(seconds=perf_counter() - start, error=f"no answer in {timeout:g} s")
    except APIConnectionError as error:
        unsent = isinstance(error.__cause__, httpx2.ConnectError | httpx2.ConnectTimeout | httpx2.ProxyError)
        return Reply(
            seconds=perf_counter() - start,
            error="no connection" if unsent else "connection lost",
            detail=endpoint.hide_key(str(error.__cause__ or error)),
            remedy="retry",
            refused=unsent,
        )
    seconds = perf_counter() - start
    return read_reply(response.status_code, response.headers, endpoint.hide_key(response.text), seconds)


@asynccontextmanager
async def connections(endpoint: Endpoint, count: int, timeout: float) -> AsyncIterator[list[Ask]]:
    """A client for each worker, since one pool searches all its connections at every request."""
    certificates = httpx2.create_ssl_context()
    async with AsyncExitStack() as stack:
        clients = [
            await stack.enter_async_context(
                AsyncOpenAI(
                    base_url=endpoint.url,
                    api_key=endpoint.key or "none",
                    max_retries=0,
                    timeout=httpx2.Timeout(None, connect=min(_CONNECT_SECONDS, timeout / 2)),
                    # A cached answer would make repeats identical, and free.
                    default_headers={"X-OpenRouter-Cache": "false"},
                    http_client=httpx2.AsyncClient(verify=certificates),
                )
            )
            for _ in range(count)
        ]
        yield [partial(_ask, client, endpoint, timeout) for client in clients]
