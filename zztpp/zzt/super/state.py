"""What Super ZZT remembers between ticks, and ZZT does not."""

from __future__ import annotations

from dataclasses import dataclass
from typing import cast

from zztpp.tiles.directions import IDLE
from zztpp.zzt.state.game_state import GameState
from zztpp.zzt.state.keyboard import Input


@dataclass(slots=True, eq=False, repr=False)
class SuperState:
    message: tuple[str, str] = ("", "")
    """These are the upper and the lower line. They belong to no board, and are not saved."""
    forest_note: int = 0
    plays_after_introduction: bool = False


def state_of(game: GameState) -> SuperState:
    return cast(SuperState, game.extra_state)


class RememberingInput(Input):
    """QUIRK(windows_aim_the_gun): the space bar shoots in the last direction read, wherever that was."""

    __slots__ = ("last_direction",)

    def __init__(self) -> None:
        self.last_direction = IDLE
        super().__init__()

    def read(self, name: str) -> None:
        super().read(name)
        if self.dx or self.dy:
            self.last_direction = self.dx, self.dy
