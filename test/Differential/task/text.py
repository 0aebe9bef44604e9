"""Reads task text, in the layout that al2lp prints, and evaluates its formulas.

A value is an integer with one bit for each of many cases, so that `-1` is true in all of them.
"""

import re
from functools import cache
from typing import NamedTuple

STRING = re.compile(r'"((?:\\.|[^"\\])*)"')
CLAUSE = re.compile(r"\s+(?=#(?:pre|effect|next|cost|least|derived|taken|legal)\b)")
TRUE, FALSE = ("#true",), ("#false",)


class Operator(NamedTuple):
    does: frozenset
    precondition: tuple
    effects: dict
    # Pairs of an amount and its condition.
    cost: list


def spelled(name):
    """A name as the source has it."""
    return re.sub(r'"(\w*)"', lambda match: bytes.fromhex(match[1]).decode(), name)


def _hidden(match):
    """Blanks and brackets in a string would confuse the splitting of words."""
    return '"' + re.sub(r"\\(.)", r"\1", match[1]).encode().hex() + '"'


@cache
def _tokens(word):
    name = word.lstrip("({")
    opening, closing = word[: len(word) - len(name)], ""
    while name.endswith((",", "}")) or name.count(")") > name.count("("):
        name, closing = name[:-1], name[-1] + closing
    return (*opening, name, *closing)


def formula(text):
    return tuple(token for word in text.split() for token in _tokens(word))


def _items(text):
    """Splits a list at the commas that stand outside of any sum."""
    items, depth = [], 0
    for part in text.split(", "):
        items.append(items.pop() + ", " + part if depth else part)
        depth += part.count("{") - part.count("}")
    return items if text else []


def _assignment(text):
    if " := " in text:
        name, value = text.split(" := ")
        return name, formula(value)
    return (text[4:], FALSE) if text.startswith("not ") else (text, TRUE)


def _amounts(text):
    parts = (item.partition(" #if ") for item in _items(text))
    return [(int(amount), formula(condition) or TRUE) for amount, _, condition in parts]


def _at_least(bound, summands):
    """`reached[n]` is where the summands so far add up to n or more."""
    reached = [-1] + [0] * max(bound, 0)
    for value, weight in summands:
        for total in range(bound, 0, -1) if value else ():
            reached[total] |= value & reached[max(total - weight, 0)]
    return reached[-1]


class _Evaluation:
    def __init__(self, tokens, values):
        self.rest, self.values = iter(tokens), values
        self.token = None

    def disjunction(self):
        result, conjunction = 0, self.operand()
        while self.token in ("&", "|"):
            if self.token == "|":
                result, conjunction = result | conjunction, -1
            conjunction &= self.operand()
        return result | conjunction

    def operand(self):
        first = next(self.rest)
        if first == "not":
            return ~self.operand()
        inner = self.disjunction() if first == "(" else None
        self.token = next(self.rest, None)
        if self.token == "{":
            return self.sum(int(first))
        return self.values[first] if inner is None else inner

    def sum(self, bound):
        summands = []
        while self.token != "}":
            value, weight = self.operand(), 1
            if self.token == "=":
                weight, self.token = int(next(self.rest)), next(self.rest)
            summands.append((value, weight))
        self.token = next(self.rest, None)
        return _at_least(bound, summands)


def evaluate(tokens, values):
    return values[tokens[0]] if len(tokens) == 1 else _Evaluation(tokens, values).disjunction()


class Task:
    def __init__(self, text):
        self.atoms, self.choices, self.roles, self.counted = [], [], [], []
        # Each axiom is the unknowns of a fixpoint, if any, and then plain definitions.
        self.axioms, self.groups, self.invariants = [], [], []
        self.actions, self.operators, self.scores = [], [], []
        self.first, self.start_cost, self.end_cost = {}, [], []
        self.start = self.valid = self.goal = TRUE
        self.target = None
        self.has_operators = text.startswith("#operatorTask")
        for sentence in STRING.sub(_hidden, text).split(".\n"):
            head, *clauses = CLAUSE.split(sentence.strip())
            keyword, _, rest = head.partition(" ")
            self._read(keyword, rest, [clause.split(" ", 1) for clause in clauses])

    def _read(self, keyword, rest, clauses):
        match keyword:
            case "#roles" | "#counted":
                setattr(self, keyword[1:], _items(rest))
            case "#atom":
                self.atoms.append(rest)
            case "#choice":
                self.choices.append(rest)
            case "#variable" | "#mutex":
                atoms = [name for name in _items(rest) if name != "#none"]
                self.groups.append((atoms, not rest.endswith("#none")))
                self.atoms += atoms if keyword == "#variable" else []
            case "#derived":
                self.axioms.append(([], [_assignment(rest)]))
            case "#fixpoint":
                kinds = ("#least", "#derived")
                self.axioms.append([[_assignment(t) for k, t in clauses if k == x] for x in kinds])
            case "#init":
                self.first.update([_assignment(rest)])
            case "#start" | "#valid" | "#goal":
                setattr(self, keyword[1:], formula(rest))
            case "#invariant":
                self.invariants.append(formula(rest))
            case "#action":
                given = {"#taken": rest, "#legal": "#true"} | dict(clauses)
                self.actions.append((rest, formula(given["#taken"]), formula(given["#legal"])))
            case "#operator" | "#step":
                given = {"#pre": "#true", "#cost": ""} | dict(clauses)
                lists = [text for kind, text in clauses if kind in ("#effect", "#next")]
                effects = dict(_assignment(item) for text in lists for item in _items(text))
                does, cost = frozenset(_items(rest)), _amounts(given["#cost"])
                self.operators.append(Operator(does, formula(given["#pre"]), effects, cost))
            case "#score":
                role, _, amount = rest.partition(" = ")
                self.scores.append((role, *_amounts(amount)[0]))
            case "#target":
                self.target = int(rest)
            case "#startCost":
                self.start_cost = _amounts(rest)
            case "#endCost":
                self.end_cost = _amounts(rest)
            case _:
                assert keyword in ("", "#operatorTask", "#transitionSystem", "#policy", "#minimize")

    def derive(self, inputs):
        """The values of all names, from those of the atoms and the choices."""
        values = {"#true": -1, "#false": 0} | inputs
        for unknowns, definitions in self.axioms:
            grown = {name: 0 for name, _ in unknowns}
            while True:
                values.update(grown)
                for name, tokens in definitions:
                    values[name] = evaluate(tokens, values)
                before, grown = grown, {name: evaluate(each, values) for name, each in unknowns}
                if grown == before:
                    break
        return values
