"""Checks what `al2lp solve` claims. It replays its plans itself, on rules that are checked too."""

import json
import math
import random
from dataclasses import replace

from .search import PLAN_LIMIT, Search
from .trial import Mismatch, Trial, run, tally

# A search for a plan that does not exist may go on for ever.
PATIENCE, HOPELESS_PATIENCE = "100", "0.3"
SCORES = (0, 50, 100)


def require(holds, kind, outcome):
    if not holds:
        raise Mismatch(kind, json.dumps(outcome))


class Refused(Exception):
    """The state-space engine cannot take the program."""


def actions_of(plan):
    return tuple(frozenset(atom for atom in label if atom[0] == "does") for label in plan)


class SolveCheck(Trial):
    def __init__(self, case, variant):
        super().__init__(case, variant)
        rng = random.Random(variant.seed)
        self.lists_all = rng.random() < 0.3 and self.search.costs(self.longest) is not None
        self.options += ["-n", str(PLAN_LIMIT + 1 if self.lists_all else 1)]
        self.options += ["-j", rng.choice("112")]
        self.engine = rng.choice([None, "asp", "asp", "search"])
        self.options += ["--engine", self.engine] * bool(self.engine)
        self.maximises = (
            "--goal" in self.source.options and not variant.bound and rng.random() < 0.4
        )
        if self.maximises:
            at = self.source.options.index("--goal")
            del self.source.options[at : at + 2]

    def solve(self, is_hopeless):
        limit = HOPELESS_PATIENCE if is_hopeless else PATIENCE
        command = ["al2lp", "solve", "-", "--format", "json", "--time-limit", limit]
        done = run([*command, *self.source.options, *self.options], self.source.text, (0, 1, 3, 4))
        if done.returncode == 1:
            require("[unbounded-cost]" in done.stderr, "exit code 1", done.stderr)
            outcome = {"status": "unbounded"}
        else:
            outcome = json.loads(done.stdout)
        if self.engine == "search" and "cannot take this program" in outcome.get("reason", ""):
            raise Refused
        tally[f"solve ends {outcome['status']}"] += 1
        tally[f"solve by {self.engine or 'both'} ends {outcome['status']}"] += 1
        return outcome

    def check_score(self):
        games = {score: replace(self.case.program, score=score) for score in SCORES}
        searches = {score: Search(self.case.language.system(game)) for score, game in games.items()}
        reached = [score for score, search in searches.items() if search.shortest is not None]
        outcome = self.solve(100 not in reached)
        require(100 not in reached or outcome["status"] == "solved", "not solved", outcome)
        require(not reached or outcome["status"] != "unsolvable", "false proof", outcome)
        for plan in outcome["plans"]:
            require(plan["goal"] in reached, "wrong score", outcome)
            require(not plan["best"] or plan["goal"] == reached[-1], "not the best", outcome)

    def least_cost(self):
        """That of the plans which the options compare, or None if there are too many."""
        variant = self.variant
        if variant.bound == "--horizon":
            costs = self.search.costs(self.longest)
            return costs and min(costs.values())
        if variant.bound:
            return self.search.least_cost(self.longest)
        is_cheapest = variant.plans == "cheapest"
        return self.search.least_cost(math.inf if is_cheapest else self.search.shortest)

    def check_plans(self, outcome):
        shortest, plans = self.search.shortest, outcome["plans"]
        for plan in plans:
            require(not plan["shortest"] or len(plan["steps"]) == shortest, "not shortest", outcome)
        length = len(plans[0]["steps"])
        has_costs = "cost" in plans[0] and self.variant.plans != "any"
        if self.variant.bound == "--horizon":
            require(length == self.longest, "wrong length", outcome)
        elif not has_costs and (self.lists_all or self.variant.plans in ("shortest", "one")):
            require(plans[0]["shortest"], "not proved shortest", outcome)
        if has_costs:
            require(self.least_cost() in (None, plans[0]["cost"]), "wrong cost", outcome)
            require(plans[0]["best"], "not proved cheapest", outcome)
        if self.lists_all and (costs := self.search.costs(length)):
            least = min(costs.values())
            expected = {actions_of(plan) for plan, cost in costs.items() if cost == least}
            listed = {json.dumps(plan["steps"]) for plan in plans}
            is_whole = len(listed) == len(expected) or len(plans) > PLAN_LIMIT
            require(is_whole, "wrong number of plans", outcome)
            tally["lists compared"] += 1

    def check_outcome(self):
        shortest = self.search.shortest
        is_hopeless = shortest is None or shortest > self.longest
        if self.variant.bound == "--horizon":
            is_hopeless = self.search.costs(self.longest) == {}
        has_costs = "#minimize" in self.source.text
        is_open_ended = has_costs and self.variant.plans == "cheapest" and not self.variant.bound
        falls = is_open_ended and not is_hopeless and self.least_cost() == -math.inf
        # The solver alone may take very long to bound the length of a cheapest plan.
        may_stop = is_open_ended and self.engine != "search" and self.case.program.is_timed
        outcome = self.solve(is_hopeless or may_stop)
        if may_stop and outcome["status"] == "limit":
            for plan in outcome.get("plans", []):
                require(
                    not plan["best"] or plan["cost"] == self.least_cost(), "false proof", outcome
                )
            return
        require((outcome["status"] == "unbounded") == falls, "wrong verdict on costs", outcome)
        require(shortest is None or outcome["status"] != "unsolvable", "false proof", outcome)
        require(falls or (outcome["status"] == "solved") != is_hopeless, "wrong status", outcome)
        if outcome.get("plans"):
            self.check_plans(outcome)

    def check(self):
        try:
            (self.check_score if self.maximises else self.check_outcome)()
        except Refused:
            tally["solve by search refuses"] += 1
