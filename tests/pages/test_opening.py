import re

import pytest

from lobby.accounts.models import User
from lobby.contract import games
from lobby.tables.models import Table
from lobby.taler import ledger

SHARE = "ab" * 32


def checked(page, dialog):
    form = page.text.split(f'id="{dialog}"')[1].split("</dialog>")[0]
    return dict(re.findall(r'name="(\w+)" value="(\w+)" checked', form))


@pytest.mark.parametrize("slug", list(games()))
@pytest.mark.parametrize("mode", ["computer", "people"])
def test_every_hall_opens_a_table_with_the_settings_that_it_shows(client, ada, slug, mode):
    info = games()[slug].info
    chosen = checked(client.get(f"/{slug}/"), mode)
    chosen |= {f"option_{each.name}": "on" for each in info.switches if info.defaults[each.name]}
    client.post(f"/{slug}/", {"mode": mode, **chosen})
    table = Table.objects.get()
    assert (table.game, table.mode, table.options) == (slug, mode, info.defaults)
    clocks = {clock.name: clock.default for clock in info.clocks}
    assert table.clocks == (clocks if mode == "people" else {})


def test_every_setting_reaches_the_table(client, ada):
    chosen = {"players": 4, "level": "strong", "clock": 30, "follow": 15, "tempo": "fast"}
    chosen |= {"stake": 50, "reach": "link", "option_need_mission": "on"}
    response = client.post("/orbit/", {"mode": "people", **chosen})
    table = Table.objects.get()
    assert response.url == table.get_absolute_url()
    assert (table.size, table.level, table.tempo, table.listed) == (4, "strong", "fast", False)
    assert (table.clocks, table.options["need_mission"]) == ({"clock": 30, "follow": 15}, True)
    assert (table.stake, ledger.balance(ada.pk)) == (50, 450)


def test_with_no_clock_there_is_no_follow_clock(client, ada):
    client.post("/orbit/", {"mode": "people", "clock": 0, "follow": 15})
    assert Table.objects.get().clocks == {}


def test_the_form_remembers_all_but_the_stake(client, ada):
    client.post("/tiny/", {"mode": "people", "players": 5, "clock": 0, "stake": 50})
    again = checked(client.get("/tiny/"), "people")
    assert (again["players"], again["clock"], again["stake"]) == ("5", "0", "0")


@pytest.mark.parametrize(("page", "action"), [("/tiny/", "/tiny/"), ("/", "/tiny/play/")])
def test_the_table_has_the_hash_that_the_form_showed_and_the_browsers_share(client, page, action):
    pattern = r'name="ticket" value="(.+?)">\s*<input[^>]+data-hash="(\w+)"'
    ticket, shown = re.search(pattern, client.get(page).text).groups()
    client.post(action, {"mode": "computer", "ticket": ticket, "share": SHARE})
    table = Table.objects.get()
    assert (table.deal_hash, table.shares) == (shown, [SHARE])


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("players", "1"),
        ("players", "6"),
        ("level", "<b>godlike</b>"),
        ("clock", "45"),
        ("follow", "0"),
        ("stake", "-10"),
        ("stake", "11"),
        ("tempo", "\0"),
        ("reach", "secret"),
    ],
)
def test_a_setting_outside_the_list_is_named_and_nothing_happens(client, ada, name, value):
    response = client.post("/orbit/", {"mode": "people", "stake": 10, name: value})
    assert response.status_code == 422
    assert list(response.context["forms"]["people"].errors) == [name]
    assert "is not on offer" in response.text
    assert "<b>godlike" not in response.text
    assert (Table.objects.count(), ledger.balance(ada.pk)) == (0, 500)


def test_a_stake_that_you_cannot_pay_is_refused_and_the_form_stays_filled(client, ada):
    wanted = {"mode": "people", "stake": 250, "players": 3}
    client.post("/tiny/", wanted)
    client.post("/tiny/", wanted)
    response = client.post("/tiny/", {**wanted, "players": 4})
    assert response.status_code == 422
    assert "Taler" in response.context["forms"]["people"].non_field_errors()[0]
    assert checked(response, "people")["players"] == "4"
    assert (Table.objects.count(), ledger.balance(ada.pk)) == (2, 0)


def test_a_guest_opens_no_table_with_a_stake(client):
    assert client.post("/tiny/", {"mode": "people", "stake": 10}).status_code == 403
    assert not User.objects.exists()


def test_one_table_too_many_is_explained(client, ada, settings):
    settings.MAX_TABLES = 1
    client.post("/tiny/play/")
    response = client.post("/tiny/play/")
    assert response.status_code == 409
    assert "Finish or leave one first." in response.text
