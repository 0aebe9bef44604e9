"""Usage: everywhere.py ARGUMENT...

Compiles with `al2lp ARGUMENT...` at each level and solves with clingo, and with iclingo if ICLINGO
names it. All must agree; the answers are then printed once, as answers.py prints them.
"""

import os
import subprocess
import sys

from answers import report, solve


def solutions(solver, target, level):
    command = ["al2lp", f"-O{level}", "--target", target, *sys.argv[1:]]
    return solve(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout, solver)


def main():
    cost, answers = solutions("clingo", "clingo", 0)
    for level in (1, 2):
        assert solutions("clingo", "clingo", level) == (cost, answers), f"-O{level} differs"
    for level in (0, 1, 2) if "ICLINGO" in os.environ else ():
        _, found = solutions(os.environ["ICLINGO"], "iclingo", level)
        # iclingo prints only one of the cheapest answers.
        agrees = found and found <= answers if cost else found == answers
        assert agrees, f"iclingo differs at -O{level}: {found}"
    report(cost, answers)


if __name__ == "__main__":
    main()
