"""What decoding hands to running: actions, and the run that they act on."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Final

from zztpp.zzt.engine.messages import show_message
from zztpp.zzt.sound import effects
from zztpp.zzt.state.stat import HALTED

if TYPE_CHECKING:
    from zztpp.zzt.game import Game
    from zztpp.zzt.programs.phrases import Phrase
    from zztpp.zzt.state.stat import Stat

COMMANDS_PER_RUN = 33

# What follows an action.
NEXT_LINE: Final = 0
"""Skip the rest of the line and go on."""
ONWARD: Final = 1
"""Go on from wherever the position now is."""
CHAIN: Final = 2
"""The rest of the line is another command."""
NEW_STEP: Final = 3
"""Go on even if the run has had its share of commands."""
SAME_STEP: Final = 4
"""As NEW_STEP, but a retry comes back to where this step began."""
NEXT_TURN: Final = 5
"""Skip the rest of the line and end the run."""
STOP: Final = 6


class Run:
    """One visit to the interpreter. It is tied to a slot, whichever stat that holds."""

    __slots__ = ("count", "game", "last", "lines", "replacement", "retry", "stat", "title")

    def __init__(self, game: Game, stat: Stat, title: str) -> None:
        self.game, self.stat, self.title = game, stat, title
        self.count = self.last = 0
        self.retry = False
        self.lines: list[str] = []
        self.replacement: Phrase | None = None

    def raise_error(self, text: str) -> None:
        show_message(self.game, f"ERR: {text}")
        self.game.play(effects.PROGRAM_ERROR)
        self.stat.position = HALTED


Action = Callable[[Run], int]
Decoded = tuple[Action, int, int, int]
"""An action, the position after reading it, the last byte fetched, and how many commands it counts as."""


def then(outcome: int) -> Action:
    """The action that does nothing."""
    return lambda _run: outcome
