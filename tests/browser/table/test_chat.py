"""The table's chat, and the drawer that holds it on a phone."""

from playwright.sync_api import expect

from tests.browser.table.helpers import control, expect_state, notice, sit
from tests.support.browser import assert_accessible

MARKUP = "<b>hi</b> <img src=x onerror=alert(1)> &amp; %(name)s"
_CHATTER = """
from lobby.chat.models import Line
for number in range(24):
    Line.objects.create(table_id=table, user_id=user, text=f"Line {number}")
"""


def say(page, text):
    lines = page.locator("#chat li").count()
    page.locator("#chat-input").fill(text)
    page.locator("#chat-input").press("Enter")
    expect(page.locator("#chat li")).to_have_count(lines + 1)


def test_chat_stays_text_and_can_be_reported_and_muted(live, visit):
    ada, bob = live.player(), live.player()
    table = ada.table_for(bob, clock=None)
    speaker, reader = sit(visit, ada, table), sit(visit, bob, table, screen="phone")
    say(speaker, MARKUP)
    expect(reader.locator("#drawer-count")).to_have_text("1")
    expect(reader.locator("#drawer-news")).to_have_text(f"{ada.name}: {MARKUP}")
    reader.locator("#drawer-toggle").tap()
    expect(reader.locator("#drawer-count")).to_be_hidden()
    expect(reader.locator("#chat .sh-said")).to_have_text(MARKUP)
    expect(reader.locator("#chat b, #chat img")).to_have_count(0)

    control(reader, "chat-options").tap()
    reader.get_by_label("Reason for a report").fill("markup")
    assert_accessible(reader)
    control(reader, "report").tap()
    expect(notice(reader, "toast")).to_contain_text("The admins will look at it")

    control(reader, "chat-options").tap()
    control(reader, "mute").tap()
    expect(reader.locator("#chat .sh-said")).to_have_text("muted")
    say(speaker, "Can you hear me?")
    reader.reload()
    expect_state(reader, online="true")
    expect(reader.locator("#chat .sh-said")).to_have_text(["muted", "muted"])


def test_a_line_that_cannot_be_sent_stays_in_the_field(live, visit):
    ada = live.player()
    page = sit(visit, ada, ada.open_table(mode="people"))
    page.context.set_offline(True)
    expect(notice(page, "offline")).to_be_visible()
    page.locator("#chat-input").fill("Anyone there?")
    page.locator("#chat-input").press("Enter")
    expect(notice(page, "error")).to_contain_text("no connection")
    expect(page.locator("#chat-input")).to_have_value("Anyone there?")

    page.context.set_offline(False)
    expect_state(page, online="true")
    page.locator("#chat-input").press("Enter")
    expect(page.locator("#chat .sh-said")).to_have_text("Anyone there?")


def test_the_chat_follows_on_after_the_waiting_room_unless_the_reader_scrolls_up(live, visit):
    ada, bob = live.player(), live.player()
    table = ada.open_table(mode="people", options={"players": 2}, clock=None)
    bob.post(f"tables/{table['id']}/join")
    live.python(_CHATTER, table=table["id"], user=bob.id)
    page = sit(visit, ada, table)
    lines = page.locator("#chat li")
    expect(lines).to_have_count(24)

    ada.post(f"tables/{table['id']}/start")
    expect_state(page, status="running")
    expect(lines.last).to_be_in_viewport()
    say(page, "Good luck!")
    expect(lines.last).to_be_in_viewport()

    lines.last.hover()
    page.mouse.wheel(0, -5000)
    expect(lines.first).to_be_in_viewport(ratio=1)
    say(page, "Let me read that again.")
    expect(lines.last).not_to_be_in_viewport()


def test_players_see_who_watches_and_which_lines_are_a_spectators(live, visit):
    ada, bob, eve = live.player(), live.player(), live.player()
    table = ada.table_for(bob, clock=None)
    player, spectator = sit(visit, ada, table, screen="phone"), sit(visit, eve, table)
    expect(player.locator("#spectator-count")).to_have_text("1")
    say(spectator, "Keep it!")
    expect(player.locator("#drawer-news")).to_have_text(f"{eve.name} (spectator): Keep it!")

    player.locator("#drawer-toggle").tap()
    say(player, "Hush.")
    expect(player.locator("#spectators")).to_have_text(f"Watching: {eve.name}")
    expect(player.locator("#chat li:has(.sh-spectator) .sh-said")).to_have_text("Keep it!")
    assert_accessible(player)
    spectator.close()
    expect(player.locator("#spectators")).to_be_hidden()
