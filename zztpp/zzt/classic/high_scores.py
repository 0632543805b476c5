"""How ZZT 3.2 shows its high scores, and asks for the name of a new one."""

from __future__ import annotations

from zztpp.tiles import Area
from zztpp.zzt.display.drawing import redraw
from zztpp.zzt.display.prompts import TextField, type_text
from zztpp.zzt.display.reading import close_window, open_window, show_window
from zztpp.zzt.display.text_window import FrameRows, TextWindow
from zztpp.zzt.engine.high_scores import enter_high_score, high_score_lines
from zztpp.zzt.state.events import Signal
from zztpp.zzt.state.game_state import GameState
from zztpp.zzt.state.moments import Waiting

BOX_LEFT, BOX_TOP, BOX_COLOUR = 3, 18, 0x4F
NAME_FIELD = TextField(column=10, row=22, width=34, colour=0x4E, colour_above=BOX_COLOUR)
TILES_UNDER_BOX = Area(left=4, top=19, width=51, height=6)


def show_high_scores(game: GameState) -> Waiting:
    if any(entry.name for entry in game.high_scores):
        lines = high_score_lines(game, NAME_FIELD.width)
        yield from show_window(game, f"High scores for {game.world.name}", lines, shows_file=True)


def offer_high_score(game: GameState) -> Waiting:
    """If the game's score makes the table, show the table and ask for the player's name."""
    place = enter_high_score(game, "-- You! --")
    if place is None:
        return
    entry, layout = game.high_scores[place], game.ruleset.screen.window
    title, lines = f"New high score for {game.world.name}", high_score_lines(game, NAME_FIELD.width)
    behind = open_window(game, TextWindow(title, lines, place + 1, layout=layout))
    top, divider, sides, bottom = FrameRows.around(layout.inner_width)
    for row, text in enumerate((top, sides, divider, sides, sides, bottom), start=BOX_TOP):
        game.screen.write(BOX_LEFT, row, text, BOX_COLOUR)
    game.screen.write(12, BOX_TOP + 1, "Congratulations!  Enter your name:", BOX_COLOUR)
    entry.name = yield from type_text(game, NAME_FIELD)
    for y in TILES_UNDER_BOX.rows:
        for x in TILES_UNDER_BOX.columns:
            redraw(game, x, y)
    game.events.append(Signal.SCORES_CHANGED)
    close_window(game, behind)
    game.display.redraw_all(game)
