"""Challenging from a hall, and blocking from a chat."""

from playwright.sync_api import expect

from tests.browser.site.helpers import at_table, check_access, fresh, press
from tests.browser.table.helpers import control, sit
from tests.browser.table.test_chat import say


def test_two_are_found_by_name_and_one_accepts_while_the_other_is_withdrawn(live, visit):
    ada, bob, cy = (live.player(fresh(name)) for name in ("Ada", "Bob", "Cy"))
    reading = visit("/imprint/", bob, screen="phone")
    before = reading.locator("main").bounding_box()["y"]
    host = visit(f"/challenge/{bob.id}/?game=tiny", ada, screen="phone")
    host.get_by_label("Search by name").fill(cy.name[1:])
    host.get_by_label("Search by name").press("Enter")
    expect(host.locator("#invitees :checked")).to_have_count(2)
    expect(host.locator('#people-players [value="3"]')).to_be_checked()
    check_access(host)
    press(host, "Send the challenge")
    table = {"id": at_table(host, "waiting")}

    expect(reading.locator(".kept-seat")).to_be_in_viewport()
    assert reading.locator("main").bounding_box()["y"] == before
    page = visit("/tiny/", cy, screen="phone")
    seat, first_card = (page.locator(it).first.bounding_box() for it in (".kept-seat", "main > *"))
    assert seat["y"] + seat["height"] <= first_card["y"]
    assert page.locator(".sections").evaluate("(nav) => nav.scrollWidth <= nav.clientWidth")
    page.goto(f"/tables/{table['id']}/")
    expect(page.get_by_role("heading", name=f"{ada.name} challenges you")).to_be_visible()
    host.get_by_label(f"Withdraw the invitation to {cy.name}").click()
    expect(page.get_by_text("This invitation was withdrawn.")).to_be_visible()
    page = sit(visit, bob, table, screen="phone")
    page.get_by_role("button", name="Accept").tap()
    expect(control(host, "start")).to_have_text("Start with 2 players")


def test_a_table_tells_of_a_challenge_once(live, visit):
    ada, bob = live.player(), live.player()
    page = sit(visit, bob, bob.open_table(level="easy"))
    press(visit(f"/challenge/{bob.id}/?game=tiny", ada), "Send the challenge")
    news = page.get_by_text("The menu leads there.")
    expect(news).to_be_visible()
    page.reload()
    expect(page.locator("#awaiting-tables a")).to_contain_text([ada.name])
    assert news.count() == 0


def test_a_block_hides_chat_at_once_and_tables_that_are_pushed(live, visit):
    ada, bob, eve = live.player(), live.player(), live.player()
    table = ada.table_for(bob, eve, clock=None)
    page, other = sit(visit, ada, table), sit(visit, eve, table)
    say(other, "Boo")
    control(page, "chat-options").click()
    control(page, "block").click()
    control(page, "confirm").click()
    expect(page.locator("#chat li")).to_have_count(0)
    say(other, "Boo again")
    say(page, "Quiet here")
    expect(page.locator("#chat .sh-said")).to_have_text(["Quiet here"])
    page.reload()
    expect(page.locator("#chat .sh-said")).to_have_text(["Quiet here"])

    page.goto("/tiny/")
    hidden, shown = eve.open_table(mode="people"), bob.open_table(mode="people")
    expect(page.locator(f"#to-{shown['id']}")).to_be_visible()
    expect(page.locator(f"#to-{hidden['id']}")).to_have_count(0)
