"""The board editor's view: it draws the editor's state, and sends keys and clicks to the commands."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from math import inf
from typing import TYPE_CHECKING

from zztpp.editor.board.commands import ANY_TIME, KEYS, WATCHERS
from zztpp.editor.board.panels.arrangement import arrange
from zztpp.editor.board.panels.board_pane import KEY_MARGIN, BoardPane
from zztpp.editor.board.panels.findings_panel import FindingsPanel
from zztpp.editor.board.panels.menu_bar import draw_menu_bar, menu_at
from zztpp.editor.board.panels.program_panel import ProgramPanel
from zztpp.editor.board.sidebar import EditorSidebar
from zztpp.editor.canvas import faded_picture
from zztpp.editor.dialogs.boards import offer_neighbour
from zztpp.editor.dialogs.passages import StrayPassages
from zztpp.editor.dialogs.saving import confirm_closing, load, offer_recovery
from zztpp.editor.model.board_edits import Spot
from zztpp.editor.model.document import Document
from zztpp.editor.state import Editor
from zztpp.storage.editor.recovery import abandoned_recovery_files
from zztpp.storage.editor.worlds import stamp_of
from zztpp.storage.files import FileProblem, Place
from zztpp.storage.settings import BLINKING
from zztpp.storage.sources import Source
from zztpp.tiles import CellScreen
from zztpp.tiles.directions import SIDES
from zztpp.ui.toolkit.app import BLINK_SECONDS, PROBLEM_COLOUR, Mouse, View
from zztpp.ui.toolkit.layout import COLUMNS, ROWS

if TYPE_CHECKING:
    from zztpp.fortress.content.raws import Raws

WHEEL_LINES = 3
IDLE_AFTER_SECONDS, IDLE_SLICE_SECONDS = 0.1, 0.003
"""The world is checked once no key has come for a moment, in slices so short that the next does not wait."""
RECOVERY_RETRY_SECONDS = 10.0


class EditorView(View):
    """The editor's main screen. `on_close` is given the document that was open when the author left.

    A fortress that opens a blueprint gives its `raws`, so that the palette has what its mod has.
    """

    copies = fills_window = True
    editor: Editor

    def __init__(
        self, source: Source, on_close: Callable[[Document], object] | None = None, raws: Raws | None = None
    ) -> None:
        self._source, self._on_close, self._raws = source, on_close, raws
        self._last_input = 0.0
        self._board_shown: object = None
        self._recovery_failed_at = -inf
        self._pointer = -1, -1
        self._idle_work: Iterator[None] | None = None
        self._idle_work_for: object = None

    def opened(self) -> None:
        self.editor = Editor(self.app, Document(self._source), self._raws)
        self.sidebar, self.looks = EditorSidebar(self.editor), self.editor.looks
        self.board_pane = BoardPane(self.editor)
        self.panels = self.program_panel, self.findings_panel = (
            ProgramPanel(self.editor),
            FindingsPanel(self.editor),
        )
        self._lay_out()
        offer_recovery(self.editor, abandoned_recovery_files())

    def _lay_out(self) -> None:
        self.parts = parts = arrange(self.area, self.editor.game.width, self.editor.shows_panels)
        self.small_text = self.editor.shows_panels
        self.board_pane.put_at(parts.board)
        self.program_panel.place, self.findings_panel.place = parts.program, parts.findings

    @property
    def blinking(self) -> bool:
        return bool(self.app.settings.get(BLINKING, self.editor.document.source))

    @property
    def takes_text(self) -> bool:
        return bool(self.editor.mode and self.editor.mode.takes_text)

    def key(self, key: str) -> None:
        editor = self.editor
        self._begin_action()
        self.board_pane.margin = KEY_MARGIN
        self.app.hush()
        if not editor.mode:
            KEYS.run(key, editor)
        elif not editor.mode.key(key):
            ANY_TIME.run(key, editor)

    def _begin_action(self) -> None:
        self._last_input, self.editor.undo_group = self.app.now, None

    def wheel(self, lines: int) -> None:
        """Scroll what the mouse points at. Where nothing scrolls, change the pattern."""
        self._lay_out()
        pane = self.board_pane
        if panel := next((panel for panel in self.panels if panel.place.contains(*self._pointer)), None):
            panel.first += lines * WHEEL_LINES
        elif pane.scrolls_far and self._pointer[0] < pane.place.right:
            pane.scroll_to(pane.first[0], pane.first[1] + lines * WHEEL_LINES)
        else:
            self.editor.brush.step(lines)

    def drop(self, file: Place) -> None:
        load(self.editor, file)

    def mouse(self, mouse: Mouse) -> None:
        self._lay_out()
        editor, pane, self._pointer = self.editor, self.board_pane, (mouse.column, mouse.row)
        pointed_at = pane.spot_at(*self._pointer)
        over_board = pane.place.contains(*self._pointer) and editor.board.has_place(*pointed_at)
        spot, pane.margin = editor.clamped(*pointed_at), 0
        if mouse.action == "press":
            self._begin_action()
            if not over_board:
                self._click_off_board(mouse)
                return
            editor.undo_group, editor.selection_start = mouse, None
        # A drag counts only if it began on the board, and not in a dialog that has since closed.
        press = editor.undo_group if isinstance(editor.undo_group, Mouse) else None
        if mouse.action == "drag":
            self.sidebar.drag_scroll_bar(mouse, pane)
        elif mouse.action == "release":
            self.sidebar.end_drag()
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

    def _click_off_board(self, mouse: Mouse) -> None:
        editor = self.editor
        if mouse.column >= self.area.right - self.sidebar.width:
            self._click_sidebar(mouse)
        elif self.parts.board.contains(*self._pointer):
            self._click_neighbour()
        else:
            editor.mode = None  # The commands expect that no mode is active.
            if self.parts.menus.contains(*self._pointer):
                self.app.push(menu_at(editor, mouse.column))
            for panel in self.panels:
                if panel.place.contains(*self._pointer):
                    panel.click(mouse.row)

    def _click_neighbour(self) -> None:
        """Go to the board that was clicked, or offer to add one there."""
        editor, pane = self.editor, self.board_pane
        offset, spot = pane.neighbour_at(pane.spot_at(*self._pointer))
        if (number := pane.neighbours().get(offset)) is not None:
            editor.draft.go_to(number)
            editor.draft.cursor, pane.margin = spot, KEY_MARGIN
        elif offset in SIDES and not editor.mode:
            offer_neighbour(editor, SIDES.index(offset))

    def _click_sidebar(self, mouse: Mouse) -> None:
        key = self.sidebar.pressed(mouse)
        if key is None:
            self.sidebar.click(mouse, self.board_pane)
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
        self._lay_out()
        return self._work_while_idle(now) if self.area.height > ROWS or self.area.width > COLUMNS else inf

    @property
    def is_busy(self) -> bool:
        """Whether it has work left to do between keys."""
        return self._idle_work is not None

    def _work_while_idle(self, now: float) -> float:
        """Do a slice of what a large window needs done, and return when to go on."""
        editor = self.editor
        # A help file that comes or goes changes the findings, and the stamp of its folder.
        beside = stamp_of(editor.document.file.parent)
        wanted = editor.draft.version, beside, bool(self.parts.findings.height), editor.draws_blueprint
        if wanted != self._idle_work_for:
            self._idle_work_for, self._idle_work = wanted, self._idle_steps()
        if not self._idle_work:
            return inf
        if now < self._last_input + IDLE_AFTER_SECONDS or isinstance(self.editor.undo_group, Mouse):
            return now + IDLE_AFTER_SECONDS / 2
        ends = time.perf_counter() + IDLE_SLICE_SECONDS
        for _ in self._idle_work:
            if time.perf_counter() >= ends:
                return now
        self._idle_work = None
        return inf

    def _idle_steps(self) -> Iterator[None]:
        """Check the world, and then draw its boards, so that none is drawn first during a key press."""
        if self.parts.findings.height:
            yield from self.findings_panel.check()
        game = self.editor.game
        for packed in self.editor.draft.version.boards[: game.layout.most_boards]:
            faded_picture(packed, game)
            yield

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
        self._lay_out()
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

    def draw(self, screen: CellScreen) -> None:
        self._lay_out()
        blinks = (self.app.now - self._last_input) // (2 * BLINK_SECONDS)
        self.board_pane.draw(screen, shows_cursor=self.on_top and blinks % 2 == 0)
        for panel in self.panels:
            panel.draw(screen)
        if self.parts.menus.height:
            draw_menu_bar(screen, self.parts.menus)
        self.sidebar.draw(screen, self.board_pane)
