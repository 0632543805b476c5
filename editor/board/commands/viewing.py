"""Keys that choose what the window shows."""

from __future__ import annotations

from zztpp.editor.board.commands.keymaps import VIEW
from zztpp.editor.state import Editor


@VIEW("alt+1", lambda editor: "Hide the panels" if editor.shows_panels else "Show the panels")
def toggle_panels(editor: Editor) -> None:
    editor.shows_panels = not editor.shows_panels


@VIEW("ctrl+e", "Show what the player sees", lit=lambda editor: editor.shows_sight)
def toggle_sight(editor: Editor) -> None:
    editor.shows_sight = not editor.shows_sight
    if editor.shows_sight:
        editor.app.say("What a player at the cursor cannot see is dimmed: beyond a torch, or out of view.")


@VIEW("alt+2", "Wide tiles, as in play", when=lambda editor: editor.game.tile_width > 1)
def toggle_wide_tiles(editor: Editor) -> None:
    editor.shows_wide_tiles = not editor.shows_wide_tiles
