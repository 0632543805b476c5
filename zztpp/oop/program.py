"""A program's text, and what has been worked out from it so far."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import TYPE_CHECKING

from .reader import CR, LABEL_MARK, ZAPPED_MARK, Reader

if TYPE_CHECKING:
    from .run import Decoded

RESTART = "RESTART"
NAME_MARK = b"@"


class _Workings:
    """What has been worked out from a text. It holds whichever of the labels are zapped."""

    def __init__(self, text: bytes) -> None:
        self.steps: dict[int, Decoded] = {}
        self.chained: dict[int, Decoded] = {}
        self.line_ends: dict[int, tuple[int, int]] = {}
        self.labels: dict[str, list[int]] = {}
        reader = Reader(text, 0)
        self.name = reader.word() if reader.fetch() == NAME_MARK[0] else None
        self.name_end = reader.last


# They outlive a board, so that coming back to it, or to a snapshot, decodes nothing again.
_workings_of = lru_cache(maxsize=512)(_Workings)


class Program:
    """Stats that are bound together hold the same Program. Its text is replaced, never changed."""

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
        self.text = bytes(text)
        self.address = address
        """Where the original last had it in memory. Junk, but even a stat with no text may have some."""
        self.dangling = dangling
        """The stat that its file bound it to, if that led nowhere."""
        self._look_up()

    def _look_up(self) -> None:
        workings = _workings_of(self.text.replace(b"\r'", b"\r:"))
        self.steps, self.chained, self.line_ends = workings.steps, workings.chained, workings.line_ends
        self._labels, self.name = workings.labels, workings.name
        self.name_end = workings.name_end
        """The last byte that looking for the name fetches."""

    def copy(self) -> Program:
        return self if self is NO_PROGRAM else Program(self.text, self.address, self.dangling)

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
        self.text = b"%b%c%b" % (self.text[:position], mark, self.text[position + 1 :])
        if not was_label:
            # QUIRK(zap_restart): RESTART is always found at 0, so its "label" is the text's second byte.
            self._look_up()


NO_PROGRAM = Program(b"")
