"""Random programs that use every construct and mean nothing."""

from dataclasses import dataclass, replace

from ..search import wander
from .evaluator import System
from .goals import add_goals
from .terms import Reader, ordered
from .tree import (
    BOOLEAN,
    Aggregate,
    Call,
    Condition,
    Cost,
    Function,
    Members,
    Operation,
    Parameter,
    Program,
    Requires,
    Rule,
    Sort,
    Span,
    Variable,
    find,
)

INTEGERS = frozenset(range(-2, 4))


@dataclass(frozen=True)
class Context:
    """What a rule may read: pairs of a name and a prime, and the variables with their sets."""

    callable: list
    scope: dict
    # Those that an aggregate may read, as they do not depend on the head.
    earlier: list


class Generator:
    def __init__(self, rng):
        self.rng = rng
        self.program = Program(concurrent=rng.random() < 0.2)
        self.members = Reader(self.program).members
        self.ranks = {}

    def chance(self, probability):
        return self.rng.random() < probability

    def declare_sorts(self):
        rng, program = self.rng, self.program
        low = rng.choice([-1, 0, 0, 1])
        high = low + rng.randint(1, 2)
        if self.chance(0.3):
            program.parameters["size"], high = high, Parameter("size")
        program.sorts["small"] = Members((Span(low, high),))
        program.sorts["thing"] = Members(("a", "b", "c")[: rng.randint(2, 3)])
        program.sorts["mixed"] = rng.choice(
            [
                Members(("a", 0, 1)),
                Operation("+", (Sort("thing"), Members((low,)))),
                Operation("-", (Members(("a", "b", Span(0, 1))), Members(("b",)))),
                Operation("*", (Members((Span(low, low + 1), "a")), Sort("small"))),
            ]
        )
        self.sets = [*map(Sort, program.sorts), Sort("small"), Members((0, 2)), BOOLEAN]
        program.variables = {name: rng.choice(self.sets) for name in ("A", "B", "C")}
        program.variables |= {"N": Sort("small"), "M": Sort("mixed")}

    def declare_functions(self):
        rng = self.rng
        timed = [
            "fluents",
            "actions",
            *rng.choices(["fluents", "events", "actions"], [2, 3, 1], k=3),
        ]
        timed = timed[: rng.randint(2, 5)]
        rng.shuffle(timed)
        kinds = ["static"] * 3 if self.chance(0.15) else ["static"] * rng.randint(0, 2) + timed
        rank = 0
        for index, kind in enumerate(kinds):
            name = f"{kind[0]}{index}"
            arity = rng.choices([0, 1, 2], [6, 4, 1 if kind == "static" else 0.2])[0]
            values = BOOLEAN if self.chance(0.3) else rng.choice(self.sets)
            default = rng.choice(ordered(self.members(values))) if self.chance(0.6) else None
            domain = tuple(rng.choice(self.sets) for _ in range(arity))
            self.program.functions[name] = Function(kind, domain, values, default)
            self.ranks[name] = rank = rank + self.chance(0.75)

    def call(self, name, primed, context, depth):
        domain = self.program.functions[name].domain
        arguments = (self.term(self.members(each), context, depth - 1) for each in domain)
        return Call(name, tuple(arguments), primed)

    def variable_term(self, wanted, context, depth):
        """A term that is not ground and may have one of the wanted values, if there is one."""
        functions, options = self.program.functions, []
        for name, members in context.scope.items():
            if wanted & self.members(members):
                options.append((name, None))
        for name, primed in context.callable if depth > 0 else []:
            if wanted & self.members(functions[name].range):
                options += [(name, primed)] * 2
        if not options:
            return None
        name, primed = self.rng.choice(options)
        return Variable(name) if primed is None else self.call(name, primed, context, depth)

    def arithmetic(self, context, depth):
        first = self.variable_term(INTEGERS, context, depth)
        operator = self.rng.choice(["+", "+", "-", "-", "*", "/", "mod", "abs"])
        if first is None or operator == "abs":
            return first and Operation(operator, (first,))
        operands = [first, self.term(INTEGERS, context, depth - 1)]
        return Operation(operator, tuple(self.rng.sample(operands, 2)))

    def aggregate(self, context):
        variables = self.program.variables
        own = self.rng.choice([name for name in variables if name not in context.scope])
        inner = Context(context.earlier, context.scope | {own: variables[own]}, [])
        operator = self.rng.choice(["count", "count", "sum", "sum", "min", "max"])
        conditions = tuple(self.condition(inner) for _ in range(self.rng.randint(1, 2)))
        return Aggregate(operator, self.term(INTEGERS, inner, 1), conditions)

    def term(self, wanted, context, depth=2):
        term = None
        if depth > 0 and wanted & INTEGERS and self.chance(0.3):
            aggregates = context.earlier and self.chance(0.3)
            term = self.aggregate(context) if aggregates else self.arithmetic(context, depth)
        elif self.chance(0.65):
            term = self.variable_term(wanted, context, depth)
        if term is not None:
            return term
        value = self.rng.choice(ordered(wanted))
        return Parameter("size") if self.program.parameters.get("size") == value else value

    def term_set(self, wanted, context):
        items = [self.term(wanted, context, 1) for _ in range(self.rng.randint(1, 3))]
        members = Members(tuple(items))
        if self.chance(0.3):
            return self.rng.choice(self.sets)
        if self.chance(0.3):
            return Operation(self.rng.choice("+*-"), (self.rng.choice(self.sets), members))
        return members

    def about(self, call, context, operators):
        """A condition or a head with this call on its left."""
        values = self.members(self.program.functions[call.name].range)
        operator = self.rng.choice(operators)
        if operator == "in":
            return Condition("in", call, self.term_set(values, context))
        if operator.endswith("unknown"):
            return Condition(operator, call)
        if "true" in values and self.chance(0.8):
            return Condition(self.rng.choice(["holds", "not"]), call)
        return Condition(operator, call, self.term(values, context))

    def condition(self, context):
        if context.callable and self.chance(0.75):
            call = self.call(*self.rng.choice(context.callable), context, 2)
            return self.about(call, context, ["="] * 4 + ["!=", "in", "unknown", "not unknown"])
        left = self.term(INTEGERS, context)
        if self.chance(0.15):
            return Condition(self.rng.choice(["unknown", "not unknown"]), left)
        operator = self.rng.choice(["<", "<=", ">", ">=", "=", "!="])
        right = self.term(INTEGERS, context)
        # As a goal, `f = 7` is an error if 7 is outside the range, and `7 = f` is only false.
        if operator == "=" and isinstance(left, Call):
            left, right = right, left
        return Condition(operator, left, right)

    def context(self, kinds, head, is_link, local):
        rank = self.ranks.get(head, len(self.ranks) + 1)
        functions = self.program.functions
        earlier, cyclic = [], []
        for name, function in functions.items():
            if function.kind not in kinds:
                continue
            if function.kind == "static" and (head is None or functions[head].kind != "static"):
                earlier.append((name, False))
                continue
            earlier += [(name, False)] * is_link
            if not (is_link and function.kind == "actions") and self.ranks[name] <= rank:
                (earlier if self.ranks[name] < rank else cyclic).append((name, is_link))
        scope = self.program.variables | dict(local)
        scope = {name: scope[name] for name in self.rng.sample(list(scope), 2)} | dict(local)
        return Context(earlier + cyclic * self.chance(0.4), scope, earlier)

    def rule(self, name):
        """A rule that defines the function, or with None a constraint, a goal or a cost."""
        rng, kind = self.rng, name and self.program.functions[name].kind
        is_timed = self.program.is_timed and kind != "static"
        section = "rules"
        if is_timed and kind != "actions" and self.chance(0.25 if kind == "fluents" else 0.1):
            section = "initially"
        elif not name and self.chance(0.3):
            section = "goals"
        link_share = {"fluents": 0.85, "events": 0.25, None: 0.3}.get(kind, 0)
        is_link = is_timed and section == "rules" and self.chance(link_share)
        kinds = ["static"] + ["fluents", "events"] * is_timed
        kinds += ["actions"] * (is_timed and section == "rules")
        local = ((rng.choice("AK"), rng.choice(self.sets)),) if self.chance(0.2) else ()
        context = self.context(kinds, name, is_link, local)
        body = [self.condition(context) for _ in range(rng.choice([0, 1, 1, 1, 2]) + (not name))]
        actions = [
            (n, p) for n, p in context.callable if self.program.functions[n].kind == "actions"
        ]
        if actions and is_link and self.chance(0.7):
            body.append(self.about(self.call(*rng.choice(actions), context, 1), context, ["="]))
        if name:
            operators = ["="] * (2 if kind == "static" else 6) + ["in"]
            head = self.about(self.call(name, is_link, context, 2), context, operators)
        else:
            head, body = self.check(section, context, body)
        rule = Rule(section, head, tuple(body), local)
        names_time = any(self.program.functions[c.name].kind != "static" for c in find(Call, rule))
        if section == "rules" and names_time and self.chance(0.06):
            return replace(rule, at=rng.randint(1, 3))
        return rule

    def check(self, section, context, body):
        if section == "goals":
            return (self.condition(context) if self.chance(0.7) else None), body
        if section == "rules" and self.chance(0.3):
            return Cost(self.term(INTEGERS, context)), body[1:]
        if section == "rules" and self.chance(0.3):
            return Requires((self.condition(context),)), body[:1]
        return None, body

    def generate(self):
        rng, program = self.rng, self.program
        self.declare_sorts()
        self.declare_functions()
        counts = {"static": (1, 3), "fluents": (2, 4), "events": (1, 3), "actions": (0, 1)}
        for name, function in program.functions.items():
            program.rules += [self.rule(name) for _ in range(rng.randint(*counts[function.kind]))]
        program.rules += [self.rule(None) for _ in range(rng.randint(0, 3))]
        # Random rules mostly clash, and a program with no state tests little.
        wanted = 3 if program.is_timed else 1
        while program.rules and len(wander(System(program), rng, 2)) < wanted and self.chance(0.9):
            program.rules.pop(rng.randrange(len(program.rules)))
        add_goals(program, rng)
        if self.chance(0.15):
            program.shown = [
                rng.choice([n for n, f in program.functions.items() if f.kind != "actions"])
            ]
        return program


def generate(rng):
    return Generator(rng).generate()
