"""The card info, and the other players' crews."""

from playwright.sync_api import expect

from tests.browser.orbit.checks import Touch, slot
from tests.browser.orbit.driver import button, card
from tests.orbit.helpers import Table, seat, take
from tests.support.browser import assert_accessible


def position(**fields):
    return Table(
        seat(4, "mercenary-1 pilot-1 trader-aqua-1"),
        seat(5, "scientist-1 android-1"),
        bay="aqua-c3-d2 pilot-1 ferro-c4-dx flora-c2-d3 broker-3",
        missions="mission-convoy mission-probe",
        **fields,
    )


def test_pointing_at_a_card_tells_what_it_means_for_you(station):
    table = station(position())
    page, info = table.page, table.page.locator("#info")
    for row, card_id, *sentences in [
        ("bay", "aqua-c3-d2", "Defence: 2", "traders it brings you 4 coins", "you could repel it"),
        ("bay", "flora-c2-d3", "It brings you 2 coins", "With 2 lasers you could not repel it"),
        ("bay", "ferro-c4-dx", "No laser can repel it"),
        ("bay", "pilot-1", "You can pay", "Makes the mission Convoy possible"),
        ("bay", "broker-3", "Price: 9 coins", "costs you 1 coin less", "You cannot pay"),
        ("missions", "mission-convoy", "You still lack 1 person", "No rival could complete it"),
        ("missions", "mission-probe", f"{table.name(1)} could complete it already"),
        ("crew", "trader-aqua-1", "Every Aqua freighter that you take brings 1 coin more"),
    ]:
        slot(page, row, card_id).hover()
        for sentence in sentences:
            expect(info).to_contain_text(sentence)
        expect(info.locator(".o-card")).to_be_visible()
        expect(info).to_be_in_viewport(ratio=1)
    assert_accessible(page)
    page.mouse.move(700, 5)
    expect(info).to_be_hidden()


def test_a_long_press_explains_a_card_that_a_tap_would_choose(station):
    page = station(position(), screen="phone").page
    info = page.locator("#info")
    slot(page, "bay", "pilot-1").tap()
    expect(info).to_contain_text("You can pay")

    page.tap(button("stop"))
    expect(info).to_be_hidden()
    finger = Touch(page)
    finger.down(page.locator(card("aqua-c3-d2")))
    expect(info).to_contain_text("brings you 4 coins")
    finger.up()
    expect(info).to_be_in_viewport(ratio=1)
    expect(page.locator("[data-selected]")).to_have_count(0)

    page.tap(card("aqua-c3-d2"))
    expect(page.locator("[data-selected]")).to_have_count(1)
    expect(info).to_be_hidden()


def test_a_seat_opens_its_whole_crew_which_follows_the_game(station):
    table = station(position(active=1), screen="phone")
    page = table.page
    page.tap('.sh-seat[data-seat="1"]')
    crew = page.get_by_role("dialog", name=f"Crew of {table.name(1)}").locator(".o-slot")
    expect(crew).to_have_count(2)
    table.play(1, "stop")
    table.play(1, take("pilot-1"))
    expect(crew).to_have_count(3)
    crew.first.tap()
    expect(page.locator("#info")).to_contain_text("in place of a pilot")


def test_a_price_counts_what_stopping_pays_first(station):
    bay = "guard-2 aqua-c1-d1 pilot-1 broker-3 nox-c1-d2"
    page = station(Table(seat(2, "dockmaster-1 broker-2"), seat(), bay=bay), locale="de-DE").page
    slot(page, "bay", "guard-2").hover()
    expect(page.locator("#info")).to_contain_text("Du kannst bezahlen, sobald du aufhörst")
    page.click(button("stop"))
    expect(page.locator(card("guard-2"))).to_be_visible()
