"""Faults in a board's tiles, stats and links."""

from __future__ import annotations

from collections.abc import Container, Iterator, Sequence

from zztpp.editor.check.findings import ERROR, WARNING, Finding, Severity
from zztpp.editor.model.board_edits import element_of, spots_of
from zztpp.formats import Board
from zztpp.formats.board import LARGEST_SAFE_BOARD, packed_size
from zztpp.formats.records import HEIGHT, WIDTH
from zztpp.oop.reader import Role
from zztpp.tiles.directions import SIDE_NAMES
from zztpp.zzt.classic.elements import ELEMENTS
from zztpp.zzt.classic.language import reachable
from zztpp.zzt.classic.ruleset import MOST_OTHER_STATS
from zztpp.zzt.state.kinds import Kind


def check_board(board: Board, number: int) -> Iterator[Finding]:
    """Check a board's size, elements and stats."""
    if (size := packed_size(board)) > LARGEST_SAFE_BOARD:
        yield Finding(
            ERROR, f"{size:,} bytes; over {LARGEST_SAFE_BOARD:,}, ZZT overwrites other boards", number
        )
    others = len(board.stats) - 1
    if others > MOST_OTHER_STATS + 1:
        yield Finding(
            ERROR, f"{others} stats; over {MOST_OTHER_STATS + 1}, ZZT overwrites its memory", number
        )
    elif others > MOST_OTHER_STATS:
        yield Finding(WARNING, f"{others} stats leave no room for a shot or a message", number)
    for element in sorted(set(board.elements)):
        if element > Kind.WHITE_TEXT:
            message = f"element {element} does not exist, and touching it can crash ZZT"
            yield Finding(WARNING, message, number, *spots_of(board, element)[0])
    with_stats = {(stat.x, stat.y) for stat in board.stats}
    for kind in (Kind.SCROLL, Kind.SLIME):
        if statless := [place for place in spots_of(board, kind) if place not in with_stats]:
            more = f" (and {len(statless) - 1} more)" if len(statless) > 1 else ""
            message = f"a {ELEMENTS[kind].name.lower()} with no stat{more} crashes ZZT if touched"
            yield Finding(WARNING, message, number, *statless[0])
    last_bindings = _chain_ends([stat.bound_to for stat in board.stats])
    last_followers = _chain_ends([stat.follower for stat in board.stats])
    for index, stat in enumerate(board.stats):
        for severity, message in _stat_faults(board, index, last_bindings[index], last_followers[index]):
            yield Finding(severity, message, number, stat.x, stat.y, index)


def _chain_ends(links: Sequence[int]) -> list[int | None]:
    """Follow each stat's links, and return the first that leads to no other stat; None if they form a ring.

    Each link is followed once, however many chains share it.
    """
    ends: dict[int, int | None] = {}
    for first in range(len(links)):
        chain, index = [], first
        while index not in ends:
            chain.append(index)
            if 0 < links[index] < len(links):
                ends[index], index = None, links[index]
            else:
                ends[index] = links[index]
        ends.update(dict.fromkeys(chain, ends[index]))
    return [ends[index] for index in range(len(links))]


def _stat_faults(
    board: Board, index: int, last_binding: int | None, last_follower: int | None
) -> Iterator[tuple[Severity, str]]:
    stat = board.stats[index]
    element = element_of(board, stat)
    if stat.x > WIDTH + 1 or stat.y > HEIGHT + 1:
        yield WARNING, "the stat is off the board, where ZZT keeps other things"
    if element == Kind.TRANSPORTER and stat.cycle == 0:
        yield ERROR, "a transporter with cycle 0 crashes ZZT when it is drawn"
    if last_binding != 0:
        yield ERROR, f"it is bound to stat {stat.bound_to}, which leads to no program"
    elif stat.bound_to > index:
        yield ERROR, f"it is bound to the later stat {stat.bound_to}, which ZZT has not yet read"
    if element == Kind.HEAD:
        if last_follower is None:
            yield ERROR, "the centipede's links form a ring, which hangs ZZT"
        elif last_follower not in (-1, 0):
            yield WARNING, f"the centipede is linked to stat {last_follower}, which does not exist"


def check_links(
    boards: Sequence[Board], number: int, arrivals: Sequence[Container[int]]
) -> Iterator[Finding]:
    """Check a board's exits and passages. `arrivals` has the `passage_colours` of every board."""
    board = boards[number]
    for side, other in zip(SIDE_NAMES, board.settings.exits, strict=True):
        if other >= len(boards):
            yield Finding(
                ERROR, f"the {side.lower()} exit leads to board {other}, which does not exist", number
            )
    reported = set()
    for index, stat in enumerate(board.stats):
        if not index or element_of(board, stat) != Kind.PASSAGE:
            continue
        colour, where = board[stat.x, stat.y].colour, (number, stat.x, stat.y, index)
        if (stat.p3, colour) in reported:
            continue
        reported.add((stat.p3, colour))
        if stat.p3 >= len(boards):
            yield Finding(ERROR, f"the passage leads to board {stat.p3}, which does not exist", *where)
        elif colour not in arrivals[stat.p3]:
            yield Finding(WARNING, f"the passage has no partner of its colour on board {stat.p3}", *where)


def passage_colours(board: Board) -> Container[int]:
    """Return the colours of the board's passages: any, if it is damaged or a program may make a passage."""
    programs = {stat.program for stat in board.stats if b"PASSAGE" in stat.program.upper()}
    lines = (line for program in programs for _, line in reachable(program))
    if board.damage or any("PASSAGE" in line.words(Role.KIND) for line in lines):
        return range(256)
    return {board[place].colour for place in spots_of(board, Kind.PASSAGE)}
