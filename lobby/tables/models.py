from collections.abc import Callable
from functools import lru_cache
from typing import Any

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from lobby import clock, contract, deal
from lobby.tables import kinds
from lobby.tables.fields import JsonText, SeatsText
from lobby.tables.seats import Seat


class Mode(models.TextChoices):
    COMPUTER = "computer", _("against the computer")
    PEOPLE = "people", _("with people")
    DAILY = "daily", _("daily deal")
    LOCAL = "local", _("at one device")
    DUPLICATE = "duplicate", _("duplicate")


class Status(models.TextChoices):
    WAITING = "waiting", _("waiting")
    RUNNING = "running", _("running")
    FINISHED = "finished", _("finished")
    ABORTED = "aborted", _("aborted")


class EndReason(models.TextChoices):
    """Why a table ended before its last move. Tables that 0.1.0 ended have none."""

    ADMIN = "admin"
    GAVE_UP = "gave_up"  # with no other person at it
    IDLE = "idle"  # nothing happened for too long
    DESERTED = "deserted"
    NO_SHOW = "no_show"
    LAST_PERSON = "last_person"  # the one who had stayed went too
    ORGANISER = "organiser"  # of its tournament, who ended it or called all off
    RESIGNED = "resigned"
    OUT_OF_TIME = "out_of_time"  # a bank ran out


class First(models.TextChoices):
    """Who starts."""

    LOT = "lot"
    HOST = "host"
    GUEST = "guest"  # by lot among the others
    NEXT = "next"  # everyone moves up one seat from the previous table


# How each kind is stored. Other code asks `Table.kind` or `of_kind`, and never these columns.
KIND_COLUMNS: dict[kinds.Kind, dict[str, object]] = {
    kinds.COMPUTER: {"mode": Mode.COMPUTER, "practice": False},
    kinds.PRACTICE: {"mode": Mode.COMPUTER, "practice": True},
    kinds.DAILY: {"mode": Mode.DAILY, "practice": False},
    kinds.DAILY_PRACTICE: {"mode": Mode.DAILY, "practice": True},
    kinds.LOCAL: {"mode": Mode.LOCAL, "practice": True},
    kinds.DUPLICATE: {"mode": Mode.DUPLICATE},
    kinds.PEOPLE: {
        "mode": Mode.PEOPLE,
        "is_rematch": False,
        "quick": False,
        "is_challenge": False,
        "is_paired": False,
    },
    kinds.QUICK: {"mode": Mode.PEOPLE, "is_rematch": False, "quick": True},
    kinds.CHALLENGE: {"mode": Mode.PEOPLE, "is_challenge": True},
    kinds.REMATCH: {"mode": Mode.PEOPLE, "is_rematch": True},
    kinds.TOURNAMENT: {"mode": Mode.PEOPLE, "is_paired": True},
}


def of_kind(holds: Callable[[kinds.Kind], bool], via: str = "") -> models.Q:
    """A filter for the tables whose kind this holds for. `via` leads there from another model."""
    found = [
        models.Q(**{via + column: value for column, value in columns.items()})
        for kind, columns in KIND_COLUMNS.items()
        if holds(kind)
    ]
    return models.Q(*found, _connector=models.Q.OR) if found else models.Q(pk__in=[])


class Table(models.Model):
    """Change one only through `core.change`. Float times are seconds since 1970."""

    id = models.CharField(primary_key=True, max_length=12)
    game = models.CharField(_("game"), max_length=32)
    mode = models.CharField(_("mode"), max_length=12, choices=Mode)
    status = models.CharField(_("status"), max_length=8, choices=Status, default=Status.WAITING)
    created_at = models.DateTimeField(_("opened at"), default=clock.now)
    ended_at = models.DateTimeField(_("ended at"), null=True, blank=True)
    end_reason = models.CharField(max_length=16, blank=True, default="")

    options: "models.Field[Any, contract.Options]" = JsonText()
    size = models.PositiveSmallIntegerField(_("seats"))
    level = models.CharField(_("computer level"), max_length=8, default="normal")
    clocks: "models.Field[Any, dict[str, int]]" = JsonText(default=dict)
    days = models.PositiveSmallIntegerField(default=0)  # for a turn; 0 unless the table is slow
    tempo = models.CharField(_("tempo"), max_length=8, default="normal")
    stake = models.PositiveIntegerField(_("stake"), default=0)
    listed = models.BooleanField(_("listed"), default=False)
    quick = models.BooleanField(default=False)
    is_rematch = models.BooleanField(default=False)
    is_challenge = models.BooleanField(default=False)
    is_paired = models.BooleanField(default=False)  # by a tournament
    listed_at_start = models.BooleanField(default=False)  # though it is not while it waits
    practice = models.BooleanField(default=False)
    bank_minutes = models.PositiveSmallIntegerField(default=0)  # for each person; 0 for no bank
    bank_increment = models.PositiveSmallIntegerField(default=0)  # seconds a decision
    first = models.CharField(max_length=8, default="lot")
    first_id = models.BigIntegerField(null=True, blank=True)  # whom `first` means, in a rematch
    casual = models.BooleanField(default=False)  # opened as unrated; see also `rated`
    aids = models.BooleanField(default=True)
    sealed_until = models.DateTimeField(null=True, blank=True)

    host_id = models.BigIntegerField(null=True, blank=True)
    company_since = models.FloatField(null=True, blank=True)  # someone waits here besides the host
    seats: "models.Field[Any, list[Seat]]" = SeatsText(default=list)
    # The users whose invitation was withdrawn or has run out, and who may no longer sit down.
    uninvited: "models.Field[Any, list[int] | None]" = JsonText(null=True, blank=True)

    secret = models.CharField(max_length=64, editable=False)
    shares: "models.Field[Any, list[str]]" = JsonText(default=list, editable=False)
    first_draw = models.PositiveIntegerField(default=0)  # earlier ones came from another table

    seq = models.PositiveIntegerField(default=0)
    rev = models.PositiveIntegerField(default=0)
    state = models.TextField(blank=True)
    state_format = models.PositiveSmallIntegerField(default=0)
    drawn = models.PositiveIntegerField(default=0)
    moves = models.PositiveIntegerField(default=0)
    to_move = models.SmallIntegerField(null=True, blank=True)
    awaits_id = models.BigIntegerField(null=True, blank=True)  # the person whose move it is

    clock_name = models.CharField(max_length=32, blank=True)
    moved_at = models.FloatField(default=0)
    shown_until = models.FloatField(default=0)
    turn_began_at = models.FloatField(default=0)  # what a slow table's days are counted from
    calls = models.PositiveSmallIntegerField(default=0)  # the open ones, see `core.calls`
    stopped_at = models.FloatField(null=True, blank=True)
    credited_at = models.FloatField(default=0)  # downtime until here has been given back
    due_at = models.FloatField(null=True, blank=True)
    leased_until = models.FloatField(default=0)
    failures = models.PositiveIntegerField(_("failures"), default=0)
    last_failure = models.TextField(_("last failure"), blank=True)

    pot = models.PositiveIntegerField(_("pot"), default=0)
    rated = models.BooleanField(default=True)
    settled = models.BooleanField(default=False)
    won_by_staying = models.BooleanField(default=False)  # the last rival left a game under way
    payouts: "models.Field[Any, list[int] | None]" = JsonText(null=True, blank=True)
    result: "models.Field[Any, dict[str, list[int]] | None]" = JsonText(null=True, blank=True)
    rematch_id = models.CharField(max_length=12, blank=True)
    previous_id = models.CharField(max_length=12, blank=True, default="")  # that this one follows

    class Meta:
        verbose_name = _("table")
        verbose_name_plural = _("tables")
        indexes = [
            models.Index(
                name="table_due", fields=["due_at"], condition=models.Q(due_at__isnull=False)
            ),
            models.Index(
                name="table_listed",
                fields=["game", "status", "created_at"],
                condition=models.Q(listed=True),
            ),
            # So that asking for a quick game does not read every slow table that waits.
            models.Index(
                name="table_searching",
                fields=["game", "status", "created_at"],
                condition=models.Q(quick=True, status="waiting"),
            ),
            # The admin sorts, filters and counts from this alone, and reads only a page of rows.
            models.Index(
                name="table_recent", fields=["created_at", "id", "status", "mode", "game"]
            ),
        ]

    def __str__(self) -> str:
        return f"{self.game} {self.id}"

    def get_absolute_url(self) -> str:
        return reverse("table", kwargs={"table_id": self.id})

    @property
    def rules(self) -> contract.Game[Any]:
        return contract.games()[self.game]

    @property
    def kind(self) -> kinds.Kind:
        if self.mode != Mode.PEOPLE:
            return self._kind_of_one_account()
        if self.is_rematch:
            return kinds.REMATCH
        if self.is_challenge:
            return kinds.CHALLENGE
        if self.is_paired:
            return kinds.TOURNAMENT
        return kinds.QUICK if self.quick else kinds.PEOPLE

    @kind.setter
    def kind(self, kind: kinds.Kind) -> None:
        for column, value in KIND_COLUMNS[kind].items():
            setattr(self, column, value)

    def _kind_of_one_account(self) -> kinds.Kind:
        if self.mode == Mode.COMPUTER:
            return kinds.PRACTICE if self.practice else kinds.COMPUTER
        if self.mode == Mode.DAILY:
            return kinds.DAILY_PRACTICE if self.practice else kinds.DAILY
        return kinds.LOCAL if self.mode == Mode.LOCAL else kinds.DUPLICATE

    @property
    def is_over(self) -> bool:
        return self.status in (Status.FINISHED, Status.ABORTED)

    @property
    def is_sealed(self) -> bool:
        """Whether this is a deal, daily or duplicate, that others are still playing."""
        return self.sealed_until is not None and clock.now() < self.sealed_until

    @property
    def has_something_at_stake(self) -> bool:
        return bool(self.stake) or self.kind.in_tournament

    @property
    def is_full(self) -> bool:
        """Whether every seat is taken, and none is only kept."""
        return len(self.seats) == self.size and all(seat.ready for seat in self.seats)

    @property
    def is_side_decision(self) -> bool:
        """Whether missing the decision that is due, such as a follow round, counts for nothing."""
        clocks = self.rules.info.clocks
        return any(kind.name == self.clock_name and not kind.counts_as_idle for kind in clocks)

    @property
    def is_computers_turn(self) -> bool:
        return self.to_move is not None and self.seats[self.to_move].is_played_by_computer

    @property
    def people(self) -> list[Seat]:
        """The seats of people who sit here and have not left."""
        return [seat for seat in self.seats if seat.is_staying_person]

    @property
    def last_seen(self) -> float:
        """When the last of its people went, if all are away."""
        return max((seat.away_since for seat in self.people), default=0.0)

    @property
    def host(self) -> Seat | None:
        return self.seat_of(self.host_id)

    @property
    def seed(self) -> bytes:
        return _seed_and_hash(self.secret, *self.shares)[0]

    @property
    def deal_hash(self) -> str:
        return _seed_and_hash(self.secret, *self.shares)[1]

    def index_of(self, user_id: int | None) -> int | None:
        if user_id is None:
            return None
        return next((n for n, seat in enumerate(self.seats) if seat.user == user_id), None)

    def seat_of(self, user_id: int | None) -> Seat | None:
        index = self.index_of(user_id)
        return None if index is None else self.seats[index]


@lru_cache(maxsize=4096)  # Every move needs both.
def _seed_and_hash(secret: str, *shares: str) -> tuple[bytes, str]:
    raw = bytes.fromhex(secret)
    return deal.seed_of(raw, map(bytes.fromhex, shares)), deal.hash_of(raw).hex()


class Row(models.Model):
    """One line of a table's log. Rows are only ever added."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="rows", db_index=False)
    seq = models.PositiveIntegerField()
    seat = models.SmallIntegerField(null=True, blank=True)
    cause = models.CharField(max_length=8)
    move: "models.Field[Any, contract.Move | None]" = JsonText(null=True, blank=True)
    draws: "models.Field[Any, list[str]]" = JsonText(default=list)
    events: "models.Field[Any, list[contract.Event]]" = JsonText(default=list)
    rules_version = models.PositiveSmallIntegerField()
    at = models.FloatField()

    class Meta:
        verbose_name = _("log row")
        verbose_name_plural = _("log rows")
        constraints = [models.UniqueConstraint(name="one_row_a_seq", fields=["table", "seq"])]

    def __str__(self) -> str:
        return f"{self.table_id} {self.seq}"


class Player(models.Model):
    """Finds a person's tables. It follows `Table.seats`."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="players", db_index=False)
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="seats", db_index=False
    )
    playing = models.BooleanField()  # sits at it, and it is not over
    invited = models.BooleanField(default=False)  # a seat is kept for them, and can still be taken

    class Meta:
        constraints = [models.UniqueConstraint(name="one_seat_a_person", fields=["table", "user"])]
        indexes = [
            models.Index(name="player_playing", fields=["user", "playing"]),
            models.Index(name="player_invited", fields=["user"], condition=models.Q(invited=True)),
        ]

    def __str__(self) -> str:
        return f"{self.user_id} at {self.table_id}"


class Presence(models.Model):
    """A web process holds a socket of this person to this table."""

    table = models.ForeignKey(Table, models.CASCADE, db_index=False)
    user_id = models.BigIntegerField()
    process = models.CharField(max_length=32, db_index=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(name="one_presence", fields=["table", "user_id", "process"])
        ]

    def __str__(self) -> str:
        return f"{self.user_id} at {self.table_id}"
