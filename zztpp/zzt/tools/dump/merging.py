"""The fields that keep a dump right when two branches of it are merged line by line.

`board_names` is one line, so two branches that both change the list of boards conflict. If only one does,
the other's new links still hold old numbers. So each link also says which number and name it was dumped
with, and one whose number has not been edited follows its name.

`merge_guard` is one line too, which changes with a board's tiles and the links between its stats. Rows and
stats are known only by their place in a list, so a merge of two such changes could misplace either.
"""

from __future__ import annotations

from collections import Counter

from zztpp.formats import FormatError

from .links import checksum, is_passage, marked_name, plain_name
from .records import BoardRecord, WorldRecord


def guard_of(board: BoardRecord) -> str:
    links = [(stat.x, stat.y, stat.bound_to, stat.leader, stat.follower) for stat in board.stats]
    return checksum(board.elements, board.colours, links)


def _names_of(boards: list[BoardRecord | str]) -> list[str]:
    """Name the boards so that, if a namesake is added, no name passes from one board to another."""
    plain = Counter(map(plain_name, boards))
    names = [plain_name(board) if plain[plain_name(board)] == 1 else marked_name(board) for board in boards]
    totals, seen = Counter(names), Counter[str]()
    for number, name in enumerate(names):
        if totals[name] > 1:
            seen[name] += 1
            names[number] = f"{name}-{seen[name]}/{totals[name]}"
    return names


def name_links(world: WorldRecord) -> None:
    names = _names_of(world.boards)

    def named(number: int) -> str:
        return f"{number}:{names[number]}" if 0 <= number < len(names) else ""

    world.board_names, world.current_board_name = " ".join(names), named(world.current_board)
    for board in world.boards:
        if isinstance(board, BoardRecord):
            board.merge_guard = guard_of(board)
            if any(board.exits):
                north, south, west, east = (named(other) if other else "" for other in board.exits)
                board.exit_names = north, south, west, east
            for stat in board.stats:
                stat.p3_name = named(stat.p3) if is_passage(board, stat) else ""


def follow_links(world: WorldRecord) -> None:
    """Renumber the links that were dumped when the boards had another order."""
    numbers = {name: number for number, name in enumerate(world.board_names.split())}

    def followed(number: int, link: str, what: str) -> int:
        dumped, _, name = link.partition(":")
        if not (numbers and link) or int(dumped) != number or numbers.get(name) == number:
            return number
        if name not in numbers or len(numbers) != len(world.boards):
            raise FormatError(
                f'{what} was dumped for a board "{name}", and the boards have changed since, as in a merge: '
                f'give it the right number and take out its "{link}"'
            )
        return numbers[name]

    world.current_board = followed(world.current_board, world.current_board_name, "current_board")
    for number, board in enumerate(world.boards):
        if isinstance(board, BoardRecord):
            if board.exit_names:
                exits = zip(board.exits, board.exit_names, strict=True)
                north, south, west, east = (followed(*link, f"board {number}: an exit") for link in exits)
                board.exits = north, south, west, east
            for stat in board.stats:
                if is_passage(board, stat):
                    what = f"board {number}: the passage at {stat.x},{stat.y}"
                    stat.p3 = followed(stat.p3, stat.p3_name, what)
