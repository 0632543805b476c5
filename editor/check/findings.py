"""What a check reports."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Final, Literal

Severity = Literal["error", "warning"]
ERROR: Final = "error"
"""The original shows an error, crashes, hangs or overwrites its memory."""
WARNING: Final = "warning"
"""The original carries on, but hardly as the author meant."""
MOST_LISTED = 12


@dataclass(frozen=True)
class Finding:
    """One mistake, and where it is. A finding about a whole world or board has None for the finer parts."""

    severity: Severity
    message: str
    board: int | None = None
    x: int | None = None
    y: int | None = None
    stat: int | None = None
    line: int | None = None
    """The line of the stat's program, counting from 1."""
    rule: str = ""
    """The name of the rule that found it."""
    subject: str = ""
    """This tells it from the rule's other findings on its board, and does not change when lines move."""
    other_boards: tuple[int, ...] = ()
    """The boards whose like findings were gathered into this one."""

    def with_message(self, message: str) -> Finding:
        return replace(self, message=message)

    @property
    def place(self) -> str:
        """Return the place in words, such as "board 3 at 10,4 line 2"."""
        parts = (
            (self.board, f"board {self.board}"),
            (self.x, f"at {self.x},{self.y}"),
            (self.line, f"line {self.line}"),
        )
        return " ".join(words for value, words in parts if value is not None) or "world"
