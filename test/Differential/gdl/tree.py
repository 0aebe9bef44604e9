"""A game is its rules. A term or literal is a string, or a tuple of a name and its arguments."""

import re
from dataclasses import dataclass, field

CONNECTIVES = ("not", "or", "and")


@dataclass(frozen=True)
class Rule:
    head: object
    # In an order that binds each variable before it is tested.
    body: tuple = ()


@dataclass
class Game:
    rules: list = field(default_factory=list)
    score: int = 100
    # A role, `all`, or None for the first role.
    role: str | None = None
    is_timed = True

    def add(self, text):
        """Adds rules written in KIF."""
        stack = [[]]
        for token in re.findall(r"[()]|[^\s()]+", text):
            if token == "(":
                stack.append([])
            else:
                finished = tuple(stack.pop()) if token == ")" else token
                stack[-1].append(finished)
        for sentence in stack[0]:
            is_rule = name_of(sentence) == "<="
            self.rules.append(Rule(sentence[1], sentence[2:]) if is_rule else Rule(sentence))


def name_of(term):
    return term if isinstance(term, str) else term[0]


def is_variable(term):
    return term[0] == "?"


def atoms_of(literals):
    for literal in literals:
        if name_of(literal) in CONNECTIVES:
            yield from atoms_of(literal[1:])
        elif name_of(literal) != "distinct":
            yield literal


def kif(term):
    return term if isinstance(term, str) else f"({' '.join(map(kif, term))})"


def infix(term):
    return term if isinstance(term, str) else f"{term[0]}({','.join(map(infix, term[1:]))})"
