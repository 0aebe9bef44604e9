"""The syntax tree of the action language. Integers and constants are Python's own."""

from dataclasses import dataclass, field, fields, is_dataclass

node = dataclass(frozen=True, slots=True)


@node
class Variable:
    name: str


@node
class Parameter:
    name: str


@node
class Call:
    name: str
    arguments: tuple = ()
    primed: bool = False


@node
class Operation:
    """Arithmetic on terms, or `+`, `*` or `-` on sets."""

    operator: str
    operands: tuple


@node
class Aggregate:
    operator: str
    term: object
    conditions: tuple


@node
class Sort:
    name: str


@node
class Span:
    low: object
    high: object


@node
class Members:
    items: tuple


@node
class Condition:
    """A relation, `in`, or with no right side `holds`, `not`, `unknown` or `not unknown`."""

    operator: str
    left: object
    right: object = None


@node
class Requires:
    conditions: tuple


@node
class Cost:
    term: object


@node
class Rule:
    section: str
    head: Condition | Requires | Cost | None
    body: tuple = ()
    # Pairs of a variable's name and its set.
    local: tuple = ()
    at: int | None = None


@node
class Function:
    kind: str
    domain: tuple
    range: object
    default: object = None


@dataclass
class Program:
    sorts: dict = field(default_factory=dict)
    functions: dict = field(default_factory=dict)
    variables: dict = field(default_factory=dict)
    parameters: dict = field(default_factory=dict)
    rules: list = field(default_factory=list)
    shown: list = field(default_factory=list)
    concurrent: bool = False

    @property
    def is_timed(self):
        return any(function.kind != "static" for function in self.functions.values())


BOOLEAN = Sort("boolean")


def find(wanted, tree, skipped=()):
    """The nodes of one type in a tree, but for those inside the `skipped` types."""
    if isinstance(tree, wanted):
        yield tree
    if isinstance(tree, tuple):
        for child in tree:
            yield from find(wanted, child, skipped)
    elif is_dataclass(tree) and not isinstance(tree, skipped):
        for child in fields(tree):
            yield from find(wanted, getattr(tree, child.name), skipped)
