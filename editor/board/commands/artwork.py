"""Keys that flip, mirror and turn, and that make a picture into tiles."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import partial

from zztpp.editor.artwork import turning
from zztpp.editor.artwork.turning import Turn, Turned
from zztpp.editor.board.commands.keymaps import DRAW, EDIT
from zztpp.editor.board.modes import PasteMode
from zztpp.editor.dialogs.transfer import file_picker
from zztpp.editor.model.board_edits import Spot
from zztpp.editor.state import Editor
from zztpp.formats import Board
from zztpp.storage.files import Place
from zztpp.ui.toolkit.app import PROBLEM_COLOUR, Refusal


@dataclass
class TurnsInARow:
    """Turns in a row all start from the same board, so that the first loses nothing for good."""

    board: Board = field(default_factory=Board)
    spots: set[Spot] = field(default_factory=set)
    turn: Turn = field(default_factory=Turn)
    result: tuple[Board, set[Spot]] | None = None


def turn_selection(turn: Turn, editor: Editor) -> None:
    if not editor.selection:
        raise Refusal("Select something first: Shift and the arrows, or Ctrl+A for the whole board.")
    turns = editor.memory(TurnsInARow)
    if turns.result != (editor.board, editor.selection):
        turns.board, turns.spots, turns.turn = editor.board.copy(), editor.selection, Turn()
    turns.turn = turns.turn.then(turn)
    turned = turning.turned_board(turns.board, turns.spots, turns.turn)
    editor.draft.board, turns.result = turned.board, (turned.board.copy(), turned.spots)
    editor.select(turned.spots)
    _tell_of_losses(editor, turned)


def _tell_of_losses(editor: Editor, turned: Turned) -> None:
    counts = (turned.cut_off, "found no room"), (turned.covered, "covered")
    if losses := [f"{count} {what}" for count, what in counts if count]:
        editor.app.say(f"Tiles lost: {', '.join(losses)}. Turning back restores them.", PROBLEM_COLOUR)


def turn_paste(turn: Turn, mode: PasteMode) -> None:
    mode.carry(turning.turned_things(mode.editor.game, mode.carried, turn))


for _keys, _turn, _label, _hint in (
    ("alt+h", turning.MIRROR, "Mirror, left to right", "Mirror"),
    ("alt+v", turning.FLIP, "Flip, top to bottom", "Flip"),
    ("alt+w", turning.CLOCKWISE, "Turn clockwise", "Turn right"),
    ("alt+q", turning.ANTICLOCKWISE, "Turn anticlockwise", "Turn left"),
):
    EDIT.add(_keys, _label, partial(turn_selection, _turn), hint=_hint)
    PasteMode.keymap.add(f"{_keys.removeprefix('alt+')} {_keys}", _hint, partial(turn_paste, _turn))


@DRAW("alt+i", "Make a picture into tiles")
def import_picture(editor: Editor) -> None:
    # Starting the editor does not need the library that reads pictures.
    from zztpp.editor.board.art.picture_mode import PictureMode
    from zztpp.storage.editor.pictures import PICTURE_FORMATS

    def show(file: Place) -> None:
        editor.enter_mode(PictureMode(editor, file))

    editor.app.push(file_picker(editor, "Pictures", PICTURE_FORMATS, show))
