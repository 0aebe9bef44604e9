"""Runs the compiler's output. Each solver yields, for one length after another, its answers."""

import os
import re
from itertools import islice

import clingo
from Harness.answers import ANSWER, cheapest, run_solver

from .search import PLAN_LIMIT

LOOP = "#include <incmode>."


def answers_of(control):
    with control.solve(yield_=True) as models:
        best = (model for model in models if model.optimality_proven or not model.cost)
        return [model.symbols(shown=True) for model in islice(best, PLAN_LIMIT + 1)]


def run_clingo(program, longest):
    """Steps as clingo's own loop does, but goes on after the first answer."""
    messages = []
    arguments = ["0", "--project", "--opt-mode=optN"]
    control = clingo.Control(arguments, logger=lambda _code, text: messages.append(text))

    def solve(parts):
        control.ground(parts)
        if messages:
            raise RuntimeError(messages[0])

    try:
        control.add(program.replace(LOOP, ""))
    except RuntimeError as error:
        raise RuntimeError(*messages) from error
    if LOOP not in program:
        solve([("base", [])])
        yield longest, answers_of(control)
        return
    control.add("check", ["t"], "#external query(t).")
    bound = control.get_const("imax")
    for step in range(longest + 2 if bound is None else min(bound.number, longest + 3)):
        time = [clingo.Number(step)]
        control.release_external(clingo.Function("query", [clingo.Number(step - 1)]))
        solve([("check", time), ("step", time) if step else ("base", [])])
        control.assign_external(clingo.Function("query", time), True)
        yield step - 1, answers_of(control)


def run_iclingo(program, longest):
    """Stops at the first length that has an answer."""
    is_incremental = "#cumulative" in program or "#volatile" in program
    command = [os.environ["ICLINGO"], f"--imax={longest + 1 if is_incremental else 1}"]
    # Its count of answers includes the dearer ones on the way to the cheapest. Its `--project` can
    # crash, so answers may repeat.
    optimises = "#minimize" in program
    command.append("0" if optimises else str(PLAN_LIMIT + 1))
    output = run_solver(command, program.encode(), seconds=20)
    steps = re.search(r"Total Steps *: (\d+)", output)
    last = longest if not is_incremental else int(steps[1]) - 1 if steps else 0
    lines = (
        cheapest(output)[1] if optimises else [line.split() for line, _ in ANSWER.findall(output)]
    )
    answers = [list(map(clingo.parse_term, atoms)) for atoms in lines]
    if is_incremental:
        yield from ((length, []) for length in range(last))
    yield last, answers
    if not answers:
        yield from ((length, []) for length in range(last + 1, longest + 1))
