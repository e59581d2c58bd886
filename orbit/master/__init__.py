"""Speedorbit's master. Importing this loads neither Numba nor NumPy; asking it does."""

from orbit.master.answers import OrbitMaster

__all__ = ["OrbitMaster"]
