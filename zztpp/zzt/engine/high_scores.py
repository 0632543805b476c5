"""The high-score table."""

from __future__ import annotations

from zztpp.formats import HighScore
from zztpp.zzt.state.game_state import GameState


def enter_high_score(game: GameState, name: str) -> int | None:
    """Put the game's score into the table if it is good enough, and return its place, counting from 0."""
    scores, score = game.high_scores, game.world.score
    place = next((place for place, entry in enumerate(scores) if entry.score <= score), None)
    if place is None or score <= 0:
        return None
    scores[place:] = [HighScore(name, score), *scores[place:-1]]
    return place


def high_score_lines(game: GameState, name_width: int) -> list[str]:
    """Return the table as the lines of a window."""
    entries = [f"{entry.score:5}  {entry.name}" for entry in game.high_scores if entry.name]
    return ["Score  Name", f"{'-' * 5}  {'-' * name_width}", *entries]
