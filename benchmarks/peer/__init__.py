"""boardgame.io, which a move's cost is compared with. It is installed from npm for each run."""
