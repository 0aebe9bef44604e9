"""Deterministic puzzles with one action a step, which is what the optimiser works on.

A puzzle joins a few mechanisms by random preconditions, side effects and constraints.
"""

import ast
import re

from .goals import add_goals
from .terms import Reader, ordered
from .tree import (
    Aggregate,
    Call,
    Condition,
    Function,
    Members,
    Operation,
    Program,
    Rule,
    Sort,
    Span,
    Variable,
)

OPERATORS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Mod: "mod"}
RELATIONS = {ast.Eq: "=", ast.NotEq: "!=", ast.Lt: "<", ast.Gt: ">", ast.In: "in"}


class Builder:
    def __init__(self, rng):
        self.rng, self.program = rng, Program()
        self.members = Reader(self.program).members

    def chance(self, probability):
        return self.rng.random() < probability

    def sort(self, name, members, variables=""):
        is_span = isinstance(members, range)
        items = (Span(members[0], members[-1]),) if is_span else tuple(members)
        self.program.sorts[name] = Members(items)
        self.program.variables |= dict.fromkeys(variables.split(), Sort(name))
        return list(members)

    def declare(self, kind, name, sorts, default=None):
        *domain, values = map(Sort, sorts.split())
        self.program.functions[name] = Function(kind, tuple(domain), values, default)

    def tree(self, node):
        match node:
            case ast.Constant(value):
                return value
            case ast.Name(name) if name[0].isupper():
                return Variable(name)
            case ast.Name(name) if name.rstrip("_") not in self.program.functions:
                return name
            case ast.Call(ast.Name("count"), [term, condition]):
                return Aggregate("count", self.tree(term), (self.condition(condition),))
            case ast.Name(name) | ast.Call(ast.Name(name)):
                arguments = tuple(map(self.tree, getattr(node, "args", ())))
                return Call(name.rstrip("_"), arguments, name.endswith("_"))
            case ast.BinOp(left, operator, right):
                return Operation(OPERATORS[type(operator)], (self.tree(left), self.tree(right)))
            case ast.UnaryOp(ast.USub(), ast.Constant(value)):
                return -value

    def condition(self, node):
        match node:
            case ast.Compare(left, [relation], [right]):
                return Condition(RELATIONS[type(relation)], self.tree(left), self.tree(right))
            case ast.Call(ast.Name("unknown"), [term]):
                return Condition("unknown", self.tree(term))
            case ast.UnaryOp(_, ast.Call(ast.Name("unknown"), [term])):
                return Condition("not unknown", self.tree(term))
            case ast.UnaryOp(_, call):
                return Condition("not", self.tree(call))
        return Condition("holds", self.tree(node))

    def add(self, text, section="rules"):
        """Adds rules. With `_` for a prime and `==` for `=`, Python can parse their conditions."""
        for sentence in re.sub(r"(?<!!)=", "==", text.replace("'", "_")).split(".")[:-1]:
            head, body = (
                tuple(map(self.condition, ast.parse(f"[{part}]").body[0].value.elts))
                for part in sentence.partition(":-")[::2]
            )
            self.program.rules.append(Rule(section, head[0] if head else None, body))

    def start(self, term, values):
        self.add(f"{term} = {self.rng.choice(values)}.", "initially")

    def pick(self, *kinds):
        """A random ground term of those kinds, with one of its values other than an idle one."""
        functions = self.program.functions
        name = self.rng.choice([name for name in functions if functions[name].kind in kinds])
        function = functions[name]
        at = [str(self.rng.choice(ordered(self.members(each)))) for each in function.domain]
        values = self.members(function.range) - {function.default if "actions" in kinds else None}
        return name, f"({','.join(at)})" if at else "", self.rng.choice(ordered(values))

    def test(self, *kinds):
        name, at, value = self.pick(*kinds)
        return f"{name}{at} {'=' if 'actions' in kinds or self.chance(0.7) else '!='} {value}"

    def effect(self):
        name, at, value = self.pick("fluents")
        return f"{name}'{at} = {value}"


def walker(b):
    places = b.sort("place", [f"p{index}" for index in range(b.rng.randint(3, 5))], "P Q")
    b.declare("fluents", "at", "place")
    b.start("at", places)
    b.rng.choice([by_edges, by_exits, by_reach])(b, places)
    if b.chance(0.4):
        b.declare("fluents", "seen", "place boolean", "false")
        b.add(b.rng.choice(["seen(at).", "seen'(at').", "seen'(at) :- at' != at."]))
        b.add(":- at' != at, seen(at')." * b.chance(0.4))


def add_edges(b, places):
    b.declare("static", "edge", "place place boolean", "false")
    for place, following in zip(places, places[1:] + [b.rng.choice(places)], strict=True):
        b.add(f"edge({place},{following})." + f"edge({following},{place})." * b.chance(0.6))


def by_edges(b, places):
    add_edges(b, places)
    b.declare("actions", "go", "place")
    b.add("at' = go. :- not edge(at,go).")


def by_exits(b, places):
    b.sort("way", ["east", "west"], "D")
    b.declare("static", "door", "place way place")
    for left, right in zip(places, places[1:], strict=False):
        b.add(f"door({left},east) = {right}." + f"door({right},west) = {left}." * b.chance(0.8))
    b.declare("actions", "walk", "way")
    if b.chance(0.3):
        b.declare("events", "passes", "place boolean", "false")
        b.add("passes(at) :- walk = D. passes(door(P,walk)) :- passes(P).")
        b.add("at' = P :- passes(P), unknown(door(P,walk)).")
    else:
        b.declare("events", "target", "place")
        b.add("target = door(at,walk). at' = target.")
        b.add(":- walk = D, unknown(target)." * b.chance(0.7))


def by_reach(b, places):
    add_edges(b, places)
    b.declare("fluents", "rock", "place")
    b.declare("events", "reach", "place boolean", "false")
    b.declare("actions", "shove", "place")
    b.start("rock", places)
    b.add("reach(at). reach(Q) :- reach(P), edge(P,Q), rock != Q.")
    b.declare("events", "near", "place boolean", "false")
    b.add("near(Q) :- reach(P), edge(P,rock), edge(rock,Q), P != Q. :- not near(shove).")
    b.add("rock' = shove. at' = rock :- shove = P.")


def dial(b):
    levels = b.sort("height", range(b.rng.randint(3, 5)))
    b.sort("amount", b.rng.choice([[-1, 1], [1, 2], [-1, 2], [1]]))
    b.declare("fluents", "level", "height", b.rng.choice(levels))
    b.declare("actions", "turn", "amount")
    wrapped = f"(level + turn + {len(levels)}) % {len(levels)}"
    b.add(f"level' = {b.rng.choice([wrapped, 'level + turn'])}.")


def switches(b):
    b.sort("lamp", range(1, b.rng.randint(3, 5)), "L")
    b.declare("fluents", "lit", "lamp boolean", "false")
    b.declare("actions", "flip", "lamp boolean", "false")
    for lamp in ["L", "L + 1"][: b.rng.randint(1, 2)]:
        b.add(f"lit'({lamp}) :- flip(L), not lit({lamp}).")
        b.add(f"not lit'({lamp}) :- flip(L), lit({lamp})." * b.chance(0.8))


def canvas(b):
    b.sort("cell", range(1, b.rng.randint(3, 5)), "C")
    b.sort("shade", ["red", "blue"], "S")
    b.sort("finish", ["red", "blue", "bare"])
    has_default = b.chance(0.5)
    b.declare("fluents", "colour", "cell finish", "bare" if has_default else None)
    b.declare("actions", "paint", "cell shade")
    b.add("colour'(C) = paint(C).")
    painted = "colour({}) != bare" if has_default else "not unknown(colour({}))"
    b.add(f":- paint(C) = S, {painted.format('C')}." * b.chance(0.8))
    b.add(f":- paint(C) = S, {painted.format(b.rng.choice(['C+1', 'C-1']))}." * b.chance(0.3))
    b.add(":- colour(C) = S, colour(C+1) = S." * b.chance(0.5))


def stacks(b):
    b.sort("disk", range(3, b.rng.randint(5, 6)), "K")
    b.sort("support", range(max(b.members(Sort("disk"))) + 1), "U")
    b.declare("fluents", "on", "disk support")
    b.declare("events", "covered", "support boolean", "false")
    b.declare("actions", "put", "disk support")
    for disk in b.members(Sort("disk")):
        b.start(f"on({disk})", [disk - 3, disk - 1] if disk == 3 else [disk - 1])
    b.add("covered(on(K)). on'(K) = put(K). :- put(K) = U, covered(K). :- covered(put(K)).")
    b.add(":- put(K) = K." + ":- put(K) > K." * b.chance(0.7))


def tiles(b):
    slots = b.sort("slot", range(4))
    pieces = b.sort("tile", ["ta", "tb", "tc"][: b.rng.randint(2, 3)], "Z")
    b.sort("shift", b.rng.choice([[-1, 1], [-2, -1, 1, 2], [-2, 1]]))
    b.declare("fluents", "spot", "tile slot")
    b.declare("fluents", "hole", "slot")
    b.declare("actions", "slide", "shift")
    for term, slot in zip(
        ["hole", *map("spot({})".format, pieces)], b.rng.sample(slots, 4), strict=False
    ):
        b.start(term, [slot])
    b.add("hole' = hole + slide. spot'(Z) = hole :- spot(Z) = hole + slide.")


def levers(b):
    for name in ["first", "second", "third"][: b.rng.randint(2, 3)]:
        values = b.sort(f"{name}s", ["low", "mid", "high", "top"][: b.rng.randint(2, 4)])
        b.declare("fluents", name, f"{name}s", b.rng.choice(values))
    for index in range(b.rng.randint(3, 6)):
        b.declare("actions", f"pull{index}", "boolean", "false")
        b.add(f"{b.effect()} :- pull{index}. :- pull{index}, {b.test('fluents')}.")
        b.add(f"{b.effect()} :- pull{index}, {b.test('fluents')}." * b.chance(0.5))


def rooks(b):
    """Constraints against any two of a kind, and many independent actions."""
    b.sort("rank", range(5), "R1 R2")
    b.sort("file", b.rng.choice([range(2), [0, 2, 3]]))
    b.declare("fluents", "rook", "rank file")
    b.declare("actions", "place_on", "rank file")
    b.add("rook'(R1) = place_on(R1). :- not unknown(place_on(R1)), not unknown(rook(R1)).")
    clashes = [
        "rook(R1) = rook(R2)",
        "rook(R1) + R1 = rook(R2) + R2",
        "rook(R1) - R1 = rook(R2) - R2",
    ]
    for clash in b.rng.sample(clashes, b.rng.randint(1, 2)):
        b.add(f":- R1 {b.rng.choice(['<', '!='])} R2, {clash}.")


def crates(b):
    """Like things that are pushed about, and that can get stuck or fall off the edge."""
    squares = b.sort("square", range(b.rng.randint(5, 7)))
    b.sort("heave", b.rng.choice([[-1, 1], [-1, 1, 2], [-3, -1, 1, 3]]))
    b.declare("fluents", "crate", "square boolean", "false")
    b.declare("fluents", "porter", "square")
    b.declare("actions", "haul", "heave")
    first, *loaded = b.rng.sample(squares[1:-1], 3)
    b.start("porter", [first])
    for square in loaded:
        b.start(f"crate({square})", ["true"])
    near, far = "(porter + haul)", "(porter + haul + haul)"
    b.add(f"porter' = porter + haul. not crate'{near} :- crate{near}. crate'{far} :- crate{near}.")
    b.add(f":- crate{near}, crate{far}." * b.chance(0.8))
    b.add(f":- crate{near}, unknown(crate{far})." * b.chance(0.7))


def clock(b):
    last = b.sort("tick", range(b.rng.randint(3, 8)))[-1]
    b.declare("fluents", "time", "tick", 0)
    ticks = ["time + 1", f"time + 1 :- time < {last}", f"(time + 1) % {last + 1}"]
    b.add(f"time' = {b.rng.choice(ticks)}.")


def link(b, index):
    def state():
        return b.test("fluents", "events")

    b.declare("events", f"sign{index}", "boolean", "false")
    options = [
        f":- {b.test('actions')}, {state()}.",
        f":- {b.test('actions')}, {state()}, {state()}.",
        f"{b.effect()} :- {b.test('actions')}.",
        f"{b.effect()} :- {b.test('actions')}, {state()}.",
        f"{b.effect()} :- {state()}, {state()}.",
        f":- {state()}, {state()}.",
        f"sign{index} :- {b.test('fluents')}. :- {b.test('actions')}, not sign{index}.",
        f"sign{index}' :- {b.test('actions')}. :- {b.test('actions')}, sign{index}.",
    ]
    b.add(b.rng.choice(options))


def without_goals(rng):
    b = Builder(rng)
    mechanisms = [walker, dial, switches, canvas, stacks, tiles, levers, rooks, crates]
    for mechanism in rng.sample(mechanisms, rng.choice([1, 1, 2, 2, 2, 3])) + [clock] * b.chance(
        0.2
    ):
        mechanism(b)
    for index in range(rng.randint(0, 3)):
        link(b, index)
    if "lit" in b.program.functions and b.chance(0.4):
        b.add(f":- count(L, lit(L)) > {rng.randint(1, 3)}.")
    return b


def generate(rng):
    b = without_goals(rng)
    add_goals(b.program, rng)
    return b.program
