"""One table of what the editor must know of each game. Nothing else in it asks which game it is in."""

from __future__ import annotations

from zztpp.editor.model.games.classic import CLASSIC_FACTS
from zztpp.editor.model.games.facts import GameFacts
from zztpp.editor.model.games.super import SUPER_FACTS
from zztpp.formats import Board, World, layout_of

__all__ = ["GAMES", "USUAL_GAME", "GameFacts", "game_of"]

GAMES = {game.layout: game for game in (CLASSIC_FACTS, SUPER_FACTS)}
USUAL_GAME = CLASSIC_FACTS


def game_of(record: Board | World) -> GameFacts:
    return GAMES[layout_of(record)]
