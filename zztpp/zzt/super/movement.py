"""What happens to tiles in Super ZZT when something moves or is taken away."""

from __future__ import annotations

from zztpp.tiles.arithmetic import BYTE
from zztpp.tiles.directions import SIDES
from zztpp.zzt.display.drawing import redraw
from zztpp.zzt.engine.travel import enter_board
from zztpp.zzt.programs.running import tell_all
from zztpp.zzt.state.game_state import GameState
from zztpp.zzt.state.keyboard import Motion
from zztpp.zzt.state.kinds import BACKGROUND, FOREGROUND, Kind
from zztpp.zzt.state.ruleset import Movement
from zztpp.zzt.state.stat import Stat

from .camera import follow_player
from .kinds import SuperKind
from .messages import blank_message_rows

BARE_GROUND = Kind.EMPTY, Kind.BOULDER, Kind.SLIDER_NS, Kind.SLIDER_EW
"""Beside any of these, a cleared tile gets no floor."""


def ground_at(game: GameState, x: int, y: int) -> tuple[int, int]:
    """Return a tile, or the one under it if its element is one that has a stat."""
    tile = game.board.tile_at(x, y)
    if not game.elements.needs_stat[tile[0]]:
        return tile
    stat = game.board.stat_at(x, y)
    return stat.under_element, stat.under_colour


def _carry(game: GameState, stat: Stat, x: int, y: int, camera_follows: bool) -> None:
    board, old_x, old_y = game.board, stat.x, stat.y
    uncovered, uncovered_colour = stat.under_element, stat.under_colour
    stat.under_element, stat.under_colour = covered, covered_colour = board.tile_at(x, y)
    element, colour = board.tile_at(old_x, old_y)
    board.put(x, y, element, colour & FOREGROUND | (covered_colour & BACKGROUND if covered else 0))
    board.put(old_x, old_y, uncovered, uncovered_colour)
    # QUIRK(webs_join_a_mover): the stat has not arrived yet, so a web or line takes its tile for an edge.
    redraw(game, old_x, old_y)
    if camera_follows:
        follow_player(game, x, y)
    board.stats.place(stat, x & BYTE, y & BYTE)
    redraw(game, stat.x, stat.y)


class SuperMovement(Movement):
    def carry_stat(self, game: GameState, stat: Stat, x: int, y: int) -> None:
        # QUIRK(negative_x_is_mirrored): a minus sign is how the original says "leave the camera alone".
        _carry(game, stat, abs(x), y, camera_follows=stat.index == 0 and x >= 0)

    def vacate(self, game: GameState, x: int, y: int) -> None:
        """Guess from the four neighbours which floor belongs here.

        QUIRK(clearing_is_not_drawn): the screen shows the old tile until something else redraws it.
        """
        floor_colour = 0
        for dx, dy in SIDES:
            element, colour = ground_at(game, x + dx, y + dy)
            if element in BARE_GROUND:
                floor_colour = 0
                break
            if element == SuperKind.FLOOR:
                floor_colour = colour
        if floor_colour:
            game.board.put(x, y, SuperKind.FLOOR, floor_colour)
        else:
            game.board.make_empty(x, y)

    vacate_for_player = vacate

    def arrive_over_edge(self, game: GameState, x: int, y: int, motion: Motion) -> None:
        if game.board.element_at(x, y) != Kind.PLAYER:
            _carry(game, game.board.player, x, y, camera_follows=x == 0)
        game.display.transition(game)
        blank_message_rows(game.screen)
        motion.cancel_direction()
        enter_board(game)
        tell_all(game, "ENTER")
