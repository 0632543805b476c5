"""The board editor's view: it draws the editor's state, and sends keys and clicks to the commands."""

from __future__ import annotations

from collections.abc import Callable
from math import inf
from typing import TYPE_CHECKING

from zztpp.editor.board.commands import ANY_TIME, KEYS, WATCHERS
from zztpp.editor.board.sidebar import EditorSidebar
from zztpp.editor.canvas import highlight, picture_of
from zztpp.editor.dialogs.passages import StrayPassages
from zztpp.editor.dialogs.saving import confirm_closing, load, offer_recovery
from zztpp.editor.model import shapes
from zztpp.editor.model.board_edits import Spot, put_things
from zztpp.editor.model.document import Document
from zztpp.editor.state import Editor
from zztpp.formats.records import on_board
from zztpp.storage.editor.recovery import abandoned_recovery_files
from zztpp.storage.files import FileProblem, Place
from zztpp.storage.sources import Source
from zztpp.tiles import CellScreen
from zztpp.ui.toolkit.app import BLINK_SECONDS, PROBLEM_COLOUR, Mouse, View
from zztpp.zzt.state.kinds import WHITE

if TYPE_CHECKING:
    from zztpp.fortress.content.raws import Raws

CURSOR_GLYPH, ANCHOR_COLOUR = 197, 0x4F
RECOVERY_RETRY_SECONDS = 10.0


class EditorView(View):
    """The editor's main screen. `on_close` is given the document that was open when the author left.

    A fortress that opens a blueprint gives its `raws`, so that the palette has what its mod has.
    """

    copies = True
    editor: Editor

    def __init__(
        self, source: Source, on_close: Callable[[Document], object] | None = None, raws: Raws | None = None
    ) -> None:
        self._source, self._on_close, self._raws = source, on_close, raws
        self._last_input = 0.0
        self._board_shown: object = None
        self._recovery_failed_at = -inf
        self._picture_key: object = None
        self._cached_picture = CellScreen()

    def opened(self) -> None:
        self.editor = Editor(self.app, Document(self._source), self._raws)
        self.sidebar, self.looks = EditorSidebar(self.editor), self.editor.looks
        offer_recovery(self.editor, abandoned_recovery_files())

    @property
    def takes_text(self) -> bool:
        return bool(self.editor.mode and self.editor.mode.takes_text)

    def key(self, key: str) -> None:
        editor = self.editor
        self._begin_action()
        self.app.hush()
        if not editor.mode:
            KEYS.run(key, editor)
        elif not editor.mode.key(key):
            ANY_TIME.run(key, editor)

    def _begin_action(self) -> None:
        self._last_input, self.editor.undo_group = self.app.now, None

    def wheel(self, lines: int) -> None:
        self.editor.brush.step(lines)

    def drop(self, file: Place) -> None:
        load(self.editor, file)

    def mouse(self, mouse: Mouse) -> None:
        editor = self.editor
        spot = shapes.clamped(mouse.column + 1, mouse.row + 1)
        over_board = on_board(mouse.column + 1, mouse.row + 1)
        if mouse.action == "press":
            self._begin_action()
            if not over_board:
                self._click_sidebar(mouse)
                return
            editor.undo_group, editor.selection_start = mouse, None
        # A drag counts only if it began on the board, and not in a dialog that has since closed.
        press = editor.undo_group if isinstance(editor.undo_group, Mouse) else None
        hovering = mouse.action == "move" and over_board
        if editor.mode and press and press.button == "right":
            editor.mode, editor.undo_group = None, None
        elif editor.mode and (press or hovering):
            editor.mode.mouse(mouse, spot)
        elif press and mouse.action in ("press", "drag"):
            self._stroke(press, spot, begins=mouse is press)
        if mouse.action == "release" and press:
            editor.draft.commit(press)
            editor.undo_group = None

    def _click_sidebar(self, mouse: Mouse) -> None:
        key = self.sidebar.pressed(mouse)
        if key is None:
            self.sidebar.click_brush(mouse)
        # The brush's buttons keep their meaning while text is typed, when their keys would be letters.
        elif not ANY_TIME.run(key, self.editor):
            self.key(key)

    def _stroke(self, press: Mouse, spot: Spot, begins: bool) -> None:
        """Act on a press or a drag over the board. `press` is the click with which it began."""
        editor = self.editor
        if begins:
            editor.draft.cursor = spot
        if "shift+" in press.modifiers:
            editor.select_to(spot)
        elif press.button == "middle" or "ctrl+" in press.modifiers:
            if begins:
                self.key("enter")
        elif press.button == "right":
            if begins:
                self.key("insert")
        elif begins:
            editor.plot()
        else:
            editor.walk_to(spot, drawing=True)

    def advance(self, now: float) -> float:
        for watch in WATCHERS:
            watch(self.editor)
        return inf

    def settle(self) -> None:
        """Record whatever a command or a dialog has changed as an undo step, so that none of them has to."""
        editor = self.editor
        if editor.finished:
            self._leave()
            return
        if editor.stray_passages:
            self._ask_about_passages()
        editor.draft.commit(editor.undo_group)
        self.caption, self.looks = editor.title, editor.looks
        self._update_recovery()
        self._warn_of_damage()

    def _ask_about_passages(self) -> None:
        """Ask where new passages lead. The answers are part of the undo step that brought them."""
        editor = self.editor
        editor.undo_group = editor.undo_group or object()
        strays, editor.stray_passages = editor.stray_passages, {}
        self.app.push(StrayPassages(editor, strays))

    def _update_recovery(self) -> None:
        if self.app.now < self._recovery_failed_at + RECOVERY_RETRY_SECONDS:
            return
        try:
            self.editor.document.update_recovery(self.app.now)
        except FileProblem as problem:
            is_first_failure = self._recovery_failed_at == -inf
            self._recovery_failed_at = self.app.now
            if is_first_failure:
                self.app.say(f"No copy can be kept for recovery: {problem}", PROBLEM_COLOUR)

    def _warn_of_damage(self) -> None:
        """Warn the author on arriving at a damaged board."""
        draft = self.editor.draft
        has_arrived = self._board_shown != (draft, draft.number)
        self._board_shown = draft, draft.number
        if has_arrived and (damage := draft.board.damage):
            warning = f"This board is damaged: {damage}. If you edit it, only what shows is kept."
            self.app.say(warning, PROBLEM_COLOUR)

    def _leave(self) -> None:
        self.editor.document.discard_recovery()
        self.close()
        if self._on_close:
            self._on_close(self.editor.document)

    def keep_work(self, after_error: bool) -> None:
        self.editor.document.write_recovery()

    def holds_up_quitting(self) -> bool:
        def leave_and_quit() -> None:
            self._leave()
            self.app.quit()

        confirm_closing(self.editor, leave_and_quit)
        return True

    def _picture(self) -> CellScreen:
        """Return the board's picture, with a preview of what the mode would put on it."""
        editor = self.editor
        if editor.mode and (things := editor.mode.things()):
            preview = editor.board.copy()
            put_things(preview, things, editor.mode.mask)
            return picture_of(preview, editor.reveal_hidden)
        key = editor.draft.boards[editor.draft.number], editor.reveal_hidden
        if key != self._picture_key:
            self._picture_key, self._cached_picture = key, picture_of(editor.board, editor.reveal_hidden)
            if editor.draws_blueprint:
                from zztpp.editor.dialogs.blueprints import draw_workshop_frames  # Slow to import.

                draw_workshop_frames(editor, self._cached_picture)
        return self._cached_picture

    def draw(self, screen: CellScreen) -> None:
        editor = self.editor
        screen.stamp(self._picture(), 0, 0)
        if not editor.mode:
            highlight(screen, editor.selection)
        elif anchor := editor.mode.anchor:
            screen.put(anchor[0] - 1, anchor[1] - 1, CURSOR_GLYPH, ANCHOR_COLOUR)
        blinks = (self.app.now - self._last_input) // (2 * BLINK_SECONDS)
        if self.on_top and blinks % 2 == 0:
            screen.put(editor.cursor[0] - 1, editor.cursor[1] - 1, CURSOR_GLYPH, WHITE)
        self.sidebar.draw(screen)
