"""The map round an adventurer, and the strips under it: what is pointed at, the guide, and the news."""

from __future__ import annotations

from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.log import LogEntry
from zztpp.tiles import CellScreen
from zztpp.ui.fortress.map_view import Step
from zztpp.ui.fortress.picture.terrain import TICKS_A_RIPPLE
from zztpp.ui.fortress.play_view import PlayView
from zztpp.ui.fortress.site_picture import explored_patch
from zztpp.ui.toolkit.app import Mouse
from zztpp.ui.toolkit.layout import Rect, clamp
from zztpp.ui.toolkit.list_view import Line, Piece, flowed

from .panels import figures, news, pointing, state
from .panels.fight_menu import FightMenu

GUIDE_COLOUR, POINTING_BACKGROUND, REFUSAL_BACKGROUND = 0x30, 0x10, 0x40
NEWS_ROWS, ROWS_A_NEWS_ROW = (4, 7), 7
"""The news has one row for every seven of the window, within these bounds, or more if need be."""


class HeroMap(PlayView):
    zoom = 2

    def __init__(self, adventure: Adventure) -> None:
        super().__init__(adventure.hero.x, adventure.hero.y)
        self.adventure = adventure
        self.looking = False
        """Whether the cursor has left the adventurer, to look around."""
        self.hover: Mouse | None = None
        """Where the mouse rests on the map, if it has moved since the last key."""
        self.visible: set[int] = set()
        self.about: list[Creature] = []
        """Everyone in sight, nearest first."""
        self.enemies: list[Creature] = []
        self.refusal = ""
        """Why the last key did nothing. It is shown in place of what is pointed at."""
        self.foot_row = self.area.height
        """The first row that the strips covered when they were last drawn."""
        self._advice: list[Line] = []
        recent = adventure.journey.news[-NEWS_ROWS[0] :]
        self._read_at = adventure.world.now
        self._last_read = self._read_up_to = self._last_shown = (
            recent[0] if len(recent) == NEWS_ROWS[0] else None
        )

    @property
    def extent(self) -> tuple[range, range]:
        ground = self.adventure.here.ground
        return range(1, ground.width - 1), range(1, ground.height - 1)

    def look_at_next(self) -> None:
        places = list(dict.fromkeys((one.x, one.y) for one in self.about))
        if places:
            after = places.index((self.x, self.y)) + 1 if (self.x, self.y) in places else 0
            self.move_to(*places[after % len(places)], margin=0)

    def move_by(self, step: Step, times: int = 1) -> None:
        self.move_to(self.x + step[0] * times, self.y + step[1] * times, margin=0)

    def advise(self, advice: str) -> None:
        self._advice = flowed([Piece(advice, GUIDE_COLOUR)], self.picture.width - 2) if advice else []

    def unread(self) -> list[LogEntry]:
        """Return the news that has not been on the screen yet."""
        entries = self.adventure.journey.news
        return entries[news.index_after(entries, self._last_shown) :]

    def mark_news_as_read(self) -> None:
        """Only what has been on the screen counts, so keys that come faster than frames lose nothing."""
        self._read_up_to, self._read_at = self._last_shown, self.adventure.world.now

    def pass_over_old_news(self) -> None:
        """On coming to a place, what was told on the road has been read there, and must not cover the map."""
        now, latest_first = self.adventure.world.now, reversed(self.adventure.journey.news)
        last_old = next((entry for entry in latest_first if entry.moment < now), None)
        self._last_read = self._read_up_to = self._last_shown = last_old

    @property
    def _news_rows(self) -> int:
        return clamp(self.area.height // ROWS_A_NEWS_ROW, *NEWS_ROWS)

    @property
    def picture(self) -> Rect:
        return self.area.inset(right=self.sidebar_width, bottom=self._news_rows + 1)

    def screen_cell(self, x: int, y: int) -> tuple[int, int] | None:
        """Return the column and row of the text that lies over a tile, if the tile is in view."""
        (cell_width, cell_height), (width, height) = self.app.canvas.cell, self.tile_size
        column, row = (x - self.left) * width // cell_width, (y - self.top) * height // cell_height
        return (column, row) if self.picture.contains(column, row) else None

    def draw_picture(self, screen: CellScreen) -> None:
        adventure, hero, top = self.adventure, self.adventure.hero, self.app.top
        if self.looking:
            self.keep_cursor_in_view()
        else:
            self.x, self.y = hero.x, hero.y
            self.centre()
        if isinstance(top, FightMenu):
            self.x, self.y = top.target.x, top.target.y
            covered = self.shown[0] * (self.picture.width - top.outline.left) // self.picture.width
            self.left += covered // 2 + (self.x - hero.x) // 2
        phase, seen = adventure.world.now // TICKS_A_RIPPLE, adventure.journey.seen
        patch = explored_patch(adventure.here, hero.z, self.in_view, phase, self.visible, seen)
        figures.draw_fighters(adventure, patch, self.about)
        if (self.looking or isinstance(top, FightMenu)) and self.in_view.contains(self.x, self.y):
            self.put_cursor(patch.tiles)
        self.show_tiles(screen, patch.tiles)
        self.draw_overlays(screen)
        self._draw_foot(screen, top.outline.left if isinstance(top, FightMenu) else self.picture.width)

    def draw_overlays(self, screen: CellScreen) -> None:
        """Write over the tiles, before the strips of the foot are drawn."""

    def _pointed_at(self) -> Line:
        ground, z = self.adventure.here.ground, self.adventure.hero.z
        x, y = self.tile_at(self.hover) if self.hover else (self.x, self.y)
        if not ground.inside(x, y, z):
            return [Piece("The way on, to the next place.")]
        return pointing.about_tile(self.adventure, ground.cell(x, y, z), self.visible, self.about)

    def _draw_foot(self, screen: CellScreen, width: int) -> None:
        """No text is cut. A strip that needs more rows grows over the map, short of the adventurer."""
        area, journal = Rect(0, 0, width, self.area.height), self.adventure.journey.news
        latest = journal[-1] if journal else None
        if latest is not self._read_up_to or self.adventure.world.now != self._read_at:
            self._last_read = self._read_up_to  # Until a key has done something, the news stays fresh.
        is_covered = width < self.picture.width
        spare = max(self.picture.height // 2 - 3 - len(self._advice), 0)
        rows = range(self._news_rows, self._news_rows + spare + 1)
        area = news.draw_strip(
            screen, area, news.news_lines(self.adventure, self._last_read, width - 2, rows), 0
        )
        if is_covered:
            strip = [Piece(state.in_a_line(self.adventure))]
        else:
            area = news.draw_strip(screen, area, self._advice, GUIDE_COLOUR)
            strip = [Piece(self.refusal)] if self.refusal else self._pointed_at()
        background = REFUSAL_BACKGROUND if self.refusal else POINTING_BACKGROUND
        area = news.draw_strip(screen, area, flowed(strip, width - 2), background)
        self._last_shown, self.foot_row = latest, area.bottom
