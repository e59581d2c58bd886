import json

from playwright.sync_api import expect

from lobby.records import referee
from lobby.records.format import parse
from tests.analysis.helpers import random_record
from tests.browser.table.helpers import assert_no_scrolling, control, expect_state, keep
from tests.support.browser import assert_accessible_light_and_dark
from tests.support.player import play_out


def expect_tree(page, *rows):
    """Each row as its move's number, with a dash for each variation that it lies in."""
    listed = """() => [...document.querySelectorAll("#moves li")]
        .map((row) => "-".repeat(row.ariaLevel - 1) + row.dataset.number)"""
    expect(page.locator("#moves li")).to_have_count(len(rows))
    assert tuple(page.evaluate(listed)) == rows


def save_as(page, name):
    page.get_by_label("Name").fill(name)
    page.keyboard.press("Enter")
    expect_state(page, changed="false")


def test_a_game_is_branched_saved_and_shared(live, visit):
    ada = live.player()
    table = ada.open_table(options={"short": True})
    play_out(table, ada)
    page = visit(f"/tables/{table['id']}/replay/?move=4", ada)
    expect_state(page, move=4)
    control(page, "analyse").click()
    expect_state(page, move=4, changed="false")

    page.get_by_role("button", name="Give", exact=True).click()
    expect_state(page, move=5, changed="true")
    keep(page)
    expect_state(page, move=6)
    forked = (*"012345", "-5", "-6", "6")
    expect_tree(page, *forked)
    page.wait_for_url("**/?move=6&via=5-1")
    page.reload()
    expect_state(page, move=6, changed="true")
    expect(page.locator("#place")).to_have_text("Move 6, variation")
    page.keyboard.press("ArrowUp")
    expect(page.locator("#place")).to_have_text("Move 6")
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("ArrowDown")
    expect(page.locator("#place")).to_have_text("Move 5, variation")
    assert_accessible_light_and_dark(page)

    control(page, "share").click()
    save_as(page, "<b>What if</b>")
    link = page.locator("#line-link").input_value()

    guest = visit(link)
    guest.get_by_role("button", name="Open it as a guest").click()
    expect_state(guest, move=5)
    expect(guest.locator("#caption")).to_have_text("<b>What if</b>")
    expect_tree(guest, *forked)
    control(guest, "promote").click()
    expect_tree(guest, *forked)
    expect(guest.locator("#place")).to_have_text("Move 5")
    guest.locator("#moves li").nth(6).click()
    control(guest, "cut").click()
    control(guest, "confirm").click()
    expect_tree(guest, *"0123456")
    control(guest, "save").click()
    save_as(guest, "Mine")
    assert guest.url.split("?")[0] != link.split("?")[0]

    page.reload()
    expect_tree(page, *forked)
    control(page, "play-on").click()
    page.get_by_label("Strong").check()
    control(page, "start").click()
    expect_state(page, status="running", can_act="true")
    expect(page.locator('.sh-seat[data-seat="0"]')).to_contain_text("Computer, strong")


def test_a_record_is_pasted_given_another_card_and_downloaded_on_a_phone(live, visit):
    record = random_record("orbit", seed=1, moves=1)
    page = visit("/analysis/borgo/", live.player(), screen="phone")
    broken = f"```\n{json.dumps({**record, 'moves': [{'do': 'stop'}]})}\n```"
    page.get_by_label("Paste it here").fill(broken)
    page.get_by_role("button", name="Open", exact=True).tap()
    expect(page.get_by_role("alert")).to_contain_text("Move 1: ")
    expect(page.get_by_label("Paste it here")).to_have_value(broken)
    assert_accessible_light_and_dark(page)
    file = {"name": "a.json", "mimeType": "text/plain", "buffer": json.dumps(record).encode()}
    page.locator("#record-file").set_input_files(file)
    expect_state(page, move=1)
    assert_no_scrolling(page)

    page.locator("#drawer-toggle").tap()
    control(page, "redraw").tap()
    other = page.locator("[data-item]:not(.is-usual)").first
    card = other.get_attribute("data-item")
    expect(other.locator(".o-card")).to_be_visible()
    other.tap()
    expect(page.locator(f'#stage .o-slot[data-card="{card}"]')).to_be_visible()
    expect_tree(page, "0", "1", "-1")

    page.locator("#drawer-toggle").tap()
    with page.expect_download() as download:
        control(page, "record").tap()
    downloaded = json.loads(download.value.path().read_text())
    assert downloaded == {**record, "draws": [card]}
    assert referee.verdict(parse(downloaded))["over"] is False


def test_draws_are_picked_and_a_hint_is_marked_and_played(own_site, visit):
    page = visit("/analysis/borgo/", own_site(SPEEDTISCH_MASTER="off").player())
    page.get_by_label("3", exact=True).check()
    page.get_by_role("button", name="Open the board").click()
    expect_state(page, move=0, can_act="true")
    expect(page.locator(".sh-seat")).to_have_count(3)
    expect(page.locator(".an-summary")).to_contain_text("The master cannot play here")
    page.locator("#picks").check()
    page.locator(".an-hint").click()
    expect(page.locator(".bg-trial")).to_be_visible()
    control(page, "play-hint").click()
    expect(page.locator(".bg-task")).to_contain_text("Blue draws the next tile")
    page.locator('[data-item="U"]').click()
    expect_state(page, move=1, can_act="true", to_move=1)
    expect_tree(page, "0", "1")
    page.reload()
    expect_state(page, move=1, can_act="true", to_move=1)
