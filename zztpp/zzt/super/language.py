"""Super ZZT's dialect of ZZT-OOP, and the board as the host of its programs."""

from __future__ import annotations

from dataclasses import replace

from zztpp.oop.dialect import Parser
from zztpp.oop.outline import Language
from zztpp.oop.reader import CR
from zztpp.oop.run import STOP, Action
from zztpp.tiles.arithmetic import BYTE
from zztpp.zzt.programs.commands import BoardRun, board_dialect
from zztpp.zzt.programs.host import BoardHost
from zztpp.zzt.state.stat import Stat

from .elements.table import ELEMENTS
from .messages import LINE_ROOM


def read_counted_move(parser: Parser, is_slash: bool) -> Action:
    """Read the direction and the count after a / or a ?. The object's own tick makes the moves."""
    heading = parser.direction()
    count = parser.number()
    count = 1 if count < 0 else count
    # QUIRK(question_mark_counts_backwards): its count is negated in a byte, so ?n means 255 moves.
    moves = (count if is_slash else -count) & BYTE
    is_bad = bool(parser.errors)

    def set_moves(run: BoardRun) -> int:
        actor = run.actor
        direction = heading(run)
        if is_bad:
            return STOP
        (actor.step_x, actor.step_y), actor.p2 = direction, moves
        run.last_byte = actor.program.byte_at(actor.position)
        if run.last_byte == CR:
            actor.position += 1
        return STOP

    return set_moves


class SuperHost(BoardHost):
    """An object's p2 counts the moves that it has left, so its lock is p3."""

    def is_locked(self, actor: Stat) -> bool:
        return actor.p3 != 0

    def set_locked(self, actor: Stat, locked: bool) -> None:
        actor.p3 = 1 if locked else 0

    def go_to_label(self, actor: Stat, label: str) -> bool:
        if not super().go_to_label(actor, label):
            return False
        # QUIRK(messages_wipe_p2): the step stays, so a counted move that is interrupted becomes a walk.
        actor.p2 = 0
        return True

    def has_colour(self, kind: int, colour: int, named_colour: int) -> bool:
        """Only three bits are compared, so dark shades match, and a fixed colour is the table's."""
        element = self.game.elements[kind]
        if element.colour is not None:
            colour = element.colour
        elif element.colours_background:
            colour //= 16
        return colour % 8 == named_colour % 8


_COUNTERS = {"HEALTH": "health", "AMMO": "ammo", "GEMS": "gems", "Z": "stones", "SCORE": "score"}
SUPER_DIALECT = replace(
    board_dialect(ELEMENTS, counters=_COUNTERS | {"TIME": "time_passed"}),
    read_move=read_counted_move,
    longest_line=LINE_ROOM,
)
SUPER_LANGUAGE = Language(
    SUPER_DIALECT,
    events=("TOUCH", "SHOT", "BOMBED", "THUD", "ENERGIZE", "ENTER", "HINT"),
    manual="zzt-oop",
    nothing_is_named="no object on this board is named",
    has_windows=True,
)
