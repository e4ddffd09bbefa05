"""The best set of pairs among all possible ones, by networkx's maximum-weight matching."""

from collections.abc import Mapping, Sequence

from clubrater.model.ids import CompetitorId

NOBODY = CompetitorId(-1)  # the opponent of the odd one out


def cheapest_pairs(
    costs: Mapping[tuple[CompetitorId, CompetitorId], Sequence[int]],
) -> list[tuple[CompetitorId, CompetitorId]]:
    """Return as many of the given pairs as can play at once, in the order given.

    A cost is a list of whole numbers from 0 up. The sum of the first ones is the least possible,
    then that of the second ones, and so on.
    """
    import networkx  # a quarter of a second that start-up should not pay

    most_pairs = len({player for pair in costs for player in pair}) // 2
    # Python's integers are exact at any size, so each criterion can outweigh all after it.
    scales = [max(column) * most_pairs + 1 for column in zip(*costs.values(), strict=True)]
    weights = {}
    for pair, cost in costs.items():
        weight = 0
        for part, scale in zip(cost, scales, strict=True):
            weight = weight * scale + part
        weights[pair] = weight
    ceiling = max(weights.values(), default=0) + 1
    graph: networkx.Graph[int] = networkx.Graph()
    graph.add_weighted_edges_from((a, b, ceiling - weight) for (a, b), weight in weights.items())
    matched = networkx.max_weight_matching(graph, maxcardinality=True)
    return [(a, b) for a, b in costs if (a, b) in matched or (b, a) in matched]
