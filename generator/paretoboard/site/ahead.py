"""The first steps towards a site, shared between two cores."""

import gc
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from importlib import import_module
from typing import TYPE_CHECKING

from paretoboard.loading.loader import Parsed, parse
from paretoboard.loading.paths import sort_paths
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


def read_ahead(files: Mapping[str, bytes]) -> Parsed:
    """A second process reads the prices, while this one reads the rest and imports what a site needs."""
    prices = {path for path in files if path.startswith("data/prices/")}
    if not CAN_FORK or sum(len(files[path]) for path in prices) < LEAST_BYTES:
        return {}
    paths, _ = sort_paths(files)
    rest: Parsed = {}

    def read_the_rest() -> None:
        parse(files, paths, rest, only=files.keys() - prices)
        import_module("paretoboard.site.writing")
        import_module("scipy.special")

    return made_beside(lambda: parse(files, paths, {}, only=prices), read_the_rest) | rest


def fit_ahead(site: "Outline") -> None:
    """A second process fits quality and token use, while this one works out the market.

    It has time left to shorten the scripts, which only a whole site needs.
    """
    from paretoboard.tables.tables import UNPRICED

    tables, catalog = site.tables, site.catalog
    if not CAN_FORK or len(catalog.scores) < LEAST_SCORES or vars(tables).keys() >= {*UNPRICED}:
        return
    wanted = [(tables, name) for name in UNPRICED] + [(site, "modules")] * (site.wanted is None)
    made = made_beside(
        lambda: [getattr(owner, name) for owner, name in wanted],
        lambda: tables.market.payable,
        shared=[*catalog.documents.values(), *catalog.models.values(), *catalog.scores],
    )
    for (owner, name), value in zip(wanted, made, strict=True):
        vars(owner)[name] = value


def tabulate_ahead(site: "Outline", other_work: Callable[[], None]) -> None:
    """A second process makes some slow tables, of the whole site or of the page that a preview shows."""
    from paretoboard.tables import changes, offers, overview, prices, providers, scores, tokens

    tables = site.tables
    if not (CAN_FORK and len(site.catalog.offers) >= LEAST_OFFERS and site.wants("models/")):
        other_work()
        return
    theirs: list[Builder] = [changes.worded_changes]
    ours: list[Builder] = []
    if site.wanted is None:
        theirs = [providers.provider_offers, prices.prices, scores.scores, tokens.tokens]
        theirs += [offers.offers, offers.contending_offers]
        ours = [changes.changes, overview.overview, offers.shortlist_offers]
    _ = tables.market.payable  # Both need them.

    def meanwhile() -> object:
        other_work()
        return [tables[it] for it in ours]

    tables.keep(made_beside(lambda: {it: tables[it] for it in theirs}, meanwhile))
