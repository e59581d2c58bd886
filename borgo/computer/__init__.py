"""The computer players and their advice. They are pure, and are given their source of chance."""
