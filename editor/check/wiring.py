"""Which labels each message on a board reaches. The check, the renames and going to a label all ask this."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from zztpp.editor.check.mentions import Label, Mentions, Sent, Use, in_capitals, mentions_of
from zztpp.formats import Board
from zztpp.oop.messages import ALL, GROUPS, OTHERS, SELF, Message
from zztpp.oop.outline import Language
from zztpp.oop.program import RESTART


class Reached(NamedTuple):
    """The labels that a message finds in one program, from the top down."""

    holder: int
    labels: list[Label]

    def first(self, use: Use = Use.SEND) -> Label:
        """Return the one that it comes to while the labels are marked as the author wrote them."""
        wants_zapped = use is Use.RESTORE
        return next((label for label in self.labels if label.is_zapped == wants_zapped), self.labels[0])


class Sender(NamedTuple):
    holder: int
    sent: Sent


class Wiring:
    """The programs of a board, each under the number of the stat that holds it. Bound stats hold none."""

    def __init__(self, programs: Mapping[int, bytes], language: Language) -> None:
        self.language = language
        self.programs: dict[int, Mentions] = {
            holder: mentions_of(text, language.dialect) for holder, text in programs.items()
        }
        self.named: dict[str, list[int]] = defaultdict(list)
        self._everyone: dict[str, list[Reached]] = defaultdict(list)
        self._by_name: dict[Message, list[Reached]] = defaultdict(list)
        for holder, program in self.programs.items():
            if program.name:
                self.named[program.name.text].append(holder)
            for start, labels in program.labels_by_start.items():
                self._everyone[start].append(Reached(holder, labels))
                if program.name:
                    self._by_name[Message(program.name.text, start)].append(Reached(holder, labels))

    @classmethod
    def of_board(cls, board: Board, language: Language) -> Wiring:
        """The player's stat is left out, since no message reaches it."""
        programs = {index: stat.program for index, stat in enumerate(board.stats) if index and stat.program}
        return cls(programs, language)

    def knows(self, target: str) -> bool:
        """Say whether a target is a group, or the name of an object."""
        return target in GROUPS or target in self.named

    def reached_by(self, sender: int, message: Message) -> list[Reached]:
        """List the programs in which a message finds a label.

        OTHERS includes the sender's own program, which other objects may share.
        """
        target, label = message
        if label == RESTART:
            return []
        if target == SELF:
            labels = self.programs[sender].found_by(label)
            return [Reached(sender, labels)] if labels else []
        if target in (ALL, OTHERS):
            return self._everyone.get(in_capitals(label), [])
        return self._by_name.get(Message(target, in_capitals(label)), [])

    def senders(self) -> Iterator[Sender]:
        for holder, program in self.programs.items():
            for sent in program.sent:
                yield Sender(holder, sent)

    def senders_of(self, holder: int, label: Label) -> list[Sender]:
        """List the lines whose message finds this label, now or once those above it are zapped."""
        found = chain(*self._lists_of_senders(holder, label))
        return sorted(found, key=lambda sender: (sender.holder, sender.sent.line))

    def landings(self, reached: Reached, use: Use = Use.SEND) -> list[Label]:
        """List the labels that a message can come to in one program, as zaps and restores go on."""
        landings = []
        for label in reached.labels:
            uses = {sender.sent.use for sender in chain(*self._lists_of_senders(reached.holder, label))}
            if not label.is_zapped or Use.RESTORE in uses:
                landings.append(label)
                if not label.is_zapped and Use.ZAP not in uses and not use.changes_marks:
                    break
        return landings

    def is_label(self, holder: int, label: Label) -> bool:
        """Tell a label from a comment. A zapped label is one word, or else something restores it."""
        if not label.is_zapped or label.whole.strip() == label.word.text:
            return True
        return any(sender.sent.use is Use.RESTORE for sender in chain(*self._lists_of_senders(holder, label)))

    def is_sent(self, holder: int, label: Label) -> bool:
        return any(self._lists_of_senders(holder, label))

    def _lists_of_senders(self, holder: int, label: Label) -> Iterator[list[Sender]]:
        name = self.programs[holder].name
        targets: set[str | int] = {ALL, OTHERS, holder, name.text if name else holder}
        for target in targets:
            for start in label.starts:
                yield self._senders_by_message.get((target, start), [])

    @cached_property
    def _senders_by_message(self) -> dict[tuple[str | int, str], list[Sender]]:
        """A message that a program sends to itself is filed under the number of its holder."""
        found: dict[tuple[str | int, str], list[Sender]] = defaultdict(list)
        for sender in self.senders():
            target, label = sender.sent.message
            if label != RESTART:
                found[sender.holder if target == SELF else target, in_capitals(label)].append(sender)
        return found

    def events_of(self, label: Label) -> list[str]:
        """List the game's own messages that find this label."""
        return [event for event in self.language.events if event in label.starts]
