"""Which of the things that a pass may preserve are the same in two graphs."""

from math import inf

from ..search import TooLarge

# Plans are compared up to this many steps beyond the shortest.
EXTRA_STEPS = 3
PAIR_LIMIT = 3000


def _plan_cost(ends):
    return min((cost for _, is_enough, cost in ends if is_enough), default=inf)


def _cheapest(pairs):
    """Of pairs of a cost and a key, the least for each key."""
    least = {}
    for cost, key in pairs:
        least[key] = min(least.get(key, cost), cost)
    return frozenset((cost, key) for key, cost in least.items())


def shortest(graph):
    frontier, seen, length = {state for _, state in graph.starts}, set(), 0
    while frontier:
        if any(_plan_cost(graph.ends[state]) < inf for state in frontier):
            return length
        seen |= frontier
        frontier = {target for state in frontier for *_, target in graph.moves[state]} - seen
        length += 1
    return None


def least_cost(graph):
    """By Bellman and Ford. It is minus infinity if a plan can gain without end."""
    left = {state: _plan_cost(ends) for state, ends in graph.ends.items()}
    for _ in range(len(left) + 1):
        before = dict(left)
        for state, moves in graph.moves.items():
            left[state] = min([left[state], *(cost + left[target] for _, cost, target in moves)])
        if left == before:
            return min((cost + left[state] for cost, state in graph.starts), default=inf)
    return -inf


def forced_score(graph, role):
    """What a role is sure of by its own moves, whatever else is done or chosen."""
    sure = {
        state: min((dict(scores).get(role, -inf) for scores, *_ in ends), default=-inf)
        for state, ends in graph.ends.items()
    }
    while True:
        before = dict(sure)
        for state, moves in graph.moves.items():
            worst = {}
            for label, _, target in moves:
                own = frozenset(name for name in label if name.startswith(f"$does({role},"))
                worst[own] = min(worst.get(own, inf), sure[target])
            sure[state] = max([sure[state], *worst.values()])
        if sure == before:
            return min((sure[state] for _, state in graph.starts), default=-inf)


def _successors(graph, places):
    by_label = {}
    for paid, state in places:
        for label, cost, target in graph.moves[state]:
            by_label.setdefault(label, []).append((paid + cost, target))
    return {label: _cheapest(pairs) for label, pairs in by_label.items()}


def outcomes(graphs, longest):
    """For each series of steps, its length and the ways in which it ends in each graph."""
    found, frontier = set(), {tuple(_cheapest(graph.starts) for graph in graphs)}
    for length in range(longest + 1):
        following = set()
        for pair in frontier:
            ends = (
                _cheapest(
                    (paid + cost, (scores, is_enough))
                    for paid, state in places
                    for scores, is_enough, cost in graph.ends[state]
                )
                for graph, places in zip(graphs, pair, strict=True)
            )
            found.add((length, *ends))
            old, new = map(_successors, graphs, pair)
            following |= {(old.get(label, ()), new.get(label, ())) for label in old | new}
        if len(frontier := following) > PAIR_LIMIT:
            raise TooLarge
    return found


def preserved(before, after):
    """The words of `al2lp-opt --preserve` that hold. Each demands that no plan is made up."""
    if all(
        getattr(before, part) == getattr(after, part)
        for part in ("starts", "moves", "ends", "scores")
    ):
        return set(PROPERTIES)
    length, least = shortest(before), least_cost(before)
    plays = outcomes((before, after), (length or 0) + EXTRA_STEPS)
    plans = {
        (
            steps,
            *(min((c for c, (_, is_enough) in each if is_enough), default=inf) for each in ends),
        )
        for steps, *ends in plays
    }
    if any(new < old for _, old, new in plans) or (length is None) != (shortest(after) is None):
        return set()
    first = [(old, new) for steps, old, new in plans if steps == length]
    keeps_least = least == least_cost(after)
    holds = {
        "game-values": all(old == new for _, old, new in plays)
        and all(forced_score(before, r) == forced_score(after, r) for r in before.task.roles),
        "all-plans": all(old == new for _, old, new in plans),
        "all-shortest": all(old == new for old, new in first),
        "one-shortest": not first or min(old for old, _ in first) == min(new for _, new in first),
        "all-cheapest": keeps_least and all(old == new for _, old, new in plans if old == least),
        "one-cheapest": keeps_least,
        "solvability": True,
    }
    return {word for word, is_so in holds.items() if is_so}


PROPERTIES = [
    "graph",
    "game-values",
    "all-plans",
    "all-shortest",
    "one-shortest",
    "all-cheapest",
    "one-cheapest",
    "solvability",
]
