"""The things that programs have names for: flags, objects and labels."""

from __future__ import annotations

from typing import NamedTuple

from zztpp.editor.check.mentions import Mentions, Sent, Word, first_word
from zztpp.editor.check.wiring import Wiring
from zztpp.oop.messages import GROUPS


class FlagName(NamedTuple):
    name: str


class ObjectName(NamedTuple):
    name: str
    board: int


class LabelName(NamedTuple):
    name: str
    board: int
    holder: int


Symbol = FlagName | ObjectName | LabelName


def symbol_at(wiring: Wiring, board: int, holder: int, position: int) -> Symbol | None:
    """Return what the word at a place in a program names, or else what the nearest on its line does."""
    program = wiring.programs.get(holder)
    if program is None:
        return None
    line = program.text.count(b"\r", 0, position) + 1
    found = [(word, symbol) for word, symbol in _symbols(wiring, board, holder, program) if word.line == line]
    nearest = min(
        found, key=lambda pair: max(pair[0].start - position, position - pair[0].end, 0), default=None
    )
    return nearest[1] if nearest else None


def _symbols(wiring: Wiring, board: int, holder: int, program: Mentions) -> list[tuple[Word, Symbol]]:
    names = [*program.bound, *([program.name] if program.name else [])]
    found: list[tuple[Word, Symbol]] = [(word, FlagName(word.text)) for _, word in program.flags]
    found += [(label.word, LabelName(label.word.text, board, holder)) for label in program.labels]
    for sent in program.sent:
        found.append((sent.word._replace(start=sent.label_start), _label_of(wiring, board, holder, sent)))
        if ":" in sent.word.text:
            names.append(sent.word._replace(text=sent.word.text.partition(":")[0], end=sent.label_start - 1))
    found += [(word, ObjectName(word.text, board)) for word in names if word.text not in GROUPS]
    return [(word, symbol) for word, symbol in found if symbol.name]


def _label_of(wiring: Wiring, board: int, holder: int, sent: Sent) -> LabelName:
    """Return the label that a message is meant for: one that it spells out, or else the one that it finds."""
    word = first_word(sent.message.label)
    labels = [
        (each.holder, label) for each in wiring.reached_by(holder, sent.message) for label in each.labels
    ]
    labels.sort(key=lambda pair: (pair[1].word.text != word, pair[1].is_zapped, pair[0] != holder))
    return (
        LabelName(labels[0][1].word.text, board, labels[0][0]) if labels else LabelName(word, board, holder)
    )
