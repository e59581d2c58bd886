"""What the table says while people leave, and when it ends without its last move."""

from playwright.sync_api import expect

from tests.browser.table.helpers import (
    API_PRESENCE,
    control,
    current,
    in_turn_order,
    notice,
    sit,
    use_tool,
)
from tests.support.player import play_out
from tests.tiny.rules import GIVE

ABORT = "from lobby.tables.actions.aborting import abort; abort(table)"


def test_an_open_leave_dialog_follows_the_cost_and_a_paid_pot_stays_paid(live, visit):
    ada, bob = live.player(), live.player()
    table = ada.table_for(bob, stake=50)
    page = sit(visit, ada, table)
    use_tool(page, "leave")
    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text("You lose your stake of 50 Taler.")
    bob.post(f"tables/{table['id']}/leave")
    expect(dialog).to_contain_text("It costs you nothing")
    expect(dialog).not_to_contain_text("You lose")

    live.python(ABORT, table=table["id"])
    expect(dialog).to_have_count(0)
    expect(page.locator("#end-board .sh-sheet-head")).to_contain_text(
        "An admin has ended it. The pot of 100 Taler had been paid already"
    )


def test_a_leaver_is_shown_last_and_taler_are_net(live, visit):
    ada, bob = live.player(), live.player()
    table = ada.table_for(bob, stake=50)
    page = sit(visit, ada, table)
    bob.post(f"tables/{table['id']}/leave")
    play_out(table, ada, choose=lambda table: GIVE)
    expect(page.locator("#end-title")).to_have_text("You win!")
    first, last = page.locator(".sh-standing").all()
    expect(first).to_contain_text("+50 Taler")
    for words in (bob.name, "−10 for leaving", "−50 Taler"):
        expect(last).to_contain_text(words)


def test_the_one_who_stays_claims_a_game_that_is_under_way(live, visit):
    ada, bob = live.player(), live.player()
    table = ada.table_for(bob, game="borgo", clock=None)
    play_out(table, ada, bob, until=lambda now: now["seq"] > 45)
    bob.post(f"tables/{table['id']}/leave")
    page = sit(visit, ada, table)
    expect(notice(page, "last")).to_contain_text("claim it now")
    control(notice(page, "last"), "leave").click()
    expect(page.get_by_role("dialog")).to_contain_text("The game ends as your win")
    control(page, "confirm").click()
    expect(page.locator("#end-title")).to_have_text("You win!")
    ended = current(ada, table)
    points = ended["result"]["points"][ended["you"]]
    assert points > 0
    expect(page.locator("#points-end")).to_contain_text(f"+{points}")


def test_the_log_and_the_board_name_who_left_by_absence_and_who_never_came(live, visit):
    ada, bob = live.player(), live.player()
    table = ada.table_for(bob)
    gone, stays = in_turn_order(table, ada, bob)
    page = sit(visit, stays, table)
    play_out(table, ada, bob, until=lambda now: now["seq"] == table["seq"] + 10)
    live.clock.advance(API_PRESENCE + 301)
    page.get_by_role("button", name="Keep").click()
    expect(page.locator("#log")).to_contain_text(f"{gone.name} has left the table.")
    expect(page.locator("#end-board details")).to_have_count(2)

    table = ada.open_table(mode="people")
    bob.post(f"tables/{table['id']}/join")
    page = sit(visit, ada, table)
    live.clock.advance(API_PRESENCE + 1)
    control(page, "start").click()
    expect(page.locator("#waiting-room")).to_have_count(0)
    if (now := current(ada, table))["legal"]:
        ada.post(f"tables/{table['id']}/moves", seq=now["seq"], move=GIVE)
    live.clock.advance(80)
    expect(page.locator("#end-board")).to_contain_text(f"{bob.name} did not come.")
    expect(page.locator("#log")).to_contain_text("did not come, so the game was aborted.")


def test_a_no_to_a_pause_reaches_the_asker_each_time(live, visit):
    ada, bob = live.player(), live.player()
    table = ada.table_for(bob)
    asker, other = sit(visit, ada, table), sit(visit, bob, table)
    for _ in range(2):
        use_tool(asker, "pause")
        expect(notice(asker, "pause")).to_be_visible()
        control(notice(other, "pause"), "decline").click()
        expect(notice(asker, "toast")).to_have_text(f"{bob.name} does not want a pause.")
        expect(notice(asker, "pause")).to_have_count(0)


def test_an_attempt_that_an_admin_aborts_is_called_void(live, visit):
    ada = live.player()
    table = ada.open_table(mode="daily")
    page = sit(visit, ada, table)
    live.python(ABORT, table=table["id"])
    expect(page.locator("#end-board .sh-sheet-head")).to_contain_text("This attempt is void")
    expect(page.get_by_role("button", name="Start your first attempt")).to_be_visible()
    expect(page.locator("#end-board .daily-own")).to_have_count(0)
