"""The bell counts live, on every page and at a table."""

from playwright.sync_api import expect

from tests.browser.site.helpers import check_access, wake
from tests.browser.table.helpers import sit, use_tool

TELL = """
    from lobby.inbox import notices
    notices.send(user_id, "reminder", "no words", subject=subject)
"""


def test_the_bell_and_the_inbox_follow_with_and_without_a_socket(live, visit):
    ada = live.player()
    page = sit(visit, ada, ada.open_table(), screen="phone")
    live.python(TELL, user_id=ada.id, subject="one")
    expect(page.locator(".sh-bell-count")).to_have_text("1")
    use_tool(page, "inbox")

    page.locator(".inbox .unread").tap()
    expect(page.locator("#bell")).to_have_accessible_name("Notices")
    page.locator("#bell").tap()
    page.locator(".inbox").wait_for()
    page.route("**/inbox/{bell,list}/*", lambda route: route.abort())
    live.python(TELL, user_id=ada.id, subject="two")
    expect(page.locator("#bell")).to_have_accessible_name("Notices: 1 unread")
    expect(page.locator(".inbox .unread")).to_have_count(1)
    check_access(page)

    page.unroute_all()
    page.route_web_socket("**/ws/pages/", lambda socket: None)
    page.get_by_role("button", name="Mark all as read").click()
    expect(page.get_by_text("All read")).to_be_visible()
    page.wait_for_load_state()
    live.python(TELL, user_id=ada.id, subject="three")
    wake(page)
    expect(page.locator(".bell-count")).to_have_text("1")
    expect(page.locator(".inbox li")).to_have_count(3)
