"""Asking for the new name of a flag, an object or a label."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

from zztpp.editor.check.help_files import files_in_folder
from zztpp.editor.dialogs.search.preview import Preview
from zztpp.editor.program.state import ProgramEditor
from zztpp.editor.search.edits import Plan
from zztpp.editor.search.renaming import plan_flag_rename, plan_label_rename, plan_object_rename
from zztpp.editor.search.symbols import FlagName, LabelName, ObjectName, Symbol
from zztpp.editor.state import Editor
from zztpp.ui.toolkit.forms import Prompt

NOUNS = {FlagName: "flag", ObjectName: "object", LabelName: "label"}


def ask_to_rename(editor: Editor, symbol: Symbol, program: ProgramEditor | None = None) -> None:
    draft, read = editor.draft, cache(files_in_folder(editor.document.source.folder))
    asked = f"Rename the {NOUNS[type(symbol)]} {symbol.name}"

    def preview(typed: str) -> None:
        new = typed.strip().lstrip("@:")

        def make_plan(boards: Sequence[int]) -> Plan:
            if isinstance(symbol, FlagName):
                return plan_flag_rename(draft, symbol, new)
            if isinstance(symbol, ObjectName):
                return plan_object_rename(draft, symbol, new, boards, read)
            return plan_label_rename(draft, symbol, new, boards, read)

        # Flags are shared by the whole world, but no message leaves its board.
        board = None if isinstance(symbol, FlagName) else symbol.board
        editor.app.push(Preview(editor, f"{asked} to {new}", make_plan, board, board is None, program))

    editor.app.push(Prompt(f"{asked} to", symbol.name.lower(), preview))
