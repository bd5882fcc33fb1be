"""A site's files, written into the engine's folder, and from there into the finished site."""

import os
import shutil
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from paretoboard.catalog import grouped
from paretoboard.site.articles import Article
from paretoboard.site.drafting import Draft
from paretoboard.site.engine import config_file, is_customized, linked_files, page_file, rendering
from paretoboard.site.files import COMPUTED, NO_VIEWS, OF_ONE_RECORD, GeneratedPage, site_files
from paretoboard.site.folders import Content, write_into
from paretoboard.site.forking import Job, share_out
from paretoboard.site.frames import fill_sitemap, filled, shared_frame
from paretoboard.site.outline import Outline

Report = Callable[[str], None]
"""Is told what a build is doing."""
_ASIDE = ".frames"
"""A folder, and with `.yml` its settings, that last only while the engine runs."""
_RENDERING = "Rendering the pages with MkDocs"


def _progress(report: Report, what: str, done: float) -> None:
    report(f"Writing {what}: {done:.0%}")


def _write_settings(site: Outline, files: dict[str, Content], work: Path) -> None:
    for name, path in site.project.files("templates/theme").items():
        write_into(work / "theme", name, path)
    write_into(work, "mkdocs.yml", config_file(site, files))


def _write_folder(site: Outline, files: dict[str, Content], work: Path, report: Report) -> None:
    """All that the engine needs to build the site by itself."""
    _write_settings(site, files, work)
    for done, name in enumerate(files):
        _progress(report, "files", done / len(files))
        write_into(work / "pages", name, files[name])


def _take(site: Path, frame: str) -> str:
    """A rendered frame, which is removed with its empty folders."""
    text = (site / frame / "index.html").read_bytes().decode()
    (site / frame / "index.html").unlink()
    with suppress(OSError):
        os.removedirs(site / frame)
    return text


def _page_of(site: Outline, embed_file: str) -> str:
    """The page of its chart. A renamed chart's old embed goes with the home page."""
    chart = site.charts.get(embed_file.split("/")[1])
    return chart.page if chart else ""


def _write_site(
    site: Outline, articles: list[Article], files: dict[str, Content], work: Path, out: Path, report: Report
) -> None:
    """The same folder, and in `out` what the engine makes of it.

    So that it can start at once, the engine gets only frames for generated pages, and no file that it would
    only copy.
    """
    if is_customized(site):
        _write_folder(site, files, work, report)
        with rendering(work, "mkdocs.yml", out):
            report(_RENDERING)
        return
    _write_settings(site, files, work)
    config = config_file(site, files, f"{_ASIDE}/pages")
    named = set(config.split()).union(*(linked_files(it.path, it.markdown) for it in articles))
    pages = {page.page.path: page for page in files.values() if isinstance(page, GeneratedPage)}
    frame_of = {path: path if f"{path}index.md" in named else shared_frame(path) for path in pages}
    pages_of = grouped(pages, frame_of.__getitem__)
    computed = (name for name in files if name.startswith(COMPUTED) and not name.endswith(".md"))
    copied = dict.fromkeys(name for name in computed if name not in named)
    embeds = grouped((name for name in copied if name.startswith("embed/")), partial(_page_of, site))
    sources, given, rendered = work / "pages", work / _ASIDE / "pages", work / _ASIDE / "site"

    def write(name: str, folder: Path) -> None:
        written, link = write_into(sources, name, files[name]), folder / name
        link.parent.mkdir(parents=True, exist_ok=True)
        try:
            os.link(written, link)
        except OSError:  # Some file systems have no links, and a failed process may have left this one.
            link.unlink(missing_ok=True)
            shutil.copyfile(written, link)

    def write_page_and_embeds(path: str) -> None:
        """Together, so that what they share of a chart is worked out once."""
        if path in pages:
            body, meta = pages[path].parts()
            write_into(sources, f"{path}index.md", page_file(body, meta))
            page = filled(frames[frame_of[path]], frame_of[path], path, meta | {"body": body})
            write_into(out, f"{path}index.html", page)
        for name in embeds.get(path, ()):
            write(name, out)

    for name, content in files.items():
        if name not in copied and not isinstance(content, GeneratedPage):
            write(name, given)
    for frame, (first, *_) in pages_of.items():
        write_into(given, f"{frame}index.md", pages[first].frame(shared=frame != first))
    write_into(work, f"{_ASIDE}.yml", config)
    # A second process cannot run a view. Data needs none, and embeds and the pages of records no new one.
    with rendering(work, f"{_ASIDE}.yml", rendered):
        # Whole tables take much memory. So their views come first and their files last, and seldom meet.
        charts = sorted(site.charts.values(), key=lambda chart: chart.page.count("/") > 1)
        names = sorted(copied, key=lambda name: not name.startswith(OF_ONE_RECORD))
        views = [partial(site.views.of, chart) for chart in charts]
        others = [partial(write, name, out) for name in copied if not name.startswith((*NO_VIEWS, "embed/"))]
        data = [partial(write, name, out) for name in names if name.startswith(NO_VIEWS)]
        own: list[Job] = [*views, site.views.free_tables, *others]
        share_out(own, data, partial(_progress, report, "charts and data"))
        report(_RENDERING)
    frames = {frame: _take(rendered, frame) for frame in pages_of}
    fill_sitemap(rendered, pages_of)
    jobs = {path: partial(write_page_and_embeds, path) for path in pages | embeds}
    main = [jobs.pop(path) for path in pages if frame_of[path] == path]
    share_out(main, list(jobs.values()), partial(_progress, report, "pages"))
    shutil.copytree(rendered, out, copy_function=shutil.move, dirs_exist_ok=True)
    shutil.rmtree(work / _ASIDE)
    (work / f"{_ASIDE}.yml").unlink()


def write_pages(draft: Draft, work: Path, out: Path | None = None, report: Report = lambda step: None) -> int:
    """Fills the engine's folder, and returns the number of pages. Given `out`, it renders the site there."""
    files = dict(site_files(draft.site.project, draft.renderer, draft.articles, draft.pictures))
    if out:
        _write_site(draft.site, draft.articles, files, work, out, report)
    else:
        _write_folder(draft.site, files, work, report)
    return sum(name.endswith(".md") for name in files)
