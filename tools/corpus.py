#!/usr/bin/env python3
"""Replays recorded playouts with `al2lp replay`, and compares each state with the record."""

import argparse
import json
import lzma
import subprocess
import sys
from collections.abc import Iterator
from itertools import zip_longest
from pathlib import Path
from typing import Any

Step = dict[str, Any]
TIME_LIMIT = 120


def replay(al2lp: str, game: Path, roles: list[str], playout: list[Step]) -> list[Step]:
    """The steps that al2lp gives for a playout's moves."""
    lines = ["\t".join(step["moves"][role] for role in roles) + "\n" for step in playout[:-1]]
    run = subprocess.run(
        [al2lp, "replay", str(game), "--plan", "-", "--format", "json"],
        input="".join(lines),
        capture_output=True,
        text=True,
        errors="replace",
        timeout=TIME_LIMIT,
        check=False,
    )
    # An impossible move shows as a difference in the legal moves.
    if run.returncode not in (0, 3):
        raise RuntimeError(f"exit code {run.returncode}: {run.stderr.strip()}")
    steps: list[Step] = json.loads(run.stdout)["steps"]
    return steps


def differences(recorded: Any, replayed: Any, path: str) -> Iterator[str]:
    """Where two parts of a step differ, as narrowly as can be said."""
    if recorded == replayed:
        return
    if isinstance(recorded, dict) and isinstance(replayed, dict):
        for key in sorted(recorded.keys() | replayed.keys()):
            yield from differences(recorded.get(key), replayed.get(key), f"{path} {key}")
    elif isinstance(recorded, list) and isinstance(replayed, list):
        missing = [item for item in recorded if item not in replayed]
        extra = [item for item in replayed if item not in recorded]
        yield f"{path}: missing {missing}, extra {extra}"
    else:
        yield f"{path}: recorded {recorded}, replayed {replayed}"


def disagreements(al2lp: str, game: Path, trace: dict[str, Any]) -> Iterator[str]:
    """The first difference in each playout of a trace."""
    for number, playout in enumerate(trace["playouts"], 1):
        try:
            replayed = replay(al2lp, game, trace["roles"], playout)
        except (RuntimeError, subprocess.TimeoutExpired) as error:
            yield f"playout {number}: {error}"
            continue
        for state, (expected, actual) in enumerate(zip_longest(playout, replayed), 1):
            if expected != actual:
                yield next(differences(expected, actual, f"playout {number}, state {state}"))
                break


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="holds traces/NAME.json.xz and */NAME.kif")
    parser.add_argument("games", nargs="*", help="check only the games of these names")
    parser.add_argument("--al2lp", default="al2lp", help="the program to check")
    arguments = parser.parse_args()

    sources = {path.stem: path for path in arguments.corpus.glob("*/*.kif")}
    traces = arguments.corpus / "traces"
    recorded = sorted(path.name.removesuffix(".json.xz") for path in traces.glob("*.json.xz"))
    names = arguments.games or recorded
    states = failed = 0
    for name in names:
        trace = json.loads(lzma.decompress((traces / f"{name}.json.xz").read_bytes()))
        found = list(disagreements(arguments.al2lp, sources[name], trace))
        for line in found:
            print(f"{name}: {line}", flush=True)
        states += sum(map(len, trace["playouts"]))
        failed += bool(found)
    print(f"{len(names)} games, {states} states, {failed} games disagree")
    return 1 if failed or not names else 0


if __name__ == "__main__":
    sys.exit(main())
