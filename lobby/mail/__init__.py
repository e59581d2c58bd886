"""Outgoing mail. `outbox.send` is the way in."""
