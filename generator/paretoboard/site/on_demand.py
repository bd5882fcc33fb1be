"""A site whose files are each made when first asked for, as a preview needs."""

import shutil
from pathlib import Path

from paretoboard.project import Project
from paretoboard.site.drafting import Draft
from paretoboard.site.engine import config_file, is_customized, page_url, render_here
from paretoboard.site.files import COMPUTED, GeneratedPage, page_files, site_files
from paretoboard.site.folders import Content, content_of, write_into
from paretoboard.site.frames import filled
from paretoboard.site.outline import Outline
from paretoboard.site.rendering import Renderer
from paretoboard.site.template_errors import reporting_templates


class OnDemandSite:
    def __init__(self, project: Project, draft: Draft, work: Path) -> None:
        self._project, self.draft, self._work = project, draft, work
        self._files = dict(site_files(project, draft.renderer, draft.articles, draft.pictures))
        self._pages = {f"{page_url(name)}index.html": name for name in self._files if name.endswith(".md")}
        self._config = config_file(draft.site, self._files)
        self._made: dict[str, bytes] = {}
        self._frames: dict[str, str] = {}

    def file(self, name: str) -> bytes | None:
        """By its path in the built site."""
        if name not in self._made:
            with reporting_templates(self._project):
                if (made := self._make(name)) is None:
                    return None
            self._made[name] = made
        return self._made[name]

    def ahead(self, newer: Outline, name: str) -> dict[str, bytes]:
        """One page from newer records, in this site's navigation, with the styles that it needs to show."""
        pages = dict(page_files(Renderer(self._project, newer), [], {}))
        if (page := self._pages.get(name, "")) not in pages:
            return {}
        fixed = (it for it in self._made if it.startswith("assets/") and not it.startswith(COMPUTED))
        return {it: self._made[it] for it in fixed} | {name: self._render(page, pages[page])}

    def _make(self, name: str) -> bytes | None:
        if name in self._files and not name.endswith(".md"):
            return content_of(self._files[name])
        if page := self._pages.get(name):
            return self._render(page, self._files[page])
        # With any page, the engine also writes the theme's own files, and the page for an unknown URL.
        if not self._made.keys() & self._pages.keys():
            self.file("index.html")
        out = self._work / "site"
        file = (out / name).resolve()
        return file.read_bytes() if file.is_relative_to(out.resolve()) and file.is_file() else None

    def _render(self, page: str, content: Content) -> bytes:
        """A generated page's frame is kept, so that newer records need no run of the engine."""
        if not isinstance(content, GeneratedPage) or page in self._config or is_customized(self.draft.site):
            return self._by_engine(page, content)
        if page not in self._frames:
            self._frames[page] = self._by_engine(page, content.frame(shared=True)).decode()
        (body, meta), path = content.parts(), content.page.path
        return content_of(filled(self._frames[page], path, path, meta | {"body": body}))

    def _by_engine(self, page: str, content: Content) -> bytes:
        """Gives the engine this page alone. Those that it or the navigation may link to are left empty."""
        work, site, config = self._work, self.draft.site, self._config
        shutil.rmtree(work, ignore_errors=True)
        generated = {f"{path}index.md" for path in site.pages}
        for name in self._files:
            own = name not in generated and not name.startswith(("assets/", "embed/", "records/", "api/v1/"))
            if name == page or own or (name.endswith(".md") and name in config):
                write_into(work / "pages", name, content if name == page else "")
        for name, path in self._project.files("templates/theme").items():
            write_into(work / "theme", name, path)
        write_into(work, "mkdocs.yml", config)
        render_here(work)
        return (work / "site" / page_url(page) / "index.html").read_bytes()
