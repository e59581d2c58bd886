"""A hall follows over one socket, and polls only while that is down."""

import re

from playwright.sync_api import expect

from tests.support.processes import wait_until

POLLS = re.compile(r"/(tables|online|awaiting|panel)/(\?|$)")


def test_a_hall_is_pushed_all_its_parts_over_one_socket_and_asks_for_none(live, visit):
    ada, bob = live.player(), live.player()
    page, sockets, polls = visit(None, ada), [], []
    page.on("websocket", lambda socket: sockets.append(socket.url))
    page.goto("/tiny/")
    expect(page.locator(".pushed-to").first).to_be_attached()
    page.on("request", lambda request: POLLS.search(request.url) and polls.append(request.url))

    own, other = ada.open_table(mode="people", stake=25), bob.open_table(mode="people", stake=10)
    expect(page.locator(f"#open-tables #to-{other['id']}")).to_have_accessible_name("To the table")
    expect(page.locator(f"#my-tables #to-{own['id']}")).to_be_visible()
    expect(page.locator(f"#to-{own['id']}")).to_have_count(1)
    expect(page.locator("#balance")).to_contain_text("475")
    ada.open_table(mode="daily")
    expect(page.locator("#daily")).to_contain_text("Resume your first attempt")
    expect(page.get_by_role("navigation", name="Saved games")).to_be_visible()
    bob.post(f"tables/{other['id']}/leave")
    expect(page.locator(f"#to-{other['id']}")).to_have_count(0)
    page.evaluate("document.body.dispatchEvent(new Event('wake'))")
    assert (polls, [url.split("/", 3)[3] for url in sockets]) == ([], ["ws/pages/"])
    page.click("#bonus")
    expect(page.locator("#balance")).to_contain_text("525")


def test_a_page_that_misses_a_message_fetches_afresh_and_polls_with_no_socket(live, visit):
    page, lost, routes = visit(None), [], []

    def lose_one(route):
        routes.append(route)
        if len(routes) > 1:
            return  # From now on the server never answers.
        server = route.connect_to_server()

        def carry(text):
            if '"whole":false' in text and not lost:
                lost.append(text)
            else:
                route.send(text)

        server.on_message(carry)

    page.route_web_socket("**/ws/pages/", lose_one)
    page.goto("/tiny/")
    expect(page.locator(".pushed-to").first).to_be_attached()
    missed = live.player().open_table(mode="people", stake=10)
    wait_until(lambda: page.wait_for_timeout(20) or lost, "a message to lose")
    live.player().open_table(mode="people")
    expect(page.locator(f"#to-{missed['id']}")).to_have_accessible_name("Sign up")

    routes[0].close(code=4000)
    polled = live.player().open_table(mode="people")
    expect(page.locator(f"#to-{polled['id']}")).to_be_visible()
