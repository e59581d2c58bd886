from tests.tiny.rules import GIVE, KEEP

RECORD = {
    "format": 1,
    "game": "tiny",
    "name": "Jörg's\u2028game",
    "options": {"players": 2, "short": True},
    "draws": ["3", "5", "1"],
    "moves": [KEEP, GIVE],
}
ANSWER = {"over": False, "scores_after_move": [[3, 0], [8, 0]]}
WHOLE = {**RECORD, "draws": list("123456"), "moves": [KEEP] * 6}
