"""Wishes: each is pursued, can come true, and changes the dwarf either way."""

import pytest

from tests.fortress.kit import RAWS, at, conjure, erect, give, run, settled, twin
from zztpp.fortress.calendar import DAY, YEAR
from zztpp.fortress.colony.dwarves.population import Origin, new_dwarf
from zztpp.fortress.colony.minds.artifacts import ArtifactMade
from zztpp.fortress.colony.people import hopes
from zztpp.fortress.colony.people.exploring import nearest_cavern
from zztpp.fortress.colony.people.wish_table import WISHES, wish_help, wish_words
from zztpp.fortress.colony.rooms.owners import give_room, own_room
from zztpp.fortress.colony.rooms.worth import worth
from zztpp.fortress.colony.society.relations import FRIEND, PARENT, SPOUSE, relate, warmth
from zztpp.fortress.colony.work.table import JOBS
from zztpp.fortress.saves.world_file import state_hash
from zztpp.fortress.site.artwork import Image
from zztpp.fortress.site.creatures.lifecycle import kill
from zztpp.fortress.site.events import post
from zztpp.fortress.site.map.terrain import FLOOR, HIDDEN, STAIR, VEIN, WORKED
from zztpp.fortress.site.people import Past, Wish


class Scene:
    """The first dwarf of a small fortress has a wish. Nobody has traits or a past."""

    def __init__(self, kind, about="", goal=0):
        self.game, self.fort = settled()
        for person in self.fort.people.values():
            person.traits, person.past, person.wish, person.ties = [], Past(), None, {}
        self.dwarf, self.other, *_ = self.fort.dwarves.values()
        self.person = self.fort.people[self.dwarf.id]
        now = self.fort.world.now
        self.person.wish = self.wish = Wish(kind, about, goal, since=now, deadline=now + YEAR)

    def pursue(self, times=1):
        """Begin the pursuit, put the dwarf there, and finish it. Stop when the wish has come true."""
        fort, dwarf = self.fort, self.dwarf
        for _ in range(times):
            if self.is_fulfilled():
                return
            fort.world.now += 5 * DAY
            self.wish.deadline = fort.world.now + YEAR
            assert hopes.pursue_wish(fort, dwarf)
            job = fort.jobs.of_worker(dwarf)
            fort.creatures.move(dwarf, job.cell or dwarf.cell)
            JOBS[type(job)].outcome(fort, dwarf, job)
            fort.jobs.end(job)

    def is_fulfilled(self):
        hopes.review_wish(self.fort, self.dwarf)
        return any(outcome.wish is self.wish and outcome.fulfilled for outcome in self.person.outcomes)

    def told(self, kind):
        return [entry for entry in self.fort.log.entries if entry.kind == kind]


def test_every_wish_in_the_data_has_a_rule_and_words():
    _, fort = settled()
    assert WISHES.keys() == RAWS.wishes.keys()
    for person in fort.people.values():
        assert wish_words(fort.world, person.wish).startswith("to ")
        assert "{" not in wish_help(fort.world, person, person.wish)


def test_a_wish_is_pursued_in_free_time_and_the_run_is_the_same_if_saved():
    scene = Scene("craft", "smithing", 10)
    run(scene.fort, days=1)
    copy = twin(scene.game)
    for fort in (scene.fort, copy.game):
        run(fort, days=9)
    assert scene.dwarf.practice["smithing"] > 0 and state_hash(copy) == state_hash(scene.game)


def test_practice_masters_a_craft_twice_as_fast_at_its_workshop():
    scene = Scene("craft", "smithing", 3)
    scene.pursue(4)
    erect(scene.fort, "forge", 3, 0)
    scene.pursue(6)
    assert scene.dwarf.practice["smithing"] == 16 and not scene.is_fulfilled()
    scene.pursue()
    assert scene.is_fulfilled()


def test_lessons_make_a_pupil_skilled():
    scene = Scene("pupil", "fishing", 4)
    give(scene.fort, "labour all fishing off\nlabour 2 fishing on")
    scene.pursue(20)
    assert scene.is_fulfilled() and scene.other.skill("fishing") == 4


def test_it_takes_more_than_a_year_of_visits_to_make_a_true_friend():
    scene = Scene("friend")
    scene.pursue(60)
    assert not scene.is_fulfilled()
    scene.pursue(30)
    assert scene.is_fulfilled()


@pytest.mark.parametrize("kind", ["marriage", "mayor"])
def test_courting_and_canvassing_warm_others_to_the_dwarf(kind):
    scene = Scene(kind)
    fort, dwarf = scene.fort, scene.dwarf
    scene.pursue(3)
    assert sum(warmth(fort, other, dwarf) for other in fort.dwarves.values()) > 15
    assert not scene.is_fulfilled()
    relate(fort, dwarf, scene.other, SPOUSE)
    fort.colony.government.mayor = dwarf.id
    assert scene.is_fulfilled()


def test_a_birth_fulfils_the_wish_for_a_child():
    scene = Scene("child")
    relate(scene.fort, scene.dwarf, scene.other, SPOUSE)
    scene.pursue()
    assert not scene.is_fulfilled()
    new_dwarf(
        scene.fort,
        scene.fort.entrance,
        [],
        Origin(born=scene.fort.world.now, family=[(scene.person, PARENT)]),
    )
    assert scene.is_fulfilled()


def dig_shaft(fort, lowest):
    for z in range(lowest, fort.ground.place_of(fort.entrance)[2] + 1):
        cell = fort.entrance % fort.ground.up + z * fort.ground.up
        fort.reshape(cell, STAIR)
        fort.ground.marks[cell] |= WORKED
    return lowest - fort.ground.place_of(fort.entrance)[2]


def test_a_dwarf_who_is_given_a_bare_bedroom_carves_it_until_it_is_fine():
    scene = Scene("room")
    fort = scene.fort
    assert not hopes.pursue_wish(fort, scene.dwarf)
    down = dig_shaft(fort, 9)
    for x, y in ((x, y) for x in range(1, 5) for y in range(-1, 3)):
        fort.reshape(at(fort, x, y, down), FLOOR, "granite")
    erect(fort, "bed", 2, 0, down)
    give(fort, f"room bedroom 1 -1 {down} to 4 2 {down}")
    give_room(fort, fort.rooms.of_kind("bedroom")[0], scene.dwarf)
    bare = worth(fort, own_room(fort, scene.dwarf))
    scene.pursue(40)
    assert scene.is_fulfilled() and worth(fort, own_room(fort, scene.dwarf)) > 3 * bare


def test_one_who_longs_for_the_caverns_says_where_they_are_and_goes_once_there_is_a_way():
    scene = Scene("caverns")
    fort = scene.fort
    dig_shaft(fort, 9)
    scene.pursue(12)
    (heard,) = scene.told("caverns heard")
    assert not scene.is_fulfilled() and heard.level == "news" and not nearest_cavern(fort, scene.dwarf, True)
    dig_shaft(fort, 6)
    (x, y, _), (to_x, to_y, _) = map(fort.ground.place_of, (fort.entrance, heard.cell))
    corridor = [(step, y) for step in range(min(x, to_x), max(x, to_x) + 1)]
    corridor += [(to_x, step) for step in range(min(y, to_y), max(y, to_y) + 1)]
    for place in (place for place in corridor if place != (x, y)):
        fort.reshape(fort.ground.cell(*place, 6), FLOOR)
    scene.pursue(2)
    assert scene.is_fulfilled()


def test_tapping_at_the_walls_strikes_ore():
    scene = Scene("strike")
    down = dig_shaft(scene.fort, 9)
    for z in range(down, 0):
        scene.fort.ground.set(at(scene.fort, 3, 0, z), VEIN, "silver")
        scene.fort.ground.marks[at(scene.fort, 3, 0, z)] |= HIDDEN
    scene.pursue(80)
    assert scene.is_fulfilled()
    assert scene.told("wish fulfilled")[0].cause == scene.told("vein found")[-1].id


def test_drill_and_the_draft_make_a_soldier():
    scene = Scene("soldier", goal=2)
    scene.dwarf.practice = {}
    scene.pursue(8)
    assert scene.dwarf.skill("fighting") == 2 and not scene.is_fulfilled()
    give(scene.fort, "draft 1 on")
    assert scene.is_fulfilled()


def test_an_artifact_fulfils_the_wish_for_a_masterwork():
    scene = Scene("masterwork", "masonry")
    (goblet,) = conjure(scene.fort, "goblet", "silver")
    goblet.images = [Image("A pick.")]
    post(scene.fort, ArtifactMade(scene.dwarf, goblet, []))
    assert scene.is_fulfilled()


def test_a_vengeful_friend_swears_revenge_and_is_changed_by_taking_it():
    scene = Scene("mayor")
    fort, person = scene.fort, scene.person
    person.traits = ["vengeful", "pious"]
    relate(fort, scene.dwarf, scene.other, FRIEND)
    goblin, wolf = (fort.creatures.spawn(race, "foe", fort.entrance) for race in ("goblin", "wolf"))
    scene.other.attacker, goblin.attacker, wolf.attacker = goblin.id, scene.dwarf.id, scene.dwarf.id
    kill(fort, scene.other, "a wound")
    (vow,) = scene.told("revenge sworn")
    assert vow.cause == scene.told("died")[0].id and fort.name_of(scene.other) in vow.text
    kill(fort, wolf, "a wound")
    assert person.wish.kind == "revenge"
    kill(fort, goblin, "a wound")
    assert person.traits == ["pious", "stoic"] and person.wish.kind != "revenge"
    assert "is now stoic and no longer vengeful" in scene.told("wish fulfilled")[0].text


def test_a_dwarf_pines_then_gives_up_and_is_disappointed_for_good():
    scene = Scene("mayor")
    fort, person = scene.fort, scene.person
    person.traits = ["ambitious", "kind", "pious"]

    def thoughts_after(days):
        fort.world.now += days * DAY
        hopes.review_wish(fort, scene.dwarf)
        return {thought.kind for thought in scene.dwarf.settler.thoughts}

    assert "pining" not in thoughts_after(100) and "pining" in thoughts_after(200)
    assert "pining" not in thoughts_after(40) and person.traits == ["kind", "pious"]
    (denial,) = scene.told("wish denied")
    assert denial.level == "news" and person.wish.kind != "mayor"
    assert fort.log.get(person.wish.cause).cause == denial.id
    assert "disappointed" in thoughts_after(150)


def test_denials_come_one_at_a_time():
    _, fort = settled()
    for person in fort.people.values():
        person.wish = Wish("mayor", deadline=fort.world.now)
        hopes.review_wish(fort, fort.dwarves[person.id])
    assert sum(entry.kind == "wish denied" for entry in fort.log.entries) == 1
