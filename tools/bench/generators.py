"""Seeded instances, for the domains in `domains/` and for some of the corpus's."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import product
from random import Random


def instance(**sections: Iterable[str]) -> str:
    return "".join(
        name + "\n" + "".join(f"  {sentence}.\n" for sentence in sentences)
        for name, sentences in sections.items()
    )


def queens(size: int, _rng: Random) -> str:
    return instance(instances=[f"line 1..{size}"])


def colouring(nodes: int, edges: int, rng: Random) -> str:
    """Edges join only nodes of different hidden colours, so there is a solution."""
    hidden = [rng.randrange(4) for _ in range(nodes)]
    pairs: set[tuple[int, int]] = set()
    while len(pairs) < edges:
        first, second = sorted(rng.sample(range(nodes), 2))
        if hidden[first] != hidden[second]:
            pairs.add((first, second))
    return instance(
        instances=[f"node 0..{nodes - 1}", "colour red, green, blue, gold"],
        rules=(f"edge({first},{second})" for first, second in sorted(pairs)),
    )


def courier(towns: int, roads: int, parcels: int, rng: Random) -> str:
    pairs = {(town, (town + 1) % towns) for town in range(towns)}
    while len(pairs) < roads:
        pairs.add((rng.randrange(towns), rng.randrange(towns)))
    routes = {f"p{parcel}": rng.sample(range(towns), 2) for parcel in range(parcels)}
    return instance(
        instances=[f"town 0..{towns - 1}", "parcel " + ", ".join(routes)],
        rules=(f"road({start},{end})" for start, end in sorted(pairs)),
        initially=["van = 0", *(f"where({name}) = {route[0]}" for name, route in routes.items())],
        goals=(f"where({name}) = {route[1]}" for name, route in routes.items()),
    )


def blocks(count: int, rng: Random) -> str:
    def towers() -> list[str]:
        order = rng.sample(range(1, count + 1), count)
        below = ["table", *(str(block) if rng.random() < 0.75 else "table" for block in order)]
        return [f"on({block}) = {support}" for block, support in zip(order, below, strict=False)]

    return instance(instances=[f"block 1..{count}"], initially=towers(), goals=towers())


def hanoi(pegs: int, disks: int, rng: Random) -> str:
    def stacks() -> list[str]:
        tops, sentences = list(range(1, pegs + 1)), []
        for disk in range(pegs + 1, pegs + disks + 1):
            peg = rng.randrange(pegs)
            sentences.append(f"on({disk}) = {tops[peg]}")
            tops[peg] = disk
        return sentences

    sorts = [f"peg 1..{pegs}", f"disk {pegs + 1}..{pegs + disks}"]
    return instance(instances=sorts, initially=stacks(), goals=stacks())


def neighbours(cell: tuple[int, int], cells: Iterable[tuple[int, int]]) -> list[tuple[int, int]]:
    return [other for other in cells if abs(cell[0] - other[0]) + abs(cell[1] - other[1]) == 1]


def tiles(size: int, shuffles: int, rng: Random) -> str:
    lines = range(1, size + 1)
    solved = {cell: (index + 1) % size**2 for index, cell in enumerate(product(lines, lines))}
    board, gap, last = dict(solved), (size, size), (0, 0)
    for _ in range(shuffles):
        moved = rng.choice([cell for cell in neighbours(gap, board) if cell != last])
        board[gap], board[moved], gap, last = board[moved], 0, moved, gap

    def layout(cells: dict[tuple[int, int], int]) -> list[str]:
        return [f"board({row},{column}) = {tile}" for (row, column), tile in cells.items()]

    return instance(
        instances=[f"line 1..{size}", f"tile 0..{size**2 - 1}"],
        initially=[*layout(board), f"row = {gap[0]}", f"col = {gap[1]}"],
        goals=layout(solved),
    )


def visitall(size: int, wanted: int, rng: Random) -> str:
    names = {cell: f"c{cell[0]}_{cell[1]}" for cell in product(range(size), range(size))}
    links = [f"connected({names[a]},{names[b]})" for a in names for b in neighbours(a, names)]
    cells = list(names.values())
    return instance(
        instances=["cell " + ", ".join(cells)],
        rules=[*links, *(f"wanted({cell})" for cell in rng.sample(cells, wanted))],
        initially=[f"at = {rng.choice(cells)}"],
    )


# A name starts with that of its domain.
Instances = dict[str, Callable[[Random], str]]

TO_SOLVE: Instances = {
    "blocks-12": partial(blocks, 12),
    "blocks-17": partial(blocks, 17),
    "colouring-5000": partial(colouring, 5_000, 15_000),
    "courier-3": partial(courier, 10, 25, 3),
    "courier-5": partial(courier, 12, 36, 5),
    "hanoi-3x5": partial(hanoi, 3, 5),
    "hanoi-4x8": partial(hanoi, 4, 8),
    "queens-50": partial(queens, 50),
    "tiles-3": partial(tiles, 3, 20),
    "tiles-4": partial(tiles, 4, 18),
    "visitall-5": partial(visitall, 5, 20),
    "visitall-6": partial(visitall, 6, 14),
}

TO_SCALE: Instances = {
    "colouring-10000": partial(colouring, 2_500, 10_000),
    "colouring-100000": partial(colouring, 25_000, 100_000),
    "courier-10000": partial(courier, 2_500, 10_000, 2),
    "courier-100000": partial(courier, 25_000, 100_000, 2),
}
