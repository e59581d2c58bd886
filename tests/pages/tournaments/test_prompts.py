"""At every moment one line says what comes next."""

from lobby.pages.tournaments import organisers_prompt, players_prompt
from lobby.tables.core import store
from lobby.tables.core.setup import Setup
from lobby.tournaments.actions import closing, entering, rounds
from lobby.tournaments.reading import overview
from tests.pages.tournaments.helpers import founded, games, play_round, press, text
from tests.tables.helpers import At, people, person


def told(cup, user):
    return players_prompt.of(overview.of(cup.id), user).line


def next_for_the_organiser(cup):
    prompt = organisers_prompt.of(overview.of(cup.id))
    return prompt.line, prompt.button and prompt.button.label


def test_the_lines_follow_a_tournament_from_its_entry_to_its_close():
    olga, late = people(2)
    cup = founded(olga, people(3), rounds=1, final=2)
    assert told(cup, olga) == "You may play too, but need not."
    assert next_for_the_organiser(cup)[1] == "Make the pairings"
    rounds.start(cup.id, olga)
    game, bye = games(cup)
    winner, loser, resting = (it.user for it in (*game.entrants, *bye.entrants))
    assert told(cup, winner) == f"Round 1: you play {loser.username}."
    assert told(cup, resting) == "You have a bye in this round."
    assert players_prompt.of(overview.of(cup.id), late) is None
    assert next_for_the_organiser(cup) == ("Wait for 1 game to end.", None)
    play_round(cup)
    assert next_for_the_organiser(cup)[0] == "All games have ended. Next: Final."
    rounds.start(cup.id, olga)
    assert told(cup, resting) == f"Final: you play {winner.username}."
    assert told(cup, loser) == "You have no more games."
    entering.leave(cup.id, loser)
    assert told(cup, loser) == "You have withdrawn."
    play_round(cup)
    assert next_for_the_organiser(cup)[1] == "Close the tournament"
    closing.close(cup.id, olga)
    assert told(cup, resting) == "You finished in place 2 of 3."


def test_a_duplicate_is_run_by_the_same_buttons(client, ada):
    bob = person()
    cup = founded(ada, [ada], Setup("tiny", "computer", {"short": True}), "duplicate", rounds=1)
    assert "Deal 1 of 1 awaits you." in text(press(client, cup, "start", round=1))
    entering.join(cup.id, bob)
    assert next_for_the_organiser(cup) == ("Wait for 2 people to play.", None)
    table = press(client, cup, "play").context["table"]
    for table_id in (table.id, rounds.play(cup.id, bob).id):
        At(store.fetch(table_id)).play_out()
    assert next_for_the_organiser(cup)[1] == "Close the tournament"
    assert "You finished in place 1 of 2." in text(press(client, cup, "close"))
    for view in ("projector/", "results.csv"):
        assert bob.username in client.get(cup.get_absolute_url() + view).text


def test_the_home_page_lists_your_tournaments_until_they_are_over(client, ada):
    cup = founded(person(), [ada], name="Spring Cup")
    assert "Spring Cup" in text(client.get("/"))
    closing.call_off(cup.id, cup.organiser)
    assert "Spring Cup" not in text(client.get("/"))
    assert "has been called off" in text(client.get(cup.get_absolute_url()))
