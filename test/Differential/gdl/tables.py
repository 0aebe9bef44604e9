"""Games that test a row of cells against a static relation, as a sudoku does."""

from .tree import Game

SHADES = ["red", "blue", "grey"]


def pattern_rule(rng, variables):
    """Most rules test each argument alone, or against the first."""
    tests = [f"(shade {variable})" for variable in ["?z", *variables]]
    for variable in variables:
        other = rng.choice(["?z", "?z", *SHADES] if rng.random() < 0.97 else variables)
        same = f"(same {other} {variable})"
        tests += rng.choice([[], [same], [f"(not {same})"], [f"(distinct {other} {variable})"]])
    return f"(<= (pattern ?z {' '.join(variables)}) {' '.join(tests)})"


def reader(rng, head, variables):
    """Its cells are those of the row `?row`, and may have several shades or none."""
    cells = [f"(true (cell ?row {at} {variable}))" for at, variable in enumerate(variables)]
    calls = []
    for shade in rng.sample(SHADES, 2):
        order = variables if rng.random() < 0.6 else rng.sample(variables, len(variables))
        calls.append(f"(pattern {shade} {' '.join(order)})")
    extra = rng.choice(["", "", "(not (true (cell ?row 0 grey)))", "(distinct ?z ?x0)"])
    context = "(shade ?z)" * ("?z" in extra)
    return f"(<= {head} {' '.join(cells + calls)} {context} {extra})"


def generate(rng):
    game = Game()
    variables = [f"?x{at}" for at in range(rng.randint(2, 3))]
    game.add("(role robot) (<= (next (cell ?row ?c ?s)) (true (cell ?row ?c ?s)))")
    game.add("(<= (next (cell ?row ?c ?s)) (does robot (put ?row ?c ?s)))")
    for shade in SHADES:
        game.add(f"(shade {shade}) (same {shade} {shade})")
    cells = [f"{row} {at} {s}" for row in "ab" for at in range(len(variables)) for s in SHADES]
    for cell in rng.sample(cells, len(variables)):
        game.add(f"(init (cell {cell}))")
    for cell in rng.sample(cells, 6):
        game.add(f"(<= (legal robot (put {cell})) (not (true (cell {cell}))))")
    for _ in range(rng.randint(3, 5)):
        game.add(pattern_rule(rng, variables))
    game.add(reader(rng, "(good ?row)", variables) + "(<= terminal (good ?row)) (goal robot 100)")
    return game
