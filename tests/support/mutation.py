"""Seeded damage to JSON, for the fuzzers."""

import json

from speedtisch.contract_suite.mutation import ODD_VALUES, mutated

__all__ = ["ODD_VALUES", "garbled", "mutated"]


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
