"""A program's text, and what has been worked out from it so far."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import TYPE_CHECKING

from .reader import CR, LABEL_MARK, ZAPPED_MARK, Reader

if TYPE_CHECKING:
    from .dialect import Dialect
    from .run import DecodedStep

RESTART = "RESTART"
NAME_MARK = b"@"
CACHED_TEXTS = 512
"""The caches outlive a board, so that coming back to it, or to a snapshot, decodes nothing again."""


def with_labels_restored(text: bytes) -> bytes:
    """Return a text that is the same for all copies of a program, whichever of their labels are zapped."""
    return text.replace(b"\r'", b"\r:")


class _TextIndex:
    """This holds what is known of a text in any dialect, whichever of its labels are zapped."""

    def __init__(self, text: bytes) -> None:
        self.line_ends: dict[int, tuple[int, int]] = {}
        self.labels: dict[str, list[int]] = {}
        reader = Reader(text, 0)
        self.name = reader.word() if reader.fetch() == NAME_MARK[0] else None
        self.name_end = reader.last_byte


_index_of = lru_cache(maxsize=CACHED_TEXTS)(_TextIndex)


@lru_cache(maxsize=CACHED_TEXTS)
def _step_caches(_index: _TextIndex, _dialect: Dialect) -> tuple[dict[int, DecodedStep], ...]:
    """Return the two caches that all copies of a text share in one dialect."""
    return {}, {}


class Program:
    """Actors that are bound together hold the same Program. Its text is replaced, never changed."""

    __slots__ = (
        "_index",
        "address",
        "chained_steps",
        "dangling_binding",
        "dialect",
        "line_ends",
        "name",
        "name_end",
        "steps",
        "text",
    )
    steps: dict[int, DecodedStep]
    """These are the steps that have been decoded in `dialect`, by their positions."""
    chained_steps: dict[int, DecodedStep]
    """These are the commands that follow another on its line, as after an #if."""

    def __init__(self, text: bytes, address: int = 0, dangling_binding: int = 0) -> None:
        self.text = bytes(text)
        self.address = address
        """ZZT last had it here in memory. That is junk, but it is written back to the file."""
        self.dangling_binding = dangling_binding
        """Its file bound it to this stat, which led nowhere. That too is written back."""
        self._index_text()

    def _index_text(self) -> None:
        index = self._index = _index_of(with_labels_restored(self.text))
        self.dialect: Dialect | None = None
        self.line_ends, self.name = index.line_ends, index.name
        self.name_end = index.name_end
        """This is the last byte that ZZT fetches in looking for the name."""

    def use_dialect(self, dialect: Dialect) -> None:
        """Switch to the steps that have been decoded in this dialect."""
        self.dialect = dialect
        self.steps, self.chained_steps = _step_caches(self._index, dialect)

    def copy(self) -> Program:
        return self if self is NO_PROGRAM else Program(self.text, self.address, self.dangling_binding)

    def byte_at(self, position: int) -> int:
        """Return a byte of the text, or 0 outside it."""
        return self.text[position] if 0 <= position < len(self.text) else 0

    def line_end(self, position: int) -> tuple[int, int]:
        """Return the position after the rest of the line, and the byte that ended it."""
        reader = Reader(self.text, position)
        reader.rest_of_line()
        found = self.line_ends[position] = reader.position, reader.last_byte
        return found

    def find_label(self, label: str, mark: int = LABEL_MARK) -> int | None:
        """Return the position of the CR before the first such label, if there is one."""
        if label == RESTART:
            return 0
        places = self._index.labels.get(label)
        if places is None:
            # QUIRK(labels_match_by_prefix): only a letter or _ ends the match, so "a" finds ":a1".
            # QUIRK(first_line_label): a label is found by the CR before it, which the first line lacks.
            pattern = b"\r(?=[:']" + re.escape(label.encode("cp437")) + b"(?![A-Z_]))"
            matches = re.finditer(pattern, self.text, re.IGNORECASE)
            places = self._index.labels[label] = [match.start() for match in matches]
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
            self._index_text()


NO_PROGRAM = Program(b"")
