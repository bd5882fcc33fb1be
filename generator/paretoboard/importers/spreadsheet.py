"""Scores, prices and serving points that are kept in a spreadsheet."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache, partial
from hashlib import sha256
from pathlib import Path

from paretoboard.catalog import Catalog, grouped
from paretoboard.errors import BadDataError, Problem, did_you_mean
from paretoboard.importers.batch import Batch, located
from paretoboard.importers.sheet_columns import (
    Layout,
    SheetOptions,
    columns_of,
    expected_headers,
    has_figures,
)
from paretoboard.importers.sheet_history import refuse_if_unsound, with_history
from paretoboard.importers.sheet_rows import SheetRows
from paretoboard.loading.cells import CellError
from paretoboard.loading.documents import MAX_PROBLEMS, validated
from paretoboard.loading.packed import is_workbook, plain_name
from paretoboard.loading.tables import open_table
from paretoboard.loading.text import refuse
from paretoboard.matching.providers import likely_slip
from paretoboard.records.base import Located, Origin
from paretoboard.records.fields import is_slug, latin_slug, slugify
from paretoboard.records.price import Offer, PriceList
from paretoboard.records.source import Sheet, Source
from paretoboard.registry import submodules

_IN_FILE_NAME = ("provider", "model", "hardware", "engine", "precision", "workload", "date")


def _provider(catalog: Catalog, name: str) -> str:
    if found := Batch.named(catalog.organizations, name):
        return found
    # Every name in another alphabet would have the same id.
    if not re.search("[A-Za-z0-9]", name):
        raise CellError(f"no id can be made of {name!r}", "write its id, or add an organization of this name")
    provider = name if is_slug(name) else slugify(name)
    if slip := likely_slip(provider, catalog.providers):
        raise CellError(*slip)
    return provider


def _id_of(catalog: Catalog, key: str, name: str) -> str:
    if key == "provider":
        return _provider(catalog, name)
    folder = "hardware" if key == "hardware" else f"{key}s"
    if found := Batch.named(records := getattr(catalog, folder), name):
        return found
    fix = did_you_mean(name, records) or f"add data/{folder}/{slugify(name)}.yaml"
    raise CellError(f"no {key} is called {name!r}", fix)


def _link_ids(row: Located, id_of: Callable[[str, str], str]) -> None:
    for key in filter(row.get, ("benchmark", "hardware", "workload", "provider")):
        try:
            row[key] = id_of(key, row[key])
        except CellError as error:
            raise BadDataError(row.origin.problem(key, error.message, error.fix)) from None


def _link_model(batch: Batch, row: Located, layout: Layout) -> bool:
    """Whether the row can be kept. An offer can, under the provider's id, even if no model matches."""
    name = row.get("model")
    if name is None or name in batch.catalog.models:
        return True
    if match := batch.model(name):
        row["model"] = match.model
        if match.variant:
            row.setdefault(
                next(k for k in ("variant", "conditions", "note") if k in layout.columns), match.variant
            )
        return True
    if layout.row is Offer:
        row.setdefault("id", row.pop("model"))
        return True
    guess = did_you_mean(name, batch.catalog.models)
    batch.skipped.append(f"{row.origin}: no model is called {name!r}{f'; {guess}' if guess else ''}")
    return False


def _sheet(batch: Batch, row: Located, layout: Layout) -> Sheet:
    """A file that holds this row alone."""
    rest, origin = dict(row), row.origin
    own, shared, source = (
        {key: rest.pop(key) for key in columns_of(schema) if key in rest}
        for schema in (layout.row, layout.sheet, Source)
    )
    own |= {"tiers": rest["tiers"]} if "tiers" in rest else {}
    if "url" not in source:
        if "title" not in source:
            fix = "add a url column or give --source-url; if no page shows the figures, give --source-title"
            raise BadDataError(origin.problem("url", "the row has no source", fix))
        source.setdefault("reporter", "secondary")
    # The origin's keys tell a stated `checked` from the default.
    cited = located(
        {"checked": batch.today} | source, origin._replace(lines=dict.fromkeys(source, origin.line))
    )
    given = shared | {"source": cited, layout.rows_key: [located(own, origin)]}
    return validated(layout.sheet, located(given, origin), origin.path, origin.line)


def _files(sheets: list[Sheet], rows_key: str) -> dict[str, Sheet]:
    """One file for the rows that share a source and conditions, by a name that outlasts edits to them."""
    files: dict[str, Sheet] = {}
    heads = grouped(sheets, lambda sheet: sheet.model_dump_json(exclude={rows_key}))
    for head in sorted(heads):
        first = heads[head][0]
        rows = [row for sheet in heads[head] for row in getattr(sheet, rows_key)]
        words = [str(word).rpartition("/")[2] for key in _IN_FILE_NAME if (word := getattr(first, key, None))]
        # Two people's `results.csv` must not replace each other.
        mark = sha256((first.source.url or first.source.label).encode()).hexdigest()[:6]
        stem = f"{latin_slug(' '.join(words) or first.source.label)}-{mark}"
        name = next(n for i in range(len(heads)) if (n := f"{stem}-{i + 1}" if i else stem) not in files)
        distinct = [same[0] for same in grouped(rows, lambda row: row.model_dump_json()).values()]
        files[name] = type(first).model_validate(vars(first) | {rows_key: distinct})
    return files


def _tables(batch: Batch, path: Path, options: SheetOptions) -> list[SheetRows]:
    if not is_workbook(path):
        with open_table(path, expected_headers(options)) as table:
            return [SheetRows(batch, table, options)]
    from paretoboard.loading.workbook import read_workbook

    tables, hidden = read_workbook(path, expected_headers(options), options.sheet)
    # With no figures anywhere, reading the first sheet says which columns it lacks.
    wanted = [table for table in tables if has_figures(table, options)] or tables[:1]
    batch.skipped += hidden + [f"{one.path}: no column holds figures" for one in tables if one not in wanted]
    return [SheetRows(batch, table, options) for table in wanted]


def _sheets(batch: Batch, table: SheetRows) -> list[Sheet]:
    """A record for each row. Faults are added to the table's."""
    sheets, problems, path = [], table.problems, table.path
    id_of = cache(partial(_id_of, batch.catalog))
    for line, values in table.rows:
        row = located(values, Origin(str(path), line))
        try:
            _link_ids(row, id_of)
            benchmark = batch.catalog.benchmarks.get(row.get("benchmark", ""))
            if line in table.percentages and benchmark and benchmark.unit != "percent":
                raise refuse(
                    path, line, "value", f"{benchmark.name} is not in percent", "check the benchmark"
                )
            if _link_model(batch, row, table.layout):
                sheets.append(_sheet(batch, row, table.layout))
        except BadDataError as error:
            problems += error.problems
        if len(problems) > MAX_PROBLEMS:
            break
    return sheets


def _broken_rules(catalog: Catalog, files: Mapping[str, Sheet], paths: list[Path]) -> list[Problem]:
    """What `check` would say, but at the spreadsheet's lines, where the user can mend it."""
    documents = dict(catalog.documents)
    for path, sheet in files.items():
        documents[path] = sheet.model_copy()
        documents[path].attach("origin", Origin(path))
    trial, ours = Catalog(documents.values()), set(map(str, paths))
    rules = submodules("paretoboard.loading.rules")
    return [problem for rule in rules for problem in rule.check(trial) if problem.path in ours]


def import_spreadsheets(batch: Batch, paths: list[Path], options: SheetOptions) -> None:
    folders: dict[tuple[str, str], list[Sheet]] = {}
    problems: list[Problem] = []
    tables = [(path, table) for path in paths for table in _tables(batch, path, options)]
    for path, table in tables:
        folder = f"data/{table.layout.sheet.folder}/{latin_slug(plain_name(path).stem)}"
        folders.setdefault((folder, table.layout.rows_key), []).extend(_sheets(batch, table))
        problems += table.problems
    files = {
        f"{folder}/{name}.yaml": sheet
        for (folder, rows_key), sheets in folders.items()
        for name, sheet in _files(sheets, rows_key).items()
    }
    problems += _broken_rules(batch.catalog, files, [table.path for _, table in tables])
    if errors := sorted({problem for problem in problems if not problem.warning}):
        raise BadDataError(*(replace(error, fix=f"{error.fix} (nothing was written)") for error in errors))
    batch.notes += map(str, sorted(set(problems)))
    refuse_if_unsound(batch, files)
    for name, sheet in files.items():
        whole = with_history(batch, name, sheet) if isinstance(sheet, PriceList) else sheet
        if "checked" in sheet.source.origin.lines:
            batch.documents[name] = whole
        else:
            batch.add(name, whole)
    written_to = {folder for folder, _ in folders}
    for name in sorted(batch.catalog.documents.keys() - files.keys()):
        if name.rpartition("/")[0] in written_to and batch.owns(name):
            batch.notes.append(
                f"{batch.places.cited(name)} is from an earlier sheet of this name;"
                f" {batch.places.advice(name, 'delete it')} if this one replaces it"
            )
