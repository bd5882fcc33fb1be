"""Runs site_src/js/images.js in a headless Chromium. The one module that knows choreographer."""

import asyncio
import logging
import os
import shutil
from collections.abc import Callable, Coroutine, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from choreographer import Browser, Tab
from choreographer.browsers.chromium import Chromium

Save = Callable[[str, dict[str, str]], None]
_MOST_TABS = 4
_CHARTS_FOR_A_TAB = 8
"""Another tab must load Plotly and warm up, which fewer charts than this do not repay."""
_PATIENCE_S = 120


class _Offline(Chromium):
    def get_cli(self) -> list[str]:
        return [
            *super().get_cli(),
            "--disable-background-networking",
            "--host-resolver-rules=MAP * ~NOTFOUND",
            "about:blank",
        ]


def _path() -> str | None:
    return Chromium.find_browser(skip_local=False) or shutil.which("chromium-headless-shell")


def browser_found() -> bool:
    path = _path()
    return bool(path and os.access(path, os.X_OK))


async def _evaluate(tab: Tab, expression: str) -> Any:
    options = {"expression": expression, "awaitPromise": True, "returnByValue": True}
    answer = await asyncio.wait_for(tab.send_command("Runtime.evaluate", options), _PATIENCE_S)
    if "error" in answer:
        raise RuntimeError(answer["error"]["message"])
    if thrown := answer["result"].get("exceptionDetails"):
        raise RuntimeError(thrown.get("exception", {}).get("description", thrown["text"]))
    return answer["result"]["result"].get("value")


async def _render_in_tab(browser: Browser, script: str, shots: Iterator[str], save: Save) -> None:
    tab = await browser.create_tab("about:blank")
    await _evaluate(tab, f"{script}\n;undefined")
    for shot in shots:
        save(shot, await _evaluate(tab, f'paretoboard.modules["#images"].imagesOf({shot})'))


async def _render(shots: Sequence[str], script: str, save: Save) -> None:
    tabs = min(os.cpu_count() or 1, _MOST_TABS, len(shots) // _CHARTS_FOR_A_TAB) or 1
    left = iter(shots)
    async with Browser(_path(), browser_cls=_Offline) as browser:
        await asyncio.gather(*(_render_in_tab(browser, script, left, save) for _ in range(tabs)))


def _loop_runs() -> bool:
    try:
        return asyncio.get_running_loop().is_running()
    except RuntimeError:
        return False


def _run(session: Coroutine[None, None, None]) -> None:
    """In this thread, where Ctrl-C reaches it, unless a caller such as a notebook has a loop there."""
    if not _loop_runs():
        return asyncio.run(session)
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, session).result()


def render_images(shots: Sequence[str], script: str, save: Save) -> None:
    """Gives `save` each shot with its files. A shot is JSON, and `script` holds Plotly and the modules."""
    logging.getLogger("choreographer").setLevel(logging.CRITICAL)
    _run(_render(shots, script, save))
