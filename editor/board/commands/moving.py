"""Keys that move the cursor, over a board or to another."""

from __future__ import annotations

from functools import partial

from zztpp.editor.board.commands.keymaps import ANY_TIME, BETWEEN_MODES
from zztpp.editor.model.shapes import clamped
from zztpp.editor.state import Editor
from zztpp.tiles.directions import SIDE_NAMES, SIDES
from zztpp.ui.toolkit.app import Refusal
from zztpp.ui.zzt.controls import WALKING

LEAP_X, LEAP_Y, LEAP_BOARDS = 10, 5, 7


def walk(dx: int, dy: int, editor: Editor) -> None:
    editor.walk_to(clamped(editor.cursor[0] + dx, editor.cursor[1] + dy))


def select(dx: int, dy: int, editor: Editor) -> None:
    editor.select_to(clamped(editor.cursor[0] + dx, editor.cursor[1] + dy))


def take_exit(side: int, editor: Editor) -> None:
    other = editor.board.settings.exits[side]
    if not 0 < other < len(editor.draft.boards):
        raise Refusal(f"No board lies to the {SIDE_NAMES[side].lower()}.")
    editor.draft.go_to(other)


def turn_page(by: int, editor: Editor) -> None:
    editor.draft.go_to(editor.draft.number + by)


for _side, (_arrow, (_dx, _dy)) in enumerate(zip(WALKING, SIDES, strict=True)):
    ANY_TIME.add(_arrow, "", partial(walk, _dx, _dy))
    ANY_TIME.add(f"alt+{_arrow}", "", partial(walk, _dx * LEAP_X, _dy * LEAP_Y))
    BETWEEN_MODES.add(f"shift+{_arrow}", "", partial(select, _dx, _dy))
    BETWEEN_MODES.add(f"alt+shift+{_arrow}", "", partial(select, _dx * LEAP_X, _dy * LEAP_Y))
    BETWEEN_MODES.add(
        f"ctrl+{_arrow}", f"Go through the {SIDE_NAMES[_side].lower()} exit", partial(take_exit, _side)
    )
BETWEEN_MODES.add("pageup", "Previous board", partial(turn_page, -1))
BETWEEN_MODES.add("pagedown", "Next board", partial(turn_page, 1))
BETWEEN_MODES.add("ctrl+pageup", "", partial(turn_page, -LEAP_BOARDS))
BETWEEN_MODES.add("ctrl+pagedown", "", partial(turn_page, LEAP_BOARDS))
