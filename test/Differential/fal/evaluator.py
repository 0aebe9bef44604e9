"""The meaning of a program, found by trying values.

A world maps each function's name to a table: a tuple with a value for each cell of its domain. The
tables of the state before have a `<` in front of the name. A node is a state's number, capped once
no rule tells the numbers apart, and what is settled of that state before its actions are chosen.
"""

from itertools import product
from math import prod
from typing import NamedTuple

from ..search import Edge, TooLarge, components
from .terms import Reader, ordered
from .tree import Call, Condition, Cost, Requires, find

GUESS_LIMIT = 256
WORK_LIMIT = 15_000


class GroundRule:
    """A rule with its instances. It remembers what it gave for the tables that it reads."""

    def __init__(self, rule, system):
        self.rule, self.system = rule, system
        functions = system.program.functions
        self.scope = system.program.variables | dict(rule.local)
        parts = (rule.head, rule.body)
        calls = list(find(Call, parts))
        kinds = {functions[call.name].kind for call in calls}
        self.is_link = any(call.primed for call in calls)
        self.is_static = kinds <= {"static"} and rule.section != "goals"
        self.names_action = "actions" in kinds
        self.defines = None
        if isinstance(rule.head, Condition) and rule.section != "goals":
            head = rule.head.left
            if functions[head.name].kind != "actions":
                self.defines = head.name
                calls = list(find(Call, (head.arguments, rule.head.right, rule.body)))
        self.reads = sorted({self.key(call) for call in calls})
        self.instances = list(Reader(system.program, self.scope).instances(parts, {}))
        self.remembered = {}

    def key(self, call):
        is_static = self.system.program.functions[call.name].kind == "static"
        return "<" * (self.is_link and not call.primed and not is_static) + call.name

    def applies(self, number, is_last):
        if self.rule.section != "rules":
            return is_last if self.rule.section == "goals" else number == 1 or self.is_static
        if self.is_link:
            return number > 1 and self.rule.at in (None, number - 1)
        return self.rule.at in (None, number) and not (is_last and self.names_action)

    def reader(self, world, assumed=None):
        def lookup(call, arguments):
            cell = self.system.cells[call.name].get(arguments)
            return None if cell is None else world[self.key(call)][cell]

        return Reader(self.system.program, self.scope, lookup, assumed and self.reader(assumed))

    def result(self, world, assumed=None):
        """A definition's demands; or else the rule's cost, which is None if it is broken."""
        key = tuple(tables[name] for tables in (world, assumed) if tables for name in self.reads)
        if key not in self.remembered:
            self.system.spend(len(self.instances))
            reader = self.reader(world, assumed)
            active = [each for each in self.instances if reader.all_hold(self.rule.body, each)]
            self.remembered[key] = (self.demands if self.defines else self.cost)(reader, active)
        return self.remembered[key]

    def demands(self, reader, active):
        """Pairs of a cell and the values that an instance leaves it."""
        head, found = self.rule.head, []
        for binding in active:
            arguments = tuple(reader.value(argument, binding) for argument in head.left.arguments)
            cell = self.system.cells[head.left.name].get(arguments)
            allowed = reader.allowed(head, binding)
            if cell is not None and (allowed or head.operator == "in"):
                found.append((cell, allowed))
        return found

    def cost(self, reader, active):
        head = self.rule.head
        if isinstance(head, Cost):
            values = [reader.value(head.term, binding) for binding in active]
            return sum(value for value in values if isinstance(value, int))
        if head is None:
            is_kept = not active
        elif isinstance(head, Requires) or self.rule.section == "goals":
            needed = head.conditions if isinstance(head, Requires) else [head]
            is_kept = all(reader.all_hold(needed, binding) for binding in active)
        else:
            # Any action may be chosen, so deriving one only rules out the other choices.
            table = [reader.lookup(head.left, at) for at in self.system.cells[head.left.name]]
            is_kept = all(table[cell] in values for cell, values in self.demands(reader, active))
        return 0 if is_kept else None


class Stage(NamedTuple):
    """Some functions to settle, group after group, and the rules to check after that."""

    groups: list
    checks: list


class System:
    def __init__(self, program, shows_all=False):
        self.program, self.work = program, 0
        functions, reader = program.functions, Reader(program)
        self.ranges = {name: ordered(reader.members(f.range)) for name, f in functions.items()}
        self.defaults = {name: reader.value(f.default, {}) for name, f in functions.items()}
        self.cells = {}
        for name, function in functions.items():
            tuples = product(*(ordered(reader.members(each)) for each in function.domain))
            self.cells[name] = {arguments: cell for cell, arguments in enumerate(tuples)}
        self.rules = [GroundRule(rule, self) for rule in program.rules]
        self.definitions = {
            name: [r for r in self.rules if r.defines == name] for name in functions
        }
        self.actions, self.statics = self.of_kind("actions"), self.of_kind("static")
        self.plan_stages()
        timed = [each for each in self.rules if each.rule.at]
        self.first_end = max((r.rule.at + (r.is_link or r.names_action) for r in timed), default=1)
        self.last_number = max((each.rule.at + 2 for each in timed), default=2)
        self.settled = {}
        self.shown = set(functions if shows_all else program.shown or self.chosen_statics())
        self.choices = self.action_choices()

    def of_kind(self, kind):
        return [name for name, function in self.program.functions.items() if function.kind == kind]

    def chosen_statics(self):
        """Whether the others count as given by facts, and so are hidden, is not compared."""
        worlds = [world for world, _ in self.settle(self.static, {}, 1)]
        return [name for name in self.statics if len({world[name] for world in worlds}) > 1]

    def spend(self, work):
        self.work += work
        if self.work > WORK_LIMIT:
            raise TooLarge

    def plan_stages(self):
        """Sorts functions and checks into static, before the choice of actions, and after it."""
        functions = self.program.functions
        reads = {
            name: {key for each in rules for key in each.reads if key in functions}
            for name, rules in self.definitions.items()
        }
        self.static, self.early, self.late = Stage([], []), Stage([], []), Stage([], [])
        late = set(self.actions)
        for group in components(reads):
            if group[0] in self.statics:
                self.static.groups.append(group)
            elif any(reads[name] & late for name in group):
                self.late.groups.append(group)
                late.update(group)
            elif group[0] not in self.actions:
                self.early.groups.append(group)
        for each in self.rules:
            if not each.defines:
                is_late = each.rule.section == "goals" or late.intersection(each.reads)
                stage = self.static if each.is_static else self.late if is_late else self.early
                stage.checks.append(each)
        late_rules = [each for each in self.rules if each.defines in late] + self.late.checks
        self.carried = {key for each in late_rules for key in each.reads}
        self.carried |= {"<" + name for name in late.intersection(self.of_kind("fluents"))}

    def action_choices(self):
        """Each way to act, as the tables of the actions. The first is to do nothing."""
        ways = [{}]
        for name in self.actions:
            for cell in self.cells[name].values():
                values = [value for value in self.ranges[name] if value != self.defaults[name]]
                free = [way for way in ways if self.program.concurrent or not way]
                ways += [way | {(name, cell): value} for way in free for value in values]
                self.spend(len(ways))
        if len(ways) > GUESS_LIMIT / 4:
            raise TooLarge
        return [
            {
                name: tuple(
                    way.get((name, c), self.defaults[name]) for c in self.cells[name].values()
                )
                for name in self.actions
            }
            for way in ways
        ]

    def fallback(self, name, world, number):
        if number > 1 and self.program.functions[name].kind == "fluents":
            return world["<" + name]
        return (self.defaults[name],) * len(self.cells[name])

    def tables(self, name, rules, world, fallback):
        """The tables of a function that does not depend on itself."""
        options = {}
        for each in rules:
            for cell, allowed in each.result(world):
                options[cell] = [v for v in options.get(cell, self.ranges[name]) if v in allowed]
        cells = [options.get(cell, [value]) for cell, value in enumerate(fallback)]
        self.spend(prod(map(len, cells)))
        return product(*cells)

    def is_stable(self, rules, world, guess, fallbacks):
        """Whether a guess obeys the rules, and all of it is derived with no help from itself."""
        assumed = world | guess
        for each in rules:
            if any(
                guess[each.defines][cell] not in values for cell, values in each.result(assumed)
            ):
                return False
        known = {
            name: [
                value if value == usual else None
                for value, usual in zip(guess[name], usuals, strict=True)
            ]
            for name, usuals in fallbacks.items()
        }
        derived = None
        while derived != (derived := {name: tuple(table) for name, table in known.items()}):
            for each in rules:
                for cell, allowed in each.result(world | derived, assumed):
                    if guess[each.defines][cell] in allowed:
                        known[each.defines][cell] = guess[each.defines][cell]
        return derived == guess

    def solutions(self, group, rules, world, fallbacks):
        if not any(key in group for each in rules for key in each.reads):
            found = []
            for name in group:
                own = [each for each in rules if each.defines == name]
                found.append(self.tables(name, own, world, fallbacks[name]))
            return [dict(zip(group, tables, strict=True)) for tables in product(*found)]
        options = [
            [self.ranges[name] + [None] * (usual is None) for usual in fallbacks[name]]
            for name in group
        ]
        if prod(len(values) for cells in options for values in cells) > GUESS_LIMIT:
            raise TooLarge
        guesses = product(*(product(*cells) for cells in options))
        guesses = [dict(zip(group, tables, strict=True)) for tables in guesses]
        return [guess for guess in guesses if self.is_stable(rules, world, guess, fallbacks)]

    def settle_group(self, group, world, number, is_last):
        rules = [r for name in group for r in self.definitions[name] if r.applies(number, is_last)]
        fallbacks = {name: self.fallback(name, world, number) for name in group}
        read = [world[key] for each in rules for key in each.reads if key not in group]
        key = (group, number, is_last, *fallbacks.values(), *read)
        if key not in self.settled:
            self.settled[key] = self.solutions(group, rules, world, fallbacks)
        return self.settled[key]

    def settle(self, stage, world, number, is_last=False):
        """Each way to complete a world with a stage's functions, and what it costs."""
        worlds = [world]
        for group in stage.groups:
            worlds = [
                w | new for w in worlds for new in self.settle_group(group, w, number, is_last)
            ]
            self.spend(len(worlds))
        checks = [each for each in stage.checks if each.applies(number, is_last)]
        costs = [[each.result(complete) for each in checks] for complete in worlds]
        return [(w, sum(cost)) for w, cost in zip(worlds, costs, strict=True) if None not in cost]

    def atoms(self, predicate, names, world):
        return frozenset(
            (
                predicate,
                name + (f"({','.join(map(str, at))})" if at else ""),
                str(world[name][cell]),
            )
            for name in names
            for at, cell in self.cells[name].items()
            if world[name][cell] not in (None, self.defaults[name])
        )

    def state_label(self, world):
        changing = self.shown.difference(self.statics, self.actions)
        return self.atoms("does", self.actions, world) | self.atoms("value", changing, world)

    def is_compared(self, atom):
        predicate, term, value = atom
        name = term.partition("(")[0]
        if predicate == "does":
            return True
        is_hidden = name not in self.shown or name in self.actions
        return not is_hidden and value != str(self.defaults[name])

    def arrivals(self, label, cost, world, number):
        for early, more in self.settle(self.early, world, number):
            kept = [item for item in early.items() if item[0][0] != "<" or item[0] in self.carried]
            yield Edge(label, cost + more, (number, tuple(sorted(kept))))

    def starts(self):
        edges = []
        for world, cost in self.settle(self.static, {}, 1):
            label = self.atoms("value", self.shown.intersection(self.statics), world)
            edges += self.arrivals(label, cost, world, 1)
        return edges

    def moves(self, node):
        number, tables = node
        edges = []
        for choice in self.choices if self.program.is_timed else []:
            for world, cost in self.settle(self.late, dict(tables) | choice, number):
                before = {
                    "<" * (name not in self.statics) + name: world[name]
                    for name in self.program.functions
                }
                following = min(number + 1, self.last_number)
                edges += self.arrivals(self.state_label(world), cost, before, following)
        return edges

    def last_states(self, node):
        return self.settle(self.late, dict(node[1]) | self.choices[0], node[0], is_last=True)

    def ends(self, node):
        states = self.last_states(node) if node[0] >= self.first_end else []
        return [Edge(self.state_label(world), cost) for world, cost in states]
