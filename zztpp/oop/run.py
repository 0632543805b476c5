"""A run, which is one turn of a program, and the actions that it is made of."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final, Generic, TypeVar

from .host import HALTED, Actor, Host

COMMANDS_PER_RUN = 33

# An action returns one of these outcomes, to say what follows it. The interpreter relies on their order.
NEXT_LINE: Final = 0
"""Skip the rest of the line and go on."""
ONWARD: Final = 1
"""Go on from wherever the position now is."""
CHAIN: Final = 2
"""Read the rest of the line as another command."""
NEW_STEP: Final = 3
"""Go on even if the run has had its share of commands."""
SAME_STEP: Final = 4
"""Go on as after NEW_STEP, but let a retry come back to where this step began."""
NEXT_TURN: Final = 5
"""Skip the rest of the line and end the run."""
STOP: Final = 6
"""End the run at once."""

HostType = TypeVar("HostType", bound=Host[Any], covariant=True)
ActorType = TypeVar("ActorType", bound=Actor, covariant=True)


class Run(Generic[HostType, ActorType]):
    """The state of one turn of one actor's program."""

    __slots__ = ("actor", "command_count", "ending", "host", "last_byte", "lines", "retry", "title")

    def __init__(self, host: HostType, actor: ActorType, title: str = "") -> None:
        self.host = host
        self.actor = actor
        self.title = title
        """The program's text goes under this title, if the program has no name."""
        self.command_count = 0
        self.last_byte = 0
        """This is the last byte that ZZT would have fetched. If a run ends on 0, the program halts."""
        self.retry = False
        """If this is set, the next turn starts again at the step that ended this one."""
        self.lines: list[str] = []
        """This is the text that the program has given so far."""
        self.ending: Callable[[], None] | None = None
        """A command such as #die leaves here what is to happen once the text has been shown."""

    def raise_error(self, text: str) -> None:
        """Report an error and halt the program."""
        self.host.report_error(self.actor, text)
        self.actor.position = HALTED


AnyRun = Run[Host[Any], Actor]
Action = Callable[[Run[Any, Any]], int]
"""An action carries out one step, and returns its outcome."""
DecodedStep = tuple[Action, int, int, int]
"""This is an action, the position after it, the last byte fetched, and how many commands it counts as."""


def do_nothing(outcome: int) -> Action:
    """Return an action that only gives this outcome."""
    return lambda _run: outcome
