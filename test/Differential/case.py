"""A program with its meaning, and the ways in which it is checked."""

from functools import cache
from subprocess import TimeoutExpired

from .cheapest_check import CheapestCheck
from .output_check import OutputCheck
from .proof_check import ProofCheck
from .search import Free, Search
from .search_check import SearchCheck
from .solve_check import SolveCheck
from .trial import Mismatch, Variant


def variants(rng, case):
    def variant(level=None, **settings):
        level = rng.choice([0, 1, 2, 2]) if level is None else level
        settings.setdefault("shows_all", not case.program.is_timed and rng.random() < 0.5)
        return Variant(level, rng.getrandbits(32), **settings)

    plans, other_plans, third_plans = rng.sample(["shortest", "one", "any"], 3)
    slack = rng.choice([-1, 0, 0, 1])
    extras = [
        variant(bound="--max-steps", slack=slack, plans=plans),
        variant(shows_all=case.language.can_show_all),
    ]
    extras += [variant(bound="--horizon", slack=slack)] * 3
    extras += [variant(route="iclingo", plans=plans)] * 2
    extras.append(variant(route="iclingo", bound=rng.choice(["--horizon", "--max-steps"])))
    extras += [variant(route="proofs")] * 4
    extras.append(variant(route="cheapest", plans="cheapest", bound="--max-steps", slack=slack + 1))
    usual_plans = rng.choice([plans, None, "cheapest"])
    bound = rng.choice([None, None, "--max-steps", "--horizon"])
    chosen = [
        variant(rng.choice([0, 1])),
        variant(2, plans=other_plans),
        variant(rng.choice([1, 2, 2]), route="eager", plans=third_plans),
        rng.choice(extras),
        variant(route="solve", plans=usual_plans, bound=bound, slack=slack),
        variant(2, route="search", bound=rng.choice([None, None, "--max-steps"]), slack=slack),
    ]
    if case.language.tries_each_solver:
        chosen += [variant(route=route, plans=plans) for route in ("iclingo", "solve")]
    return chosen


class Case:
    def __init__(self, language, program):
        self.language, self.program = language, program
        self.meaning = cache(self._meaning)

    def _meaning(self, shows_all, ignores_costs=False):
        system = self.language.system(self.program, *[True] * shows_all)
        return system, Search(Free(system) if ignores_costs else system)

    def fault(self, variant):
        """The mismatch under that variant, if there is one."""
        checks = {
            "solve": SolveCheck,
            "proofs": ProofCheck,
            "search": SearchCheck,
            "cheapest": CheapestCheck,
        }
        trial = checks.get(variant.route, OutputCheck)(self, variant)
        try:
            trial.check()
        except Mismatch as mismatch:
            return mismatch
        except TimeoutExpired as error:
            return Mismatch("hangs", str(error))
        except RuntimeError as error:
            return Mismatch("the solver objects", str(error))
        return None
