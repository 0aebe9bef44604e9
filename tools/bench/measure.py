"""Runs commands under limits, and measures them."""

import math
import os
import resource
import subprocess
import tempfile
import threading
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

Command = Sequence[str | Path]

MEMORY_LIMIT = 8 << 30
# A process that waits uses no CPU time, so the clock ends it too, at this multiple of its limit.
PATIENCE = 10


@dataclass
class Run:
    output: bytes = b""
    code: int = 0
    cpu_seconds: float = 0
    wall_seconds: float = 0
    # Linux starts a child at its parent's peak, so this is never below some 25 MB.
    megabytes: float = 0


def run(command: Command, cpu_limit: float, given: bytes = b"") -> Run:
    with tempfile.TemporaryFile() as source, tempfile.TemporaryFile() as sink:
        source.write(given)
        source.seek(0)
        start = time.monotonic()
        process = subprocess.Popen(command, stdin=source, stdout=sink, stderr=subprocess.DEVNULL)
        # The kernel counts whole seconds, and by coarser ticks than those it reports.
        seconds = math.ceil(cpu_limit + 0.05)
        resource.prlimit(process.pid, resource.RLIMIT_CPU, (seconds, seconds))
        resource.prlimit(process.pid, resource.RLIMIT_AS, (MEMORY_LIMIT, MEMORY_LIMIT))
        watchdog = threading.Timer(PATIENCE * seconds, process.kill)
        watchdog.start()
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        watchdog.cancel()
        wall = time.monotonic() - start
        sink.seek(0)
        cpu = usage.ru_utime + usage.ru_stime
        return Run(sink.read(), process.returncode, cpu, wall, usage.ru_maxrss / 1024)


def run_pipe(commands: Sequence[Command], cpu_limit: float) -> Run:
    """Runs one command after another on the output of the last, within one limit."""
    total = Run()
    for command in commands:
        step = run(command, cpu_limit - total.cpu_seconds, total.output)
        total = Run(
            step.output,
            step.code,
            total.cpu_seconds + step.cpu_seconds,
            total.wall_seconds + step.wall_seconds,
            max(total.megabytes, step.megabytes),
        )
        if step.code != 0 or total.cpu_seconds > cpu_limit:
            break
    return total
