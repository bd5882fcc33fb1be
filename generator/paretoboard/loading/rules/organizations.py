"""A maker or provider with no record is shown under its id, and may be a typing slip."""

from collections.abc import Iterator

from paretoboard.catalog import Catalog
from paretoboard.errors import Problem, did_you_mean
from paretoboard.records.price import PriceList
from paretoboard.records.speed import SpeedList


def check(catalog: Catalog) -> Iterator[Problem]:
    uses = [(model.maker, model.origin, "maker") for model in catalog.models.values()]
    uses += [(prices.provider, prices.origin, "provider") for prices in catalog.all(PriceList)]
    hosts = (speed for sheet in catalog.all(SpeedList) for speed in sheet.speeds)
    uses += [
        (one.provider, one.origin, "provider")
        for one in hosts
        if not catalog.resolver.organization(one.provider)
    ]
    seen = set(catalog.organizations)
    for name, origin, key in uses:
        if name not in seen:
            seen.add(name)
            add, guess = f"add data/organizations/{name}.yaml", did_you_mean(name, catalog.organizations)
            fix = f"{guess} If not, {add}" if guess else add
            yield origin.problem(key, f"the organization {name!r} has no record", fix, warning=True)
