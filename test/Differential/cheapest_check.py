"""Checks the one-shot program of `--plans cheapest`, in which plans of all lengths compete."""

from .output_check import OutputCheck, plan_of
from .solvers import run_clingo
from .trial import Mismatch, tally


class CheapestCheck(OutputCheck):
    def check(self):
        if not self.case.program.is_timed:
            return
        output = self.compile()
        if "plans of up to" not in output:
            return
        self.read_spellings(output)
        costs = [self.search.costs(length) for length in range(self.longest + 1)]
        if None in costs:
            return
        least = min((cost for each in costs for cost in each.values()), default=None)
        _, answers = next(iter(run_clingo(output, self.longest)))
        if (least is None) != (not answers):
            raise Mismatch("lost plan" if least is not None else "wrong plan", output[:200])
        for labels in map(self.labels, answers):
            lengths = range(max(max(labels, default=0) - 1, 0), self.longest + 1)
            if not any(costs[length].get(plan_of(labels, length)) == least for length in lengths):
                raise Mismatch("dear plan", str(labels))
            tally["cheapest plans compared"] += 1
