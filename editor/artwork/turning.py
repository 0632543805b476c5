"""Flipping, mirroring and turning part of a board, so that whatever points somewhere follows."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from zztpp.editor.model.board_edits import Spot, Thing, element_of, player_spot, remove_stats
from zztpp.editor.model.games import GameFacts, game_of
from zztpp.editor.model.shapes import nearest_spot
from zztpp.formats import Board, Stat, Tile
from zztpp.tiles.cp437 import encode
from zztpp.tiles.directions import EAST, NORTH, SOUTH, WEST
from zztpp.zzt.state.kinds import Kind

LARGEST_STEP = 32767
_CURRENTS: dict[str | None, Spot] = {"WATERN": NORTH, "WATERS": SOUTH, "WATERW": WEST, "WATERE": EAST}
# In each of these pairs, either character becomes the other.
_ACROSS_DIAGONAL = "─│ ═║ ┐└ ├┬ ┤┴ ╗╚ ╠╦ ╣╩ ╒╓ ╕╙ ╘╖ ╛╜ ╞╥ ╡╨ ╟╤ ╢╧ ╪╫ ▀▌ ▄▐ ◄▲ ►▼ ←↑ →↓ ↔↕"
_LEFT_TO_RIGHT = "┌┐ └┘ ├┤ ╔╗ ╚╝ ╠╣ ╒╕ ╘╛ ╞╡ ╓╖ ╙╜ ╟╢ ▌▐ ►◄ →← /\\"
_TOP_TO_BOTTOM = "┌└ ┐┘ ┬┴ ╔╚ ╗╝ ╦╩ ╒╘ ╕╛ ╤╧ ╓╙ ╖╜ ╥╨ ▀▄ ▲▼ ↑↓ /\\"
_BRACKETS = "() [] {} <> «» ≤≥ ⌐¬"
"""These have a mirror image, but no character shows them on their side."""


class Turn(NamedTuple):
    """One of the eight ways to lay a shape down, told by where east and south then point."""

    east: Spot = (1, 0)
    south: Spot = (0, 1)

    def of(self, x: int, y: int) -> Spot:
        """Return where a step points after the turn."""
        return x * self.east[0] + y * self.south[0], x * self.east[1] + y * self.south[1]

    def then(self, other: Turn) -> Turn:
        return Turn(other.of(*self.east), other.of(*self.south))

    @property
    def is_sideways(self) -> bool:
        return self.east[0] == 0

    @property
    def is_reflection(self) -> bool:
        return self.east[0] * self.south[1] < self.east[1] * self.south[0]


MIRROR, FLIP = Turn(east=(-1, 0)), Turn(south=(0, -1))
CLOCKWISE, ANTICLOCKWISE = Turn((0, 1), (-1, 0)), Turn((0, -1), (1, 0))


def _exchanging(pairs: str) -> bytes:
    codes = [encode(pair) for pair in pairs.split()]
    return bytes.maketrans(b"".join(codes), b"".join(pair[::-1] for pair in codes))


@cache
def turned_glyphs(turn: Turn) -> bytes:
    """Return what each character becomes."""
    across, down = turn.of(1, 1)
    glyphs = bytes(range(256))
    for applies, pairs in (
        (turn.is_sideways, _ACROSS_DIAGONAL),
        (across < 0, _LEFT_TO_RIGHT),
        (down < 0, _TOP_TO_BOTTOM),
        (across < 0 and not turn.is_sideways, _BRACKETS),
    ):
        glyphs = glyphs.translate(_exchanging(pairs)) if applies else glyphs
    return glyphs


@cache
def _turned_elements(game: GameFacts, turn: Turn) -> dict[int, int]:
    """Return what each element becomes whose direction is in its id."""
    elements = game.elements
    pairs: list[tuple[int, int]] = []
    if turn.is_sideways:
        pairs += [(Kind.SLIDER_NS, Kind.SLIDER_EW), (elements.ray_north_south, elements.ray_east_west)]
    if turn.is_reflection:
        pairs.append((Kind.CLOCKWISE, Kind.COUNTER))
    flowing = {_CURRENTS[element.word]: element.id for element in elements if element.word in _CURRENTS}
    currents = {element: flowing[turn.of(*step)] for step, element in flowing.items()}
    return dict(pairs) | {second: first for first, second in pairs} | currents


def _turned_tile(game: GameFacts, tile: Tile, turn: Turn) -> Tile:
    if game.is_text(tile.element):
        return Tile(tile.element, turned_glyphs(turn)[tile.colour])
    return Tile(_turned_elements(game, turn).get(tile.element, tile.element), tile.colour)


def _turned_stat(game: GameFacts, stat: Stat, element: int, turn: Turn) -> Stat:
    step_x, step_y = (min(step, LARGEST_STEP) for step in turn.of(stat.step_x, stat.step_y))
    p1 = turned_glyphs(turn)[stat.p1] if element == Kind.OBJECT else stat.p1
    return replace(stat, step_x=step_x, step_y=step_y, p1=p1, under=_turned_tile(game, stat.under, turn))


def turned_things(game: GameFacts, things: Mapping[Spot, Thing], turn: Turn) -> dict[Spot, Thing]:
    """Turn copied things about the point 0,0. They keep their order, which their links count by."""
    return {
        turn.of(*spot): Thing(
            _turned_tile(game, tile, turn), stat and _turned_stat(game, stat, tile.element, turn)
        )
        for spot, (tile, stat) in things.items()
    }


def _destinations(board: Board, spots: Collection[Spot], turn: Turn) -> dict[Spot, Spot]:
    """Say where each spot goes. The shape keeps its middle, but moves aside if it then fits on the board."""
    turned = [turn.of(*spot) for spot in spots]
    shifts = []
    for axis, room in enumerate((board.width, board.height)):
        old, new = [spot[axis] for spot in spots], [spot[axis] for spot in turned]
        old_length, length = max(old) - min(old) + 1, max(new) - min(new) + 1
        # Rounding towards 0 lets a turn back end where the first began.
        start = min(old) + int((old_length - length) / 2)
        least, most = sorted((1, room - length + 1))
        shifts.append(max(least, min(start, most)) - min(new))
    return {spot: (x + shifts[0], y + shifts[1]) for spot, (x, y) in zip(spots, turned, strict=True)}


class Turned(NamedTuple):
    board: Board
    spots: set[Spot]
    """The shape now covers these."""
    cut_off: int
    """This many of its tiles that are not empty found no room on the board, or met the player."""
    covered: int
    """It lies over this many tiles outside the old shape that were not empty."""


def turned_board(old: Board, spots: Collection[Spot], turn: Turn) -> Turned:
    """Return a board with these spots turned. Stats keep their order, bindings and links."""
    game, board, player = game_of(old), old.copy(), player_spot(old)
    moves = _destinations(old, spots, turn)
    # The player is never lost. It stays on the board, and whatever else would land on it is left out.
    new_player = nearest_spot(old, *moves[player]) if player in moves else player
    moves = {spot: to for spot, to in moves.items() if old.has_place(*to) and to != new_player}
    if player in spots:
        moves[player] = new_player
    arrivals = set(moves.values())
    for spot in spots:
        board[spot] = Tile()
    for spot, to in moves.items():
        board[to] = _turned_tile(game, old[spot], turn)
    lost = set()
    for index, stat in enumerate(board.stats):
        spot = stat.x, stat.y
        if spot in moves:
            board.stats[index] = moved = _turned_stat(game, stat, element_of(old, stat), turn)
            moved.x, moved.y = moves[spot]
        elif spot in spots or spot in arrivals:
            lost.add(index)
    remove_stats(board, lost)

    def filled(some: set[Spot]) -> int:
        return sum(old[spot].element != Kind.EMPTY for spot in some)

    return Turned(board, arrivals, filled(set(spots) - moves.keys()), filled(arrivals.difference(spots)))
