"""Random programs whose numbers lie at the edges of what the solvers can hold."""

from functools import cache
from itertools import product
from math import prod

from .goals import add_goals
from .terms import ARITHMETIC, Reader, ordered
from .tree import (
    BOOLEAN,
    Aggregate,
    Call,
    Condition,
    Cost,
    Function,
    Members,
    Operation,
    Program,
    Rule,
    Sort,
    Span,
    Variable,
    find,
)

LARGEST = 2**31 - 1
EDGES = [0, 16, 2**10, 2**15, 2**24, 2**29, 2**30, LARGEST // 3, LARGEST]
RELATIONS = ["<", "<=", ">", ">=", "=", "!="]
ITEM, OTHER, MANY, FAR, WIDE = map(Variable, "IJKFZ")


class Overflow(Exception):
    """The language refuses a term that could leave 32 bits."""


class Generator:
    def __init__(self, rng):
        self.rng = rng
        self.program = Program()
        self.members = Reader(self.program).members

    def chance(self, probability):
        return self.rng.random() < probability

    def number(self, limit=LARGEST):
        rng = self.rng
        size = rng.choice([limit, limit, rng.randint(0, limit), rng.choice(EDGES)])
        size = min(limit, size + rng.choice([-17, -2, -1, 0, 0, 1]))
        return -size if self.chance(0.35) else size

    def numbers(self, limit):
        found = {self.number(limit) for _ in range(3)}
        return Members(tuple(found)) if len(found) > 1 else self.numbers(limit)

    def hull(self, term):
        """No narrower than the compiler's bounds on a term."""
        match term:
            case int():
                ends = [term]
            case Variable(name):
                ends = self.members(self.program.variables[name])
            case Call(name):
                ends = self.members(self.program.functions[name].range)
            case Operation("abs", (operand,)):
                ends = [0, *map(abs, self.hull(operand))]
            case Operation("/" | "mod", (left, right)):
                self.hull(right)
                ends = [sign * end for end in self.hull(left) for sign in (1, -1)]
            case Operation(operator, operands):
                ends = [ARITHMETIC[operator](*pair) for pair in product(*map(self.hull, operands))]
            case Aggregate(operator, value, conditions):
                variables = set(find(Variable, (value, conditions)))
                instances = prod(
                    len(self.members(self.program.variables[v.name])) for v in variables
                )
                ends = [1] if operator == "count" else self.hull(value)
                if operator in ("count", "sum"):
                    ends = [0, *(end * instances for end in ends)]
        if max(map(abs, ends)) > LARGEST:
            raise Overflow
        return min(ends), max(ends)

    def scaled(self, term, limit):
        """The term times a factor that takes it close to the limit."""
        factor = self.number(limit // max(1, *map(abs, self.hull(term))))
        return Operation("*", tuple(self.rng.sample([term, factor], 2)))

    def aggregate(self):
        rng = self.rng
        amount, weight = Call("amount", (ITEM,)), Call("weight", (ITEM,))
        one = Call("amount", (rng.choice(self.items),))
        is_chosen = Condition(rng.choice(RELATIONS), amount, rng.choice(self.amounts))
        is_item = Condition("in", ITEM, Sort("item"))
        is_many = Condition(rng.choice(["<=", ">", "!="]), MANY, Call("dial"))
        share = LARGEST // len(self.members(Sort("many")))
        term, condition = rng.choice(
            [
                (amount, is_item),
                (amount, is_item),
                (amount, is_chosen),
                (weight, is_chosen),
                (weight, is_item),
                (Operation("/", (amount, 3)), Condition("!=", amount, Call("amount", (OTHER,)))),
                (self.scaled(Call("dial"), LARGEST // len(self.items)), is_item),
                (self.scaled(Operation("-", (Call("dial"), MANY)), share), is_many),
                (Operation("mod", (Operation("/", (one, LARGEST // share + 1)), share)), is_many),
                (self.number(share), is_many),
            ]
        )
        operator = rng.choice(["sum"] * 6 + ["count", "min", "max"])
        if self.chance(0.08):
            # Few instances of a great many hold.
            pair = (Condition("=", WIDE, Call("dial")), Condition("in", ITEM, Sort("item")))
            return Aggregate(rng.choice(["count", "sum"]), WIDE, (*pair, is_chosen))
        return Aggregate(operator, term, (condition,))

    def term(self, depth):
        rng = self.rng
        if depth > 0 and self.chance(0.45):
            left = self.term(depth - 1)
            if self.chance(0.25):
                return self.scaled(left, LARGEST)
            operator = rng.choice(["+", "+", "-", "-", "-", "/", "mod", "abs"])
            right = self.term(depth - 1) if self.chance(0.6) else self.number()
            operands = [left] if operator == "abs" else rng.sample([left, right], 2)
            return Operation(operator, tuple(operands))
        if self.chance(0.65):
            return self.aggregate()
        shifted = Operation("-", (Call("offset"), self.base))
        plain = [Call("far"), Call("far"), Call("amount", (rng.choice(self.items),)), FAR]
        return rng.choice([*plain, self.scaled(shifted, LARGEST)])

    def valid_term(self, depth):
        while True:
            try:
                term = self.term(depth)
                self.hull(term)
            except Overflow:
                continue
            # The value of a sum over many instances has too many candidates for a quick test.
            if not self.needs_long_total(term):
                return term

    def needs_long_total(self, term, is_linear=True):
        if isinstance(term, Operation):
            is_linear = is_linear and term.operator in "+-*"
            return any(self.needs_long_total(each, is_linear) for each in term.operands)
        return not is_linear and self.is_long(term)

    @staticmethod
    def is_long(term):
        sums = [each for each in find(Aggregate, term) if each.operator == "sum"]
        varied = [each for each in sums if not isinstance(each.term, int)]
        return any({MANY, OTHER} & set(find(Variable, each)) for each in varied)

    def sample(self, term):
        """A number at or beside the term's value in some state."""
        functions, variables = self.program.functions, self.program.variables

        @cache
        def lookup(name, arguments):
            if name == "weight":
                return self.weights[arguments[0]]
            return self.rng.choice(ordered(self.members(functions[name].range)))

        reader = Reader(self.program, variables, lambda call, at: lookup(call.name, at))
        value = reader.value(term, {"F": self.rng.choice(ordered(self.members(Sort("far"))))})
        if value is None or self.chance(0.1):
            return self.number()
        return max(-LARGEST, min(LARGEST, value + self.rng.choice([-1, 0, 0, 0, 1])))

    def condition(self):
        rng = self.rng
        left = self.valid_term(2)
        right = self.valid_term(1)
        if self.chance(0.55) or self.is_long((left, right)):
            right = self.sample(left)
            if self.chance(0.3) and abs(right) < LARGEST - 20:
                right = Operation("+", (Operation("mod", (Call("far"), 3)), right))
        if self.is_long(left) and isinstance(left, Operation):
            return self.condition()
        return Condition(rng.choice(RELATIONS), *rng.sample([left, right], 2))

    def declare(self, kind):
        rng, program = self.rng, self.program
        self.items = rng.choice([(1, 2), (1, 2, 3), ("a", "b"), (0, "a", LARGEST)])
        self.base = self.number(LARGEST - 1)
        program.sorts = {
            "item": Members(self.items),
            "amount": self.numbers(LARGEST // len(self.items) // rng.choice([1, 1, 1, 2, 4])),
            "far": self.numbers(LARGEST),
            "many": Members((Span(1, rng.choice([4, 20, 70])),)),
            "dial": Members((0, rng.randint(1, 3), rng.randint(4, 70))[: rng.randint(2, 3)]),
            "wide": Members((Span(-260, 260),)),
            "offset": Members((Span(self.base, self.base + 1),)),
        }
        self.amounts = ordered(self.members(Sort("amount")))
        sorts = {"I": "item", "J": "item", "K": "many", "F": "far", "Z": "wide"}
        program.variables = {name: Sort(sort) for name, sort in sorts.items()}
        program.functions["weight"] = Function("static", (Sort("item"),), Sort("amount"))
        self.weights = {item: rng.choice(self.amounts) for item in self.items}
        for item, weight in self.weights.items():
            self.add(Condition("=", Call("weight", (item,)), weight))
        for name in ("amount", "far", "dial", "offset"):
            default = rng.choice(ordered(self.members(Sort(name))))
            default = None if name == "amount" and self.chance(0.3) else default
            program.functions[name] = Function(
                kind, (Sort("item"),) * (name == "amount"), Sort(name), default
            )

    def add(self, head, *body, section="rules"):
        self.program.rules.append(Rule(section, head, body))

    def add_changes(self, is_timed):
        """Leaves some functions at their defaults, so that there are few states."""
        changing = ["amount", self.rng.choice(["far", "far", "dial", "dial", "offset"])]
        for name in changing:
            function = self.program.functions[name]
            arguments = (ITEM,) * len(function.domain)
            if is_timed:
                self.program.functions[f"put_{name}"] = Function(
                    "actions", function.domain, function.range
                )
                change = Condition("=", Call(name, arguments, True), Call(f"put_{name}", arguments))
                self.add(change, *[self.condition() for _ in range(self.chance(0.3))])
            else:
                self.add(Condition("in", Call(name, arguments), function.range))

    def add_observers(self, is_timed):
        """Functions that show what a comparison or a term came to."""
        functions = self.program.functions
        for index in range(self.rng.randint(1, 1 if is_timed else 3)):
            name = f"seen{index}"
            functions[name] = Function("fluents" if is_timed else "static", (), BOOLEAN, "false")
            self.add(Condition("holds", Call(name, (), is_timed)), self.condition())
        term = self.valid_term(1)
        if self.chance(0.5) and not self.is_long(term):
            values = Members(tuple({self.sample(term) for _ in range(4)}))
            functions["result"] = Function("events" if is_timed else "static", (), values)
            self.add(Condition("=", Call("result"), term), Condition("in", term, values))

    def generate(self):
        rng, is_timed = self.rng, self.chance(0.5)
        self.declare("fluents" if is_timed else "static")
        self.add_changes(is_timed)
        self.add_observers(is_timed)
        if self.chance(0.35):
            self.add(None, self.condition())
        for _ in range(rng.choice([0, 0, 0, 1, 3])):
            body = [self.condition() for _ in range(self.chance(0.4))]
            self.add(Cost(self.valid_term(2) if self.chance(0.7) else self.number()), *body)
        if is_timed:
            add_goals(self.program, rng)
            if self.chance(0.5):
                self.add(None, self.condition(), section="goals")
        return self.program


def generate(rng):
    return Generator(rng).generate()
