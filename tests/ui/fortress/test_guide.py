"""The guide, followed to the letter: its own words are read, and carried out with the screen's keys."""

import re
from itertools import product

import pytest

from tests.desk import Desk
from tests.fortress import kit
from zztpp.fortress.calendar import DAY, YEAR
from zztpp.fortress.colony.embarking import good_square
from zztpp.fortress.colony.rooms.worth import rooms_of
from zztpp.fortress.colony.threats.armies import send_army
from zztpp.fortress.colony.threats.enemies import hostile_sites, raiders_drawn
from zztpp.fortress.saves import world_file
from zztpp.fortress.site.creatures.lifecycle import remove
from zztpp.fortress.site.map.landscape import Plot
from zztpp.fortress.site.map.terrain import FLOOR, GRASS, SHRUB
from zztpp.storage.fortress.save_files import OpenWorld
from zztpp.ui.fortress.colony import guide
from zztpp.ui.fortress.colony.fort_view import FortView
from zztpp.ui.fortress.colony.menus import BuildMenu
from zztpp.ui.toolkit.list_view import text_of

KEYS = {"Enter": "enter", "Space": " ", "Esc": "escape"}


class Newcomer:
    """It does what the guide says and nothing else. Where the guide leaves a choice, it takes the first."""

    def __init__(self, game, tmp_path):
        self.fort = game.game
        self.view = FortView(self.fort, OpenWorld.create(tmp_path / "w.world", game))
        self.desk = Desk(self.view)
        self.wagon = self.view.x, self.view.y, self.view.z
        self.areas = {}
        """By name, the left, top, width, height and level of what it has marked."""
        self.followed = []
        self.phrases = {
            r"Press O, and with N order[ a-z]*: ([^.]*)": self.order,
            r"Do the same for ([^.]*)": self.do_the_same,
            r"then Enter on open ground": lambda: self.desk.press("enter"),
            r"Press (\S) (\d) times": lambda key, times: self.desk.press(*key * int(times)),
            r"Press Esc to go back": self.go_back,
            r"(?:Press|then) (Enter|Space|[A-Z])\b": lambda key: self.desk.press(KEYS.get(key, key.lower())),
            r"choose ([^,.:]*)": self.choose,
            r"mark a passage of (\d+)x(\d+) from the foot of the stair": self.dig_passage,
            r"mark a hall of (\d+)x(\d+) at the far end of the passage": self.dig_hall,
            r"mark a room of (\d+)x(\d+) beside the hall": self.dig_room,
            r"mark the same room": self.mark_room,
            r"mark the whole (\w+)": lambda name: self.mark(*self.areas[name]),
            r"mark (\d+)x(\d+) of the surface": self.mark_woods,
            r"mark (\d+)x(\d+) of grass": self.mark_outdoors,
            r"mark (\d+)x(\d+) in the (\w+)": lambda w, h, name: self.mark(*self.space(int(w), int(h), name)),
            r"place it in the (\w+)": lambda name: self.place(*self.space(3, 3, name)),
            r"place it on the surface": lambda: self.place(*self.open_ground(3, 3)),
            r"Once the hall is dug, put the cursor in the hall": self.go_into_hall,
        }

    def advice(self):
        return guide.advice(self.fort)

    def follow(self):
        """Follow the guide for as long as it has anything to say."""
        while text := self.advice():
            self.desk.wait(0)
            assert text[:20] in self.desk.text, "it is not on the screen"
            assert self.followed[-1:] != [text], "it was followed, and is asked for again"
            self.followed.append(text)
            self.read(text)
            self.desk.wait(1.1 * ("Space" in text))

    def read(self, text):
        self.text = text
        for found in re.finditer("|".join(f"(?:{phrase})" for phrase in self.phrases), text):
            phrase = next(phrase for phrase in self.phrases if re.fullmatch(phrase, found[0]))
            self.phrases[phrase](*re.fullmatch(phrase, found[0]).groups())

    def do_the_same(self, names):
        sentence = re.search(r"(Press B, choose )\w+([^.]*)", self.text)
        for name in re.split(", | and ", names):
            self.read(sentence[1] + name + sentence[2])

    def go_back(self):
        assert self.desk.app.top is not self.view
        while self.desk.app.top is not self.view:
            self.desk.press("escape")

    def go_to_line(self, name):
        menu = self.desk.app.top
        self.desk.app.screen()
        index = next(n for n, line in enumerate(menu.lines) if re.match(rf"\s*{name}\b", text_of(line)))
        self.desk.press("home", *["down"] * index)

    def choose(self, name):
        self.chosen = name
        if isinstance(self.desk.app.top, BuildMenu):
            self.desk.press(*name)
        else:
            self.go_to_line(name)
        self.desk.press("enter")

    def order(self, orders):
        self.desk.press("o")
        for sort, count, recipe in re.findall(r"(keep|make) (\d+) (\w+)", orders):
            self.desk.press("n")
            self.choose(recipe)
            self.choose("Give the order")  # The form opens with what the guide asks for.
            given = self.fort.colony.orders[-1]
            assert (given.recipe, given.count, given.keep) == (recipe, int(count), sort == "keep")
        self.go_back()

    def move(self, x, y, z):
        view = self.view
        for gap, less, more in (
            (x - view.x, "left", "right"),
            (y - view.y, "up", "down"),
            (z - view.z, ">", "<"),
        ):
            self.desk.press(*[more if gap > 0 else less] * abs(gap))

    def mark(self, left, top, width, height, z):
        assert self.view.tool
        for corner in ((left, top), (left + width - 1, top + height - 1)):
            self.move(*corner, z)
            self.desk.press("enter")
        assert not self.view.tool, self.desk.text
        return left, top, width, height, z

    def place(self, left, top, width, height, z):
        self.move(left + 1, top + 1, z)
        self.desk.press("enter")
        assert not self.view.tool, self.desk.text

    def dig_passage(self, width, height):
        self.areas["passage"] = self.mark(self.view.x + 1, self.view.y, int(width), int(height), self.view.z)

    def dig_hall(self, width, height):
        left, top, length, _, z = self.areas["passage"]
        self.areas["hall"] = self.mark(left + length, top - int(height) // 2, int(width), int(height), z)

    def dig_room(self, width, height):
        """The first goes north of the hall, and the others side by side to its south."""
        left, top, wide, depth, z = self.areas["hall"]
        top += depth if "room" in self.areas else -int(height)
        left += wide - int(width) if "tavern" in self.areas else 0
        self.areas["room"] = self.mark(left, top, int(width), int(height), z)

    def mark_room(self):
        self.areas[self.chosen] = self.mark(*self.areas["room"])

    def mark_woods(self, width, height):
        x, y, z = self.wagon
        self.mark(x - int(width) // 2, y - int(height) // 2, int(width), int(height), z)

    def mark_outdoors(self, width, height):
        self.mark(*self.open_ground(int(width), int(height)))

    def cells(self, left, top, width, height, z):
        return [self.fort.ground.cell(left + x, top + y, z) for x in range(width) for y in range(height)]

    def space(self, width, height, name):
        left, top, wide, high, z = self.areas[name]
        corners = product(range(top, top + high - height + 1), range(left, left + wide - width + 1))
        places = ((x, y, width, height, z) for y, x in corners)
        free = (place for place in places if self.fort.buildings.at.keys().isdisjoint(self.cells(*place)))
        return next(free, None) or pytest.fail(f"the {name} has no room for {width}x{height}")

    def open_ground(self, width, height):
        """Find the place near the wagon that has the most clear, level ground."""
        (x, y, z), fort = self.wagon, self.fort

        def clear(place):
            cells = (cell for cell in self.cells(*place) if cell not in fort.buildings.at)
            return sum(fort.ground.elements[cell] in (FLOOR, GRASS, SHRUB) for cell in cells)

        offsets = sorted(product(range(-9, 4), repeat=2), key=lambda offset: sum(map(abs, offset)))
        return max(((x + dx, y + dy, width, height, z) for dx, dy in offsets), key=clear)

    def go_into_hall(self):
        left, top, width, height, z = self.areas["hall"]
        middle = left + width // 2, top + height // 2, z
        kit.run(self.fort, days=30, until=lambda: self.fort.ground.components[self.fort.ground.cell(*middle)])
        self.move(*middle)

    def play(self, days, until=lambda: False):
        """Let time run, with a look at the guide four times a day."""
        for _ in range(4 * days):
            kit.run(self.fort, DAY // 4)
            if not self.fort.dwarves or until():
                return
            if self.advice():
                self.desk.press("left", "right")
                self.followed.append("")
                self.follow()


def embarked(seed, blocks):
    game = kit.campaign(seed)
    game.embark(Plot.central(good_square(game.world), blocks))
    return game


def test_every_step_can_be_followed_in_its_turn_and_the_hall_holds_all_that_is_asked_for(tmp_path):
    newcomer = Newcomer(embarked(1, blocks=2), tmp_path)
    newcomer.follow()
    assert [text.partition(" ")[2] for text in newcomer.followed] == [step.text for step in guide.STEPS]


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(1, 5))
def test_a_fortress_that_follows_the_guide_lives_through_its_first_year_and_its_first_raid(tmp_path, seed):
    newcomer = Newcomer(embarked(seed, blocks=4), tmp_path)
    fort = newcomer.fort
    newcomer.follow()
    newcomer.play(days=YEAR // DAY)
    assert len(fort.dwarves) >= 7 and rooms_of(fort, "tavern") and len(fort.buildings.built("trap")) == 8
    assert fort.stock["ale"] and fort.stock["meal"]
    # Raids come by chance. This one is at least as large as the fortress's wealth could draw.
    home = hostile_sites(fort)[0]
    leader = max(fort.world.history.residents(home), key=lambda figure: figure.prowess, default=None)
    send_army(fort, home, leader, max(raiders_drawn(fort), 4), "raid")
    before, dead_before = len(fort.dwarves), len(fort.colony.deaths)
    sent = fort.log.last_id

    def is_over():
        has_come = any(entry.kind == "army arrived" for entry in fort.log.after(sent))
        return has_come and not fort.creatures.any_foe_awake() and not fort.colony.alarm

    newcomer.play(days=150, until=is_over)
    assert is_over()
    lost = len(fort.colony.deaths) - dead_before
    assert lost <= before // 3


def test_with_no_watch_the_guide_has_the_alarm_sounded_and_ended(tmp_path):
    newcomer = Newcomer(embarked(1, blocks=2), tmp_path)
    fort = newcomer.fort
    newcomer.follow()
    kit.give(fort, "watch off")
    fort.world.now += YEAR + DAY
    raider = fort.creatures.spawn("goblin", "foe", kit.at(fort, 9, 9), errand="raid")
    newcomer.read(newcomer.advice())
    assert fort.colony.alarm and not newcomer.advice()
    remove(fort, raider)
    newcomer.read(newcomer.advice())
    assert not fort.colony.alarm


def test_the_step_stays_in_sight_over_the_screen_that_it_speaks_of(tmp_path):
    newcomer = Newcomer(embarked(1, blocks=2), tmp_path)
    newcomer.desk.wait(0)
    while "Press O" not in (text := newcomer.advice()):
        newcomer.read(text)
        newcomer.desk.wait(1.1 * ("Space" in text))
    newcomer.desk.press("o", "n")
    assert "keep 2 barrel" in newcomer.desk.text
    newcomer.desk.press("escape", "escape", "k")
    assert "keep 2 barrel" not in newcomer.desk.text


def reopened(view, tmp_path):
    game = world_file.from_bytes(world_file.to_bytes(view.open_world.campaign))
    return FortView(game.game, OpenWorld.create(tmp_path / "again.world", game))


def test_the_steps_that_only_ask_for_a_key_stay_done_when_the_world_is_opened_again(tmp_path):
    newcomer = Newcomer(embarked(1, blocks=2), tmp_path)
    newcomer.follow()
    assert not guide.advice(reopened(newcomer.view, tmp_path).fort)


@pytest.mark.parametrize(("years", "is_shown"), [(0, False), (3, True)])
def test_hiding_or_showing_the_guide_is_remembered_and_is_no_part_of_play(tmp_path, years, is_shown):
    game, fort = kit.settled()
    fort.world.now += years * YEAR
    view, before = FortView(fort, OpenWorld.create(tmp_path / "w.world", game)), world_file.state_hash(game)
    Desk(view).press("u", "escape", "escape", "down", "enter")
    assert reopened(view, tmp_path).guided is is_shown
    assert world_file.state_hash(game) == before


def test_after_the_last_step_come_soldiers_a_well_and_the_next_rank(tmp_path):
    newcomer = Newcomer(embarked(1, blocks=2), tmp_path)
    newcomer.follow()

    def shown_after(orders):
        kit.give(newcomer.fort, orders)
        newcomer.desk.wait(1)
        goal = guide.next_goal(newcomer.fort)
        assert goal[:20] in newcomer.desk.text
        return goal

    assert "Next, soldiers" not in shown_after("difficulty peaceful")
    assert "Next, soldiers" in shown_after("difficulty normal")
    text = shown_after("draft 1 on")
    assert "Next, become a town" in text and "A well helps" in text
    kit.erect(newcomer.fort, "well", 9, 9)
    text = shown_after("")
    assert "Next, become a town" in text and "A well helps" not in text
