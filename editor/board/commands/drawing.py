"""Keys that change the board's tiles, and select them."""

from __future__ import annotations

from functools import partial

from zztpp.editor.board.commands.keymaps import BETWEEN_MODES as KEYS
from zztpp.editor.board.modes import Pasting, Shading, Shaping, Typing
from zztpp.editor.dialogs.placing import ThingMenu
from zztpp.editor.model import shapes
from zztpp.editor.model.board_edits import erase, lift
from zztpp.editor.model.board_order import new_board
from zztpp.editor.model.brush import recoloured
from zztpp.editor.state import Editor
from zztpp.ui.toolkit.app import Refusal
from zztpp.ui.toolkit.dialogs import Question

KEYS.add("ctrl+z", "Undo", lambda editor: editor.draft.undo())
KEYS.add("ctrl+y ctrl+shift+z", "Redo", lambda editor: editor.draft.redo())
KEYS.add("space", "Plot", lambda editor: editor.plot())
KEYS.add("delete backspace", "Erase", lambda editor: erase(editor.board, editor.selection or [editor.cursor]))
KEYS.add("f1", "Place an item", lambda editor: editor.app.push(ThingMenu(editor, "Items")))
KEYS.add("f2", "Place a creature", lambda editor: editor.app.push(ThingMenu(editor, "Creatures")))
KEYS.add("f3", "Place terrain", lambda editor: editor.app.push(ThingMenu(editor, "Terrain")))
KEYS.add("f4", "Type text", lambda editor: editor.enter_mode(Typing(editor)))
KEYS.add("ctrl+l", "Line", lambda editor: editor.enter_mode(Shaping(editor, "Line", shapes.line)))
KEYS.add("ctrl+b", "Box", lambda editor: editor.enter_mode(Shaping(editor, "Box", shapes.frame)))
KEYS.add("g", "Gradient", lambda editor: editor.enter_mode(Shading(editor)))


def draw(cycling: bool, editor: Editor) -> None:
    editor.drawing = cycling or not editor.drawing
    editor.pattern_step = (-editor.pattern_step or 1) if cycling else 0
    editor.brush.acquiring = False
    if editor.drawing:
        editor.plot()


KEYS.add("tab", "Draw while moving", partial(draw, False))
KEYS.add("shift+tab", "Draw through the patterns", partial(draw, True))


@KEYS("f", "Fill")
def fill(editor: Editor) -> None:
    editor.put(dict.fromkeys(sorted(editor.area()), editor.brush.thing()))


@KEYS("F", "Fill with a random mix")
def fill_at_random(editor: Editor) -> None:
    ramp = editor.brush.ramp()
    editor.put({spot: editor.random.choice(ramp) for spot in sorted(editor.area())})


@KEYS("u", "Recolour")
def recolour(editor: Editor) -> None:
    for spot in editor.selection or [editor.cursor]:
        editor.board[spot] = recoloured(editor.board[spot], editor.brush.colour)


@KEYS("x", "Select connected tiles")
def select_connected(editor: Editor) -> None:
    editor.select(editor.selection | shapes.flood(editor.board, editor.cursor))


@KEYS("X", "Select all such tiles")
def select_similar(editor: Editor) -> None:
    editor.select(editor.selection | shapes.similar(editor.board, editor.cursor))


@KEYS("ctrl+a", "Select the whole board")
def select_all(editor: Editor) -> None:
    editor.select(set(shapes.EVERYWHERE))


KEYS.add("escape", "Drop the selection and modes", lambda editor: editor.leave_modes())


@KEYS("ctrl+c", "Copy")
def copy(editor: Editor) -> None:
    editor.copied = lift(editor.board, editor.selection or {editor.cursor})
    editor.select(set())
    editor.app.say("Copied. Ctrl+V pastes, on any board of any world.")


@KEYS("ctrl+x", "Copy, and fill with the pattern")
def cut(editor: Editor) -> None:
    copy(editor)
    editor.put(dict.fromkeys(editor.copied, editor.brush.thing()))


@KEYS("ctrl+v", "Paste")
def paste(editor: Editor) -> None:
    if not editor.copied:
        raise Refusal("Nothing has been copied.")
    editor.enter_mode(Pasting(editor))


@KEYS("z", "Clear the board")
def clear_board(editor: Editor) -> None:
    def clear() -> None:
        editor.draft.board = new_board(editor.board.title)

    editor.app.push(Question("Clear this board and its settings?", {"No": None, "Yes": clear}))


@KEYS("ctrl+o", "Reveal what is hidden")
def reveal(editor: Editor) -> None:
    editor.reveal_hidden ^= True
