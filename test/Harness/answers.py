"""Usage: answers.py SOLVER [ARGUMENT...] < PROGRAM

Prints each distinct answer as a line of sorted atoms, and then their number. Of an optimisation it
prints the cheapest answers and their cost. Any message from the solver is a failure.
"""

import re
import subprocess
import sys

ANSWER = re.compile(r"^Answer: .*\n(.*)\n(?:Optimization: (.*)\n)?", re.MULTILINE)
ATOM = re.compile(r'(?:"(?:\\.|[^"\\])*"|[^ "])+')


def run_solver(command, program, seconds=300):
    run = subprocess.run(command, input=program, capture_output=True, timeout=seconds, check=False)
    if run.stderr or run.returncode not in (10, 20, 30):
        raise RuntimeError(f"exit code {run.returncode}\n{run.stderr.decode(errors='replace')}")
    return run.stdout.decode(errors="replace")


def cheapest(output):
    """The cost of the cheapest answers, as a list of levels, and the set of those answers."""
    answers = [
        ([int(level) for level in cost.split()], tuple(sorted(ATOM.findall(atoms))))
        for atoms, cost in ANSWER.findall(output)
    ]
    least = min((cost for cost, _ in answers), default=[])
    return least, {atoms for cost, atoms in answers if cost == least}


def solve(program, solver, *arguments):
    command = [solver, "0", *arguments]
    # iclingo cannot project while it optimises.
    if solver == "clingo" or b"\n#minimize" not in program:
        command.append("--project")
    if solver == "clingo" and not any(word.startswith("--opt-mode") for word in arguments):
        command.append("--opt-mode=optN")
    return cheapest(run_solver(command, program))


def report(cost, answers):
    for line in sorted(" ".join(atoms) for atoms in answers):
        print(line)
    if cost:
        print("cost:", *cost)
    print("answers:", len(answers))


if __name__ == "__main__":
    report(*solve(sys.stdin.buffer.read(), *sys.argv[1:]))
