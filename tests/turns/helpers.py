"""Slow tables, and what their people find in their inboxes."""

import pytest

from lobby import clock
from lobby.inbox import notices, wording
from lobby.tables.core import state_cache
from tests.tables.helpers import people, run_what_is_due, waiting

HOUR, DAY = 3600, 86_400


def slow(count=2, days=1, **settings):
    """A running slow table, and its people in the order of their seats."""
    at = waiting(*people(count), days=days, **settings)
    return at, *at.seated


def wait(handed_in, seconds):
    handed_in.advance(seconds)
    run_what_is_due()


def time_left(at):
    return pytest.approx(at.shown["deadline"] / 1000 - clock.seconds(), abs=20)


def inbox(user, *, unread=True):
    """The causes, the oldest first."""
    own = notices.of(user.pk).filter(read_at=None) if unread else notices.of(user.pk)
    return [notice.cause for notice in own.reverse()]


def latest(user):
    """The kind of the newest notice, and its words."""
    notice = notices.of(user.pk)[0]
    title, text, _ = wording.of(notice)
    return notice.kind, title, text


def least(at):
    table = at.table
    return table.rules.least_move(state_cache.state_of(table), None)


def play_to_follow_round(at):
    """In Speedorbit: turns up cards until one is left over for the next seat."""
    while not (table := at.table).is_side_decision:
        legal = table.rules.legal(state_cache.state_of(table))
        bay = state_cache.state_of(table).bay
        wanted = "stop" if len(bay) >= 3 else "reveal"
        at.move(next((move for move in legal if move["do"] == wanted), legal[-1]))
        assert table.moves < 200
