"""Seeded damage to JSON, for the fuzzers."""

import json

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


def garbled(value, rng):
    """The JSON as one line of bytes that is cut short, or has a stretch overwritten."""
    data = json.dumps(value).encode()
    at = rng.randrange(1, len(data))
    depth = rng.choice([20, 400, 950, 5000])
    junk = [rng.randbytes(3), b"9" * 5000, b"NaN", b"[" * depth + b"]" * depth, b"\\u"]
    if rng.random() < 0.25:
        return data[:at]
    stretch = rng.choice(junk).replace(b"\n", b"").replace(b"\r", b"")
    return data[:at] + stretch + data[at + rng.randrange(3) :]
