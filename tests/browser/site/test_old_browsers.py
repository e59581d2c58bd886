"""What stands in for `light-dark()` and the popover, and the word to browsers that lack more."""

import pytest
from playwright.sync_api import expect

LIGHT, DARK = "rgb(250, 245, 236)", "rgb(28, 25, 23)"
_FAIL_THE_FEATURE_TEST = """() => {
  const drop = (sheet) => [...sheet.cssRules].forEach((rule, index) => {
    if (rule.styleSheet) drop(rule.styleSheet);
    if (rule instanceof CSSSupportsRule && /1lh/.test(rule.cssText)) sheet.deleteRule(index);
  });
  [...document.styleSheets].forEach(drop);
}"""


def test_colours_follow_the_system_unless_a_theme_is_chosen(visit):
    page = visit("/")
    for system, chosen, colour in [
        ("light", "", LIGHT),
        ("dark", "", DARK),
        ("dark", "light", LIGHT),
        ("light", "dark", DARK),
    ]:
        page.emulate_media(color_scheme=system)
        page.evaluate("(theme) => { document.documentElement.dataset.theme = theme; }", chosen)
        expect(page.locator("body")).to_have_css("background-color", colour)


@pytest.mark.parametrize("at_a_table", [False, True])
def test_only_an_old_browser_is_told_that_it_is(live, visit, at_a_table):
    ada = live.player()
    path = f"/tables/{ada.open_table()['id']}/" if at_a_table else "/"
    page = visit(path, ada, screen="phone")
    notice = page.get_by_text("This browser is too old")
    expect(notice).to_be_attached()
    expect(notice).to_be_hidden()

    page.evaluate(_FAIL_THE_FEATURE_TEST)
    expect(notice).to_be_in_viewport(ratio=1)
    notice.click(trial=True)  # nothing covers it


def test_the_menu_closes_by_its_button_by_escape_and_by_a_tap_beside_it(live, visit):
    ada = live.player()
    page = visit(f"/tables/{ada.open_table()['id']}/", ada, screen="phone")
    menu, button = page.locator("#menu"), page.locator('[data-tool="menu"]')
    expect(page.locator("#table")).to_have_attribute("data-online", "true")
    for close in (button.tap, lambda: page.keyboard.press("Escape"), lambda: page.tap("h1")):
        expect(menu).to_be_hidden()
        button.tap()
        expect(button).to_have_attribute("aria-expanded", "true")
        page.tap('[data-tool="motion"]')
        expect(menu).to_be_in_viewport(ratio=1)
        close()
    expect(menu).to_be_hidden()
