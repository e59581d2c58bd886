"""What other apps may hear. Each is sent once, inside the transaction that causes it, with the
table and then its people locked. The sender is the `Table` class."""

from django.dispatch import Signal

# table, user_id, seat, points, left: leaderboard points for a game, or the penalty for leaving it.
points_earned = Signal()

# table, ranks (user id to rank, 1 is best): a rated game between people is decided.
ranked = Signal()

# table: its last rival has left a game that is under way, so the one who stays has won it.
won_by_staying = Signal()

# table: it is finished or aborted. Its changes are not saved yet, so read them from `table`.
table_ended = Signal()

# table, rows, before: it has been written. `rows` are the new ones of its log, and `before` has the
# earlier value of each column that changed, JSON as text. Here only the table is locked.
table_changed = Signal(use_caching=True)

# These five are sent with only the table locked, before it is saved.

# table, call, user_id, deadline: a person is called back to it. See `core.calls`.
called = Signal()

# table, calls: these calls are dealt with, or no longer true.
calls_ended = Signal()

# table, user_id: the computer has made this person's turn at a slow table.
deadline_missed = Signal()

# table, user_id, why: an absent person has lost their seat: "missed", "stalled", or by the "host".
seat_lost = Signal()

# table, user_id: this person has seen how it stands.
looked = Signal()
