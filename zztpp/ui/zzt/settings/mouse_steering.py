"""Steering with the mouse: the left button walks towards the pointer, and the right one shoots at it."""

from __future__ import annotations

from zztpp.ui.toolkit.app import Mouse
from zztpp.ui.toolkit.font_palette import CELL_HEIGHT, CELL_WIDTH
from zztpp.ui.toolkit.keymap import ARROWS
from zztpp.ui.toolkit.showing.shown_screen import cells_a_character
from zztpp.ui.zzt.controls import TAP_SECONDS
from zztpp.zzt.game import Game
from zztpp.zzt.state.keyboard import NO_KEY, SHIFT


def cell_pointed_at(game: Game, mouse: Mouse) -> tuple[int, int]:
    """Return the cell of the game's own screen, whose characters may be wide."""
    return mouse.column // cells_a_character(game.screen), mouse.row


class MouseSteering:
    """Like a key, a button takes one step when it is tapped, and one on every tick while it is held."""

    def __init__(self) -> None:
        self._pointer: Mouse | None = None
        self._held = self._step_is_owed = False
        self._pressed_at = 0.0

    def let_go(self) -> None:
        """Forget the button, because something else has the mouse and its release may never come here."""
        self._held = self._step_is_owed = False

    def note(self, mouse: Mouse, now: float) -> None:
        if mouse.action == "press":
            self._pointer, self._pressed_at = mouse, now
            self._held = self._step_is_owed = True
        elif mouse.action == "drag" and self._pointer:
            self._pointer = mouse._replace(button=self._pointer.button)
        else:
            self._held = False

    def next_key(self, game: Game, now: float) -> str:
        is_due = self._step_is_owed or (self._held and now >= self._pressed_at + TAP_SECONDS)
        self._step_is_owed, pointer = False, self._pointer
        if not (is_due and pointer and (ways := _ways_towards(game, pointer))):
            return NO_KEY
        if pointer.button == "right" or SHIFT in pointer.modifiers:
            return SHIFT + ways[0]
        return next((way for way in ways if not _is_wall(game, way)), ways[0])


def _ways_towards(game: Game, pointer: Mouse) -> list[str]:
    """List the arrows that lead nearer, with the one that looks most direct first."""
    player, (column, row) = game.board.player, cell_pointed_at(game, pointer)
    own_column, own_row = game.viewport.screen_place(player.x, player.y)
    across = (column - own_column) * CELL_WIDTH * cells_a_character(game.screen)
    down = (row - own_row) * CELL_HEIGHT
    if not (across or down):
        # The pointer cannot go beyond the window, so pointing at a player on the edge leads off the board.
        on_board = game.board.playfield.contains
        return [way for way, (dx, dy) in ARROWS.items() if not on_board(player.x + dx, player.y + dy)]
    gains = {way: dx * across + dy * down for way, (dx, dy) in ARROWS.items()}
    return sorted((way for way in ARROWS if gains[way] > 0), key=lambda way: -gains[way])


def _is_wall(game: Game, way: str) -> bool:
    """Say whether a step that way would do nothing at all."""
    player, (dx, dy) = game.board.player, ARROWS[way]
    element = game.elements[game.board.element_at(player.x + dx, player.y + dy)]
    return not (element.walkable or element.touch)
