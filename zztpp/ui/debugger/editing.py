"""How a running game asks for the program editor, which stands above the screens and is lent to them."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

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


class ProgramLine(NamedTuple):
    """A line of a program in a running game, with what is needed to find it in the world that is edited."""

    board: int
    stat: int
    place: tuple[int, int]
    """The stat's index and place are as they are now. Play may have changed both."""
    text: bytes
    line: int
    """It counts from 0."""
