"""Keys for drawing a fortress's blueprint. The fortress is slow to import, so they import it late."""

from __future__ import annotations

from zztpp.editor.board.commands.keymaps import DRAW, HELP
from zztpp.editor.state import Editor


def _can_be_blueprint(editor: Editor) -> bool:
    return editor.game.has_blueprints


@DRAW("f8", "Place a fortress's thing", hint="Fort", when=_can_be_blueprint)
def open_palette(editor: Editor) -> None:
    from zztpp.editor.dialogs.blueprints import Palette

    editor.app.push(Palette(editor))


@HELP("f9", "Legend of blueprints", hint="Legend", when=_can_be_blueprint)
def show_legend(editor: Editor) -> None:
    from zztpp.editor.dialogs.blueprints import legend_page

    editor.app.push(legend_page(editor))
