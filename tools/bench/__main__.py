"""Measures al2lp beside the baselines, and writes a report and plots.

Each result is saved at once. A later run with the same output folder measures only what is missing.
To time Fast Downward too, set DOWNWARD to its `fast-downward.py`, built as `release_no_lp`.
"""

import argparse
import os
import re
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from .cactus import cactus
from .downward import Downward
from .report import cell, details, summary
from .results import Key, Result, Results
from .suites import SUITES, TWO_THREADS, Inputs

ROOT = Path(__file__).parents[2]
PLOTS = {
    "puzzles": "Single-player games",
    "planning": "Action-language instances",
    "competition": "Competition instances",
}
RUNNERS = [
    *("baseline", "hand-written", "downward", "pipe", "breadth-first", "O0", "O2"),
    *("solve", "solve-asp", "solve-search", "solve-any", TWO_THREADS),
]

Job = tuple[Key, Callable[[], Result]]


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="tools/dev bench", description=__doc__)
    add = parser.add_argument
    add("--corpus", type=Path, default=ROOT.parent / "shared", help="default: ../shared")
    add("--encodings", type=Path, help="a checkout of potassco/asp-planning-benchmarks")
    add("--output", type=Path, default=ROOT / "build" / "bench", help="default: build/bench")
    add("--suite", nargs="+", choices=SUITES, default=list(SUITES), help="default: all")
    add("--name", default="", help="only problems whose name matches this regular expression")
    add("--runner", nargs="+", choices=RUNNERS, help="default: all")
    add("--jobs", "-j", type=int, default=1, help=f"runs at a time; {TWO_THREADS} runs alone")
    add("--again", action="store_true", help="measure even what has a result")
    add("--report", action="store_true", help="measure nothing, and only write the report")
    arguments = parser.parse_args()
    if not arguments.report and not (arguments.corpus / "yardstick").is_dir():
        parser.error(f"there is no corpus in {arguments.corpus}; name one with --corpus")
    arguments.downward = None
    if driver := os.environ.get("DOWNWARD"):
        if not Path(driver).is_file():
            parser.error(f"DOWNWARD is {driver}, which is no file")
        arguments.downward = Downward(Path(driver), arguments.corpus)
    elif "downward" in (arguments.runner or []):
        parser.error("set DOWNWARD to the path of `fast-downward.py`")
    return arguments


def jobs_of(suite: str, arguments: argparse.Namespace, results: Results) -> Iterator[Job]:
    inputs = Inputs(
        arguments.corpus, arguments.encodings, arguments.output / "inputs", arguments.downward
    )
    for problem, runners in SUITES[suite](inputs):
        for runner in runners.keys() & (arguments.runner or runners):
            key = Key(suite, problem.name, runner)
            is_due = arguments.again or key not in results.known
            if is_due and re.search(arguments.name, problem.name):
                yield key, partial(runners[runner], problem)


def measure(jobs: list[Job], workers: int, results: Results) -> None:
    def run(job: Job) -> None:
        result = job[1]()
        # Ctrl-C reaches the solver too, and a run that it cut short is no measurement.
        if not is_interrupted:
            results.add(job[0], result)
            print(*job[0], cell(result), file=sys.stderr)

    is_interrupted = False
    with ThreadPoolExecutor(workers) as pool:
        try:
            list(pool.map(run, sorted(jobs, key=lambda job: job[0])))
        except KeyboardInterrupt:
            is_interrupted = True
            raise


def write_report(folder: Path, results: Results) -> None:
    tables = {suite: table for suite in SUITES if (table := results.table(suite))}
    sections = [details(suite, table) for suite, table in tables.items()]
    (folder / "report.md").write_text("".join(["# Benchmark\n\n", summary(results), *sections]))
    for suite in PLOTS.keys() & tables.keys():
        (folder / f"{suite}.svg").write_text(cactus(PLOTS[suite], tables[suite]))
    print(summary(results), end="")
    print(f"The full report and the plots are in {folder}", file=sys.stderr)


def main() -> bool:
    arguments = parse_arguments()
    (arguments.output / "inputs").mkdir(parents=True, exist_ok=True)
    results = Results(arguments.output / "results.jsonl")
    try:
        for suite in [] if arguments.report else arguments.suite:
            jobs = list(jobs_of(suite, arguments, results))
            measure([job for job in jobs if job[0].runner != TWO_THREADS], arguments.jobs, results)
            measure([job for job in jobs if job[0].runner == TWO_THREADS], 1, results)
    except KeyboardInterrupt:
        print("Cut short; run it again to go on.", file=sys.stderr)
    write_report(arguments.output, results)
    return any(result.status == "wrong" for result in results.known.values())


sys.exit(main())
