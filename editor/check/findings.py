"""What a check reports."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final, Literal

LONGEST_PROGRAM = 0x7FFF

Severity = Literal["error", "warning"]
ERROR: Final = "error"
"""ZZT 3.2 shows an error, crashes, hangs or overwrites its memory."""
WARNING: Final = "warning"
"""ZZT 3.2 carries on, but hardly as the author meant."""


@dataclass(frozen=True)
class Finding:
    """Each part of the place is None if the finding is about more than that."""

    severity: Severity
    board: int | None
    x: int | None
    y: int | None
    stat: int | None
    line: int | None
    """Of the stat's program, counting from 1."""
    message: str

    @property
    def place(self) -> str:
        parts = (
            (self.board, f"board {self.board}"),
            (self.x, f"at {self.x},{self.y}"),
            (self.line, f"line {self.line}"),
        )
        return " ".join(words for value, words in parts if value is not None) or "world"
