import pytest
from playwright.sync_api import expect

from tests.browser.borgo import driver as borgo
from tests.browser.orbit import driver as orbit
from tests.browser.site.helpers import address, at_table, expect_logged_in, fresh, press, sign_up

BUDGET = 300_000
DRIVERS = {"borgo": borgo, "orbit": orbit}
LOADED_FONTS = """async () => [...await document.fonts.ready]
  .filter((font) => font.status === "loaded").map((font) => font.family)"""


@pytest.mark.parametrize("game", DRIVERS)
def test_one_click_leads_a_guest_to_a_first_move_with_under_300_kb(visit, wire, game):
    # German is the heavier, by its catalogue.
    page = visit("/", site=wire, locale="de-DE")
    page.wait_for_function("() => navigator.serviceWorker.ready")
    assert page.evaluate(LOADED_FONTS) == ["Fraunces"]  # so its bytes have passed the wire
    page.click(f'[data-play="{game}"]')
    expect(page.locator("#table")).to_have_attribute("data-can-act", "true")
    seq = page.get_attribute("#table", "data-seq")
    DRIVERS[game].make_move(page)
    expect(page.locator("#table")).not_to_have_attribute("data-seq", seq)
    print(f"{game}: {sum(wire.down)} bytes received, {sum(wire.up)} sent")
    assert BUDGET / 10 < sum(wire.down) < BUDGET


def test_signing_up_keeps_a_guests_game_also_in_the_tab_that_shows_it(visit):
    page = visit("/")
    page.click('[data-play="tiny"]')
    table_id = at_table(page, "running")
    tab, name = page.context.new_page(), fresh("Gudrun")
    tab.goto("/tiny/")
    tab.get_by_role("banner").get_by_role("link", name="Sign up").click()
    sign_up(tab, name)
    expect_logged_in(tab, name)
    expect(tab.locator("#balance")).to_contain_text("500")
    expect(tab.locator(f"#my-tables #to-{table_id}")).to_be_visible()
    expect(page.locator("#seats")).to_contain_text(name)
    at_table(page, "running")


def test_a_guest_who_stayed_away_is_cleaned_up(live, visit):
    host, name = live.player(), fresh("Gone")
    table = host.open_table(mode="people", options={"players": 3})
    page = visit(address(table))
    page.get_by_label("Name").fill(name)
    press(page, "Sit down")
    at_table(page, "waiting")
    page.goto("about:blank")
    live.python(
        """
        from datetime import timedelta
        from lobby import clock
        from lobby.accounts import guests, models
        models.User.objects.named(name).update(last_seen=clock.now() - timedelta(days=31))
        guests.clean_up()
        """,
        name=name,
    )
    page.goto("/")
    expect(page.get_by_role("link", name="Log in")).to_be_visible()
    assert [seat["name"] for seat in host.get(f"tables/{table['id']}")["seats"]] == [host.name]


def test_a_double_click_is_sent_once(visit):
    sent = visit("/").evaluate(
        """() => {
          const sent = [];
          addEventListener("submit", (event) => sent.push(!event.defaultPrevented));
          const button = document.querySelector("[data-play=tiny]");
          button.click();
          button.click();
          return sent;
        }"""
    )
    assert sent == [True, False]
