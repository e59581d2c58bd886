from django.dispatch import Signal

# tournament: it has been written. Sent inside the transaction, with the tournament locked.
tournament_changed = Signal()
