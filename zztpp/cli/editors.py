"""Lending the editors to the fortress's screens. Start-up does not need them, so each is imported late."""

from __future__ import annotations

from typing import Any

from zztpp.ui.fortress.editors import BOARD, LENT
from zztpp.ui.toolkit.app import View


def _board_editor(*arguments: Any) -> View:
    from zztpp.editor.board.view import EditorView

    return EditorView(*arguments)


def lend_editors() -> None:
    LENT[BOARD] = _board_editor
