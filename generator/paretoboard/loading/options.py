"""A project's `mkdocs.yml`: its options, and the projects that `extends` lays under it."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import yaml
from pydantic import AfterValidator, BeforeValidator, ValidationError

from paretoboard.errors import BadDataError, Problem, did_you_mean
from paretoboard.loading.packed import read_bytes
from paretoboard.loading.text import decode
from paretoboard.project import BUNDLED, Project
from paretoboard.records.base import Record, fault
from paretoboard.records.exchange import Currency
from paretoboard.records.fields import Signed, Slug, Text, Url, one_or_many

PACKAGE = "bundled"
"""What `extends` calls the package's records."""
WEB_ADDRESS = re.compile(r"https?://[^\s/?#<>\"']+[^\s?#<>\"']*")


def _two_or_none(anchors: dict[str, float]) -> dict[str, float]:
    if anchors and (len(anchors) != 2 or len(set(anchors.values())) != 2):
        raise fault("a scale needs two models with different values", "write {acme/a: 100, acme/b: 150}")
    return anchors


def _repository_url(url: str) -> str:
    if not WEB_ADDRESS.fullmatch(url):
        raise fault("this is not a repository's web address", "write it like https://github.com/you/board")
    return url


def _by_name(feeds: Any) -> Any:
    names = one_or_many(feeds)
    if all(isinstance(name, str) for name in names):
        return {name: [] for name in names}
    return feeds


def _record_pattern(pattern: str) -> str:
    if not pattern.startswith(("data/", "*")):
        raise fault(f"{pattern!r} can match no record", "start it with data/, as in data/evals/*")
    return pattern


_Patterns = Annotated[list[Annotated[Text, AfterValidator(_record_pattern)]], BeforeValidator(one_or_many)]
_Urls = Annotated[list[Url], BeforeValidator(lambda urls: one_or_many(urls or []))]


class Options(Record):
    """What stands under `extra.paretoboard`."""

    branch: Text = "main"
    """The branch that links to records lead to."""
    benchmark: Text | None = None
    """The benchmark that charts open on where they use no index. By default, the one with most models."""
    redirects: dict[Slug, Slug] = {}
    """The new id of each renamed chart, by its old one."""
    extends: Text | None = None
    """Whose records lie under the project's own: `bundled`, or the path of another project."""
    extends_repo_url: Annotated[Url, AfterValidator(_repository_url)] | None = None
    """The repository of those records. By default, the `repo_url` of their own `mkdocs.yml`."""
    feeds: Annotated[dict[Slug, _Urls], BeforeValidator(_by_name)] | None = None
    """What `refresh` fetches: a list of names, or each name with its URLs. No URL means the usual one."""
    currency: Currency = "USD"
    """The currency in which prices are shown until a reader chooses another."""
    providers: Annotated[list[Slug], BeforeValidator(one_or_many)] = []
    """The approved providers, to which default answers keep. By default, all."""
    anchors: Annotated[dict[Text, Signed], AfterValidator(_two_or_none)] = {}
    """The two models that fix the quality index's scale, each with its value. Empty means the default."""
    publish_contracts: bool = False
    """Whether the publish workflow may put a site that has contracts on public Pages."""
    public: _Patterns = []
    """The suites, and the records whose source has no URL, that anyone may see, as in `data/evals/*`."""
    public_sources: Annotated[list[Text], BeforeValidator(one_or_many)] = []
    """The titles of sources that have no URL, and whose records anyone may see."""
    private: _Patterns = []
    """The records that are private, whatever their source or the other settings say."""


class _Loader(yaml.SafeLoader):
    """Keeps tags such as `!ENV` and `!!python/name` as they are, for the engine to read."""


_Loader.add_multi_constructor("", lambda loader, tag, node: node)


class ConfigFile:
    """One project's `mkdocs.yml`, with nothing laid under it. A project need not have one."""

    def __init__(self, project: Project, path: str = "mkdocs.yml") -> None:
        self.path = path
        exists = (project.root / "mkdocs.yml").exists()
        self.text = decode(read_bytes(project.find("mkdocs.yml")), path) if exists else ""
        try:
            config = yaml.load(self.text, _Loader) or {}
        except (yaml.YAMLError, ValueError, RecursionError) as error:
            mark, reason = getattr(error, "problem_mark", None), getattr(error, "problem", None) or error
            problem = Problem(
                path, mark.line + 1 if mark else 1, "yaml", f"{reason}", "check the indentation"
            )
            raise BadDataError(problem) from None
        if not isinstance(config, dict):
            raise self.fault("yaml", "the file is not a mapping", "start it with site_name: and a name")
        self.config: dict[str, Any] = config

    def problem(self, key: str, message: str, fix: str, *, warning: bool = False) -> Problem:
        found = re.search(rf"^[^#\n]*(?<![\w.-]){re.escape(key)}['\"]?\s*:", self.text, re.MULTILINE)
        line = self.text.count("\n", 0, found.start()) + 1 if found else 1
        return Problem(self.path, line, key, message, fix, warning)

    def fault(self, key: str, message: str, fix: str) -> BadDataError:
        return BadDataError(self.problem(key, message, fix))

    def web_address(self, key: str) -> str:
        """The URL under a key at the top of the file, or empty."""
        url = self.config.get(key)
        if url is not None and not WEB_ADDRESS.fullmatch(str(url)):
            raise self.fault(key, "this is not a web address", "write it in full, from https://")
        return str(url or "")

    def options(self) -> Options:
        extra = self.config.get("extra") or {}
        if not isinstance(extra, dict):
            raise self.fault("extra", "this has the wrong shape", "remove it to use the default")
        try:
            return Options.model_validate(extra.get("paretoboard") or {})
        except ValidationError as error:
            first = error.errors()[0]
            key = str(first["loc"][0]) if first["loc"] else "paretoboard"
            known = Options.keys()
            fix = first.get("ctx", {}).get("fix") if key in known else did_you_mean(key, known)
            message = first["msg"][:1].lower() + first["msg"][1:]
            raise self.fault(key, message, fix or "see the settings in docs/publishing.md") from None


@dataclass(frozen=True)
class Layer:
    project: Project
    name: str
    """What `extends` calls it. Empty for the site's own."""
    prefix: str
    """What stands before its paths in messages. Those reach pull requests, so it is never absolute."""
    route: str
    """What leads from the site's top to this layer's."""
    file: ConfigFile
    options: Options
    repository: str = ""
    """The URL of an upstream layer's repository, if it is known."""


def _below(layer: Layer, name: str) -> Layer:
    project = Project(BUNDLED) if name == PACKAGE else layer.project.locate(name)
    root = project.root
    if not (root / "data").is_dir():
        if root.name == "data" and root.is_dir():
            raise layer.file.fault("extends", f"{name} is a data folder", "name the folder that holds it")
        fix = f"write {PACKAGE} or a project's path; for a submodule, run `git submodule update --init`"
        cause = "has no data folder" if root.is_dir() else "is not a folder"
        raise layer.file.fault("extends", f"{name} {cause}", fix)
    if name == PACKAGE or Path(name).is_absolute():
        prefix, route = f"{name}/" if name == PACKAGE else f".../{Path(name).name}/", f"{root.as_posix()}/"
    else:
        prefix, route = (f"{above}{name.rstrip('/')}/" for above in (layer.prefix, layer.route))
    file = ConfigFile(project, f"{prefix}mkdocs.yml")
    repository = layer.options.extends_repo_url or file.web_address("repo_url")
    return Layer(project, name, prefix, route, file, file.options(), repository.rstrip("/"))


def layers(project: Project) -> list[Layer]:
    """The project's own layer, then each that lies under the one before."""
    file = ConfigFile(project)
    found = [Layer(project, "", "", "", file, file.options())]
    while name := found[-1].options.extends:
        below = _below(found[-1], name)
        if any(below.project.root == layer.project.root for layer in found):
            raise found[-1].file.fault("extends", f"{name} leads back to this project", "remove the setting")
        found.append(below)
    return found


def layered_options(stack: list[Layer]) -> Options:
    """The top layer's options. Those that name records come from below, unless it sets them."""
    own = stack[0].options
    given = {key: [getattr(layer.options, key) for layer in stack] for key in ("benchmark", "anchors")}
    return own.model_copy(
        update={key: next(filter(None, values), values[0]) for key, values in given.items()}
    )


def read_options(project: Project) -> Options:
    return layered_options(layers(project))
