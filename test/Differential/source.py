"""A program as the compiler gets to see it."""

from typing import NamedTuple


class Source(NamedTuple):
    text: str
    options: list
    # From each name in the text to the name in the tree.
    names: dict


class Names(dict):
    """Gives some names an odd spelling, and never one spelling to two of them."""

    def __init__(self, rng, spellings):
        super().__init__()
        self.rng = rng
        self.share = rng.choice([0, 0.3, 0.8])
        self.unused = rng.sample(spellings, len(spellings))

    def __missing__(self, name):
        is_odd = self.unused and self.rng.random() < self.share
        self[name] = self.unused.pop() if is_odd else name
        return self[name]

    def inverse(self):
        return {spelling: name for name, spelling in self.items()}


def shuffled(rng, items):
    items = list(items)
    rng.shuffle(items)
    return items
