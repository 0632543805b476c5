"""The atlas: small boards, laid out by their exits, with lines along their passages."""

from __future__ import annotations

import time
from math import inf

from zztpp.editor.canvas import stored_picture
from zztpp.editor.dialogs.atlas.passages import PASSAGE_GLYPH, Passage, draw_trail, passages_in
from zztpp.editor.dialogs.atlas.thumbnails import thumbnail
from zztpp.editor.model.board_edits import Spot
from zztpp.editor.state import Editor
from zztpp.tiles import CellScreen
from zztpp.ui.toolkit.app import Mouse, Refusal, View
from zztpp.ui.toolkit.font_palette import standard_looks
from zztpp.ui.toolkit.keymap import ARROWS, Keymap
from zztpp.ui.toolkit.layout import Rect, clamp
from zztpp.ui.toolkit.list_view import TYPE_AHEAD_SECONDS, find_typed
from zztpp.ui.toolkit.sidebar import Buttons
from zztpp.ui.toolkit.styles import CAPS, LABEL, SIDEBAR
from zztpp.zzt.tools.atlas import lay_out

THUMBNAIL_SIZES = (6, 2), (10, 4), (15, 6), (20, 8), (30, 12), (60, 25)
SMALLEST_AT_FIRST = 1
THUMBNAIL_SECONDS = 0.002
"""A frame makes thumbnails for only this long, so that no key press waits for them all."""
SIDEWAYS_COST = 3
"""An arrow key prefers a board that is straight ahead to a nearer one off to the side."""
FOOT_ROWS = 2
CHOSEN, LINKED, GAP = 0x5F, CAPS[1], 0x08


def _scroll(chosen: int, count: int, size: int, room: int) -> int:
    """Return the first cell to show along one axis, where `count` boards of `size` cells each lie."""
    whole = count * size
    if whole <= room:
        return (whole - room) // 2
    return clamp(chosen * size + (size - room) // 2, 0, whole - room)


class Atlas(View):
    """Lines show the passages to and from the chosen board, or the one that the mouse points at."""

    fills_window = True

    def __init__(self, editor: Editor) -> None:
        self.draft = draft = editor.draft
        self.looks, self.chosen = editor.looks, draft.number
        self.places = lay_out([draft.board_at(n).settings.exits for n in range(len(draft.boards))])
        self._columns, self._rows = (max(axis) + 1 for axis in zip(*self.places.values(), strict=True))
        self.passages = passages_in(draft)
        self.zoom = SMALLEST_AT_FIRST
        self.shows_all_passages = False
        self._pointed_at: int | None = None
        self._tour: list[int] = []
        """The boards that Tab goes through: one, and then those that its passages lead to."""
        self._typed, self._typed_at = "", 0.0
        self._buttons = Buttons()
        self._pictures: dict[tuple[int, int], CellScreen] = {}
        self._arrivals: dict[Passage, Spot] = {}

    def opened(self) -> None:
        """Zoom in as far as leaves the whole world in view."""
        room = self.area.inset(bottom=FOOT_ROWS)
        for zoom, (width, height) in enumerate(THUMBNAIL_SIZES[:-1]):
            if self._columns * (width + 1) <= room.width and self._rows * (height + 1) <= room.height:
                self.zoom = max(zoom, self.zoom)

    def _rects(self) -> dict[int, Rect]:
        """Return the rectangle of each board, in view or not. Its title takes the first row."""
        (width, height), room = THUMBNAIL_SIZES[self.zoom], self.area.inset(bottom=FOOT_ROWS)
        step_x, step_y = width + 1, height + 1
        chosen_x, chosen_y = self.places[self.chosen]
        left = _scroll(chosen_x, self._columns, step_x, room.width)
        top = _scroll(chosen_y, self._rows, step_y, room.height)
        if step_y > room.height:
            top = chosen_y * step_y  # Its title stays in sight.
        return {
            n: Rect(x * step_x - left, y * step_y - top, width, step_y) for n, (x, y) in self.places.items()
        }

    def _shown(self) -> dict[int, Rect]:
        area = self.area.inset(bottom=FOOT_ROWS)
        return {
            number: rect
            for number, rect in self._rects().items()
            if rect.right > 0 and rect.left < area.width and rect.bottom > 0 and rect.top < area.height
        }

    def advance(self, now: float) -> float:
        draft, ends = self.draft, time.perf_counter() + THUMBNAIL_SECONDS
        for number in self._shown():
            if (number, self.zoom) not in self._pictures:
                picture = stored_picture(draft.boards[number], draft.game, False)
                looks = self.looks or standard_looks()
                self._pictures[number, self.zoom] = thumbnail(picture, looks, *THUMBNAIL_SIZES[self.zoom])
                if time.perf_counter() >= ends:
                    return now
        return inf

    def draw(self, screen: CellScreen) -> None:
        screen.fill(range(screen.width), range(screen.height), GAP, "░")
        focus = self.chosen if self._pointed_at is None else self._pointed_at
        its_passages = [passage for passage in self.passages if focus in (passage.board, passage.leads_to)]
        linked = {number for passage in its_passages for number in (passage.board, passage.leads_to)}
        shown = self._shown()
        for number, rect in shown.items():
            if picture := self._pictures.get((number, self.zoom)):
                screen.stamp(picture, rect.left, rect.top + 1)
        self._draw_passages(screen, self.passages if self.shows_all_passages else its_passages)
        for number, (column, row, width, _) in shown.items():
            colour = CHOSEN if number == self.chosen else LINKED if number in linked else CAPS[0]
            screen.write(column, row, f"{number} {self.draft.title(number)}"[:width].ljust(width), colour)
        self._draw_foot(screen, focus)

    def _draw_passages(self, screen: CellScreen, with_lines: list[Passage]) -> None:
        rects, game = self._rects(), self.draft.game

        def cell(number: int, spot: Spot) -> Spot:
            left, top, width, height = rects[number]
            x, y = clamp(spot[0], 1, game.width) - 1, clamp(spot[1], 1, game.height) - 1
            return left + x * width // game.width, top + 1 + y * (height - 1) // game.height

        for passage in with_lines:
            if passage not in self._arrivals:
                self._arrivals[passage] = passage.arrival(self.draft)
            end = cell(passage.leads_to, self._arrivals[passage])
            draw_trail(screen, cell(passage.board, passage.spot), end, passage.line_colour)
        for passage in self.passages:
            screen.put(*cell(passage.board, passage.spot), PASSAGE_GLYPH, passage.line_colour)

    def _destinations(self, number: int) -> list[int]:
        return list(dict.fromkeys(passage.leads_to for passage in self.passages if passage.board == number))

    def _draw_foot(self, screen: CellScreen, number: int) -> None:
        """Name a board and where its passages lead, over the row of keys."""
        draft, row = self.draft, screen.height - FOOT_ROWS
        sources = sorted({passage.board for passage in self.passages if passage.leads_to == number})
        title = f" {number} {draft.title(number)}" + (
            " (play starts here)" if number == draft.header.current_board else ""
        )
        for with_titles in (True, False):
            links = "".join(
                f"  ≡ {way} " + ", ".join(f"{n} {draft.title(n)}" if with_titles else str(n) for n in others)
                for way, others in (("to", self._destinations(number)), ("from", sources))
                if others
            )
            if len(title + links) <= screen.width:
                break
        screen.fill(range(screen.width), range(row, screen.height), SIDEBAR)
        screen.write(0, row, title, LABEL)
        screen.write(len(title), row, links, SIDEBAR)
        self._buttons.draw_bar(screen, row + 1, self.keymap.buttons(self, "enter + - tab f2 escape"))

    def _move(self, direction: tuple[int, int]) -> None:
        """Choose the nearest board in this direction, if there is one."""
        (dx, dy), (from_x, from_y) = direction, self.places[self.chosen]
        costs = []
        for number, (x, y) in self.places.items():
            ahead = (x - from_x) * dx + (y - from_y) * dy
            aside = abs((x - from_x) * dy + (y - from_y) * dx)
            if ahead > 0:
                costs.append((ahead + SIDEWAYS_COST * aside, number))
        if costs:
            _, self.chosen = min(costs)

    def _zoom_in(self, steps: int) -> None:
        self.zoom = clamp(self.zoom + steps, 0, len(THUMBNAIL_SIZES) - 1)

    def _open_chosen(self) -> None:
        self.close()
        self.draft.go_to(self.chosen)

    def _follow_passage(self) -> None:
        if not self._tour:
            if not (destinations := self._destinations(self.chosen)):
                raise Refusal("This board has no passage.")
            self._tour = list(dict.fromkeys([self.chosen, *destinations]))
        self.chosen = self._tour[(self._tour.index(self.chosen) + 1) % len(self._tour)]

    def _toggle_all_passages(self) -> None:
        self.shows_all_passages = not self.shows_all_passages

    def key(self, key: str) -> None:
        """A character that is no command goes to the board whose title or number has it."""
        self.app.hush(problem_too=True)
        self._pointed_at, self._tour = None, self._tour if key == "tab" else []
        if not self.keymap.run(key, self) and len(key) == 1:
            is_next_letter = self.app.now < self._typed_at + TYPE_AHEAD_SECONDS
            self._typed, self._typed_at = (self._typed if is_next_letter else "") + key, self.app.now
            names = (f"{number} {title}" for number, title in enumerate(self.draft.titles()))
            if (found := find_typed(names, self._typed, self.chosen)) is not None:
                self.chosen = found

    def wheel(self, lines: int) -> None:
        """Zoom, around the board that the mouse points at."""
        if self._pointed_at is not None:
            self.chosen, self._pointed_at, self._tour = self._pointed_at, None, []
        self._zoom_in(-lines)

    def mouse(self, mouse: Mouse) -> None:
        under = (number for number, rect in self._shown().items() if rect.contains(mouse.column, mouse.row))
        self._pointed_at = next(under, None) if mouse.row < self.area.height - FOOT_ROWS else None
        if key := self._buttons.pressed(mouse):
            self.key(key)
        elif mouse.clicks("right"):
            self.close()
        elif mouse.clicks("left") and self._pointed_at is not None:
            self.chosen = self._pointed_at
            self._open_chosen()

    keymap: Keymap[Atlas] = Keymap()
    keymap.add_each(ARROWS, "Choose a board", _move)
    keymap.add("+ =", "Zoom in", lambda atlas: atlas._zoom_in(1))
    keymap.add("-", "Out", lambda atlas: atlas._zoom_in(-1))
    keymap.add("tab", "Follow ≡", _follow_passage)
    keymap.add("f2", "All passages", _toggle_all_passages, lit=lambda atlas: atlas.shows_all_passages)
    keymap.add("enter", "Open", _open_chosen)
    keymap.add("escape f6", "Back", View.close)
