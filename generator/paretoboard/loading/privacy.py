"""Which records are private. Publishing, reviews, link previews, the feed and Share all ask here."""

import json
from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase
from functools import cached_property

from paretoboard.analysis.evals.linking import linked_model
from paretoboard.analysis.prices.contracts import linked_contracts
from paretoboard.analysis.speed import endpoints
from paretoboard.catalog import Catalog
from paretoboard.errors import Problem
from paretoboard.loading.options import ConfigFile
from paretoboard.loading.paths import Stack, find_files
from paretoboard.project import BUNDLED, Project
from paretoboard.records.base import Document
from paretoboard.records.contract import Contract
from paretoboard.records.eval import EvalRun
from paretoboard.records.model import Model
from paretoboard.records.source import Source
from paretoboard.records.suite import Suite

_DISCOUNT = "discount_percent"
"""The field of the reason that `publish_contracts` waives."""


def matches(path: str, patterns: Iterable[str]) -> bool:
    """A pattern that names a folder takes all that is in it."""
    return any(fnmatchcase(path, one) or fnmatchcase(path, f"{one.rstrip('/')}/*") for one in patterns)


def _sources(document: Document) -> list[Source]:
    if document.parts:
        return [source for part in document.parts for source in _sources(part)]
    if isinstance(document, Model):
        return list(document.sources)
    return [source] if (source := getattr(document, "source", None)) else []


class Privacy:
    def __init__(self, project: Project, catalog: Catalog) -> None:
        self._project, self._catalog = project, catalog

    @cached_property
    def _stack(self) -> Stack:
        return find_files(self._project)

    @cached_property
    def _package_sources(self) -> list[str]:
        """`init` copies the package's records, and a copy is no more private than its original."""
        return ConfigFile(Project(BUNDLED)).options().public_sources

    def _why_private(self, document: Document) -> Problem | None:
        origin, layers = document.origin, self._stack.layers
        path = self._stack.renamed.get(origin.path, origin.path)
        # A layer speaks for its own records and for those under it.
        settings = [layer.options for layer in layers[: document.upstream + 1]]

        def problem(key: str, message: str, change: str) -> Problem:
            return origin.problem(key, message, f"host the site in private, or {change} in mkdocs.yml")

        # A record that was completed from below holds what those layers may keep private.
        guarding = [layer.options for layer in layers] if document.parts else settings
        if any(matches(path, options.private) for options in guarding):
            return problem("file", "it is listed as private", "take it out of extra.paretoboard.private")
        if isinstance(document, Contract):
            message = (
                "publishing would show this contract's discount to anyone, even from a private repository"
            )
            return problem(_DISCOUNT, message, "set extra.paretoboard.publish_contracts: true")
        if any(matches(path, options.public) for options in settings):
            return None
        make_public = f"add {path} to extra.paretoboard.public"
        if isinstance(document, Suite):
            return problem("file", "a suite's prompts and answers are private", make_public)
        titles = self._package_sources + [title for options in settings for title in options.public_sources]
        if any(not source.url and source.title not in titles for source in _sources(document)):
            message = "its source has no url, so it counts as private, and publishing would show it to anyone"
            return problem("source", message, make_public)
        return None

    @cached_property
    def _reasons(self) -> dict[str, Problem]:
        documents = self._catalog.documents.items()
        return {path: reason for path, document in documents if (reason := self._why_private(document))}

    @cached_property
    def suites(self) -> set[str]:
        """The private suites. No figure is computed from a suite, so a site just leaves them out."""
        return {suite.origin.path for suite in self._catalog.all(Suite)} & self._reasons.keys()

    def _linked_models(self) -> Iterator[tuple[str, str | None]]:
        """By path, each model that a record may name by a provider's id for it."""
        catalog = self._catalog
        # A feed that upstream has published is no secret, whatever its ids are taken for here.
        yield from (
            (it.origin.path, it.model) for it in catalog.offers if not (it.upstream and it.sheet.imported)
        )
        yield from ((it.speed.origin.path, it.model) for it in endpoints(catalog))
        yield from ((it.origin.path, model) for it in linked_contracts(catalog) for model in it.models)
        for run in catalog.all(EvalRun):
            models = (linked_model(catalog, run, result) for result in run.results)
            yield from ((run.origin.path, model.id) for model in models if model)

    def _with_naming(self, paths: set[str]) -> set[str]:
        """These records with those that name one, such as a fine-tune's prices."""
        documents = self._catalog.documents
        private = found = paths
        while ids := {documents[path].id for path in found if documents[path].id_parts}:
            others, quoted = documents.keys() - private - self.suites, list(map(json.dumps, ids))
            texts = ((path, documents[path].model_dump_json(warnings=False)) for path in others)
            found = {path for path, text in texts if any(name in text for name in quoted)}
            found |= {path for path, model in self._linked_models() if model in ids} & others
            private = private | found
        return private

    @cached_property
    def paths(self) -> set[str]:
        """The private records that a site shows."""
        return self._with_naming(self._reasons.keys() - self.suites)

    @property
    def names(self) -> list[str]:
        """What the private models, providers and the like are called, and the titles of private sources."""
        documents = [self._catalog.documents[path] for path in self.paths]
        names = {getattr(one, "name", "") for one in documents if one.id_parts}
        titles = {source.label for one in documents for source in _sources(one) if not source.url}
        return sorted(filter(None, names | titles))

    @cached_property
    def public(self) -> Catalog:
        """Whatever is computed from these records alone may leave the site."""
        return self._catalog.without(self.paths) if self.paths else self._catalog

    @cached_property
    def _obstacles(self) -> dict[str, Problem]:
        """The reasons, but for suites, and for contracts that the owner has agreed to publish."""
        agreed = self._stack.layers[0].options.publish_contracts
        return {
            path: why
            for path, why in self._reasons.items()
            if path not in self.suites and not (agreed and why.field == _DISCOUNT)
        }

    @cached_property
    def unpublishable(self) -> set[str]:
        return self._with_naming(set(self._obstacles))

    def withheld(self, other: "Privacy") -> set[str]:
        """What a public comparison with another version leaves out: all that is private in either."""
        theirs, renamed = other.unpublishable | other.suites, other._stack.renamed
        # There, a private file may have only taken the path of an upstream one, which is read beside it.
        beside = set(filter(self._stack.is_upstream, renamed.values())) - set(map(renamed.get, theirs))
        # An upstream file goes by another path on the side where it has a namesake.
        below = {renamed.get(path, path) for path in theirs if other._stack.is_upstream(path)}
        same = {path for path, (_, true) in self._stack.places().upstream.items() if true in below}
        return self.unpublishable | self.suites | (theirs - beside) | same

    def problems(self) -> list[Problem]:
        """Why the site may not be published."""
        return self._stack.placed(list(self._obstacles.values()))
