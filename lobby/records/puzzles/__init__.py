"""Finding puzzles, and the file that a game ships them in. Nothing here needs a database."""
