"""The Piazza and the Andockring."""

from playwright.sync_api import expect

from tests.browser.site.helpers import address, at_table, fresh, press, wake
from tests.support.player import play_out

_TABLE = """
from lobby.tables.models import Table
table = Table.objects.get(pk=table_id)
result = {name: getattr(table, name) for name in names}
"""


def choose(page, group, choice):
    page.get_by_role("group", name=group).get_by_label(choice, exact=True).check()


def expect_stored(live, table_id, **settings):
    assert live.python(_TABLE, table_id=table_id, names=list(settings)) == settings


def test_a_table_moves_through_the_lists_without_a_reload(live, visit):
    ada, bob = live.player(), live.player()
    page = visit("/borgo/", live.player())
    table = ada.open_table("borgo", "people", stake=25)
    row = page.locator("#open-tables li", has=page.locator(f"#to-{table['id']}"))
    expect(row).to_contain_text(ada.name)
    expect(row).to_contain_text("25 Taler")
    row.get_by_role("link").focus()

    bob.post(f"tables/{table['id']}/join")
    ada.post(f"tables/{table['id']}/start")
    watch = page.locator(f"#running-tables #to-{table['id']}")
    expect(watch).to_be_focused()
    expect(row).to_have_count(0)
    watch.click()
    at_table(page, "running")


def test_the_hall_shows_who_is_online(live, visit):
    page = visit("/orbit/")
    # The list is cut off, and sorted by name.
    newcomer = live.player(fresh("Aaron"))
    expect(page.locator("#online")).not_to_contain_text(newcomer.name)
    visit("/", newcomer)
    wake(page)
    expect(page.locator("#online")).to_contain_text(newcomer.name)


def test_a_seat_is_taken_from_the_list_with_a_share_of_the_shuffle(live, visit):
    table, bob = live.player().open_table(mode="people"), live.player()
    page = visit("/tiny/", bob)
    page.click(f"#to-{table['id']}")
    at_table(page, "waiting")
    _, seat = live.python(
        "from lobby.tables import store; result = [s.share for s in store.fetch(id).seats]",
        id=table["id"],
    )
    assert seat
    assert seat in page.evaluate("JSON.stringify(localStorage)")


def test_every_setting_is_chosen_on_a_phone(live, visit):
    page = visit("/orbit/", live.player(), screen="phone")
    page.get_by_role("button", name="Open a table").tap()
    follow, warning = page.locator("#people-follow input").first, page.locator("#no-clock-warning")
    choose(page, "Thinking time", "No clock")
    expect(follow).to_be_disabled()
    expect(warning).to_be_hidden()
    choose(page, "Stake in Taler", "50")
    expect(warning).to_be_visible()
    choose(page, "Thinking time", "90 s")
    follow.check()
    choose(page, "Seats", "4")
    choose(page, "Who may sit down", "By link only")
    page.get_by_text("More settings").tap()
    choose(page, "Tempo", "Fast")
    choose(page, "Computer level", "Strong")
    page.check("#people-option_need_mission")
    shown = page.locator("#people .seal code").inner_text()
    press(page, "Open the table")
    expect_stored(
        live,
        at_table(page, "waiting"),
        options={"players": 4, "need_mission": True, "scenario": "normal", "without": []},
        clocks={"clock": 90, "follow": 15},
        stake=50,
        listed=False,
        tempo="fast",
        level="strong",
        deal_hash=shown,
    )


def test_a_game_against_computers_is_set_up_and_found_again(live, visit):
    page = visit("/borgo/", live.player())
    page.get_by_role("button", name="Against the computer").click()
    choose(page, "Opponents", "2")
    choose(page, "Computer level", "Easy")
    page.uncheck("#computer-option_farmers")
    press(page, "Start the game")
    table_id = at_table(page, "running")
    options = {"players": 3, "farmers": False, "osteria": False}
    expect_stored(live, table_id, options=options, level="easy", mode="computer")
    page.goto("/borgo/")
    page.click(f"#my-tables #to-{table_id}")
    assert at_table(page, "running") == table_id


def test_a_stake_that_has_become_too_high_is_refused_in_the_dialog(live, visit):
    ada = live.player()
    page = visit("/tiny/", ada)
    for _ in range(2):
        ada.open_table(mode="people", stake=250)
    page.get_by_role("button", name="Open a table").click()
    choose(page, "Seats", "3")
    choose(page, "Stake in Taler", "10")
    press(page, "Open the table")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("Taler")
    expect(page.locator('#people-players [value="3"]')).to_be_checked()


def test_a_page_learns_that_a_table_awaits_your_move(live, visit):
    ada, bob = live.player(), live.player()
    page = visit("/imprint/", ada)
    table = ada.table_for(bob)
    play_out(table, bob, until=lambda now: now["to_move"] != now["you"])
    wake(page)
    page.get_by_role("navigation", name="await your move").get_by_role("link").click()
    page.wait_for_url(f"**{address(table)}")


def test_the_daily_bonus_adds_to_the_balance_once(live, visit):
    page = visit("/orbit/", live.player(), screen="phone")
    page.get_by_role("button", name="Daily bonus").tap()
    expect(page.locator("#balance")).to_contain_text("550")
    expect(page.locator("#bonus")).to_have_count(0)
    expect(page).to_have_url("/orbit/")
