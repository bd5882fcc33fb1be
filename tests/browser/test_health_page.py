import pytest


@pytest.mark.parametrize("width", [375, 1440])
def test_a_count_leads_to_its_list_and_the_page_fits_the_screen(visit, built, width):
    page = visit(built, width=width).open("data-health/")
    page.get_by_role("link", name="Unlinked model names").click()
    assert page.url.endswith("#unlinked")
    assert page.locator("h2#unlinked").is_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= width
