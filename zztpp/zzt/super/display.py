"""How Super ZZT fills its screen."""

from __future__ import annotations

from collections.abc import Generator

from zztpp.tiles import CellScreen
from zztpp.tiles.arithmetic import BYTE
from zztpp.zzt.display.drawing import appearance, paint
from zztpp.zzt.display.prompts import TextField, ask_yes_or_no, file_name_character, type_text
from zztpp.zzt.state.game_state import FIRST_SAVE_NAME, GameState
from zztpp.zzt.state.kinds import WHITE
from zztpp.zzt.state.moments import Moment
from zztpp.zzt.state.ruleset import Display, Lines

from . import camera, sidebar
from .messages import LOWER_ROW, blank_message_rows, replace_message
from .state import state_of

PROMPT_COLUMN = 15


class RunOnScreen(CellScreen):
    """QUIRK(text_runs_on): text that passes the last column goes on in the next row.

    A column is a byte, so text that starts left of the screen lands six rows further down.
    """

    def write(self, column: int, row: int, text: str, colour: int) -> None:
        column &= BYTE
        while column + len(text) > self.width:
            super().write(column, row, text, colour)
            column, row = column - self.width, row + 1
        super().write(column, row, text, colour)


def text_field(column: int, width: int) -> TextField:
    """Return a field for a typed answer, in the message rows."""
    return TextField(column, LOWER_ROW, width, WHITE, colour_above=sidebar.YELLOW)


class SuperDisplay(Display):
    def redraw_off_playfield(self, game: GameState, x: int, y: int) -> None:
        if game.viewport.view.contains(x, y):
            paint(game, x, y, *appearance(game, x, y))

    def redraw_frame(self, game: GameState) -> None:
        """No message covers the view, so there is nothing to redraw."""

    def redraw_all(self, game: GameState) -> None:
        camera.redraw_view(game)

    def board_changed(self, game: GameState) -> None:
        # QUIRK(edges_draw_with_the_stored_camera): only a crossing that succeeds centres it.
        game.viewport.look_at(game.board.settings.camera_x, game.board.settings.camera_y)

    def transition(self, game: GameState) -> None:
        super().transition(game)
        camera.store_camera(game)

    def draw_sidebar(self, game: GameState) -> None:
        sidebar.draw_sidebar(game)

    refresh_sidebar = staticmethod(sidebar.refresh_sidebar)

    def show_message(self, game: GameState, lines: Lines, time: int) -> None:
        replace_message(game, lines, time)

    def message(self, game: GameState) -> Lines:
        return state_of(game).message

    def show_pausing(self, game: GameState) -> None:
        game.screen.write(21, LOWER_ROW, "Pausing...", sidebar.YELLOW)

    def hide_pausing(self, game: GameState) -> None:
        blank_message_rows(game.screen)

    def ask(self, game: GameState, question: str) -> Generator[Moment, None, bool]:
        blank_message_rows(game.screen)
        answer = yield from ask_yes_or_no(game, PROMPT_COLUMN, LOWER_ROW, question, sidebar.BRIGHT)
        blank_message_rows(game.screen)
        return answer

    def ask_save_name(self, game: GameState) -> Generator[Moment, None, str]:
        screen, box = game.screen, text_field(column=25, width=8)
        blank_message_rows(screen)
        screen.write(13, LOWER_ROW, "Save game:", sidebar.BRIGHT)
        screen.write(box.column + box.width, box.row, ".SAV", box.colour)
        offered = game.save_name
        if offered == FIRST_SAVE_NAME:
            offered = "".join(map(file_name_character, game.world.name))[: box.width] or offered
        name = yield from type_text(game, box, offered, file_name_character)
        blank_message_rows(screen)
        return name
