"""Two members who have used all that the site offers beside live tables.

Their unfinished games stand just before the end, so that playing on is quick.
"""

import json
from random import Random

from tests.stack.moves import pick
from tests.stack.stored import facts
from tests.support.player import play_out, receive
from tests.support.processes import wait_until

FEE = 10
LINE = "Mias Eröffnung"
DOWNLOADED = ("rewards", "badges", "analyses", "puzzles", "puzzle_ratings")
MOST_GAMES_FOR_A_FEAT = 20

_FIRST_LESSON = """
    from lobby.contract import games
    from speedtisch.contract_suite.lesson_lines import lines
    game = games()[slug]
    lesson = game.lessons[0]
    right = (line for line, _, answer in lines(game, lesson) if answer.verdict.outcome == "right")
    result = [lesson.slug, next(right)]
"""


def fill(site):
    """Returns what a later version must find."""
    rng = Random(2)
    mia, tom = site.player("Mia"), site.player("Tom")

    def play(table, until=None):
        play_out(table, mia, tom, choose=lambda now: pick(now, rng), until=until)
        return table["id"]

    mia.submit(f"/friends/{tom.id}/ask/")
    tom.submit(f"/friends/{mia.id}/accept/")
    slow = mia.open_table("borgo", "people", days=3, invite=[tom.name], options={"players": 2})
    tom.post(f"tables/{slow['id']}/join")
    tournament, games = _tournament(mia, tom, play)
    won = _win_with_a_feat(mia)
    tables = [
        play(slow, _is_nearly_over),
        play(mia.open_table("borgo", level="master", options={"players": 2}), _is_nearly_over),
        play(mia.open_table("orbit", "daily")),
        *games,
        won,
    ]
    for game in ("borgo", "orbit"):
        finish_lesson(site, mia, game)
    ids = {
        "tournament": tournament,
        "reviewed": _review(tom, won),
        "line": _save_line(mia),
        "puzzle": _solve_todays_puzzle(site, mia),
    }
    found = shown(ids, mia, tom)
    assert all(found.values()), found
    return {
        "ids": ids,
        "taler": {player.name: player.get("me")["taler"] for player in (mia, tom)},
        "tables": {table_id: facts.of_table(mia, table_id) for table_id in tables},
        "shown": found,
    }


def shown(ids, mia, tom):
    """What the site tells the two of their doings, less what is worded or depends on the day."""
    download = mia.submit("/accounts/download/").json()
    tournament = mia.get(f"tournaments/{ids['tournament']}")
    seats = mia.page(f"/tables/{ids['reviewed']}/chances/").json()["review"]["seats"]
    return {
        **{name: download[name] for name in DOWNLOADED},
        "tournament": {name: tournament[name] for name in ("status", "rounds", "standings", "pot")},
        "review": [{name: seat[name] for name in ("split", "findings")} for seat in seats],
        # By id, since new ones come in time, and those that are read go.
        "notices": {
            str(notice["id"]): {name: notice[name] for name in ("kind", "table", "at")}
            for notice in tom.get("inbox")["notices"]
            if not notice["read"]
        },
    }


def finish_lesson(site, player, game):
    name, moves = site.python(_FIRST_LESSON, slug=game)
    answer = player.submit(f"/lessons/{game}/{name}/answer/", data={"moves": json.dumps(moves)})
    assert answer.json()["outcome"] == "right"


def _is_nearly_over(table):
    return table["legal"] and table["view"]["left"] <= 6


def _tournament(mia, tom, play):
    """A slow round robin in the second of its two rounds. Returns its id and its tables'."""
    settings = {"format": "round_robin", "rounds": 2, "fee": FEE, "table": {"days": 1}}
    tournament = mia.post("tournaments", name="Winterpokal", game="borgo", **settings)["id"]
    path = f"tournaments/{tournament}"
    for player in (mia, tom):
        player.post(f"{path}/join")
    games = []
    for until in (None, _is_nearly_over):
        mia.post(f"{path}/next")
        wait_until(lambda: mia.get(path)["rounds"][-1][0]["table"], "the round's table")
        games.append(play(mia.post(f"{path}/play"), until))
    return tournament, games


def _win_with_a_feat(player):
    """Follows the advice against the weakest level, until a game is won and a badge earned."""
    for _ in range(MOST_GAMES_FOR_A_FEAT):
        table = player.open_table("orbit", level="easy", options={"players": 2})
        ended = play_out(table, player, choose=lambda now: _advice(player, now))
        ranks = ended["result"]["ranks"]
        is_won = ranks[ended["you"]] == 1 and ranks.count(1) == 1
        if is_won and player.submit("/accounts/download/").json()["badges"]:
            return table["id"]
    raise AssertionError("No game was won with a badge.")


def _advice(player, table):
    if len(table["legal"]) == 1:
        return table["legal"][0]
    with player.socket(table["id"]) as socket:
        socket.send(json.dumps({"t": "act", "id": 1, "do": "advice"}))
        return receive(socket, "ok")["data"]["move"]


def _review(player, table_id):
    path = f"/tables/{table_id}/chances/"
    player.submit(path)

    def is_finished():
        return player.page(f"{path}?since=9999").json()["review"]["status"] == "finished"

    wait_until(is_finished, "the review", seconds=600, pause=1)
    return table_id


def _save_line(player):
    """A first move, and another in its place."""
    options = {"players": 2, "farmers": True, "osteria": False}
    move = {"x": 0, "y": -1, "rot": 2, "figure": 0}
    nodes = [[-1, None, ["E"]], [0, move, ["U"]], [0, move | {"figure": None}, ["V"]]]
    line = {"name": LINE, "tree": {"options": options, "nodes": nodes}}
    return player.submit("/analysis/borgo/save/", json=line).json()["id"]


def _solve_todays_puzzle(site, player):
    path = player.page("/puzzles/borgo/today/").headers["Location"]
    shipped = map(json.loads, site.manage("puzzles", "borgo", check=True).stdout.splitlines())
    puzzle = next(each for each in shipped if each["id"] in path)
    answer = player.submit(f"{path}answer/", data={"move": json.dumps(puzzle["solutions"][0])})
    assert answer.json()["isRight"]
    return puzzle["id"]
