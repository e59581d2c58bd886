"""The analysis board. The browser holds the tree of moves, and the server referees it."""
