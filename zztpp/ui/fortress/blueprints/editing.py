"""Keeping a blueprint in the library, and opening one in the board editor."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from zztpp.fortress.colony.blueprints.records import Blueprint
from zztpp.fortress.content.raws import Raws
from zztpp.fortress.tools.blueprints.drawing import blueprint_bytes
from zztpp.storage.files import make_folder
from zztpp.storage.fortress.blueprints import LONGEST_NAME, keep_blueprint
from zztpp.storage.sources import board_or_world
from zztpp.ui.lent_editors import BOARD, lent_editor
from zztpp.ui.toolkit.app import App
from zztpp.ui.toolkit.forms import Prompt


def edit_file(app: App, raws: Raws, file: Path, data: bytes, saved: Callable[[Path], object]) -> None:
    """Open the board editor. When it is left, `saved` is given the file, if one was written."""

    def closed(document: Any) -> None:
        if document.was_saved:
            saved(document.file)

    make_folder(file.parent)
    app.push(lent_editor(BOARD)(board_or_world(file, data), closed, raws))
    app.say("F8 has the fortress's things, and F9 the legend. S saves, and Q goes back.")


def ask_to_keep(app: App, raws: Raws, blueprint: Blueprint, kept: Callable[[Path], object]) -> None:
    """Ask for a name, and add the blueprint to the library."""
    blueprint_bytes(raws, blueprint)  # One that no board can hold is refused before it is named.

    def keep(name: str) -> None:
        kept(keep_blueprint(raws, replace(blueprint, name=name)))

    app.push(Prompt("A name for the blueprint", "", keep, LONGEST_NAME))
