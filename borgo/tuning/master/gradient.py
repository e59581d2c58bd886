"""The core's evaluation again in NumPy, for many positions at once, and its gradient."""

from itertools import pairwise
from typing import Final, NamedTuple

import numpy as np

from borgo.master.book import Weights
from borgo.master.core.layout import (
    CHANNELS,
    FACTS,
    LOOSE,
    NETS,
    NOBODY,
    NOTE_BASE,
    NOTE_NET,
    NOTE_SCALE,
    NOTE_SEAT,
    REGION_FACTS,
    SCALED,
    SCORES,
    SEAT_NET,
    SEATS,
    UNIT,
    Array,
)

CHANCES_WEIGHT: Final = 0.5  # of the chances' cross entropy, beside the scores' squared error
_ROWS: Final = SEATS + 1  # of sums, for each position


class Batch(NamedTuple):
    notes: list[Array]  # by net
    rows: list[Array]  # by net and note, the row of sums that it belongs to
    targets: Array


class Fit(NamedTuple):
    scores: Array  # by position and seat, as are the chances
    chances: Array
    gradient: dict[str, Array]


def batches(notes: list[Array], targets: Array, count: int) -> list[Batch]:
    """Deals the positions out in turn, so that each batch has some of every game."""
    positions = np.repeat(np.arange(len(notes)), [len(each) for each in notes])
    flat = np.concatenate(notes)
    groups = (positions % count * NETS + flat[:, NOTE_NET]).astype(np.int16)
    order = np.argsort(groups, kind="stable")
    flat = flat[order]
    rows = positions[order] // count * _ROWS + flat[:, NOTE_SEAT].astype(int)
    ends = np.searchsorted(groups[order], np.arange(count * NETS + 1))
    parts = [slice(*pair) for pair in pairwise(ends)]
    return [
        Batch([flat[part] for part in own], [rows[part] for part in own], targets[index::count])
        for index in range(count)
        for own in [parts[index * NETS : (index + 1) * NETS]]
    ]


def fit(weights: Weights, batch: Batch) -> Fit:
    """Only differences between scores count, so each position's mean error is taken off."""
    first, second = weights["first"], weights["second"]
    size = len(batch.targets)
    sums, regions = np.zeros(size * _ROWS * CHANNELS), []
    for net in range(SEAT_NET):
        notes = batch.notes[net]
        facts = notes[:, : FACTS if net < LOOSE else REGION_FACTS]
        hidden = np.maximum(facts @ first[net, : facts.shape[1]], 0)
        answers = hidden @ second[net]
        answers[:, :SCALED] *= notes[:, NOTE_SCALE, None]
        answers[:, 0] += notes[:, NOTE_BASE]
        cells = batch.rows[net][:, None] * CHANNELS + np.arange(CHANNELS)
        sums += np.bincount(cells.ravel(), answers.ravel(), len(sums))
        regions.append((facts, hidden))

    notes, by_seat = batch.notes[SEAT_NET], sums.reshape(size, _ROWS, CHANNELS)
    at, seat = np.divmod(batch.rows[SEAT_NET], _ROWS)
    players = np.bincount(at)[at]
    own, facts = by_seat[at, seat], notes[:, :FACTS].copy()
    others = (by_seat[:, :SEATS].sum(1)[at] - own) / (players[:, None] - 1)
    facts[:, : 3 * CHANNELS] = np.hstack([own, others, by_seat[at, NOBODY]])
    hidden = np.maximum(facts @ first[SEAT_NET], 0)
    answers = hidden @ second[SEAT_NET]

    def mean(values: Array) -> Array:
        return np.bincount(at, values)[at] / players

    scores = notes[:, NOTE_BASE] + own[:, 0] + own[:, SCALED] + answers[:, 0]
    spread = notes[:, NOTE_SCALE] * np.exp(mean(answers[:, 1]))
    logits = np.clip(UNIT * (scores - mean(scores)) / spread, -40, 40)
    chances = np.exp(logits) / (mean(np.exp(logits)) * players)
    errors = scores - batch.targets[at, SCORES + seat] / UNIT

    # The chances only teach the spread: the scores have the less noisy targets.
    slopes = np.zeros_like(answers)
    slopes[:, 0] = errors - mean(errors)
    slopes[:, 1] = CHANCES_WEIGHT * mean((batch.targets[at, seat] - chances) * logits)
    gradient = {name: np.zeros_like(weights[name]) for name in ("first", "second")}
    back = _back(weights, gradient, SEAT_NET, facts, hidden, slopes) @ first[SEAT_NET].T
    to_own, to_others, to_loose = np.split(back[:, : 3 * CHANNELS], 3, axis=1)
    to_others = to_others / (players[:, None] - 1)
    to_own[:, [0, SCALED]] += slopes[:, :1]
    starts = np.flatnonzero(seat == 0)
    to_sums: Array = np.zeros(by_seat.shape, np.float32)
    to_sums[at, seat] = to_own + np.add.reduceat(to_others, starts)[at] - to_others
    to_sums[:, NOBODY] = np.add.reduceat(to_loose, starts)
    for net, (facts, hidden) in enumerate(regions):
        slopes = to_sums.reshape(-1, CHANNELS).take(batch.rows[net], axis=0)
        slopes[:, :SCALED] *= batch.notes[net][:, NOTE_SCALE, None]
        _back(weights, gradient, net, facts, hidden, slopes)
    return Fit(UNIT * scores, chances, {name: each / size for name, each in gradient.items()})


def _back(
    weights: Weights,
    gradient: dict[str, Array],
    net: int,
    facts: Array,
    hidden: Array,
    slopes: Array,
) -> Array:
    """Enters one net's gradient, and gives the slopes at its hidden layer."""
    gradient["second"][net] = hidden.T @ slopes
    inner = slopes @ weights["second"][net].T
    inner *= hidden > 0
    gradient["first"][net, : facts.shape[1]] = facts.T @ inner
    return inner
