"""How a running game asks for the program editor, which stands above the screens and is lent to them."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from zztpp.oop.outline import Language
from zztpp.oop.program import Program


@dataclass
class ProgramToEdit:
    title: str
    text: bytes
    on_change: Callable[[bytes], object]
    room: int
    """How many bytes it may have."""
    language: Language
    neighbours: list[Program]
    """All that it can send messages to. Their names and labels are completed and checked."""
    flags: set[str]
    """The flags that something else sets."""
    folder: Path
    """Where text files are looked for."""
    save_world: Callable[[], object]
    line: int = 0
