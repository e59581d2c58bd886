"""The load driver: it plays real games over sockets, and counts what they cost the server."""
