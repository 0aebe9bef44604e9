"""Runs each state-space search alone, and checks every plan, bound and verdict that it reports.
In `solve`, the first search leaves the others no time."""

import json
import math
import random
import re
from dataclasses import replace
from functools import cache

from .output_check import OutputCheck
from .search import Search
from .solve_check import SCORES, require
from .trial import run, tally


@cache
def search_names():
    listed = re.search(r"--search TEXT:\{(.*?)\}", run(["al2lp-opt", "--help"], "").stdout)
    return listed[1].split(",")


def cheapest_by(edges):
    """The least cost at each node, of (node, cost) pairs."""
    costs = {}
    for node, cost in edges:
        costs[node] = min(cost, costs.get(node, cost))
    return costs


class SearchCheck(OutputCheck):
    def cost_of(self, search, steps):
        """What those steps cost, or None if they are no plan."""
        costs = cheapest_by((edge.target, edge.cost) for edge in search.starts)
        for step in steps:
            done = {self.original(action.removeprefix("$does")) for action in step}
            costs = cheapest_by(
                (edge.target, cost + edge.cost)
                for node, cost in costs.items()
                for edge in search.moves(node)
                if done == {f"({a[1]},{a[2]})" for a in edge.label if a[0] == "does"}
            )
        ends = (cost + edge.cost for node, cost in costs.items() for edge in search.ends(node))
        return min(ends, default=None)

    def searches_by_score(self, rng):
        if "--goal" not in self.source.options or rng.random() < 0.4:
            return {None: self.search}
        games = {score: replace(self.case.program, score=score) for score in SCORES}
        return {score: Search(self.case.language.system(game)) for score, game in games.items()}

    def check_outcome(self, outcome, searches, quality):
        limit = self.longest if self.variant.bound else math.inf
        for plan in outcome["plans"]:
            cost = self.cost_of(searches[plan["score"]], plan["steps"])
            require(cost is not None and len(plan["steps"]) <= limit, "wrong plan", outcome)
            require(plan["cost"] in (None, cost), "wrong cost", outcome)
        solvable = [score for score, search in searches.items() if search.shortest is not None]
        reached = [score for score in solvable if searches[score].shortest <= limit]
        verdict = outcome["verdict"]
        require(verdict != "no plan" or not solvable, "false proof", outcome)
        if not reached:
            require(verdict.startswith("no plan") or verdict == "gave up", "no such plan", outcome)
            return
        require(not verdict.startswith("no plan"), "false proof", outcome)
        search = searches[reached[-1]]
        least = search.least_cost(search.shortest if quality == "shortest" else limit)
        # The bounds are of the best score found or, with no plan, of the highest.
        scores = [plan["score"] for plan in outcome["plans"]] or searches
        if max(score or 0 for score in scores) == (reached[-1] or 0):
            require((outcome["leastSteps"] or 0) <= search.shortest, "false bound", outcome)
        if quality != "any" and least > -math.inf and outcome["leastCost"] is not None:
            require(outcome["leastCost"] <= least, "false bound", outcome)
        if verdict == "costs fall for ever":
            require(least == -math.inf, "false proof", outcome)
        elif verdict == "optimal":
            best = [plan for plan in outcome["plans"] if plan["score"] == reached[-1]]
            if quality == "shortest":
                best = [plan for plan in best if len(plan["steps"]) == search.shortest]
            if quality != "any":
                best = [plan for plan in best if plan["cost"] in (None, least)]
            require(best, "not the best", outcome)

    def check(self):
        if not self.case.program.is_timed:
            return
        rng = random.Random(self.variant.seed)
        self.spellings = {json.dumps(written): written for written in self.source.names}
        searches = self.searches_by_score(rng)
        lowered = run(["al2lp", "-", *self.source.options, "--emit", "ir"], self.source.text).stdout
        if len(searches) > 1:
            lowered = re.sub(r"(?m)^#target .*", "", lowered)
        qualities = ["any", "shortest", "shortest", *["cheapest"] * 3 * ("#minimize" in lowered)]
        quality = rng.choice(qualities)
        options = [*self.options, "--quality", quality, *["--eager"] * (rng.random() < 0.7)]
        for name in search_names():
            outcome = json.loads(
                run(["al2lp-opt", "-", "--search", name, *options], lowered).stdout
            )
            if outcome["verdict"] == "refused":
                return
            tally[f"search {name} ends {outcome['verdict']}"] += 1
            tally[f"search {name} plans"] += len(outcome["plans"])
            self.check_outcome({"search": name, **outcome}, searches, quality)
            require(name != "all" or outcome["verdict"] != "gave up", "gave up", outcome)
