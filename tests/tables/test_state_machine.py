"""Whatever people do, in whatever order, no Taler is made or lost."""

import itertools
from collections import Counter
from random import Random

import pytest
from django.test import TestCase

from lobby import deal
from lobby.accounts import blocking
from lobby.accounts.models import Block
from lobby.errors import Refused
from lobby.tables.actions import (
    aborting,
    declining,
    hosting,
    joining,
    leaving,
    moves,
    pausing,
    withdrawing,
)
from lobby.tables.actions.rematch import rematch
from lobby.tables.actions.resigning import resign
from lobby.tables.core import banks, offers
from lobby.tables.core.change import Change
from lobby.tables.models import Table
from lobby.taler import audit as ledger_audit
from lobby.taler import ledger
from lobby.taler.models import Transfer, Wallet
from tests.challenges.helpers import challenge
from tests.challenges.invariants import check_invitations_and_blocks
from tests.tables.helpers import GIVE, KEEP, At, audit, people, run_what_is_due, waiting
from tests.turns.invariants import check_deadlines_and_calls

STEPS = 350


class Evening:
    causes = {"join", "start", "person", "computer", "timeout", "leave", "abort"}
    refusals = set()

    def __init__(self, rng, clock):
        self.rng, self.clock, self.people = rng, clock, people(4)

    def step(self):
        rng = self.rng
        user = rng.choice(self.people)
        tables = list(Table.objects.order_by("id"))
        open_ones = [table for table in tables if not table.is_over]
        if len(open_ones) < 3:
            self.open_table(user)
            return
        table = rng.choice(tables if rng.random() < 0.1 else open_ones)
        actions = self.actions(user, table, tables)
        rng.choices([act for _, act in actions], [weight for weight, _ in actions])[0]()

    def open_table(self, user):
        clocks = {"clock": self.rng.choice([30, 30, None])}
        stake = self.rng.choice([0, 25, 100, 250])
        waiting(user, players=self.rng.randint(2, 4), stake=stake, clocks=clocks)

    def actions(self, user, table, tables):
        rng = self.rng
        return [
            (8, lambda: joining.join(table.id, user)),
            (2, lambda: hosting.start(table.id, table.host_id, rng.random() < 0.5)),
            (8, lambda: self.play_a_little(At(table))),
            (2, lambda: leaving.leave(table.id, user.pk)),
            (0.5, lambda: hosting.free_seat(table.id, table.host_id, rng.randrange(3))),
            (5, lambda: At(table).connect(user, connected=rng.random() < 0.8)),
            (2, lambda: self.clock.advance(rng.choice([45] * 8 + [400, 8 * 86_400]))),
            (0.5, lambda: aborting.abort(table.id)),
            (0.5, lambda: pausing.pause(table.id, user.pk, rng.random() < 0.5)),
            (1, lambda: rematch(rng.choice(tables).id, user)),
        ]

    def check(self):
        """What must hold after every step, beside the books."""

    def play_a_little(self, at):
        for _ in range(self.rng.randint(1, 4)):
            table = at.table
            moves.play(at.id, table.awaits_id, table.seq, self.rng.choice([KEEP, GIVE]))


class MatchEvening(Evening):
    causes = {"join", "start", "person", "computer", "resign", "flag", "leave"}

    def open_table(self, user):
        rng = self.rng
        rival = rng.choice([other for other in self.people if other != user])
        waiting(
            user,
            rival,
            players=rng.choice([2, 2, 3]),
            stake=rng.choice([0, 25, 100]),
            bank={"minutes": 3, "increment": rng.choice([0, 10])},
            first=rng.choice(["lot", "host", "guest"]),
            rated=rng.random() < 0.7,
        ).connect(user, rival)

    def actions(self, user, table, tables):
        return [
            *super().actions(user, table, tables),
            (4, lambda: hosting.start(table.id, table.host_id, True)),
            (3, lambda: resign(table.id, user.pk)),
            (3, lambda: self.clock.advance(self.rng.choice([50, 100, 190]))),
        ]


class ChallengeEvening(Evening):
    causes = {"join", "start", "person", "leave", "lapse", "close"}
    refusals = {"asked_recently", "blocked", "no_challenges", "withdrawn", "lapsed", "full"}

    def others(self, user, most=1):
        others = [other for other in self.people if other != user]
        return self.rng.sample(others, self.rng.randint(1, most))

    def open_table(self, user):
        rng, invited = self.rng, self.others(user, most=2)
        time = rng.choice([{"clocks": {"clock": 30}}, {"clocks": {"clock": None}}, {"days": 1}])
        players = 1 + len(invited) + (rng.random() < 0.3)
        self.clock.advance(600)
        challenge(user, *invited, players=players, stake=rng.choice([0, 25, 100]), **time)

    def actions(self, user, table, tables):
        [other] = self.others(user)
        usual = super().actions(user, table, tables)
        table = self.rng.choice([it for it in tables if it.status == "waiting"] or [table])
        ids = [*(table.uninvited or ()), *(seat.user for seat in table.seats if not seat.ready)]
        asked = self.rng.choice([person for person in self.people if person.pk in ids] or [user])
        return [
            *usual,
            (3, lambda: self.open_table(user)),
            (5, lambda: joining.join(table.id, asked)),
            (1, lambda: declining.decline(table.id, asked.pk)),
            (2, lambda: self.decline_and_be_asked_again(table, asked)),
            (2, lambda: withdrawing.withdraw(table.id, table.host_id, asked.username)),
            (1, lambda: self.clock.advance(7 * 86_400)),
            (1.5, lambda: self.block(user, other)),
            (2, self.unblock_all),
        ]

    def decline_and_be_asked_again(self, table, user):
        declining.decline(table.id, user.pk)
        self.clock.advance(self.rng.choice([60, 60, 3700]))
        challenge(next(it for it in self.people if it.pk == table.host_id), user)

    def block(self, user, other):
        with TestCase.captureOnCommitCallbacks(execute=True):
            blocking.block(user, other.pk)

    def unblock_all(self):
        for block in Block.objects.select_related("user"):
            blocking.unblock(block.user, block.blocked_id)

    def check(self):
        check_invitations_and_blocks()


class SlowEvening(Evening):
    causes = {"join", "start", "person", "computer", "timeout", "leave", "resign", "close"}

    def open_table(self, user):
        rng = self.rng
        rival = rng.choice([other for other in self.people if other != user])
        time = rng.choice([{"days": 1}, {"days": 1}, {"days": 3}, {"clocks": {"clock": None}}])
        waiting(user, rival, players=rng.choice([2, 2, 3]), stake=rng.choice([0, 25]), **time)

    def actions(self, user, table, tables):
        return [
            *super().actions(user, table, tables),
            (10, lambda: self.clock.advance(self.rng.choice([130, 7 * 3600, 19 * 3600, 90_000]))),
            (0.5, lambda: self.clock.advance(14 * 86_400)),
            (3, lambda: resign(table.id, table.awaits_id)),
            (1, lambda: [pausing.pause(table.id, seat.user, True) for seat in table.people]),
        ]

    def check(self):
        check_deadlines_and_calls()


def checking_what_is_stored(save):
    def save_and_compare(change):
        save(change)
        table, stored = change.table, Table.objects.get(pk=change.table.id)
        for field in Table._meta.fields:
            assert getattr(stored, field.attname) == getattr(table, field.attname), field.name
        playing = set(stored.players.filter(playing=True).values_list("user", flat=True))
        assert playing == {seat.user for seat in table.people if not table.is_over}
        for seat, left in zip(table.seats, banks.left_ms(table, change.now) or (), strict=False):
            assert not seat.idle
            assert seat.lost_by != "out_of_time" or left == 0

    return save_and_compare


def check_the_books():
    wallets = list(Wallet.objects.values_list("balance", flat=True))
    pots = dict(Table.objects.values_list("id", "pot"))
    assert min(wallets) >= 0
    assert sum(wallets) + sum(pots.values()) + ledger_audit.totals()[ledger.BANK] == 0
    assert list(ledger_audit.mismatches(pots)) == []
    assert not Table.objects.exclude(ended_at=None).filter(pot__gt=0).exists()


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("kind", "seed"),
    [(Evening, 1), (Evening, 2), (MatchEvening, 3), (SlowEvening, 5), (ChallengeEvening, 4)],
)
def test_taler_always_sum_to_zero(kind, seed, clock, monkeypatch, sampled):
    rng, ids = Random(seed), itertools.count(1000)
    monkeypatch.setattr(deal, "new_secret", lambda: rng.randbytes(32))
    monkeypatch.setattr(offers, "new_id", lambda: str(next(ids)))
    monkeypatch.setattr(Change, "save", checking_what_is_stored(Change.save))
    evening, refusals = kind(rng, clock), set()
    steps = len(sampled(range(STEPS)))
    for _ in range(steps):
        try:
            evening.step()
        except Refused as refusal:
            refusals.add(refusal.code)
        run_what_is_due()
        check_the_books()
        evening.check()
    audit()
    if steps < STEPS:
        return  # Only a whole evening meets every case.
    assert refusals >= kind.refusals
    causes = Counter(Table.objects.values_list("rows__cause", flat=True))
    assert set(causes) >= kind.causes
    assert set(Transfer.objects.values_list("kind", flat=True)) >= {"stake", "refund", "pot"}
