"""The weighted matching behind pairings at tables of two."""

from collections.abc import Mapping


def cheapest(costs: Mapping[tuple[int, int], int]) -> list[list[int]]:
    """As many of these pairs as can be had with nobody in two, at the least cost."""
    import networkx  # It takes a moment and some memory, which most sites need not spend.

    graph: networkx.Graph[int] = networkx.Graph()
    graph.add_weighted_edges_from((*pair, cost) for pair, cost in costs.items())
    return sorted(map(sorted, networkx.min_weight_matching(graph)))
