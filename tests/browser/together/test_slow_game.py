"""Two people who are never online together play a game over a week."""

import re

from playwright.sync_api import expect

from tests.browser.borgo import driver as borgo
from tests.browser.site.helpers import at_table, press
from tests.browser.table.helpers import chip, control, current, notice, sit, use_tool
from tests.browser.table.test_chat import say
from tests.support.browser import assert_accessible
from tests.support.needs import on_both_set_ups
from tests.support.processes import wait_until

HOUR, DAY = 3600, 86_400


def unread(player):
    return [each["kind"] for each in player.get("inbox")["notices"] if not each["read"]]


def await_unread(player, *kinds):
    wait_until(lambda: unread(player) == [*kinds], f"{player.name} to have {kinds} unread")


def open_notice(page, words, status="running"):
    page.goto("/inbox/")
    page.locator(".inbox .unread", has_text=words).click()
    return at_table(page, status)


def go_away(site, page):
    page.goto("about:blank")
    code = "from lobby.tables.models import Presence; result = Presence.objects.exists()"
    wait_until(lambda: not site.python(code), "the table's socket to close")


def play_on(site, table, players):
    """Two hours a move, with `players` by seat. Returns who did not make the last move."""
    now = current(players[0], table)
    while now["status"] == "running":
        site.clock.advance(2 * HOUR)
        mover, other = players[now["to_move"]], players[1 - now["to_move"]]
        now = current(mover, table)
        now = mover.post(f"tables/{table['id']}/moves", seq=now["seq"], move=now["legal"][0])
    return other


@on_both_set_ups
def test_a_challenge_is_accepted_two_days_later_and_played_over_a_week(own_site, visit):
    site = own_site()
    ada, bob, cleo = (site.player(name) for name in ("Ada", "Bob", "Cleo"))
    desk, phone = visit(f"/players/{bob.id}/", ada), visit(None, bob, screen="phone")
    desk.locator(".profile-actions a[href*=challenge]").click()
    desk.locator("#people-time").get_by_text("Days").click()
    desk.locator("#people-days").get_by_text("3 days").click()
    desk.get_by_text("More settings").click()
    desk.locator('#people-first label:has([value="guest"])').click()
    press(desk, "Send the challenge")
    table = {"id": at_table(desk, "waiting")}
    go_away(site, desk)

    site.clock.advance(2 * DAY)
    assert open_notice(phone, "Ada", "waiting") == table["id"]
    expect(phone.locator(".sh-settings")).to_contain_text("3 days a turn")
    control(phone, "join").tap()
    expect(chip(phone, 0).get_by_role("timer")).to_have_text("3 d")
    borgo.make_move(phone, touch=True)
    phone.locator("#drawer-toggle").tap()
    say(phone, "Sorry, I was away")
    go_away(site, phone)

    site.clock.advance(HOUR)
    await_unread(ada, "your_turn")
    open_notice(desk, "Your turn")
    news = "Bob has moved since you last looked. 1 new message."
    expect(notice(desk, "news")).to_contain_text(news)
    expect(desk.locator("#chat .is-new")).to_contain_text("Sorry, I was away")
    expect(desk.locator("#log .is-new").first).to_contain_text("Bob lays a tile")
    expect(desk.locator("#caption")).to_contain_text("Deadline: ")
    assert_accessible(desk)
    borgo.make_move(desk)
    say(desk, "Take your time")
    go_away(site, desk)

    site.clock.advance(2 * DAY + 7 * HOUR)
    await_unread(bob, "reminder", "your_turn")
    site.clock.advance(18 * HOUR)
    await_unread(bob, "reminder")
    desk.goto(f"/tables/{table['id']}/")
    expect(desk.locator("#log .is-new").first).to_contain_text("Time ran out for Bob")
    expect(desk.locator("#chat li")).to_have_count(2)
    expect(desk.locator("#chat .is-new")).to_have_count(0)
    borgo.make_move(desk)
    go_away(site, desk)

    site.clock.advance(DAY)
    other = cleo.open_table(mode="people", days=7, first="guest")
    bob.post(f"tables/{other['id']}/join")
    open_notice(phone, "Deadline missed")
    expect(notice(phone, "timeout")).to_contain_text("Miss your next turn too")
    control(phone, "dismiss").tap()
    expect(phone.locator("#drawer-news")).to_have_text("Ada: Take your time")
    control(phone, "show-news").tap()
    expect(phone.locator("#chat .is-new")).to_have_text(re.compile("new.*Take your time"))
    phone.locator("#drawer-toggle").tap()
    borgo.make_move(phone, touch=True)
    control(phone, "next-table").tap()
    phone.wait_for_url(f"**/tables/{other['id']}/")
    at_table(phone, "running")
    go_away(site, phone)
    cleo.post(f"tables/{other['id']}/resign")
    phone.goto(f"/tables/{other['id']}/")
    await_unread(bob)
    go_away(site, phone)

    absent = play_on(site, table, [bob, ada])
    assert site.clock.ahead > 9 * DAY
    assert unread(absent) == ["game_over"]
    page = desk if absent == ada else phone
    open_notice(page, "The last move was made.", "finished")
    expect(page.locator("#end-board")).to_be_visible()
    assert [seat["left"] for seat in current(ada, table)["seats"]] == [False, False]


def test_a_standing_order_is_left_in_the_menu_and_holds_in_the_next_tab(live, visit):
    ada, bob = live.player(), live.player()
    table = ada.open_table("orbit", "people", days=1)
    bob.post(f"tables/{table['id']}/join")
    page = sit(visit, ada, table)
    use_tool(page, "order")
    page.get_by_role("button", name="Pass in the follow round", pressed=False).click()
    expect(notice(page, "toast")).to_contain_text("Your standing order")
    page.reload()
    at_table(page, "running")
    use_tool(page, "order")
    expect(page.locator('[data-order="pass"]')).to_have_attribute("aria-pressed", "true")
