"""Messages to sockets, in this process and in all others."""
