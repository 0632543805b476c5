"""Keys for the colour, the patterns and the backbuffer."""

from __future__ import annotations

from functools import partial

from zztpp.editor.board.commands.keymaps import ANY_TIME, BETWEEN_MODES
from zztpp.editor.dialogs.colours import ColourGrid
from zztpp.editor.model.board_edits import thing_at
from zztpp.editor.model.brush import BLINK, EMPTY_SLOT, PATTERNS
from zztpp.editor.state import Editor

ANY_TIME.add("c", "Next foreground", lambda editor: editor.brush.next_foreground())
ANY_TIME.add("C", "Next background", lambda editor: editor.brush.next_background())
ANY_TIME.add("r", "Swap the two colours", lambda editor: editor.brush.swap_colours())


@ANY_TIME("k ctrl+k", "Pick a colour")
def pick_colour(editor: Editor) -> None:
    editor.app.push(ColourGrid(editor.brush.colour, partial(setattr, editor.brush, "colour")))


@ANY_TIME("v", "Blink")
def blink(editor: Editor) -> None:
    editor.brush.colour ^= BLINK


@ANY_TIME("d", "Default colours")
def default_colours(editor: Editor) -> None:
    editor.brush.default_colours ^= True


def choose(slot: int, editor: Editor) -> None:
    editor.brush.choose(slot)


ANY_TIME.add("p", "Next pattern", lambda editor: editor.brush.step(1))
ANY_TIME.add("P", "Previous pattern", lambda editor: editor.brush.step(-1))
ANY_TIME.add("0", "The empty pattern", partial(choose, EMPTY_SLOT))
for _digit in range(1, 10):
    ANY_TIME.add(str(_digit), "", partial(choose, len(PATTERNS) + _digit - 1))


@BETWEEN_MODES("insert", "Pick up this tile")
def pick_up(editor: Editor) -> None:
    editor.brush.pick_up(thing_at(editor.board, editor.cursor))


def resize(by: int, editor: Editor) -> None:
    editor.brush.resize(by)
    editor.app.say(f"Slots in the backbuffer: {len(editor.brush.backbuffer)}")


BETWEEN_MODES.add("<", "Shrink the backbuffer", partial(resize, -1))
BETWEEN_MODES.add(">", "Grow the backbuffer", partial(resize, 1))


@BETWEEN_MODES("/", "Lock the backbuffer")
def lock(editor: Editor) -> None:
    editor.brush.locked ^= True


def acquire(growing: bool, editor: Editor) -> None:
    brush = editor.brush
    brush.acquiring, brush.growing, editor.drawing = not brush.acquiring, growing, False


ANY_TIME.add("a", "Acquire tiles, growing", partial(acquire, True))
ANY_TIME.add("A", "Acquire tiles, at this size", partial(acquire, False))
