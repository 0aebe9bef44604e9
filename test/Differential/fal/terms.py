"""The values of terms, sets and conditions. None stands for no value."""

import operator
from itertools import product

from .tree import Aggregate, Call, Members, Operation, Parameter, Sort, Span, Variable, find

ORDERS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
ARITHMETIC = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda left, right: int(left / right) if right else None,
    "mod": lambda left, right: left - int(left / right) * right if right else None,
    "abs": abs,
}
AGGREGATES = {
    "count": len,
    "sum": sum,
    "min": lambda values: min(values, default=None),
    "max": lambda values: max(values, default=None),
}


def are_integers(values):
    return all(isinstance(value, int) for value in values)


def ordered(values):
    return sorted(values, key=str)


class Reader:
    """Reads a rule's parts. `lookup` gives a call's value at some arguments.

    Absence is tested with the reader `assumed`, which differs only while a cycle is derived.
    """

    def __init__(self, program, scope=None, lookup=None, assumed=None):
        self.program, self.scope, self.lookup = program, scope, lookup
        self.assumed = assumed or self

    def instances(self, tree, binding):
        """Extends a binding in every way over the variables outside a tree's aggregates."""
        found = dict.fromkeys(variable.name for variable in find(Variable, tree, Aggregate))
        names = [name for name in found if name not in binding]
        for values in product(*(ordered(self.members(self.scope[name])) for name in names)):
            yield binding | dict(zip(names, values, strict=True))

    def value(self, term, binding):
        match term:
            case Call():
                return self.lookup(term, tuple([self.value(a, binding) for a in term.arguments]))
            case Variable():
                return binding[term.name]
            case Operation():
                operands = [self.value(operand, binding) for operand in term.operands]
                return ARITHMETIC[term.operator](*operands) if are_integers(operands) else None
            case Aggregate():
                return self.aggregate(term, binding)
            case Parameter():
                return self.program.parameters[term.name]
        return term

    def aggregate(self, aggregate, binding):
        values = [
            self.value(aggregate.term, instance)
            for instance in self.instances((aggregate.term, aggregate.conditions), binding)
            if self.all_hold(aggregate.conditions, instance)
        ]
        counted = (int, str) if aggregate.operator == "count" else int
        return AGGREGATES[aggregate.operator]([v for v in values if isinstance(v, counted)])

    def members(self, members, binding=None):
        match members:
            case Sort("boolean"):
                return {"true", "false"}
            case Sort(name):
                return self.members(self.program.sorts[name])
            case Members(items):
                return set().union(*(self.members(item, binding) for item in items))
            case Span(low, high):
                low, high = self.value(low, binding), self.value(high, binding)
                return set(range(low, high + 1)) if are_integers((low, high)) else set()
            case Operation(symbol, (left, right)) if isinstance(left, Sort | Members):
                if symbol == "-":
                    return self.members(left, binding) - self.assumed.members(right, binding)
                combine = set.union if symbol == "+" else set.intersection
                return combine(self.members(left, binding), self.members(right, binding))
        return {self.value(members, binding)} - {None}

    def allowed(self, condition, binding):
        """The values of the left side that satisfy `=`, `in`, `holds` or `not`."""
        if condition.operator == "in":
            return self.members(condition.right, binding)
        if condition.operator == "=":
            return {self.value(condition.right, binding)} - {None}
        return {"true" if condition.operator == "holds" else "false"}

    def holds(self, condition, binding):
        if condition.operator == "unknown":
            return self.assumed.value(condition.left, binding) is None
        left = self.value(condition.left, binding)
        if left is None or condition.operator == "not unknown":
            return left is not None
        if condition.operator == "!=":
            return self.value(condition.right, binding) not in (left, None)
        if condition.operator in ORDERS:
            right = self.value(condition.right, binding)
            return are_integers((left, right)) and ORDERS[condition.operator](left, right)
        return left in self.allowed(condition, binding)

    def all_hold(self, conditions, binding):
        return all(self.holds(condition, binding) for condition in conditions)
