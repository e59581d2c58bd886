"""Taler into and out of a table's pot. The caller has locked the table and its people."""

from django.utils.translation import gettext as _

from lobby.accounts.models import User
from lobby.errors import Forbidden
from lobby.tables.models import Table
from lobby.tables.seats import Seat
from lobby.taler import ledger
from lobby.taler.models import Kind


def hold(table: Table, seat: Seat, user: User) -> None:
    if not table.stake:
        return
    if user.is_guest or user.is_bot:
        raise Forbidden("no_stakes", _("Guests and bots cannot play for a stake."))
    ledger.transfer(
        f"stake:{table.id}:{table.seq}:{user.pk}",
        Kind.STAKE,
        ledger.player(user.pk),
        ledger.pot(table.id),
        table.stake,
    )
    seat.staked = table.stake
    table.pot += table.stake


def refund(table: Table, seat: Seat) -> None:
    if seat.staked:
        _pay(table, seat, seat.staked, Kind.REFUND, f"refund:{table.id}:{table.seq}:{seat.user}")
        seat.staked = 0


def pay_out(table: Table, winners: list[int]) -> None:
    """Equals split the pot, and odd Taler go to the earliest seats."""
    if not table.pot:
        return
    each, odd = divmod(table.pot, len(winners))
    payouts = [0] * len(table.seats)
    for place, index in enumerate(sorted(winners)):
        payouts[index] = each + (place < odd)
        seat = table.seats[index]
        _pay(table, seat, payouts[index], Kind.POT, f"pot:{table.id}:{seat.user}")
    table.payouts = payouts
    for seat in table.seats:
        seat.staked = 0


def _pay(table: Table, seat: Seat, amount: int, kind: Kind, key: str) -> None:
    assert seat.user is not None
    ledger.transfer(key, kind, ledger.pot(table.id), ledger.player(seat.user), amount)
    table.pot -= amount
