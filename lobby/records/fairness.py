"""Recomputes a finished game's deal. docs/fairness.md says what that proves."""

from dataclasses import dataclass
from typing import Annotated, Any

from msgspec import Meta

from lobby import deal as dealer
from lobby.records.errors import BadDeal
from lobby.records.format import Record, shaped
from lobby.records.referee import replay

Hex = Annotated[str, Meta(pattern=rf"\A[0-9a-fA-F]{{{2 * dealer.SHARE_BYTES}}}\Z")]


@dataclass(frozen=True)
class Deal:
    hash: Hex
    secret: Hex
    shares: list[Hex]
    first_draw: Annotated[int, Meta(ge=0)] = 0  # earlier draws came from the game that was reviewed

    @property
    def seed(self) -> bytes:
        return dealer.seed_of(bytes.fromhex(self.secret), map(bytes.fromhex, self.shares))


@dataclass(frozen=True)
class Draw:
    n: int
    item: str
    pile: list[str]  # sorted, as the dealer sees it


def deal_of(record: Record) -> Deal:
    if record.deal is None or (isinstance(record.deal, dict) and not record.deal.get("secret")):
        raise BadDeal("the record reveals no secret: download it again once the game has ended")
    return shaped(record.deal, Deal, "deal")


def check_deal(record: Record) -> list[Draw]:
    """Every draw from `first_draw` on, with its pile. Raises a `RecordError` with the cause."""
    deal = deal_of(record)
    if dealer.hash_of(bytes.fromhex(deal.secret)) != bytes.fromhex(deal.hash):
        raise BadDeal("the secret is not the one whose hash was shown")
    if deal.first_draw > len(record.draws):
        raise BadDeal(f"first_draw is {deal.first_draw}, beyond the record's draws")
    seed, checked = deal.seed, []

    def check(n: int, state: Any) -> None:
        if n < deal.first_draw:
            return
        pile, item = sorted(record.rules.pile(state)), record.draws[n]
        if item != (dealt := dealer.pick(seed, n, pile)):
            raise BadDeal(f"draw {n} is {item!r}, but the seed deals {dealt!r}", draw=n)
        checked.append(Draw(n, item, pile))

    drawn = replay(record, check).drawn
    if drawn < len(record.draws):
        raise BadDeal(f"no move calls for draw {drawn}", draw=drawn)
    return checked
