"""The shelf: a list of a folder's games, beside the title board and the text of the chosen one."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from math import inf
from pathlib import Path
from typing import NamedTuple

from zztpp.storage.shelves import Shelf, only_game
from zztpp.storage.sources import Source, open_world
from zztpp.tiles import CellScreen
from zztpp.ui.toolkit.app import Mouse, View
from zztpp.ui.toolkit.dialogs import wrapped
from zztpp.ui.toolkit.keymap import Keymap
from zztpp.ui.toolkit.layout import COLUMNS, ROWS, Rect, clamp
from zztpp.ui.toolkit.list_view import FullList, Line, ListView, Piece
from zztpp.ui.toolkit.showing.shown_screen import ShownScreen
from zztpp.ui.toolkit.square_tiles.layers import PictureLayer
from zztpp.ui.toolkit.styles import CHOSEN, HEADING, LINK, RULE, TEXT, FullStyle, ListStyle, Surround

from .preview import Preview, TitlePicture
from .reader import DOS_TEXT, Reader, fitted

NARROWEST_LIST, WIDEST_LIST, FACT_ROWS, FEWEST_TEXT_ROWS = 20, 40, 5, 4
REST_SECONDS = 0.06
"""A game is opened once the cursor has rested on it this long, so a held key is never slowed down."""


class Places(NamedTuple):
    """Where the shelf's parts are. The keys are in the row below them all."""

    names: Rect
    facts: Rect
    picture: Rect
    text: Rect

    @classmethod
    def within(cls, area: Rect, has_text: bool = True) -> Places:
        list_width = clamp(area.width - COLUMNS, NARROWEST_LIST, WIDEST_LIST)
        left, right = area.inset(bottom=1).split_right(area.width - list_width)
        text_rows = max(right.height - ROWS, FEWEST_TEXT_ROWS if has_text else 0)
        return cls(*left.split_bottom(FACT_ROWS), *right.split_bottom(text_rows))


class ShelfStyle(FullStyle):
    wheel_lines = 1

    def body(self, area: Rect) -> Rect:
        return ListStyle().body(Places.within(area).names)

    def draw(self, screen: CellScreen, area: Rect, surround: Surround) -> None:
        area.fill(screen, TEXT)
        ListStyle().draw(screen, Places.within(area).names, surround)


class ShelfView(FullList):
    """`player_for` makes the view that plays a world or a saved game. Closing that leads back here."""

    style = ShelfStyle()
    continues_long_lines = False

    def __init__(self, folder: Path, saves: Path | None, player_for: Callable[[Source], View]) -> None:
        super().__init__()
        self._saves, self._player_for = saves, player_for
        self.caption = folder.resolve().name
        games, folders = Shelf.of(folder)
        self._folder, self._names = folder, [*games, *folders]
        self._lines = [[Piece(game)] for game in games]
        self._lines += [[Piece(f"{inner}\\", LINK)] for inner in folders]
        self.preview = Preview(folder)
        """What is shown. It lags behind the cursor for a moment."""
        self._moved_at = -inf

    @property
    def small_text(self) -> bool:  # type: ignore[override]
        """Small text leaves room for a text file's 80 columns. A game, and its editor, keep their size."""
        return isinstance(self.app.top, ShelfView | Reader)

    @property
    def takes_text(self) -> bool:
        return True

    @property
    def _chosen(self) -> Path:
        return self._folder / self._names[self.index]

    def make_lines(self) -> list[Line]:
        return self._lines

    def go_to(self, index: int, link: int = 0) -> None:
        before = self.index
        super().go_to(index, link)
        self.title = f"{self.index + 1:,} of {len(self._names):,}"
        if self.index != before:
            self._moved_at = self.app.now

    def opened(self) -> None:
        super().opened()
        self._moved_at = self.app.now

    def uncovered(self) -> None:
        self.app.audio.silence()
        self.preview = Preview.of(self.preview.entry, self._saves)  # A game may have been saved.

    def advance(self, now: float) -> float:
        if now < self._moved_at + REST_SECONDS:
            return self._moved_at + REST_SECONDS
        self._catch_up()
        return inf

    def _catch_up(self) -> None:
        if self._names and self.preview.entry != self._chosen:
            self.preview = Preview.of(self._chosen, self._saves)

    def key(self, key: str) -> None:
        if key in ("enter", "tab", "f2"):
            self._catch_up()
        super().key(key)

    def mouse(self, mouse: Mouse) -> None:
        places = Places.within(self.area, bool(self.preview.texts))
        row = mouse.row - self.body.top
        on_cursor = places.names.contains(mouse.column, mouse.row) and self.first + row == self.index
        if mouse.clicks("left") and (on_cursor or places.picture.contains(mouse.column, mouse.row)):
            self.key("enter")
        elif mouse.clicks("left") and places.text.contains(mouse.column, mouse.row):
            self.key("tab")
        elif mouse.button == "left" and (
            mouse.column in places.names.columns or mouse.row >= places.text.bottom
        ):
            super().mouse(mouse)

    def drop(self, file: Path) -> None:
        self._open(file)

    def choose(self) -> None:
        if self._names:
            self._open(self._chosen)

    def _open(self, entry: Path) -> None:
        if game := only_game(entry):
            self.app.push(self._player_for(open_world(game)))
        else:
            self.app.push(ShelfView(entry, self._saves, self._player_for))

    def _go_on(self) -> None:
        save = self.preview.save
        assert save
        save.store.follow_world()  # The saved game finds its world's font and help files by that record.
        self.app.push(self._player_for(open_world(save.file)))

    def draw(self, screen: CellScreen) -> None:
        super().draw(screen)
        preview, body = self.preview, self.body
        places = Places.within(self.area, bool(preview.texts))
        name = self.lines[self.index][0].text if self._names else ""
        screen.write(
            body.left, body.top + self.index - self.first, name.ljust(body.width)[: body.width], CHOSEN
        )
        facts = places.facts.inset(left=1)
        _write_lines(screen, facts, [Piece("─" * (facts.width - 1), RULE), *preview.facts])
        places.picture.fill(screen, DOS_TEXT)
        if preview.picture:
            self._draw_picture(screen, places.picture, preview.picture)
        else:
            room = places.picture.inset(2, places.picture.height // 2 - 1, 2, 0)
            lines = wrapped(preview.remark, room.width)
            _write_lines(screen, room, (Piece(line.center(room.width), DOS_TEXT) for line in lines))
        self._draw_text(screen, places.text)

    def _draw_picture(self, screen: CellScreen, place: Rect, picture: TitlePicture) -> None:
        """A window scales it to fit, in the world's font and palette. A terminal shows its middle rows."""
        if self.app.canvas.has_pixels:
            self.app.show_layer(screen, PictureLayer(place, picture.drawn, picture.looks, picture.wide))
            return
        cells = CellScreen(picture.view.width, min(picture.view.height, place.height))
        cells.stamp(picture.view, 0, (cells.height - picture.view.height) // 2)
        left = place.left + (place.width - cells.width * (2 if picture.wide else 1)) // 2
        top = place.top + (place.height - cells.height) // 2
        if picture.wide and isinstance(screen, ShownScreen):
            screen.reserve_wide(cells, left, top)
        else:
            screen.stamp(cells, left, top)

    def _draw_text(self, screen: CellScreen, place: Rect) -> None:
        """There is room for only its first lines, so blank ones are left out."""
        place.fill(screen, DOS_TEXT)
        if self.preview.texts:
            heading = Piece(f" {self.preview.texts[0].name} ".center(place.width, "─"), HEADING)
            lines = fitted(filter(None, self.preview.first_text), max(place.width, COLUMNS))
            _write_lines(screen, place, [heading])
            _write_lines(screen, place.inset(top=1), (Piece(line, DOS_TEXT) for line in lines))

    keymap: Keymap[ShelfView] = Keymap(ListView.keymap)
    keymap.add("enter", lambda shelf: "Play" if shelf.preview.facts else "Open", choose)
    keymap.add("f2", "Go on from the save", _go_on, when=lambda shelf: shelf.preview.save)
    keymap.add(
        "tab",
        "Read the text",
        lambda shelf: shelf.app.push(Reader(shelf.preview.texts)),
        when=lambda shelf: shelf.preview.texts,
    )
    keymap.add("escape", lambda shelf: "Quit" if shelf.app.views[0] is shelf else "Back", FullList.back)


def _write_lines(screen: CellScreen, place: Rect, lines: Iterable[Piece]) -> None:
    for row, line in zip(place.rows, lines, strict=False):
        screen.write(place.left, row, line.text[: place.width], line.colour)
