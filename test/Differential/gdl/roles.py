"""Puzzles for several roles, which move at once or in turns."""

from dataclasses import replace

from . import puzzles
from .goals import add_goals
from .tree import name_of


def add_partner(b):
    """On its turn, the partner passes or sets one of the puzzle's fluents."""
    b.game.rules = [
        replace(rule, body=(*rule.body, ("true", ("mover", "robot"))))
        if name_of(rule.head) == "legal"
        else rule
        for rule in b.game.rules
    ]
    b.game.add("""(role partner) (init (mover robot))
        (<= (next (mover partner)) (true (mover robot)))
        (<= (next (mover robot)) (true (mover partner)))
        (<= (legal robot wait) (true (mover partner))) (legal partner pass)""")
    b.game.add(f"""(<= (legal partner help) (true (mover partner)) {b.test()})
        (<= (next {b.rng.choice(b.fluents) if b.chance(0.4) else "helped"}) (does partner help))""")
    b.move_patterns.append("wait")


def generate(rng):
    b = puzzles.without_frames(rng)
    rng.choice([add_partner, puzzles.add_rival])(b)
    b.write_frames()
    if b.chance(0.4):
        puzzles.add_counter(b)
    add_goals(b.game, rng)
    return b.game


def constructs_in(game):
    roles = [rule for rule in game.rules if name_of(rule.head) == "role"]
    return ["several roles"] * (len(roles) > 1)
