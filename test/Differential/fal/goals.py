"""Gives a program goals that some state a few steps away meets, or nearly meets."""

from ..search import wander
from .evaluator import System
from .tree import Call, Condition, Members, Rule


def goal_about(rng, call, value, values):
    others = [other for other in values if other != value]
    if value is None:
        return Rule("goals", Condition("unknown", call))
    if others and rng.random() < 0.1:
        return Rule("goals", None, (Condition("=", call, rng.choice(others)),))
    if others and rng.random() < 0.1:
        return Rule("goals", Condition("in", call, Members((value, rng.choice(others)))))
    if value in ("true", "false"):
        return Rule("goals", Condition("holds" if value == "true" else "not", call))
    return Rule("goals", Condition("=", call, value))


def add_goals(program, rng):
    """Returns how many steps the walk to that state took; -1 if there is no first state."""
    system = System(program)
    path = wander(system, rng, rng.randint(3, 9))
    states = [world for node in path for world, _ in system.last_states(node)[:1]]
    if not states:
        return -1
    shares = {"fluents": rng.choice([0.5, 0.8, 1]), "events": 0.2}
    is_twisted = rng.random() < 0.2
    for name, function in program.functions.items():
        for arguments, cell in system.cells[name].items():
            value, values = states[-1][name][cell], system.ranges[name]
            has_changed = value != states[0][name][cell]
            if rng.random() < shares.get(function.kind, 0) * (1.5 if has_changed else 0.6):
                if is_twisted and rng.random() < 0.4:
                    value = rng.choice(values)
                program.rules.append(goal_about(rng, Call(name, arguments), value, values))
    return len(path) - 1
