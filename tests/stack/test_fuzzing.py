"""Seeded nonsense for the API and the socket. `own_site` fails a test on a logged traceback."""

import json
from random import Random

import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from tests.stack.moves import pick
from tests.support.mutation import garbled, mutated
from tests.support.needs import on_both_set_ups
from tests.support.player import http, receive
from tests.support.processes import PATIENCE

GAMES = ("borgo", "orbit")
CASES = 15  # for each route, valid and invalid
MESSAGES = 400  # for each game
CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]
ACTS = [
    *({"do": do} for do in ("here", "dismiss", "start", "advice")),
    *({"do": do, "share": "ab" * 32, "ticket": "a:b:c"} for do in ("join", "rematch")),
    *({"do": do, "seat": 1} for do in ("free_seat", "stand_in")),
    {"do": "pause", "on": False},
    {"do": "say", "text": "Grüß dich"},
    {"do": "report", "line": 1, "reason": "rude"},
    {"do": "mute", "user": 2, "on": True},
]


@on_both_set_ups
def test_nonsense_gets_documented_answers_and_harms_nothing(own_site):
    site = own_site(SPEEDTISCH_MAX_TABLES=10_000, SPEEDTISCH_MAX_TOURNAMENTS=10_000)
    ada, bob = site.player(), site.player()
    fuzz_the_api(site, ada, bob)
    errors = set().union(*(fuzz_the_socket(game, ada, bob) for game in GAMES))
    assert {"malformed", "malformed_move", "illegal_move", "stale_seq"} <= errors
    assert site.manage("audit").returncode == 0


def fuzz_the_api(site, ada, bob):
    schema = schemathesis.openapi.from_dict(http.get(f"{site.url}/api/v1/openapi.json").json())
    statuses = set()
    for found in schema.get_all_operations():
        operation = found.ok()
        # New ones for each route, since `leave` and `start` use them up.
        make = a_tournament if "/tournaments" in operation.path else some_tables
        subjects = make(ada, bob)
        for mode in GenerationMode:
            statuses |= fuzz_a_route(operation, mode, ada, subjects)
    assert {200, 201, 404, 409, 422} <= statuses


def some_tables(ada, bob):
    tables = [ada.table_for(bob, game=game, clock=None) for game in GAMES]
    tables += [player.open_table("borgo", "people", stake=0) for player in (ada, bob)]
    return [{"table_id": it["id"], "game": it["game"], "seq": it["seq"]} for it in tables]


def a_tournament(organiser, other):
    made = organiser.post("tournaments", name="Fuzzed", game="borgo", format="swiss")
    for player in (organiser, other):
        player.post(f"tournaments/{made['id']}/join")
    return [{"tournament_id": made["id"], "game": game} for game in GAMES]


def fuzz_a_route(operation, mode, player, subjects):
    statuses = set()
    if not (operation.path_parameters or operation.body):
        mode = GenerationMode.POSITIVE  # there is nothing to get wrong
    takes_only_an_id = "/tournaments/" in operation.path and not operation.body
    cases = CASES // 3 if takes_only_an_id else CASES

    @settings(max_examples=cases, suppress_health_check=list(HealthCheck), phases=[Phase.generate])
    @given(operation.as_strategy(generation_mode=mode), st.sampled_from([*subjects, None]))
    def ask(case, real):
        # Chance never hits on a table, a game or a `seq`, and would get no further than that.
        for part in (case.path_parameters, case.body) if real else ():
            if isinstance(part, dict):
                part.update({name: real[name] for name in real.keys() & part.keys()})
        response = case.call(
            base_url=player.url, headers=player.headers, timeout=PATIENCE, proxies={"http": ""}
        )
        case.validate_response(response, checks=CHECKS)
        statuses.add(response.status_code)

    ask()
    return statuses


def fuzz_the_socket(game, *players):
    """Returns the codes of the errors that came back."""
    rng, errors = Random(game), set()
    table_id = players[0].table_for(*players[1:], game=game, clock=None)["id"]
    for _ in range(MESSAGES // 20):
        table = players[0].get(f"tables/{table_id}")
        mover = next(p for p in players if p.name == table["seats"][table["to_move"]]["name"])
        move = {"t": "move", "id": 1, "seq": table["seq"], "move": pick(table, rng)}
        sound = [{"t": "sync", "after": 1}, {"t": "ping", "at": 1}, {"t": "alive", "n": 1}]
        sound += [{"t": "act", "id": 2, **act} for act in ACTS] + [move] * 10
        with mover.socket(table_id) as socket:
            receive(socket, "hello")
            for message in rng.choices(sound, k=20):
                is_bytes = rng.random() < 0.2
                socket.send(
                    garbled(message, rng) if is_bytes else json.dumps(mutated(message, rng))
                )
            socket.send(json.dumps(move))
            errors |= errors_until_pong(socket)
    return errors


def errors_until_pong(socket):
    """A socket answers in order, so the last pong shows that it has outlived all before."""
    errors = set()
    socket.send(json.dumps({"t": "ping", "at": 424242}))
    while (message := json.loads(socket.recv(PATIENCE))).get("at") != 424242:
        if message["t"] == "error":
            assert message["message"]
            errors.add(message["error"])
    return errors
