"""What other apps hear of an account. Each signal carries `user`."""

from django.dispatch import Signal

# A player downloads their data. A receiver returns `{"section": data}`, fit for JSON.
exporting = Signal()

# An account must leave its tables. Sent before `deleting`, outside any transaction.
leaving = Signal()

# An account is about to be erased. Sent inside the transaction, after it has left its tables.
deleting = Signal()
