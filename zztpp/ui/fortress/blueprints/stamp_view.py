"""The map with a blueprint in hand, which is turned, mirrored and stamped where the preview shows it."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from zztpp.fortress.colony.blueprints.foresight import bill_of, prospects_of
from zztpp.fortress.colony.blueprints.laying_out import Layout, lay_out
from zztpp.fortress.colony.blueprints.records import Blueprint
from zztpp.fortress.colony.blueprints.stamping import KEY, stamp_blueprint
from zztpp.fortress.colony.blueprints.supplying import amount_of
from zztpp.fortress.colony.blueprints.turning import extent, mirrored, size_in_words, turned
from zztpp.fortress.colony.work.prospects import Prospects
from zztpp.fortress.colony.work.supplies import candidates
from zztpp.fortress.prose import capital, counted
from zztpp.storage.files import read_file
from zztpp.storage.fortress.blueprints import load_blueprint
from zztpp.tiles import CellScreen
from zztpp.ui.fortress.colony.fort_map import FortMap
from zztpp.ui.fortress.colony.panels.pointing import about_preview
from zztpp.ui.fortress.map_view import MapView
from zztpp.ui.fortress.picture.plans import draw_blueprint
from zztpp.ui.fortress.site_picture import fort_patch
from zztpp.ui.fortress.site_view import ZOOMING
from zztpp.ui.toolkit.app import Mouse
from zztpp.ui.toolkit.keymap import Keymap
from zztpp.ui.toolkit.layout import clamp
from zztpp.ui.toolkit.list_view import flowed
from zztpp.ui.toolkit.manual import help_page
from zztpp.ui.toolkit.sidebar import Sidebar
from zztpp.ui.toolkit.styles import BAD, FIGURE, GOOD, LABEL, TEXT

from .editing import ask_to_keep, edit_file

Original = Callable[[], tuple[Path, bytes]]
"""It returns the file that a blueprint is saved to when it is edited, and the bytes to start from."""


class StampView(FortMap):
    """Time stands still while it is open. The cursor holds the blueprint's handle."""

    open_world = None
    foot_rows, key_columns = 3, 2

    def __init__(self, under: FortMap, blueprint: Blueprint, original: Original | None = None) -> None:
        super().__init__(under.fort)
        self.under, self.blueprint, self.original = under, blueprint, original
        self.x, self.y, self.z, self.zoom = under.x, under.y, under.z, under.zoom
        self.caption = "Blueprint"
        self.level = 0
        """The level of the blueprint that is shown, counted up from its handle."""
        self._foreseen: tuple[int, Layout, Prospects] | None = None
        self._bill: list[tuple[str, int, int]] = []

    def hold(self, blueprint: Blueprint) -> None:
        self.blueprint, self._foreseen = blueprint, None
        self.level = self.level if self.level in extent(blueprint)[2] else 0

    def foreseen(self) -> tuple[Layout, Prospects]:
        if not self._foreseen or self._foreseen[0] != self.cell:
            layout = lay_out(self.fort, self.blueprint, self.cell)
            self._foreseen = self.cell, layout, prospects_of(self.fort, layout)
            self._bill = [
                (amount_of(self.fort.raws, wanted, count), count, len(candidates(self.fort, wanted)))
                for wanted, count in bill_of(self.fort, layout).most_common()
            ]
        return self._foreseen[1:]

    def has_levels(self) -> bool:
        return len(extent(self.blueprint)[2]) > 1

    def show_next_level(self) -> None:
        levels = extent(self.blueprint)[2]
        self.level = self.level - 1 if self.level > levels[0] else levels[-1]

    def stamp(self) -> None:
        """It stays in hand. The preview stays until it moves, or its own plans would turn it red."""
        left_out = len(self.foreseen()[0].refused)
        stamp_blueprint(self.fort, self.blueprint, self.cell)
        but = f", but for {counted(left_out, 'red tile')}" if left_out else ""
        self.app.say(f"Stamped{but}. Esc puts it down, and then {KEY.upper()} shows how the work goes.")

    def put_down(self) -> None:
        self.under.jump_to(self.cell)

    def _take_up(self, file: Path) -> None:
        self.original = lambda: (file, read_file(file))
        self.hold(load_blueprint(self.fort.raws, file))

    def keep(self) -> None:
        def kept(file: Path) -> None:
            self._take_up(file)
            self.app.say(f"Kept as {file}")

        ask_to_keep(self.app, self.fort.raws, self.blueprint, kept)

    def edit(self) -> None:
        """A copy has no file yet, so it is named and kept first."""

        def kept(file: Path) -> None:
            self._take_up(file)
            self.edit()

        if self.original:
            edit_file(self.app, self.fort.raws, *self.original(), self._take_up)
        else:
            ask_to_keep(self.app, self.fort.raws, self.blueprint, kept)

    def key(self, key: str) -> None:
        self.app.hush(problem_too=True)
        super().key(key)

    def pointed(self, mouse: Mouse, x: int, y: int) -> None:
        if mouse.clicks("right"):
            self.put_down()
            return
        self.move_to(x, y, margin=0)
        if mouse.clicks("left"):
            self.stamp()

    def draw_picture(self, screen: CellScreen) -> None:
        self.keep_cursor_in_view()
        (layout, prospects), fort = self.foreseen(), self.fort
        patch = fort_patch(fort, clamp(self.z + self.level, 1, fort.ground.depth - 2), self.in_view, 0, {})
        draw_blueprint(fort, patch, layout, prospects)
        self.put_cursor(patch.tiles, keeps_colour=True)
        self.show_tiles(screen, patch.tiles)
        # No reason is cut short: the foot grows over the map if it must.
        lines = flowed(about_preview(prospects), self.foot.width - 2)
        _, foot = self.area.inset(right=self.sidebar_width).split_bottom(max(len(lines), self.foot_rows))
        foot.fill(screen, TEXT)
        for row, line in zip(foot.rows, lines, strict=False):
            column = 1
            for piece in line:
                screen.write(column, row, piece.text, piece.colour)
                column += len(piece.text)

    def fill_sidebar(self, sidebar: Sidebar) -> None:
        blueprint, levels = self.blueprint, extent(self.blueprint)[2]
        sidebar.say(f"{capital(blueprint.name)} {size_in_words(blueprint)}", GOOD)
        sidebar.say(f"Handle at level {self.z - self.fort.ground.place_of(self.fort.entrance)[2]}")
        if self.has_levels():
            sidebar.say(f"Showing its level {levels[-1] - self.level + 1} of {len(levels)}")
        if blueprint.notes:
            sidebar.rule()
            more = f" ({len(blueprint.notes) - 1} more: E, F9)" if blueprint.notes[1:] else ""
            sidebar.say(blueprint.notes[0] + more, BAD)
        sidebar.rule()
        sidebar.line("It takes       In stock", LABEL)
        for words, count, in_stock in self._bill:
            sidebar.line(f"{words:<19.19}{in_stock:>4}", TEXT if in_stock >= count else FIGURE)

    keymap: Keymap[StampView] = Keymap(MapView.keymap, ZOOMING)
    keymap.add("enter", "Stamp it here", lambda view: view.stamp(), hint="Stamp")
    keymap.add("escape", "Put it down", lambda view: view.put_down(), hint="Done")
    keymap.add("r", "Turn it clockwise", lambda view: view.hold(turned(view.blueprint)), hint="Turn")
    keymap.add("m", "Mirror it", lambda view: view.hold(mirrored(view.blueprint)), hint="Mirror")
    keymap.add("< pageup", "Move it a level up", lambda view: view.change_level(1), hint="Up")
    keymap.add("> pagedown", "Move it a level down", lambda view: view.change_level(-1), hint="Down")
    keymap.add("e", "Edit it in the board editor", lambda view: view.edit(), hint="Edit")
    keymap.add("k", "Keep it in your library", lambda view: view.keep(), hint="Keep")
    keymap.add(
        "l tab",
        "Show its next level",
        lambda view: view.show_next_level(),
        hint="Levels",
        when=lambda view: view.has_levels(),
    )
    keymap.add("h ? f1", "Help", lambda view: view.app.push(help_page(view, "blueprints")))
