"""What #if can ask."""

from __future__ import annotations

from collections.abc import Callable

from zztpp.zzt.programs.phrases import BAD_KIND, any_tile, read_phrase
from zztpp.zzt.state.kinds import WALKABLE

from .directions import read_direction
from .reader import Reader, Role
from .run import Run

Condition = Callable[[Run], bool]


def _aligned(run: Run) -> bool:
    player = run.game.board.player
    return run.stat.x == player.x or run.stat.y == player.y


def _in_contact(run: Run) -> bool:
    player = run.game.board.player
    return abs(run.stat.x - player.x) + abs(run.stat.y - player.y) == 1


def _blocked(reader: Reader) -> Condition:
    heading = read_direction(reader)

    def holds(run: Run) -> bool:
        dx, dy = heading(run)
        return not WALKABLE[run.game.board.element_at(run.stat.x + dx, run.stat.y + dy)]

    return holds


def _any(reader: Reader) -> Condition:
    phrase = read_phrase(reader)
    if phrase.kind == BAD_KIND:
        reader.fail("Bad object kind")
        return lambda _run: False
    return lambda run: any_tile(run.game, phrase)


CONDITIONS: dict[str, Callable[[Reader], Condition]] = {
    "ALLIGNED": lambda _reader: _aligned,
    "CONTACT": lambda _reader: _in_contact,
    "ENERGIZED": lambda _reader: lambda run: run.game.world.energizer_ticks > 0,
    "BLOCKED": _blocked,
    "ANY": _any,
}


def read_condition(reader: Reader) -> tuple[Condition, bool]:
    """A question, and the answer that makes the condition true."""
    wanted = True
    while (word := reader.word()) == "NOT":
        reader.mark(Role.KEYWORD)
        wanted = not wanted
    if word in CONDITIONS:
        reader.mark(Role.KEYWORD)
        return CONDITIONS[word](reader), wanted
    reader.mark(Role.FLAG_TESTED)
    # QUIRK(empty_flag): with no word, this asks whether any flag is unused.
    return lambda run: word in run.game.world.flags, wanted
