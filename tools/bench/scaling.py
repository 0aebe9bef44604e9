"""Measures how the cost of compiling grows, on programs that are long in one respect each."""

import sys
from collections.abc import Callable

from .measure import run

SIZES = (2_000, 20_000)
SECONDS = 30
GAME = "(role r) (goal r 100) (legal r a) (next x) (<= terminal (true x)) "
PROBLEM = "fluents on : boolean = false. actions go : boolean = false. rules on' :- go. goals on. "


def each(size: int, pattern: str, separator: str = "\n") -> str:
    """The pattern for each number `i`, with `j` for the next."""
    return separator.join(pattern.format(i=index, j=index + 1) for index in range(size))


def declared(size: int, kind: str) -> str:
    return f"{PROBLEM} {kind} {each(size + 1, 'f{i} : boolean = false.')} rules "


def table(size: int) -> str:
    return f"{PROBLEM} fluents f : {{0..{size}}} -> {{0..3}} = 0. rules f'(1) = 2 :- go. "


SHAPES: dict[tuple[str, str], Callable[[int], str]] = {
    ("al", "facts"): lambda n: table(n) + "initially " + each(n, "f({i}) = 1."),
    ("al", "goals"): lambda n: table(n) + "goals " + each(n, "f({i}) != 3."),
    ("al", "long body"): lambda n: table(n) + f":- {each(n, 'f({i}) <= f({j})', ',')}, on.",
    ("al", "actions"): lambda n: declared(n, "actions") + each(n, "on' :- f{i}."),
    ("al", "chain of statics"): lambda n: declared(n, "static") + "f0." + each(n, "f{j} = f{i}."),
    ("al", "chain of fluents"): lambda n: (
        declared(n, "fluents") + "f0' :- go." + each(n, "f{j}' :- f{i}.") + f"goals f{n}."
    ),
    ("al", "costs"): lambda n: PROBLEM + "rules " + each(n, "#minimize {i} :- go."),
    ("al", "timed rules"): lambda n: PROBLEM + "rules " + each(n, "@{j} go."),
    ("kif", "chain of relations"): lambda n: (
        GAME + f"(<= p0 (true x)) (<= terminal p{n})" + each(n, "(<= p{j} (not p{i}))")
    ),
    ("kif", "chain of fluents"): lambda n: (
        GAME
        + f"(init (p0 a)) (<= terminal (true (p{n} a)))"
        + each(n, "(<= (next (p{j} ?x)) (true (p{i} ?x)))")
    ),
    ("kif", "moves"): lambda n: (
        GAME + each(n, "(<= (legal r m{i}) (not (true d{i}))) (<= (next d{i}) (does r m{i}))")
    ),
    ("kif", "roles"): lambda n: GAME + each(n, "(role q{i}) (legal q{i} a)"),
    ("kif", "long join"): lambda n: GAME + f"(e 1 1) (<= terminal {each(n, '(e ?x{i} ?x{j})')})",
    ("kif", "arguments"): lambda n: (
        GAME + f"(w {each(n, 'a')}) (<= terminal (w {each(n, '?x{i}')}))"
    ),
}


def main() -> bool:
    failed = False
    for (language, shape), write in SHAPES.items():
        runs = [run(["al2lp", "--lang", language, "-"], SECONDS, write(n).encode()) for n in SIZES]
        cells = [f"{done.cpu_seconds:6.2f} s {done.megabytes:4.0f} MB" for done in runs]
        is_done = all(done.code == 0 for done in runs)
        print(f"{language:4}{shape:20}", *cells, "" if is_done else "failed")
        failed = failed or not is_done
    return failed


sys.exit(main())
