"""Prometheus metrics. Each process counts in memory, and adds to the totals now and then."""
