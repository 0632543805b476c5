"""The host: all that the interpreter knows of the world in which a program runs."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from typing import TYPE_CHECKING, Generic, Protocol, TypeVar

from zztpp.tiles.directions import Direction

from .messages import ALL, OTHERS, SELF, Message
from .program import Program

if TYPE_CHECKING:
    from .dialect import Dialect

HALTED = -1


class Actor(Protocol):
    """Something that runs a program. What else it has, such as a place, only its host knows."""

    index: int
    """This is its place in the order of turns."""
    program: Program
    position: int
    """The program goes on from this byte, unless this is HALTED."""


A = TypeVar("A", bound=Actor)


class Budget:
    """The bound on the work that programs may do, so that none can freeze a game.

    The unit is about one step of a program. Programs wait while none is left, so a host refills it.
    """

    __slots__ = ("left", "size")

    def __init__(self, size: int) -> None:
        self.size = self.left = size

    def refill(self) -> None:
        self.left = self.size


class Host(ABC, Generic[A]):
    """A world in which programs run. A subclass gives the abstract methods, and may replace the others."""

    def __init__(self, dialect: Dialect, budget: Budget) -> None:
        self.dialect, self.budget = dialect, budget
        self.watcher: Callable[[A], None] | None = None
        """A debugger sets this, to be called before each step of a program."""
        self.message_watcher: Callable[[A, Message, bool], None] | None = None
        """A debugger sets this, to be called before a message is delivered: with its sender, or with its
        receiver and True if the game itself sends it."""

    # Moving and acting

    @abstractmethod
    def move(self, actor: A, dx: int, dy: int) -> bool:
        """Move the actor one step if it can go, and return whether it went."""

    @abstractmethod
    def walk(self, actor: A, dx: int, dy: int) -> None:
        """Set the direction in which the actor goes by itself on every turn."""

    @abstractmethod
    def shoot(self, actor: A, dx: int, dy: int) -> None:
        """Fire a shot from the actor."""

    @abstractmethod
    def set_cycle(self, actor: A, ticks: int) -> None:
        """Give the actor a turn once in so many ticks."""

    @abstractmethod
    def set_glyph(self, actor: A, glyph: int) -> None:
        """Change how the actor looks."""

    # Sensing

    @abstractmethod
    def walking_direction(self, actor: A) -> Direction:
        """Return the direction that `walk` last set."""

    @abstractmethod
    def is_blocked(self, actor: A, dx: int, dy: int) -> bool:
        """Return whether something stands in the actor's way."""

    @abstractmethod
    def offset_to_player(self, actor: A) -> tuple[int, int] | None:
        """Return how far east and south the player is, or whoever takes that part. None means nobody."""

    @abstractmethod
    def seek_direction(self, actor: A) -> Direction:
        """Return one step toward the player, or whoever takes that part."""

    @abstractmethod
    def random_direction(self) -> Direction:
        """Return one of the four directions by chance."""

    @abstractmethod
    def roll(self, sides: int) -> int:
        """Return a number from 0 to `sides` - 1 by chance."""

    # Counters and flags

    @abstractmethod
    def add_to_counter(self, counter: str, amount: int) -> bool:
        """Change one of the dialect's counters, or return False if it would go below 0.

        A command that changes nothing still comes here, with an amount of 0 and perhaps no counter.
        """

    @abstractmethod
    def flags(self) -> Collection[str]:
        """Return the flags that are set."""

    @abstractmethod
    def set_flag(self, flag: str) -> None: ...

    @abstractmethod
    def clear_flag(self, flag: str) -> None: ...

    # Speaking

    @abstractmethod
    def say(self, actor: A, lines: list[str]) -> None:
        """Show the text that the actor's program gave in one turn."""

    @abstractmethod
    def report_error(self, actor: A, text: str) -> None:
        """Show the error that halts the actor's program."""

    @abstractmethod
    def note(self, text: str) -> None:
        """Tell the user that something was skipped, because ZZT would crash or hang on it."""

    # Messages and labels

    @abstractmethod
    def actors(self) -> Sequence[A]:
        """Return all who can get messages, in the order of their turns."""

    @abstractmethod
    def is_locked(self, actor: A) -> bool:
        """Return whether the actor refuses messages from others."""

    @abstractmethod
    def set_locked(self, actor: A, locked: bool) -> None: ...

    def receivers(self, sender: A, target: str) -> Sequence[A]:
        """Return the actors that a message's target names."""
        if target == SELF:
            return [sender]
        actors = self.actors()
        self.budget.left -= len(actors)
        if target == ALL:
            return actors
        if target == OTHERS:
            return [actor for actor in actors if actor is not sender]
        return [actor for actor in actors if actor.program.name == target]

    def go_to_label(self, actor: A, label: str) -> bool:
        """Make the actor's program go on from a label, and return whether it has that label."""
        position = actor.program.find_label(label)
        if position is None:
            return False
        actor.position = position
        return True

    def send(self, sender: A, message: Message) -> bool:
        """Deliver a message, and return whether the sender itself got it. Its own lock does not stop that.

        A host extends this to reach things that have a name but no program.
        """
        if self.message_watcher:
            self.message_watcher(sender, message, False)
        target, label = message
        if target == SELF:
            return self.go_to_label(sender, label)
        sender_got_it = False
        for actor in self.receivers(sender, target):
            if actor is sender:
                sender_got_it = self.go_to_label(actor, label)
            elif not self.is_locked(actor):
                self.go_to_label(actor, label)
        return sender_got_it

    # Debugging

    def area(self) -> int:
        """Return the number of the board or level in play. A breakpoint on a line holds only there."""
        return 0
