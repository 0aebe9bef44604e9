"""Random games that use every construct and mean nothing."""

from .goals import add_goals
from .tree import Game, Rule, is_variable

ITEMS = ["a", "b", "1"]
VARIABLES = ["?x", "?y", "?z"]
# A name, and for each argument whether it is a `pair` of items rather than one.
FLUENTS = {"on": (), "mark": (False,), "link": (False, False), "box": (True,)}
MOVES = {"wait": (), "take": (False,), "join": (False, False), "pack": (True,)}


def variables_of(term):
    if isinstance(term, str):
        return [term] * is_variable(term)
    return [variable for part in term for variable in variables_of(part)]


class Generator:
    def __init__(self, rng):
        self.rng, self.game = rng, Game()
        self.roles = ["white", "black", "grey"][: rng.choices([1, 2, 3], [6, 3, 1])[0]]
        self.fluents = dict(rng.sample(list(FLUENTS.items()), rng.randint(2, 3)))
        self.moves = dict(rng.sample(list(MOVES.items()), 2))
        # Makers of the atoms that the rules written so far have defined.
        self.readable = [lambda variables: ("item", self.item(variables))]

    def chance(self, probability):
        return self.rng.random() < probability

    def item(self, variables):
        return self.rng.choice(variables if variables and self.chance(0.7) else ITEMS)

    def shaped(self, shapes, variables):
        name, shape = self.rng.choice(list(shapes.items()))
        arguments = [
            ("pair", self.item(variables), self.item(variables))
            if is_pair
            else self.item(variables)
            for is_pair in shape
        ]
        return (name, *arguments) if arguments else name

    def atom(self, variables):
        return self.rng.choice(self.readable)(variables)

    def test(self, bound, depth=2):
        """A literal that binds nothing new."""
        kind = self.rng.choice(["distinct", "atom"] + ["not", "not", "or", "and"] * (depth > 0))
        if kind == "atom":
            return self.atom(bound)
        if kind == "distinct":
            sides = [self.item(bound), self.item(bound)]
            return "distinct", *([("pair", s, "a") for s in sides] if self.chance(0.2) else sides)
        return kind, *(self.test(bound, depth - 1) for _ in range(1 if kind == "not" else 2))

    def rule(self, head, first=()):
        body = [
            *first,
            *(self.atom(VARIABLES) for _ in range(self.rng.randint(not first, 1 + (not first)))),
        ]
        if self.chance(0.15):
            body.append(("or", ("item", "?x"), self.atom(["?x"])))
            body.insert(0, ("item", "?x"))
        bound = variables_of(tuple(body))
        # GDL wants a static bound on what recursion passes on, and on what a head nests deeper.
        is_guarded = first or "pair" in str(head)
        needed = variables_of(head) + variables_of(tuple(first))
        body += [("item", v) for v in dict.fromkeys(needed) if is_guarded or v not in bound]
        body += [self.test(bound + needed) for _ in range(self.rng.choice([0, 0, 1, 1, 2]))]
        self.game.rules.append(Rule(head, tuple(body)))

    def relation(self, name):
        shapes = {name: (False,) * self.rng.randint(0, 2)}
        for _ in range(self.rng.randint(0, 2)):
            self.rule(self.shaped(shapes, VARIABLES))
        if self.chance(0.4):
            self.game.rules.append(Rule(self.shaped(shapes, [])))
        if self.chance(0.4):
            self.rule(self.shaped(shapes, VARIABLES), [self.shaped(shapes, VARIABLES)])
        self.readable.append(lambda variables: self.shaped(shapes, variables))

    def by_role(self, name, variables):
        return name, self.rng.choice(self.roles), self.shaped(self.moves, variables)

    def generate(self):
        rng, game = self.rng, self.game
        game.rules += [Rule(("role", role)) for role in self.roles]
        game.rules += [Rule(("item", item)) for item in ITEMS[: rng.randint(2, 3)]]
        self.relation("fixed")
        game.rules += [
            Rule(("init", self.shaped(self.fluents, []))) for _ in range(rng.randint(0, 3))
        ]
        self.rule(("init", self.shaped(self.fluents, VARIABLES)))
        self.readable += [lambda variables: ("true", self.shaped(self.fluents, variables))] * 4
        self.relation("first")
        self.relation("second")
        for role in self.roles:
            game.rules += [
                Rule(("legal", role, self.shaped(self.moves, []))) for _ in range(rng.randint(0, 2))
            ]
            self.rule(("legal", role, self.shaped(self.moves, VARIABLES)))
        game.add("(<= (legal ?p wait) (role ?p))" * self.chance(0.5))
        self.readable.append(lambda variables: self.by_role("legal", variables))
        if self.chance(0.3):
            self.rule("terminal", [("true", self.shaped(self.fluents, []))])
        self.readable += [lambda variables: self.by_role("does", variables)] * 5
        self.relation("third")
        for _ in range(rng.randint(3, 6)):
            self.rule(("next", self.shaped(self.fluents, VARIABLES)))
        for _ in range(rng.randint(0, 2)):
            fluent = self.shaped(self.fluents, VARIABLES)
            self.rule(("next", fluent), [("true", fluent)])
        if self.chance(0.4):
            game.rules.append(Rule(("next", "?f"), (("true", "?f"), self.test([]))))
        add_goals(game, rng)
        return game


def generate(rng):
    return Generator(rng).generate()
