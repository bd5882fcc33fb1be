"""`check` and the preview make only part of a site. What they make must be what a build does."""

from dataclasses import replace

import pytest

from paretoboard.catalog import Catalog
from paretoboard.records.price import PriceList
from paretoboard.site.drafting import outline_site
from paretoboard.site.on_demand import OnDemandSite
from paretoboard.site.rendering import Renderer
from paretoboard.tables.quality import SCORE_TABLES
from paretoboard.tables.scores import board_scores
from paretoboard.tables.tables import UNPRICED
from tests import builders


def part_of(site, *names):
    return outline_site(site.project, site.catalog, site.now, wanted=names)


@pytest.mark.parametrize("area", ["benchmarks", "evals", "hardware", "models", "providers", "training"])
def test_a_page_of_a_record_is_the_same_when_it_is_made_alone(frozen, area, monkeypatch):
    monkeypatch.setattr("paretoboard.site.ahead.LEAST_OFFERS", 0)
    paths = [path for path in frozen.site.pages if path.startswith(area) and path.count("/") > 1]
    path = max(paths, key=lambda path: len(frozen.site.parts.get(path, ())))
    part = part_of(frozen.site, f"{path}index.html")
    alone = Renderer(part.project, part).page(part.pages[path])
    assert alone == frozen.renderer.page(frozen.site.pages[path])


def test_what_the_preview_keeps_after_a_price_edit_rests_on_no_price(frozen):
    tables = frozen.site.tables
    unpriced = Catalog(it for it in tables.catalog.documents.values() if not isinstance(it, PriceList))
    fresh, kept = replace(tables, catalog=unpriced), replace(tables, catalog=unpriced)
    for name in UNPRICED:
        assert getattr(fresh, name) == getattr(tables, name)
    kept.keep_unpriced(tables)
    assert kept.index is tables.index
    vars(fresh)["current"] = tables.current
    for builder in SCORE_TABLES:
        assert fresh[builder].rows == tables[builder].rows


@pytest.mark.parametrize(("terms", "current"), [({"output": 9}, True), ({"retires": "2026-12-01"}, False)])
def test_the_preview_keeps_the_scores_unless_a_price_edit_ends_a_model(terms, current):
    older = builders.tables({"scores/quiz": builders.scores(builders.score())})
    edit = builders.catalog({"prices/acme": builders.prices(builders.offer(**terms))}).all(PriceList)
    others = (it for it in older.catalog.documents.values() if not isinstance(it, PriceList))
    newer = replace(older, catalog=Catalog([*others, *edit]))
    newer.keep_unpriced(older, SCORE_TABLES)
    assert [row["current"] for row in newer[board_scores].rows] == [current]
    assert (newer[board_scores] is older[board_scores]) == current


def test_nothing_is_kept_once_another_record_has_changed(frozen):
    other = builders.tables()
    other.keep_unpriced(frozen.site.tables)
    assert not vars(other).keys() & UNPRICED


def test_the_preview_shows_a_page_as_it_is_built_both_ahead_of_the_rest_and_with_it(frozen, built, tmp_path):
    preview = OnDemandSite(frozen.site.project, frozen, tmp_path / "preview")
    name = next(path for path in frozen.site.pages if path.count("/") == 3) + "index.html"
    page = (built / name).read_bytes()
    assert preview.file(name) == page
    assert preview.ahead(part_of(frozen.site, name), name)[name] == page
