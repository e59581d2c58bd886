"""From the offer at a slow table to the tap on a push.

Chromium would subscribe at Google's service. Here it gets the stand-in's subscription, and its
developer tools hand the service worker what the stand-in has decrypted.
"""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.site.helpers import check_access, log_in, log_out, press
from tests.browser.table.helpers import (
    address,
    assert_no_scrolling,
    control,
    expect_state,
    notice,
    sit,
    until_turn_of,
)
from tests.support.logs import crashes
from tests.support.processes import wait_until
from tests.support.push_service import PushService
from tests.support.site import Site

SUBSCRIBE_AT_THE_STAND_IN = """(given) => {
  const made = { ...given, options: {}, unsubscribe: async () => localStorage.removeItem("key") };
  PushManager.prototype.getSubscription = async () => localStorage.getItem("key") && made;
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    const key = btoa(String.fromCharCode(...applicationServerKey));
    localStorage.setItem("key", key.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", ""));
    return made;
  };
  Object.defineProperty(Notification, "permission", { get: () => localStorage.said ?? "default" });
  Notification.requestPermission = async () => (localStorage.said = "granted");
}"""
# The headless shell refuses all notifications. A whole Chromium shows them itself.
KEEP_A_LIST_IF_REFUSED = """() => {
  if (Notification.permission === "granted" || self.shown) return;
  self.shown = new Set();
  registration.getNotifications = async ({ tag } = {}) =>
    [...shown].filter((each) => !tag || each.tag === tag);
  registration.showNotification = async (title, options) =>
    shown.add({ title, ...options, close() { shown.delete(this); } });
}"""
SHOWN = "async () => (await registration.getNotifications()).map((it) => [it.title, it.body])"
TAP = """async () => {
  const [notification] = await registration.getNotifications();
  let work;
  const waitUntil = (promise) => (work = promise);
  dispatchEvent(Object.assign(new Event("notificationclick"), { notification, waitUntil }));
  await work;
}"""
# Only a real finger lets a worker open a window.
NOTE_NEW_WINDOWS = "() => void (clients.openWindow = async (path) => (self.opened = path))"
SUBSCRIPTIONS = """
    from lobby.inbox.models import Subscription
    result = Subscription.objects.filter(user=user_id).count()
"""
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Version/17.0 Mobile Safari/604.1"


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    with PushService(tmp_path_factory.mktemp("push")) as stand_in:
        yield stand_in


@pytest.fixture(scope="module")
def site(service):
    with Site(**service.environment) as pushing:
        yield pushing
        assert not crashes(pushing.news())


def waiting_for_another(site, ada):
    bob = site.player()
    table = ada.open_table(mode="people", days=3, options={"players": 2})
    bob.post(f"tables/{table['id']}/join")
    until_turn_of(bob, table, ada)
    return table, bob


def with_stand_in(visit, player, service, **options):
    page = visit(None, player, permissions=["notifications"], **options)
    given = json.dumps(service.subscription(player.name))
    page.add_init_script(f"({SUBSCRIBE_AT_THE_STAND_IN})({given})")
    return page


def hand_over(page, push):
    tools, found = page.context.new_cdp_session(page), []
    tools.on(
        "ServiceWorker.workerRegistrationUpdated", lambda it: found.extend(it["registrations"])
    )
    tools.send("ServiceWorker.enable")
    wait_until(lambda: page.evaluate("true") and found, "the worker's registration")
    where = {"origin": found[0]["scopeURL"], "registrationId": found[0]["registrationId"]}
    worker, wanted = page.context.service_workers[0], [[push["title"], push["text"]]]
    worker.evaluate(KEEP_A_LIST_IF_REFUSED)
    tools.send("ServiceWorker.deliverPushMessage", {**where, "data": json.dumps(push)})
    wait_until(lambda: worker.evaluate(SHOWN) == wanted, "this push alone to show")
    return worker


def test_a_push_calls_a_player_back_to_a_slow_table(site, service, visit):
    ada = site.player()
    table, bob = waiting_for_another(site, ada)
    page = with_stand_in(visit, ada, service, screen="phone", locale="de-DE")
    page.goto(address(table))
    expect(notice(page, "push")).to_be_visible()
    assert_no_scrolling(page)
    assert page.evaluate("Notification.permission") == "default"
    control(page, "push").tap()
    expect(notice(page, "toast")).to_have_text("Push ist auf diesem Gerät an.")
    key = page.evaluate("localStorage.getItem('key')")

    page.goto("/privacy/")
    until_turn_of(ada, table, bob)
    site.clock.advance(150)
    wait_until(lambda: service.requests, "the push")
    [push] = service.opened(key)
    assert push["title"].startswith("Du bist dran")
    assert bob.name in push["title"]

    worker = hand_over(page, push)
    worker.evaluate(NOTE_NEW_WINDOWS)
    worker.evaluate(TAP)
    assert (worker.evaluate("self.opened"), worker.evaluate(SHOWN)) == (address(table), [])
    assert [each["read"] for each in ada.get("inbox")["notices"]] == [True]

    page.goto("/inbox/")
    hand_over(page, {**push, "title": "An earlier one"})
    hand_over(page, push).evaluate(TAP)
    page.wait_for_url(f"**{address(table)}")
    expect_state(page, can_act="true")


def test_the_settings_switch_push_and_a_logout_ends_it(site, service, visit):
    ada = site.player()
    page = with_stand_in(visit, ada, service)
    page.goto("/inbox/settings/")
    for button, count in [("on", 1), ("off", 0), ("on", 1)]:
        press(page, f"Turn push {button}")
        expect(page.get_by_text(f"Push is {button}")).to_be_visible()
        assert site.python(SUBSCRIPTIONS, user_id=ada.id) == count
    page.get_by_role("checkbox", name="Tournaments Push").uncheck()
    expect(page.get_by_text("Saved.")).to_be_visible()
    page.reload()
    expect(page.get_by_role("checkbox", checked=True)).to_have_count(4)
    expect(page.get_by_text("Push is on")).to_be_visible()
    check_access(page)

    log_out(page)
    assert site.python(SUBSCRIPTIONS, user_id=ada.id) == 0
    page.goto("/accounts/login/")
    with page.expect_response("**/inbox/push/on/"):
        log_in(page, ada.name)
    assert site.python(SUBSCRIPTIONS, user_id=ada.id) == 1


def test_a_browser_that_cannot_have_pushes_is_told_why(site, live, visit):
    ada = site.player()
    iphone = visit(None, ada, screen="phone", user_agent=IPHONE)
    iphone.add_init_script("delete window.PushManager")
    iphone.goto(address(waiting_for_another(site, ada)[0]))
    expect(notice(iphone, "push")).to_contain_text("home screen")
    assert_no_scrolling(iphone)
    iphone.goto("/inbox/settings/")
    expect(iphone.locator("#push [data-state]:visible")).to_contain_text(["home screen"])

    refusing = visit(None, ada)
    refusing.add_init_script("Object.defineProperty(Notification, 'permission', {value: 'denied'})")
    refusing.goto("/inbox/settings/")
    expect(refusing.locator("#push [data-state]:visible")).to_contain_text(["blocks"])

    bob = live.player()
    plain = sit(visit, bob, waiting_for_another(live, bob)[0])
    expect(notice(plain, "push")).to_contain_text("Push needs HTTPS")
    control(notice(plain, "push"), "decline").click()
    plain.reload()
    expect_state(plain, online="true")
    expect(notice(plain, "push")).to_have_count(0)
