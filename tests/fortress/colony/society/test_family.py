import pytest

from tests.fortress.colony.society.scenes import daily, family, feeling, meet, newcomer, skip, strangers, told
from tests.fortress.kit import at, erect, furnished, give, run, twin
from tests.fortress.twins import twins
from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony import orders
from zztpp.fortress.colony.abandonment import fall
from zztpp.fortress.colony.alerts import standing_alerts
from zztpp.fortress.colony.military.danger import face_danger
from zztpp.fortress.colony.people.traits import (
    ROMANTIC,
)
from zztpp.fortress.colony.rooms.owners import give_bed, give_room, own_room
from zztpp.fortress.colony.society.family import births, childhood, courtship, weddings
from zztpp.fortress.colony.society.relations import (
    CHILD,
    ENEMY,
    FRIEND,
    GUARDIAN,
    LOVER,
    PARENT,
    SIBLING,
    SPOUSE,
    grown_dwarves,
    relate,
    relation,
    shuns,
    those,
    warm,
)
from zztpp.fortress.history.narration import Narrator, plain
from zztpp.fortress.problems import Refused
from zztpp.fortress.site.creatures.lifecycle import kill


def last_legend(fort):
    return plain(Narrator(fort.world).sentence(fort.world.history.events[-1]))


def test_a_romantic_falls_in_love_where_another_only_makes_a_friend():
    relations = []
    for fort, dwarf in twins(ROMANTIC, strangers()):
        other = list(fort.dwarves.values())[1]
        meet(fort, dwarf, other, 18)
        relations.append(relation(fort, dwarf, other))
    assert relations == [LOVER, FRIEND]


def test_no_child_kin_or_spouse_of_another_is_ever_a_lover(fort):
    wife, husband, *_ = family(fort)
    son = newcomer(fort, 28, False, [(wife, PARENT)])
    aunt = newcomer(fort, 35, True, [(wife, SIBLING)])
    cousin = newcomer(fort, 17, True, [(aunt, PARENT)])
    girl, youth, stranger = newcomer(fort, 12, True), newcomer(fort, 17, False), newcomer(fort, 30, True)
    pairs = [(son, aunt), (son, cousin), (son, wife), (girl, youth), (husband, stranger), (son, stranger)]
    for one, other in pairs:
        fort.people[one.id].traits = fort.people[other.id].traits = [ROMANTIC]
        meet(fort, one, other, 8)
    assert [pair for pair in pairs if relation(fort, *pair) == LOVER] == [(son, stranger)]


def test_the_loser_in_love_resents_the_winner(fort):
    beloved, winner, _, loser, *_ = fort.dwarves.values()
    warm(fort, loser, beloved, 95)
    courtship.fall_in_love(fort, beloved, winner)
    assert shuns(fort, loser, winner)
    assert told(fort, "jilted")[0].cause == told(fort, "fell in love")[0].id


def test_lovers_marry_before_their_friends_and_share_a_room(game, fort):
    bride, groom, friend, enemy, *_ = fort.dwarves.values()
    furnished(fort, "temple", 2, 2)
    rooms = [furnished(fort, "bedroom", x, -4, size=2) for x in (-3, 1)]
    give_room(fort, rooms[0], bride)
    give_room(fort, rooms[1], groom)
    relate(fort, bride, friend, FRIEND)
    relate(fort, bride, enemy, FRIEND)
    relate(fort, groom, enemy, ENEMY)
    courtship.fall_in_love(fort, bride, groom)
    meet(fort, bride, groom, 6)
    assert daily(fort, weddings.arrange_weddings, lambda: fort.jobs.of_kind(weddings.AttendWedding), 100)
    copy = twin(game).game
    for place in (fort, copy):
        run(place, days=1.3)
    assert fort.log.entries == copy.log.entries
    [wedding] = told(fort, "married")
    assert "temple" in wedding.text and wedding.cause == told(fort, "betrothed")[0].id
    assert feeling(friend, "at a wedding") and not feeling(enemy, "at a wedding")
    assert relation(fort, bride, groom) == SPOUSE and fort.figure_of(bride).spouse == groom.figure
    assert "married" in last_legend(fort)
    assert bride.settler.bed == groom.settler.bed != 0
    assert [bool(own_room(fort, dwarf)) for dwarf in (bride, groom)].count(True) == 1
    kill(fort, bride, "a fall")
    assert fort.buildings[groom.settler.bed].owner == groom.id and courtship.is_single(fort, groom)


def test_a_wrong_can_end_a_marriage(fort):
    wife, husband = family(fort)
    wife.settler.bed = husband.settler.bed = erect(fort, "bed", 3, 3).id
    warm(fort, wife, husband, -100, why="a killing")
    courtship.review_couples(fort)
    assert told(fort, "parted") and not fort.colony.society.couples
    assert fort.figure_of(wife).spouse is None and wife.settler.bed != husband.settler.bed


def test_spouses_with_a_bed_have_a_child_who_is_carried_and_enters_the_legends(game, fort):
    wife, husband, elder = family(fort, 4)
    [couple] = fort.colony.society.couples
    assert not daily(fort, births.conceive, lambda: couple.due, 60)
    wife.settler.bed = erect(fort, "bed", 3, 3).id
    assert daily(fort, births.conceive, lambda: couple.due, 60)
    kill(fort, husband, "a fall")
    courtship.review_couples(fort)
    assert daily(fort, births.give_birth, lambda: told(fort, "born"))
    baby = list(fort.dwarves.values())[-1]
    assert "the late" in told(fort, "born")[0].text and "was born to" in last_legend(fort)
    assert (relation(fort, wife, baby), relation(fort, elder, baby)) == (CHILD, SIBLING)
    assert fort.figure_of(baby).parents == [husband.figure, wife.figure]
    assert baby.figure in fort.figure_of(wife).children and baby.name.meanings == husband.name.meanings
    fort.jobs.begin(weddings.AttendWedding(cell=(there := at(fort, 5, 0))), wife)
    baby.needs_met["thirst"] -= 30 * DAY
    run(fort, days=0.6)
    assert baby.cell == wife.cell == there and fort.world.now - baby.needs_met["thirst"] < DAY
    twin(game)


def test_children_do_no_work_and_scripts_pass_them_over(fort):
    *_, child = family(fort, 10)
    last = newcomer(fort)
    give(fort, "labour all mining on\ndraft 10 on")
    assert last.settler.drafted and not child.settler.labours and not child.settler.drafted
    with pytest.raises(Refused, match="is a child"):
        orders.draft(fort, child, True)
    with pytest.raises(Refused, match="is a child"):
        orders.set_labour(fort, child, "mining", True)


def test_a_child_runs_from_an_enemy_that_has_caught_it(fort):
    *_, child = family(fort, 10)
    goblin = fort.creatures.spawn("goblin", "foe", child.cell)
    assert face_danger(fort, child) and child.cell != goblin.cell and not goblin.attacker


def test_a_child_on_a_soldiers_tile_does_not_keep_it_from_fighting(fort):
    *_, infant = family(fort, 0.5)
    soldier = newcomer(fort)
    soldier.settler.drafted = True
    for dwarf in (infant, soldier):
        fort.creatures.move(dwarf, at(fort, 6, 0))
    goblin = fort.creatures.spawn("goblin", "foe", soldier.cell)
    assert face_danger(fort, soldier) and goblin.attacker == soldier.id


def test_neither_an_infant_nor_a_spouse_is_counted_as_wanting_a_bed(fort):
    wife, *_ = family(fort, 0.5, 6)
    give_bed(fort, erect(fort, "bed", 3, 3), wife)
    weddings.move_in_together(fort)
    assert "8 without beds" in [alert.text for alert in standing_alerts(fort)]


def test_a_child_plays_learns_from_a_parent_and_comes_of_age(fort):
    mother, father, child = family(fort, 15.9)
    mother.learn("smithing", 6)
    father.learn("smithing", 2)
    assert childhood.find_playmate(fort, child)
    run(fort, days=1.2)
    assert feeling(child, "played")
    fort.jobs.interrupt(child)
    assert childhood.follow_parent(fort, child)
    run(fort, days=1.2)
    assert child.practice["smithing"] and not child.settler.labours
    assert daily(fort, childhood.mind_children, lambda: told(fort, "came of age"), 40)
    assert {"smithing", "hauling"} <= {*child.settler.labours} and child in grown_dwarves(fort)


def test_orphans_are_taken_in_together_by_a_friend_of_their_parents(fort):
    mother, father, *orphans = family(fort, 0.2, 9)
    friend = list(fort.dwarves.values())[4]
    relate(fort, mother, friend, FRIEND)
    kill(fort, father, "a fall")
    childhood.mind_children(fort)
    assert not told(fort, "taken in")
    skip(fort, 1)
    kill(fort, mother, "a fall")
    childhood.mind_children(fort)
    assert [those(fort, orphan, GUARDIAN) for orphan in orphans] == [[friend], [friend]]
    assert fort.jobs.of_worker(orphans[0]).carer == friend.id
    assert told(fort, "taken in")[0].cause == fort.people[mother.id].parting


def test_a_fortress_with_only_children_left_ends_with_them_alive_in_a_town(fort):
    _, _, *children = family(fort, 0.2, 9)
    for dwarf in grown_dwarves(fort):
        kill(fort, dwarf, "a fall")
    run(fort, days=16)
    assert not fort.dwarves and told(fort, "children left alone")[0].level == "alert"
    assert "left" in fall(fort)
    for figure in map(fort.figure_of, children):
        assert figure.death is None and not figure.away and figure.home != fort.site_id
