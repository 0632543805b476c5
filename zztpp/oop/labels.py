"""Zapping and restoring labels, and the side effect that ZZT's search for a label has."""

from __future__ import annotations

from .host import A, Host
from .messages import GROUPS, Message
from .program import NO_PROGRAM, RESTART
from .reader import LABEL_MARK, ZAPPED_MARK
from .run import AnyRun

TEXT_BYTES_PER_UNIT = 8
"""Zapping or restoring a label searches and copies the whole program, and is charged by its length."""


def zap(run: AnyRun, word: str) -> None:
    """Turn the first such label into a comment, in each program that the word names."""
    _change_marks(run.host, run.actor, word, LABEL_MARK, ZAPPED_MARK)


def restore(run: AnyRun, word: str) -> None:
    """Turn zapped labels back into labels, in each program that the word names."""
    _change_marks(run.host, run.actor, word, ZAPPED_MARK, LABEL_MARK)


def _change_marks(host: Host[A], sender: A, word: str, old_mark: int, new_mark: int) -> None:
    target, label = Message.parse(word)
    by_name, budget = target not in GROUPS, host.budget
    for actor in host.receivers(sender, target):
        program = actor.program
        cost = len(program.text) // TEXT_BYTES_PER_UNIT
        budget.left -= cost
        place = program.find_label(label, old_mark)
        if place is None:
            continue
        program.mark_label(place, new_mark)
        if new_mark == LABEL_MARK:
            # QUIRK(restore_skips_labels_before_text): further copies come back only if the line is
            # just this word, and the next one does not begin with a letter.
            line = f"{target if by_name else word}\r"
            while budget.left > 0 and (place := program.find_label(line, old_mark)):
                budget.left -= cost
                program.mark_label(place, new_mark)
        if by_name:
            # QUIRK(zap_by_name_stops_early): the name overwrites the message, so no second actor is
            # reached, and a sender further down the list takes the name for a label of its own.
            if actor.index < sender.index:
                _change_marks(host, sender, target, old_mark, new_mark)
            return


def last_byte_searched(host: Host[A], sender: A, message: Message, last_byte: int) -> int:
    """Return the last byte that ZZT fetches in sending a message that reaches its own sender.

    QUIRK(send_can_halt): if the run ends right after a send and this is 0, the sender halts.
    """
    target, label = message
    if target in GROUPS:
        program = host.receivers(sender, target)[-1].program
    else:
        program = [actor.program for actor in host.actors() if actor.program is not NO_PROGRAM][-1]
        last_byte = program.name_end
        if program.name != target:
            return last_byte
    if label == RESTART:
        return last_byte
    place = program.find_label(label)
    return 0 if place is None else program.byte_at(place + len("\r:") + len(label))
