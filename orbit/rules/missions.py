"""Which persons can be given up for a mission, and doing it."""

from functools import lru_cache
from itertools import combinations

from msgspec.structs import replace

from lobby.contract import Event
from orbit.rules.cards import ANDROID, CARDS, MISSION_ROLES, without_one
from orbit.rules.crew import abilities
from orbit.rules.events import event
from orbit.rules.state import State


def lacking(roles: list[str], mission: str) -> int:
    """How many more persons the mission needs beside these roles."""
    needs = CARDS[mission].needs
    gaps = sum(max(0, needs.count(role) - roles.count(role)) for role in set(needs))
    return max(0, gaps - roles.count(ANDROID))


def roles_of(persons: tuple[str, ...]) -> list[str]:
    return [CARDS[person].role for person in persons]


def vp_of(persons: tuple[str, ...]) -> int:
    return sum(CARDS[person].vp for person in persons)


@lru_cache(maxsize=4096)
def outlook(volunteers: tuple[str, ...], mission: str) -> tuple[int, tuple[str, ...]]:
    """How many persons are missing, and each role that would make the mission possible."""
    roles = roles_of(volunteers)
    missing = lacking(roles, mission)
    enablers = (role for role in MISSION_ROLES if not lacking([*roles, role], mission))
    return missing, tuple(enablers) if missing else ()


@lru_cache(maxsize=4096)
def payments(volunteers: tuple[str, ...], mission: str) -> tuple[tuple[str, ...], ...]:
    """Every way to pay, each sorted: the fewest vp first, and among those the fewest androids."""
    groups = set(combinations(volunteers, len(CARDS[mission].needs)))
    fitting = [group for group in groups if not lacking(roles_of(group), mission)]
    fitting.sort(key=lambda group: (vp_of(group), roles_of(group).count(ANDROID), group))
    return tuple(fitting)


def doable(state: State) -> list[str]:
    """The open missions that the seat to move may do now."""
    if not state.missions or state.phase not in ("docking", "trading"):
        return []
    volunteers = abilities(state.seats[state.active].crew).volunteers
    return [mission for mission in state.missions if payments(volunteers, mission)]


def do_mission(state: State, mission: str, give: tuple[str, ...], events: list[Event]) -> State:
    card, index = CARDS[mission], state.active
    seat = state.seats[index]
    crew = seat.crew
    for person in give:
        crew = without_one(crew, person)
    seat = replace(seat, coins=seat.coins + card.coins, crew=crew)
    seat = replace(seat, missions=(*seat.missions, mission))
    state = state.with_seat(index, seat).counted(index, "missions").discarded(give)
    events.append(
        event(
            "mission",
            seat=index,
            card=mission,
            give=list(give),
            coins=card.coins,
            vp_gained=card.vp,
            vp_lost=vp_of(give),
            vp=seat.vp,
            purses=state.purses,
        )
    )
    return replace(state, missions=without_one(state.missions, mission))
