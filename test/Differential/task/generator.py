"""Writes small random tasks. Each is a few familiar mechanisms, some of them slightly broken."""

from itertools import permutations
from typing import NamedTuple

MOST_ACTIONS = 6
ROLES = ["white", "black"]


class Move(NamedTuple):
    conditions: list
    effects: dict


def every(parts):
    return " & ".join(f"({part})" for part in parts) or "#true"


def some(parts):
    return " | ".join(f"({part})" for part in parts) or "#false"


class Generator:
    def __init__(self, rng):
        self.rng = rng
        self.atoms, self.first, self.choices = [], {}, []
        self.variables, self.axioms, self.derived = [], [], []
        self.moves, self.goals = [], []
        self.idle_effects = {}
        self.has_costs = rng.random() < 0.35

    def maybe(self, share):
        return self.rng.random() < share

    def add_atoms(self, names, true):
        self.atoms += names
        self.first |= dict.fromkeys(true, "#true")
        return names

    def add_variable(self):
        name = f"v{len(self.atoms)}"
        values = [f"at({name},{value})" for value in range(self.rng.randint(2, 4))]
        self.variables.append(self.add_atoms(values, values[:1]))
        for old, new in zip(values, values[1:] + values[:1], strict=True):
            if self.maybe(0.6):
                self.moves.append(Move([old], {old: "#false", new: "#true"}))
            elif self.maybe(0.7):
                self.moves.append(Move([], dict.fromkeys(values, "#false") | {new: "#true"}))
        if self.maybe(0.3):
            self.moves.append(Move([], dict(zip(values[1:] + values[:1], values, strict=True))))
        self.goals += self.rng.sample(values, self.rng.choice([1] * 9 + [2]))

    def add_switches(self):
        names = [f'"s {len(self.atoms)}"', f"lit({len(self.atoms)},-1)"]
        for name in self.add_atoms(names, self.rng.sample(names, self.rng.randint(0, 1))):
            if self.maybe(0.75):
                value = self.rng.choice(["#true", f"not {name}", self.formula()])
                self.moves.append(Move([], {name: value}))
        self.goals += names[: self.rng.randint(0, 1)]

    def add_tokens(self):
        cells = [f"stone{len(self.atoms)}({cell})" for cell in range(4)]
        self.add_atoms(cells, cells[:2])
        for old, new in [(1, 2), (2, 3), (0, 2), (2, 0)]:
            # A stone that moves onto another is lost.
            conditions = [cells[old]] + [f"not {cells[new]}"] * self.maybe(0.5)
            self.moves.append(Move(conditions, {cells[old]: "#false", cells[new]: "#true"}))
        self.goals += cells[self.rng.choice([1, 2, 2, 2, 2, 3]) :]

    def add_matching(self):
        name, marks = f"cell{len(self.atoms)}", "xyz"[: self.rng.choice([2, 2, 2, 3])]
        for cell in (1, 2):
            values = [f"{name}({cell},{mark})" for mark in "b" + marks]
            self.variables.append(self.add_atoms(values, values[:1]))
            self.goals.append(f"not {values[0]}")
        for cell, other in permutations((1, 2)):
            for mark in marks:
                blank, marked = f"{name}({cell},b)", f"{name}({cell},{mark})"
                conditions = [blank] + [f"not {name}({other},{mark})"] * self.maybe(0.95)
                self.moves.append(Move(conditions, {blank: "#false", marked: "#true"}))

    def add_consequence(self):
        """An idle step derives one atom from another, which mostly changes nothing."""
        cause, effect = self.add_atoms([f"p{len(self.atoms)}", f"q{len(self.atoms)}"], [])
        self.moves.append(
            Move([], {cause: "#true"} | ({effect: "#true"} if self.maybe(0.8) else {}))
        )
        self.idle_effects[effect] = f"{effect} | {cause}"
        self.goals.append(effect)

    def formula(self, depth=2, names=None, may_negate=True):
        rng, names = self.rng, names or self.atoms + self.derived
        sign = "not " * (may_negate and self.maybe(0.35))
        if depth == 0 or self.maybe(0.35):
            return sign + rng.choice(names)
        parts = [self.formula(depth - 1, names, may_negate) for _ in range(rng.randint(2, 3))]
        kind = rng.random()
        if kind < 0.15 and self.variables and names[0] == self.atoms[0]:
            values = rng.choice(self.variables)[self.maybe(0.2) :]
            return some(f"{value} & ({parts[0]})" for value in values)
        if kind < 0.3:
            summands = ", ".join(f"({part}) = {rng.randint(1, 3)}" for part in parts)
            return f"{sign}{rng.randint(1, 4)} {{{summands}}}"
        return f"{sign}({(every if kind < 0.65 else some)(parts)})"

    def add_axiom(self):
        names = [f"{self.rng.choice('dD')}{len(self.derived) + extra}" for extra in range(3)]
        if self.maybe(0.5):
            self.axioms.append(f"#derived {names[0]} := {self.formula()}")
            self.derived += names[:1]
            return
        helper = f"({self.formula(1)}) & ({self.formula(1, names[:2], False)})"
        text = "#fixpoint"
        for name in names[:2]:
            support = f"({self.formula(1)}) & ({self.formula(1, names, False)})"
            text += f"\n  #least {name} := {some([support, *[self.formula()] * self.maybe(0.6)])}"
        self.axioms.append(f"{text}\n  #derived {names[2]} := {helper}")
        self.derived += names

    def disturb(self):
        rng = self.rng
        for conditions, effects in self.moves:
            conditions += [self.formula()] * self.maybe(0.2)
            if self.maybe(0.08):
                effects[rng.choice(self.atoms)] = rng.choice(["#true", "#false", self.formula()])
        if self.maybe(0.3):
            self.moves.append(rng.choice(self.moves))
        if self.maybe(0.2):
            self.moves.append(Move([self.formula()], {}))
        self.goals += [self.formula()] * self.maybe(0.2)

    def amounts(self, conditions):
        """Some are gains."""
        amounts = [-1] * self.maybe(0.3) + [0, 1, 1, 2, 5]
        return ", ".join(f"{self.rng.choice(amounts)} #if {each}" for each in conditions)

    def operator(self, head, move, conditions_of_cost):
        keyword = "#next" if head == "#step" else "#effect"
        clauses = [head, f"#pre {every(move.conditions)}"]
        clauses += [f"{keyword} {atom} := {value}" for atom, value in move.effects.items()]
        clauses += [f"#cost {self.amounts(conditions_of_cost)}"] * self.has_costs
        return "\n  ".join(clauses)

    def operators(self, policy):
        sentences = []
        for number, move in enumerate(self.moves):
            does = f"$does(act,{number})"
            if policy == "onePerRole":
                mover, waiter = ROLES[:: 1 if number % 2 else -1]
                does = f"$does({mover},{number}), $does({waiter},wait)"
            charged = ["#true"] + [self.formula()] * self.maybe(0.2)
            sentences.append(self.operator(f"#operator {does}", move, charged))
        if policy == "atMostOne":
            sentences.append(self.operator("#operator", Move([], self.idle_effects), ["#true"]))
        return sentences

    def actions(self, policy):
        """Each with its move. In a game the roles mostly take turns."""
        moves = self.rng.sample(self.moves, min(len(self.moves), MOST_ACTIONS - 2))
        if policy != "onePerRole":
            return {
                f"$does(act,{number})": move
                for number, move in enumerate(self.moves[:MOST_ACTIONS])
            }
        turns = self.add_atoms([f"turn({role})" for role in ROLES], ["turn(white)"])
        actions, takes_turns = {}, self.maybe(0.7)
        for place, role in enumerate(ROLES):
            waits = [turns[1 - place]] * takes_turns
            actions[f"$does({role},wait)"] = Move(waits, {})
            for number, (conditions, effects) in enumerate(moves[place::2]):
                conditions = conditions + [turns[place]] * takes_turns
                actions[f"$does({role},{number})"] = Move(conditions, effects)
        return actions

    def step(self, policy):
        actions = self.actions(policy)
        self.choices += actions
        sentences = [
            f"#action {name} #legal {every(move.conditions)}" for name, move in actions.items()
        ]
        conditions = [f"not {name} | {every(move.conditions)}" for name, move in actions.items()]
        owners = {"atMostOne": ["act"], "onePerRole": ROLES}.get(policy, [])
        for owner in owners:
            own = [name for name in actions if name.startswith(f"$does({owner},")]
            conditions += [f"not 2 {{{', '.join(own)}}}"] + [some(own)] * (owner in ROLES)
        effects = {}
        for atom in self.atoms:
            writers = {
                name: move.effects[atom] for name, move in actions.items() if atom in move.effects
            }
            kept = every([self.idle_effects.get(atom, atom), f"not ({some(writers)})"])
            effects[atom] = some(
                [*(f"{name} & ({value})" for name, value in writers.items()), kept]
            )
        if policy == "onePerRole":
            effects |= {"turn(white)": "turn(black)", "turn(black)": "turn(white)"}
        return [*sentences, self.operator("#step", Move(conditions, effects), actions)]

    def add_chance(self):
        """A choice that the start, a step or the goal reads."""
        rng, kind = self.rng, self.rng.choice(["start", "step", "goal"])
        self.choices += ["heads", "tails"]
        coin = self.formula(1, ["heads", "tails"])
        if kind == "start":
            self.first[rng.choice(self.atoms)] = coin
            return [f"#start {self.formula(1, ['heads', 'tails'])}"] * self.maybe(0.5)
        if kind == "step":
            rng.choice(self.moves).effects[rng.choice(self.atoms)] = coin
        else:
            self.goals.append(f"({coin}) | ({self.formula()})")
        return []

    def objective(self, policy):
        rng, sentences = self.rng, [f"#goal {every(self.goals)}"]
        if policy == "onePerRole":
            for role in ROLES:
                sentences += [f"#score {role} = {n} #if {self.formula(1)}" for n in (100, 50)]
                sentences += [f"#score {role} = 0 #if #true"] * self.maybe(0.8)
            sentences.append(f"#counted {', '.join(rng.sample(ROLES, rng.randint(1, 2)))}")
            sentences += [f"#target {rng.choice([0, 50, 51, 100])}"] * self.maybe(0.7)
        if self.has_costs:
            sentences += ["#minimize", f"#endCost {self.amounts([self.formula()])}"]
            sentences += [
                f"#startCost {self.amounts([rng.choice(['#true', *self.choices[:1]])])}"
            ] * self.maybe(0.2)
        return sentences

    def text(self):
        rng = self.rng
        mechanisms = [self.add_variable] * 3 + [self.add_switches] * 2
        mechanisms += [self.add_tokens, self.add_matching, self.add_consequence]
        while not self.moves or (len(self.atoms) < 8 and self.maybe(0.6)):
            rng.choice(mechanisms)()
        for _ in range(rng.randint(0, 2)):
            self.add_axiom()
        self.disturb()

        has_operators = self.maybe(0.5)
        policy = rng.choice(
            ["atMostOne"] * 2 + ["onePerRole"] + ["concurrent"] * (not has_operators)
        )
        rest = [f"#valid not ({every([self.formula(), self.formula()])})"] * self.maybe(0.25)
        rest += self.add_chance() if not has_operators and self.maybe(0.35) else []
        rest += self.operators(policy) if has_operators else self.step(policy)
        rest += self.objective(policy)
        head = ["#operatorTask" if has_operators else "#transitionSystem", f"#policy {policy}"]
        head += [f"#roles {', '.join(ROLES)}"] * (policy == "onePerRole")
        head += [f"#variable {a}, #none" if has_operators else f"#atom {a}" for a in self.atoms]
        head += [f"#choice {choice}" for choice in self.choices]
        first = [f"#init {atom} := {value}" for atom, value in self.first.items()]
        return "".join(f"{sentence}.\n" for sentence in [*head, *self.axioms, *first, *rest])


def generate(rng):
    return Generator(rng).text()
