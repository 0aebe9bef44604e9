"""Runs passes on a random task, and holds each to what it declares to preserve."""

import random
import re
from functools import cache

from ..search import TooLarge
from ..trial import Mismatch, run, tally
from .generator import generate
from .graph import Graph
from .properties import PROPERTIES, preserved, shortest
from .text import Task

REPORT = re.compile(
    r"^% After (\S+)\n(.*?)^ *[\d.]+ ms  \1( \(changed\))?$", re.MULTILINE | re.DOTALL
)


@cache
def declarations():
    """What each pass preserves, by the requests that al2lp-opt runs it for. They are in order."""
    declared = {}
    for word in reversed(PROPERTIES):
        command = ["al2lp-opt", "-", "--time-passes", "--preserve", word]
        for name in re.findall(r" ms  (\S+)", run(command, "#operatorTask. #goal #true.").stderr):
            declared.setdefault(name, set()).add(word)
            tally[f"pass {name}"] += 0
    return declared


def draw(rng):
    """A task whose graph is small. Few of those with no plan are kept."""
    while True:
        text = generate(rng)
        try:
            graph = Graph(Task(text))
        except TooLarge:
            continue
        if shortest(graph) or rng.random() < 0.15:
            return text, graph


def require(words, before, after, culprit):
    kept = preserved(before, after)
    if lost := words - kept:
        raise Mismatch(f"{culprit} does not preserve {', '.join(sorted(lost))}", "")
    return kept


def check_each_pass(rng, text, graph):
    names = list(declarations())
    order = [name for name in names if rng.random() < 0.8]
    if rng.random() < 0.5:
        rng.shuffle(order)
    options = ["--passes", ",".join(order), "--print-after", ",".join(names), "--time-passes"]
    done = run(["al2lp-opt", "-", *options], text)
    reports = REPORT.findall(done.stderr)
    assert [name for name, *_ in reports] == order
    for name, result, has_changed in reports:
        after = graph if result == text else Graph(Task(result))
        # A pass that reports no change is not held against a promise, so it must keep them all.
        kept = require(declarations()[name] if has_changed else {"graph"}, graph, after, name)
        if has_changed and result != text:
            tally[f"pass {name}"] += 1
            tally[f"pass {name} on a transition system"] += not graph.task.has_operators
        for word in set(PROPERTIES) - kept:
            tally[f"pass {name} gives up {word}"] += 1
        text, graph = result, after
    if run(["al2lp-opt", "-"], done.stdout).stdout != done.stdout:
        raise Mismatch("the task reads back changed", done.stdout)


def check(seed, failures):
    rng = random.Random(f"task {seed}")
    text, graph = draw(rng)
    tally["tasks"] += 1
    tally["states"] += len(graph.moves)
    try:
        check_each_pass(rng, text, graph)
        word = rng.choice(PROPERTIES)
        result = run(["al2lp-opt", "-", "--preserve", word], text).stdout
        require({word}, graph, Graph(Task(result)), "the pipeline")
    except TooLarge:
        tally["tasks too large to compare"] += 1
    except Mismatch as mismatch:
        tally["failures"] += 1
        print(f"task {seed}:", *mismatch.args, flush=True)
        if failures:
            (failures / f"{seed}.task").write_text(text)
