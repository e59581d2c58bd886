"""Signing up, logging in, and a new password."""

import re

from playwright.sync_api import expect

from tests.browser.site.helpers import (
    NEW_PASSWORD,
    check_access,
    expect_alert,
    expect_logged_in,
    fill,
    fresh,
    log_in,
    log_out,
    press,
    sign_up,
)
from tests.support.processes import wait_until
from tests.support.site import PASSWORD


def set_new_password(page):
    fill(page, password1=NEW_PASSWORD, password2=NEW_PASSWORD)
    press(page, "Save and log in")


def test_a_name_with_umlauts_logs_in_in_any_case(visit):
    page, name = visit("/accounts/signup/", screen="phone"), fresh("Jörg")
    page.get_by_role("button", name="Show what you typed").tap()
    expect(page.get_by_label("Password")).to_have_attribute("type", "text")
    sign_up(page, name)
    log_out(page)
    page.get_by_role("link", name="Log in").tap()
    log_in(page, name, "a guess")
    expect_alert(page, "do not go together")
    log_in(page, f" {name.upper()} ")
    expect_logged_in(page, name)


def test_with_no_mail_server_the_admins_link_resets_a_password_once(live, visit):
    ada = live.player()
    page = visit("/accounts/login/")
    page.get_by_role("link", name="Forgot your password?").click()
    expect(page.get_by_role("main")).to_contain_text("Ask the admin")
    link = live.python(
        """
        from lobby.accounts import models, reset_links
        result = reset_links.path_for(models.User.objects.get(pk=user_id))
        """,
        user_id=ada.id,
    )
    page.goto(link)
    check_access(page)
    set_new_password(page)
    expect_logged_in(page, ada.name)
    expect(visit(link).get_by_role("main")).to_contain_text("This link has been used")


def test_a_club_gets_its_admin_its_members_and_its_mail(own_site, visit, tmp_path):
    site = own_site(
        SPEEDTISCH_CLUB_CODE="Würfel",
        SPEEDTISCH_OPERATOR_NAME="Karten & Co <e.V.>",
        SPEEDTISCH_OPERATOR_ADDRESS=r"Am Markt 1\n12345 Ort",
        EMAIL_URL=f"filemail:///{tmp_path}",
    )
    link = wait_until(
        lambda: re.search(r"/accounts/first-admin/\S+", site.webs[0].output()), "the admin's link"
    )[0]
    admin = visit(link, site=site)
    check_access(admin)
    fill(admin, username="Ada", password1=PASSWORD)
    press(admin, "Become the admin")
    expect(admin).to_have_url("/admin/")

    page = visit(link, site=site)
    expect(page.get_by_role("main")).to_contain_text("This link has been used")
    for legal in ("Imprint", "Privacy"):
        page.get_by_role("link", name=legal).click()
        expect(page.get_by_role("heading", level=1)).to_have_text(legal)
        assert page.inner_text("address") == "Karten & Co <e.V.>\nAm Markt 1\n12345 Ort"

    page.goto("/")
    page.click('[data-play="tiny"]')
    page.get_by_role("main").get_by_role("link", name="Sign up").click()
    sign_up(page, "Bob", club_code="Wurfel", email="bob@example.org")
    expect_alert(page, "This is not the club code.")
    sign_up(page, "Bob", club_code="Würfel")
    expect(page).to_have_url("/tiny/")
    log_out(page)

    page.goto("/accounts/password/reset/")
    check_access(page)
    fill(page, email="Bob@example.org")
    press(page, "Send the link")
    expect(page.get_by_role("heading")).to_have_text("Look in your inbox")
    [mail] = tmp_path.glob("*.log")
    page.goto(re.search(r"http://\S+", mail.read_text())[0])
    set_new_password(page)
    expect_logged_in(page, "Bob")


def test_behind_a_proxy_each_address_has_its_own_limits(own_site, visit):
    site = own_site(
        SPEEDTISCH_RATE_LIMITS="on",
        SPEEDTISCH_TRUSTED_PROXIES=1,
        SPEEDTISCH_SIGNUP_RATE="1/h/ip",
        SPEEDTISCH_LOGIN_RATE="1/h/ip",
    )
    page, neighbour = (
        visit("/accounts/signup/", site=site, extra_http_headers={"X-Forwarded-For": forwarded})
        for forwarded in ("192.0.2.1", "192.0.2.1, 192.0.2.2")
    )
    sign_up(page, "Ada")
    log_out(page)
    page.goto("/accounts/signup/")
    sign_up(page, "Bob")
    expect(page.get_by_role("heading")).to_have_text("Not so fast")
    page.goto("/accounts/login/")
    log_in(page, "Ada", "a guess")
    expect_alert(page, "do not go together")
    log_in(page, "Ada")
    expect(page.get_by_role("heading")).to_have_text("Not so fast")
    sign_up(neighbour, "Bob")
    expect_logged_in(neighbour, "Bob")
