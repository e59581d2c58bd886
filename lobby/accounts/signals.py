"""What other apps hear of an account. Each signal carries `user`."""

from django.dispatch import Signal

# These four are sent inside the action's transaction, with the player locked. Tables are locked
# before people, so a receiver that changes tables does so on commit.

# There is a new account, which may have been a guest until now.
signed_up = Signal()

# The player has a new name.
renamed = Signal()

# The player is banned.
banned = Signal()

# One of `is_active`, `is_guest` and `is_bot` has changed.
standing_changed = Signal()

# The player has a new e-mail address, or none. Sent inside the transaction.
address_changed = Signal()

# A player downloads their data. A receiver returns `{"section": data}`, fit for JSON.
# If `lazily` is true, a long section may be an iterator in place of a list.
exporting = Signal()

# An account is about to be erased. Sent outside any transaction, so that it can leave its tables,
# and so that large numbers of rows can be deleted in batches.
leaving = Signal()

# An account is erased. Sent inside the transaction, after `leaving`.
deleting = Signal()

# `user` has blocked `other`. Sent inside the transaction, with both locked, once their friendship
# or request is gone.
blocked = Signal()

# `user` no longer blocks `other`. Sent inside the transaction.
unblocked = Signal()
