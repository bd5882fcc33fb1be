"""Measured endpoints, linked to their models, and which of them may be compared."""

from collections.abc import Iterable
from dataclasses import astuple, dataclass
from datetime import date
from functools import cached_property

from paretoboard.catalog import Catalog, grouped
from paretoboard.matching.spelling import join_variants, variant_of
from paretoboard.records.fields import midnight, slugify
from paretoboard.records.speed import Method, Speed, SpeedList, Throughput

_TIMED = {
    "after-first-token": "tokens/s after the first token",
    "whole-request": "tokens/s over the whole request",
    None: "tokens/s not defined by the source",
}


@dataclass(frozen=True)
class Basis:
    """How speeds were measured. Only those with one basis may share an axis, or be ranked together."""

    method: Method
    gateway: str | None
    throughput: Throughput | None
    prompt: str | None
    measurer: str | None
    """Who measured. Set only if the other fields are too few to show that two methods are the same."""

    @classmethod
    def of(cls, sheet: SpeedList) -> "Basis":
        settled = sheet.gateway if sheet.method == "observed" else sheet.throughput and sheet.prompt
        measurer = None if settled else sheet.source.measurer
        return cls(sheet.method, sheet.gateway, sheet.throughput, sheet.prompt, measurer)

    @cached_property
    def key(self) -> str:
        """For URLs and tables, as in `observed-openrouter-whole-request`."""
        return "-".join(slugify(part) for part in astuple(self) if part)

    def label(self, catalog: Catalog) -> str:
        words = [
            "Real traffic" if self.method == "observed" else "Probe",
            self.prompt and f"({self.prompt})",
            self.gateway and f"through {catalog.organization_name(self.gateway)}",
            self.measurer and f"by {self.measurer}",
        ]
        return f"{' '.join(filter(None, words))}; {_TIMED[self.throughput]}"


@dataclass(frozen=True)
class Endpoint:
    """One measurement of a model at a host. `speed` has the figures, and `speed.sheet` the conditions."""

    speed: Speed
    model: str | None
    provider: str
    variant: str | None
    basis: Basis

    @property
    def date(self) -> date:
        return self.speed.date or self.speed.sheet.date

    @property
    def snapshot(self) -> bool:
        """Whether the figures are those of a single window of traffic, such as one hour."""
        return self.speed.windows == 1

    @property
    def identity(self) -> tuple[object, ...]:
        """What a later measurement of the same endpoint shares."""
        speed = self.speed
        return self.basis, self.model or speed.id, self.provider, self.variant, speed.quantization


def endpoints(catalog: Catalog, through: date | None = None) -> list[Endpoint]:
    """Every measurement up to a day, linked or not, newest first."""
    found = []
    for sheet in catalog.all(SpeedList):
        basis = Basis.of(sheet)
        found += [_linked(speed, basis, catalog) for speed in sheet.speeds]
    found = [one for one in found if through is None or one.date <= through]
    return sorted(found, key=lambda one: (one.date, one.speed.requests or 0), reverse=True)


def latest(measured: Iterable[Endpoint]) -> list[Endpoint]:
    """The newest measurement of each endpoint on each basis, given `endpoints`."""
    return [history[0] for history in grouped(measured, lambda one: one.identity).values()]


def by_basis(measured: Iterable[Endpoint]) -> dict[Basis, list[Endpoint]]:
    """The groups that may share an axis, the one with most endpoints first."""
    groups = grouped(measured, lambda one: one.basis)
    return dict(sorted(groups.items(), key=lambda group: (-len(group[1]), group[0].key)))


def _linked(speed: Speed, basis: Basis, catalog: Catalog) -> Endpoint:
    sheet, resolver = speed.sheet, catalog.resolver
    provider = resolver.organization(speed.provider) or speed.provider
    if speed.model or not speed.id:
        return Endpoint(speed, speed.model, provider, speed.variant, basis)
    # An id that moved to another model while it was being measured means neither.
    first, last = (
        resolver.resolve(speed.id, sheet.gateway or provider, midnight(day))
        for day in (speed.date or sheet.since or sheet.date, speed.date or sheet.date)
    )
    match = first if first == last else None
    variant = join_variants(speed.variant, match.variant if match else variant_of(speed.id))
    return Endpoint(speed, match.model if match else None, provider, variant, basis)
