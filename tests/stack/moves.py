"""Picks moves from a game's view, as a browser does: with no rules of its own."""


def pick(table, rng):
    return {"borgo": _borgo, "orbit": _orbit, "tiny": _tiny}[table["game"]](table["view"], rng)


def _borgo(view, rng):
    x, y, rot, _, _, spots, _ = rng.choice(view["drawn"]["places"])
    figure = rng.choice(spots)[0] if spots and rng.random() < 0.4 else None
    return {"x": x, "y": y, "rot": rot, "figure": figure}


def _orbit(view, rng):
    """It takes what it can, so that the game ends long before the turn limit."""
    if view["doable"]:
        mission = view["doable"][0]
        return {"do": "mission", "card": mission["card"], "give": mission["payments"][0]["give"]}
    if view["takeable"]:
        return {"do": "take", "card": view["bay"][rng.choice(view["takeable"])]}
    return {"do": rng.choice(view["can"])}


def _tiny(view, rng):
    return rng.choice(view["legal"])
