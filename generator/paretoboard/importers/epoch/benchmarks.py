"""The benchmarks of the whole feed: what its metadata says, and what it leaves unsaid."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from paretoboard.importers.batch import Batch, located
from paretoboard.importers.epoch.rows import Result, read_results
from paretoboard.loading.documents import validated
from paretoboard.loading.tables import open_table
from paretoboard.loading.text import refuse
from paretoboard.records.base import Origin, Record
from paretoboard.records.benchmark import Benchmark, Domain
from paretoboard.records.fields import Number, Positive, Text, slugify
from paretoboard.records.source import Source
from paretoboard.records.tokens import Work


class Profile(NamedTuple):
    """What Epoch's metadata leaves unsaid of a benchmark."""

    name: str
    domain: Domain | None = None
    measurer: str | None = None
    """Who runs the models for a leaderboard that Epoch repeats. None if makers may report their own."""
    host: str | None = None
    """Where Epoch mixes a leaderboard with makers' reports, the site that the former's rows link to."""
    column: str | None = None
    """The column of scores, where neither its name nor a record tells."""
    work: Work | None = None
    """What its tasks are, if its file counts tokens. Such a file is read though the metadata omits it."""
    rating: bool = False
    scale: float | None = None
    """What turns a score into a fraction, where only the metadata tells and the file may come without it."""

    @property
    def credit(self) -> dict[str, Any]:
        """The keys of the source of a leaderboard's own rows."""
        title = f"{self.measurer}, through Epoch AI"
        return {"title": title, "reporter": "independent", "measured_by": self.measurer}


def _board(name: str, domain: Domain | None = None, host: str | None = None) -> Profile:
    return Profile(name, domain, f"{name} leaderboard", host)


PROFILES = {
    "aider_polyglot": Profile("Aider Polyglot", "coding", "Aider", column="Percent correct"),
    "ale_bench": Profile(
        "ALE-Bench", "coding", "Sakana AI", column="Performance", work="problem", rating=True
    ),
    "apex_agents": _board("APEX-Agents", "agents"),
    "arc_agi": Profile("ARC-AGI-1", None, "ARC Prize"),
    "arc_agi_2": Profile("ARC-AGI-2", None, "ARC Prize"),
    "balrog": _board("BALROG", "agents"),
    "critpt": _board("CritPt", "science"),
    "cursorbench": Profile("CursorBench", "coding", "Cursor", column="Score", work="agent"),
    "cybench": _board("Cybench", "agents", "cybench.github.io"),
    "deepresearchbench": _board("Deep Research Bench", "agents"),
    "deepswe": Profile("DeepSWE", "coding", "Datacurve", column="Pass@1"),
    "dtbench": _board("DTBench"),
    "exploitbench": Profile("ExploitBench", "agents"),
    "fictionlivebench": Profile("Fiction.LiveBench", None, "Fiction.live"),
    "frontiercode": Profile("FrontierCode", "coding", "Cognition"),
    "frontiermath": Profile("FrontierMath Tiers 1-3 (v1)", "maths"),
    "frontiermath_tier_4": Profile("FrontierMath Tier 4 (v1)", "maths"),
    "frontiermath_tier_4_v2": Profile("FrontierMath Tier 4 (v2)", "maths"),
    "frontiermath_tiers_1_3_v2": Profile("FrontierMath Tiers 1-3 (v2)", "maths"),
    "gdpval": Profile("GDPval", "agents"),
    "geobench": _board("GeoBench"),
    "gpqa_diamond": Profile("GPQA Diamond", "science"),
    "gso": _board("GSO", "coding"),
    "hle": _board("Humanity's Last Exam", "science"),
    "lech_mazur_writing": Profile("Lech Mazur Writing", None, "Lech Mazur"),
    "lmca": _board("LMCA")._replace(scale=0.01),
    "math_level_5": Profile("MATH Level 5", "maths"),
    "metr_time_horizons": Profile("METR Time Horizon Tasks", "agents", "METR"),
    "mirrorcode": Profile("MirrorCode", "coding"),
    "os_world": Profile("OSWorld", "agents", scale=0.01),
    "osworld_2": Profile("OSWorld 2.0", "agents"),
    "otis_mock_aime_2024_2025": Profile("OTIS Mock AIME 2024-2025", "maths"),
    "posttrainbench": _board("PostTrainBench", "agents"),
    "proofbench": _board("ProofBench", "maths"),
    "rli": _board("Remote Labor Index", "agents"),
    "simplebench": _board("SimpleBench"),
    "surface_evolver_bench": _board("Surface Evolver Bench", "science"),
    "swe_bench_verified": Profile("SWE-bench Verified", "coding"),
    "terminalbench": Profile("Terminal-Bench 2.0", "agents", "Terminal-Bench leaderboard", "www.tbench.ai"),
    "the_agent_company": Profile("TheAgentCompany", "agents"),
    "vpct": _board("VPCT"),
    "weirdml": _board("WeirdML", "coding"),
    "weirdml_v3": Profile("WeirdML v3", "coding", "WeirdML leaderboard", column="Score", work="agent"),
}
"""By the stem of Epoch's file. Any other benchmark has Epoch's name and no domain."""


def _stem(file_name: str) -> str:
    return Path(file_name).stem.removesuffix("_external")


class _MetadataRow(Record):
    """A row of benchmark_metadata.csv. A score times `scale` is a fraction, as the two limits are."""

    benchmark: Text
    source_file: Text
    score_column: Text
    scale: Positive = 1
    random_baseline: Number = 0
    score_ceiling: Positive = 1
    superseded_by: Text | None = None

    @property
    def stem(self) -> str:
        return _stem(self.source_file)

    @property
    def profile(self) -> Profile:
        return PROFILES.get(self.stem, Profile(self.benchmark))


@dataclass(frozen=True)
class BenchmarkFile:
    """A benchmark that the feed has a file for."""

    file: Path
    benchmark: Benchmark
    profile: Profile
    column: str | None
    scale: float | None
    """What turns a score into a fraction. Without these two, the file's headers and figures tell."""

    def read(self, batch: Batch) -> list[Result]:
        return read_results(batch, self.file, self.benchmark, self.column, self.scale)


def recorded(batch: Batch, stem: str, *other_names: str) -> Benchmark | None:
    """The project's record of a benchmark, by the name of Epoch's file or any other that it goes by."""
    names = (stem, *PROFILES.get(stem, ())[:1], *other_names)
    found = (batch.named(batch.catalog.benchmarks, str(name)) for name in names)
    return next((batch.catalog.benchmarks[name] for name in found if name), None)


def known_column(batch: Batch, record: Benchmark, profile: Profile) -> str | None:
    """The column of scores, without the metadata. In a record kept by hand, `metric` need not name one."""
    return profile.column or (record.metric if batch.owns(record.origin.path) else None)


def _entries(batch: Batch, path: Path) -> dict[int, _MetadataRow]:
    """By line. The metadata also names benchmarks that have no file."""
    with open_table(path, _MetadataRow.keys()) as table:
        for key in ("benchmark", "source_file", "score_column", "scale"):
            if key not in table.headers:
                raise refuse(path, table.header_line, key, "no column has this name", "download it again")
        entries = {
            line: validated(_MetadataRow, {key: row.get(key) for key in _MetadataRow.keys()}, str(path), line)  # noqa: SIM118
            for line, row in table.rows
            if "source_file" in row and "score_column" in row
        }
    batch.notes += table.notes
    return entries


def _keys(entry: _MetadataRow, successor: str | None) -> dict[str, Any]:
    if entry.profile.rating:
        return {"name": entry.profile.name, "unit": "rating", "domain": entry.profile.domain}
    percent = entry.scale in (1, 0.01)
    full = 100 if percent else 1 / entry.scale
    return {
        "name": entry.profile.name,
        "unit": "percent" if percent else "points",
        "metric": None if entry.score_column.startswith("Best score") else entry.score_column,
        "domain": entry.profile.domain,
        "chance": round(entry.random_baseline * full, 4),
        "ceiling": round(entry.score_ceiling * full, 4),
        "superseded_by": successor,
    }


def listed_benchmarks(
    batch: Batch, metadata: Path, files: Mapping[str, Path], source: Source
) -> list[BenchmarkFile]:
    """Gives a record to each benchmark that has none, and keeps those that it gave up to date."""
    entries = _entries(batch, metadata)
    for line, entry in list(entries.items()):
        if entry.source_file not in files:
            batch.skipped.append(f"{metadata}:{line}: the feed has no {entry.source_file}")
            del entries[line]
    named = {entry.stem for entry in entries.values()}
    for name in sorted(files):
        profile = PROFILES.get(_stem(name))
        if profile and profile.work and profile.column and name.endswith(".csv") and _stem(name) not in named:
            entry = _MetadataRow(benchmark=profile.name, source_file=name, score_column=profile.column)
            entries[max(entries, default=0) + 1] = entry
    on_record = {one.benchmark: recorded(batch, one.stem, one.benchmark) for one in entries.values()}
    ids = {
        one.benchmark: record.id if (record := on_record[one.benchmark]) else slugify(one.profile.name)
        for one in entries.values()
    }
    listed: dict[str, BenchmarkFile] = {}
    for line, entry in entries.items():
        name, record = ids[entry.benchmark], on_record[entry.benchmark]
        if name in listed:
            message = f"it and {listed[name].profile.name!r} both mean the benchmark {name}"
            raise refuse(metadata, line, "benchmark", message, "give each a record and an alias of its own")
        # A successor for which the metadata names no file may still be on record.
        later = entry.superseded_by
        successor = ids.get(later) or batch.named(batch.catalog.benchmarks, later) if later else None
        path, keys = f"data/benchmarks/{name}.yaml", _keys(entry, successor)
        if record is None or batch.previous(Benchmark, path):
            unchanged = record and all(getattr(record, key) == value for key, value in keys.items())
            fields = keys | {"source": record.source if record and unchanged else source}
            record = validated(Benchmark, located(fields, Origin(path)), str(metadata), line)
            batch.documents[path] = record
        elif record.unit == keys["unit"] != "rating" and record.span != (keys["chance"], keys["ceiling"]):
            limits = f"chance: {keys['chance']:g} and ceiling: {keys['ceiling']:g}"
            place = batch.places.cited(record.origin.path)
            batch.notes.append(f"{place} is kept by hand; Epoch AI would give it {limits}")
        listed[name] = BenchmarkFile(
            files[entry.source_file], record, entry.profile, entry.score_column, entry.scale
        )
    return list(listed.values())


def unlisted_benchmarks(
    batch: Batch, files: Mapping[str, Path], wanted: Collection[str]
) -> Iterator[BenchmarkFile]:
    """Those of the benchmarks that still have a file. At times the metadata names none for them."""
    for name, file in files.items():
        stem = _stem(name)
        if name.endswith(".csv") and (record := recorded(batch, stem)) and record.id in wanted:
            profile = PROFILES.get(stem, Profile(record.name))
            yield BenchmarkFile(file, record, profile, known_column(batch, record, profile), profile.scale)
