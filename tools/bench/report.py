"""Turns results into Markdown: the headline measures, and then a table for each suite."""

import math
from collections.abc import Iterable, Iterator
from statistics import geometric_mean, median

from .downward import UNWRITTEN
from .results import Result, Results, Table
from .suites import SUITES, TWO_THREADS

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


def either_solves(compared: Pairs) -> list[tuple[Result, Result]]:
    return [(theirs, own) for theirs, own in compared.values() if theirs.is_done or own.is_done]


def counts(title: str, table: Table, seconds: float = math.inf) -> Measures:
    for runner, results in table.items():
        done = sum(result.is_done and result.seconds <= seconds for result in results.values())
        yield f"{title}: {runner}", f"{done} of {len(results)}" if results else ""


def puzzle_measures(table: Table, disguised: Table) -> Measures:
    yield from counts("Puzzles won, or best score proved, in 10 s", table)
    compared = pairs(table, "baseline")
    hard = [(b, own) for b, own in either_solves(compared) if b.charged > 1]
    yield "Speed-up on puzzles that either wins, where the baseline needs over 1 s", speed_up(hard)
    if compared:
        slow = [name for name, (b, own) in compared.items() if own.charged > 1.5 * b.charged + 0.1]
        yield "Puzzles slower than 1.5× the baseline plus 0.1 s", listed(slow)
    yield from counts("Renamed and shuffled puzzles won in 10 s", disguised)
    for runner, results in disguised.items():
        if twins := pairs({"plain": table.get(runner, {}), runner: results}, "plain", runner):
            lost = [
                name for name, (plain, own) in twins.items() if plain.is_done and not own.is_done
            ]
            yield f"Puzzles lost by renaming and shuffling: {runner}", listed(lost)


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
    for runner in ("pipe", "solve"):
        solved = either_solves(pairs(table, "baseline", runner))
        yield f"Speed-up over the direct translation: {runner}", speed_up(solved)
    compared = pairs(table, "hand-written")
    yield "Speed-up over the hand-written encodings", speed_up(compared.values())
    for domain in dict.fromkeys(name.partition("/")[0] for name in compared):
        own = [pair for name, pair in compared.items() if name.startswith(domain + "/")]
        yield f"Speed-up over the hand-written {domain}", speed_up(own)


def competition_measures(table: Table) -> Measures:
    shortest = {runner: results for runner, results in table.items() if runner != "solve-any"}
    yield from counts("Competition instances with a shortest plan in 10 s", shortest)
    written = {
        runner: {name: own for name, own in results.items() if not name.startswith(UNWRITTEN)}
        for runner, results in shortest.items()
    }
    yield from counts("Of those that are also in PDDL", written)
    yield "Speed-up over Fast Downward", speed_up(either_solves(pairs(table, "downward", "solve")))
    yield from counts(
        "Competition instances with any plan in 2 s", {"solve-any": table.get("solve-any", {})}, 2
    )


def blind_measures(table: Table) -> Measures:
    rates = [
        (theirs.states / theirs.seconds, own.states / own.seconds)
        for theirs, own in pairs(table, "downward", "breadth-first").values()
        if theirs.states and own.states
    ]
    if rates:
        their_rate, own_rate = (geometric_mean(side) for side in zip(*rates, strict=True))
        ratio = f"{own_rate / their_rate:.1f}× Fast Downward's over {len(rates)}"
        yield "States a second in blind search", f"{own_rate / 1e6:.1f} million, {ratio}"


def sharing_measures(results: Results) -> Measures:
    """How well `solve` shares its time and its threads between the engines, over all suites."""
    table: Table = {}
    for suite in SUITES:
        for runner, named in results.table(suite).items():
            table.setdefault(runner, {}).update(
                {f"{suite} {name}": own for name, own in named.items()}
            )
    table["better engine"] = {
        name: min(both, key=lambda result: result.charged)
        for name, both in pairs(table, "solve-asp", "solve-search").items()
    }
    raced = either_solves(pairs(table, "better engine", TWO_THREADS))
    yield (
        "Speed-up of `-j 2` over the better engine alone, where that needs over 1 s",
        speed_up((alone, own) for alone, own in raced if alone.charged > 1),
    )
    if compared := pairs(table, "solve-asp", "solve"):
        slow = [
            name
            for name, (asp, own) in compared.items()
            if asp.is_done and own.charged > 2 * asp.seconds + 0.1
        ]
        yield "Slower by default than twice `--engine asp` plus 0.1 s", listed(slow)


def measures(results: Results) -> Measures:
    table = results.table
    yield from puzzle_measures(table("puzzles"), table("disguised"))
    yield from counts("Multi-player games that ground five steps in 5 s", table("multiplayer"))
    yield from compile_measures(table("compile"))
    yield from planning_measures(table("planning"))
    yield from counts("Classic problems solved in 2 s", table("problems"), 2)
    yield from competition_measures(table("competition"))
    yield from blind_measures(table("blind"))
    yield from counts("Small games settled in 1 s", table("faults"), 1)
    yield from sharing_measures(results)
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
