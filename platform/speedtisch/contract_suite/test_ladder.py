import pytest
from django.contrib.staticfiles import finders

from lobby.contract.ladder import LONGEST_BADGE_NAME, Step, Story


def ladder_of(game):
    if game.ladder is None:
        pytest.skip("This game has no ladder.")
    return game.ladder


def test_every_level_has_a_character_with_a_face_and_names_of_its_own(game):
    characters = ladder_of(game).characters
    assert game.info.levels.keys() <= characters.keys()
    names = [name for character in characters.values() for name in character.family]
    assert len(set(names)) == len(names)
    for level, character in characters.items():
        assert all(map(str, (character.name, character.title, character.line)))
        assert finders.find(f"{game.info.slug}/faces/{level}.svg"), level


def test_every_badge_has_a_name_of_its_own_words_and_a_picture(game):
    badges = ladder_of(game).badges
    assert len({badge.name for badge in badges}) == len(badges)
    for badge in badges:
        assert 0 < len(badge.name) <= LONGEST_BADGE_NAME
        assert all(map(str, (badge.title, badge.task)))
        assert finders.find(f"{game.info.slug}/badges/{badge.name}.svg"), badge.name


def test_badges_judge_any_game_and_give_nothing_for_what_a_stand_in_did(variant):
    game, played = variant
    badges, ranks = ladder_of(game).badges, game.result(played.states[-1]).ranks
    movers = [None, *map(game.to_move, played.states[:-1])]

    def verdicts(seat, author):
        moves = zip(movers, played.events, strict=True)
        steps = [Step(author if mover == seat else "other", events) for mover, events in moves]
        return {badge.is_earned(Story(seat, steps, ranks)) for badge in badges}

    for seat in range(len(ranks)):
        assert verdicts(seat, "player") <= {True, False}
        assert verdicts(seat, "stand_in") <= {False}
