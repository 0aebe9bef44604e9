"""Renames a game's symbols and shuffles its rules and literals. Its speed should not change."""

import random
import re

Expression = str | list["Expression"]

KEPT = re.compile(
    r"<=|role|init|true|next|legal|does|terminal|goal|base|input|distinct|not|or|and|\d+"
)


def parse(text: str) -> list[Expression]:
    stack: list[list[Expression]] = [[]]
    for token in re.findall(r"[()]|[^\s()]+", re.sub(r";.*", "", text).lower()):
        if token == "(":
            stack.append([])
        else:
            finished: Expression = stack.pop() if token == ")" else token
            stack[-1].append(finished)
    return stack[0]


def role_count(text: str) -> int:
    return sum(sentence[0] == "role" for sentence in parse(text))


def disguise(text: str, rng: random.Random) -> str:
    """Numbers stay, as they may be scores."""
    names: dict[str, str] = {}

    def write(expression: Expression) -> str:
        if isinstance(expression, list):
            if expression[0] == "<=":
                expression = expression[:2] + rng.sample(expression[2:], len(expression) - 2)
            return f"({' '.join(map(write, expression))})"
        if KEPT.fullmatch(expression):
            return expression
        fresh = "".join(rng.choices("abcdefghijklmnopqrstuvwxyz", k=4)) + str(len(names))
        return names.setdefault(expression, "?" * expression.startswith("?") + fresh)

    sentences = parse(text)
    rng.shuffle(sentences)
    return "".join(write(sentence) + "\n" for sentence in sentences)
