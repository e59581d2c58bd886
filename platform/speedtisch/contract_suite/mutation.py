"""Seeded damage to JSON, for the fuzzers."""

ODD_VALUES = [
    *(None, True, False, 0, 1, -1, 2, 7, 2**31, 2**63, -(10**40), 0.5, 1.0, 1e308),
    *("", " ", "0", "ä", "\0", "\ud800", "%s {x}", "<b>", "x" * 600),
    *([], [[]], [None], [1], ["a"], [{}], {}, {"": None}, {"do": []}, {"\ud800": 1}),
]


def mutated(value, rng):
    """A copy with one part replaced, dropped, doubled or added."""
    if not isinstance(value, dict | list) or not value or rng.random() < 0.05:
        return rng.choice(ODD_VALUES)
    copy = value.copy()
    key = rng.choice(list(copy) if isinstance(copy, dict) else range(len(copy)))
    luck = rng.random()
    if luck < 0.8:
        copy[key] = mutated(copy[key], rng)
    elif luck < 0.9:
        del copy[key]
    elif isinstance(copy, list):
        copy.insert(rng.randrange(len(copy)), copy[key])
    else:
        copy[rng.choice(["", "extra", "id", "\ud800"])] = rng.choice(ODD_VALUES)
    return copy
