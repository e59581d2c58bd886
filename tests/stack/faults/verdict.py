"""What must hold after a fault run. Each check yields what it finds wrong."""

from collections import Counter

from tests.stack.faults.clients import STAKE
from tests.support.logs import crashes

STARTING_TALER = 100_000
RESUMES_WITHIN = 5
RESUMES_AFTER_A_HANG = 10

_READ_TABLES = """
    from lobby.tables.models import Table
    result = {
        table.id: {
            "status": table.status,
            "users": [seat.user for seat in table.seats],
            "left": any(seat.left for seat in table.seats),
            "result": table.result,
            "rows": list(table.rows.order_by("seq").values("seq", "seat", "cause", "move", "at")),
        }
        for table in Table.objects.all()
    }
"""


def stored_tables(site):
    return site.python(_READ_TABLES)


def every_acknowledged_move_is_there_once(people, stored):
    name, rows = people[0].table_id, {row["seq"]: row for row in stored["rows"]}
    if list(rows) != list(range(1, len(stored["rows"]) + 1)):
        yield f"{name}: its log has gaps or doubles"
    for person in people:
        yield from (f"{name}: a client heard {surprise}" for surprise in person.surprises)
        for seq, shown in person.rows.items():
            if any(
                rows.get(seq, {}).get(field) != shown[field] for field in ("seat", "cause", "move")
            ):
                yield f"{name}: row {seq} was shown as {shown}, and is stored as {rows.get(seq)}"
        seat = stored["users"].index(person.player.id)
        own = {
            n: row["move"]
            for n, row in rows.items()
            if (row["cause"], row["seat"]) == ("person", seat)
        }
        if own != {seq: move for seq, (move, _) in person.chosen.items()}:
            yield f"{name}: the moves of seat {seat} are not those that it sent, once each"


def the_game_ended_without_a_penalty(people, stored):
    name = people[0].table_id
    if stored["status"] != "finished" or any(person.is_alive() for person in people):
        yield f"{name}: the game did not end for everyone; it is {stored['status']}"
    if stored["left"] or any(row["cause"] == "timeout" for row in stored["rows"]):
        yield f"{name}: somebody had a timeout, or counts as having left"


def pots_and_points_were_booked_once(lane, tables):
    """Works out both people's Taler and points from the results alone."""
    taler, points = Counter(), Counter()
    users = {player.id for player in lane.players}
    for table in tables.values():
        seats = {user: seat for seat, user in enumerate(table["users"]) if user in users}
        taler.subtract(dict.fromkeys(seats, STAKE))
        if seats and (result := table["result"]):
            best = min(result["ranks"][seat] for seat in seats.values())
            winners = [user for user, seat in seats.items() if result["ranks"][seat] == best]
            taler.update(dict.fromkeys(winners, STAKE * len(seats) // len(winners)))
            points.update({user: result["points"][seat] for user, seat in seats.items()})
    for player in lane.players:
        board = player.get(f"leaderboards/{lane.game}?period=all")["rows"]
        listed = sum(row["points"] for row in board if row["name"] == player.name)
        has = player.get("me")["taler"], listed
        if has != (due := (STARTING_TALER + taler[player.id], points[player.id])):
            yield f"{player.name} has {has} Taler and points, and should have {due}"


def the_clock_ran_but_not_in_the_outage(stored, down, clock):
    """For the table at which nobody moves. `down` is how long its outage lasted at least."""
    start = next(row["at"] for row in stored["rows"] if row["cause"] == "start")
    timeout = next((row["at"] for row in stored["rows"] if row["cause"] == "timeout"), None)
    if timeout is None:
        yield "nobody moved at the control table, and yet it had no timeout"
    elif timeout - start < down + clock:
        yield f"the control table timed out after {timeout - start:.1f} s, {down} of them an outage"


def nothing_crashed(log):
    for entry in crashes(log):
        yield f"a process logged a traceback: {entry[:200]} … {entry[-300:]}"
