"""The first steps towards a site, shared between two cores."""

import gc
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, Any

from paretoboard.loading.loader import Parsed, Reading
from paretoboard.site.forking import CAN_FORK, made_beside

if TYPE_CHECKING:
    from paretoboard.site.outline import Outline
    from paretoboard.tables.tables import Builder

LEAST_BYTES = 1_000_000
LEAST_SCORES = 1000
LEAST_OFFERS = 5000
"""With fewer, the work is over too soon to gain from a second process."""


@contextmanager
def uncollected() -> Iterator[None]:
    """For a block that makes millions of lasting objects and little garbage, so that none is looked for."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        # These two move them to the oldest generation unseen.
        gc.freeze()
        gc.unfreeze()
        if collecting:
            gc.enable()


def _import_what_a_site_needs() -> None:
    import_module("paretoboard.site.writing")
    import_module("scipy.special")


def read_ahead(files: Mapping[str, bytes]) -> Parsed:
    """A second process starts on the records, while this one imports the rest of the code."""
    if not CAN_FORK or sum(map(len, files.values())) < LEAST_BYTES:
        return {}
    reading = Reading(files)
    # Each process builds the schema of every kind that it meets, so the second starts on the largest kind.
    paths = sorted(reading.paths, key=lambda path: not path.startswith("data/prices/"))
    results = made_beside(reading.result, paths, _import_what_a_site_needs)
    return {path: (reading.basis(path), result) for path, result in results.items()}


def fit_ahead(site: "Outline") -> None:
    """A second process fits quality and token use, while this one works out the market.

    The first to finish shortens the scripts and compiles the templates, which only a whole site needs.
    """
    from paretoboard.site.templates import COMPILED, compile_templates
    from paretoboard.tables.tables import UNPRICED

    tables, catalog = site.tables, site.catalog
    if not CAN_FORK or len(catalog.scores) < LEAST_SCORES or vars(tables).keys() >= {*UNPRICED}:
        return
    jobs: dict[str, Callable[[], Any]] = {name: partial(getattr, tables, name) for name in UNPRICED}
    if site.wanted is None:
        jobs |= {"modules": lambda: site.modules, "templates": lambda: compile_templates(site.project)}
    made = made_beside(
        lambda name: jobs[name](),
        list(jobs),
        lambda: tables.market.payable,
        shared=[*catalog.documents.values(), *catalog.models.values(), *catalog.scores],
    )
    vars(tables).update({name: made[name] for name in UNPRICED})
    if site.wanted is None:
        site.modules = made["modules"]
        COMPILED.kept |= made["templates"]


def _slow_tables(site: "Outline") -> list["Builder"]:
    """The quickest last, so that neither process waits long for the other."""
    from paretoboard.tables import changes, offers, prices, providers

    if site.wanted is not None:
        by_name = {"models/": changes.worded_changes, "routing": offers.contending_offers}
        return [builder for name, builder in by_name.items() if site.wants(name)]
    return [
        *(changes.worded_changes, changes.changes, changes.listed_changes, providers.provider_offers),
        *(providers.providers, offers.contending_offers, offers.offers, prices.prices),
    ]


def _scored_tables() -> list["Builder"]:
    """These rest on tables that the first sections make, which a second process would have to make again."""
    from paretoboard.tables import offers, overview, quality, scores, tokens

    return [offers.shortlist_offers, overview.overview, quality.quality, scores.scores, tokens.tokens]


def tabulate_ahead(site: "Outline", other_work: Callable[[], None]) -> None:
    """A second process starts on the slow tables that the site, or the part that is wanted, will read."""
    tables, builders = site.tables, _slow_tables(site)
    if not (CAN_FORK and builders and len(site.catalog.offers) >= LEAST_OFFERS):
        other_work()
        return

    def own_work() -> None:
        other_work()
        for builder in _scored_tables() if site.wanted is None else ():
            _ = tables[builder]

    _ = tables.market.payable  # Both need them.
    tables.keep(made_beside(tables.__getitem__, builders, own_work))
