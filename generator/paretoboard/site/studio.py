"""The one module that knows kaleido. site_src/studio.js is its other half, in the browser."""

import asyncio
import json
import logging
from collections.abc import Callable, Coroutine, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from choreographer.browsers.chromium import Chromium
from kaleido import Kaleido, PageGenerator

Keep = Callable[[str, dict[str, str]], None]
_BATCH = 8
"""Charts to a call. kaleido reloads its page, and so Plotly, after each call."""


class _Offline(Chromium):
    def get_cli(self) -> list[str]:
        return [
            *super().get_cli(),
            "--disable-background-networking",
            "--host-resolver-rules=MAP * ~NOTFOUND",
        ]


def browser_found() -> bool:
    path = Chromium.find_browser(skip_local=False)
    return bool(path and Path(path).is_file())


async def _session(shots: Sequence[str], page: PageGenerator, keep: Keep) -> None:
    async with Kaleido(page_generator=page, browser_cls=_Offline, timeout=300) as browser:
        for start in range(0, len(shots), _BATCH):
            batch = shots[start : start + _BATCH]
            answer = await browser.calc_fig({"data": [], "layout": {"shots": batch}}, {"format": "svg"})
            for shot, files in zip(batch, json.loads(answer), strict=True):
                keep(shot, files)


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


def develop(shots: Sequence[str], plotly: Path, script: str, keep: Keep) -> None:
    """Renders all the shots in one browser, and gives each to `keep` with its files. A PNG is in base64."""
    logging.getLogger("choreographer").setLevel(logging.CRITICAL)
    with TemporaryDirectory() as folder:
        ours = Path(folder) / "studio.js"
        ours.write_text(script, "utf-8")
        page = PageGenerator(
            plotly=(plotly.as_uri(), "utf-8"), mathjax=False, others=[(ours.as_uri(), "utf-8")]
        )
        _run(_session(shots, page, keep))
