"""Faults in the messages of a program: those that reach nobody, and those that reach the wrong label."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from difflib import get_close_matches
from functools import cached_property

from zztpp.editor.check import rules
from zztpp.editor.check.findings import ERROR, Finding
from zztpp.editor.check.mentions import Label, Sent, Use, in_capitals
from zztpp.editor.check.wiring import Reached, Wiring
from zztpp.oop.messages import GROUPS, SELF
from zztpp.oop.program import RESTART

LIKENESS = 0.75
"""Two words that share this much of their letters, in order, may be one word misspelt."""
SHORTEST_PART = 4
"""A shorter word may be part of another by chance."""
MOST_WORDS_COMPARED = 200
MOST_RECEIVERS_EXAMINED = 200
"""This is more than a board that plays can hold, and keeps the work on any other in bounds."""


def _like(word: str, others: Iterable[str]) -> str:
    """Return the word that this may be a misspelling of, or "" if there is none."""
    # GATE1 and GATE2 are two things, however alike they look.
    stem = word.rstrip("0123456789")
    candidates = [other for other in others if other.rstrip("0123456789") != stem or stem in (word, other)]
    return next(iter(get_close_matches(word, candidates[:MOST_WORDS_COMPARED], 1, LIKENESS)), "")


def _suggesting(word: str) -> str:
    return f"; did you mean {word}?" if word else ""


class MessageCheck:
    """The check of one program's messages and labels, among the other programs of its board."""

    def __init__(self, wiring: Wiring, holder: int) -> None:
        self.wiring, self.holder, self.program = wiring, holder, wiring.programs[holder]
        self.language = wiring.language

    def findings(self) -> Iterator[Finding]:
        """Yield findings that have a line, but no other part of their place."""
        program = self.program
        for word in program.bound:
            if word.line in program.running and not self.wiring.knows(word.text):
                yield replace(self._missing_object(word.text), line=word.line)
        for sent in program.sent:
            if sent.line in program.running and (finding := self._message_fault(sent)):
                yield replace(finding, line=sent.line)
        for event in self.language.events:
            reached = Reached(self.holder, program.found_by(event))
            if reached.labels and (finding := self._wrong_label(event, Use.SEND, reached, "the game's ")):
                yield replace(finding, line=reached.first().line)
        for label in self._unused_labels:
            yield replace(self._unused_label(label), line=label.line)
        if program.rows[0].startswith(b":") and (first := in_capitals(program.row(1)[1:].strip())):
            yield from self._first_line_label(first)

    @cached_property
    def _unused_labels(self) -> list[Label]:
        wiring = self.wiring
        # A help file's links come back to the program, and may lead to any of its labels.
        labels = [] if self.program.files else self.program.labels
        return [
            label
            for label in labels
            if not label.is_zapped and not wiring.events_of(label) and not wiring.is_sent(self.holder, label)
        ]

    @cached_property
    def _unused_names(self) -> list[str]:
        return [label.name for label in self._unused_labels[:MOST_WORDS_COMPARED]]

    def _unused_label(self, label: Label) -> Finding:
        lacking = [event for event in self.language.events if not self.program.found_by(event)]
        if (event := _like(label.name, lacking)) and len(label.name) >= len(event) - 1 > 2:
            return rules.MISSPELT_EVENT.finding(f"nothing sends {label.name}{_suggesting(event)}", label.name)
        return rules.UNUSED_LABEL.finding(f"nothing sends {label.name}", label.name)

    def _first_line_label(self, label: str) -> Iterator[Finding]:
        if label in self.language.events and not self.program.found_by(label):
            message = f"a label on the first line is never found, so :{label} runs only once, at the start"
            yield replace(rules.MISSPELT_EVENT.finding(message, label), line=1)

    def _missing_object(self, name: str) -> Finding:
        message = f"{self.language.nothing_is_named} {name}" if name else "this names no object"
        return rules.MISSING_OBJECT.finding(message + _suggesting(self._name_like(name)), name or "@")

    def _name_like(self, name: str) -> str:
        """Return the name on this board that may be meant: a near spelling, or one with a part added."""
        names = list(self.wiring.named)[:MOST_WORDS_COMPARED]
        stem = name.rstrip("0123456789")
        overlapping = (
            other
            for other in names
            if min(len(name), len(other)) >= SHORTEST_PART
            and other.rstrip("0123456789") != stem
            and (name in other or other in name)
        )
        return _like(name, names) or next(overlapping, "")

    def _message_fault(self, sent: Sent) -> Finding | None:
        target, label = sent.message
        if sent.use is Use.LINK and not self.language.has_windows:
            return None
        if not self.wiring.knows(target):
            if sent.use is Use.LINK and self.wiring.knows(capitals := in_capitals(target)):
                message = f"a link reaches {capitals} only if that name is written in capitals"
                return rules.MISSING_OBJECT.finding(message, sent.word.text)
            return self._missing_object(in_capitals(target))
        if label in ("", RESTART):
            return None
        receivers = self.wiring.reached_by(self.holder, sent.message)
        if not receivers:
            return self._missing_label(sent)
        word = in_capitals(label)
        faults = (
            self._wrong_label(word, sent.use, reached) for reached in receivers[:MOST_RECEIVERS_EXAMINED]
        )
        return next(filter(None, faults), None)

    def _missing_label(self, sent: Sent) -> Finding:
        target, label = sent.message.target, in_capitals(sent.message.label)
        if target != SELF:
            message = (
                f"no object has a label {label}" if target in GROUPS else f"{target} has no label {label}"
            )
            if label in self.language.dialect.commands:
                message += "; a message cannot run a command"
            return rules.MISSING_LABEL.finding(message, sent.word.text)
        message, meant = f"this program has no label {label}", _like(label, self._unused_names)
        advice = self._advice(sent, label) or _suggesting(meant)
        if sent.use is Use.BARE and ":" not in sent.word.text:
            return rules.BAD_COMMAND.finding(
                f"{label} is neither a command nor a label{advice}", label, ERROR
            )
        if sent.use is Use.LINK and not advice and not self._is_broken_menu:
            return rules.CLOSING_LINK.finding(f"{message}, so the link only closes the window", label)
        if sent.use.changes_marks and not advice and not _like(label, self._label_names):
            return rules.IDLE_ZAP.finding(message, label)
        return rules.MISSING_LABEL.finding(message + advice, label)

    @cached_property
    def _label_names(self) -> list[str]:
        return [label.name for label in self.program.labels[:MOST_WORDS_COMPARED]]

    @cached_property
    def _is_broken_menu(self) -> bool:
        """One link may only close the window. Two that do, beside a label that nothing sends, hardly."""
        links = {sent.message for sent in self.program.sent if sent.use is Use.LINK}
        dead = [link for link in links if not self.wiring.reached_by(self.holder, link)]
        return len(dead) > 1 and bool(self._unused_labels)

    def _advice(self, sent: Sent, label: str) -> str:
        """Explain a missing label that one of the language's usual traps accounts for."""
        if in_capitals(self.program.row(1)).rstrip() == f":{label}":
            return "; one on the first line is never found"
        if sent.use is Use.LINK:
            return "; a link must write RESTART in capitals" if label == RESTART else ""
        following = self.program.text[sent.word.end : sent.word.end + 40].partition(b"\r")[0].split()[:1]
        if label in self.wiring.named and following and following[0].isalnum():
            return f"; did you mean {label}:{following[0].upper().decode()}?"
        return ""

    def _wrong_label(self, word: str, use: Use, reached: Reached, whose: str = "") -> Finding | None:
        """Report a message that comes to a longer label than it names, unless that seems to be the plan."""
        caught = reached.first(use)
        if caught.is_called(word) or caught.is_zapped != (use is Use.RESTORE):
            return None
        senders = self.wiring.senders_of(reached.holder, caught)
        has_own_sender = any(caught.is_called(sender.sent.message.label) for sender in senders)
        is_zapped_in_turn = any(sender.sent.use.changes_marks for sender in senders)
        meant = next((label for label in reached.labels if label.is_called(word)), None)
        # Authors number the labels of a series that one word zaps in turn, as in :touch1 and :touch2.
        if is_zapped_in_turn and not has_own_sender:
            return None
        if meant and meant.line < caught.line:
            return None
        if not meant and not word[-1].isdigit() and (whose or not has_own_sender):
            return None
        owner = self.wiring.programs[reached.holder].name
        where = "" if reached.holder == self.holder else f" of {owner.text if owner else 'another object'}"
        message = (
            f"{whose}{word} is caught by :{caught.name} on line {caught.line}{where}, which starts the same"
        )
        if meant:
            message += f", and does not reach :{meant.name} on line {meant.line}"
        return rules.WRONG_LABEL.finding(message, word)
