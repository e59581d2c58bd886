"""The feed hands on every row once and in order, and moves one by one where it can."""

import pytest

# Each step is a heartbeat's revision, or a message as [the table's seq, its rows, is a sync].
PLAY = """async (steps) => {
  const { Feed } = await import("/static/lobby/live/feed.js");
  const batches = [];
  const feed = new Feed({ send() {} }, ({ rows }) => batches.push(rows.map((row) => row.seq)));
  for (const step of steps) {
    if (typeof step === "number") feed.hearBeat(step);
    else {
      const [seq, rows, sync] = step;
      feed.receive({ table: { seq, rev: seq }, rows: rows.map((seq) => ({ seq })), sync });
    }
  }
  return batches.filter((batch) => batch.length);
}"""

CASES = {
    "a heartbeat overtakes moves": ([2, [2, [2]], [3, [3]], [3, [2, 3], True]], [[2], [3]]),
    "a move is lost": ([[3, [3]], [3, [2, 3], True], [4, [4]]], [[2, 3], [4]]),
    "a move comes twice": ([[2, [2]], [2, [2]], [3, [3]]], [[2], [3]]),
}


@pytest.mark.parametrize("case", CASES)
def test_rows_are_handed_on_once(visit, case):
    steps, batches = CASES[case]
    assert visit("/").evaluate(PLAY, [[1, [1], True], *steps]) == [[1], *batches]
