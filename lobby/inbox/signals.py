from django.dispatch import Signal

# user_id: a notice of this person was added, read or removed. Sent inside that transaction.
inbox_changed = Signal()
