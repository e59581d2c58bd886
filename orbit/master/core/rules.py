"""The rules once more, on a record that is changed in place. Tests hold them to `orbit.rules`."""

from typing import Final

from lobby.contract.jit import inner
from orbit.master.core.layout import (
    ANDROIDS,
    BOSSES,
    BROKERS,
    DO_MISSION,
    DOCK,
    DOCKING,
    DOCKMASTERS,
    DONE,
    DRAWING,
    FOLLOW,
    FREIGHTER,
    KINDS,
    LASERS,
    LEVY,
    MISSION,
    MISSIONS,
    OVER,
    PASS,
    REPEL,
    REVEAL,
    SCAVENGERS,
    STOP,
    TAKE,
    TRADERS,
    TRADING,
    VP,
    WAITING,
    Array,
    Record,
    wide,
)

GOAL_VP: Final = 12
TURN_LIMIT: Final = 400
SOLO_TURN_LIMIT: Final = 50
LEVY_FROM: Final = 12
DOCKMASTER_BAY: Final = 5
DOCKMASTER_COINS: Final = 2


@inner
def at_goal(state: Record, seat: int) -> bool:
    has_mission = state.crew[seat, DONE] > 0 or not state.need_mission
    return bool(state.crew[seat, VP] >= GOAL_VP and has_mission)


@inner
def price(cards: Record, state: Record, seat: int, card: int) -> int:
    """What a card costs this seat, without the fee. A freighter's coins are a price below 0."""
    amount: int
    if cards.type[card] == FREIGHTER:
        amount = -cards.coins[card] - state.crew[seat, TRADERS + cards.corporation[card]]
    else:
        amount = max(0, cards.price[card] - state.crew[seat, BROKERS])
    return amount


@inner
def lacking(cards: Record, state: Record, seat: int, mission: int) -> int:
    gaps: int = -state.crew[seat, ANDROIDS]
    for role in range(ANDROIDS):
        gaps += max(0, cards.needs[mission, role] - state.crew[seat, role])
    return max(0, gaps)


@inner
def takes_on_stopping(state: Record) -> int:
    takes: int = max(1, state.corporations - 2) + state.crew[state.active, BOSSES]
    return takes


@inner
def _can_take(cards: Record, state: Record, card: int) -> bool:
    mover = wide(state.mover)
    cost = max(0, price(cards, state, mover, card)) + (mover != state.active)
    return bool(state.takes > 0 and cost <= state.coins[mover])


@inner
def legal(cards: Record, state: Record, moves: Array) -> int:
    """Fills in the moves of the seat to move, and counts them."""
    if state.phase == WAITING:
        moves[0], moves[1] = REPEL, DOCK
        return 2
    if state.phase == DOCKING:
        moves[0], moves[1] = REVEAL, STOP
        count: int = 1 + state.revealed
    else:
        moves[0], count, listed = PASS, 1, 0
        for place in range(state.bay_size):
            card = wide(state.bay[place])
            if not listed >> card & 1 and _can_take(cards, state, card):
                listed |= 1 << card
                moves[count] = TAKE + card
                count += 1
    if state.phase == FOLLOW or not state.open:
        return count
    seat = wide(state.active)
    for mission in range(MISSIONS):
        if not state.open >> mission & 1 or lacking(cards, state, seat, mission):
            continue
        for given in range(64):
            androids, fits = wide(cards.size[mission]), True
            for role in range(ANDROIDS):
                persons = given >> 2 * role & 3
                fits &= persons <= min(cards.needs[mission, role], state.crew[seat, role])
                androids -= persons
            if fits and androids <= state.crew[seat, ANDROIDS]:
                moves[count] = DO_MISSION + 64 * mission + given
                count += 1
    return count


@inner
def _end_turn(state: Record) -> None:
    for place in range(state.bay_size):
        state.discard[state.bay[place]] += 1
        state.bay[place] = 0
    state.bay_size = state.docked = state.corporations = state.revealed = state.takes = 0
    state.turns += 1
    for seat in range(state.seats):
        if at_goal(state, seat):
            state.last_round = 1
    following = state.active + 1 if state.active + 1 < state.seats else 0
    limit = SOLO_TURN_LIMIT if state.seats == 1 else TURN_LIMIT
    if (state.last_round and following == 0) or state.turns == limit:
        state.phase = OVER
    else:
        state.phase = DOCKING
        state.active = state.mover = following


@inner
def jam(state: Record) -> None:
    for seat in range(state.seats):
        state.coins[seat] += state.crew[seat, SCAVENGERS]
    _end_turn(state)


@inner
def _dock(cards: Record, state: Record, card: int) -> None:
    if cards.type[card] == FREIGHTER:
        if state.docked >> cards.corporation[card] & 1:
            state.discard[card] += 1
            jam(state)
            return
        state.docked |= 1 << cards.corporation[card]
        state.corporations += 1
    state.bay[state.bay_size] = card
    state.bay_size += 1


@inner
def draw(cards: Record, state: Record, card: int) -> None:
    state.pile[card] -= 1
    state.pile_size -= 1
    state.phase = DOCKING
    if cards.type[card] == MISSION:
        state.open |= 1 << cards.mission[card]
        state.unseen &= ~state.open
    elif cards.type[card] == LEVY:
        column = cards.column[card]
        sign = 1 if column == LASERS else -1
        best = -128
        for seat in range(state.seats):
            best = max(best, sign * state.crew[seat, column])
        for seat in range(state.seats):
            if state.coins[seat] >= LEVY_FROM:
                state.coins[seat] -= state.coins[seat] // 2
            state.coins[seat] += sign * state.crew[seat, column] == best
        state.discard[card] += 1
    elif cards.defence[card] <= state.crew[state.active, LASERS]:
        state.phase = WAITING
        state.waiting = card
    else:
        _dock(cards, state, card)


@inner
def _pay_for_bay(state: Record) -> None:
    if state.bay_size >= DOCKMASTER_BAY:
        state.coins[state.mover] += DOCKMASTER_COINS * state.crew[state.mover, DOCKMASTERS]
    elif state.bay_size == 0 and state.phase == FOLLOW:
        state.coins[state.mover] += state.crew[state.mover, SCAVENGERS]


@inner
def next_taker(state: Record) -> None:
    """The mover's time to take ends. The next seat's begins, even if it can only pass."""
    follower = state.mover + 1 if state.mover + 1 < state.seats else 0
    if follower == state.active:
        _end_turn(state)
    else:
        state.phase, state.mover, state.takes = FOLLOW, follower, 1
        _pay_for_bay(state)


@inner
def _must_pass(cards: Record, state: Record) -> bool:
    for place in range(state.bay_size if state.takes else 0):
        if _can_take(cards, state, wide(state.bay[place])):
            return False
    if state.phase == TRADING and state.open:
        seat = wide(state.active)
        for mission in range(MISSIONS):
            if state.open >> mission & 1 and not lacking(cards, state, seat, mission):
                return False
    return True


@inner
def _take(cards: Record, state: Record, card: int) -> None:
    mover, place = wide(state.mover), 0
    while state.bay[place] != card:
        place += 1
    state.bay_size -= 1
    while place < state.bay_size:
        state.bay[place] = state.bay[place + 1]
        place += 1
    state.bay[place] = 0
    state.takes -= 1
    state.coins[mover] -= price(cards, state, mover, card)
    if mover != state.active:
        state.coins[mover] -= 1
        state.coins[state.active] += 1
    if cards.type[card] == FREIGHTER:
        state.discard[card] += 1
        state.docked &= ~(1 << cards.corporation[card])
        state.corporations -= 1
    else:
        state.crew[mover, cards.column[card]] += cards.strength[card]
        state.crew[mover, VP] += cards.vp[card]
        state.takes += cards.column[card] == BOSSES and state.phase == TRADING


@inner
def _do_mission(cards: Record, state: Record, mission: int, given: int) -> None:
    seat, card, left = state.active, cards.mission_card[mission], wide(cards.size[mission])
    for role in range(ANDROIDS + 1):
        persons = left if role == ANDROIDS else given >> 2 * role & 3
        left -= persons
        state.crew[seat, role] -= persons
        state.crew[seat, VP] -= persons * cards.vp[cards.volunteer[role]]
        state.discard[cards.volunteer[role]] += persons
    state.crew[seat, VP] += cards.vp[card]
    state.crew[seat, DONE] += 1
    state.coins[seat] += cards.coins[card]
    state.open &= ~(1 << mission)


@inner
def play(cards: Record, state: Record, move: int) -> None:
    """The move must be legal."""
    if move >= DO_MISSION:
        _do_mission(cards, state, (move - DO_MISSION) >> 6, move & 63)
    elif move >= TAKE:
        _take(cards, state, move - TAKE)
    elif move == PASS:
        next_taker(state)
    elif move == STOP:
        state.phase, state.takes = TRADING, takes_on_stopping(state)
        _pay_for_bay(state)
    elif move == REVEAL:
        if state.pile_size == 0:
            for card in range(KINDS):
                state.pile_size += state.discard[card]
                state.pile[card], state.discard[card] = state.discard[card], 0
        state.phase, state.revealed = DRAWING, 1
    else:
        freighter = wide(state.waiting)
        state.phase, state.waiting = DOCKING, 0
        if move == DOCK:
            _dock(cards, state, freighter)
        else:
            state.discard[freighter] += 1
    while TRADING <= state.phase <= FOLLOW and _must_pass(cards, state):
        next_taker(state)
