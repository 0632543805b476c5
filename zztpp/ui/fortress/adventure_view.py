"""Playing an adventurer."""

from __future__ import annotations

import textwrap
from collections.abc import Callable
from functools import partial

from zztpp.fortress import bodies
from zztpp.fortress.adventure import actions, townsfolk, travel
from zztpp.fortress.adventure.places import is_town
from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.adventure.sight import in_sight
from zztpp.fortress.calendar import SEASON, date
from zztpp.fortress.legacy import score_lines
from zztpp.fortress.problems import Refused
from zztpp.fortress.prose import capital
from zztpp.fortress.site.creatures.fighting import weapon_of
from zztpp.fortress.site.entities import Creature, Item
from zztpp.storage.fortress.save_files import OpenWorld
from zztpp.tiles import CellScreen
from zztpp.ui.toolkit.app import Mouse
from zztpp.ui.toolkit.dialogs import Question, message
from zztpp.ui.toolkit.keymap import FIGURE, LABEL, Keymap
from zztpp.ui.toolkit.manual import manual_page

from .choosing import Choice
from .colony.people_screens import condition
from .list_view import TextSheet
from .panel import ARROWS, Panel, arrow
from .play_view import Playing
from .site_picture import cell_lines, level_cells
from .world.legends_view import LegendsView
from .world.travel_view import TravelView, toward

Choices = dict[str, Callable[[], object]]


class AdventureView(Playing):
    foot = 5

    def __init__(self, adventure: Adventure, open_world: OpenWorld) -> None:
        super().__init__(adventure.hero.x, adventure.hero.y)
        self.adventure, self.open_world, self.looking = adventure, open_world, False
        self.caption = adventure.world.say(adventure.figure.name)
        self._saved_at, self._turn_began = self._stage(), adventure.world.now

    @property
    def extent(self) -> tuple[range, range]:
        ground = self.adventure.here.ground
        return range(1, ground.width - 1), range(1, ground.height - 1)

    def _stage(self) -> tuple[int, int | None]:
        """It is saved whenever this changes."""
        adventure = self.adventure
        return adventure.world.now // SEASON, adventure.place.site_id if adventure.place else None

    def settle(self) -> None:
        adventure = self.adventure
        if adventure.is_dead:
            self.end([report.text for report in adventure.quest.news[-5:]])
        elif adventure.place is None and self.app.top is self:
            self.app.push(TravelView(adventure, self.save_and_leave))
        elif (stage := self._stage()) != self._saved_at:
            self._saved_at = stage
            self.save()

    def choose(self, title: str, choices: Choices) -> None:
        self.app.push(Choice(title, choices))

    def key(self, key: str) -> None:
        self.app.hush(problem_too=True)
        if self.looking and (step := arrow(key)):
            self.move_to(self.x + step[0], self.y + step[1], 0)
        elif self.looking:
            self.looking = False
        elif step := ARROWS.get(key.removeprefix("shift+")):
            self._turn_began = self.adventure.world.now
            self._walk(*step, 10 if key.startswith("shift+") else 1)
        else:
            self._turn_began = self.adventure.world.now
            KEYS.run(key, self)

    def _walk(self, dx: int, dy: int, steps: int) -> None:
        """A run stops for anything of interest."""
        adventure = self.adventure
        for _ in range(steps):
            news = adventure.quest.news[-1:]
            if friend := actions.step(adventure, dx, dy):
                self.talk(friend)
            if (
                friend
                or adventure.is_dead
                or adventure.quest.news[-1:] != news
                or adventure.hero.cell in adventure.here.items.lying
                or actions.enemies_in_sight(adventure)
            ):
                break

    def pointed(self, mouse: Mouse, x: int, y: int) -> None:
        hero = self.adventure.hero
        if mouse.action == "press" and mouse.button == "left" and not self.looking:
            self.key(toward(x - hero.x, y - hero.y) or ".")
        elif mouse.action == "press":
            self.looking = mouse.button != "left"
            self.move_to(x, y, 0)

    def talk(self, friend: Creature) -> None:
        adventure = self.adventure

        def hear() -> None:
            self.app.push(Question(townsfolk.hear_rumour(adventure), {"More": hear, "Enough": None}))

        def buy() -> None:
            wares = townsfolk.wares(adventure)
            self.choose(
                f"You have {adventure.quest.coins} coins",
                {
                    f"{material} {kind}, for {price}": partial(
                        townsfolk.buy, adventure, kind, material, price
                    )
                    for kind, material, price in wares
                },
            )

        def sell() -> None:
            self.choose(
                "Sell",
                {
                    f"{name}, for {item.value(adventure.world.raws)}": partial(
                        townsfolk.sell, adventure, item
                    )
                    for name, item in self._named(adventure.belongings).items()
                },
            )

        adventure.tell(f"You greet {townsfolk.introduction(adventure, friend)}.")
        self.choose(
            capital(adventure.here.name_of(friend)),
            {
                "Ask for news": hear,
                "Buy": buy,
                "Sell": sell,
                "Step past": partial(adventure.here.creatures.move, adventure.hero, friend.cell),
            },
        )

    def _named(self, items: list[Item]) -> dict[str, Item]:
        place = self.adventure.here
        names = [
            place.describe(item).replace(
                f" of {place.world.say(place.world.history.sites[item.origin].name)}"
                if item.origin is not None
                else "\0",
                "",
            )
            for item in items
        ]
        return {
            name + f" x{names.count(name)}" * (names.count(name) > 1): item
            for name, item in zip(names, items, strict=True)
        }

    def take(self) -> None:
        adventure = self.adventure
        if not (items := adventure.here.items.lying.get(adventure.hero.cell)):
            raise Refused("There is nothing here to take.")
        if len(items) == 1:
            actions.take(adventure, items[0])
            return

        def take_one(item: Item) -> None:
            actions.take(adventure, item)
            if not adventure.is_dead and len(adventure.here.items.lying.get(adventure.hero.cell, ())) > 1:
                self.take()

        self.choose("Take", {name: partial(take_one, item) for name, item in self._named(items).items()})

    def handle(self, item: Item) -> None:
        adventure, world = self.adventure, self.adventure.world
        choices: Choices = {}
        if verb := actions.verb_for(item):
            choices[verb] = partial(actions.use, adventure, item)
        if item.kind == "journal":
            choices["Read"] = partial(
                self.app.push,
                TextSheet(capital(item.label), [f" {line}" for line in [*item.entries, *item.notes]]),
            )
        elif item.maker:
            when = f", on {date(item.made)}" if item.treasure is None else ""
            choices["Examine"] = partial(
                self.app.push,
                message(
                    f"{capital(adventure.here.describe(item))}. "
                    f"Made by {world.say(item.maker)}{when}. It is worth {item.value(world.raws)}."
                ),
            )
        self.choose(
            capital(adventure.here.describe(item)),
            choices | {"Drop": partial(actions.drop, adventure, item)},
        )

    def pack(self) -> None:
        self.choose(
            f"You carry {self.adventure.quest.coins} coins, and",
            {
                name: partial(self.handle, item)
                for name, item in self._named(self.adventure.belongings).items()
            },
        )

    def menu(self) -> None:
        adventure = self.adventure
        choices: Choices = {
            "Save, and leave for now": self.save_and_leave,
            "Read the score list": lambda: self.app.push(
                TextSheet("The score list", score_lines(adventure.world, adventure.legacy))
            ),
            "Read the legends": lambda: self.app.push(LegendsView(adventure.world)),
        }
        if is_town(adventure.world, adventure.here.site):
            choices["Retire in this town"] = lambda: self.app.push(
                Question("Retire, for good?", {"No": None, "Yes": lambda: self.end([])})
            )
        self.choose(self.caption, choices)

    def draw(self, screen: CellScreen) -> None:
        adventure, hero, (width, height) = self.adventure, self.adventure.hero, self.window
        if not (place := adventure.place):
            return
        if not self.looking:
            self.x, self.y = hero.x, hero.y
            self.centre()
        visible = in_sight(place, hero)
        screen.stamp(
            level_cells(
                place,
                hero.z,
                self.left,
                self.top,
                self.window,
                adventure.world.now // 10,
                visible,
                adventure.quest.seen,
            ),
            0,
            0,
        )
        news = [
            (line, report.moment >= self._turn_began)
            for report in adventure.quest.news[-self.foot :]
            for line in textwrap.wrap(report.text, width - 1)
        ]
        for row, (line, fresh) in enumerate(news[-self.foot :], start=height):
            screen.write(0, row, line, 0x0F if fresh else 0x08)
        if self.looking:
            self.draw_cursor(screen)
        panel = Panel(screen, self.caption, self.buttons)
        panel.say(date(adventure.world.now), LABEL)
        panel.say(
            f"{adventure.world.say(place.site.name) if place.site else 'The wilds'}, "
            f"{hero.z - place.entrance // place.ground.up:+}",
            FIGURE,
        )
        panel.say(capital(weapon.product) if (weapon := weapon_of(place, hero)) else "Unarmed")
        health = next(condition(place, hero))[1]
        brief = len(health.text) < 60
        panel.say(
            capital(health.text)
            if brief
            else f"{len(bodies.wounds(hero.parts))} wounds{', bleeding' * bool(hero.bleeding)}: see B",
            health.colour,
        )
        panel.say("─" * 23, 0x19)
        cell = place.ground.cell(self.x, self.y, hero.z)
        lines = list(cell_lines(place, cell)) if cell in visible else [("Out of sight", 0x17)]
        for text, colour in lines[cell == hero.cell :]:
            panel.say(text, colour)
        for other in place.creatures.at(cell) if self.looking and cell in visible else ():
            panel.say("; ".join(bodies.wounds(other.parts)), 0x1C)
        keys = [(command.keys[0], command.label_for(self)) for command in KEYS.commands]
        panel.keys_at_foot(*([("escape", "Stop looking")] if self.looking else keys), columns=2)


def _status(view: AdventureView) -> None:
    rows = condition(view.adventure.here, view.adventure.hero)
    view.app.push(TextSheet(view.caption, [" " + "".join(piece.text for piece in row) for row in rows]))


KEYS: Keymap[AdventureView] = Keymap()
KEYS.add("<", "Climb up", lambda view: actions.climb(view.adventure, 1))
KEYS.add(">", "Go down", lambda view: actions.climb(view.adventure, -1))
KEYS.add("f", "Fight", lambda view: actions.fight(view.adventure))
KEYS.add("g ,", "Take", AdventureView.take)
KEYS.add("i", "Pack", AdventureView.pack)
KEYS.add("p", "Pull, pry", lambda view: actions.operate(view.adventure))
KEYS.add("w", "Drink", lambda view: actions.drink_water(view.adventure))
KEYS.add("s", "Sleep", lambda view: actions.sleep(view.adventure))
KEYS.add(". space", "Wait", lambda view: view.adventure.pass_time())
KEYS.add("l", "Look", lambda view: setattr(view, "looking", True))
KEYS.add("t", "Travel", lambda view: travel.set_off(view.adventure))
KEYS.add("b", "Body", _status)
KEYS.add(
    "a",
    "News",
    lambda view: view.app.push(
        TextSheet("News, the latest first", [f" {r.text}" for r in reversed(view.adventure.quest.news)])
    ),
)
KEYS.add("h ? f1", "Help", lambda view: view.app.push(manual_page("adventure")))
KEYS.add("escape", "Menu", AdventureView.menu)
