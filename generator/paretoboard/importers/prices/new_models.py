"""A model for each new id that a maker sells under one of its own families' names."""

import re
from collections.abc import Iterable

from paretoboard.catalog import Catalog, grouped
from paretoboard.importers.batch import Batch
from paretoboard.matching.spelling import name_key, stamp_of, variant_of
from paretoboard.records.fields import is_slug
from paretoboard.records.model import Model
from paretoboard.records.source import Source

NOT_TEXT = re.compile(
    r"embed|rerank|whisper|transcribe|moderation|realtime|livetranslate|banana|lyria|imagine|gemini-omni"
    r"|\b(tts|asr|stt|image|audio|video|live|bge|e5|gte)\b",
    re.IGNORECASE,
)
"""Ids of models for other work than writing text, which feeds do not always mark."""
NOT_ONE_MODEL = re.compile(
    r"latest|nightly|^deepseek-(chat|reasoner)$|^m(i|ini|agi)stral-(large|medium|small|\d+b)$|-contributor$"
    r"|^qwen3-vl-\d+b-a\d+b$|^llama-3\.2-\db$|^gemini-2\.5-pro-preview$|^gpt-5\.6$"
    r"|^(fugu|pareto)\b|\b(router|auto)\b"
)
"""Names that pass from one model to the next, cover several, stand for terms of sale, or are routers."""
_VERSION = re.compile(r"(\D+)(\d{1,2}(?:\.\d+)?)(?![\db])")


def family(name: str) -> str:
    return re.split(r"[^a-z]", name.lower())[0]


def is_makers_unknown_id(catalog: Catalog, provider: str, raw_id: str) -> bool:
    """Whether the id looks like one text model of the provider's own, and no record answers to it."""
    name = raw_id.lower()
    if not is_slug(name) or NOT_TEXT.search(name) or NOT_ONE_MODEL.search(name) or variant_of(name):
        return False
    if catalog.resolver.resolve(raw_id, provider) or catalog.resolver.moves(raw_id, provider):
        return False
    return any(family(slug) == family(name) for slug in _slugs(catalog, provider))


def _slugs(catalog: Catalog, maker: str) -> list[str]:
    return [model.partition("/")[2] for model in catalog.models if model.startswith(f"{maker}/")]


def _is_highest_version(slug: str, others: list[str]) -> bool:
    if not (own := _VERSION.match(slug)):
        return False
    versions = [float(found[2]) for found in map(_VERSION.match, others) if found and found[1] == own[1]]
    return bool(versions) and float(own[2]) > max(versions)


def _name(catalog: Catalog, maker: str, slug: str) -> str:
    """The id's words, in the capitals that the maker's other models have."""
    names = " ".join(model.name for model in catalog.models.values() if model.maker == maker)
    words = {word.lower(): word for word in re.findall(r"[\w.]+", names)}
    return " ".join(words.get(word, word.capitalize()) for word in slug.split("-"))


def record_new_models(
    batch: Batch, sold: Iterable[tuple[str, str]], source: Source, first_copy: bool
) -> None:
    """`sold` are a copy's providers and ids. An id that any feed has listed before is not new.

    A feed's first copy also lists ids that are years old, so there only a higher version counts as new.
    """
    catalog = batch.catalog
    listed = {(offer.provider, name_key(offer.id or "")) for offer in catalog.offers if offer.sheet.imported}
    unknown = [pair for pair in sold if is_makers_unknown_id(catalog, *pair)]
    by_key = grouped(unknown, lambda pair: (pair[0], name_key(pair[1])))
    for key, [(maker, raw_id), *_] in by_key.items():
        # An id such as claude-opus-5-6 has lost its point.
        slug = re.sub(r"(?<=-\d)-(?=\d(-|$))", ".", raw_id.lower())
        if key in listed or (first_copy and not _is_highest_version(slug, _slugs(catalog, maker))):
            continue
        # Without the release of the undated model, a dated id may be only another name for it.
        if stamp := stamp_of(raw_id):
            undated = catalog.resolver.resolve(stamp.stem, maker)
            if (maker, name_key(stamp.stem)) in by_key or (
                undated and not catalog.models[undated.model].released
            ):
                continue
        if f"{maker}/{slug}" not in catalog.models:
            fields = {"name": _name(catalog, maker, slug), "first_seen": source.checked, "source": source}
            batch.put(Model, f"data/models/{maker}/{slug}.yaml", fields)
            batch.notes.append(f"{maker}/{slug} is a new model, from its maker's id {raw_id}")
    batch.reindex()
