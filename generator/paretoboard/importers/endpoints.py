"""A gateway's list of the hosts of one model, with their speed in its last window of real traffic."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path
from typing import Any
from urllib.parse import quote

from pydantic import BaseModel, ValidationError

from paretoboard.analysis.evals.token_counts import at
from paretoboard.catalog import grouped
from paretoboard.formats import counted
from paretoboard.importers.batch import Batch, first_fault
from paretoboard.importers.guards import Figure, refuse_jump
from paretoboard.importers.prices.rates import Keyword, PerToken
from paretoboard.loading.jsonfile import read_json, read_json_values
from paretoboard.loading.text import refuse
from paretoboard.matching.resolver import Resolver
from paretoboard.matching.spelling import join_variants
from paretoboard.records.fields import Number, Text, Whole, midnight, slugify
from paretoboard.records.speed import Speed, SpeedList, StatedPrice, Throughput

KEPT_READINGS = 3
KEPT_DAYS = 90
_QUICKEST_MS = 10
"""No first token crosses a network this soon, so a smaller figure is in some other unit."""
_VARIANTS = {"eu": "region-eu", "europe": "region-eu", "us": "region-us", "default": None}
_HOSTS = {
    "google-ai-studio": "google",
    "seed": "bytedance-seed",
    "vertex": "google-vertex",
    "vertexanthropic": "google-vertex",
}
"""Gateways' names for hosts that sell under another."""
_COMPARED: dict[str, Callable[[Speed], Figure]] = {
    "speeds": lambda speed: speed.tokens_per_s,
    "latencies": lambda speed: speed.first_token_ms,
    "input prices": lambda speed: speed.price.input if speed.price else None,
    "output prices": lambda speed: speed.price.output if speed.price else None,
}


@dataclass(frozen=True)
class Gateway:
    id: str
    title: str
    url: str
    """Its list of models. A model's endpoints are at `<url>/<id>/endpoints`."""
    suffix: str
    window_minutes: int
    throughput: Throughput | None
    note: str | None = None

    @property
    def keys(self) -> dict[str, str]:
        return {name: name + self.suffix for name in ("throughput", "latency")}


VERCEL = Gateway(
    "vercel",
    "Vercel AI Gateway endpoint lists",
    "https://ai-gateway.vercel.sh/v1/models",
    "_last_1h",
    60,
    None,
    "A host keeps no prompts, or does not train on them, where a request asks the gateway for that.",
)
OPENROUTER = Gateway(
    "openrouter",
    "OpenRouter endpoint lists",
    "https://openrouter.ai/api/v1/models",
    "_last_30m",
    30,
    "whole-request",
)


class _Percentiles(BaseModel):
    p50: Number | None = None
    p95: Number | None = None


class _Pricing(BaseModel):
    prompt: PerToken
    completion: PerToken
    input_cache_read: PerToken | None = None


class _Endpoint(BaseModel):
    provider_name: Text
    tag: Text | None = None
    quantization: Keyword | None = None
    context_length: Whole | None = None
    supported_parameters: list[Keyword] | None = None
    pricing: Any = None
    has_zdr: bool | None = None
    has_no_training: bool | None = None
    throughput: _Percentiles | None
    latency: _Percentiles | None


def _writes_text(model: dict[str, Any]) -> bool:
    outputs = at(model, "architecture", "output_modalities") or "text"
    return "language" in str(model.get("type") or "language").lower() and "text" in str(outputs).lower()


def _data(batch: Batch, path: Path, reply: Any) -> Any:
    if at(reply, "links", "next") or any(
        at(reply, key) for key in ("has_more", "next", "next_cursor", "next_page")
    ):
        batch.notes.append(f"{path}: this is one page of several; what the others list is left as it was")
    return at(reply, "data")


def endpoint_urls(batch: Batch, models: Path, url: str, gateway: Gateway) -> list[str]:
    """From a gateway's list of models at `url`, the endpoint list of each text model that has a record."""
    listed = _data(batch, models, read_json(models))
    if not isinstance(listed, list):
        raise refuse(models, 1, "data", "there is no list of models", f"give the reply of {gateway.url}")
    names = {str(model.get("id")) for model in listed if isinstance(model, dict) and _writes_text(model)}
    known = [
        name for name in names if batch.catalog.resolver.resolve(name, gateway.id, midnight(batch.today))
    ]
    batch.unlinked |= names.difference(known)
    base = url.partition("?")[0].rstrip("/")
    return [f"{base}/{quote(name, safe='/:')}/endpoints" for name in sorted(known)]


def host_of(
    resolver: Resolver, name: str, tag: str | None, quantization: str | None
) -> tuple[str, str | None]:
    """The provider and variant of an endpoint. OpenRouter's tags read `deepinfra/turbo` or `novita/fp8`."""
    slug, *parts = (tag or name).lower().split("/")
    if not (provider := resolver.organization(_HOSTS.get(slug, slug))):
        provider = resolver.organization(name) or slugify(slug)
        parts += [slug.removeprefix(f"{provider}-")] if slug.startswith(f"{provider}-") else []
    return provider, join_variants(*(_VARIANTS.get(part, part) for part in parts if part != quantization))


def _price(stated: Any) -> StatedPrice | None:
    with suppress(ValidationError):
        rates = _Pricing.model_validate(stated)
        return StatedPrice(input=rates.prompt, output=rates.completion, cache_read=rates.input_cache_read)
    return None


def _speed(batch: Batch, model: str, fields: dict[str, Any], gateway: Gateway, day: date) -> Speed | None:
    figures = {name: fields.get(key) for name, key in gateway.keys.items()}
    one = _Endpoint.model_validate(fields | figures)
    rate, wait = one.throughput or _Percentiles(), one.latency or _Percentiles()
    if wait.p50 and wait.p50 < _QUICKEST_MS:
        batch.notes.append(f"{model} at {one.provider_name}: a latency of {wait.p50:g} ms is left out")
        wait = _Percentiles()
    if not (rate.p50 or wait.p50):
        return None
    quantization = None if one.quantization in ("", "unknown") else one.quantization
    provider, variant = host_of(batch.catalog.resolver, one.provider_name, one.tag, quantization)
    return Speed(
        id=model,
        provider=provider,
        variant=variant,
        date=day,
        quantization=quantization,
        tokens_per_s=rate.p50 or None,
        first_token_ms=wait.p50 or None,
        first_token_ms_p95=wait.p95 or None,
        windows=1,
        price=_price(one.pricing),
        context=one.context_length or None,
        tool_calls="tools" in one.supported_parameters if one.supported_parameters else None,
        # That the gateway has no such agreement with a host does not say what the host does.
        trains_on_prompts=False if one.has_no_training else None,
        retains_prompts=False if one.has_zdr else None,
    )


def _identity(speed: Speed) -> tuple[str, ...]:
    return speed.id or "", speed.provider, speed.variant or "", speed.quantization or ""


def _add_readings(batch: Batch, gateway: Gateway, speeds: list[Speed]) -> None:
    """Add to the gateway's one file, in which a reading replaces another of its endpoint and day."""
    path = f"data/speed/endpoints/{gateway.id}.yaml"
    earlier = batch.previous(SpeedList, path)
    recorded = earlier.speeds if earlier else []
    for what, figure in _COMPARED.items():
        old, new = ({_identity(one): figure(one) for one in side} for side in (recorded, speeds))
        refuse_jump(batch, f"{gateway.id}'s {what}", old, new)
    readings = [*recorded, *speeds]
    dated = sorted({(_identity(one), one.date or date.min): one for one in readings}.items())
    newest = max(day for (_, day), _ in dated)
    recent = [one for (_, day), one in dated if newest - day <= timedelta(KEPT_DAYS)]
    kept = [one for history in grouped(recent, _identity).values() for one in history[-KEPT_READINGS:]]
    if dropped := len(dated) - len(kept):
        batch.notes.append(
            f"{path}: dropped {counted(dropped, 'older reading')}; "
            f"an endpoint keeps its last {KEPT_READINGS}, for {KEPT_DAYS} days"
        )
    source = {"title": gateway.title, "url": gateway.url, "checked": newest, "reporter": "independent"}
    window = f"Each figure is the median of one {gateway.window_minutes}-minute window of real traffic."
    values = {
        "source": source | {"note": " ".join(filter(None, (window, gateway.note)))},
        "method": "observed",
        "date": newest,
        "gateway": gateway.id,
        "throughput": gateway.throughput,
        "window_minutes": gateway.window_minutes,
        "speeds": [one.model_copy() for one in kept],
    }
    batch.add(path, SpeedList.model_validate(values))


def _read(batch: Batch, path: Path, line: int, reply: Any, day: date) -> list[tuple[Gateway, Speed | None]]:
    data = _data(batch, path, reply)
    if not (
        isinstance(data, dict) and isinstance(data.get("endpoints"), list) and isinstance(data.get("id"), str)
    ):
        fix = f"give the reply of {VERCEL.url}/CREATOR/MODEL/endpoints, or OpenRouter's"
        raise refuse(path, line, "data", "there is no model with a list of endpoints", fix)
    model, found = data["id"], dict[object, tuple[Gateway, Speed | None]]()
    if not data["endpoints"] or not _writes_text(data):
        batch.skipped.append(
            f"{model}: {'not a text model' if data['endpoints'] else 'it lists no endpoint'}"
        )
        return []
    for number, entry in enumerate(data["endpoints"], 1):
        fields, place = entry if isinstance(entry, dict) else {}, f"{model}, endpoint {number}"
        gateways = (one for one in (VERCEL, OPENROUTER) if fields.keys() & one.keys.values())
        if not (gateway := next(gateways, None)):
            batch.skipped.append(f"{place}: it has no throughput_last_1h or throughput_last_30m")
            continue
        try:
            speed = _speed(batch, model, fields, gateway, day)
        except ValidationError as error:
            batch.skipped.append(f"{place}: {first_fault(error)}")
            continue
        if found.setdefault(_identity(speed) if speed else number, (gateway, speed))[1] is not speed:
            batch.skipped.append(f"{place}: nothing tells it from an earlier one of its host")
    return list(found.values())


def import_endpoints(batch: Batch, files: list[Path], day: date) -> None:
    replies = [(path, line, reply) for path in files for line, reply in read_json_values(path)]
    found = [pair for path, line, reply in replies for pair in _read(batch, path, line, reply, day)]
    for gateway, pairs in grouped(found, lambda pair: pair[0]).items():
        speeds = [speed for _, speed in pairs if speed]
        if unknown := len(pairs) - len(speeds):
            cause = (
                "; OpenRouter gives it only with an API key" if gateway is OPENROUTER and not speeds else ""
            )
            batch.skipped.append(f"{counted(unknown, 'endpoint')} of unknown speed{cause}")
        if speeds:
            _add_readings(batch, gateway, speeds)
        for name in {speed.id or "" for speed in speeds}:
            if not batch.catalog.resolver.resolve(name, gateway.id, midnight(day)):
                batch.unlinked.add(name)
