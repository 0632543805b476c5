"""The world check: what would go wrong in ZZT 3.2, or not as its author meant."""

from __future__ import annotations

from collections.abc import Iterator

from zztpp.editor.check.boards import check_board, check_links, passage_colours
from zztpp.editor.check.findings import ERROR, WARNING, Finding
from zztpp.editor.check.programs import check_flags, check_programs
from zztpp.formats import Board, World
from zztpp.formats.world import MOST_BOARDS

__all__ = ["ERROR", "WARNING", "Finding", "check_lone_board", "check_world"]


def check_world(world: World) -> list[Finding]:
    """Return everything that is found in a world, sorted by board, stat and line."""
    boards = list(world.boards)
    found = [*_check_header(world), *check_flags(boards, world.flags)]
    arrivals = [passage_colours(board) for board in boards]
    for number, board in enumerate(boards):
        found += check_lone_board(board, number)
        if not board.damage:
            found += check_links(boards, number, arrivals)
    return sorted(found, key=_position)


def _position(finding: Finding) -> list[int]:
    """Return a sort key that puts a finding about a whole world or board before those about its parts."""
    return [-1 if part is None else part for part in (finding.board, finding.stat, finding.line)]


def check_lone_board(board: Board, number: int = 0) -> list[Finding]:
    """Return what can be found in a board without the rest of its world."""
    if board.damage:
        return [Finding(ERROR, f"the board is damaged: {board.damage}", number)]
    return [*check_board(board, number), *check_programs(board, number)]


def _check_header(world: World) -> Iterator[Finding]:
    count = len(world.boards)
    if count > MOST_BOARDS:
        yield Finding(ERROR, f"{count} boards; ZZT has room for {MOST_BOARDS}")
    if not 0 <= world.current_board < count:
        yield Finding(ERROR, f"play starts on board {world.current_board}, which does not exist")
