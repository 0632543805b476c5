"""Keys that change the board's tiles, and select them."""

from __future__ import annotations

from functools import partial

from zztpp.editor.board.art.text_mode import TextMode
from zztpp.editor.board.commands.keymaps import BOARD, DRAW, EDIT, VIEW
from zztpp.editor.board.modes import BoxMode, GradientMode, LineMode, PasteMode
from zztpp.editor.dialogs.placing import ElementMenu
from zztpp.editor.model import shapes
from zztpp.editor.model.board_edits import erase
from zztpp.editor.model.board_order import new_board
from zztpp.editor.state import Editor
from zztpp.ui.toolkit.app import Refusal
from zztpp.ui.toolkit.dialogs import Question


def open_element_menu(key: str, editor: Editor) -> None:
    editor.app.push(ElementMenu(editor, next(menu for menu in editor.game.menus if menu.key == key)))


def erase_selection(editor: Editor) -> None:
    erase(editor.board, editor.selection or [editor.cursor])


def toggle_drawing(editor: Editor) -> None:
    editor.drawing, editor.pattern_step = not editor.drawing, 0
    editor.brush.acquiring = False
    if editor.drawing:
        editor.plot()


def draw_through_patterns(editor: Editor) -> None:
    """Draw with the next pattern at each step. Pressing the key again reverses the order."""
    editor.drawing = True
    editor.pattern_step = -1 if editor.pattern_step == 1 else 1
    editor.brush.acquiring = False
    editor.plot()


EDIT.add("ctrl+z", "Undo", lambda editor: editor.draft.undo())
EDIT.add("ctrl+y ctrl+shift+z", "Redo", lambda editor: editor.draft.redo())
DRAW.add("space", "Plot", Editor.plot)
EDIT.add("delete backspace", "Erase", erase_selection)
DRAW.add("f1", "Place an item", partial(open_element_menu, "f1"), hint="Item")
DRAW.add("f2", "Place a creature", partial(open_element_menu, "f2"), hint="Beast")
DRAW.add("f3", "Place terrain", partial(open_element_menu, "f3"), hint="Ground")
DRAW.add("f4", "Type text", lambda editor: editor.enter_mode(TextMode(editor)), hint="Text")
DRAW.add("ctrl+l", "Line", lambda editor: editor.enter_mode(LineMode(editor)))
DRAW.add("ctrl+b", "Box", lambda editor: editor.enter_mode(BoxMode(editor)))
DRAW.add("g", "Gradient", lambda editor: editor.enter_mode(GradientMode(editor)), hint="Shade")
DRAW.add("tab", "Draw while moving", toggle_drawing, hint="Draw", lit=lambda editor: editor.drawing)
DRAW.add("shift+tab", "Draw through the patterns", draw_through_patterns)


@DRAW("f", "Fill")
def fill(editor: Editor) -> None:
    editor.put(dict.fromkeys(sorted(editor.fill_area()), editor.brush.thing()))


@DRAW("F", "Fill with a random mix")
def fill_at_random(editor: Editor) -> None:
    mix = editor.brush.mix()
    editor.put({spot: editor.random.choice(mix) for spot in sorted(editor.fill_area())})


@DRAW("u", "Recolour")
def recolour(editor: Editor) -> None:
    for spot in editor.selection or [editor.cursor]:
        editor.board[spot] = editor.game.recoloured(editor.board[spot], editor.brush.colour)


@EDIT("x", "Select connected tiles")
def select_connected(editor: Editor) -> None:
    editor.select(editor.selection | shapes.flood(editor.board, editor.cursor))


@EDIT("X", "Select all such tiles")
def select_similar(editor: Editor) -> None:
    editor.select(editor.selection | shapes.similar(editor.board, editor.cursor))


@EDIT("ctrl+a", "Select the whole board")
def select_all(editor: Editor) -> None:
    editor.select(set(shapes.all_spots(editor.board)))


EDIT.add("escape", "Drop the selection and modes", lambda editor: editor.leave_modes())


@EDIT("ctrl+c", "Copy")
def copy(editor: Editor) -> None:
    editor.copy(editor.selection or {editor.cursor})
    editor.select(set())
    editor.app.say("Copied. Ctrl+V pastes, on any board of any world.")


@EDIT("ctrl+x", "Copy, and fill with the pattern")
def cut(editor: Editor) -> None:
    copy(editor)
    editor.put(dict.fromkeys(editor.copied, editor.brush.thing()))


@EDIT("ctrl+v", "Paste")
def paste(editor: Editor) -> None:
    if not editor.copied:
        raise Refusal("Nothing has been copied.")
    editor.enter_mode(PasteMode(editor))


@BOARD("z", "Clear the board")
def clear_board(editor: Editor) -> None:
    def clear() -> None:
        editor.draft.board = new_board(editor.board.title, editor.game)

    editor.app.push(Question("Clear this board and its settings?", {"No": None, "Yes": clear}))


@VIEW("ctrl+o", "Reveal what is hidden")
def toggle_reveal(editor: Editor) -> None:
    editor.reveal_hidden = not editor.reveal_hidden
