"""Messages: finding their targets, delivering them, and zapping and restoring labels."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from zztpp.zzt.state.budget import TEXT_BYTES_PER_UNIT

from .program import NO_PROGRAM, RESTART
from .reader import LABEL_MARK, ZAPPED_MARK

if TYPE_CHECKING:
    from zztpp.zzt.game import Game
    from zztpp.zzt.state.stat import Stat

ALL, OTHERS, SELF = GROUPS = "ALL", "OTHERS", "SELF"


class Message(NamedTuple):
    target: str
    label: str

    @classmethod
    def parse(cls, word: str) -> Message:
        target, colon, label = word.partition(":")
        return cls(target, label) if colon else cls(SELF, word)


def tell(game: Game, stat: Stat, label: str) -> None:
    """Send one of the engine's own messages, such as TOUCH."""
    if stat.index < 0:
        # QUIRK(statless_object_tells_stat_one): -1 is also how the original says "stat 1, locked or not".
        stat = game.board.stats.slots[1]
    elif stat.index == 0 or stat.p2:
        return
    place = stat.program.find_label(label)
    if place is not None:
        stat.position = place


def targets(game: Game, sender: Stat, target: str) -> list[Stat]:
    if target == SELF:
        return [sender] if sender.index > 0 else []
    stats = game.board.stats.slots[1 : game.board.stats.last + 1]
    game.effort_left -= len(stats)
    if target == ALL:
        return stats
    if target == OTHERS:
        return [stat for stat in stats if stat is not sender]
    return [stat for stat in stats if stat.program.name == target]


def send(game: Game, sender: Stat, message: Message) -> bool:
    """Whether the sender itself received it. Its own lock does not stop that."""
    received = False
    for stat in targets(game, sender, message.target):
        if stat is sender or not stat.p2:
            place = stat.program.find_label(message.label)
            if place is not None:
                stat.position = place
                received = received or stat is sender
    return received


def last_byte_searched(game: Game, sender: Stat, message: Message, before: int) -> int:
    """The last byte that the original fetches in sending this message.

    QUIRK(send_can_halt): if the run ends right after a send and this is 0, the sender halts.
    """
    target, label = message
    if target in GROUPS:
        program = targets(game, sender, target)[-1].program
    else:
        program = [stat.program for stat in game.board.stats if stat.program is not NO_PROGRAM][-1]
        before = program.name_end
        if program.name != target:
            return before
    if label == RESTART:
        return before
    place = program.find_label(label)
    return 0 if place is None else program.byte_at(place + 2 + len(label))


def zap(game: Game, sender: Stat, word: str) -> None:
    _remark(game, sender, word, LABEL_MARK, ZAPPED_MARK)


def restore(game: Game, sender: Stat, word: str) -> None:
    _remark(game, sender, word, ZAPPED_MARK, LABEL_MARK)


def _remark(game: Game, sender: Stat, word: str, old: int, new: int) -> None:
    target, label = Message.parse(word)
    by_name = target not in GROUPS
    for stat in targets(game, sender, target):
        program = stat.program
        effort = len(program.text) // TEXT_BYTES_PER_UNIT
        game.effort_left -= effort
        place = program.find_label(label, old)
        if place is None:
            continue
        program.mark_label(place, new)
        if new == LABEL_MARK:
            # QUIRK(restore_skips_labels_before_text): further copies come back only if the line is
            # just this word, and the next one does not begin with a letter.
            line = f"{target if by_name else word}\r"
            while game.effort_left > 0 and (place := program.find_label(line, old)):
                game.effort_left -= effort
                program.mark_label(place, new)
        if by_name:
            # QUIRK(zap_by_name_stops_early): the name overwrites the message, so no second stat is
            # reached, and a sender further down the list takes the name for a label of its own.
            if stat.index < sender.index:
                _remark(game, sender, target, old, new)
            return
