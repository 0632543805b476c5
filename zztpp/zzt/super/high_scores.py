"""How Super ZZT shows its high scores, and asks for the name of a new one."""

from __future__ import annotations

from zztpp.zzt.display.prompts import TextField, type_text
from zztpp.zzt.display.reading import close_window, open_window, show_window
from zztpp.zzt.display.text_window import HEADING, TEXT, TextWindow
from zztpp.zzt.engine.high_scores import enter_high_score, high_score_lines
from zztpp.zzt.state.events import Signal
from zztpp.zzt.state.game_state import GameState
from zztpp.zzt.state.moments import Waiting

NAME_FIELD = TextField(column=12, row=15, width=15, colour=TEXT, colour_above=HEADING)
RULE_WIDTH, FIRST_ENTRY_LINE = 20, 3


def show_high_scores(game: GameState, place: int = 0) -> Waiting:
    """Show the table, if it has any entry, at a place that counts from 0."""
    if any(entry.name for entry in game.high_scores):
        title, lines = f"High scores for {game.world.name}", high_score_lines(game, RULE_WIDTH)
        line = min(FIRST_ENTRY_LINE + place, len(lines))
        yield from show_window(game, title, lines, shows_file=True, line=line)


def offer_high_score(game: GameState) -> Waiting:
    """If the game's score makes the table, ask for the player's name and then show the table."""
    place = enter_high_score(game, "")
    if place is None:
        return
    title, lines = f"New high score for {game.world.name}", ["", " Enter your name:", "", "", ""]
    behind = open_window(game, TextWindow(title, lines, line=4, layout=game.ruleset.screen.window))
    game.high_scores[place].name = yield from type_text(game, NAME_FIELD)
    game.events.append(Signal.SCORES_CHANGED)
    close_window(game, behind)
    game.display.redraw_all(game)
    yield from show_high_scores(game, place)
