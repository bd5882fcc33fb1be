"""The chooser's answer to the flags of `choose`."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any, NamedTuple

from paretoboard import clock
from paretoboard.analysis.prices.offers import in_force
from paretoboard.analysis.prices.quoting import listings_named
from paretoboard.answers.flags import one_of, words
from paretoboard.charts.chooser import FEATURES, SCORE_FLOORS
from paretoboard.charts.controls import ControlError
from paretoboard.charts.view import View
from paretoboard.errors import ParetoboardError, UsageError
from paretoboard.loading.opening import open_market
from paretoboard.loading.paths import Places, places_in
from paretoboard.project import Project
from paretoboard.site.choosing import Chooser
from paretoboard.site.citations import Citations
from paretoboard.site.views import Views
from paretoboard.tables.table import Row

FIELDS = {
    "model": "id",
    "provider": "seller",
    "usd_per_month": "bill",
    "usd_low": "bill_low",
    "usd_high": "bill_high",
    "name": "model",
    "id": "provider_id",
    **{key: key for key in ("variant", "terms", "context", "quality", "effort", "provisional")},
    **{key: key for key in ("tokens_per_s", "first_token_ms", "changes_on", "unknown")},
    **{key: key for key in ("reasoning_tokens", "token_basis", "retires", "saving", "quality_change")},
}


class Choice(NamedTuple):
    picks: View
    ranking: View
    entries: list[dict[str, Any]]
    """The ranking as `--json` prints it."""


def choice(project: Project, chooser: Chooser, settings: Mapping[str, Any], *, in_dollars: bool) -> Choice:
    """`settings` are named as the flags are. One that is None keeps its default."""
    given, views = dict(settings), Views(project)
    at, current = given.pop("at", None), given.get("current")
    given |= _needs(words(given.pop("needs", None))) | _floors(given.pop("min_score", None) or [])
    given |= {
        "current": current and _model_named(project, current.strip(), at or clock.now()),
        "provider": words(given.get("provider")),
        "as_of": at and at.date(),
        "show": "all" if given.pop("all", False) else None,
    }
    changes = {name: value for name, value in given.items() if value is not None}
    try:
        charts = chooser.in_dollars if in_dollars else chooser.in_own_currency
        picks, ranking = (views.of(chart, **changes) for chart in charts)
    except ControlError as error:
        raise UsageError(f"{_flag(error.control)} {error.complaint}") from None
    except ValueError as error:
        raise UsageError(str(error)) from None
    picked = [] if given.get("unknown") else list(picks.series["picks"])
    return Choice(picks, ranking, _entries(picked, ranking, chooser.citations, places_in(project)))


def _flag(control: str) -> str:
    is_floor = any(control in (it.benchmark, it.least) for it in SCORE_FLOORS)
    return f"--{'min-score' if is_floor else control.replace('_', '-')}"


def _model_named(project: Project, name: str, at: datetime) -> str:
    """Our id for a model, from that, an alias or a provider's own."""
    try:
        found, _ = listings_named(open_market(project), name, None, at)
    except ParetoboardError as error:
        raise UsageError(f"--current: {error}") from None
    models = sorted({it.offer.model for it in in_force(found, at) or found if it.offer.model})
    if len(models) != 1:
        fix = f"give one of {', '.join(models)}" if models else "add it to the aliases of a model's record"
        raise UsageError(f"--current: {name!r} is not tied to one model; {fix}")
    return models[0]


def _needs(needs: list[str]) -> dict[str, Any]:
    controls = {name: f"needs_{name}" for name in FEATURES} | {"open": "open"}
    return {controls[one_of(controls, word, "--needs", "a need")]: True for word in needs}


def _floors(floors: list[str]) -> dict[str, Any]:
    if len(floors) > len(SCORE_FLOORS):
        raise UsageError(f"--min-score: at most {len(SCORE_FLOORS)} floors can be set; leave some out")
    found: dict[str, Any] = {}
    for controls, floor in zip(SCORE_FLOORS, floors, strict=False):
        try:
            board, value = floor.split("=")
            found |= {controls.benchmark: board or floor, controls.least: float(value.removesuffix("%"))}
        except ValueError:
            raise UsageError(f"--min-score: cannot read {floor!r}; write it like gpqa-diamond=85") from None
    return found


def _entries(picks: list[Row], ranking: View, citations: Citations, places: Places) -> list[dict[str, Any]]:
    """The first entry also holds the other picks."""

    def entry(row: Row) -> dict[str, Any]:
        cited = citations.of(row["price_source"])
        sources = [{"url": it.url, "checked": it.checked, "file": places.file(place)} for place, it in cited]
        return {name: row.get(key) for name, key in FIELDS.items()} | {"sources": sources}

    entries = [entry(row) for row in ranking.rows]
    if picks:
        entries[0] |= dict.fromkeys(("fallback", "step_up", "elsewhere"))
        entries[0] |= {row["pick"]: entry(row) for row in picks[1:]}
    return entries
