"""Finds plans by trying everything.

A system has `starts()`, which gives the edges into the first states; `moves(node)`; and
`ends(node)`, which gives an edge for each way that the goal holds there. An edge's label is a set
of shown atoms, each a predicate and the text of its arguments without the step. A plan is the tuple
of its edges' labels, so that one of n steps has n + 2.
"""

import math
from functools import cache
from typing import NamedTuple

NODE_LIMIT = 400
PLAN_LIMIT = 150


class TooLarge(Exception):
    """Trying everything would take too long."""


class _TooMany(Exception):
    pass


class Edge(NamedTuple):
    label: frozenset
    cost: int
    target: object = None


def components(dependencies):
    """The groups of mutually dependent keys, each after those that it depends on."""
    reached = {}
    for start in dependencies:
        reached[start], pending = {start}, [start]
        while pending:
            fresh = dependencies[pending.pop()] - reached[start]
            reached[start] |= fresh
            pending += fresh
    groups = [
        tuple(other for other in dependencies if other in reached[key] and key in reached[other])
        for key in dependencies
    ]
    return sorted(dict.fromkeys(groups), key=lambda group: len(reached[group[0]]))


def wander(system, rng, steps):
    """The nodes of a random walk that visits none twice."""
    path, edges = [], system.starts()
    while fresh := [edge.target for edge in edges if edge.target not in path]:
        path.append(rng.choice(fresh))
        edges = system.moves(path[-1]) if len(path) <= steps else []
    return path


def _extend(cheapest, edge, rests):
    for rest, cost in rests.items():
        plan = (edge.label, *rest)
        cheapest[plan] = min(cheapest.get(plan, edge.cost + cost), edge.cost + cost)
    if len(cheapest) > PLAN_LIMIT:
        raise _TooMany


class Free:
    """A system in which nothing costs anything."""

    def __init__(self, system):
        self.system = system

    def __getattr__(self, name):
        edges = getattr(self.system, name)
        return lambda *node: [edge._replace(cost=0) for edge in edges(*node)]


class Search:
    def __init__(self, system):
        self.starts = system.starts()
        self.moves = cache(system.moves)
        self.ends = cache(system.ends)
        self.rests = cache(self._rests)
        self.shortest = self._shortest()

    def _shortest(self):
        """The least length of a plan, or None if there is none at all."""
        frontier = {edge.target for edge in self.starts}
        seen, length = set(frontier), 0
        while frontier:
            if len(seen) > NODE_LIMIT:
                raise TooLarge
            if any(self.ends(node) for node in frontier):
                return length
            frontier = {edge.target for node in frontier for edge in self.moves(node)} - seen
            seen |= frontier
            length += 1
        return None

    def least_cost(self, most_steps=math.inf):
        """That of any plan of up to so many steps. It is minus infinity if there is no least."""
        costs, fallen, steps = {}, {}, 0
        offers = [(edge.target, edge.cost) for edge in self.starts]
        while offers and steps <= most_steps:
            # No path without a cycle has more steps than there are nodes.
            is_cycling = most_steps == math.inf and steps > len(costs)
            for node, cost in offers:
                if cost < costs.get(node, math.inf):
                    costs[node] = fallen[node] = -math.inf if is_cycling else cost
            if len(costs) > NODE_LIMIT:
                raise TooLarge
            offers = [
                (e.target, fallen[node] + e.cost) for node in fallen for e in self.moves(node)
            ]
            fallen, steps = {}, steps + 1
        return min(cost + edge.cost for node, cost in costs.items() for edge in self.ends(node))

    def _rests(self, node, steps):
        cheapest = {}
        for edge in self.moves(node) if steps else self.ends(node):
            _extend(cheapest, edge, self.rests(edge.target, steps - 1) if steps else {(): 0})
        return cheapest

    def costs(self, length):
        """Each plan of that length with its least cost, or None if there are too many."""
        cheapest = {}
        if self.shortest is not None and length >= self.shortest:
            try:
                for edge in self.starts:
                    _extend(cheapest, edge, self.rests(edge.target, length))
            except _TooMany:
                return None
        return cheapest

    def accepts(self, plan):
        edges = self.starts
        for index, label in enumerate(plan[:-1]):
            follow = self.moves if index < len(plan) - 2 else self.ends
            nodes = {edge.target for edge in edges if edge.label == label}
            edges = [edge for node in nodes for edge in follow(node)]
        return any(edge.label == plan[-1] for edge in edges)
