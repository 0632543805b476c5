"""Keys that check, search and rename across the world, in the board editor and in the program editor."""

from __future__ import annotations

from collections.abc import Callable

from zztpp.editor.board.commands.keymaps import WORLD
from zztpp.editor.check.live import survey_of
from zztpp.editor.dialogs.findings import show_findings
from zztpp.editor.dialogs.search import labels
from zztpp.editor.dialogs.search.flags import FlagList, FlagUses
from zztpp.editor.dialogs.search.places import go_to_place
from zztpp.editor.dialogs.search.renaming import ask_to_rename
from zztpp.editor.dialogs.search.text import replace_in_programs, search_programs
from zztpp.editor.model.board_edits import program_holder
from zztpp.editor.program.commands import KEYS as PROGRAM_KEYS
from zztpp.editor.program.state import ProgramEditor
from zztpp.editor.search.symbols import FlagName, ObjectName, Symbol, symbol_at
from zztpp.editor.state import Editor
from zztpp.ui.toolkit.app import Refusal
from zztpp.ui.toolkit.dialogs import Choice


def list_flags(editor: Editor, program: ProgramEditor | None = None) -> None:
    editor.app.push(FlagList(editor, program))


def list_labels(editor: Editor, program: ProgramEditor | None = None) -> None:
    editor.app.push(labels.LabelList(editor, program))


def offer_to_rename(editor: Editor) -> None:
    choices = {
        "Object": lambda: editor.app.push(labels.ObjectList(editor)),
        "Label": lambda: editor.app.push(labels.LabelList(editor, to_rename=True)),
        "Flag": lambda: editor.app.push(FlagList(editor, to_rename=True)),
    }
    editor.app.push(Choice("Rename everywhere", choices))


WORLD.add("f7", "Check the world", show_findings, hint="Check")
WORLD.add("ctrl+f", "Search all programs", search_programs, hint="Find")
WORLD.add("ctrl+h", "Replace in all programs", replace_in_programs)
WORLD.add("alt+r", "Rename object, label, flag", offer_to_rename)
WORLD.add("alt+f", "Flags", list_flags)
WORLD.add("alt+l ctrl+g", "Labels and their senders", list_labels)


def _symbol_at_cursor(editor: Editor, program: ProgramEditor) -> Symbol | None:
    number, holder = editor.draft.number, program_holder(editor.board, program.stat_index)
    return symbol_at(survey_of(editor.draft, number).wiring, number, holder, program.script.cursor)


def follow(editor: Editor, program: ProgramEditor) -> None:
    """Go from a message to its label, or list who uses the label, flag or name under the cursor."""
    number, holder = editor.draft.number, program_holder(editor.board, program.stat_index)
    wiring, symbol = survey_of(editor.draft, number).wiring, _symbol_at_cursor(editor, program)
    if symbol is None:
        list_labels(editor, program)
    elif isinstance(symbol, FlagName):
        editor.app.push(FlagUses(editor, symbol, program))
    elif sent := next(
        (sent for sent in wiring.programs[holder].sent if sent.line == program.script.row + 1), None
    ):
        places = labels.destinations_of(wiring, number, holder, sent)
        if not places:
            raise Refusal(f"{sent.word.text} reaches no label.")
        if len(places) == 1:
            go_to_place(editor, places[0], program)
        else:
            editor.app.push(labels.Destinations(editor, sent, places, program))
    elif isinstance(symbol, ObjectName):
        editor.app.push(labels.ObjectUses(editor, symbol, program))
    else:
        editor.app.push(labels.LabelSenders(editor, symbol, program))


def rename_at_cursor(editor: Editor, program: ProgramEditor) -> None:
    symbol = _symbol_at_cursor(editor, program)
    if symbol is None:
        raise Refusal("Put the cursor on a flag, a label or an object's name.")
    ask_to_rename(editor, symbol, program)


def _add_program_key(
    keys: str, label: str, command: Callable[[Editor, ProgramEditor], None], hint: str | None = None
) -> None:
    def run(program: ProgramEditor) -> None:
        if program.board_editor:
            command(program.board_editor, program)

    PROGRAM_KEYS.add(keys, label, run, when=lambda program: program.board_editor, hint=hint)


_add_program_key("ctrl+g", "Go to label or sender", follow, hint="Go to label")
_add_program_key("alt+r", "Rename everywhere", rename_at_cursor, hint="Rename")
_add_program_key("alt+l", "Labels", list_labels)
_add_program_key("alt+f", "Flags", list_flags)
_add_program_key("ctrl+shift+f", "Search all programs", search_programs)
_add_program_key("ctrl+shift+h", "Replace in all programs", replace_in_programs)
