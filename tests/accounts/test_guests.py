from django.contrib.sessions.models import Session
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from lobby.accounts import guests
from lobby.accounts.models import User
from lobby.tables.models import Table
from lobby.taler import ledger
from tests.accounts.helpers import account, log_in, sign_up, table_of, who

DAY = 86_400


def test_one_click_makes_a_guest_and_starts_their_game(client):
    response = client.post("/tiny/play/", headers={"Accept-Language": "de"})
    table, guest = Table.objects.get(), User.objects.get()
    assert response.url == f"/tables/{table.id}/"
    assert (table.mode, table.status, table.people[0].user) == ("computer", "running", guest.pk)
    assert guest.is_guest
    assert who(client).startswith("Gast ")


def test_a_second_game_makes_no_second_guest(client):
    client.post("/tiny/play/")
    client.post("/tiny/play/")
    assert (User.objects.count(), Table.objects.count()) == (1, 2)


def test_a_refused_game_leaves_no_guest_behind(client):
    assert client.post("/tiny/play/", {"share": "not hex"}).status_code == 422
    assert not User.objects.exists()


def test_guests_who_draw_the_same_number_get_different_names(monkeypatch):
    monkeypatch.setattr(guests.secrets, "randbelow", lambda limit: 0)
    assert [guests.create().username for _ in range(2)] == ["Guest 1000", "Guest 10000"]


def test_signing_up_keeps_the_game_and_brings_taler(client, django_capture_on_commit_callbacks):
    client.post("/tiny/play/")
    guest = User.objects.get()
    with django_capture_on_commit_callbacks(execute=True):
        sign_up(client)
    ada = User.objects.get()
    assert (ada.pk, ada.is_guest, who(client)) == (guest.pk, False, "Ada")
    assert Table.objects.get().seat_of(ada.pk).name == "Ada"
    assert ledger.balance(ada.pk) == 500


def test_a_guest_may_sign_up_under_the_name_that_they_chose(client):
    client.force_login(guests.create("Ada"))
    assert 'value="Ada"' in client.get("/accounts/signup/").text
    sign_up(client, "Ada")
    assert not User.objects.get().is_guest


def test_a_guest_is_warned_before_logging_in_to_an_account(client):
    account()
    client.post("/tiny/play/")
    assert "Your games as a guest stay behind" in client.get("/accounts/login/").text
    log_in(client)
    assert who(client) == "Ada"


def test_a_site_with_a_club_code_has_no_guests(client, settings):
    settings.CLUB_CODE = "secret"
    table = table_of(account())
    assert client.post("/tiny/play/").url == "/accounts/login/?next=/tiny/"
    client.post("/tiny/quick/")
    client.post("/tiny/", {"mode": "people"})
    client.post(f"/invitations/{table.id}/", {"name": "Bob"})
    assert not User.objects.filter(is_guest=True).exists()
    for path in ("/tiny/", "/tiny/tables/", "/online/"):
        assert "Ada" not in client.get(path).text


def test_only_guests_who_stayed_away_are_cleaned_up(client, clock):
    host, gone = account(), guests.create("Gone")
    table = table_of(host, gone, start=True)
    client.force_login(guests.create("Regular"))
    clock.advance(20 * DAY)
    client.get("/")
    clock.advance(11 * DAY)
    guests.clean_up()
    assert set(User.objects.values_list("username", flat=True)) == {"Ada", "Regular"}
    table.refresh_from_db()
    assert "Gone" not in [seat.name for seat in table.seats]
    assert [seat.user for seat in table.people] == [host.pk]


def test_cleaning_up_drops_sessions_that_have_run_out(client, ada):
    Client().force_login(ada)
    Session.objects.exclude(pk=client.session.session_key).update(expire_date=ada.date_joined)
    guests.clean_up()
    assert Session.objects.get().pk == client.session.session_key


def test_a_visit_is_written_down_once_a_minute(client, ada, clock):
    def writes():
        with CaptureQueriesContext(connection) as queries:
            client.get("/imprint/")
        return sum(query["sql"].startswith('UPDATE "accounts_user"') for query in queries)

    assert [writes(), writes()] == [1, 0]
    clock.advance(61)
    assert writes() == 1


def test_a_visit_on_a_new_day_renews_the_login(client, ada, clock):
    client.get("/imprint/")
    clock.advance(DAY)
    assert "sessionid" in client.get("/imprint/").cookies
    assert "sessionid" not in client.get("/imprint/").cookies
