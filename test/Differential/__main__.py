"""Checks the compiler against brute force on random programs. See docs/testing.md."""

import argparse
import gc
import random
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from .case import Case, variants
from .fal import constructs as fal_constructs
from .fal import evaluator as fal_evaluator
from .fal import extremes as fal_extremes
from .fal import printer as fal_printer
from .fal import puzzles as fal_puzzles
from .fal import wild as fal_wild
from .gdl import evaluator as gdl_evaluator
from .gdl import printer as gdl_printer
from .gdl import puzzles as gdl_puzzles
from .gdl import roles as gdl_roles
from .gdl import tables as gdl_tables
from .gdl import wild as gdl_wild
from .search import TooLarge
from .shrink import report, shrink
from .task.check import check as check_task
from .trial import tally

LONGEST_PLAN = 9
# Programs with no plan or a very short one come easily, so only some are kept.
KEPT_SHARE = {None: 0.3, 0: 0.08, 1: 0.15, 2: 0.6}


class Language(NamedTuple):
    generators: tuple
    system: Callable
    write: Callable
    constructs_in: Callable
    can_show_all: bool
    # Whether each program gets a run on iclingo and one of `solve`, and not only some.
    tries_each_solver: bool = False


FAL = (fal_evaluator.System, fal_printer.write, fal_constructs.constructs_in, True)
GDL = (gdl_evaluator.System, gdl_printer.write, gdl_roles.constructs_in, False)
LANGUAGES = {
    "fal": Language((fal_wild, fal_puzzles), *FAL),
    "numbers": Language((fal_extremes,), *FAL, tries_each_solver=True),
    "constructs": Language(fal_constructs.GENERATORS, *FAL),
    "gdl": Language((gdl_wild, gdl_puzzles), *GDL),
    "tables": Language((gdl_tables,), *GDL),
    "roles": Language((gdl_roles,), *GDL),
}


def generate(language, seed, rng):
    """A language's generators take turns."""
    generator = language.generators[seed % len(language.generators)]
    while True:
        try:
            case = Case(language, generator.generate(rng))
            search = case.meaning(False)[1]
            shortest = search.shortest
            share = KEPT_SHARE.get(shortest, 1) if case.program.is_timed else 0.5
            if (shortest or 0) <= LONGEST_PLAN and rng.random() < share:
                search.costs((shortest or 0) + 1)
                return case
        except TooLarge:
            continue


def check(name, seed, arguments):
    rng = random.Random(f"{name} {seed}")
    case = generate(LANGUAGES[name], seed, rng)
    shortest = case.meaning(False)[1].shortest
    tally["programs"] += 1
    tally["programs with no plan" if shortest is None else f"programs with {shortest} steps"] += 1
    for variant in variants(rng, case):
        if arguments.route not in (None, variant.route):
            continue
        try:
            fault = case.fault(variant)
        except TooLarge:
            continue
        tally[f"route {variant.route}"] += 1
        if fault:
            tally["failures"] += 1
            print(f"{name} {seed}: {fault.args[0]} under {variant}", flush=True)
            if arguments.failures:
                text = report(shrink(case, variant, fault.args[0]), variant)
                (arguments.failures / f"{name}-{seed}.txt").write_text(text)
            return


def main():
    parser = argparse.ArgumentParser(prog="python -m Differential", description=__doc__)
    parser.add_argument("language", choices=[*LANGUAGES, "task"])
    parser.add_argument("--seed", type=int, default=0, help="that of the first program")
    parser.add_argument("--count", type=int, default=100, help="how many programs to check")
    parser.add_argument("--route", help="make only the runs of this kind, such as search")
    parser.add_argument("--failures", type=Path, help="shrink each failure into this folder")
    parser.add_argument("--most-failures", type=int, default=5, help="stop after this many")
    arguments = parser.parse_args()
    # The evaluators make many small objects and few cycles.
    gc.set_threshold(100_000)
    tally["failures"] = 0
    for seed in range(arguments.seed, arguments.seed + arguments.count):
        if tally["failures"] >= arguments.most_failures:
            break
        if arguments.language == "task":
            check_task(seed, arguments.failures)
        else:
            check(arguments.language, seed, arguments)
    for name, number in sorted(tally.items()):
        print(f"{name}: {number}")
    return tally["failures"] > 0


sys.exit(main())
