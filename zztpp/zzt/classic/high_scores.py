"""The high-score table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zztpp.formats import HighScore
from zztpp.zzt.display.drawing import redraw, redraw_all
from zztpp.zzt.display.prompts import type_text
from zztpp.zzt.display.text_window import (
    BOTTOM_EDGE,
    DIVIDER,
    SIDES,
    TOP_EDGE,
    TextWindow,
    close_window,
    open_window,
    show_window,
)
from zztpp.zzt.state.events import Signal
from zztpp.zzt.state.moments import Waiting

if TYPE_CHECKING:
    from zztpp.zzt.game import Game

NAME_WIDTH = 34
BOX_LEFT, BOX_TOP, BOX_COLOUR, NAME_COLOUR = 3, 18, 0x4F, 0x4E


def _lines(scores: list[HighScore]) -> list[str]:
    entries = [f"{entry.score:5}  {entry.name}" for entry in scores if entry.name]
    return ["Score  Name", f"{'-' * 5}  {'-' * NAME_WIDTH}", *entries]


def show_high_scores(game: Game) -> Waiting:
    if any(entry.name for entry in game.high_scores):
        title = f"High scores for {game.world.name}"
        yield from show_window(game, TextWindow(title, _lines(game.high_scores), shows_file=True))


def offer_high_score(game: Game) -> Waiting:
    scores, score = game.high_scores, game.world.score
    rank = next((place for place, entry in enumerate(scores) if entry.score <= score), None)
    if rank is None or score <= 0:
        return
    entry = HighScore("-- You! --", score)
    scores[rank:] = [entry, *scores[rank:-1]]
    behind = open_window(game, TextWindow(f"New high score for {game.world.name}", _lines(scores), rank + 1))
    for row, text in enumerate((TOP_EDGE, SIDES, DIVIDER, SIDES, SIDES, BOTTOM_EDGE), start=BOX_TOP):
        game.screen.write(BOX_LEFT, row, text, BOX_COLOUR)
    game.screen.write(12, BOX_TOP + 1, "Congratulations!  Enter your name:", BOX_COLOUR)
    entry.name = yield from type_text(game, NAME_WIDTH, place=(10, 22), colours=(NAME_COLOUR, BOX_COLOUR))
    for y in range(19, 25):
        for x in range(4, 55):
            redraw(game, x, y)
    game.events.append(Signal.SCORES_CHANGED)
    close_window(game, behind)
    redraw_all(game)
