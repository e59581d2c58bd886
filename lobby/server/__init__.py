"""A web process and a worker: their start, their background threads, health and metrics."""
