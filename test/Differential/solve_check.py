"""Checks what `al2lp solve` claims. It replays its plans itself, on rules that are checked too."""

import json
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


def actions_of(plan):
    return tuple(frozenset(atom for atom in label if atom[0] == "does") for label in plan)


class SolveCheck(Trial):
    def __init__(self, case, variant):
        super().__init__(case, variant)
        rng = random.Random(variant.seed)
        self.lists_all = rng.random() < 0.3 and self.search.costs(self.longest) is not None
        self.options += ["-n", str(PLAN_LIMIT + 1 if self.lists_all else 1)]
        self.options += ["-j", rng.choice("12")]
        self.maximises = (
            "--goal" in self.source.options and not variant.bound and rng.random() < 0.4
        )
        if self.maximises:
            at = self.source.options.index("--goal")
            del self.source.options[at : at + 2]

    def solve(self, is_hopeless):
        limit = HOPELESS_PATIENCE if is_hopeless else PATIENCE
        command = ["al2lp", "solve", "-", "--format", "json", "--time-limit", limit]
        done = run([*command, *self.source.options, *self.options], self.source.text, (0, 3, 4))
        outcome = json.loads(done.stdout)
        tally[f"solve ends {outcome['status']}"] += 1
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

    def check_plans(self, outcome):
        shortest, plans = self.search.shortest, outcome["plans"]
        for plan in plans:
            require(not plan["shortest"] or len(plan["steps"]) == shortest, "not shortest", outcome)
        lengths = range(shortest, (self.longest if self.variant.bound else shortest) + 1)
        costs = [self.search.costs(length) for length in lengths]
        if "cost" in plans[0] and None not in costs:
            least = min(cost for each in costs for cost in each.values())
            require(plans[0]["cost"] == least, "wrong cost", outcome)
        elif self.lists_all and costs[0] and not self.variant.bound:
            listed = {json.dumps(plan["steps"]) for plan in plans}
            is_whole = len(listed) == len(set(map(actions_of, costs[0])))
            require(is_whole or len(plans) > PLAN_LIMIT, "wrong number of plans", outcome)

    def check(self):
        if self.maximises:
            self.check_score()
            return
        shortest = self.search.shortest
        is_hopeless = shortest is None or shortest > self.longest
        outcome = self.solve(is_hopeless)
        require(shortest is None or outcome["status"] != "unsolvable", "false proof", outcome)
        require((outcome["status"] == "solved") != is_hopeless, "wrong status", outcome)
        if outcome.get("plans"):
            self.check_plans(outcome)
