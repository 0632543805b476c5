"""The screen on which an adventurer is played."""

from __future__ import annotations

import textwrap
from collections.abc import Callable, Iterable

from zztpp.fortress import bodies
from zztpp.fortress.adventure import actions, travel
from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.adventure.sight import in_sight
from zztpp.fortress.calendar import SEASON, date
from zztpp.fortress.prose import capital
from zztpp.fortress.site.creatures.fighting import weapon_of
from zztpp.storage.fortress.save_files import OpenWorld
from zztpp.tiles import CellScreen
from zztpp.ui.fortress.descriptions import cell_lines, condition, health
from zztpp.ui.fortress.map_view import SHIFTED_ARROWS, STRIDE, MapView, Step, toward
from zztpp.ui.fortress.picture.terrain import TICKS_A_RIPPLE
from zztpp.ui.fortress.play_view import PlayView
from zztpp.ui.fortress.site_picture import explored_patch
from zztpp.ui.fortress.site_view import ZOOMING
from zztpp.ui.fortress.world.travel_view import TravelView
from zztpp.ui.toolkit.app import Mouse
from zztpp.ui.toolkit.keymap import ARROWS, Keymap
from zztpp.ui.toolkit.list_view import TextList, text_of
from zztpp.ui.toolkit.manual import help_page
from zztpp.ui.toolkit.sidebar import Sidebar
from zztpp.ui.toolkit.styles import BAD, DIM, FIGURE, LABEL

from . import pack, talk

FRESH_NEWS, OLD_NEWS = 0x0F, 0x08
LONGEST_HEALTH = 59
"""A longer account of the hero's health would crowd the sidebar."""
LAST_WORDS = 5
"""How many lines of news are shown when the hero has died."""
GUIDE_COLOUR = 0x30
GUIDES: list[Callable[[AdventureView], str]] = []
"""Each gives the advice to show under the map now, or nothing. They are asked once a turn."""
STATE_LINES: list[Callable[[Adventure], Iterable[tuple[str, int]]]] = []
"""Each gives a few lines for the sidebar, with their colours. They are asked once a turn."""
ACTING: Keymap[AdventureView] = Keymap(ZOOMING)
"""The keys of the map. Any module of this package may add its own."""
LOOKING: Keymap[AdventureView] = Keymap(MapView.keymap, ZOOMING)
"""The keys while the cursor looks around. Any other key stops looking too."""


class AdventureView(PlayView):
    foot_rows = 5
    key_columns = 2
    keymap = ACTING

    def __init__(self, adventure: Adventure, open_world: OpenWorld) -> None:
        super().__init__(adventure.hero.x, adventure.hero.y)
        self.adventure, self.open_world = adventure, open_world
        self.caption = adventure.world.say(adventure.figure.name)
        self.keys_pressed: set[str] = set()
        """A guide may ask for some to be tried."""
        self._saved_stage, self._turn_began = self._stage(), adventure.world.now

    @property
    def extent(self) -> tuple[range, range]:
        ground = self.adventure.here.ground
        return range(1, ground.width - 1), range(1, ground.height - 1)

    @property
    def looking(self) -> bool:
        return self.keymap is LOOKING

    def set_looking(self, looking: bool) -> None:
        self.keymap = LOOKING if looking else ACTING

    def move_by(self, step: Step, times: int = 1) -> None:
        self.move_to(self.x + step[0] * times, self.y + step[1] * times, margin=0)

    def _stage(self) -> tuple[int, int | None]:
        """Return the season and the site. The game is saved whenever either changes."""
        adventure = self.adventure
        return adventure.world.now // SEASON, adventure.place.site_id if adventure.place else None

    def settle(self) -> None:
        adventure = self.adventure
        if adventure.is_dead:
            self.end([entry.text for entry in adventure.quest.news[-LAST_WORDS:]])
        elif adventure.place is None and self.on_top:
            self.app.push(TravelView(adventure, self.save_and_leave))
        elif (stage := self._stage()) != self._saved_stage:
            self._saved_stage = stage
            self.save()

    def key(self, key: str) -> None:
        self.app.hush(problem_too=True)
        self.keys_pressed.add(key.lower())
        if not self.looking:
            self._turn_began = self.adventure.world.now
        if not self.keymap.run(key, self):
            self.set_looking(False)

    def walk(self, step: Step, most_steps: int = 1) -> None:
        """Take steps one way, and stop early for anything of interest."""
        adventure = self.adventure
        for _ in range(most_steps):
            latest_news = adventure.quest.news[-1:]
            if friend := actions.step(adventure, *step):
                talk.talk(self.app, adventure, friend)
                return
            if (
                adventure.is_dead
                or adventure.quest.news[-1:] != latest_news
                or adventure.hero.cell in adventure.here.items.lying
                or actions.enemies_in_sight(adventure)
            ):
                return

    def pointed(self, mouse: Mouse, x: int, y: int) -> None:
        hero = self.adventure.hero
        if mouse.clicks("left") and not self.looking:
            self.key(toward(x - hero.x, y - hero.y) or ".")
        elif mouse.action == "press":
            self.set_looking(mouse.button != "left")
            self.move_to(x, y, margin=0)

    def show_body(self) -> None:
        paragraphs = condition(self.adventure.here, self.adventure.hero)
        self.app.push(TextList(self.caption, [f" {text_of(paragraph)}" for paragraph in paragraphs]))

    def show_news(self) -> None:
        paragraphs = [f" {entry.text}" for entry in reversed(self.adventure.quest.news)]
        self.app.push(TextList("News, the latest first", paragraphs))

    def draw(self, screen: CellScreen) -> None:
        if place := self.adventure.place:  # Between sites, the map of the journey is about to cover it.
            self._visible = in_sight(place, self.adventure.hero)
            super().draw(screen)

    def draw_picture(self, screen: CellScreen) -> None:
        adventure, hero = self.adventure, self.adventure.hero
        if not self.looking:
            self.x, self.y = hero.x, hero.y
            self.centre()
        phase, seen = adventure.world.now // TICKS_A_RIPPLE, adventure.quest.seen
        if self.looking:
            self.keep_cursor_in_view()
        tiles = explored_patch(adventure.here, hero.z, self.in_view, phase, self._visible, seen).tiles
        if self.looking:
            self.put_cursor(tiles)
        self.show_tiles(screen, tiles)
        self._draw_news(screen)

    def _draw_news(self, screen: CellScreen) -> None:
        foot = self.foot
        lines = [
            (line, FRESH_NEWS if entry.moment >= self._turn_began else OLD_NEWS)
            for entry in self.adventure.quest.news[-foot.height :]
            for line in textwrap.wrap(entry.text, foot.width - 1)
        ]
        advice = " ".join(filter(None, (guide(self) for guide in GUIDES)))
        lines += [(line, GUIDE_COLOUR) for line in textwrap.wrap(advice, foot.width - 1)]
        for row, (line, colour) in enumerate(lines[-foot.height :], start=foot.top):
            screen.write(0, row, line, colour)

    def fill_sidebar(self, sidebar: Sidebar) -> None:
        world, place, hero = self.adventure.world, self.adventure.here, self.adventure.hero
        site_name = world.say(place.site.name) if place.site else "The wilds"
        weapon = weapon_of(place, hero)
        sidebar.say(date(world.now), LABEL)
        sidebar.say(f"{site_name}, {hero.z - place.entrance // place.ground.up:+}", FIGURE)
        sidebar.say(capital(weapon.product) if weapon else "Unarmed")
        troubles, colour, _ = health(place, hero)
        if len(troubles) > LONGEST_HEALTH:
            bleeding = ", bleeding" if hero.bleeding else ""
            troubles = f"{len(bodies.wounds(hero.parts))} wounds{bleeding}: see B"
        sidebar.say(capital(troubles), colour)
        for lines_of in STATE_LINES:
            for text, colour in lines_of(self.adventure):
                sidebar.say(text, colour)
        sidebar.rule()
        self._say_tile(sidebar, place.ground.cell(self.x, self.y, hero.z))

    def _say_tile(self, sidebar: Sidebar, cell: int) -> None:
        place = self.adventure.here
        if cell not in self._visible:
            sidebar.say("Out of sight", DIM)
            return
        lines = list(cell_lines(place, cell))
        # On the hero's own tile, the first line only names the hero.
        for text, colour in lines[1:] if cell == self.adventure.hero.cell else lines:
            sidebar.say(text, colour)
        if self.looking:
            for creature in place.creatures.at(cell):
                sidebar.say("; ".join(bodies.wounds(creature.parts)), BAD)


ACTING.add_each(ARROWS, "Walk, attack or talk", AdventureView.walk, hint="")
ACTING.add_each(SHIFTED_ARROWS, "Run", lambda view, step: view.walk(step, STRIDE), hint="")
ACTING.add("<", "Climb up", lambda view: actions.climb(view.adventure, 1))
ACTING.add(">", "Go down", lambda view: actions.climb(view.adventure, -1))
ACTING.add("f", "Fight", lambda view: actions.fight(view.adventure))
ACTING.add("g ,", "Take", lambda view: pack.take(view.app, view.adventure))
ACTING.add("i", "Pack", lambda view: pack.open_pack(view.app, view.adventure))
ACTING.add("p", "Pull, pry", lambda view: actions.operate(view.adventure))
ACTING.add("w", "Drink", lambda view: actions.drink_water(view.adventure))
ACTING.add("s", "Sleep", lambda view: actions.sleep(view.adventure))
ACTING.add(". space", "Wait", lambda view: view.adventure.pass_time())
ACTING.add("l", "Look", lambda view: view.set_looking(True))
ACTING.add("t", "Travel", lambda view: travel.set_off(view.adventure))
ACTING.add("b", "Body", AdventureView.show_body)
ACTING.add("a", "News", AdventureView.show_news)
ACTING.add("h ? f1", "Help", lambda view: view.app.push(help_page(view, "adventure")))
LOOKING.add("escape", "Stop looking", lambda view: view.set_looking(False))
