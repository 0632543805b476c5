"""What is stored about a site's automatons: each one's program and state, and what they all share."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import Annotated

from msgspec import Meta, Struct

from zztpp.fortress.content.tuning.automatons import LONGEST_CHAIN, LONGEST_PROGRAM, MOST_FLAGS
from zztpp.oop.host import HALTED
from zztpp.oop.program import Program
from zztpp.oop.reader import LONGEST_WORD

LARGEST_NUMBER, MOST_BUNDLES = 0x7FFF, 4
LONGEST_SAYING, MOST_SAYINGS = 160, 50
LONGEST_INBOX, MESSAGES_REMEMBERED = 8, 3
USUAL_GLYPH = 2

Text = Annotated[bytes, Meta(max_length=LONGEST_PROGRAM)]
Word = Annotated[str, Meta(pattern=r"^[A-Z0-9_:]+\Z", max_length=2 * LONGEST_WORD)]
Sentence = Annotated[str, Meta(pattern=r"^[^\x00-\x1f\x7f-\x9f]*\Z", max_length=LONGEST_SAYING)]
Step = Annotated[int, Meta(ge=-1, le=1)]


class Automaton(Struct, dict=True, omit_defaults=True):
    """The state of an automaton's stand. It is also the actor that the interpreter runs."""

    source: Text = b""
    """The program as it was written."""
    zapped: Text = b""
    """The program as it is now, once #zap or #restore has changed it."""
    position: Annotated[int, Meta(ge=HALTED, le=LONGEST_PROGRAM)] = 0
    index: int = 0
    """The id of its stand, once that is built."""
    body: int = 0
    """The id of the creature that walks about. It is 0 until it is built, and while it is broken."""
    broken: bool = False
    stopped: bool = False
    """The player has switched it off."""
    damage: Annotated[int, Meta(ge=0)] = 0
    bundles: Annotated[int, Meta(ge=0, le=MOST_BUNDLES)] | None = None
    """How many bundles of bolts it is kept loaded with. With None, it gets one if its program shoots."""
    step: tuple[Step, Step] = (0, 0)
    cycle: Annotated[int, Meta(ge=1, le=LARGEST_NUMBER)] = 1
    glyph: Annotated[int, Meta(ge=1, le=255)] = USUAL_GLYPH
    locked: bool = False
    count: Annotated[int, Meta(ge=0, le=LARGEST_NUMBER)] = 0
    rests_until: int = 0
    intruder: int = 0
    """The id of the intruder that it last saw."""
    trail: Annotated[list[int], Meta(max_length=LONGEST_CHAIN)] = []
    """The cells by which it has come from its stand. This is its chain, and its way home."""
    inbox: Annotated[list[Word], Meta(max_length=LONGEST_INBOX)] = []
    """The labels that levers, plates and blows have sent it to. It goes to one on each turn."""
    heard: Annotated[list[Word], Meta(max_length=MESSAGES_REMEMBERED)] = []
    """The latest messages that it got from anything but itself."""
    said: Sentence = ""
    error: Sentence = ""
    """The first thing that went wrong since it was programmed."""

    @cached_property
    def _program(self) -> Program:
        return _StoredProgram(self)

    @property
    def program(self) -> Program:
        return self._program

    @program.setter
    def program(self, program: Program) -> None:
        self._program = program

    def remember(self, label: str) -> None:
        self.heard = [*self.heard, label][-MESSAGES_REMEMBERED:]

    def restart(self) -> None:
        """Begin the program afresh, as it was written."""
        self.zapped, self.position, self.error, self.inbox, self.rests_until = b"", 0, "", [], 0
        self.step, self.cycle, self.glyph, self.locked, self.count = (0, 0), 1, USUAL_GLYPH, False, 0
        self.program = _StoredProgram(self)


class _StoredProgram(Program):
    """A program that keeps its automaton's record up to date, so that a save has its zapped labels."""

    __slots__ = ("_automaton",)

    def __init__(self, automaton: Automaton) -> None:
        super().__init__(automaton.zapped or automaton.source)
        self._automaton = automaton

    def mark_label(self, place: int, mark: int) -> None:
        super().mark_label(place, mark)
        self._automaton.zapped = self.text


class Automatons(Struct, dict=True):
    flags: Annotated[list[Word], Meta(max_length=MOST_FLAGS)] = []
    sayings: Annotated[list[Sentence], Meta(max_length=MOST_SAYINGS)] = []
    """What has gone into the log on the day `spoke_on`."""
    spoke_on: int = 0
    next_shout: int = 0
    """Until this moment, a shout is no news."""

    @cached_property
    def watcher(self) -> Callable[[Automaton], None] | None:
        """A debugger sets this, to be called before each step of a program. It is not stored."""
        return None
