"""A game's lessons, and the games that a newcomer is offered."""
