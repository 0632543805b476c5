"""Trying a picture on the board, before it is kept."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from enum import Enum
from functools import partial
from typing import TypeVar

from zztpp.editor.artwork.pictures import Canvas, Options, things_of
from zztpp.editor.board.modes import BoardMode
from zztpp.editor.model import board_order, shapes
from zztpp.editor.model.board_edits import Spot, Thing, put_things, room_for_stats
from zztpp.editor.model.brush import NOTHING
from zztpp.editor.state import Editor
from zztpp.formats.board import packed_size
from zztpp.formats.records import ENCODING
from zztpp.storage.editor.pictures import read_picture
from zztpp.storage.files import Place, stem
from zztpp.tiles import CellScreen
from zztpp.tiles.cp437 import encode
from zztpp.ui.toolkit.app import Mouse, View
from zztpp.ui.toolkit.font_palette import Looks, standard_looks
from zztpp.ui.toolkit.keymap import Keymap
from zztpp.ui.toolkit.layout import COLUMNS, clamp
from zztpp.ui.toolkit.square_tiles.layers import PictureLayer
from zztpp.ui.toolkit.styles import CHOSEN
from zztpp.zzt.tools.render_board import render_board

Choice = TypeVar("Choice", bound=Enum)
MOST_STEPS = 9
STATS_LEFT_FOR_PLAY = 20
"""Shots and messages need stats too."""
BYTES_LEFT_FOR_PLAY = 1000


def _next(choice: Choice) -> Choice:
    choices = list(type(choice))
    return choices[(choices.index(choice) + 1) % len(choices)]


class Overview(View):
    """A board that scrolls, shrunk to fit the window and in the shape that the game gives it."""

    fills_window = True

    def __init__(self, cells: CellScreen, looks: Looks, wide: bool) -> None:
        self._picture = cells, looks, wide

    def draw(self, screen: CellScreen) -> None:
        self.app.show_layer(screen, PictureLayer(self.area.inset(bottom=1), *self._picture))
        screen.write(0, self.area.height - 1, "Any key goes back.".center(self.area.width), CHOSEN)

    def key(self, key: str) -> None:
        self.close()

    def mouse(self, mouse: Mouse) -> None:
        if mouse.action == "press":
            self.close()


class PictureMode(BoardMode):
    """The picture replaces all the board, or fills the selection wherever it is not transparent."""

    def __init__(self, editor: Editor, file: Place) -> None:
        super().__init__(editor)
        self.name, self._title, self._picture = file.name, stem(file), read_picture(file)
        self.mask = editor.selection or None
        self._spots = self.mask or shapes.all_spots(editor.board)
        self.options = Options()
        self._convert()

    @property
    def _is_wide(self) -> bool:
        return self.editor.game.ruleset.screen.width < COLUMNS

    @property
    def _has_overview(self) -> bool:
        return self._is_wide and self.editor.app.canvas.has_pixels

    def _show_overview(self) -> None:
        board, looks = self.editor.board.copy(), self.editor.looks or standard_looks()
        put_things(board, self._things, self.mask)
        self.editor.app.push(Overview(render_board(board), looks, self._is_wide))

    def _convert(self) -> None:
        game, looks = self.editor.game, self.editor.looks or standard_looks()
        columns, rows = zip(*self._spots, strict=True)
        left, top = min(columns), min(rows)
        size = max(columns) + 1 - left, max(rows) + 1 - top
        canvas = Canvas(game, looks.font, looks.palette, *size, self._is_wide)
        blank, rest = dict.fromkeys(self._spots, NOTHING), self.editor.board.copy()
        put_things(rest, blank)
        spare_bytes = game.layout.largest_safe_board - packed_size(rest) - BYTES_LEFT_FOR_PLAY
        things = things_of(
            self._picture, canvas, self.options, room_for_stats(rest) - STATS_LEFT_FOR_PLAY, spare_bytes
        )
        self._things = ({} if self.mask else blank) | {
            (left + x, top + y): thing for (x, y), thing in things.items()
        }

    def things(self) -> Mapping[Spot, Thing]:
        return self._things

    def mouse(self, mouse: Mouse, spot: Spot) -> None:
        """A click must not keep a picture that is still being adjusted."""

    def _use(self, options: Options) -> None:
        self.options = options
        self._convert()

    def _adjust(self, by: int, name: str) -> None:
        steps = clamp(getattr(self.options, name) + by, -MOST_STEPS, MOST_STEPS)
        self._use(replace(self.options, **{name: steps}))  # type: ignore[arg-type]

    def _apply_to_new_board(self) -> None:
        draft = self.editor.draft
        board = board_order.new_board(
            encode(self._title).decode(ENCODING)[: draft.game.layout.title_room], draft.game
        )
        draft.go_to(board_order.append_board(draft, board))
        self._convert()
        self.apply()

    keymap: Keymap[PictureMode] = Keymap()
    keymap.add("enter space", "Keep it", BoardMode.apply)
    keymap.add("n", "On a new board", _apply_to_new_board, when=lambda mode: not mode.mask)
    keymap.add("w", "See it whole", _show_overview, when=lambda mode: mode._has_overview)
    # The sidebar has a row for only one of these two.
    keymap.add("escape", "Cancel", BoardMode.leave, hint=lambda mode: "" if mode._has_overview else "Cancel")
    keymap.add(
        "f",
        lambda mode: f"Fit: {mode.options.fit.value}",
        lambda mode: mode._use(replace(mode.options, fit=_next(mode.options.fit))),
    )
    keymap.add(
        "t",
        lambda mode: f"Tiles: {mode.options.material.value}",
        lambda mode: mode._use(replace(mode.options, material=_next(mode.options.material))),
    )
    keymap.add(
        "o",
        lambda mode: f"Objects: {'yes' if mode.options.objects else 'no'}",
        lambda mode: mode._use(replace(mode.options, objects=not mode.options.objects)),
    )


def _add_adjustment(name: str, more: str, more_label: str, less: str, less_label: str) -> None:
    def label(mode: PictureMode) -> str:
        return f"{more_label} {getattr(mode.options, name):+}".removesuffix(" +0")

    PictureMode.keymap.add(more, label, partial(PictureMode._adjust, by=1, name=name))
    PictureMode.keymap.add(less, less_label, partial(PictureMode._adjust, by=-1, name=name))


_add_adjustment("brightness", "+ =", "Lighter", "-", "Darker")
_add_adjustment("contrast", "]", "Harder", "[", "Softer")
_add_adjustment("colour", ".", "Richer", ",", "Greyer")
