import pytest

from lobby.accounts import guests
from lobby.tournaments.actions import rounds
from lobby.tournaments.models import Tournament
from tests.pages.tournaments.helpers import founded, text
from tests.tables.helpers import people, person

NEW = "/tournaments/new/"


def send_as_shown(client, path, **changes):
    form = client.get(path).context["form"]
    shown = {it.name: it.value() for it in form if it.value() is not None}
    return client.post(path, {**shown, "name": "Cup", **changes})


def test_the_presets_found_what_they_promise(client, ada):
    for path in ("championship/borgo", "evening/orbit", "season/borgo", "duplicate/orbit"):
        assert send_as_shown(client, f"{NEW}{path}/", name=path).status_code == 302
    found = {
        it.name: (it.format, it.rounds, it.final, it.setup.bank, it.setup.days, it.days)
        for it in Tournament.objects.all()
    }
    assert found == {
        "championship/borgo": ("swiss", 0, 8, {"minutes": 15, "increment": 0}, None, 0),
        "evening/orbit": ("swiss", 3, 0, {"minutes": 10, "increment": 5}, None, 0),
        "season/borgo": ("round_robin", 1, 0, None, 3, 0),
        "duplicate/orbit": ("duplicate", 3, 0, None, None, 7),
    }
    assert Tournament.objects.get(name="championship/borgo").seats == 2


def test_settings_that_the_form_hides_do_not_count(client, ada):
    path = f"{NEW}evening/tiny/"
    send_as_shown(client, path, name="Large", players=4, final=8, stake=50)
    send_as_shown(client, path, name="All", players=4, format="round_robin", cycles=2)
    found = {it.name: (it.seats, it.final, it.rounds) for it in Tournament.objects.all()}
    assert found == {"Large": (4, 0, 3), "All": (2, 0, 2)}


@pytest.mark.parametrize("bad", [{"name": " "}, {"fee": 251}, {"rounds": 13}, {"name": "a\x07"}])
def test_a_refused_form_says_why_and_keeps_what_was_typed(client, ada, bad):
    answer = send_as_shown(client, f"{NEW}evening/tiny/", text="Bring cake", **bad)
    assert (answer.status_code, Tournament.objects.count()) == (422, 0)
    assert b'role="alert"' in answer.content.split(b"<main")[1]
    assert "Bring cake" in text(answer)


def test_a_guest_is_told_that_organising_takes_an_account(client):
    client.force_login(guests.create("Gast"))
    assert "Organising takes an account." in text(client.get(f"{NEW}evening/tiny/", follow=True))


def test_once_it_runs_only_words_and_the_pause_can_change(client, ada):
    cup = founded(ada, people(4), rounds=2, final=2, pause=45)
    path = f"{cup.get_absolute_url()}edit/"
    send_as_shown(client, path, rounds=3)
    rounds.start(cup.id, ada)
    send_as_shown(client, path, name="Big Cup", rounds=1, final=0)
    cup.refresh_from_db()
    assert (cup.name, cup.rounds, cup.final, cup.pause) == ("Big Cup", 3, 2, 45)


def test_the_list_shows_a_tournament_by_link_only_to_its_own_people(client, ada):
    founded(person(), name="Public")
    founded(person(), name="Secret", listed=False)
    founded(person(), [ada], name="Mine", listed=False)
    groups = client.get("/tournaments/").context["groups"]
    assert [(name, [it.name for it in rows]) for name, _, rows in groups] == [
        ("yours", ["Mine"]),
        ("coming", ["Public"]),
    ]
    assert client.get("/tournaments/?game=borgo").context["groups"] == []
