"""The projector, the polled fallback, and the pages that the two stories do not pass."""

from playwright.sync_api import expect

from tests.browser.tournaments.helpers import assert_accessible_in_both_themes, drafted

FILL = """
from lobby.accounts.models import User
from lobby.tournaments.actions import entering
for number in range(count):
    entering.join(event, User.objects.create_user(f"{event[:4]} Wilhelmine {number}"))
"""
RENAME = """
from lobby.accounts.models import User
from lobby.tournaments.actions import founding
founding.edit(event, User.objects.get(pk=olga), name="Grand Open")
"""
SMALLEST_TYPE = """() => Math.min(...[...document.querySelectorAll("[data-slide] bdi")]
  .map((name) => parseFloat(getComputedStyle(name).fontSize)))"""
NOTHING_IS_CUT_OFF = """() => [...document.querySelectorAll(".wall-panel")]
  .every((panel) => panel.scrollHeight <= panel.clientHeight)"""


def tournament_for(live, count):
    olga = live.player()
    event = olga.post("tournaments", name="Open", game="tiny", format="swiss")["id"]
    live.python(FILL, event=event, count=count)
    return olga, event


def test_the_projector_turns_pages_in_large_type_and_keeps_its_page(live, visit):
    olga, event = tournament_for(live, 34)
    screen = {"viewport": {"width": 1920, "height": 1080}}
    page = visit(f"/tournaments/{event}/join/", **screen)
    assert_accessible_in_both_themes(page)
    page.goto(f"/tournaments/{event}/projector/")
    expect(page.locator(".wall-entry img")).to_be_visible()
    page.click("#hold")
    olga.post(f"tournaments/{event}/next")
    places = page.locator("#wall-standings tbody tr:visible")
    expect(places).to_have_count(16)
    assert page.evaluate(SMALLEST_TYPE) >= 30
    assert page.evaluate(NOTHING_IS_CUT_OFF)
    assert_accessible_in_both_themes(page)

    page.keyboard.press("ArrowLeft")
    expect(places).to_have_count(2)
    live.python(RENAME, event=event, olga=olga.id)
    expect(page.locator("h1")).to_have_text("Grand Open")
    expect(places).to_have_count(2)


def test_without_a_socket_the_page_polls_and_leaves_ticked_names_alone(live, visit):
    olga, event = tournament_for(live, 4)
    page = visit(None, olga, screen="phone")
    page.route_web_socket("**/ws/pages/", lambda socket: socket.close())
    page.goto(f"/tournaments/{event}/")
    page.locator("#do-pair").tap()
    expect(page.locator("#draft")).to_be_visible()
    box = page.locator(f"#swap-{next(iter(drafted(page).values()))}")
    box.check()
    with page.expect_response("**/parts/games/*") as polled:
        page.evaluate("document.body.dispatchEvent(new Event('wake'))")
    assert polled.value.status == 204
    expect(box).to_be_checked()

    olga.post(f"tournaments/{event}/next")
    page.evaluate("document.body.dispatchEvent(new Event('wake'))")
    expect(page.locator("#progress")).to_contain_text("Round 1 of")
    expect(page.locator("#games .game")).to_have_count(2)

    own = f"/tournaments/{event}/"
    others = ["/tournaments/", "/tournaments/new/", "/tournaments/new/duplicate/tiny/"]
    for path in (*others, f"{own}edit/", f"{own}withdrawing/", f"{own}calling-off/"):
        page.goto(path)
        assert_accessible_in_both_themes(page)
