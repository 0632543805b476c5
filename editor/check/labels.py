"""Which labels the programs of a board define, indexed so that checking a message searches no program."""

from __future__ import annotations

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable

from zztpp.formats.records import ENCODING
from zztpp.oop.messages import GROUPS
from zztpp.oop.program import RESTART, Program
from zztpp.oop.reader import LABEL_MARK, ZAPPED_MARK

_LABEL_STARTS = bytes([LABEL_MARK]), bytes([ZAPPED_MARK])
_NOT_IN_A_WORD = (b"\0", b"@"), (b"[", b"^"), (b"`", b"\xff")
"""The ranges of bytes that may follow a label in upper-case text: all but the letters and _."""


class Labels:
    """The labels of some programs, zapped or not. It agrees with `Program.find_label`."""

    def __init__(self, programs: Iterable[Program]) -> None:
        # The engine never finds a label on a program's first line.
        lines = (line for program in programs for line in program.text.upper().split(b"\r")[1:])
        self._sorted = sorted({line[1:] + b"\r" for line in lines if line.startswith(_LABEL_STARTS)})

    def __contains__(self, label: str) -> bool:
        start = label.encode(ENCODING).upper()
        for lowest, highest in _NOT_IN_A_WORD:
            place = bisect_left(self._sorted, start + lowest)
            if place < len(self._sorted) and self._sorted[place][: len(start) + 1] <= start + highest:
                return True
        return label == RESTART


class BoardLabels:
    """The labels of a whole board, and of the objects of each name."""

    def __init__(self, programs: Iterable[Program]) -> None:
        distinct = {program.text: program for program in programs}.values()
        named = defaultdict(list)
        for program in distinct:
            named[program.name].append(program)
        self.everyone = Labels(distinct)
        self.by_name = {name: Labels(group) for name, group in named.items()}

    def of_target(self, target: str) -> Labels | None:
        """Return the labels of a group or of the objects with a name, or None if no object has that name."""
        return self.everyone if target in GROUPS else self.by_name.get(target)
