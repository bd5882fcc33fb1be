"""The frozen project's site keeps the URLs, parameters and figures that commit 00e8bf8 gave it."""

import json
from collections import Counter

import pytest

import paretoboard
from tests.builders import FROZEN
from tests.release import observe
from tests.release.pinned import CORRECTIONS, assert_none, corrected, expected, matches, table_faults

RANKED = {"benchmark-": "score", "eval-rate-": "rate", "monthly-bill": "bill"}
"""Charts whose order means something, and the column that gives it."""
GROWING = ("compare", "routing", "training-")
"""Charts that may gain rows. In any other, a new row is one that a filter should have kept out."""


def view_faults(case, old, lists, header, rows):
    old = old | {key: lists[str(old[key])] for key in ("header", "columns")}
    faults = table_faults(case, old, header, rows)
    if faults or corrected(case):
        return faults
    if len(rows) < old["count"] or (len(rows) > old["count"] and not case.startswith(GROWING)):
        return [f"{case}: {len(rows)} rows, and the release had {old['count']}"]
    for start, column in RANKED.items():
        if case.startswith(start):
            values = [float(row[column]) for row in rows if row[column]]
            if values != sorted(values, reverse=column != "bill"):
                return [f"{case}: the rows are not in order of {column}"]
    return []


def test_the_records_open_with_no_error():
    assert [problem for problem in paretoboard.check(FROZEN) if not problem.warning] == []


def test_every_url_still_answers(built):
    paths = expected("pages")["paths"] + [f"embed/{id}/" for id in expected("charts")]
    assert [
        path for path in paths if not ((built / path).is_file() or (built / path / "index.html").is_file())
    ] == []


def test_every_chart_is_listed_with_its_page(built):
    listed = {chart["id"]: chart for chart in json.loads((built / "api/v1/charts.json").read_bytes())}
    for id, old in expected("charts").items():
        assert (listed[id]["page"], listed[id]["embed"]) == (old["page"], f"embed/{id}/")
        assert listed[id]["title"]


def test_every_parameter_takes_the_values_that_it_took(frozen):
    lists, faults = expected("lists"), []
    for id, old in expected("charts").items():
        chart = frozen.site.charts[id]
        assert chart.prefix == old["prefix"], id
        for name, place in old["parameters"].items():
            taken = lists[str(place)]
            for value in taken.get("one_of") or [[item] for item in taken.get("some_of", [])]:
                try:
                    if chart.state(**{name: value})[name] != value:
                        faults.append(f"{id}: {name}={value} is read as something else")
                except ValueError as error:
                    faults.append(f"{id}: {error}")
    assert_none(faults)


def test_every_embed_has_the_same_figures_in_its_csv(built):
    lists, views, faults = expected("lists"), expected("views"), []
    for id in expected("charts"):
        faults += view_faults(id, views[id], lists, *observe.file_rows(built / f"embed/{id}/data.csv"))
    assert_none(faults)


def test_changed_settings_give_the_same_figures(frozen):
    lists, faults = expected("lists"), []
    for case, old in expected("views").items():
        id, _, changes = case.partition(" ")
        if changes:
            faults += view_faults(case, old, lists, *observe.view_rows(frozen, id, json.loads(changes)))
    assert_none(faults)


def as_text(value):
    return value if isinstance(value, str) else "" if value is None else json.dumps(value)


@pytest.mark.parametrize("name", expected("api"))
def test_an_api_table_keeps_its_columns_and_values(built, name):
    old, path = expected("api")[name], built / f"api/v1/{name}.json"
    header, rows = observe.file_rows(path.with_suffix(".csv"))
    assert_none(table_faults(f"api/{name}", old, header, rows))
    rows = [{key: as_text(value) for key, value in row.items()} for row in json.loads(path.read_bytes())]
    assert_none(table_faults(f"api/{name}", old, rows[0], rows))
    types = observe.json_types(path)
    for column, kinds in old["types"].items():
        assert kinds == ["null"] or set(types[column]) <= {*kinds, "null"}, column


@pytest.mark.parametrize("path", expected("reports"))
def test_a_report_prints_the_same_figures_from_the_same_records(frozen, path):
    old = expected("reports")[path]
    new = observe.report(next(article for article in frozen.articles if article.path == path))
    numbers, faults = Counter(old["numbers"].split()), []
    for line, shown, *cites in old["figures"]:
        on_line = [figure[1:] for figure in new["figures"] if figure[0] == line]
        if corrected(f"{path}:{line}"):
            numbers -= Counter(observe.NUMBER.findall(shown))
        elif not any(text == shown and set(cites) <= set(places) for text, *places in on_line):
            faults.append(f"{path}:{line}: {shown} from {cites} is not among {on_line}")
    assert_none(faults)
    assert numbers - Counter(new["numbers"].split()) == Counter()


def test_every_correction_names_a_case_and_gives_its_reason():
    cases = [*expected("views"), *(f"api/{name}" for name in expected("api"))]
    cases += [f"cost {arguments}" for arguments in expected("cost")]
    cases += [f"{path}:{each[0]}" for path, old in expected("reports").items() for each in old["figures"]]
    assert [
        each for each in CORRECTIONS if not (each.get("why") and any(matches(case, each) for case in cases))
    ] == []
