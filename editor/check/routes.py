"""Faults in the ways between boards: exits and passages that fail, and boards that nothing leads to."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from zztpp.editor.check import rules
from zztpp.editor.check.findings import ERROR, MOST_LISTED, Finding
from zztpp.editor.check.wiring import Wiring
from zztpp.editor.model.games import GameFacts
from zztpp.formats import Board
from zztpp.oop.reader import Role
from zztpp.tiles.directions import SIDE_NAMES, SIDES
from zztpp.zzt.state.game_state import TITLE_BOARD
from zztpp.zzt.state.kinds import Kind
from zztpp.zzt.tools.tile_masks import (
    LASTING_WALLS,
    Size,
    element_under,
    flooded,
    mask_of,
    mask_of_spots,
    spots_with,
)
from zztpp.zzt.tools.wording import listed

_DIVIDING_TITLE = re.compile(r"([^\w\s.?!])\1{3}|^\s*$")
"""In the list of boards, it shows as a ruled line or as a gap."""


class Passage(NamedTuple):
    target: int
    colour: int
    x: int
    y: int
    stat: int


class Ways:
    """What the check needs to know of the ways into, across and out of one board."""

    def __init__(self, board: Board, wiring: Wiring, game: GameFacts) -> None:
        self.is_damaged, self.exits = bool(board.damage), board.settings.exits
        self.size = Size(board.width, board.height)
        self.passages = [
            Passage(stat.p3, board[stat.x, stat.y].colour, stat.x, stat.y, index)
            for index, stat in enumerate(board.stats)
            if index and element_under(board, stat) == Kind.PASSAGE
        ]
        self.passage_colours = {board[spot].colour for spot in spots_with(board, Kind.PASSAGE)}
        lines = {line for program in wiring.programs.values() for line in program.tile_lines}
        commands = [(line.words(Role.COMMAND)[-1:], line.words(Role.KIND)) for line in lines]
        kinds = wiring.language.dialect.kinds
        puts_tiles = any(command == ["PUT"] for command, _ in commands)
        self.makes_passages = any("PASSAGE" in named for _, named in commands)
        changed = {
            kinds[named[-2]] for command, named in commands if command == ["CHANGE"] and len(named) > 1
        }
        putters = {
            holder
            for holder, program in wiring.programs.items()
            if any("PUT" in line.words(Role.COMMAND) for line in program.tile_lines)
        }
        spots = [
            (stat.x, stat.y) for index, stat in enumerate(board.stats) if (stat.bound_to or index) in putters
        ]
        beside = [(x + dx, y + dy) for x, y in spots for dx, dy in SIDES]
        has_edge_tiles = Kind.EDGE in board.elements or any("" in named for _, named in commands)
        has_clones = board.elements.count(Kind.PLAYER) > 1 or any("PLAYER" in named for _, named in commands)
        self.may_be_left = has_edge_tiles or has_clones or puts_tiles
        """Its walls may not keep the player in. An edge tile, or a clone of the player at the edge, takes an
        exit from any place, and an object that moves may put a tile anywhere."""
        walls = {*LASTING_WALLS, *range(game.elements.first_text, 256)} - changed
        self.floor = mask_of(board, set(range(256)) - walls) | mask_of_spots(board, beside)
        """The tiles that the player may be able to enter, sooner or later."""
        starts = [(stat.x, stat.y) for stat in board.stats[:1]]
        self.starts = mask_of_spots(board, starts) | mask_of(board, (Kind.PASSAGE, Kind.TRANSPORTER))
        """The tiles on which the player may arrive, other than over an edge."""
        is_blank = len(board.stats) <= 1 and set(board.elements) <= {Kind.EMPTY, Kind.PLAYER, Kind.NORMAL}
        is_divider = len(board.stats) <= 1 and bool(_DIVIDING_TITLE.search(board.title))
        self.is_spare = is_blank or is_divider or board.title.startswith((":", "!"))
        """It is not yet begun, or its title divides the list of boards or locks the original's editor out."""

    def targets(self) -> list[int]:
        return [*filter(None, self.exits), *(passage.target for passage in self.passages)]


def check_routes(boards: Sequence[Ways], start: int) -> Iterator[Finding]:
    """Check every exit and passage of a world in which play starts on this board."""
    for number, board in enumerate(boards):
        if not board.is_damaged:
            yield from _missing_boards(boards, number)
            yield from _passage_faults(boards, number)
    if not any(board.is_damaged for board in boards) and 0 <= start < len(boards):
        linked = _linked_from(boards, [start, TITLE_BOARD])
        yield from _lost_boards(boards, linked)
        yield from _blocked_exits(boards, start)


def _at(finding: Finding, number: int, passage: Passage) -> Finding:
    return replace(finding, board=number, x=passage.x, y=passage.y, stat=passage.stat)


def _missing_boards(boards: Sequence[Ways], number: int) -> Iterator[Finding]:
    for side, other in zip(SIDE_NAMES, boards[number].exits, strict=True):
        if other >= len(boards):
            message = f"the {side.lower()} exit leads to board {other}, which does not exist"
            yield replace(rules.MISSING_BOARD.finding(message, side, ERROR), board=number)
    for passage in boards[number].passages:
        if passage.target >= len(boards):
            message = f"the passage leads to board {passage.target}, which does not exist"
            yield _at(rules.MISSING_BOARD.finding(message, passage.target, ERROR), number, passage)


def _lacks_partner(boards: Sequence[Ways], passage: Passage) -> bool:
    if passage.target >= len(boards):
        return False
    there = boards[passage.target]
    return not (there.is_damaged or there.makes_passages or passage.colour in there.passage_colours)


def _passage_faults(boards: Sequence[Ways], number: int) -> Iterator[Finding]:
    for passage in {passage[:2]: passage for passage in boards[number].passages[::-1]}.values():
        if _lacks_partner(boards, passage):
            message = f"the passage has no partner of its colour on board {passage.target}"
            yield _at(rules.ONE_WAY_PASSAGE.finding(message, f"{passage.x},{passage.y}"), number, passage)


def _linked_from(boards: Sequence[Ways], starts: Iterable[int]) -> set[int]:
    reached = set(starts)
    waiting = list(reached)
    while waiting:
        new = {other for other in boards[waiting.pop()].targets() if other < len(boards)} - reached
        reached |= new
        waiting += new
    return reached


def _lost_boards(boards: Sequence[Ways], linked: set[int]) -> Iterator[Finding]:
    """Report each group of boards that is cut off once, at the board that would lead to the others."""
    unlinked = [number for number in range(len(boards)) if number not in linked]
    for number in unlinked:
        if boards[number].is_spare:
            yield replace(rules.SPARE_BOARD.finding("nothing leads to this spare board"), board=number)
    lost = [number for number in unlinked if not boards[number].is_spare]
    led_to = {other for number in lost for other in boards[number].targets() if other != number}
    reported = set(linked)
    for number in sorted(lost, key=led_to.__contains__):
        if number in reported:
            continue
        group = _linked_from(boards, [number]) - reported
        reported |= group
        message = "no exit or passage leads from the start to this board"
        if others := sorted(group - {number}):
            message += f", or to those beyond it ({listed(others, MOST_LISTED)})"
        yield replace(rules.LOST_BOARD.finding(message), board=number)


def _exits(boards: Sequence[Ways], number: int) -> Iterator[tuple[int, int]]:
    """Yield the side and the board of each exit that leads to one."""
    return ((side, other) for side, other in enumerate(boards[number].exits) if 0 < other < len(boards))


def _walked(boards: Sequence[Ways], start: int) -> dict[int, int]:
    """Return, for each board that the player can get to, the tiles that can be walked to there."""
    walked: dict[int, int] = {}
    waiting = [(start, boards[start].starts)]
    while waiting:
        number, arrivals = waiting.pop()
        board = boards[number]
        if number not in walked:
            ahead = [passage.target for passage in board.passages if passage.target < len(boards)]
            waiting += [(other, boards[other].starts) for other in ahead]
        elif not arrivals & ~walked[number]:
            continue
        walked[number] = flooded(board.size, walked.get(number, 0) | arrivals | board.starts, board.floor)
        for side, other in _exits(boards, number):
            leaving = -1 if board.may_be_left else walked[number]
            if crossing := board.size.across(leaving, side) & boards[other].floor:
                waiting.append((other, crossing))
    return walked


def _blocked_exits(boards: Sequence[Ways], start: int) -> Iterator[Finding]:
    walked = _walked(boards, start)
    for number, tiles in walked.items():
        board = boards[number]
        for side, other in _exits(boards, number):
            name, facing = SIDE_NAMES[side].lower(), board.size.across(tiles, side)
            if facing and not facing & boards[other].floor:
                message = (
                    f"the {name} exit leads into a wall on board {other}, wherever the player can take it"
                )
            elif not facing and other not in walked and not (board.may_be_left or boards[other].is_spare):
                message = (
                    f"walls keep the player from the {name} exit, and no other way leads to board {other}"
                )
            else:
                continue
            yield replace(rules.BLOCKED_EXIT.finding(message, name), board=number)
