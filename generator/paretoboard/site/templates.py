"""A project's templates, with the filters that they may use."""

import re
from contextlib import suppress
from functools import lru_cache
from typing import Any

import markdown
import nh3
from jinja2 import Environment, FunctionLoader, StrictUndefined, TemplateSyntaxError
from jinja2.bccache import Bucket, BytecodeCache
from markupsafe import Markup

from paretoboard.errors import BadDataError
from paretoboard.formats import counted, listed, show
from paretoboard.loading.text import read_text
from paretoboard.project import Project
from paretoboard.site.table_cells import money

_NOTE_TAGS = {"a", "br", "code", "em", "li", "ol", "p", "strong", "ul"}
_DATE = re.compile(r"(\d{4}-\d\d-\d\d)")


@lru_cache(maxsize=4096)
def note(text: str) -> Markup:
    """A record's Markdown. HTML in it stays text, and links lead only to the web."""
    parser = markdown.Markdown()
    parser.preprocessors.deregister("html_block")
    parser.inlinePatterns.deregister("html")
    html = parser.convert(text)
    return Markup(nh3.clean(html, tags=_NOTE_TAGS, url_schemes={"http", "https"}, url_relative="deny"))


@lru_cache(maxsize=4096, typed=True)
def whole_dates(text: str) -> Markup:
    """Plain text whose dates do not break at a hyphen. `dom.js` has its twin."""
    parts = enumerate(_DATE.split(str(text)))
    return Markup().join(
        Markup("<time>{}</time>").format(part) if place % 2 else part for place, part in parts
    )


class _Compiled(BytecodeCache):
    """Spares a preview from compiling them after each edit. Jinja compiles one again if its text differs."""

    def __init__(self) -> None:
        self.kept: dict[str, bytes] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(self.kept.get(bucket.key, b""))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self.kept[bucket.key] = bucket.bytecode_to_string()


COMPILED = _Compiled()


class _Templates(Environment):
    def make_globals(self, d: object) -> dict[str, Any]:
        """Jinja's own is a ChainMap, which is slow to copy for each of a site's many renderings."""
        return self.globals


def environment(project: Project) -> Environment:
    def load(name: str) -> tuple[str, str, None] | None:
        path = project.find(f"templates/{name}")
        return (read_text(path), str(path), None) if path.is_file() else None

    templates = _Templates(
        loader=FunctionLoader(load),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        bytecode_cache=COMPILED,
    )
    templates.filters |= {"show": show, "note": note, "counted": counted, "listed": listed}
    templates.filters |= {"whole_dates": whole_dates, "money": money}
    return templates


def compile_templates(project: Project) -> dict[str, bytes]:
    """What `COMPILED` then keeps. A faulty template is passed over, since perhaps no page uses it."""
    templates = environment(project)
    for name in project.files("templates"):
        if name.endswith(".html") and not name.startswith("theme/"):
            with suppress(TemplateSyntaxError, BadDataError):
                templates.get_template(name)
    return COMPILED.kept
