"""Going from board to board."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zztpp.formats.records import HEIGHT, WIDTH
from zztpp.zzt.classic.sidebar import refresh_sidebar
from zztpp.zzt.display.drawing import transition
from zztpp.zzt.sound import effects
from zztpp.zzt.state.budget import EDGE_CROSSED
from zztpp.zzt.state.kinds import PLAYER_COLOUR, WALKABLE, Kind
from zztpp.zzt.state.moments import Waiting, on_touch, touch

from .messages import Hint, show_hint
from .stats import move_stat

if TYPE_CHECKING:
    from zztpp.zzt.game import Game

MOST_EDGES_AT_ONCE = 128


def change_board(game: Game, number: int) -> None:
    player = game.board.player
    game.board.put(player.x, player.y, Kind.PLAYER, PLAYER_COLOUR)
    game.boards.change_to(number)


def enter_board(game: Game) -> None:
    board = game.board
    board.settings.entry_x, board.settings.entry_y = board.player.x, board.player.y
    if board.settings.dark:
        show_hint(game, Hint.DARK)
    game.world.time_passed = 0
    refresh_sidebar(game)


@on_touch(Kind.EDGE)
def cross_edge(game: Game, _x: int, _y: int) -> Waiting:
    """QUIRK(edges_touch_the_neighbour): the arrival tile is really touched, even if the player stays here."""
    board, keys = game.board, game.input
    north, south, west, east = board.settings.exits
    x, y = board.player.x, board.player.y
    if keys.dy == -1:
        neighbour, y = north, HEIGHT
    elif keys.dy == 1:
        neighbour, y = south, 1
    elif keys.dx == -1:
        neighbour, x = west, WIDTH
    else:
        neighbour, x = east, 1
    if not neighbour or game.effort_left <= 0:
        return
    game.effort_left -= EDGE_CROSSED
    if game.edges_crossing >= MOST_EDGES_AT_ONCE:
        game.note("Board edges lead to each other without end.")
        return
    left = game.boards.current
    change_board(game, neighbour)
    game.edges_crossing += 1
    yield from touch(game, x, y)
    game.edges_crossing -= 1
    arrival = board.element_at(x, y)
    if not WALKABLE[arrival] and arrival != Kind.PLAYER:
        change_board(game, left)
        return
    if arrival != Kind.PLAYER:
        move_stat(game, board.player, x, y)
    transition(game)
    keys.cancel_direction()
    enter_board(game)


@on_touch(Kind.PASSAGE)
def take_passage(game: Game, x: int, y: int) -> None:
    board = game.board
    colour = board.colour_at(x, y)
    change_board(game, board.stat_at(x, y).p3)
    partners = [place for place in board.places_of(Kind.PASSAGE) if board.colour_at(*place) == colour]
    board.put(board.player.x, board.player.y, Kind.EMPTY, 0)
    if partners:
        # QUIRK(last_passage_wins): of several, the easternmost and then the southernmost.
        board.stats.place(board.player, *partners[-1])
    game.paused = True
    game.play(effects.PASSAGE)
    transition(game)
    enter_board(game)
    game.input.cancel_direction()
