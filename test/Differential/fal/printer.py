"""Writes a program with its sentences and conditions shuffled and some names changed."""

from ..source import Names, Source, shuffled
from .tree import (
    Aggregate,
    Call,
    Condition,
    Cost,
    Members,
    Operation,
    Parameter,
    Requires,
    Sort,
    Span,
    Variable,
)

ODD_NAMES = ["t", "t_2", "x", "imax", "imin", "istop", "query", "base", "step", "check", "aB"]
ODD_NAMES += ["does", "value", "holds", "state", "legal", "acting", "role", "goal", "terminal"]
ODD_NAMES += ["count", "sum", "min", "div", "pow", "show", "hide", "other_t", "initially_t"]
ODD_VARIABLES = ["T", "T_2", "V", "V1", "V2", "X1", "X2", "W", "Value", "Not"]


class Printer:
    def __init__(self, program, rng):
        self.program, self.rng = program, rng
        self.names, self.variables = Names(rng, ODD_NAMES), Names(rng, ODD_VARIABLES)
        self.names.update({name: name for name in ("true", "false", "boolean")})
        self.options = []

    def listed(self, items, separator=", "):
        return separator.join(map(self.text, items))

    def conditions(self, conditions):
        return self.listed(shuffled(self.rng, conditions))

    def operand(self, tree):
        return f"({self.text(tree)})" if isinstance(tree, Operation) else self.text(tree)

    def text(self, tree):
        match tree:
            case int():
                return str(tree)
            case str(name) | Sort(name) | Parameter(name):
                return self.names[name]
            case Variable(name):
                return self.variables[name]
            case Call(name, arguments, primed):
                called = self.names[name] + "'" * primed
                return f"{called}({self.listed(arguments)})" if arguments else called
            case Operation("abs", operands):
                return f"abs({self.listed(operands)})"
            case Operation(operator, operands):
                return f" {operator} ".join(map(self.operand, operands))
            case Aggregate(operator, term, conditions):
                return f"#{operator}{{{self.text(term)} : {self.conditions(conditions)}}}"
            case Members(items):
                return f"{{{self.listed(items)}}}"
            case Span(low, high):
                return self.listed((low, high), "..")
            case Condition("holds" | "not" as operator, call):
                return "not " * (operator == "not") + self.text(call)
            case Condition(operator, left, None):
                return f"{operator}({self.text(left)})"
            case Condition(operator, left, right):
                return self.listed((left, right), f" {operator} ")
            case Cost(term):
                return f"#minimize {self.text(term)}"

    def declared(self, name, members):
        return f"{self.variables[name]} : {self.text(members)}"

    def rule(self, rule):
        words = [f"@{rule.at}"] if rule.at else []
        if isinstance(rule.head, Requires):
            words += [self.listed(rule.body), "#requires", self.conditions(rule.head.conditions)]
        else:
            words += [self.text(rule.head)] if rule.head else []
            words += [":-", self.conditions(rule.body)] if rule.body or rule.local else []
        if rule.local:
            words += ["vars", ", ".join(self.declared(*variable) for variable in rule.local)]
        return " ".join(words)

    def function(self, name, function):
        domain = " x ".join(map(self.operand, function.domain)) + " -> " * bool(function.domain)
        default = "" if function.default is None else f" = {self.text(function.default)}"
        return f"{self.names[name]} : {domain}{self.text(function.range)}{default}"

    def sort(self, name, members):
        if isinstance(members, Members):
            return f"{self.names[name]} {self.listed(members.items)}"
        return f"{self.names[name]} any {self.text(members)}"

    def directives(self):
        for name, value in self.program.parameters.items():
            overridden = self.rng.random() < 0.5
            self.options += ["-c", f"{self.names[name]}={value}"] * overridden
            yield f"#const {self.names[name]} = {value + overridden}"
        if self.program.shown:
            yield f"#show {self.listed(self.program.shown)}"
        if self.program.concurrent and self.rng.random() < 0.5:
            yield "#concurrent"
        elif self.program.concurrent:
            self.options.append("--concurrent")

    def source(self):
        program = self.program
        sentences = [
            *(("instances", self.sort(*sort)) for sort in program.sorts.items()),
            *((f.kind, self.function(name, f)) for name, f in program.functions.items()),
            *(("vars", self.declared(*variable)) for variable in program.variables.items()),
            *((rule.section, self.rule(rule)) for rule in program.rules),
            *(("rules", directive) for directive in self.directives()),
        ]
        lines = [f"{section} {text}.\n" for section, text in shuffled(self.rng, sentences)]
        return Source("".join(lines), ["--lang", "al", *self.options], self.names.inverse())


def write(program, rng):
    return Printer(program, rng).source()
