from tests.fortress.colony.society.scenes import daily, family, meet, newcomer, skip, strangers, told
from tests.fortress.kit import at, check_books, conjure, run
from tests.fortress.twins import twins
from zztpp.fortress.colony.people.traits import (
    BRAWLER,
    GREEDY,
    KIND,
    VENGEFUL,
)
from zztpp.fortress.colony.society import feuds, grudges, theft
from zztpp.fortress.colony.society.fights import come_to_blows
from zztpp.fortress.colony.society.relations import FRIEND, RIVAL, SIBLING, relate, relation, shuns, warm
from zztpp.fortress.colony.work.steps import carry_on
from zztpp.fortress.site.creatures.lifecycle import kill


def confront_when_stirred(fort, dwarf, days):
    def is_on_the_way():
        return isinstance(fort.jobs.of_worker(dwarf), grudges.Confront)

    if daily(fort, grudges.nurse_grudges, is_on_the_way, days):
        run(fort, days=1, until=lambda: not is_on_the_way())


def feuding(fort):
    one, other, *_ = fort.dwarves.values()
    return one, other, feuds.begin_feud(fort, one, other, "a debt", None)


def test_a_brawler_ends_a_quarrel_with_its_fists():
    blows = []
    for fort, dwarf in twins(BRAWLER, strangers()):
        grudges.quarrel(fort, dwarf, list(fort.dwarves.values())[1], "a joke")
        blows.append([entry.cause == told(fort, "quarrelled")[0].id for entry in told(fort, "came to blows")])
    assert blows == [[True], []]


def test_the_vengeful_never_forget_a_wrong_and_pay_it_back():
    paid_back = []
    for fort, dwarf in twins(VENGEFUL, strangers()):
        wrongdoer = list(fort.dwarves.values())[1]
        warm(fort, dwarf, wrongdoer, -30, why="a lost room")
        for _ in range(48):
            grudges.forgive(fort)
        confront_when_stirred(fort, dwarf, 300)
        paid_back.append([entry.text.rpartition(" over ")[2] for entry in told(fort, "came to blows")])
    assert paid_back == [["a lost room."], []]


def test_the_greedy_steal_and_may_be_found_out():
    (fort, thief), (honest_fort, _) = twins(GREEDY, strangers())
    maker, finder = list(fort.dwarves.values())[1:3]
    for place in (fort, honest_fort):
        [goblet] = conjure(
            place,
            "goblet",
            "silver",
            cell=next(cell for x in range(8, 20) if place.ground.route(thief.cell, cell := at(place, x, 0))),
        )
        goblet.maker = maker.name
        daily(place, theft.tempt_the_greedy, lambda place=place: place.jobs.of_kind(theft.Steal), 600)
        for job in place.jobs.of_kind(theft.Steal):
            while job.id in place.jobs:
                skip(place, 0.01)
                carry_on(place, thief, job)
    assert honest_fort.stock["goblet"] and not fort.stock["goblet"]
    [missing] = told(fort, "went missing")
    assert not missing.who
    check_books(fort)
    for _ in range(100):
        fort.people[finder.id].ties.clear()
        fort.people[thief.id].ties.clear()
        meet(fort, thief, finder)
        if fort.stock["goblet"]:
            break
    assert told(fort, "theft found out")[0].cause == missing.id and shuns(fort, maker, thief)
    check_books(fort)


def test_fists_bruise_and_seldom_do_worse(fort):
    one, other, *_ = fort.dwarves.values()
    for _ in range(20):
        come_to_blows(fort, one, other, "a joke", None)
        skip(fort, 1)
    assert len(fort.dwarves) == 7 and any(part.state for part in other.parts)


def test_blows_between_enemies_begin_a_feud_that_draws_in_kin_but_not_the_kind(fort):
    one, other, sister, kind_friend, *_ = fort.dwarves.values()
    relate(fort, other, sister, SIBLING)
    relate(fort, other, kind_friend, FRIEND)
    fort.people[kind_friend.id].traits = [KIND]
    come_to_blows(fort, one, other, "a joke", None)
    assert relation(fort, one, other) == RIVAL and not fort.colony.society.feuds
    skip(fort, 2)
    come_to_blows(fort, one, other, "a joke", None)
    [feud] = fort.colony.society.feuds
    assert feud.sides == ([one.id], [other.id, sister.id]) and shuns(fort, sister, one)
    assert told(fort, "feud began")[0].cause == told(fort, "came to blows")[1].id


def test_a_friend_of_both_ends_a_feud(fort):
    one, other, feud = feuding(fort)
    peacemaker = list(fort.dwarves.values())[2]
    assert not daily(fort, feuds.follow_feuds, lambda: not fort.colony.society.feuds, 400)
    relate(fort, one, peacemaker, FRIEND)
    relate(fort, other, peacemaker, FRIEND)
    assert daily(fort, feuds.follow_feuds, lambda: not fort.colony.society.feuds)
    [peace] = told(fort, "reconciled")
    assert peace.cause == feud.cause and fort.name_of(peacemaker) in peace.text
    assert not shuns(fort, one, other)


def test_a_long_feud_drives_the_weaker_side_out_with_its_family(fort):
    wife, husband, child = family(fort, 6)
    winner, *friends = list(fort.dwarves.values())[:4]
    for friend in friends:
        relate(fort, winner, friend, FRIEND)
        newcomer(fort)
    feuds.begin_feud(fort, winner, wife, "a debt", None)
    assert daily(fort, feuds.follow_feuds, lambda: not fort.colony.society.feuds)
    for dwarf in (wife, husband, child):
        assert dwarf.id not in fort.dwarves and fort.figure_of(dwarf).home != fort.site_id
        assert fort.people[dwarf.id].parting == told(fort, "driven out")[0].id


def test_a_killing_ends_one_feud_and_begins_another(fort):
    killer, victim, _ = feuding(fort)
    brother = list(fort.dwarves.values())[3]
    relate(fort, victim, brother, SIBLING)
    victim.attacker = killer.id
    kill(fort, victim, "blood loss")
    feuds.follow_feuds(fort)
    death = fort.people[victim.id].parting
    assert [feud.principals for feud in fort.colony.society.feuds] == [(brother.id, killer.id)]
    assert told(fort, "feud ended")[0].cause == told(fort, "feud began")[1].cause == death
