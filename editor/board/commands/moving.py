"""Keys that move the cursor, over a board or to another."""

from __future__ import annotations

from functools import partial

from zztpp.editor.board.commands.keymaps import ANY_TIME, BOARD
from zztpp.editor.dialogs.boards import offer_neighbour
from zztpp.editor.model.board_edits import player_spot, stat_index_at
from zztpp.editor.model.board_order import arrival_spot
from zztpp.editor.state import Editor
from zztpp.tiles.directions import SIDE_NAMES, SIDES
from zztpp.ui.toolkit.app import Refusal
from zztpp.ui.zzt.controls import WALKING
from zztpp.zzt.state.kinds import Kind

LEAP_X, LEAP_Y, LEAP_BOARDS = 10, 5, 7


def move_cursor(dx: int, dy: int, editor: Editor) -> None:
    editor.walk_to(editor.clamped(editor.cursor[0] + dx, editor.cursor[1] + dy))


def extend_selection(dx: int, dy: int, editor: Editor) -> None:
    editor.select_to(editor.clamped(editor.cursor[0] + dx, editor.cursor[1] + dy))


def go_through_exit(side: int, editor: Editor) -> None:
    other = editor.board.settings.exits[side]
    if not 0 < other < len(editor.draft.boards):
        offer_neighbour(editor, side)
    else:
        editor.draft.go_to(other)


def step_through_boards(by: int, editor: Editor) -> None:
    editor.draft.go_to(editor.draft.number + by)


for _side, (_arrow, (_dx, _dy)) in enumerate(zip(WALKING, SIDES, strict=True)):
    ANY_TIME.add(_arrow, "", partial(move_cursor, _dx, _dy))
    ANY_TIME.add(f"alt+{_arrow}", "", partial(move_cursor, _dx * LEAP_X, _dy * LEAP_Y))
    BOARD.add(f"shift+{_arrow}", "", partial(extend_selection, _dx, _dy))
    BOARD.add(f"alt+shift+{_arrow}", "", partial(extend_selection, _dx * LEAP_X, _dy * LEAP_Y))
    BOARD.add(
        f"ctrl+{_arrow}", f"Go through the {SIDE_NAMES[_side].lower()} exit", partial(go_through_exit, _side)
    )
BOARD.add("pageup", "Previous board", partial(step_through_boards, -1))
BOARD.add("pagedown", "Next board", partial(step_through_boards, 1))
BOARD.add("ctrl+pageup", "", partial(step_through_boards, -LEAP_BOARDS))
BOARD.add("ctrl+pagedown", "", partial(step_through_boards, LEAP_BOARDS))


@BOARD("home", "Go to the player")
def go_to_player(editor: Editor) -> None:
    editor.draft.cursor = editor.clamped(*player_spot(editor.board))


@BOARD("end", "Go through this passage")
def go_through_passage(editor: Editor) -> None:
    draft, tile = editor.draft, editor.board[editor.cursor]
    index = stat_index_at(editor.board, editor.cursor)
    if tile.element != Kind.PASSAGE or index is None:
        raise Refusal("There is no passage here.")
    if (other := editor.board.stats[index].p3) >= len(draft.boards):
        raise Refusal(f"It leads to board {other}, which does not exist.")
    draft.go_to(other)
    draft.cursor = editor.clamped(*arrival_spot(editor.board, tile.colour))
