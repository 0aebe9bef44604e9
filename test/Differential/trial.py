"""One program, written out and compiled in one way."""

import random
import re
import subprocess
from collections import Counter
from typing import NamedTuple

UNSOLVABLE_LENGTH = 4

tally = Counter()


class Mismatch(Exception):
    """Its arguments are the kind of fault, and the details."""


class Variant(NamedTuple):
    """One way to compile and solve."""

    level: int
    # It shuffles and renames the source.
    seed: int
    route: str = "clingo"
    plans: str | None = "shortest"
    # `--horizon` or `--max-steps`, and how far that lies beyond the shortest plan.
    bound: str | None = None
    slack: int = 0
    shows_all: bool = False


def run(command, text, codes=(0,)):
    done = subprocess.run(command, input=text, capture_output=True, text=True, timeout=120)
    if done.returncode not in codes:
        first = re.search(
            r"\[[\w-]+\]|after the pass `\S+`|$", done.stderr[done.stderr.find("error") :]
        )
        raise Mismatch(f"exit code {done.returncode} {first[0]}", done.stderr[-600:])
    return done


class Trial:
    def __init__(self, case, variant):
        self.case, self.variant = case, variant
        self.system, self.search = case.meaning(variant.shows_all, variant.plans == "any")
        self.source = case.language.write(case.program, random.Random(variant.seed))
        shortest = self.search.shortest
        self.longest = UNSOLVABLE_LENGTH if shortest is None else shortest + 1
        self.options = [f"-O{variant.level}"] + ["--plans", variant.plans] * bool(variant.plans)
        self.options += ["--target", "iclingo"] * (variant.route == "iclingo")
        self.options += ["--show", "all"] * variant.shows_all
        if not case.program.is_timed:
            self.longest = 0
        elif variant.bound:
            self.longest = max(0, self.longest - 1 + variant.slack)
            self.options += [variant.bound, str(self.longest)]
