"""Gives a game an end and scores that a state a few moves away earns, or nearly earns."""

from ..search import wander
from .evaluator import System
from .tree import kif, name_of


def add_goals(game, rng):
    system = System(game)
    path = wander(system, rng, rng.randint(3, 8))
    share = rng.choice([0.6, 1, 1])
    seen = sorted(frozenset().union(*path), key=kif)
    tests = [
        f"(true {kif(fluent)})" if fluent in path[-1] else f"(not (true {kif(fluent)}))"
        for fluent in seen
        if name_of(fluent) != "step"
        and rng.random() < share * (1 if fluent in path[-1] - path[0] else 0.3)
    ]
    if seen and rng.random() < 0.15:
        tests.append(f"(true {kif(rng.choice(seen))})")
    game.add(f"(<= solved {' '.join(tests)}) (<= halfway {' '.join(tests[::2])})")
    has_end = any(rule.head == "terminal" for rule in game.rules)
    game.add("(<= terminal solved)" * (not has_end or rng.random() < 0.6))
    for role in system.roles:
        wins = "solved" if role == system.roles[0] or rng.random() < 0.6 else "halfway"
        styles = [
            f"(<= (goal {role} 100) {wins}) (<= (goal {role} 0) (not {wins}))",
            f"(<= (goal {role} 0) (not {wins})) (<= (goal {role} 100) (not (goal {role} 0)))",
            f"(<= (goal {role} 100) {wins}) (<= (goal {role} 50) halfway (not {wins}))",
            f"""(<= (rank {role} top) {wins}) (<= (rank {role} middle) halfway)
                (prize top 100) (prize middle 50)
                (<= (goal {role} ?s) (rank {role} ?k) (prize ?k ?s))""",
        ]
        game.add(rng.choice(styles))
    game.score = rng.choice([100, 100, 100, 50])
    game.role = rng.choice([None, "all", *system.roles])
