"""Marking rooms out, their worth and owners, and what each kind does."""

import pytest

from tests.fortress.kit import at, erect, furnished, give, run, settled, twin
from zztpp.fortress.bodies import State
from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.rooms.advice import improvements, why_unused
from zztpp.fortress.colony.rooms.marking import mark_room
from zztpp.fortress.colony.rooms.owners import give_room, own_room
from zztpp.fortress.colony.rooms.upkeep import announce_rooms, fill_free_bedrooms
from zztpp.fortress.colony.rooms.worth import MEAGRE, grade, rooms_of, worth
from zztpp.fortress.colony.society.relations import FRIEND, SPOUSE, relate
from zztpp.fortress.problems import Refused
from zztpp.fortress.site.artwork import Finish, Image
from zztpp.fortress.site.creatures.lifecycle import kill
from zztpp.fortress.site.thoughts import mood, thought_text
from zztpp.fortress.tools.script import Script


@pytest.fixture
def fort() -> Fort:
    _, fort = settled()
    for person in fort.people.values():
        person.traits = []
    return fort


def first(fort):
    return next(iter(fort.dwarves.values()))


def thought(dwarf, kind):
    return next((thought for thought in dwarf.settler.thoughts if thought.kind == kind), None)


def make_due(fort, dwarf, need):
    dwarf.needs_met[need] = fort.world.now - fort.raws.needs[need].days * DAY - 1
    dwarf.settler.next_need_check = dwarf.thinks_at = 0


def adorn(fort, room):
    fort.finishes |= dict.fromkeys(room.cells, Finish(Image("A picture."), quality=4))


def test_a_room_is_marked_on_ground_that_is_yet_to_be_dug_and_says_what_it_waits_for(fort):
    give(fort, "mine 1 0 -4 to 3 2 -4\nroom dining hall 1 0 -4 to 4 2 -4")
    (room,) = fort.rooms.values()
    assert (room.kind, len(room.cells), why_unused(fort, room)) == ("dining hall", 9, "waits to be dug")
    assert not rooms_of(fort, "dining hall")
    give(fort, "unroom 2 1 -4")
    assert not fort.rooms and not fort.rooms.at


@pytest.mark.parametrize(
    ("order", "why"),
    [
        ("room tavern 1 0 -4", "it has not been dug out"),
        ("room tavern 4 4 0", "it is part of a temple"),
        ("room tavern 0 0 0 to 1 1 -1", "one level"),
        ("room tavern -12 -12 0 to 12 12 0", "1 to 400 tiles"),
        ("house 1 4 4 0", "Only a bedroom has an owner"),
        ("house mayor 4 4 0", "There is no mayor"),
        ("unroom 0 0 0", "There is no room there"),
        ("feast", "it takes a dining hall or a tavern"),
    ],
)
def test_an_order_that_cannot_be_carried_out_says_why(fort, order, why):
    furnished(fort, "temple", 4, 4)
    refusals = []
    Script(order, fort.world).apply(fort, refusals.append)
    assert why in refusals[0]


def test_a_misspelt_kind_of_room_is_refused_with_the_kinds_that_there_are(fort):
    with pytest.raises(Refused, match=r"line 1: 'dinning hall' is not a kind of room \(bedroom, dining hall"):
        Script("room dinning hall 0 0 0", fort.world)


def test_worth_comes_from_size_furniture_quality_smoothing_and_engraving(fort):
    room = furnished(fort, "bedroom", 4, 4, dz=-4)
    assert (worth(fort, room), grade(fort, room)) == (9 + 10, MEAGRE)
    assert worth(fort, furnished(fort, "bedroom", 4, 10, "cabinet", dz=-4, size=4)) == 16 + 10 + 12
    fort.buildings.at[room.cells[0]].pieces[0].quality = 2
    assert worth(fort, room) == 9 + 20
    assert "smoothing 21 tiles" in improvements(fort, room)
    wall = at(fort, 3, 4, -4)
    fort.finishes[wall] = Finish()
    assert worth(fort, room) == 9 + 20 + 1
    fort.finishes[wall] = Finish(Image("A picture."), quality=2)
    assert worth(fort, room) == 9 + 20 + 1 + 12


def test_a_dwarf_sleeps_the_better_for_a_finer_bedroom(fort):
    plain, fine = furnished(fort, "bedroom", 3, 3), furnished(fort, "bedroom", 3, -5)
    adorn(fort, fine)
    poor, rich, *_ = fort.dwarves.values()
    for room, dwarf in ((plain, poor), (fine, rich)):
        give_room(fort, room, dwarf)
        make_due(fort, dwarf, "sleep")
    run(fort, days=2.3)
    assert thought_text(thought(rich, "bedroom")) == "slept in a fine bedroom"
    assert thought(rich, "bedroom").worth > thought(poor, "bedroom").worth > 0


def test_the_vain_take_the_best_free_bedroom_and_nobody_takes_a_dormitory(fort):
    plain, fine = furnished(fort, "bedroom", 3, 3), furnished(fort, "bedroom", 3, -5, "statue")
    dormitory = furnished(fort, "bedroom", -5, 3, "bed", "bed", "bed")
    *_, last = fort.dwarves.values()
    fort.people[last.id].traits = ["vain"]
    fill_free_bedrooms(fort)
    assert (fine.owner, plain.owner, dormitory.owner) == (last.id, first(fort).id, 0)


def test_a_spouse_takes_the_spare_bed_and_inherits_the_room(fort):
    room = furnished(fort, "bedroom", 3, 3, "bed")
    owner, *_, spouse = fort.dwarves.values()
    relate(fort, owner, spouse, SPOUSE)
    erect(fort, "bed", 1, 0)
    give_room(fort, room, owner)
    make_due(fort, spouse, "sleep")
    run(fort, 20)
    assert fort.buildings[spouse.settler.bed].cell in room.cells
    kill(fort, owner, "blood loss")
    fill_free_bedrooms(fort)
    assert own_room(fort, spouse) is room


def test_one_who_is_turned_out_of_a_room_loses_its_bed_and_resents_it(fort):
    room = furnished(fort, "bedroom", 3, 3)
    loser, taker, *_ = fort.dwarves.values()
    give(fort, "house 1 4 4 0\nhouse 2 4 4 0")
    assert own_room(fort, taker) is room and not own_room(fort, loser) and not loser.settler.bed
    assert fort.log.get(thought(loser, "lost a room").cause).who == (loser.id, taker.id)


def test_a_meal_is_taken_to_the_dining_hall_and_is_the_better_for_it(fort):
    erect(fort, "table", 1, 0)
    diner, worths = first(fort), []
    for _ in ("with no hall", "with one"):
        make_due(fort, diner, "hunger")
        run(fort, 400)
        worths.append(thought(diner, "dined").worth)
        if not fort.rooms:
            furnished(fort, "dining hall", 4, 4)
    assert worths[1] > worths[0]


def both(kind):
    """A fortress with a room of this kind, and its twin, which has the furniture but no room."""
    game, fort = settled()
    for person in fort.people.values():
        person.traits = []
    furnished(fort, kind, 3, 3)
    bare = twin(game).game
    give(bare, "unroom 4 4 0")
    return fort, bare


def test_in_a_hospital_a_wound_mends_faster_and_an_infection_is_stopped():
    results = []
    for fort in both("hospital"):
        give(fort, "labour all nursing off")
        patient = first(fort)
        broken, torn = [part for part in patient.parts if part.name.endswith("arm")][:2]
        broken.state, broken.open, broken.tended = State.BROKEN, True, True
        torn.state, torn.open, torn.festering, patient.infection = State.BROKEN, True, True, 10
        run(fort, days=3)
        results.append((broken.mended, patient.infection))
    (in_hospital, fever_there), (in_bed, fever) = results
    assert in_hospital > 1.3 * in_bed and fever_there == 0 and fever > 10


def test_a_soldier_learns_twice_as_fast_in_a_barracks():
    learnt = []
    for fort in both("barracks"):
        soldier = first(fort)
        soldier.learn("fighting", 0)
        give(fort, "draft 1 on")
        run(fort, days=2)
        learnt.append(soldier.practice["fighting"])
    assert learnt[0] == 2 * learnt[1] > 0


def test_a_burial_in_a_tomb_eases_grief_more_than_one_in_a_bare_coffin():
    moods = []
    for fort in both("tomb"):
        dead, mourner, *_ = fort.dwarves.values()
        relate(fort, dead, mourner, FRIEND)
        kill(fort, dead, "blood loss")
        run(fort, days=1.5)
        assert fort.buildings.built("coffin")[0].label
        moods.append(mood(fort.world, mourner))
    assert moods[0] >= moods[1] + 8


def test_the_first_room_of_a_kind_is_announced_once(fort):
    furnished(fort, "temple", 3, 3), furnished(fort, "temple", 3, -5)
    for _ in range(2):
        announce_rooms(fort)
    told = [(entry.text, entry.times) for entry in fort.log.entries if entry.kind == "room finished"]
    assert told == [("The fortress has a temple, where prayer eases sorrow.", 1)]


def test_a_stored_room_that_overlaps_another_is_refused():
    game, fort = settled()
    furnished(fort, "temple", 3, 3).cells.append(mark_room(fort, "tomb", [fort.entrance]).middle)
    with pytest.raises(Refused, match="two rooms overlap"):
        twin(game)
