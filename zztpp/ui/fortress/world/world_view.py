"""The screen with a world's map, for browsing it and for beginning games."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from zztpp.fortress.adventure.lives.making import Outline
from zztpp.fortress.colony.embarking import good_square
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.threats.pace import set_difficulty
from zztpp.fortress.colony.threats.records import NORMAL
from zztpp.fortress.history.narration import Link
from zztpp.fortress.history.telling.legends import CONTENTS
from zztpp.fortress.legacy import score_lines
from zztpp.fortress.problems import Refused
from zztpp.fortress.prose import capital
from zztpp.fortress.site.map.landscape import Plot
from zztpp.fortress.world import World
from zztpp.fortress.worldgen.records import Field
from zztpp.storage.fortress.save_files import OpenWorld
from zztpp.tiles import CellScreen
from zztpp.ui.fortress import save_files
from zztpp.ui.fortress.adventure.view import AdventureView
from zztpp.ui.fortress.colony.fort_view import FortView
from zztpp.ui.fortress.map_view import MapView
from zztpp.ui.fortress.story.story_view import choose_story
from zztpp.ui.fortress.waiting import Waiting
from zztpp.ui.toolkit.dialogs import Question
from zztpp.ui.toolkit.keymap import Keymap
from zztpp.ui.toolkit.list_view import TextList
from zztpp.ui.toolkit.manual import help_page
from zztpp.ui.toolkit.sidebar import Sidebar
from zztpp.ui.toolkit.styles import FIGURE, LABEL

from .adventurer_form import AdventurerForm
from .legends_view import LegendsView
from .sharing_menu import sharing_menu
from .survey_view import SurveyView
from .world_picture import OVERLAYS, RAMP, overview, square_lines, world_cells

SHOWN: tuple[Field | None, ...] = (None, *OVERLAYS, "region")
WAGON = "The wagon is on its way"
OVERVIEW_CURSOR = 0xCF


class WorldView(MapView):
    """The map of an open world. `then` says what to do at once: "resume", "settle" or "adventure"."""

    def __init__(self, open_world: OpenWorld, then: str = "") -> None:
        self.open_world, self.campaign, self._then = open_world, open_world.campaign, then
        self.world: World = open_world.campaign.world
        scores = self.campaign.legacy.scores
        super().__init__(*self.world.land.xy(scores[-1].square if scores else good_square(self.world)))
        self.overlay: Field | None = None
        self.zoomed_out, self.caption = False, self.world.say(self.world.name)

    def opened(self) -> None:
        super().opened()
        self.uncovered()
        if self._then and self.campaign.game:
            self.play()
        elif self._then == "settle":
            self._settle(Plot.central(self.square))
        elif self._then == "adventure":
            self.choose_adventurer()

    def uncovered(self) -> None:
        self._cells: CellScreen | None = None

    def _save(self) -> None:
        save_files.save(self.app, self.open_world)

    def close(self) -> None:
        if self.open_world.unsaved:
            save_files.save(self.app, self.open_world, then=self._leave, give_up=self._leave)
        else:
            self._leave()

    def _leave(self) -> None:
        self.open_world.close()
        super().close()

    def holds_up_quitting(self) -> bool:
        """Each change made here is saved at once, so there is work to lose only if that failed."""
        return self.open_world.unsaved and save_files.holds_up_quitting(self.app, self.open_world)

    def keep_work(self, after_error: bool) -> None:
        if self.open_world.unsaved:
            save_files.save_or_rescue(self.open_world, after_error)

    @property
    def extent(self) -> tuple[range, range]:
        return range(self.world.land.size), range(self.world.land.size)

    @property
    def square(self) -> int:
        return self.y * self.world.land.size + self.x

    def _next_overlay(self) -> Field | None:
        return SHOWN[(SHOWN.index(self.overlay) + 1) % len(SHOWN)]

    def _show_next_overlay(self) -> None:
        self.overlay = self._next_overlay()
        self._cells, self.zoomed_out = None, False

    def _toggle_zoom(self) -> None:
        self.zoomed_out = not self.zoomed_out

    def _read_scores(self) -> None:
        self.app.push(TextList("The score list", score_lines(self.world, self.campaign.legacy)))

    def _go_to_good_site(self) -> None:
        self.move_to(*self.world.land.xy(good_square(self.world)))
        self.centre()

    def _read_site(self) -> None:
        site = self.world.history.site_at(self.square)
        self.app.push(LegendsView(self.world, Link("site", site.id) if site else CONTENTS))

    def _begin(self, text: str, start: Callable[[], object]) -> None:
        """Start a game, which is slow, with `text` on the screen meanwhile."""

        def begun(_: object) -> None:
            self.play()
            if self._then == "settle" and isinstance(self.app.top, FortView):
                self.app.top.paused, self._then = False, ""
            self._save()

        self.app.push(Waiting(text, start, begun))

    def play(self) -> None:
        game = self.campaign.game
        assert game
        if isinstance(game, Fort):
            self.app.push(FortView(game, self.open_world))
        else:
            self.app.push(AdventureView(game, self.open_world))

    def _settle(self, plot: Plot, difficulty: str = NORMAL) -> None:
        self._begin(WAGON, lambda: set_difficulty(self.campaign.embark(plot), difficulty))

    def _survey(self) -> None:
        why = self.campaign.obstacle(Plot.central(self.square))
        if why and "ruin" not in why:  # The survey lets the player pick a plot beside a ruin.
            raise Refused(f"Nobody can settle there: {why}.")
        self.app.push(SurveyView(self.campaign, self.square, self._settle))

    def embark(self) -> None:
        """Survey this square, or first ask whether to reclaim the ruin that is in it."""
        ruins = [site for site, ruin in self.campaign.legacy.ruins.items() if ruin.plot.square == self.square]
        if not ruins:
            self._survey()
            return
        name = self.world.say(self.world.history.sites[ruins[-1]].name)
        answers: dict[str, Callable[[], object]] = {
            "Reclaim it": lambda: self._begin(WAGON, partial(self.campaign.reclaim, ruins[-1])),
            "Settle beside it": self._survey,
        }
        self.app.push(Question(f"The ruin of {name} is in this square.", answers))

    def choose_adventurer(self) -> None:
        def set_out(outline: Outline) -> None:
            self._begin("Packing a bag", partial(self.campaign.set_out, outline))

        self.app.push(AdventurerForm(self.campaign, set_out))

    def draw_picture(self, screen: CellScreen) -> None:
        if self.zoomed_out:
            cells, size = overview(self.world, *self.picture.size), self.world.land.size
            cells.write(self.x * cells.width // size, self.y * cells.height // size, "X", OVERVIEW_CURSOR)
            screen.stamp(cells, 0, 0)
        else:
            self._cells = self._cells or world_cells(self.world, self.overlay)
            self.keep_cursor_in_view()
            screen.stamp(self._cells, -self.left, -self.top)
            self.draw_cursor(screen)

    def fill_sidebar(self, sidebar: Sidebar) -> None:
        sidebar.say(f"Year {self.world.year}. Square {self.x}, {self.y}", FIGURE)
        if self.overlay in OVERLAYS:
            self._draw_scale(sidebar, self.overlay)
        sidebar.line()
        for text, colour in square_lines(self.world, self.square):
            sidebar.say(text, colour)

    def _draw_scale(self, sidebar: Sidebar, overlay: Field) -> None:
        """Show the overlay's value at the cursor, and the colours from its least value to its greatest."""
        sidebar.say(f"{capital(overlay)}: {self.world.land.at(overlay, self.square)}", LABEL)
        least, most = OVERLAYS[overlay]
        start, row = f"{least:<5}", sidebar.row
        sidebar.line(f"{start}{' ' * len(RAMP)} {most}")
        for column, (glyph, colour) in enumerate(RAMP, start=sidebar.left + len(start)):
            sidebar.screen.put(column, row, glyph, colour)

    def _is_free(self) -> bool:
        """Return whether a new game can begin, which it cannot while another is in play."""
        return self.campaign.game is None

    def _continue_label(self) -> str:
        return "Continue the fortress" if isinstance(self.campaign.game, Fort) else "Continue the adventure"

    keymap: Keymap[WorldView] = Keymap(MapView.keymap)
    keymap.add("c", _continue_label, play, when=lambda view: not view._is_free())
    keymap.add("e", "Embark here", embark, when=_is_free)
    keymap.add("a", "Adventure", choose_adventurer, when=_is_free)
    keymap.add("g", "Go to a good site", _go_to_good_site, when=_is_free)
    keymap.add("l", "Legends", lambda view: view.app.push(LegendsView(view.world)))
    keymap.add("enter", "Legends of here", _read_site)
    keymap.add("s", "Score list", _read_scores)
    keymap.add("t", "Tales", lambda view: view.app.push(choose_story(view.app, view.campaign)))
    keymap.add("tab", lambda view: f"Show {view._next_overlay() or 'the land'}", _show_next_overlay)
    keymap.add("z", lambda view: "Zoom in" if view.zoomed_out else "Zoom out", _toggle_zoom)
    keymap.add("x", "Share and export", lambda view: view.app.push(sharing_menu(view.app, view.open_world)))
    keymap.add("h ? f1", "Help", lambda view: view.app.push(help_page(view, "worlds")))
    keymap.add("escape", "Close the world", close)
