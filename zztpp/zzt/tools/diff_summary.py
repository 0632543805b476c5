"""A few lines that sum up a long list of differences."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from .differences import Difference
from .wording import counted, listed

MOST_BOARDS, MOST_FIELDS = 12, 6


def summary_of(differences: Sequence[Difference], titles: Sequence[str]) -> Iterator[str]:
    """Yield a line of totals, and a line each for the world and for the boards that differ most."""
    by_board = defaultdict[int | None, list[Difference]](list)
    for difference in differences:
        by_board[difference.board].append(difference)
    header = by_board.pop(None, [])
    numbers = [number for number in by_board if number is not None]
    yield f"{counted(len(differences), 'difference')}, on {counted(len(numbers), 'board')}:"
    if header:
        yield f"  world: {listed(list(dict.fromkeys(d.field for d in header)), MOST_FIELDS)}"
    busiest = sorted(numbers, key=lambda number: -len(by_board[number]))[:MOST_BOARDS]
    for number in sorted(busiest):
        title = f' "{titles[number]}"' if number < len(titles) else ""
        yield f"  board {number}{title}: {', '.join(_parts(by_board[number]))}"
    if len(numbers) > MOST_BOARDS:
        yield f"  and {counted(len(numbers) - MOST_BOARDS, 'other board')}"


def _parts(differences: Sequence[Difference]) -> Iterator[str]:
    stats = [d for d in differences if d.part == "stat"]
    fates = Counter("added" if d.a is None else "removed" for d in stats if d.field == "stat")
    fates["changed"] = len({d.stat for d in stats if d.field != "stat"})
    if tiles := sum(d.part == "tile" for d in differences):
        yield counted(tiles, "tile")
    yield from (f"{counted(count, 'stat')} {fate}" for fate, count in fates.items() if count)
    if programs := sum(d.field == "program" for d in stats):
        yield counted(programs, "program")
    settings = (d for d in differences if d.part == "board")
    names = (
        f"board {'added' if d.a is None else 'removed'}" if d.field == "board" else d.field for d in settings
    )
    yield from dict.fromkeys(name.removesuffix("_x").removesuffix("_y") for name in names)
