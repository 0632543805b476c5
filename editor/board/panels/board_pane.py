"""The board among its neighbours. It scrolls if it is larger than its room."""

from __future__ import annotations

from collections.abc import Iterator

from zztpp.editor.board.panels.arrangement import NOWHERE
from zztpp.editor.canvas import Drawn, faded, faded_picture, highlighted, picture_of, stored_picture
from zztpp.editor.model.board_edits import Spot, put_things
from zztpp.editor.model.shapes import in_sight
from zztpp.editor.state import Editor
from zztpp.tiles import CellScreen
from zztpp.tiles.directions import SIDES
from zztpp.ui.toolkit.layout import Rect, clamp
from zztpp.ui.toolkit.showing.shown_screen import ShownScreen
from zztpp.ui.toolkit.styles import CAPS
from zztpp.zzt.state.game_state import TITLE_BOARD
from zztpp.zzt.state.kinds import WHITE

CURSOR_GLYPH, ANCHOR_COLOUR, NO_BOARD_COLOUR, ADD_COLOUR = 197, 0x4F, 0x08, 0x07
KEY_MARGIN = 5
"""The keys scroll the board when the cursor comes this near the pane's edge."""
OVERSCROLL = 3
"""A board that scrolls goes this far past its edge, to show its neighbour."""
ARROWS = "▲▼◄►"
SHORTEST_LABEL = 6

Offset = tuple[int, int]
"""A place among the boards, counted from the current one."""


def _limited(first: int, size: int, room: int) -> int:
    """Return the nearest allowed first tile in view along one axis. A board that fits is centred."""
    if size <= room:
        return -((room - size) // 2)
    overscroll = OVERSCROLL if size - room > OVERSCROLL else 0
    return clamp(first, -overscroll, size + overscroll - room)


def _followed(first: int, tile: int, size: int, room: int, margin: int) -> int:
    """Return the first tile in view along one axis, so that `tile` is in view. After a jump it is centred."""
    if not first - room // 4 <= tile < first + room + room // 4:
        first = tile - room // 2
    return _limited(clamp(first, tile + 1 + margin - room, tile - margin), size, room)


class BoardPane:
    """`first` is the tile in its top left cell, counted from 0. It is below 0 where a neighbour shows."""

    def __init__(self, editor: Editor) -> None:
        self.editor, self.place = editor, NOWHERE
        self.first = 0, 0
        self.tile_width, self.size = 1, (0, 0)
        """So many tiles fit across and down."""
        self.margin = KEY_MARGIN
        """It is 0 while the mouse is in use, so that the board does not slide away under a click."""
        self._drawn: Drawn | None = None
        self._drawn_for: object = None
        self._preview: tuple[object, CellScreen] | None = None
        self._blueprint: tuple[CellScreen, CellScreen] | None = None

    def put_at(self, place: Rect) -> None:
        """Give it its rectangle, and scroll to the cursor."""
        (x, y), game = self.editor.cursor, self.editor.game
        self.tile_width = game.tile_width if self.editor.shows_wide_tiles else 1
        width, height = place.width // self.tile_width, place.height
        if (width, height) != self.size:
            self.first = x - 1 - width // 2, y - 1 - height // 2
        self.place, self.size = place, (width, height)
        self.first = (
            _followed(self.first[0], x - 1, game.width, width, self.margin),
            _followed(self.first[1], y - 1, game.height, height, self.margin),
        )

    @property
    def scrolls_far(self) -> bool:
        """Whether more than a few rows of the board are out of sight."""
        return self.editor.game.height - self.place.height > OVERSCROLL

    def scroll_to(self, column: int, row: int) -> None:
        """Make this the first tile in view. The cursor is taken along if it would be left behind."""
        editor, (width, height) = self.editor, self.size
        left, top = _limited(column, editor.game.width, width), _limited(row, editor.game.height, height)
        self.first, self.margin, (x, y) = (left, top), 0, editor.cursor
        editor.draft.cursor = editor.clamped(
            clamp(x, left + 1, left + width), clamp(y, top + 1, top + height)
        )

    def spot_at(self, column: int, row: int) -> Spot:
        """Return the spot that a cell of the window shows, which may be beyond the board's edge."""
        return (column - self.place.left) // self.tile_width + self.first[
            0
        ] + 1, row - self.place.top + self.first[1] + 1

    def neighbour_at(self, spot: Spot) -> tuple[Offset, Spot]:
        """Return the place of the board in which a spot lies, and the spot as that board counts it."""
        game = self.editor.game
        (across, x), (down, y) = divmod(spot[0] - 1, game.width), divmod(spot[1] - 1, game.height)
        return (across, down), (x + 1, y + 1)

    def _rect_of(self, offset: Offset) -> Rect:
        """Return where the board at this place lies, in the pane's own cells."""
        game, (left, top) = self.editor.game, self.first
        return Rect(offset[0] * game.width - left, offset[1] * game.height - top, game.width, game.height)

    def _part_in_view(self, offset: Offset) -> Rect:
        rect, (width, height) = self._rect_of(offset), self.size
        return rect.inset(
            max(-rect.left, 0), max(-rect.top, 0), max(rect.right - width, 0), max(rect.bottom - height, 0)
        )

    def neighbours(self) -> dict[Offset, int]:
        """Return the number of each other board in view, as the exits lead from this one."""
        draft = self.editor.draft
        found, waiting = {(0, 0): draft.number}, [(0, 0)]
        for x, y in waiting:
            for other, (dx, dy) in zip(draft.board_at(found[x, y]).settings.exits, SIDES, strict=True):
                offset = x + dx, y + dy
                if (
                    0 < other < len(draft.boards)
                    and offset not in found
                    and all(self._part_in_view(offset).size)
                ):
                    found[offset] = other
                    waiting.append(offset)
        del found[0, 0]
        return found

    def _current(self) -> Drawn:
        """Return the board with its picture. After an edit, only what has changed is drawn again."""
        draft, reveal = self.editor.draft, self.editor.reveal_hidden
        if not self._drawn or self._drawn_for != (draft, draft.number, reveal):
            self._drawn_for = draft, draft.number, reveal
            picture = stored_picture(draft.boards[draft.number], draft.game, reveal)
            self._drawn = Drawn(draft.board_as_stored, picture)
        elif (board := draft.board_as_stored) is not self._drawn.board:
            self._drawn = Drawn(board, picture_of(board, reveal, self._drawn))
        return self._drawn

    def _picture(self) -> CellScreen:
        """Return the board's picture, with a preview of what the mode would put on it."""
        editor, current = self.editor, self._current()
        if editor.mode and (things := editor.mode.things()):
            if not self._preview or self._preview[0] != (current.picture, editor.mode, things):
                board = editor.board.copy()
                put_things(board, things, editor.mode.mask)
                picture = picture_of(board, editor.reveal_hidden, current)
                self._preview = (current.picture, editor.mode, things), picture
            return self._preview[1]
        picture = current.picture
        if editor.draws_blueprint:
            picture = self._with_workshops(picture)
        if editor.shows_sight:
            picture, lit = faded(current), picture
            for x, y in in_sight(editor.board, editor.cursor):
                picture.put(x - 1, y - 1, *lit.get(x - 1, y - 1))
        return highlighted(picture, editor.selection) if editor.selection and not editor.mode else picture

    def _with_workshops(self, picture: CellScreen) -> CellScreen:
        from zztpp.editor.dialogs.blueprints import draw_workshop_frames  # Slow to import.

        if not self._blueprint or self._blueprint[0] is not picture:
            self._blueprint = picture, picture.copy()
            draw_workshop_frames(self.editor, self._blueprint[1])
        return self._blueprint[1]

    def _labels(self, neighbours: dict[Offset, int]) -> Iterator[tuple[int, int, str, int]]:
        """Yield the column, row, text and colour of a label for each side that has room for one."""
        draft = self.editor.draft
        for arrow, (dx, dy), leads_to in zip(ARROWS, SIDES, draft.board.settings.exits, strict=True):
            room, other = self._part_in_view((dx, dy)), neighbours.get((dx, dy))
            # A label must leave the edge itself in sight, which is what an author lines up.
            width, least_rows = room.width - 2 * abs(dx), 1 if other is None else 2
            if other is not None and other != leads_to:
                text, colour = f"{arrow} No exit to {draft.title(other)}", ADD_COLOUR
            elif other is not None:
                text, colour = f"{arrow} {other} {draft.title(other)}", CAPS[0]
            elif draft.number != TITLE_BOARD and not self.editor.draws_blueprint:
                text, colour = f"{arrow} Add a board", ADD_COLOUR
                text = text if len(text) <= width else f"{arrow} Add"
            else:
                continue
            if width >= SHORTEST_LABEL and room.height >= least_rows:
                text = text[:width]
                column = room.left + ((room.width - len(text)) * (1 + dx)) // 2
                yield column, room.bottom - 1 if dy > 0 else room.top, text, colour

    def draw(self, screen: CellScreen, shows_cursor: bool) -> None:
        editor, draft, own = self.editor, self.editor.draft, CellScreen(*self.size)
        own.fill(range(own.width), range(own.height), NO_BOARD_COLOUR, "░")
        neighbours = self.neighbours()
        for offset, number in neighbours.items():
            is_itself = number == draft.number
            picture = faded(self._current()) if is_itself else faded_picture(draft.boards[number], draft.game)
            own.stamp(picture, *self._rect_of(offset)[:2])
        for label in self._labels(neighbours):
            own.write(*label)
        left, top = self._rect_of((0, 0))[:2]
        own.stamp(self._picture(), left, top)
        if editor.mode and (anchor := editor.mode.anchor):
            own.put(left + anchor[0] - 1, top + anchor[1] - 1, CURSOR_GLYPH, ANCHOR_COLOUR)
        if shows_cursor:
            own.put(left + editor.cursor[0] - 1, top + editor.cursor[1] - 1, CURSOR_GLYPH, WHITE)
        if self.tile_width > 1 and isinstance(screen, ShownScreen):
            screen.reserve_wide(own, self.place.left, self.place.top)
        else:
            screen.stamp(own, self.place.left, self.place.top)
