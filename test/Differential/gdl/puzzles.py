"""Games that look like real puzzles, mostly for one player, which is what the optimiser works on.

A puzzle joins a few mechanisms by random preconditions and side effects.
"""

from dataclasses import replace

from .goals import add_goals
from .tree import Game, kif, name_of


class Builder:
    def __init__(self, rng):
        self.rng, self.game = rng, Game()
        # Ground fluents and moves, and the patterns of moves and of state that may need a frame.
        self.fluents, self.moves, self.move_patterns, self.frames = [], [], [], []

    def chance(self, probability):
        return self.rng.random() < probability

    def facts(self, relation, rows):
        self.game.add("".join(f"({relation} {row})" for row in rows))

    def chain(self, relation, items):
        self.facts(relation, map("{} {}".format, items, items[1:]))

    def move(self, pattern, instances, conditions):
        self.game.add(f"(<= (legal robot {pattern}) {conditions})")
        self.move_patterns.append(pattern)
        self.moves += instances

    def frame(self, fluent, instances, pattern, changed_if=None, kept_if=None):
        """The fluent stays, except under that move where `changed_if` holds and `kept_if` not."""
        self.fluents += instances
        self.frames.append((fluent, pattern, changed_if, kept_if))

    def write_frames(self):
        for fluent, pattern, changed_if, kept_if in self.frames:
            keep, does = f"<= (next {fluent}) (true {fluent})", f"(does robot {pattern})"
            if self.chance(0.5):
                self.game.add(f"({keep} (not (changes {fluent})))")
                self.game.add(f"(<= (changes {fluent}) (true {fluent}) {does} {changed_if or ''})")
                continue
            self.game.add(f"({keep} {does} {kept_if})" * bool(kept_if))
            for other in self.move_patterns:
                self.game.add(
                    f"({keep} (does robot {other.replace('?', '?o')}))" * (other != pattern)
                )

    def test(self):
        test = f"(true {self.rng.choice(self.fluents)})"
        return test if self.chance(0.4) else f"(not {test})"


def walker(b):
    places = [f"p{index}" for index in range(b.rng.randint(3, 5))]
    b.chain("edge", places)
    b.facts("edge", [" ".join(b.rng.sample(places, 2)) for _ in range(b.rng.randint(1, 4))])
    b.game.add(f"(init (at {b.rng.choice(places)})) (<= (next (at ?q)) (does robot (go ?q)))")
    conditions = "(true (at ?p)) (edge ?p ?q)"
    if b.chance(0.3):
        b.game.add(f"""(<= (reach ?q) {conditions})
                       (<= (shut {b.rng.choice(places)}) (true (at p0)))
                       (<= (reach ?q) (reach ?p) (edge ?p ?q) (not (shut ?p)))""")
        conditions = "(reach ?q)"
    if b.chance(0.5):
        b.game.add(
            "(<= (next (seen ?p)) (true (seen ?p))) (<= (next (seen ?q)) (does robot (go ?q)))"
        )
        b.fluents += [f"(seen {place})" for place in places]
        conditions += " (not (true (seen ?q)))" * b.chance(0.6)
    b.move("(go ?q)", [f"(go {place})" for place in places], conditions)
    b.frame("(at ?p)", [f"(at {place})" for place in places], "(go ?q)")


def dial(b):
    levels = [str(level) for level in range(1, b.rng.randint(4, 6))]
    b.chain("above", levels + levels[:1] * b.chance(0.4))
    b.game.add(f"""(init (level {b.rng.choice(levels)}))
        (<= (turned up ?a ?b) (above ?a ?b)) (<= (turned down ?b ?a) (above ?a ?b))
        (<= (next (level ?b)) (does robot (turn ?d)) (true (level ?a)) (turned ?d ?a ?b))""")
    b.move("(turn ?d)", ["(turn up)", "(turn down)"], "(true (level ?a)) (turned ?d ?a ?b)")
    b.frame("(level ?a)", [f"(level {level})" for level in levels], "(turn ?d)")


def switches(b):
    lamps = [f"l{index}" for index in range(b.rng.randint(2, 4))]
    b.facts("wired", [f"{lamp} {lamp}" for lamp in lamps])
    b.chain("wired", lamps * b.chance(0.5))
    b.game.add("(<= (next (lit ?l)) (does robot (flip ?k)) (wired ?k ?l) (not (true (lit ?l))))")
    b.move("(flip ?k)", [f"(flip {lamp})" for lamp in lamps], "(wired ?k ?k)")
    lit = [f"(lit {lamp})" for lamp in lamps]
    b.frame("(lit ?l)", lit, "(flip ?k)", "(wired ?k ?l)", "(not (wired ?k ?l))")


def canvas(b):
    cells = b.rng.choice([["1 1", "1 2", "2 1"], ["1 1", "1 2", "2 1", "2 2"], ["1 1", "2 1"]])
    b.facts("init", [f"(cell {cell} bare)" for cell in cells])
    b.game.add("""(shade red) (shade blue) (<= (next (cell ?x ?y ?c)) (does robot (put ?x ?y ?c)))
                  (<= (used ?x ?c) (true (cell ?x ?y ?c)) (shade ?c))""")
    conditions = "(true (cell ?x ?y bare)) (shade ?c)" + " (not (used ?x ?c))" * b.chance(0.5)
    painted = [f"{cell} {shade}" for cell in cells for shade in ("red", "blue")]
    b.move("(put ?x ?y ?c)", [f"(put {each})" for each in painted], conditions)
    same = "(not (distinct ?x ?u)) (not (distinct ?y ?v))"
    other = "(or (distinct ?x ?u) (distinct ?y ?v))"
    b.frame(
        "(cell ?u ?v ?w)", [f"(cell {each})" for each in painted], "(put ?x ?y ?c)", same, other
    )


def stacks(b):
    disks = ["d1", "d2", "d3"][: b.rng.randint(2, 3)]
    order = [*disks, "peg1", "peg2", "peg3"]
    pairs = [f"{disk} {under}" for at, disk in enumerate(disks) for under in order[at + 1 :]]
    b.facts("fits", pairs)
    b.facts("init", map("(on {} {})".format, disks, order[1:]))
    b.game.add("""(<= (covered ?u) (true (on ?k ?u)))
                  (<= (next (on ?k ?u)) (does robot (lay ?k ?u)))""")
    free = "(fits ?k ?u) (not (covered ?k)) (not (covered ?u))"
    b.move("(lay ?k ?u)", [f"(lay {pair})" for pair in pairs], free)
    on = [f"(on {pair})" for pair in pairs]
    b.frame("(on ?j ?w)", on, "(lay ?k ?u)", "(not (distinct ?j ?k))", "(distinct ?j ?k)")


def pancakes(b):
    """One wide fluent."""
    b.game.add(f"""(init (pile {" ".join(b.rng.sample("efgh", 4))})) (depth 2) (depth 3) (depth 4)
        (<= (next (pile ?b ?a ?c ?d)) (does robot (toss 2)) (true (pile ?a ?b ?c ?d)))
        (<= (next (pile ?c ?b ?a ?d)) (does robot (toss 3)) (true (pile ?a ?b ?c ?d)))
        (<= (next (pile ?d ?c ?b ?a)) (does robot (toss 4)) (true (pile ?a ?b ?c ?d)))""")
    b.move("(toss ?n)", ["(toss 2)", "(toss 3)", "(toss 4)"], "(depth ?n)")
    b.frame("(pile ?a ?b ?c ?d)", ["(pile e f g h)", "(pile g f e h)"], "(toss ?n)")


def pegs(b):
    holes = [f"h{index}" for index in range(b.rng.randint(4, 6))]
    lines = [holes[at : at + 3] for at in range(len(holes) - 2)] + [b.rng.sample(holes, 3)]
    b.facts("line", [" ".join(way) for line in lines for way in (line, line[::-1])])
    b.facts("init", [f"(peg {hole})" for hole in b.rng.sample(holes, len(holes) - 1)])
    b.game.add("(<= (next (peg ?c)) (does robot (jump ?a ?b ?c)))")
    conditions = "(line ?a ?b ?c) (true (peg ?a)) (true (peg ?b)) (not (true (peg ?c)))"
    b.move("(jump ?a ?b ?c)", [f"(jump {' '.join(line)})" for line in lines], conditions)
    kept = "(distinct ?h ?a) (distinct ?h ?b)"
    standing = [f"(peg {hole})" for hole in holes]
    b.frame("(peg ?h)", standing, "(jump ?a ?b ?c)", f"(not (and {kept}))", kept)


def crates(b):
    """Like things that are pushed about, and that can get stuck."""
    squares = [f"s{index}" for index in range(b.rng.randint(5, 7))]
    ways = {"east": squares, "west": squares[::-1], "over": b.rng.sample(squares, 4)}
    for way, path in ways.items():
        b.chain(f"leads {way}", path)
    first, *loaded = b.rng.sample(squares[1:-1], 3)
    b.facts("init", [f"(porter {first})", *[f"(crate {square})" for square in loaded]])
    pushed = "(does robot (haul ?w)) (true (porter ?a)) (leads ?w ?a ?b)"
    b.game.add(f"""(<= (next (porter ?b)) {pushed})
        (<= (next (crate ?c)) {pushed} (true (crate ?b)) (leads ?w ?b ?c))
        (<= (roomy ?w ?b) (leads ?w ?b ?c) {"(not (true (crate ?c)))" * b.chance(0.8)})""")
    ahead = "(true (porter ?a)) (leads ?w ?a ?b)"
    free = f"{ahead} (or (not (true (crate ?b))) (roomy ?w ?b))"
    b.move("(haul ?w)", [f"(haul {way})" for way in ways], free)
    b.frame("(porter ?a)", [f"(porter {square})" for square in squares], "(haul ?w)")
    standing = [f"(crate {square})" for square in squares]
    entered = "(true (porter ?a)) (leads ?w ?a ?s)"
    b.frame("(crate ?s)", standing, "(haul ?w)", entered, f"{ahead} (distinct ?b ?s)")


def checklist(b):
    """Many moves that are mostly independent, and a derived relation that is wide."""
    tasks = [f"k{index}" for index in range(b.rng.randint(10, 12))]
    b.facts("task", tasks)
    b.facts("blocks", [" ".join(b.rng.sample(tasks, 2)) for _ in range(b.rng.randint(0, 3))])
    b.game.add("""(<= (next (ticked ?k)) (does robot (tick ?k)))
        (<= (next (ticked ?k)) (true (ticked ?k)))
        (<= (apart ?j ?k) (task ?j) (task ?k) (distinct ?j ?k))
        (<= (held ?k) (true (ticked ?j)) (blocks ?j ?k) (apart ?j ?k))""")
    conditions = "(task ?k) (not (held ?k))" + " (not (true (ticked ?k)))" * b.chance(0.7)
    b.move("(tick ?k)", [f"(tick {task})" for task in tasks], conditions)
    b.fluents += [f"(ticked {task})" for task in tasks]


def add_counter(b):
    steps = [str(step) for step in range(1, b.rng.randint(4, 8))]
    b.chain("succ", steps)
    b.game.add(f"""(init (step 1)) (<= (next (step ?j)) (true (step ?i)) (succ ?i ?j))
                   (<= terminal (true (step {steps[-1]})))""")
    b.fluents += [f"(step {step})" for step in steps] * b.chance(0.3)


def add_link(b):
    rules, move = b.game.rules, b.rng.choice(b.moves)
    kind = b.rng.choice(["guard", "guard", "effect", "flag", "trap"])
    if kind == "guard":
        b.game.add(f"(<= (barred {move}) {b.test()})")
        for index, rule in enumerate(rules):
            if name_of(rule.head) == "legal" and kif(rule.head[2])[:3] == move[:3]:
                rules[index] = replace(rule, body=(*rule.body, ("not", ("barred", rule.head[2]))))
    elif kind == "effect":
        fluent = b.rng.choice(b.fluents)
        b.game.add(f"(<= (next {fluent}) (does robot {move}) {b.test()})")
    elif kind == "flag":
        b.game.add(f"(<= (next flag) (does robot {move}) {b.test() * b.chance(0.5)})")
        b.game.add("(<= (next flag) (true flag))" * b.chance(0.7))
        b.fluents.append("flag")
    else:
        b.game.add(f"(<= terminal (true {b.rng.choice(b.fluents)}) {b.test()})")


def add_rival(b):
    b.game.add(f"""(role rival) (legal rival pass) (<= (legal rival poke) {b.test()})
                   (<= (next poked) (does rival poke))""")
    b.fluents.append("poked")


def without_frames(rng):
    b = Builder(rng)
    b.game.add("(role robot)")
    mechanisms = [walker, dial, switches, canvas, stacks, pancakes, pegs, crates, checklist]
    for mechanism in rng.sample(mechanisms, rng.choice([1, 1, 2, 2, 2, 3])):
        mechanism(b)
    if b.chance(0.2):
        b.move("rest", ["rest"], "")
    return b


def generate(rng):
    b = without_frames(rng)
    b.write_frames()
    for extra, share in [(add_counter, 0.5), (add_rival, 0.1), (add_link, 0.5), (add_link, 0.3)]:
        if b.chance(share):
            extra(b)
    if b.chance(0.3):
        b.game.add("(<= open (legal robot ?any)) (<= terminal (not open))")
    add_goals(b.game, rng)
    return b.game
