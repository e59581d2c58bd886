"""Self-play for developers: tuning the strong computer, and measuring against a greedy baseline."""
