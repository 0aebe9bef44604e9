"""Runs Fast Downward on a planning instance, which the corpus's script writes in PDDL."""

import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from .measure import Command, run
from .results import Result
from .runners import Problem, checked, outcome

BLIND = "astar(blind())"
OPTIMAL = ["astar(ipdb(max_time=2))", BLIND]
# The script writes no PDDL for these domains.
UNWRITTEN = ("ricochet", "sokoban-pushes")


@dataclass(frozen=True)
class Downward:
    # Its `fast-downward.py`, with a build called `release_no_lp`.
    driver: Path
    corpus: Path

    @contextmanager
    def command_for(self, problem: Problem) -> Iterator[Command]:
        domain, instance = problem.files
        with tempfile.TemporaryDirectory() as name:
            folder, script = Path(name), self.corpus / "yardstick" / "as_pddl.py"
            subprocess.run([sys.executable, script, domain.parent.name, instance, name], check=True)
            yield [
                *(sys.executable, self.driver, "--build", "release_no_lp"),
                *("--sas-file", folder / "task.sas", "--plan-file", folder / "plan"),
                *(folder / "domain.pddl", folder / "problem.pddl"),
            ]

    def search(self, configuration: str, problem: Problem) -> tuple[Result, bytes]:
        with self.command_for(problem) as command:
            done = run([*command, "--search", configuration], problem.limit)
        result = outcome(done, problem, done.code == 0)
        if result.is_done:
            result = checked(result, problem, int(figure(b"Plan length", done.output)), True)
        return result, done.output

    def best(self, problem: Problem) -> Result:
        """The quickest configuration's run, with the translator's time."""
        results = [self.search(configuration, problem)[0] for configuration in OPTIMAL]
        return min(results, key=lambda result: (result.status != "wrong", result.charged))

    def blind(self, problem: Problem) -> Result:
        """The time is that of the search alone, by its own account."""
        result, log = self.search(BLIND, problem)
        if not result.is_done:
            return result
        states = int(figure(b"Number of registered states", log))
        return replace(result, seconds=figure(b"Search time", log), states=states)


def figure(label: bytes, log: bytes) -> float:
    return float(re.findall(label + rb": ([\d.e+-]+)", log)[-1])
