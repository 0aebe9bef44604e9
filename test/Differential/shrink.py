"""Makes a failing program as small as it will go while it fails in the same way."""

import shlex
from dataclasses import replace

from .case import Case
from .search import TooLarge
from .trial import Trial


def smaller(program, index):
    """The program without one rule, and then without each of that rule's conditions."""
    rules, rule = program.rules, program.rules[index]
    bodies = [rule.body[:at] + rule.body[at + 1 :] for at in range(len(rule.body))]
    for kept in [[], *([replace(rule, body=body)] for body in bodies)]:
        yield replace(program, rules=rules[:index] + kept + rules[index + 1 :])


def without(program, table, name):
    """The program without one declaration."""
    kept = {key: value for key, value in getattr(program, table).items() if key != name}
    return replace(program, **{table: kept})


def shrink(case, variant, kind):
    def fails(program):
        try:
            fault = Case(case.language, program).fault(variant)
        except (TooLarge, LookupError, TypeError, ValueError):
            # What is left need not be a valid program.
            return False
        return fault is not None and fault.args[0] == kind

    if kind == "hangs":
        return case
    program, previous = case.program, None
    while program is not previous:
        previous = program
        for index in reversed(range(len(program.rules))):
            program = next(filter(fails, smaller(program, index)), program)
    for table in ("functions", "variables", "sorts"):
        for name in getattr(program, table, ()):
            program = next(filter(fails, [without(program, table, name)]), program)
    return Case(case.language, program)


def report(case, variant):
    """The source, with how to compile it and what goes wrong as comments."""
    trial, fault = Trial(case, variant), case.fault(variant)
    renamed = {odd: name for odd, name in trial.source.names.items() if odd != name}
    notes = [
        shlex.join(["al2lp", "FILE", *trial.source.options, *trial.options])
        + f" ({variant.route})",
        *": ".join(fault.args if fault else ["it passed when run again"]).splitlines()[-8:],
        f"the shortest plan's length: {trial.search.shortest}; names in this note: {renamed}",
    ]
    mark = ";" if "kif" in trial.source.options else "%"
    return "".join(f"{mark} {note}\n" for note in notes) + trial.source.text
