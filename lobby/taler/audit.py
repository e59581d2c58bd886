"""Checks that the ledger, the balances and the pots agree."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from django.db.models import Sum
from django.dispatch import Signal

from lobby.taler import ledger
from lobby.taler.models import Transfer, Wallet

# An app that keeps accounts of its own answers with its `Claims`.
auditing = Signal()


class Claims(NamedTuple):
    held: Mapping[str, int]  # by account
    mismatches: list[str]


def totals() -> Counter[str]:
    """What each account holds by the ledger. The bank's is negative."""
    held: Counter[str] = Counter()
    for side, sign in (("target", 1), ("source", -1)):
        for account, amount in Transfer.objects.values_list(side).annotate(Sum("amount")):
            held[account] += sign * amount
    return held


def mismatches(pots: Mapping[str, int]) -> Iterator[str]:
    """`pots` is what each table says that it holds. If none is found, all sums to zero."""
    held = totals()
    claimed = {ledger.pot(table_id): pot for table_id, pot in pots.items()}
    for user_id, balance in Wallet.objects.values_list("user", "balance"):
        claimed[ledger.player(user_id)] = balance
    for _receiver, claims in auditing.send(Transfer):
        assert isinstance(claims, Claims)
        claimed |= claims.held
        yield from claims.mismatches
    for account in sorted((held.keys() | claimed.keys()) - {ledger.BANK}):
        if held[account] != claimed.get(account, 0):
            yield f"{account} holds {claimed.get(account, 0)}, but the ledger says {held[account]}"
        if held[account] < 0:
            yield f"{account} is below zero"
