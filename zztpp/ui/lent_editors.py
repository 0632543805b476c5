"""The editors that the games' screens open.

They stand above the screens, and cannot be imported from here. The command that opens a window lends them.
"""

from __future__ import annotations

from collections.abc import Callable

from zztpp.ui.toolkit.app import Refusal, View

BOARD, PROGRAM, PROGRAM_LINE = "board", "program", "world's program"
LENT: dict[str, Callable[..., View]] = {}
"""By the editor's name, the function that makes its view. `zztpp/cli/editors.py` has them."""


def lent_editor(name: str) -> Callable[..., View]:
    if name not in LENT:
        raise Refusal(f"The {name} editor cannot be opened from here.")
    return LENT[name]
