"""The computers' weights.

`NORMAL` comes from self-play with `python -m orbit.tuning normal`. `STRONG` rounds its values for
abilities and adds estimates for the skills that normal lacks. `STRONG_ALONE` is all estimates.
"""

from typing import Final

from msgspec import Struct


class Weights(Struct, frozen=True, cache_hash=True):
    """All amounts are in coins. A weight left at its default switches that skill off."""

    vp_early: float  # a vp at the start of the game
    vp_late: float  # and at its end
    # Abilities, with the whole game ahead. They fade as the leader nears the goal.
    first_laser: float
    second_laser: float
    further_laser: float
    trader: float
    boss: float
    broker: float
    dockmaster: float
    scavenger: float
    volunteer: float  # a person for missions, whichever are open
    hope: float  # for the cards beyond those that it looks at, if the next one does not jam
    glut: float  # the share of its worth that a coin loses once any person can be paid
    ready: float  # the share of a mission's gain that counts once its persons are hired

    cards_ahead: int = 1
    plan_length: int = 1  # moves that it plans together when trading
    budget: float = 0.0  # if set, persons count by worth a coin, times so many coins

    # Pursuing missions: shares of a mission's gain, by the persons still missing.
    one_of_two_short: float = 0.0
    one_of_three_short: float = 0.0
    two_of_three_short: float = 0.0
    unrevealed: float = 0.0  # the factor for a mission that is still in the pile
    contested: float = 0.0  # the factor for one that a rival is nearer to
    other_missions: float = 0.0  # the factor for all but the most promising

    goal: float = 0.0  # ending the game in the lead
    reply: float = 0.0  # the vp that a rival gains in a last turn
    levy: float = 0.0  # cards that it expects to see before it can spend again
    rivalry: float = 0.0  # what a coin for the rivals costs it


NORMAL: Final = Weights(
    vp_early=3.02,
    vp_late=4.99,
    first_laser=0.0,
    second_laser=0.77,
    further_laser=0.52,
    trader=0.0,
    boss=14.7,
    broker=6.29,
    dockmaster=9.03,
    scavenger=4.85,
    volunteer=3.89,
    hope=-0.16,
    glut=0.39,
    ready=0.94,
    budget=3.79,
)

STRONG: Final = Weights(
    vp_early=3.2,
    vp_late=4.8,
    first_laser=1.0,
    second_laser=1.0,
    further_laser=1.0,
    trader=0.7,
    boss=14.0,
    broker=6.0,
    dockmaster=9.0,
    scavenger=5.0,
    volunteer=1.0,
    hope=0.1,
    glut=0.2,
    ready=0.85,
    cards_ahead=2,
    plan_length=3,
    one_of_two_short=0.35,
    one_of_three_short=0.4,
    two_of_three_short=0.15,
    unrevealed=0.45,
    contested=0.5,
    other_missions=0.25,
    goal=12.0,
    reply=1.0,
    levy=6.0,
    rivalry=0.7,
)

STRONG_ALONE: Final = Weights(
    vp_early=3.2,
    vp_late=4.8,
    first_laser=4.0,
    second_laser=3.5,
    further_laser=2.5,
    trader=2.0,
    boss=12.0,
    broker=4.0,
    dockmaster=6.0,
    scavenger=3.0,
    volunteer=0.3,
    hope=0.1,
    glut=0.2,
    ready=0.85,
    cards_ahead=2,
    plan_length=3,
    one_of_two_short=0.35,
    one_of_three_short=0.4,
    two_of_three_short=0.15,
    unrevealed=0.35,
    other_missions=0.25,
    goal=5.0,
    levy=4.0,
)
