"""Turns results into Markdown: the headline measures, and then a table for each suite."""

from collections.abc import Iterable, Iterator
from statistics import geometric_mean, median

from .results import Result, Results, Table

Measures = Iterator[tuple[str, str]]
Pairs = dict[str, tuple[Result, Result]]

# The kernel may charge a very short run nothing at all.
LEAST_SECONDS = 0.001


def pairs(table: Table, other: str, ours: str = "pipe") -> Pairs:
    theirs = table.get(other, {})
    return {
        name: (theirs[name], own) for name, own in table.get(ours, {}).items() if name in theirs
    }


def speed_up(compared: Iterable[tuple[Result, Result]]) -> str:
    ratios = [
        max(theirs.charged, LEAST_SECONDS) / max(own.charged, LEAST_SECONDS)
        for theirs, own in compared
    ]
    return f"{geometric_mean(ratios):.1f}× over {len(ratios)}" if ratios else ""


def listed(names: Iterable[str]) -> str:
    return ", ".join(names) or "none"


def counts(title: str, table: Table) -> Measures:
    for runner, results in table.items():
        done = sum(result.is_done for result in results.values())
        yield f"{title}: {runner}", f"{done} of {len(results)}"


def puzzle_measures(table: Table, disguised: Table) -> Measures:
    yield from counts("Puzzles won in 10 s", table)
    compared = pairs(table, "baseline")
    hard = [
        (b, own) for b, own in compared.values() if b.charged > 1 and (b.is_done or own.is_done)
    ]
    yield "Speed-up on puzzles that either wins, where the baseline needs over 1 s", speed_up(hard)
    if compared:
        slow = [name for name, (b, own) in compared.items() if own.charged > 1.5 * b.charged + 0.1]
        yield "Puzzles slower than 1.5× the baseline plus 0.1 s", listed(slow)
    yield from counts("Renamed and shuffled puzzles won in 10 s", disguised)
    if twins := pairs({"plain": table.get("pipe", {}), **disguised}, "plain"):
        lost = [name for name, (plain, own) in twins.items() if plain.is_done and not own.is_done]
        yield "Puzzles lost by renaming and shuffling", listed(lost)


def compile_measures(table: Table) -> Measures:
    for level, results in table.items():
        slowest = max(results, key=lambda name: results[name].seconds)
        middle = median(result.seconds for result in results.values())
        memory = max(result.megabytes for result in results.values())
        yield (
            f"Compiling {len(results)} games at -{level}",
            f"median {middle * 1000:.0f} ms, at most {results[slowest].seconds * 1000:.0f} ms "
            f"({slowest}) and {memory:.0f} MB",
        )


def planning_measures(table: Table) -> Measures:
    yield from counts("Planning instances solved in 30 s", table)
    yield "Speed-up over the direct translation", speed_up(pairs(table, "baseline").values())
    compared = pairs(table, "hand-written")
    yield "Speed-up over the hand-written encodings", speed_up(compared.values())
    for domain in dict.fromkeys(name.partition("/")[0] for name in compared):
        own = [pair for name, pair in compared.items() if name.startswith(domain + "/")]
        yield f"Speed-up over the hand-written {domain}", speed_up(own)


def measures(results: Results) -> Measures:
    table = results.table
    yield from puzzle_measures(table("puzzles"), table("disguised"))
    yield from counts("Multi-player games that ground five steps in 5 s", table("multiplayer"))
    yield from compile_measures(table("compile"))
    yield from planning_measures(table("planning"))
    for level, sizes in table("scaling").items():
        for name, result in sizes.items():
            yield f"Compiling {name} at -{level}", f"{cell(result)} s, {result.megabytes:.0f} MB"
    for suite in ("generated", "examples"):
        yield from counts(f"Solved in 30 s, {suite}", table(suite))
        compared = pairs(table(suite), "baseline").values()
        yield f"Speed-up over the baseline, {suite}", speed_up(compared)
    for status in ("wrong", "failed"):
        keys = sorted(key for key, result in results.known.items() if result.status == status)
        yield f"Runs marked {status}", listed(" ".join(key) for key in keys)


def cell(result: Result | None) -> str:
    if result is None:
        return ""
    steps = f" ({result.length})" if result.length else ""
    return f"{result.seconds:.3f}{steps}" if result.is_done else result.status


def markdown(heads: list[str], rows: Iterable[Iterable[str]]) -> str:
    return "".join(f"| {' | '.join(row)} |\n" for row in [heads, ["---"] * len(heads), *rows])


def summary(results: Results) -> str:
    return markdown(["Measure", "Result"], (row for row in measures(results) if row[1]))


def details(suite: str, table: Table) -> str:
    names = sorted({name for results in table.values() for name in results})
    rows = ([name, *(cell(results.get(name)) for results in table.values())] for name in names)
    return f"\n## {suite}\n\nSeconds, and the plan's length.\n\n" + markdown(["", *table], rows)
