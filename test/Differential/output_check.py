"""Compares the answers of the compiler's output with the plans that the search finds."""

import os
import re
from functools import cache
from itertools import chain

from .search import PLAN_LIMIT
from .solvers import run_clingo, run_iclingo
from .trial import Mismatch, Trial, run, tally

PROMISES = {
    "Every model is a plan": "any",
    "perhaps not all of them": "one",
    "The first models are exactly the shortest plans": "shortest",
}
STRENGTHS = ["shortest", "one", "any"]
# What `reencode-step` has done shows in the comments of its output.
FINDINGS = {
    "countdown": "work(N): proved",
    "dead states": "the goal is out of reach",
    "move pruning": "need never follow",
    "pattern databases": "at least this far",
    "mutex groups": "at most one fluent",
    "landmarks": "done(I,N)",
    "no plan": "no plan reaches the goal",
    "geometric horizons": "may wait at the goal",
    "exists-step": "An exists-step offers",
}
NAME = re.compile(r'"(?:\\.|[^"\\])*"|-?\w+')


class OutputCheck(Trial):
    def __init__(self, case, variant):
        super().__init__(case, variant)
        self.may_give_one = False
        self.spellings = {}
        self.atom = cache(self._atom)

    def compile(self):
        command = ["al2lp", "-", *self.source.options]
        text = self.source.text
        if self.variant.route == "eager":
            text = run([*command, "--emit", "ir"], text).stdout
            if self.variant.level == 1 and run(["al2lp-opt", "-"], text).stdout != text:
                raise Mismatch("the IR reads back changed", text)
            command = ["al2lp-opt", "-", "--finish", "--eager"]
        done = run([*command, *self.options, "--time-passes"], text)
        for name, changed in re.findall(r" ms  (\S+)( \(changed\))?$", done.stderr, re.MULTILINE):
            tally[f"pass {name}"] += bool(changed)
        constructs = self.case.language.constructs_in(self.case.program)
        if self.variant.plans == "any":
            constructs = [each for each in constructs if each != "costs"]
        for name, words in FINDINGS.items():
            for counted in [f"finding {name}", *(f"with {each}, {name}" for each in constructs)]:
                tally[counted] += words in done.stdout
        return done.stdout

    def original(self, term):
        def name(match):
            written = self.spellings.get(match[0], match[0])
            return self.source.names.get(written, written)

        return NAME.sub(name, str(term))

    def _atom(self, symbol):
        """Its step, which is 0 for a static one, and the rest as a label has it."""
        subject, value, *step = symbol.arguments
        return step[0].number if step else 0, (symbol.name, *map(self.original, (subject, value)))

    def labels(self, answer):
        labels = {}
        for step, atom in map(self.atom, answer):
            if self.system.is_compared(atom):
                labels[step] = labels.get(step, frozenset()) | {atom}
        return labels

    def check_any(self, length, answers):
        """Steps are in order but may skip numbers."""
        for labels in answers:
            steps = [labels[step] for step in sorted(labels) if step > 0]
            packed = (labels.get(0, frozenset()), *steps, frozenset())
            if not (self.search.accepts(packed) or self.search.accepts(plan_of(labels, length))):
                raise Mismatch("wrong plan", describe(packed))

    def check_exact(self, length, answers):
        found = {plan_of(labels, length) for labels in answers}
        costs = self.search.costs(length) if length >= 0 else {}
        for plan in found:
            if plan not in (costs or ()) and not self.search.accepts(plan):
                raise Mismatch("wrong plan", describe(plan))
        if costs is None:
            if not found:
                raise Mismatch("lost plan", f"there are many of {length} steps")
            return
        least = min(costs.values(), default=0)
        expected = {plan for plan, cost in costs.items() if cost == least}
        tally["plans compared"] += len(expected)
        if found - expected:
            raise Mismatch("dear plan", describe(min(found - expected, key=describe)))
        is_cut_short = len(answers) > PLAN_LIMIT or (found and self.may_give_one)
        if expected - found and not is_cut_short:
            raise Mismatch("lost plan", describe(min(expected - found, key=describe)))

    def kept_promise(self, output):
        """The header may promise more than was asked, but never less."""
        kept = next((name for words, name in PROMISES.items() if words in output), "every")
        variant = self.variant
        is_exact = variant.level < 2 or variant.shows_all or variant.bound == "--horizon"
        asked = "shortest" if variant.bound and variant.plans == "any" else variant.plans
        allowed = [] if is_exact else STRENGTHS[: STRENGTHS.index(asked) + 1]
        if kept not in ["every", *allowed]:
            raise Mismatch("weak promise", kept)
        tally[f"promise {kept}"] += 1
        return kept

    def read_spellings(self, output):
        pairs = re.findall(r"^% `(.*)` is spelled (.*)\.$", output, re.MULTILINE)
        self.spellings = {spelled: written for written, spelled in pairs}

    def check(self):
        output = self.compile()
        self.read_spellings(output)
        is_iclingo = self.variant.route == "iclingo"
        if is_iclingo and "ICLINGO" not in os.environ:
            # The compiler's verifier has checked that dialect's rules.
            return
        kept = self.kept_promise(output)
        self.may_give_one = kept == "one" or (is_iclingo and "#minimize" in output)
        if kept == "any":
            # Such a program may ask for the goal only now and then.
            self.longest *= 2
        length = -1
        for length, answers in (run_iclingo if is_iclingo else run_clingo)(output, self.longest):
            labelled = [self.labels(answer) for answer in answers]
            (self.check_any if kept == "any" else self.check_exact)(length, labelled)
            if answers and (kept != "every" or is_iclingo):
                return
        # The optimiser may end the search early, where it has proved that no plan is left.
        skipped = range(length + 1, self.longest + 1)
        overshoots = self.variant.bound and length > self.longest
        if overshoots or any(self.search.costs(each) != {} for each in skipped):
            raise Mismatch("wrong bound", f"the last length is {length}, not {self.longest}")
        if kept == "any" and self.search.shortest is not None:
            raise Mismatch("lost plan", f"there is one of {self.search.shortest} steps")


def plan_of(labels, length):
    if not all(0 <= step <= length + 1 for step in labels):
        raise Mismatch("wrong plan", f"at length {length}: {labels}")
    return tuple(labels.get(step, frozenset()) for step in range(length + 2))


def describe(plan):
    atoms = (
        [f"{name}({a},{b},{step})" for name, a, b in sorted(label)]
        for step, label in enumerate(plan)
    )
    return f"{len(plan) - 2} steps: " + " ".join(chain(*atoms))
