"""Everyone meets everyone, by the circle method."""

from collections.abc import Sequence

from lobby.tournaments.formats.games import Seating


def schedule(players: Sequence[int], cycles: int = 1) -> list[list[Seating]]:
    """All rounds. Starts differ by at most one, and a second cycle swaps the seats.

    With an odd number each has a bye, and one more player at the end would fill just those.
    """
    size = len(players) - 1 + len(players) % 2  # of the circle; an even field has one in the middle
    rounds = []
    for number in range(size if len(players) > 1 else 0):
        games: list[Seating] = []
        for step in range(1, size // 2 + 1):
            game = players[(number + step) % size], players[(number - step) % size]
            games.append(game if step % 2 else game[::-1])
        last = (players[number], *players[size:])
        rounds.append([*games, last if number % 2 else last[::-1]])
    swapped = [[game[::-1] for game in games] for games in rounds]
    return rounds + swapped * (cycles - 1)
