"""Writes a game in KIF or infix, with its rules and literals shuffled and some names changed."""

from ..source import Names, Source, shuffled
from .tree import CONNECTIVES, infix, is_variable, kif, name_of

KEYWORDS = ["role", "init", "true", "next", "legal", "does", "terminal", "goal", "distinct"]
SCORES = ["0", "50", "100"]
WORDS = ["t", "t_2", "holds", "query", "imax", "check", "value", "state", "movedomain"]
SIGNS = ["speed+", "speed-", "speed_", "++", "<", "+2", "a-b", "a_b"]
NUMBERS = ["-1", "007", "42", "4294967297", "-0"]


class Printer:
    def __init__(self, rng):
        self.rng, self.is_kif = rng, rng.random() < 0.8
        self.terms = Names(rng, WORDS + (SIGNS + NUMBERS + ["not", "base"]) * self.is_kif)
        self.terms.update({score: score for score in SCORES})
        self.variables = Names(rng, ["?t", "?r", "?m"] + ["?n++", "?n--", "?1"] * self.is_kif)
        # One name may serve at several arities, so each arity draws from all of them.
        self.relations = [Names(rng, WORDS + SIGNS * self.is_kif) for _ in range(5)]

    def term(self, term):
        if is_variable(term):
            return self.variables[term] if self.is_kif else self.variables[term][1:].upper()
        return self.terms[term] if isinstance(term, str) else tuple(map(self.term, term))

    def literal(self, literal):
        name, arguments = name_of(literal), () if isinstance(literal, str) else literal[1:]
        if name in CONNECTIVES:
            return name, *map(self.literal, shuffled(self.rng, arguments))
        name = name if name in KEYWORDS else self.relations[len(arguments)][name]
        has_brackets = arguments or (self.is_kif and self.rng.random() < 0.1)
        return (name, *map(self.term, arguments)) if has_brackets else name

    def infix_literal(self, literal):
        if name_of(literal) not in CONNECTIVES:
            return infix(literal)
        parts = [self.infix_literal(part) for part in literal[1:]]
        if literal[0] == "not":
            return "~" + parts[0]
        return "(" + (" | " if literal[0] == "or" else " & ").join(parts) + ")"

    def rule(self, rule):
        head = self.literal(rule.head)
        body = [self.literal(literal) for literal in shuffled(self.rng, rule.body)]
        if self.is_kif:
            return kif(("<=", head, *body) if body or self.rng.random() < 0.1 else head)
        return infix(head) + " :- " * bool(body) + " & ".join(map(self.infix_literal, body))


def write(game, rng):
    printer = Printer(rng)
    roles = [rule for rule in game.rules if name_of(rule.head) == "role"]
    rules = roles + shuffled(rng, [rule for rule in game.rules if rule not in roles])
    text = "".join(printer.rule(rule) + "\n" for rule in rules)
    options = ["--lang", "kif" if printer.is_kif else "hrf", "--goal", str(game.score)]
    if game.role:
        options.append("--role=" + ("all" if game.role == "all" else printer.terms[game.role]))
    is_shouted = printer.is_kif and rng.random() < 0.1
    return Source(text.upper() if is_shouted else text, options, printer.terms.inverse())
