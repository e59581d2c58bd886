"""Notices: the inbox, and their delivery by Web Push and by mail."""
