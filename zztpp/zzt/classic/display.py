"""How ZZT 3.2 fills its screen."""

from __future__ import annotations

from collections.abc import Generator
from functools import lru_cache

from zztpp.tiles import Area
from zztpp.zzt.display.drawing import appearance, paint, redraw, redraw_in_any_order
from zztpp.zzt.display.prompts import ask_yes_or_no, file_name_character, type_text
from zztpp.zzt.state.game_state import GameState
from zztpp.zzt.state.moments import Moment
from zztpp.zzt.state.ruleset import Display, Lines

from . import sidebar
from .messages import replace_message


@lru_cache(maxsize=1)
def _outermost_tiles(view: Area) -> list[tuple[int, int]]:
    columns, rows = view.columns, view.rows
    top_and_bottom = [(x, y) for x in columns for y in (rows[0], rows[-1])]
    return top_and_bottom + [(x, y) for y in rows for x in (columns[0], columns[-1])]


class ClassicDisplay(Display):
    def redraw_off_playfield(self, game: GameState, x: int, y: int) -> None:
        paint(game, x, y, *appearance(game, x, y))

    def redraw_frame(self, game: GameState) -> None:
        for x, y in _outermost_tiles(game.viewport.view):
            redraw(game, x, y)

    def redraw_all(self, game: GameState) -> None:
        self.redraw_frame(game)
        redraw_in_any_order(game)

    def draw_sidebar(self, game: GameState) -> None:
        sidebar.draw_sidebar(game)

    refresh_sidebar = staticmethod(sidebar.refresh_sidebar)

    def show_message(self, game: GameState, lines: Lines, time: int) -> None:
        replace_message(game, "".join(lines), time)

    def message(self, game: GameState) -> Lines:
        return (game.board.settings.message,)

    def show_pausing(self, game: GameState) -> None:
        game.screen.write(64, sidebar.STATUS_ROW, "Pausing...", sidebar.BRIGHT)

    def hide_pausing(self, game: GameState) -> None:
        sidebar.clear_rows(game.screen, sidebar.STATUS_ROW)

    def ask(self, game: GameState, question: str) -> Generator[Moment, None, bool]:
        sidebar.clear_rows(game.screen, *sidebar.PROMPT_ROWS)
        answer = yield from ask_yes_or_no(
            game, sidebar.PROMPT_COLUMN, sidebar.STATUS_ROW, question, sidebar.BRIGHT
        )
        sidebar.clear_rows(game.screen, sidebar.STATUS_ROW)
        return answer

    def ask_save_name(self, game: GameState) -> Generator[Moment, None, str]:
        screen, box = game.screen, sidebar.text_field(width=8)
        sidebar.clear_rows(screen, *sidebar.PROMPT_ROWS)
        screen.write(65, 3, "Save game:", sidebar.BRIGHT)
        screen.write(box.column + box.width, box.row, ".SAV", box.colour)
        name = yield from type_text(game, box, game.save_name, file_name_character)
        sidebar.clear_rows(screen, *sidebar.PROMPT_ROWS)
        return name
