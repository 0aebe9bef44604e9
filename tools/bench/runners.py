"""The ways to solve a problem. Every plan that al2lp's replay can read is replayed."""

import json
import re
import signal
import sys
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import clingo

from .measure import Command, Run, run, run_pipe
from .results import Result, Status

CHECK_LIMIT = 120
SATISFIABLE = (10, 30)
# al2lp's codes for a proof and for a limit, and clingo's for a proof.
NO_PLAN = (3, 4, 20)
FIVE_STEPS = ["clingo", "--solve-limit=0", "--warn=none", "-cimin=6", "-cimax=6", "--quiet"]


@dataclass(frozen=True)
class Problem:
    name: str
    files: Sequence[Path]
    limit: float
    # What a plan must have, where that is known.
    length: int | None = None
    cost: int | None = None
    score: int | None = None
    # For `solve`.
    options: Sequence[str] = ()

    @property
    def is_game(self) -> bool:
        return self.files[0].suffix not in (".al", ".fal")


def outcome(done: Run, problem: Problem, is_finished: bool, seconds: float | None = None) -> Result:
    seconds = done.cpu_seconds if seconds is None else seconds
    status: Status = "done" if is_finished else "unsolved" if done.code in NO_PLAN else "failed"
    # The kernel's count of CPU time can reach the limit just before the one that it reports.
    is_out_of_time = seconds > problem.limit or done.code == -signal.SIGKILL
    return Result(
        "timeout" if is_out_of_time else status,
        round(seconds, 4),
        problem.limit,
        round(done.megabytes, 1),
    )


def replays(problem: Problem, steps: list[list[str]]) -> bool:
    with tempfile.NamedTemporaryFile("w") as plan:
        plan.writelines(("\t".join(step) or "-") + "\n" for step in steps)
        plan.flush()
        command: Command = ["al2lp", "replay", *problem.files, "--plan", plan.name]
        replay = run([*command, "--format", "json"], CHECK_LIMIT)
    return replay.code == 0 and bool(json.loads(replay.output)["goalMet"])


def checked(result: Result, problem: Problem, length: int | None, is_valid: bool) -> Result:
    is_right = is_valid and problem.length in (None, length)
    return replace(result, status="done" if is_right else "wrong", length=length)


def length_of(report: bytes) -> int | None:
    """That of the first plan in al2lp's JSON. A program without time has none."""
    plans = json.loads(report).get("plans")
    return len(plans[0]["steps"]) if plans else None


def through_pipe(problem: Problem) -> Result:
    done = run_pipe([["al2lp", *problem.files], ["clingo"]], problem.limit)
    result = outcome(done, problem, done.code in SATISFIABLE)
    if not result.is_done:
        return result
    # Decoding replays the plan on the unoptimised program.
    decoded = run(["al2lp", "decode", *problem.files, "--format", "json"], CHECK_LIMIT, done.output)
    is_valid = decoded.code == 0
    return checked(result, problem, length_of(decoded.output) if is_valid else None, is_valid)


def through_solve(problem: Problem, options: Sequence[str] = (), threads: int = 1) -> Result:
    """With several threads its time is the clock's. It replays its plan itself."""
    command: Command = ["al2lp", "solve", *problem.files, *problem.options, *options]
    command = [*command, "-j", str(threads), "--format", "json"]
    if threads == 1:
        done = run(command, problem.limit)
    else:
        done = run([*command, "--time-limit", str(problem.limit)], threads * (problem.limit + 1))
    plan = (json.loads(done.output).get("plans") or [{}])[0] if done.code == 0 else {}
    is_settled = plan.get("goal") in (None, 100) or plan["best"]
    seconds = done.cpu_seconds if threads == 1 else done.wall_seconds
    result = outcome(done, problem, done.code == 0 and is_settled, seconds)
    if not result.is_done:
        return result
    is_best = problem.cost in (None, plan.get("cost")) and problem.score in (None, plan.get("goal"))
    return checked(result, problem, length_of(done.output), is_best)


def any_plan(problem: Problem) -> Result:
    return through_solve(replace(problem, length=None, cost=None), ["--plans", "any"])


def blind_search(problem: Problem) -> Result:
    search = ["al2lp-opt", "-", "-O2", "--search", "breadth-first"]
    done = run_pipe([["al2lp", *problem.files, "--emit", "ir"], search], problem.limit)
    account = json.loads(done.output) if done.code == 0 else {}
    result = outcome(done, problem, account.get("verdict") == "optimal")
    if not result.is_done:
        return result
    result = replace(result, states=account["states"])
    return checked(result, problem, len(account["plans"][-1]["steps"]), True)


def kif_of(term: clingo.Symbol) -> str:
    """Undoes the baseline's spelling: a letter or two in front, and `_HEX_` for a sign."""
    if term.type == clingo.SymbolType.Number:
        return str(term)
    name = re.sub(r"^f?c", "", term.name)
    name = re.sub(r"_([0-9a-f]+)_", lambda match: chr(int(match[1], 16)), name)
    return f"({' '.join([name, *map(kif_of, term.arguments)])})" if term.arguments else name


def baseline_steps(problem: Problem, output: bytes) -> list[list[str]]:
    report = json.loads(output)
    atoms = map(clingo.parse_term, report["Call"][-1]["Witnesses"][-1]["Value"])
    steps: list[list[str]] = [[] for _ in range(report["Calls"] - 1 - problem.is_game)]
    for actor, move, step in (atom.arguments for atom in atoms if atom.name == "does"):
        steps[step.number - 1].append(kif_of(move) if problem.is_game else f"{actor}={move}")
    return steps


def translation(corpus: Path, problem: Problem) -> Command:
    script = "plain_gdl.py" if problem.is_game else "plain_fal.py"
    return [sys.executable, corpus / "yardstick" / script, *problem.files]


def through_baseline(corpus: Path, problem: Problem) -> Result:
    solver = ["clingo", "--warn=none", "--outf=2"]
    done = run_pipe([translation(corpus, problem), solver], problem.limit)
    result = outcome(done, problem, done.code in SATISFIABLE)
    if not result.is_done:
        return result
    steps = baseline_steps(problem, done.output)
    return checked(result, problem, len(steps), not steps or replays(problem, steps))


def through_encoding(encoding: Sequence[Path], problem: Problem) -> Result:
    """Its plans are in a vocabulary of its own, so they are not replayed."""
    done = run(["clingo", *encoding, problem.files[-1].with_suffix(".facts.lp")], problem.limit)
    return outcome(done, problem, done.code in SATISFIABLE)


def ground_five_steps(translate: Callable[[Problem], Command], problem: Problem) -> Result:
    done = run_pipe([translate(problem), FIVE_STEPS], problem.limit)
    return outcome(done, problem, re.search(rb"^Calls +: 6$", done.output, re.M) is not None)


def compile_only(level: str, problem: Problem) -> Result:
    done = run(["al2lp", level, *problem.files], problem.limit)
    return outcome(done, problem, done.code == 0)
