"""The ways in which catalogs spell one model's id.

Only what is known to leave the model unchanged is taken off an id. Any other word stays, and blocks the link.
"""

import re
from dataclasses import dataclass
from datetime import date
from functools import lru_cache

_CACHE_SIZE = 20_000
_PLACE = r"us-gov|us|eu|apac|au|jp|ca|in|uk"
_CLOUD_REGION = r"(?:us-gov|us|eu|ap|ca|sa|me|af|il|mx)-[a-z]+-\d"
_REGION = re.compile(rf"{_CLOUD_REGION}|{_PLACE}|regional|global(?:-standard)?")
_DOTTED_PREFIX = re.compile(r"([a-z][a-z0-9-]*[a-z])\.(?=[a-z])")
_QUANTIZED = re.compile(r"(?:nv|mx)?fp\d{1,2}|bf16|int[48]|\dbit|awq|gptq|w\da\d{1,2}")
_SERVICE = "free|batch|flex|priority|fast|highspeed|ultrafast|ultraspeed|tee"
# Each ending, with the variant that it names.
_ENDINGS = [
    (re.compile(pattern), variant)
    for pattern, variant in (
        (r"(?:-maas|@default|[-:]cloud)$", ""),
        (r"-v?1:0$|(?<=\d{8})-v\d(?::0)?$", ""),
        (rf"[-_:@ ]({_SERVICE}|{_QUANTIZED.pattern})$", r"\1"),
        (r":(nitro|floor|exacto|extended|online)$", r"\1"),
        # Anywhere else, as in GPT-4 Turbo, the word names another model.
        (r"(?<=instruct)-(turbo)$", r"\1"),
        (rf"[-:@]({_CLOUD_REGION}|us|eu)$", r"region-\1"),
        (r"-(200k|272k)$", r"over-\1"),
    )
]
_FAST_IS_A_MODEL = re.compile(r"grok.*fast$")
_VERSION_BEFORE_FAMILY = re.compile(
    r"^(claude|gemini)-(\d(?:[-._]\d)?)-(opus|sonnet|haiku|fable|mythos|flash|pro)\b"
)
_STAMP = re.compile(r"[-@_ ](?:(?:20)?(2\d)-?)?([01]\d)-?([0-3]\d)$")


@dataclass(frozen=True)
class Spelling:
    """An id in its parts: `bedrock/us.acme.acme-1:batch` has the folders bedrock and acme."""

    folders: tuple[str, ...]
    name: str
    dotted: str | None
    """The name with its last dotted prefix, which may be part of it, as in `deepseek.r1`."""
    variants: tuple[str, ...]

    @property
    def quantized(self) -> bool:
        return any(_QUANTIZED.fullmatch(variant) for variant in self.variants)

    def shorter(self) -> "Spelling | None":
        """The same with one ending taken off the name, if it has one."""
        if _FAST_IS_A_MODEL.search(self.name):
            return None
        for ending, variant in _ENDINGS:
            if (found := ending.search(self.name)) and found.start():
                return self._without(found[0], found.expand(variant))
        return self._without("-v1", "") if self.dotted and self.name.endswith("-v1") else None

    def _without(self, ending: str, variant: str) -> "Spelling":
        variants = (variant, *self.variants) if variant else self.variants
        dotted = self.dotted and self.dotted.removesuffix(ending)
        return Spelling(self.folders, self.name.removesuffix(ending), dotted, variants)


@lru_cache(maxsize=_CACHE_SIZE)
def spellings(raw_id: str) -> tuple[Spelling, ...]:
    """An id as it stands, and then with its endings taken off one by one."""
    *folders, name = raw_id.strip().casefold().removeprefix("hf:").replace("--", "/").split("/")
    dotted = None
    while prefix := _DOTTED_PREFIX.match(name):
        folders.append(prefix[1])
        dotted, name = None if _REGION.fullmatch(prefix[1]) else name, name[prefix.end() :]
    regions = [folder for folder in folders if _REGION.fullmatch(folder)]
    variants = [
        region if region == "regional" else f"region-{region}" for region in regions if "global" not in region
    ]
    found = [Spelling(tuple(f for f in folders if f not in regions), name, dotted, tuple(variants))]
    while shorter := found[-1].shorter():
        found.append(shorter)
    return tuple(found)


def join_variants(*variants: str | None) -> str | None:
    parts = {part for variant in variants if variant for part in variant.split("+")}
    return "+".join(sorted(parts)) or None


def variant_of(raw_id: str) -> str | None:
    """The variant that an id names, whether or not its model is known."""
    return join_variants(*spellings(raw_id)[-1].variants)


@lru_cache(maxsize=_CACHE_SIZE)
def _normalized(name: str) -> str:
    """A name with no separators, except `.` or `-` between two numbers."""
    name = re.sub(r"\b(20\d\d)-(\d\d)-(\d\d)\b", r"\1\2\3", name.casefold().replace("+", "plus"))
    name = _VERSION_BEFORE_FAMILY.sub(r"\1-\3-\2", name.replace(" ", "-"))
    name = re.sub(r"^(\D+)v(?=\d)", r"\1", re.sub(r"(?<=\d)p(?=\d)", ".", name))
    name = re.sub(r"(?<!\d)-|-(?!\d)|(?<!\d)\.|\.(?!\d)", "", re.sub(r"(?:[^\w.]|_)+", "-", name))
    return re.sub(r"(?<=\d)[-.]0(?![-.\d])", "", name)


def name_key(name: str) -> str:
    """What all spellings of a name share: `V4.1-Flash`, `v4p1-flash` and `v4_1_flash` have one key."""
    return _normalized(name).replace(".", "-")


def decimal_points_agree(one: str, other: str) -> bool:
    """Whether two names with one key mean the same numbers. `3.1-7b` and `3-1.7b` do not."""
    if one == other:
        return True
    first, second = (
        {at for at, char in enumerate(_normalized(name)) if char == "."} for name in (one, other)
    )
    return first <= second or second <= first


@lru_cache(maxsize=_CACHE_SIZE)
def organization_key(name: str) -> str:
    """What all spellings of an organization share: `zai-org` and `Z.ai`, or `mistralai` and `Mistral`."""
    squashed = re.sub(r"[\W_]+", "", name.casefold())
    return re.sub(r"(?<=...)(ai|org|labs?|models|inc)$", "", squashed)


@dataclass(frozen=True)
class Stamp:
    """A date at the end of a name."""

    stem: str
    year: int | None
    month: int
    day: int

    def days_after(self, released: date) -> int | None:
        try:
            return (date(self.year or released.year, self.month, self.day) - released).days
        except ValueError:
            return None


def stamp_of(name: str) -> Stamp | None:
    found = _STAMP.search(name)
    if not found:
        return None
    year = 2000 + int(found[1]) if found[1] else None
    return Stamp(name[: found.start()], year, int(found[2]), int(found[3]))
