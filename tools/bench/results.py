"""Measurements, kept in a file of JSON lines that grows as they come in."""

import json
import threading
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Literal, NamedTuple

# `wrong` is a plan that fails its replay or has the wrong length, cost or score.
Status = Literal["done", "timeout", "unsolved", "failed", "wrong"]


class Key(NamedTuple):
    suite: str
    name: str
    runner: str


@dataclass(frozen=True)
class Result:
    status: Status
    seconds: float
    limit: float
    megabytes: float
    length: int | None = None
    # The distinct states that a blind search stored.
    states: int | None = None

    @property
    def is_done(self) -> bool:
        return self.status == "done"

    @property
    def charged(self) -> float:
        """The time that a comparison counts."""
        return self.seconds if self.is_done else self.limit


# The results of one suite, by runner and then by name.
Table = dict[str, dict[str, Result]]


class Results:
    """A later line replaces an earlier one with the same key."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.lock = threading.Lock()
        lines = path.read_text().splitlines() if path.exists() else []
        self.known = {Key(*key): Result(**result) for key, result in map(json.loads, lines)}

    def add(self, key: Key, result: Result) -> None:
        with self.lock, self.path.open("a") as file:
            file.write(json.dumps([key, asdict(result)]) + "\n")
            self.known[key] = result

    def table(self, suite: str) -> Table:
        table: Table = {}
        for key in sorted(key for key in self.known if key.suite == suite):
            table.setdefault(key.runner, {})[key.name] = self.known[key]
        return table
