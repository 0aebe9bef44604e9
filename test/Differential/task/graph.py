"""The reachable states of a small task, found by trying every choice in each."""

from ..search import TooLarge
from ..trial import Mismatch
from .text import FALSE, evaluate

STATE_LIMIT = 150


class Graph:
    """A state is the set of its true atoms.

    `starts` has pairs of a cost and a state. For each state, `moves` has triples of the actions,
    the cost and the next state; `ends` has the scores, whether they meet the target, and the cost
    of each way that the goal holds; and `scores` has the scores, whether it holds or not.
    """

    def __init__(self, task):
        self.task = task
        self.cases = range(1 << len(task.choices))
        self.choices = {
            name: sum((case >> place & 1) << case for case in self.cases)
            for place, name in enumerate(task.choices)
        }
        self.known = {}
        self.moves, self.ends, self.scores = {}, {}, {}
        values = self.values(frozenset())
        first = {atom: task.first.get(atom, FALSE) for atom in task.atoms}
        steps = self.steps(frozenset(), values, task.start, first, task.start_cost)
        self.starts = {(cost, state) for _, cost, state in steps if self.is_valid(state)}
        pending = [state for _, state in self.starts]
        while pending:
            if (state := pending.pop()) not in self.moves:
                self.expand(state)
                pending += [target for *_, target in self.moves[state]]

    def values(self, state):
        if state not in self.known:
            atoms = {atom: -(atom in state) for atom in self.task.atoms}
            self.known[state] = self.task.derive(atoms | self.choices)
        return self.known[state]

    def is_valid(self, state):
        return evaluate(self.task.valid, self.values(state)) != 0

    def cases_of(self, condition, values):
        holds = evaluate(condition, values)
        return [case for case in self.cases if holds >> case & 1] if holds else []

    def steps(self, state, values, condition, effects, cost):
        """Each case in which the condition holds, with its cost and its next state."""
        if cases := self.cases_of(condition, values):
            after = [(atom, evaluate(value, values)) for atom, value in effects.items()]
            charges = [(amount, evaluate(when, values)) for amount, when in cost]
            for case in cases:
                made = {atom for atom, value in after if value >> case & 1}
                paid = sum(amount for amount, when in charges if when >> case & 1)
                yield case, paid, state.difference(effects) | made

    def expand(self, state):
        if len(self.moves) > STATE_LIMIT:
            raise TooLarge
        task, values = self.task, self.values(state)
        self.check_claims(state, values)
        actions = [(name, evaluate(taken, values)) for name, taken, _ in task.actions]
        self.moves[state] = set()
        for does, *parts in task.operators:
            for case, cost, target in self.steps(state, values, *parts):
                if any(is_whole and target.isdisjoint(atoms) for atoms, is_whole in task.groups):
                    raise Mismatch("false claim", f"a group is empty in {sorted(target)}")
                if self.is_valid(target):
                    label = does | {name for name, taken in actions if taken >> case & 1}
                    self.moves[state].add((label, cost, target))

        holding = [(role, value, evaluate(when, values)) for role, value, when in task.scores]
        scores = [
            {role: value for role, value, when in sorted(holding) if when >> case & 1}
            for case in (self.cases if holding else [0])
        ]
        self.scores[state] = {frozenset(each.items()) for each in scores}
        self.ends[state] = set()
        for case, cost, _ in self.steps(state, values, task.goal, {}, task.end_cost):
            reached = scores[case if holding else 0]
            is_enough = task.target is None or all(
                role in reached and reached[role] >= task.target for role in task.counted
            )
            self.ends[state].add((frozenset(reached.items()), is_enough, cost))

    def check_claims(self, state, values):
        for atoms, is_whole in self.task.groups:
            if not is_whole <= len(state.intersection(atoms)) <= 1:
                raise Mismatch("false claim", f"the group {atoms} in {sorted(state)}")
        if not all(evaluate(invariant, values) for invariant in self.task.invariants):
            raise Mismatch("false claim", f"an invariant in {sorted(state)}")
