"""Plays recorded games on what `al2lp --emit task` prints, and compares each state with the record.

All states of a game are evaluated at once, one in each bit of a value.
"""

import argparse
import json
import lzma
import re
import subprocess
import sys
from functools import cache, reduce
from operator import or_
from pathlib import Path

from .text import FALSE, Task, evaluate, spelled

TERM = re.compile(r'[^\s(),"]+\(|"\w*"\(?|[^\s(),"]+|[,)]')


@cache
def as_kif(name):
    """`cell(1,b)` becomes `(cell 1 b)`."""

    def part(match):
        token = spelled(match[0])
        return " " if match[0] == "," else f"({token[:-1]} " if match[0].endswith("(") else token

    return TERM.sub(part, name)


def either(values):
    return reduce(or_, values, 0)


class Record:
    """Where each thing is so, among the states of all playouts."""

    def __init__(self, trace):
        self.steps = [step for playout in trace["playouts"] for step in playout]
        self.all = (1 << len(self.steps)) - 1
        self.moving = self.where(lambda step: [1] * ("moves" in step)).get(1, 0)
        self.first = self.all & ~(self.moving << 1)
        self.terminal = self.where(lambda step: [step["terminal"]]).get(True, 0)
        self.fluents = self.where(lambda step: step["state"])
        self.scores = self.where(lambda step: step.get("goals", {}).items())
        self.taken = self.where(lambda step: map(does, step.get("moves", {}).items()))
        self.legal = self.where(
            lambda step: [does((r, m)) for r, moves in step.get("legal", {}).items() for m in moves]
        )

    def where(self, items_of):
        found = {}
        for place, step in enumerate(self.steps):
            for item in items_of(step):
                found[item] = found.get(item, 0) | 1 << place
        return found


def does(move):
    return "($does {} {})".format(*move)


def jointly(places, names, everywhere):
    return reduce(lambda all_so, name: all_so & places.get(as_kif(name), 0), names, everywhere)


def play(task, record):
    """The values in the states that the task reaches by the recorded moves.

    Each state depends only on the one before, so there is one solution. The record's states are the
    first guess, which is right at once if each atom has the name of a fluent.
    """
    chosen = {name: record.taken.get(as_kif(name), 0) for name in task.choices}
    taken = [(op, jointly(record.taken, op.does, record.moving)) for op in task.operators]
    state = {atom: record.fluents.get(as_kif(atom), 0) for atom in task.atoms}
    while True:
        values = task.derive(state | chosen)
        after = dict(state)
        for op, lanes in taken:
            for atom, value in op.effects.items() if lanes else ():
                after[atom] = after[atom] & ~lanes | evaluate(value, values) & lanes
        following = {
            atom: (after[atom] & record.moving) << 1
            | record.first & evaluate(task.first.get(atom, FALSE), values)
            for atom in task.atoms
        }
        if following == state:
            return values, taken
        state = following


def comparisons(task, record):
    """Each is a subject, with the states in which the task and the record say that it is so."""
    values, taken = play(task, record)
    going_on = record.all & ~record.terminal
    # A playout may end where some role has no move.
    playable = going_on
    for role in map(as_kif, task.roles):
        playable &= either(
            at for name, at in record.legal.items() if name.startswith(f"($does {role} ")
        )
    for atom in task.atoms:
        if as_kif(atom) in record.fluents:
            yield atom, values[atom], record.fluents[as_kif(atom)]
    yield "being valid", evaluate(task.valid, values), record.all
    yield "the goal", evaluate(task.goal, values), record.terminal
    applies = [evaluate(op.precondition, values) for op in task.operators]
    made = either(lanes & holds for (_, lanes), holds in zip(taken, applies, strict=True))
    yield "the move that is made", made, record.moving

    offered = {as_kif(name): evaluate(legal, values) for name, _, legal in task.actions}
    for op, holds in zip(task.operators, applies, strict=True) if task.has_operators else ():
        yield sorted(op.does), holds, jointly(record.legal, op.does, going_on)
        for name in map(as_kif, op.does):
            offered[name] = offered.get(name, 0) | holds
    for name in offered | record.legal:
        yield name, offered.get(name, 0) & playable, record.legal.get(name, 0) & playable

    scores = {(as_kif(role), value): evaluate(when, values) for role, value, when in task.scores}
    for score, lanes in record.scores.items():
        if score[1] is not None:
            yield score, scores.get(score, 0) & lanes, lanes
            others = either(
                at for other, at in scores.items() if other[0] == score[0] and other != score
            )
            yield f"a score besides {score}", others & lanes, 0
    for atoms, is_whole in task.groups:
        some = two = 0
        for atom in atoms:
            some, two = some | values[atom], two | some & values[atom]
        yield f"the group of {atoms[0]}", ~two & (some if is_whole else -1), record.all
    for invariant in task.invariants:
        yield "an invariant", evaluate(invariant, values), record.all


def difference(task, record):
    for subject, in_task, recorded in comparisons(task, record):
        if differing := (in_task ^ recorded) & record.all:
            return f"{subject} differs in state {(differing & -differing).bit_length()}"
    return None


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="holds traces/NAME.json.xz and */NAME.kif")
    parser.add_argument("games", nargs="*", help="check only the games of these names")
    arguments = parser.parse_args()
    sources = {path.stem: path for path in arguments.corpus.glob("*/*.kif")}
    traces = {path.name.split(".")[0]: path for path in arguments.corpus.glob("traces/*.json.xz")}
    games = states = failed = 0
    for name in arguments.games or sorted(traces):
        done = subprocess.run(["al2lp", sources[name], "--emit", "task"], capture_output=True)
        if done.returncode == 4:
            print(f"{name}: no task", flush=True)
            continue
        done.check_returncode()
        record = Record(json.loads(lzma.decompress(traces[name].read_bytes())))
        if found := difference(Task(done.stdout.decode(errors="replace")), record):
            print(f"{name}: {found}", flush=True)
        games, states, failed = games + 1, states + len(record.steps), failed + bool(found)
    print(f"{games} games, {states} states, {failed} games disagree")
    return failed > 0


if __name__ == "__main__":
    sys.exit(main())
