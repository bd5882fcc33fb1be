"""The mark that opens a figure's sources, and the tables that it stands in."""

from playwright.sync_api import expect

OPEN = "[popover]:popover-open"


def test_a_mark_opens_by_touch_with_no_script_and_its_record_link_leads_to_the_line(visit, built):
    page = visit(built, width=375, java_script_enabled=False, has_touch=True).open("models/openai/gpt-5/")
    page.locator(".pb-price .pb-cite").tap()
    detail = page.locator(OPEN)
    expect(detail).to_contain_text("genai-prices 0.4.0 checked 2026-12-25, secondary source, MIT")
    box = detail.bounding_box()
    assert 0 <= box["x"] <= box["x"] + box["width"] <= 375
    detail.get_by_role("link", name="record").tap()
    expect(page.locator(":target")).to_contain_text("id: gpt-5")
    expect(page.locator(":target")).to_be_in_viewport()


def test_a_redrawn_table_has_the_same_marks_works_by_keyboard_and_scrolls_with_the_page(reader, visit, built):
    links = "[...it.querySelectorAll('a')].map(a => a.pathname + a.hash)"
    details = f"all => all.map(it => [it.textContent, ...{links}])"
    written = (
        visit(built, java_script_enabled=False).open("models/").locator("td [popover]").evaluate_all(details)
    )
    page = reader.open("models/")
    figure = reader.chart()
    assert figure.locator("td [popover]").evaluate_all(details) == written != []
    assert figure.locator(".pb-scroll").evaluate("box => box.scrollHeight == box.clientHeight")
    figure.locator("tbody tr").nth(40).scroll_into_view_if_needed()
    expect(figure.locator("th").first).to_be_in_viewport()

    mark = figure.locator(".pb-cite").first
    mark.focus()
    page.keyboard.press("Enter")
    page.keyboard.press("Tab")
    expect(page.locator(f"{OPEN} a").first).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator(OPEN)).to_have_count(0)
    expect(mark).to_be_focused()
