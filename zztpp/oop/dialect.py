"""A dialect is the set of words that a host understands. The parser reads a command's arguments with it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from zztpp.tiles.arithmetic import wrap16
from zztpp.tiles.directions import IDLE, Direction

from .reader import Reader, Role
from .run import Action, AnyRun, Run

Heading = Callable[[Run[Any, Any]], Direction]
"""A heading works out a direction when its command runs."""
Turn = Callable[[Run[Any, Any], int, int], Direction]
"""A turn, such as CW, makes one direction out of another."""
Condition = Callable[[Run[Any, Any]], bool]


class Command(NamedTuple):
    read: Callable[[Parser], Action]
    """This reads the command's arguments, once, and returns the action that carries it out."""
    chains: bool = False
    """The rest of its line may be another command."""
    leaves: bool = False
    """The program never goes on from it to the next line."""
    has_effect: bool = True
    """If not, the host knows the word only to skip it, and the editor does not offer it."""


@dataclass(eq=False, repr=False)
class Dialect:
    """All words are in capitals. Make a dialect once and share it, as decoded programs are cached by it."""

    commands: Mapping[str, Command]
    conditions: Mapping[str, Callable[[Parser], Condition]]
    directions: Mapping[str, Heading]
    turns: Mapping[str, Turn]
    read_move: Callable[[Parser, bool], Action]
    """This reads what follows a / or a ?. Its second argument is True for the /."""
    counters: Mapping[str, str] = field(default_factory=dict)
    """These are the words for #give and #take, each with the host's own name for the counter."""
    kinds: Mapping[str, int] = field(default_factory=dict)
    """These are the words for kinds of tile, each with its element, for a host whose commands name tiles."""
    longest_line: int = 50
    """A line of text is cut to this many characters."""

    def extended(
        self,
        commands: Mapping[str, Command] | None = None,
        conditions: Mapping[str, Callable[[Parser], Condition]] | None = None,
        directions: Mapping[str, Heading] | None = None,
        counters: Mapping[str, str] | None = None,
    ) -> Dialect:
        """Return a dialect that also has these words. A word that both have takes the new meaning."""
        return replace(
            self,
            commands={**self.commands, **(commands or {})},
            conditions={**self.conditions, **(conditions or {})},
            directions={**self.directions, **(directions or {})},
            counters={**self.counters, **(counters or {})},
        )


class Parser(Reader):
    """A reader that knows a dialect, and so can read whole directions and conditions."""

    def __init__(self, text: bytes, position: int, dialect: Dialect) -> None:
        super().__init__(text, position)
        self.dialect = dialect

    def marked_word(self, role: Role) -> str:
        """Read a word, and note what it was taken for."""
        word = self.word()
        self.mark(role)
        return word

    def amount(self, largest: int = 0x7FFF) -> int:
        """Read a number from 1 to `largest`. Return 0 for any other, which commands ignore."""
        number = self.number()
        if 0 < number <= largest:
            return number
        self.complain(f"this does nothing without a number from 1 to {largest}", is_error=False)
        return 0

    def direction(self) -> Heading:
        """Read a direction with the turns before it. A bad one raises its error and then counts as idle."""
        turns = []
        while (word := self.word()) in self.dialect.turns:
            self.mark(Role.DIRECTION)
            turns.append(self.dialect.turns[word])
        if word in self.dialect.directions:
            self.mark(Role.DIRECTION)
        else:
            self.complain(f"{word} is not a direction" if word else "a direction is missing")
            self.fail("Bad direction")
        heading = self.dialect.directions.get(word, lambda _run: IDLE)
        return _turned(heading, turns[::-1]) if turns else heading

    def condition(self) -> tuple[Condition, bool]:
        """Read a condition. Return its question, and the answer that makes it true."""
        wanted = True
        while (word := self.word()) == "NOT":
            self.mark(Role.KEYWORD)
            wanted = not wanted
        if word in self.dialect.conditions:
            self.mark(Role.KEYWORD)
            return self.dialect.conditions[word](self), wanted
        self.mark(Role.FLAG_TESTED)
        return lambda run: word in run.host.flags(), wanted


def _turned(heading: Heading, turns: list[Turn]) -> Heading:
    def turned(run: AnyRun) -> Direction:
        dx, dy = heading(run)
        run.host.budget.left -= len(turns)
        for turn in turns:
            dx, dy = turn(run, dx, dy)
        return wrap16(dx), wrap16(dy)

    return turned
