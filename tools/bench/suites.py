"""Which problems are measured, and in which ways."""

import csv
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from random import Random

from . import generators, runners
from .disguise import disguise, role_count
from .downward import UNWRITTEN, Downward
from .results import Result
from .runners import Problem

DOMAINS = Path(__file__).parent / "domains"
EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"
GAME_LIMIT, GROUNDING_LIMIT, PLANNING_LIMIT, SEARCH_LIMIT = 10, 5, 30, 10
ENCODINGS = {
    "hanoi": "HanoiTower",
    "ricochet": "RicochetRobots",
    "sokoban-moves": "Sokoban",
    "visitall": "Visit-all",
}

Runners = dict[str, Callable[[Problem], Result]]
Jobs = Iterator[tuple[Problem, Runners]]

PIPE: Runners = {"pipe": runners.through_pipe}
# It is timed by the clock, so it runs alone.
TWO_THREADS = "solve-j2"
SOLVE: Runners = {
    "solve": runners.through_solve,
    "solve-asp": partial(runners.through_solve, options=["--engine", "asp"]),
    "solve-search": partial(runners.through_solve, options=["--engine", "search"]),
    TWO_THREADS: partial(runners.through_solve, threads=2),
}
OURS = PIPE | SOLVE
LEVELS: Runners = {level[1:]: partial(runners.compile_only, level) for level in ("-O0", "-O2")}


def known(cell: str) -> int | None:
    return None if cell == "-" else int(cell)


@dataclass(frozen=True)
class Inputs:
    corpus: Path
    encodings: Path | None
    # Where generated problems are written.
    scratch: Path
    downward: Downward | None

    def rows(self, path: str) -> list[dict[str, str]]:
        return list(csv.DictReader((self.corpus / path).read_text().splitlines(), delimiter="\t"))

    def games(self) -> list[Path]:
        return sorted((self.corpus / "gdl" / "games").glob("*.kif"))

    def puzzles(self) -> list[Path]:
        names = {row["game"] for row in self.rows("gdl/puzzles.tsv")}
        return [game for game in self.games() if game.stem in names]

    def write(self, name: str, text: str) -> Path:
        (self.scratch / name).write_text(text)
        return self.scratch / name

    def generated(self, instances: generators.Instances) -> Iterator[Problem]:
        for name, generate in instances.items():
            family = name.partition("-")[0]
            domain = DOMAINS / f"{family}.al"
            if not domain.exists():
                domain = self.corpus / "fal" / "bench" / family / "domain.al"
            instance = self.write(f"{name}.al", generate(Random(name)))
            yield Problem(name, [domain, instance], PLANNING_LIMIT)

    def competition(self) -> Iterator[tuple[Problem, dict[str, str]]]:
        for row in self.rows("fal/competition/expected.tsv"):
            name = f"{row['domain']}/{row['instance']}"
            domain = self.corpus / "fal" / "bench" / row["domain"] / "domain.al"
            files = [domain, self.corpus / "fal" / "competition" / f"{name}.al"]
            yield Problem(name, files, SEARCH_LIMIT, known(row["shortest"])), row

    def baseline(self) -> Runners:
        return {"baseline": partial(runners.through_baseline, self.corpus)}


def puzzles(inputs: Inputs) -> Jobs:
    for game in inputs.puzzles():
        yield Problem(game.stem, [game], GAME_LIMIT), inputs.baseline() | OURS


def disguised(inputs: Inputs) -> Jobs:
    for game in inputs.puzzles():
        path = inputs.write(game.name, disguise(game.read_text("latin-1"), Random(game.stem)))
        yield Problem(game.stem, [path], GAME_LIMIT), PIPE | {"solve": SOLVE["solve"]}


def multiplayer(inputs: Inputs) -> Jobs:
    # Under `--plans any` a solver's step might hold many moves.
    ours = partial(runners.ground_five_steps, lambda p: ["al2lp", "--plans=shortest", *p.files])
    baseline = partial(runners.ground_five_steps, partial(runners.translation, inputs.corpus))
    for game in inputs.games():
        if role_count(game.read_text("latin-1")) > 1:
            yield Problem(game.stem, [game], GROUNDING_LIMIT), {"baseline": baseline, "pipe": ours}


def compile_times(inputs: Inputs) -> Jobs:
    for game in inputs.games():
        yield Problem(game.stem, [game], GAME_LIMIT), LEVELS


def planning(inputs: Inputs) -> Jobs:
    for row in inputs.rows("fal/bench/expected.tsv"):
        domain, ways = row["domain"], inputs.baseline() | OURS
        folder = inputs.corpus / "fal" / "bench" / domain
        if inputs.encodings and domain in ENCODINGS:
            encoding = inputs.encodings / ENCODINGS[domain] / "encoding.asp"
            files = [encoding, inputs.encodings / "incmode.lp"]
            ways["hand-written"] = partial(runners.through_encoding, files)
        files = [folder / "domain.al", folder / f"{row['instance']}.al"]
        name = f"{domain}/{row['instance']}"
        yield Problem(name, files, PLANNING_LIMIT, int(row["shortest"])), ways


def problems(inputs: Inputs) -> Jobs:
    for row in inputs.rows("fal/problems/expected.tsv"):
        options = [] if row["options"] == "-" else row["options"].split()
        files = [inputs.corpus / "fal" / "problems" / f"{row['name']}.al"]
        name = " ".join([row["name"], *options])
        length, cost = known(row["shortest"]), known(row["least_cost"])
        yield Problem(name, files, SEARCH_LIMIT, length, cost, options=options), SOLVE


def competition(inputs: Inputs) -> Jobs:
    for problem, row in inputs.competition():
        ways = SOLVE | {"solve-any": runners.any_plan}
        if inputs.downward and row["domain"] not in UNWRITTEN:
            ways["downward"] = inputs.downward.best
        yield problem, ways


def blind(inputs: Inputs) -> Jobs:
    """The instances that blind search can finish, and on which start-up is not most of the time."""
    ways: Runners = {"breadth-first": runners.blind_search}
    if inputs.downward:
        ways["downward"] = inputs.downward.blind
    for problem, row in inputs.competition():
        seconds = row["trial_breadth_first"]
        if row["domain"] not in UNWRITTEN and seconds != "-" and float(seconds) >= 0.5:
            yield replace(problem, limit=PLANNING_LIMIT), ways


def faults(inputs: Inputs) -> Jobs:
    """Small games on which a solver finds no play, or no proof of the best score."""
    for name, score, options in (
        ("last-pick", 100, []),
        ("fill", 0, []),
        ("connect3", 50, ["--role", "all"]),
    ):
        files = [inputs.corpus / "faults" / f"{name}.kif"]
        yield Problem(name, files, SEARCH_LIMIT, score=score, options=options), SOLVE


def scaling(inputs: Inputs) -> Jobs:
    sokoban = inputs.corpus / "fal" / "published" / "sokoban.al"
    yield Problem("sokoban", [sokoban], PLANNING_LIMIT), LEVELS
    for problem in inputs.generated(generators.TO_SCALE):
        yield problem, LEVELS


def examples(inputs: Inputs) -> Jobs:
    for path in sorted(EXAMPLES.iterdir()):
        # The baselines read neither infix games nor the additions to the action language.
        is_plain = path.suffix != ".hrf" and not set("#@") & set(path.read_text())
        yield (
            Problem(path.name, [path], PLANNING_LIMIT),
            (inputs.baseline() if is_plain else {}) | OURS,
        )


def generated(inputs: Inputs) -> Jobs:
    for problem in inputs.generated(generators.TO_SOLVE):
        yield problem, inputs.baseline() | OURS


SUITES: dict[str, Callable[[Inputs], Jobs]] = {
    "puzzles": puzzles,
    "planning": planning,
    "problems": problems,
    "competition": competition,
    "blind": blind,
    "faults": faults,
    "compile": compile_times,
    "scaling": scaling,
    "generated": generated,
    "examples": examples,
    "disguised": disguised,
    "multiplayer": multiplayer,
}
