"""The world check."""

from zztpp.editor.check.findings import ERROR, WARNING, Finding
from zztpp.formats import World

__all__ = ["ERROR", "WARNING", "Finding", "check_world"]


def check_world(world: World) -> list[Finding]:
    return [
        Finding(ERROR, number, None, None, None, None, f"the board is damaged: {board.damage}")
        for number, board in enumerate(world.boards)
        if board.damage
    ]
