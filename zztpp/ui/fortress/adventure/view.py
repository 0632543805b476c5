"""The screen on which an adventurer is played."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from math import ceil, inf

from zztpp.fortress.adventure import actions, exploring, travel
from zztpp.fortress.adventure.combat import morale, walking
from zztpp.fortress.adventure.combat.choices import Option
from zztpp.fortress.adventure.combat.danger import check_free_to_leave, is_hostile
from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.adventure.sight import creatures_in_sight, in_sight
from zztpp.fortress.calendar import SEASON, date
from zztpp.fortress.problems import Refused
from zztpp.fortress.prose import capital
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.map.terrain import OUTSIDE
from zztpp.storage.fortress.save_files import OpenWorld
from zztpp.tiles import CellScreen
from zztpp.ui.fortress.descriptions import condition
from zztpp.ui.fortress.map_view import SHIFTED_ARROWS, STRIDE, MapView, Step, toward
from zztpp.ui.fortress.site_view import ZOOMING
from zztpp.ui.fortress.world.travel_view import TravelView
from zztpp.ui.toolkit.app import Mouse
from zztpp.ui.toolkit.dialogs import Choice, Page, Question
from zztpp.ui.toolkit.keymap import ARROWS, Button, Keymap
from zztpp.ui.toolkit.list_view import TextList, flowed, text_of
from zztpp.ui.toolkit.manual import help_page
from zztpp.ui.toolkit.sidebar import Sidebar
from zztpp.ui.toolkit.styles import DIALOG_LINES, DIALOG_TEXT, DIALOG_TEXT_WIDTH, FIGURE, LABEL

from . import pack, talk
from .hero_map import HeroMap
from .panels import mercy, news, pointing, state
from .panels.fight_menu import FightMenu

LINES_OF_A_DEATH = 2
"""The news has so many lines for a death itself, which the epitaph tells too."""
STEP_SECONDS = 0.03
FIGHTING_KEYS, SPARE_KEYS = ("f", "tab", "k", "d", "u", "e", "v", "y", "r"), (".", "/", "w", "a", "b")
ROOM_FOR_SPARE_KEYS, ROOM_FOR_ALL_KEYS = 30, 44
"""A window with fewer rows leaves out the spare keys, or shows the keys of a fight and of peace by turns."""
GUIDES: list[Callable[[AdventureView], str]] = []
"""Each gives the advice to show under the map now, or nothing. They are asked once a turn."""
STATE_LINES: list[Callable[[Adventure], Iterable[tuple[str, int]]]] = []
"""Each gives a few lines for the sidebar, with their colours. They are asked once a turn."""
OVERLAYS: list[Callable[[AdventureView, CellScreen], None]] = []
"""Each writes over the map, once its tiles are drawn."""
ACTING: Keymap[AdventureView] = Keymap(ZOOMING)
"""The keys of the map. Any module of this package may add its own."""
LOOKING: Keymap[AdventureView] = Keymap(MapView.keymap, ZOOMING)
"""The keys while the cursor looks around. Any other key stops looking too."""


class AdventureView(HeroMap):
    key_columns = 2
    keymap = ACTING

    def __init__(self, adventure: Adventure, open_world: OpenWorld | None) -> None:
        super().__init__(adventure)
        self.open_world = open_world
        self.caption = adventure.world.say(adventure.figure.name)
        self.keys_pressed: set[str] = set()
        """A guide may ask for some to be tried."""
        self.last_move, self.last_target = "", 0
        self._listed: dict[int, Creature] = {}
        self._next_step: Callable[[], object] | None = None
        """During a walk, what is to be done next."""
        self._next_step_at = 0.0
        self._is_alarmed, self._is_on_the_road = False, adventure.place is None
        self._saved_stage, self._wounding = self._stage(), adventure.hero.wounding
        self._surveyed: object = None
        self._shown_buttons: list[Button] = []
        self._survey()

    def set_looking(self, looking: bool) -> None:
        self.keymap = LOOKING if looking else ACTING
        self.looking = looking

    def look_at(self, creature: Creature) -> None:
        self.set_looking(True)
        self.move_to(creature.x, creature.y, margin=0)

    def _stage(self) -> tuple[int, int | None]:
        """Return the season and the site. The game is saved whenever either changes."""
        adventure = self.adventure
        return adventure.world.now // SEASON, adventure.place.site_id if adventure.place else None

    def _survey(self) -> None:
        """Take in who is in sight. A new enemy or a wound makes a key that is held down stop repeating."""
        place, hero = self.adventure.place, self.adventure.hero
        moment = place, self.adventure.world.now, hero.cell, self.adventure.journey.log.last_id
        if place and not self.adventure.is_dead and moment != self._surveyed:
            self._surveyed = moment
            known = {enemy.id for enemy in self.enemies}
            self.visible = in_sight(place, hero)
            self.about = creatures_in_sight(place, hero, self.visible)
            self.enemies = [one for one in self.about if is_hostile(place, one, hero)]
            self._is_alarmed |= hero.wounding is not self._wounding or any(
                enemy.id not in known or enemy.stance == "winding up" for enemy in self.enemies
            )
            self._wounding = hero.wounding

    def settle(self) -> None:
        adventure = self.adventure
        if adventure.place and self._is_on_the_road:
            self.pass_over_old_news()
        self._is_on_the_road = adventure.place is None
        if adventure.is_dead:
            self._die()
        elif adventure.place is None and self.on_top:
            self.app.push(TravelView(adventure, self.save_and_leave))
        elif (stage := self._stage()) != self._saved_stage:
            self._saved_stage = stage
            self.save()
        self._survey()

    def _die(self) -> None:
        """End the game. If the last turn had blows in it, they are shown first, over the epitaph."""
        last_turn = [
            piece._replace(colour=DIALOG_TEXT) for piece in news.worded(self.adventure, self.unread())
        ]
        self.end([])
        if len(last_turn) > LINES_OF_A_DEATH:
            lines = [line for piece in last_turn for line in flowed([piece], DIALOG_TEXT_WIDTH, indent=1)]
            self.app.push(Page("Your last moments", lines, start=max(len(lines) - DIALOG_LINES // 2 - 1, 0)))

    def _heard_player(self) -> None:
        """Any input ends a walk. What has been on the screen until now counts as read."""
        self.app.hush(problem_too=True)
        self._next_step, self.hover, self._surveyed, self.refusal = None, None, None, ""
        if not self.looking:
            self.mark_news_as_read()

    def key(self, key: str) -> None:
        if self.app.repeating and self._is_alarmed and not self.looking:
            return
        self._is_alarmed = False
        self._heard_player()
        self.keys_pressed.add(key.lower())
        try:
            if not self.keymap.run(key, self):
                self.set_looking(False)
        except Refused as refusal:
            self.refusal = str(refusal)

    def meet(self, friend: Creature) -> None:
        if morale.has_yielded(friend):
            self.app.push(mercy.menu(self.adventure, friend))
        else:
            talk.talk(self.app, self.adventure, friend)

    def walk(self, step: Step) -> None:
        """Take a step, strike or talk. A step into flames is asked about first."""
        adventure = self.adventure

        def go() -> None:
            if friend := actions.step(adventure, *step):
                self.meet(friend)

        ahead, burning = actions.cell_ahead(adventure, *step), adventure.here.fires.burning
        is_free = ahead not in adventure.here.creatures.crowd.on
        if ahead in burning and is_free and adventure.hero.cell not in burning:
            self.app.push(Question("Walk into the flames?", {"No": None, "Yes": go}))
        else:
            go()

    def run(self, step: Step) -> None:
        """Go one way until there is anything of interest. With an enemy near, dash two tiles instead."""
        adventure, place, hero = self.adventure, self.adventure.here, self.adventure.hero
        vigil = walking.Vigil(adventure)
        if vigil.must_stop() and not hero.unseen and actions.dash(adventure, *step):
            return
        for number in range(STRIDE):
            ahead = actions.cell_ahead(adventure, *step)
            is_plain = ahead in place.ground.neighbours(hero.cell) and ahead not in place.creatures.crowd.on
            if number and (not is_plain or walking.peril_at(place, ahead)):
                return
            self.walk(step)
            if not self.on_top or vigil.must_stop() or hero.cell in place.items.lying:
                return

    def walk_to(self, cell: int) -> None:
        """Set off for a cell by a way that is known and safe. Any danger, key or click ends the walk."""
        if cell != self.adventure.hero.cell:
            self.follow(walking.way_to(self.adventure, cell.__eq__))

    def approach(self, friend: Creature) -> None:
        """Walk up to someone, and talk. The way is found anew at each step, since people move."""
        if friend.id in self.adventure.here.creatures:
            route = walking.way_to(self.adventure, friend.cell.__eq__)
            self.follow(route[-1:], then=partial(self.approach, friend) if len(route) > 1 else None)

    def explore(self) -> None:
        """Walk from one unknown corner to the next, until there is anything of interest."""
        self.follow(exploring.way_onward(self.adventure), then=self.explore)

    def follow(self, route: list[int], then: Callable[[], object] | None = None) -> None:
        """Walk a route. `then` is done at its end, unless something has cut the walk short."""
        if not route:
            raise Refused("You know of no safe way there.")
        self._step_along(route, walking.Vigil(self.adventure).must_stop, then)

    def _step_along(
        self, route: list[int], must_stop: Callable[[], bool], then: Callable[[], object] | None
    ) -> None:
        """Pass friends on the way, and talk to one at its end. Stop short of a trap, and of anyone else."""
        adventure, place = self.adventure, self.adventure.here
        *route, cell = route
        if peril := walking.peril_at(place, cell):
            way_past = ", and P tries to take it apart" * (cell in actions.workable(adventure))
            raise Refused(f"You stop before the {peril}. An arrow key steps on it{way_past}.")
        for other in place.creatures.seen_at(cell):
            if other.side in ("foe", "wild", "tame"):
                raise Refused(f"{capital(place.name_of(other))} is in your way.")
        if cell not in place.ground.neighbours(adventure.hero.cell):
            return
        if friend := actions.step_to(adventure, cell, past_friends=bool(route or then)):
            self.meet(friend)
        elif not must_stop():
            self._next_step = partial(self._step_along, route, must_stop, then) if route else then
            self._next_step_at = self.app.now + STEP_SECONDS

    def advance(self, now: float) -> float:
        if self._next_step and now >= self._next_step_at:
            step, self._next_step = self._next_step, None
            try:
                step()
            except Refused as refusal:
                self.refusal = str(refusal)
        return self._next_step_at if self._next_step else inf

    def climb(self, levels: int) -> None:
        """Take a stair, or else walk to the nearest that has been seen."""
        ground, cell = self.adventure.here.ground, self.adventure.hero.cell
        if cell + levels * ground.up in ground.neighbours(cell):
            actions.climb(self.adventure, levels)
        else:
            self.follow(walking.way_to_stair(self.adventure, levels))

    def set_off(self) -> None:
        """Leave for the world map. From under a roof, first walk to the open sky."""
        adventure, marks = self.adventure, self.adventure.here.ground.marks
        is_indoors = not marks[adventure.hero.cell] & OUTSIDE
        if is_indoors and (way := walking.way_to(adventure, lambda cell: bool(marks[cell] & OUTSIDE))):
            check_free_to_leave(adventure)
            self._step_along(way, walking.Vigil(adventure).is_in_danger, then=self.set_off)
        else:
            travel.set_off(adventure)

    def open_fight(self, first: Creature | None = None) -> None:
        """Open the menu of a fight, on one who is held, or else on the nearest enemy."""
        others = [one for one in self.about if one.side != "hero" and not morale.has_yielded(one)]
        if not (targets := self.enemies if self.enemies and first in (None, *self.enemies) else others):
            raise Refused("There is nobody in sight to fight.")
        hero = self.adventure.hero
        ground = self.adventure.here.ground
        targets = sorted(
            targets,
            key=lambda one: (
                one is not first,
                one.held_by != hero.id,
                ground.distance(one.cell, hero.cell),
                one.id != self.last_target,
            ),
        )
        self.app.push(FightMenu(self.adventure, targets, self.make_move))

    def make_move(self, option: Option, target: Creature) -> None:
        self.last_move, self.last_target = option.name, target.id
        option.choose()

    def mouse(self, mouse: Mouse) -> None:
        self.hover = None
        if mouse.column >= self.picture.right and (creature := self._listed.get(mouse.row)):
            if mouse.action == "press":
                self._heard_player()
                self._clicked_on(creature) if mouse.button == "left" else self.look_at(creature)
        elif mouse.clicks("left") and mouse.row >= self.foot_row and mouse.column < self.picture.right:
            self.key("a")
        else:
            super().mouse(mouse)

    def _clicked_on(self, creature: Creature) -> None:
        self.set_looking(False)
        if creature.side in ("foe", "wild"):
            self.open_fight(creature)
        else:
            self.approach(creature)

    def pointed(self, mouse: Mouse, x: int, y: int) -> None:
        if mouse.action == "move":
            self.hover, self.refusal = mouse, ""
        elif mouse.clicks("left") and not self.looking:
            self._heard_player()
            self._click(x, y)
        elif mouse.action == "press":
            self._heard_player()
            self.set_looking(mouse.button != "left")
            self.move_to(x, y, margin=0)

    def _click(self, x: int, y: int) -> None:
        """Step or strike beside the adventurer, fight or visit whoever is farther off, or else walk there."""
        place, hero = self.adventure.here, self.adventure.hero
        ground, far = place.ground, abs(x - hero.x) + abs(y - hero.y)
        there = next((one for one in self.about if (one.x, one.y) == (x, y)), None)
        if far == 1:
            self.key(toward(x - hero.x, y - hero.y))
        elif there:
            self._clicked_on(there)
        elif not far:
            ways = ground.neighbours(hero.cell)
            stair = ">" if hero.cell - ground.up in ways else "<" if hero.cell + ground.up in ways else "."
            self.key("g" if hero.cell in place.items.lying else stair)
        elif ground.inside(x, y, hero.z):
            cell = ground.cell(x, y, hero.z)
            # A hillside is walked up, and a slope down, as far as the ground is known.
            column = [ground.resting_place(cell), cell + ground.up]
            self.walk_to(next((one for one in column if ground.components[one]), cell))

    def show_body(self) -> None:
        paragraphs = condition(self.adventure.here, self.adventure.hero)
        self.app.push(TextList(self.caption, [f" {text_of(paragraph)}" for paragraph in paragraphs]))

    def show_news(self) -> None:
        pieces = news.worded(self.adventure, self.adventure.journey.news[::-1])
        self.app.push(TextList("News, the latest first", [f" {piece.text}" for piece in pieces]))

    def list_those_in_sight(self) -> None:
        if not self.about:
            raise Refused("There is nobody in sight.")
        rows = {
            f"{number}. {pointing.about_creature(self.adventure, one).partition('. ')[0]}": partial(
                self.look_at, one
            )
            for number, one in enumerate(self.about, start=1)
        }
        self.app.push(Choice("In sight, the nearest first", rows))

    def draw(self, screen: CellScreen) -> None:
        if self.adventure.place:  # Between sites, the map of the journey is about to cover it.
            self.advise(" ".join(filter(None, (guide(self) for guide in GUIDES))))
            super().draw(screen)

    def draw_overlays(self, screen: CellScreen) -> None:
        for overlay in OVERLAYS:
            overlay(self, screen)

    def _buttons(self) -> list[Button]:
        buttons = self.keymap.buttons(self)
        if self.looking or self.area.height >= ROOM_FOR_ALL_KEYS:
            return buttons
        if self.enemies:
            return self.keymap.buttons(self, " ".join((*FIGHTING_KEYS, "h")))
        left_out = FIGHTING_KEYS + SPARE_KEYS * (self.area.height < ROOM_FOR_SPARE_KEYS)
        return [button for button in buttons if button.key not in left_out]

    def draw_keys(self, sidebar: Sidebar) -> None:
        sidebar.keys_at_foot(self._shown_buttons, self.key_columns)

    def fill_sidebar(self, sidebar: Sidebar) -> None:
        adventure, place = self.adventure, self.adventure.here
        site_name = adventure.world.say(place.site.name) if place.site else "The wilds"
        level = adventure.hero.z - place.entrance // place.ground.up
        self._shown_buttons = self._buttons()
        keys_row = self.area.height - ceil(len(self._shown_buttons) / self.key_columns)
        sidebar.line(date(adventure.world.now), LABEL)
        sidebar.say(f"{site_name}, {level:+}" if level else site_name, FIGURE)
        state.say_state(sidebar, adventure)
        if not self.enemies or self.area.height >= ROOM_FOR_SPARE_KEYS:
            for text, colour in (line for lines_of in STATE_LINES for line in lines_of(adventure)):
                sidebar.say(text, colour)
        sidebar.rule()
        self._listed = state.say_who_is_in_sight(sidebar, adventure, self.about, keys_row)


ACTING.add_each(ARROWS, "Walk, attack or talk", AdventureView.walk, hint="")
ACTING.add_each(SHIFTED_ARROWS, "Run, or dash from an enemy", AdventureView.run, hint="")
ACTING.add("<", "Climb up, or go to a stair", lambda view: view.climb(1), hint="Up")
ACTING.add(">", "Go down, or go to a stair", lambda view: view.climb(-1), hint="Down")
ACTING.add("enter", "Explore", AdventureView.explore)
ACTING.add("g ,", "Take", lambda view: pack.take(view.app, view.adventure))
ACTING.add("i", "Pack", lambda view: pack.open_pack(view.app, view.adventure))
ACTING.add("p", "Pull, pry", lambda view: pack.operate(view.app, view.adventure))
ACTING.add("w", "Drink", lambda view: actions.drink_water(view.adventure))
ACTING.add("z", "Bind wounds and rest", lambda view: actions.catch_breath(view.adventure), hint="Rest")
ACTING.add("s", "Sleep", lambda view: actions.sleep(view.adventure))
ACTING.add(". space", "Wait", lambda view: view.adventure.pass_time())
ACTING.add("l", "Look", lambda view: view.set_looking(True))
ACTING.add("/", "In sight", AdventureView.list_those_in_sight)
ACTING.add("t", "Travel", AdventureView.set_off)
ACTING.add("b", "Body", AdventureView.show_body)
ACTING.add("a", "News", AdventureView.show_news)
ACTING.add(
    "h ? f1",
    "Help",
    lambda view: view.app.push(help_page(view, "adventure-fights" if view.enemies else "adventure")),
)
LOOKING.add("tab", "Next one", AdventureView.look_at_next)
LOOKING.add("escape", "Stop", lambda view: view.set_looking(False))
