"""Puzzles that also have costs, concurrent actions, choices, `#show` or `@N`.

Wild programs have these too, but seldom anything for the optimiser's analyses to find.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from . import puzzles
from .goals import add_goals
from .terms import ordered
from .tree import Call, Condition, Cost, Members, Rule, find


def add_costs(b):
    for _ in range(b.rng.randint(1, 3)):
        b.add(f":- {b.test(b.rng.choice(['actions', 'actions', 'fluents']))}.")
        b.program.rules[-1] = replace(b.program.rules[-1], head=Cost(b.rng.choice([-2, 1, 3, 5])))


def allow_concurrency(b):
    b.program.concurrent = True


def add_choice(b):
    """A static, a first value or the result of an action is left open."""
    place = b.rng.choice(["static", "start", "step"])
    if place == "step":
        functions = b.program.functions
        b.add(f"{b.effect()} :- {b.test('actions')}.")
        rule = b.program.rules.pop()
        values = ordered(b.members(functions[rule.head.left.name].range))
        either = Members((rule.head.right, b.rng.choice(values)))
        b.program.rules.append(replace(rule, head=Condition("in", rule.head.left, either)))
        return
    sides = b.sort("side", ["heads", "tails"])
    b.declare("static" if place == "static" else "fluents", "luck", "side")
    choice = Condition("in", Call("luck"), Members(tuple(sides)))
    b.program.rules.append(Rule("rules" if place == "static" else "initially", choice))
    for side in sides:
        b.add(f":- {b.test('actions')}, luck = {side}.")


def show_a_fluent(b):
    b.program.shown = [b.pick("fluents")[0]]


def add_timed_rule(b):
    rules = [f":- {b.test('actions')}.", f":- {b.test('fluents')}, {b.test('fluents')}."]
    b.add(b.rng.choice([*rules, f"{b.effect()} :- {b.test('actions')}."]))
    b.program.rules[-1] = replace(b.program.rules[-1], at=b.rng.randint(1, 3))


ADDITIONS = (add_costs, allow_concurrency, add_choice, show_a_fluent, add_timed_rule)


class Generator(NamedTuple):
    """Its puzzles have one construct, and sometimes a second."""

    addition: Callable

    def generate(self, rng):
        b = puzzles.without_goals(rng)
        for addition in dict.fromkeys([self.addition, *rng.sample(ADDITIONS, b.chance(0.3))]):
            addition(b)
        add_goals(b.program, rng)
        return b.program


GENERATORS = tuple(map(Generator, ADDITIONS))


def constructs_in(program):
    rules = [rule for rule in program.rules if rule.section != "goals"]
    heads = tuple(rule.head for rule in rules)
    uses = {
        "costs": any(find(Cost, heads)),
        "concurrency": program.concurrent,
        "choices": any(isinstance(head, Condition) and head.operator == "in" for head in heads),
        "#show": program.shown,
        "@N": any(rule.at for rule in rules),
    }
    return [name for name, is_used in uses.items() if is_used]
