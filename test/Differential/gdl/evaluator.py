"""The meaning of a game, derived bottom-up. A node is the set of fluents that are true."""

from functools import cache
from itertools import product

from ..search import Edge, TooLarge, components
from .tree import atoms_of, infix, is_variable, name_of

WORK_LIMIT = 8_000


def may_match(left, right):
    if is_variable(left) or is_variable(right):
        return True
    if isinstance(left, str) or isinstance(right, str):
        return left == right
    return len(left) == len(right) and all(map(may_match, left, right))


def match(pattern, fact, binding):
    """Whether the fact is an instance of the pattern. It extends the binding."""
    if isinstance(pattern, str):
        return fact == (binding.setdefault(pattern, fact) if pattern[0] == "?" else pattern)
    if isinstance(fact, str) or len(pattern) != len(fact):
        return False
    return all(match(part, other, binding) for part, other in zip(pattern, fact, strict=True))


def ground(term, binding):
    if isinstance(term, str):
        return binding[term] if term[0] == "?" else term
    return tuple([ground(part, binding) for part in term])


def satisfy(literal, binding, facts):
    """The extensions of a binding under which a literal holds."""
    match literal:
        case ("and", *parts):
            bindings = [binding]
            for part in parts:
                bindings = [more for each in bindings for more in satisfy(part, each, facts)]
            return bindings
        case ("or", *parts):
            return [more for part in parts for more in satisfy(part, binding, facts)]
        case ("not", part):
            return [] if satisfy(part, binding, facts) else [binding]
        case ("distinct", left, right):
            return [binding] * (ground(left, binding) != ground(right, binding))
    candidates = [(fact, dict(binding)) for fact in facts[literal]]
    return [more for fact, more in candidates if match(literal, fact, more)]


@cache
def relevant(pattern, facts):
    return frozenset(fact for fact in facts if may_match(pattern, fact))


class Group:
    """Rules that depend on each other. It remembers what it derived from the facts it reads."""

    def __init__(self, rules, system):
        self.rules, self.system = rules, system
        self.patterns = list(dict.fromkeys(atom for r in rules for atom in atoms_of(r.body)))
        self.is_recursive = any(may_match(a, rule.head) for a in self.patterns for rule in rules)
        self.derive = cache(self._derive)

    def _derive(self, inputs):
        derived = frozenset()
        while True:
            self.system.spend(1 + sum(map(len, inputs)))
            facts = {
                pattern: given | relevant(pattern, derived)
                for pattern, given in zip(self.patterns, inputs, strict=True)
            }
            more = frozenset(
                ground(rule.head, binding)
                for rule in self.rules
                for binding in satisfy(("and", *rule.body), {}, facts)
            )
            if more == derived or not self.is_recursive:
                return more
            derived = more

    def extend(self, relations):
        """Adds what it derives to a map from each relation's name to its facts."""
        inputs = [
            relevant(each, relations.get(name_of(each), frozenset())) for each in self.patterns
        ]
        for fact in self.derive(tuple(inputs)):
            relations[name_of(fact)] = relations.get(name_of(fact), frozenset()) | {fact}


class System:
    def __init__(self, game):
        self.game, self.work = game, 0
        relevant.cache_clear()
        rules = list(dict.fromkeys(game.rules))
        reads = {rule: list(atoms_of(rule.body)) for rule in rules}
        dependencies = {
            rule: {other for other in rules if any(may_match(a, other.head) for a in reads[rule])}
            for rule in rules
        }
        # Phase 0 is static, 1 reads the state and 2 reads the moves.
        self.phases, phase_of = ([], [], []), {}
        for group in components(dependencies):
            own = [{"true": 1, "does": 2}.get(name_of(a), 0) for rule in group for a in reads[rule]]
            inherited = [phase_of.get(other, 0) for rule in group for other in dependencies[rule]]
            phase = max(own + inherited, default=0)
            phase_of |= dict.fromkeys(group, phase)
            self.phases[phase].append(Group(group, self))
        self.statics = self.derive(0, {})
        self.roles = [rule.head[1] for rule in rules if name_of(rule.head) == "role"]
        self.state = cache(self._state)

    def spend(self, work):
        self.work += work
        if self.work > WORK_LIMIT:
            raise TooLarge

    def derive(self, phase, relations):
        for group in self.phases[phase]:
            group.extend(relations)
        return relations

    def _state(self, node):
        return self.derive(1, self.statics | {"true": frozenset(("true", each) for each in node)})

    def is_compared(self, _atom):
        return True

    def starts(self):
        return [Edge(frozenset(), 0, frozenset(fact[1] for fact in self.statics.get("init", ())))]

    def moves(self, node):
        state, edges = self.state(node), []
        if "terminal" in state:
            return []
        legal = sorted(state.get("legal", ()), key=infix)
        options = [[("does", *fact[1:]) for fact in legal if fact[1] == r] for r in self.roles]
        for joint in product(*options):
            self.spend(len(self.phases[2]) // 2)
            after = self.derive(2, state | {"does": frozenset(joint)})
            label = frozenset(("does", role, infix(move)) for _, role, move in joint)
            edges.append(Edge(label, 0, frozenset(fact[1] for fact in after.get("next", ()))))
        return edges

    def ends(self, node):
        state, role = self.state(node), self.game.role or self.roles[0]
        winners = {fact[1] for fact in state.get("goal", ()) if int(fact[2]) >= self.game.score}
        is_won = "terminal" in state and winners.issuperset(self.roles if role == "all" else [role])
        return [Edge(frozenset(), 0)] * is_won
