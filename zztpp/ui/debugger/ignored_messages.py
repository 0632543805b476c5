"""The messages that had no effect, each with the reason. They are noted during play, before anyone asks."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from zztpp.oop.host import A, Actor, Host
from zztpp.oop.messages import ALL, OTHERS, SELF, Message
from zztpp.oop.reader import LABEL_MARK, ZAPPED_MARK

MOST_KEPT, MOST_TIMES_COUNTED = 200, 99
SENT_TO_EVERYONE = {"ENERGIZE", "ENTER", "HINT"}
"""The game sends these to every object, and it is no fault that most have no such label."""

When = tuple[int, int]
"""A moment of play: the number of the step, and how many of its commands have begun."""


class Party(NamedTuple):
    """An actor as it was when a message was sent. Its index falls whenever an earlier one dies."""

    index_then: int
    name: str | None
    program_size: int

    @classmethod
    def of(cls, actor: Actor) -> Party:
        return cls(actor.index, actor.program.name, len(actor.program.text))

    def __str__(self) -> str:
        return f"{self.name} (stat {self.index_then})" if self.name else f"stat {self.index_then}"

    def index_among(self, actors: Iterable[Actor]) -> int | None:
        """Return its index now, or None if it is gone."""
        alike = (actor.index for actor in actors if Party.of(actor)[1:] == self[1:])
        return max((index for index in alike if index <= self.index_then), default=None)


class Ignored(NamedTuple):
    area: int
    label: str
    sender: Party | None
    """It is None for the game's own messages, such as TOUCH."""
    receiver: Party | None
    """The one that ignored it. It is None if it reached nobody."""
    reason: str
    actor: Party
    line: int
    """The line that explains it best, counted from 0, and the one whose program has it."""

    def summary(self) -> str:
        return f"{self.label} ignored: {self.reason}"


class IgnoredMessages:
    def __init__(self) -> None:
        self._times: dict[Ignored, deque[When]] = {}

    def note(self, host: Host[A], actor: A, message: Message, from_game: bool, when: When) -> None:
        """Look at a message that is about to be delivered. This changes nothing in the game."""
        for ignored in _ignored(host, actor, message, from_game):
            times = self._times.pop(ignored, None) or deque(maxlen=MOST_TIMES_COUNTED)
            times.append(when)
            self._times[ignored] = times
            if len(self._times) > MOST_KEPT:
                del self._times[next(iter(self._times))]

    def forget_after(self, step: int) -> None:
        """Drop what happened in the steps that have been rewound."""
        for ignored, times in list(self._times.items()):
            while times and times[-1][0] > step:
                times.pop()
            if not times:
                del self._times[ignored]

    def until(self, when: When, area: int) -> list[tuple[Ignored, list[When]]]:
        """List those of one area up to a moment, the latest first, each with the times that it happened."""
        here = (pair for pair in reversed(self._times.items()) if pair[0].area == area)
        past = ((ignored, [time for time in times if time <= when]) for ignored, times in here)
        return sorted((pair for pair in past if pair[1]), key=lambda pair: pair[1][-1], reverse=True)


def _ignored(host: Host[A], actor: A, message: Message, from_game: bool) -> Iterator[Ignored]:
    target, label = message
    if not (label and actor.program.text):
        return
    # Not `host.receivers`, which charges the programs' budget.
    receivers = [actor] if target == SELF else [one for one in host.actors() if _is_named(one, target, actor)]

    def ignored(receiver: A | None, reason: str, at_fault: A, line: int) -> Ignored:
        sender = None if from_game else Party.of(actor)
        reached = None if receiver is None else Party.of(receiver)
        return Ignored(host.area(), label, sender, reached, reason, Party.of(at_fault), line)

    def at_sender(receiver: A | None, reason: str) -> Ignored:
        return ignored(receiver, reason, actor, 0 if from_game else _line_at(actor, actor.position - 1))

    is_for_many = target in (ALL, OTHERS) or (from_game and label in SENT_TO_EVERYONE)
    somebody_has_it = False
    for receiver in receivers:
        program, reason = receiver.program, ""
        place = program.find_label(label)
        if place is not None:
            # A lock does not stop an actor's messages to itself.
            if host.is_locked(receiver) and (from_game or receiver is not actor):
                reason = "the object is locked"
        elif (place := program.find_label(label, ZAPPED_MARK)) is not None:
            reason = "the label is zapped"
        elif program.text.partition(b"\r")[0].upper() == bytes([LABEL_MARK]) + label.encode("cp437"):
            place, reason = -1, "ZZT finds no label on line 1"
        elif not is_for_many:
            yield at_sender(receiver, "no such label")
        if place is not None:
            somebody_has_it = True
            if reason:
                yield ignored(receiver, reason, receiver, _line_at(receiver, place + 1))
    if target in (ALL, OTHERS) and not somebody_has_it:
        yield at_sender(None, "no such label in any object")
    elif not receivers:
        yield at_sender(None, f"nothing is named {target}")


def _is_named(actor: Actor, target: str, sender: Actor) -> bool:
    return target == ALL or (actor is not sender if target == OTHERS else actor.program.name == target)


def _line_at(actor: Actor, position: int) -> int:
    return actor.program.text.count(b"\r", 0, max(position, 0))
