"""Players, and how they log in."""

AUTH_USER_MODEL = "accounts.User"
