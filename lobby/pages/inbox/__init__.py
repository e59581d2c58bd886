"""The inbox, its bell, and the pages and requests that choose how notices go out."""
