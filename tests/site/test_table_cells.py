import pytest

from paretoboard.project import Project
from paretoboard.site.drafting import draft_site
from paretoboard.tables.table import Column
from tests.builders import NOW, catalog, offer, prices

MARKUP = '"><b>&'
AS_TEXT = "&#34;&gt;&lt;b&gt;&amp;"
PLACE = "data/prices/a.yaml:1"


@pytest.fixture
def table(project):
    source = {"url": "https://example.com/?a=1&b=2", "title": MARKUP, "checked": "2026-12-01"}
    site = draft_site(Project.at(project), catalog({"prices/a": prices(offer(), **source)}), NOW)
    macro = site.renderer.templates.get_template("macros.html").module.table
    return lambda column, row: macro([column], [row], "Prices").partition("<tbody>")[2]


@pytest.mark.parametrize("part", ["key", "link", "note", "swatch"])
def test_each_part_of_a_cell_stays_text(table, part):
    column = Column(**{"key": "name", "label": "Name", part: "given"})
    body = table(column, {"name": "Acme", "given": MARKUP})
    assert body.count(AS_TEXT) == 1
    assert "<b>" not in body


def test_a_cells_source_stays_text(table):
    body = table(Column("name", "Name", cite="place"), {"name": "Acme", "place": PLACE})
    assert f'<a href="https://example.com/?a=1&amp;b=2">{AS_TEXT}</a>' in body


def test_text_that_reads_as_an_amounts_markup_is_not_taken_for_it(table):
    column, markup = Column("price", "Price", "usd"), '<data value="1.2345" data-digits="3">$1.23</data>'
    assert markup in table(column, {"price": 1.2345})
    assert "<data" not in table(column, {"price": markup})
