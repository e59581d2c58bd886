"""Two people become friends, and their pages follow without a reload."""

from playwright.sync_api import expect

from tests.browser.site.helpers import check_access
from tests.support.player import play_out


def test_a_request_is_answered_at_home_where_a_friend_and_a_turn_then_appear(live, visit):
    ada, bob = live.player(), live.player()
    home = visit("/", bob, screen="phone")
    expect(home.locator(".home .pushed-to").first).to_be_attached()
    page = visit("/friends/", ada)
    page.get_by_role("searchbox").fill(bob.name)
    page.click(f"#ask-friend-{bob.id}-found")
    expect(page.locator("#sent")).to_contain_text(bob.name)
    home.tap(f"#accept-friend-{ada.id}")
    expect(page.locator(f"#friends #friend-{bob.id}")).to_contain_text("online")
    check_access(page)

    table = ada.table_for(bob)
    play_out(table, ada, until=lambda now: now["to_move"] != now["you"])
    expect(home.locator(f"#home-tables #home-to-{table['id']}")).to_be_visible()
    expect(home.locator(f"#home-friends #friend-{ada.id}")).to_be_visible()
    expect(home.locator(".awaiting")).to_be_hidden()
    expect(home.locator("[data-play=orbit]")).to_be_in_viewport(ratio=1)
    check_access(home)
    play_out(table, ada, bob)
    expect(home.locator("#home-tables")).to_have_text("Nobody is waiting for your move.")

    page.goto("/tiny/")
    expect(page.locator(f"#online #friend-{bob.id}")).to_be_visible()
    expect(page.locator(f"#online #person-{bob.id}")).to_be_hidden()
    room = ada.open_table(mode="people")
    page.goto(f"/tables/{room['id']}/")
    bob.post(f"tables/{room['id']}/join")
    expect(page.locator("#waiting-room #scores")).to_contain_text(f"You against {bob.name}")
    page.goto(f"/players/{ada.id}/games/")
    check_access(page)
