"""A few Taler for what a player does alone, each once."""
