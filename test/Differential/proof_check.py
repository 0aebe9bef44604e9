"""Runs k-induction by itself. In `solve`, a quick search leaves it no time."""

from .trial import Mismatch, Trial, run, tally


class ProofCheck(Trial):
    def check(self):
        if not self.case.program.is_timed:
            return
        lowered = run(["al2lp", "-", *self.source.options, "--emit", "ir"], self.source.text)
        for verdict in run(
            ["al2lp-opt", "-", "--prove", self.options[0]], lowered.stdout
        ).stdout.splitlines():
            tally[f"proof by {verdict.replace(':', ',')}"] += 1
            if verdict.endswith("no plan") and self.search.shortest is not None:
                raise Mismatch("false proof", verdict)
