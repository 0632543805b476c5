"""Keys for the colour, the patterns and the backbuffer."""

from __future__ import annotations

from functools import partial

from zztpp.editor.board.commands.keymaps import ANY_TIME, BRUSH
from zztpp.editor.dialogs.colours import pick_brush_colour
from zztpp.editor.model.colours import BLINK, blinks
from zztpp.editor.state import Editor

ANY_TIME.add("c", "Next foreground", lambda editor: editor.brush.next_foreground())
ANY_TIME.add("C", "Next background", lambda editor: editor.brush.next_background())
ANY_TIME.add("r", "Swap the two colours", lambda editor: editor.brush.swap_colours())
ANY_TIME.add("k ctrl+k", "Pick a colour", pick_brush_colour)


@ANY_TIME("v", "Blink", lit=lambda editor: blinks(editor.brush.colour))
def toggle_blink(editor: Editor) -> None:
    editor.brush.colour ^= BLINK


@ANY_TIME("d", "Default colours", hint="Default", lit=lambda editor: editor.brush.default_colours)
def toggle_default_colours(editor: Editor) -> None:
    editor.brush.default_colours = not editor.brush.default_colours


def choose_from_backbuffer(index: int, editor: Editor) -> None:
    editor.brush.choose(editor.brush.pattern_count + index)


ANY_TIME.add("p", "Next pattern", lambda editor: editor.brush.step(1))
ANY_TIME.add("P", "Previous pattern", lambda editor: editor.brush.step(-1))
ANY_TIME.add("0", "The empty pattern", lambda editor: editor.brush.choose(editor.brush.empty_slot))
for _digit in range(1, 10):
    ANY_TIME.add(str(_digit), "", partial(choose_from_backbuffer, _digit - 1))


@BRUSH("insert", "Pick up this tile")
def pick_up(editor: Editor) -> None:
    editor.brush.pick_up(editor.thing_at(editor.cursor))


def resize_backbuffer(by: int, editor: Editor) -> None:
    editor.brush.resize(by)
    editor.app.say(f"Slots in the backbuffer: {len(editor.brush.backbuffer)}")


BRUSH.add("<", "Shrink the backbuffer", partial(resize_backbuffer, -1))
BRUSH.add(">", "Grow the backbuffer", partial(resize_backbuffer, 1))


@BRUSH("/", "Lock the backbuffer")
def toggle_lock(editor: Editor) -> None:
    editor.brush.locked = not editor.brush.locked


def toggle_acquiring(editor: Editor, growing: bool) -> None:
    """Start or stop picking up every tile that the cursor passes over."""
    editor.brush.acquiring, editor.brush.growing = not editor.brush.acquiring, growing
    editor.drawing = False


ANY_TIME.add(
    "a",
    "Acquire tiles, growing",
    partial(toggle_acquiring, growing=True),
    hint="Acquire",
    lit=lambda editor: editor.brush.acquiring,
)
ANY_TIME.add("A", "Acquire tiles, at this size", partial(toggle_acquiring, growing=False))
