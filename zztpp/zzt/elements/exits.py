"""Board edges and passages, which lead to other boards."""

from __future__ import annotations

from zztpp.zzt.engine.travel import change_board, enter_board, touch
from zztpp.zzt.sound import effects
from zztpp.zzt.state.budget import EDGE_CROSSING_COST
from zztpp.zzt.state.element import Element
from zztpp.zzt.state.game_state import GameState
from zztpp.zzt.state.keyboard import Motion
from zztpp.zzt.state.kinds import Kind
from zztpp.zzt.state.moments import Waiting

MOST_EDGES_AT_ONCE = 128


def _across_the_edge(game: GameState, motion: Motion) -> tuple[int, int, int]:
    """Return the board that lies in the motion's direction, and the x and y at which the player arrives."""
    board, player = game.board, game.board.player
    north, south, west, east = board.settings.exits
    if motion.dy == -1:
        return north, player.x, board.playfield.height
    if motion.dy == 1:
        return south, player.x, 1
    if motion.dx == -1:
        return west, board.playfield.width, player.y
    return east, 1, player.y


def cross_edge(game: GameState, _x: int, _y: int, motion: Motion) -> Waiting:
    """Take the player to the neighbouring board, if there is room there.

    QUIRK(edges_touch_the_neighbour): the arrival tile is really touched, even if the player stays here.
    """
    neighbour, x, y = _across_the_edge(game, motion)
    if not neighbour or game.budget.left <= 0:
        return
    game.budget.left -= EDGE_CROSSING_COST
    if game.nested_edge_crossings >= MOST_EDGES_AT_ONCE:
        game.note("Board edges lead to each other without end.")
        return
    came_from = game.boards.current
    change_board(game, neighbour)
    game.nested_edge_crossings += 1
    yield from touch(game, x, y, motion)
    game.nested_edge_crossings -= 1
    arrival = game.board.element_at(x, y)
    if game.elements.walkable[arrival] or arrival == Kind.PLAYER:
        game.movement.arrive_over_edge(game, x, y, motion)
    else:
        change_board(game, came_from)


EDGE = Element(Kind.EDGE, "Board edge", 32, nameable=False, touch=cross_edge)


def take_passage(game: GameState, x: int, y: int, motion: Motion) -> None:
    """Take the player to the board in the passage's p3, and onto a passage of the same colour there."""
    partners = go_to_board_of_passage(game, x, y)
    game.board.put(game.board.player.x, game.board.player.y, Kind.EMPTY, 0)
    come_out_of_passage(game, partners, motion)


def go_to_board_of_passage(game: GameState, x: int, y: int) -> list[tuple[int, int]]:
    """Change to the board that a passage leads to, and return where it has passages of that colour."""
    board = game.board
    colour = board.colour_at(x, y)
    change_board(game, board.stat_at(x, y).p3)
    return [place for place in board.places_of(Kind.PASSAGE) if board.colour_at(*place) == colour]


def come_out_of_passage(game: GameState, partners: list[tuple[int, int]], motion: Motion) -> None:
    """Put the player on one of these passages, if there is any, and pause."""
    board = game.board
    if partners:
        # QUIRK(last_passage_wins): of several, it is the easternmost and then the southernmost.
        board.stats.place(board.player, *partners[-1])
    game.paused = True
    game.play(effects.PASSAGE)
    game.display.transition(game)
    enter_board(game)
    motion.cancel_direction()


PASSAGE = Element(
    Kind.PASSAGE, "Passage", 240, cycle=0, seen_in_dark=True, colours_background=True, touch=take_passage
)
