"""A program's text, and what has been worked out from it so far."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from .reader import CR, LABEL_MARK, ZAPPED_MARK, Reader

if TYPE_CHECKING:
    from .actions import Decoded

RESTART = "RESTART"
NAME_MARK = b"@"


class Program:
    """Stats that are bound together hold the same Program."""

    __slots__ = (
        "_labels",
        "address",
        "chained",
        "dangling",
        "line_ends",
        "name",
        "name_end",
        "steps",
        "text",
    )

    def __init__(self, text: bytes, address: int = 0, dangling: int = 0) -> None:
        self.text = bytearray(text)
        self.address = address
        """Where the original last had it in memory. Junk, but even a stat with no text may have some."""
        self.dangling = dangling
        """The stat that its file bound it to, if that led nowhere."""
        self._forget()

    def _forget(self) -> None:
        self.steps: dict[int, Decoded] = {}
        self.chained: dict[int, Decoded] = {}
        self.line_ends: dict[int, tuple[int, int]] = {}
        self._labels: dict[str, list[int]] = {}
        reader = Reader(self.text, 0)
        self.name = reader.word() if reader.fetch() == NAME_MARK[0] else None
        self.name_end = reader.last
        """The last byte that looking for the name fetches."""

    def copy(self) -> Program:
        return self if self is NO_PROGRAM else Program(bytes(self.text), self.address, self.dangling)

    def byte_at(self, position: int) -> int:
        return self.text[position] if 0 <= position < len(self.text) else 0

    def line_end(self, position: int) -> tuple[int, int]:
        """The position after the rest of the line, and the byte that ended it."""
        reader = Reader(self.text, position)
        reader.rest_of_line()
        found = self.line_ends[position] = reader.position, reader.last
        return found

    def find_label(self, label: str, mark: int = LABEL_MARK) -> int | None:
        """The position of the CR before the first such label. `label` is in code page 437."""
        if label == RESTART:
            return 0
        places = self._labels.get(label)
        if places is None:
            # QUIRK(labels_match_by_prefix): only a letter or _ ends the match, so "a" finds ":a1".
            # QUIRK(first_line_label): a label is found by the CR before it, which the first line lacks.
            pattern = b"\r(?=[:']" + re.escape(label.encode("cp437")) + b"(?![A-Z_]))"
            places = self._labels[label] = [found.start() for found in re.finditer(pattern, self.text, re.I)]
        for place in places:
            if self.text[place + 1] == mark:
                return place
        return None

    def mark_label(self, place: int, mark: int) -> None:
        """Zap or restore the label that was found at `place`."""
        position = place + 1
        if position >= len(self.text):
            return
        was_label = self.text[place] == CR and self.text[position] in (LABEL_MARK, ZAPPED_MARK)
        self.text[position] = mark
        if was_label:
            # No step reads on past a CR, so only what starts on this very byte has changed.
            self.steps.pop(position, None)
            self.chained.pop(position, None)
        else:
            # QUIRK(zap_restart): RESTART is always found at 0, so its "label" is the text's second byte.
            self._forget()


NO_PROGRAM = Program(b"")
