"""What holds of invitations and blocks after any step of the state machine."""

from lobby import clock
from lobby.accounts.models import Block
from lobby.inbox.models import Notice
from lobby.tables.core import deadlines, invitations
from lobby.tables.models import Player, Table


def check_invitations_and_blocks():
    now, kept = clock.seconds(), set()
    blocks = [set(pair) for pair in Block.objects.values_list("user", "blocked")]
    for table in Table.objects.filter(status="waiting"):
        seated = {seat.user for seat in table.seats}
        assert not any(pair <= seated for pair in blocks)
        assert seated.isdisjoint(table.uninvited or ())
        assert [seat.staked for seat in table.seats] == [
            table.stake * seat.ready for seat in table.seats
        ]
        assert not (table.kind.is_challenge and deadlines.is_complete(table, now))
        assert not invitations.open_ones(table) or now < invitations.lapse_at(table) + 1
        kept |= {(table.id, seat.user) for seat in table.seats if not seat.ready}
    assert set(Player.objects.filter(invited=True).values_list("table", "user")) == kept
    asking = Notice.objects.filter(cause__in=["challenge", "rematch"], read_at=None)
    assert sorted(asking.values_list("table", "user")) == sorted(kept)
