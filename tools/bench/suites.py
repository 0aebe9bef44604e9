"""Which problems are measured, and in which ways."""

import csv
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random

from . import generators, runners
from .disguise import disguise, role_count
from .results import Result
from .runners import Problem

DOMAINS = Path(__file__).parent / "domains"
EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"
GAME_LIMIT, GROUNDING_LIMIT, PLANNING_LIMIT = 10, 5, 30
ENCODINGS = {
    "hanoi": "HanoiTower",
    "ricochet": "RicochetRobots",
    "sokoban-moves": "Sokoban",
    "visitall": "Visit-all",
}

Runners = dict[str, Callable[[Problem], Result]]
Jobs = Iterator[tuple[Problem, Runners]]

OURS: Runners = {"pipe": runners.through_pipe, "solve": runners.through_solve}
LEVELS: Runners = {level[1:]: partial(runners.compile_only, level) for level in ("-O0", "-O2")}


@dataclass(frozen=True)
class Inputs:
    corpus: Path
    encodings: Path | None
    # Where generated problems are written.
    scratch: Path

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

    def baseline(self) -> Runners:
        return {"baseline": partial(runners.through_baseline, self.corpus)}


def puzzles(inputs: Inputs) -> Jobs:
    for game in inputs.puzzles():
        yield Problem(game.stem, [game], GAME_LIMIT), inputs.baseline() | OURS


def disguised(inputs: Inputs) -> Jobs:
    for game in inputs.puzzles():
        path = inputs.write(game.name, disguise(game.read_text("latin-1"), Random(game.stem)))
        yield Problem(game.stem, [path], GAME_LIMIT), {"pipe": OURS["pipe"]}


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
        domain, ways = row["domain"], inputs.baseline() | {"pipe": OURS["pipe"]}
        folder = inputs.corpus / "fal" / "bench" / domain
        if inputs.encodings and domain in ENCODINGS:
            encoding = inputs.encodings / ENCODINGS[domain] / "encoding.asp"
            files = [encoding, inputs.encodings / "incmode.lp"]
            ways["hand-written"] = partial(runners.through_encoding, files)
        files = [folder / "domain.al", folder / f"{row['instance']}.al"]
        name = f"{domain}/{row['instance']}"
        yield Problem(name, files, PLANNING_LIMIT, int(row["shortest"])), ways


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
    "compile": compile_times,
    "scaling": scaling,
    "generated": generated,
    "examples": examples,
    "disguised": disguised,
    "multiplayer": multiplayer,
}
