"""Whose turn it is, and until when: the notices of tables, and deadlines in lists."""
