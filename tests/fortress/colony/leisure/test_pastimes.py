"""Free time: where it goes, what comes of it, and how it gives way to work."""

from collections import Counter

import pytest

from tests.fortress.kit import at, check_books, erect, furnished, give, run, settled, twin
from tests.fortress.twins import twins
from zztpp.fortress.bodies import State
from zztpp.fortress.calendar import DAY, SEASON
from zztpp.fortress.colony.dwarves.company import BUSY_DAYS, COMPANY
from zztpp.fortress.colony.dwarves.sleep import rest_if_wounded
from zztpp.fortress.colony.job_records import Mark
from zztpp.fortress.colony.leisure.free_time import Leisure
from zztpp.fortress.colony.leisure.gathering import join_the_crowd
from zztpp.fortress.colony.leisure.idleness import IdleMeter
from zztpp.fortress.colony.leisure.music import strike_up
from zztpp.fortress.colony.leisure.practice import go_to_spar, go_to_the_guild_hall
from zztpp.fortress.colony.leisure.prayer import go_to_pray
from zztpp.fortress.colony.leisure.table import find_pastime
from zztpp.fortress.colony.people.traits import DILIGENT, GREGARIOUS, KIND, LAZY, LONER, MUSICAL, PIOUS
from zztpp.fortress.colony.society.relations import FRIEND, relate, warmth
from zztpp.fortress.saves.world_file import state_hash
from zztpp.fortress.site.creatures.lifecycle import kill
from zztpp.fortress.site.entities import Thought
from zztpp.fortress.site.map.terrain import FLOOR
from zztpp.fortress.site.thoughts import remember


@pytest.fixture
def game():
    game, fort = settled()
    for person in fort.people.values():
        person.traits, person.ties = [], {}
    return game


@pytest.fixture
def fort(game):
    return game.game


@pytest.fixture
def town(game):
    furnished(game.game, "tavern", 3, 3, "instrument", "chair", size=4)
    furnished(game.game, "temple", -6, 3)
    return game


def thoughts(dwarf):
    return {thought.kind: thought.worth for thought in dwarf.settler.thoughts}


def choices(fort, dwarf):
    """Count what a dwarf does with 100 spells of free time."""
    chosen = Counter()
    for _ in range(100):
        fort.jobs.interrupt(dwarf)
        assert find_pastime(fort, dwarf)
        chosen[fort.jobs.of_worker(dwarf).kind] += 1
    return chosen


def spend(fort, dwarf, pastime):
    fort.jobs.interrupt(dwarf)
    dwarf.needs_met = dict.fromkeys(dwarf.needs_met, fort.world.now)
    assert pastime(fort, dwarf)
    job = fort.jobs.of_worker(dwarf)
    job.ticks = 300
    run(fort, days=1, until=lambda: job.id not in fort.jobs)


def test_free_dwarves_crowd_the_tavern_get_to_know_each_other_and_are_seldom_idle(town):
    fort, meter = town.game, IdleMeter()
    tavern, crowds = fort.rooms.of_kind("tavern")[0], []
    run(fort, 500)
    copy = twin(town)
    for tick in range(3 * DAY):
        run(fort, 1)
        meter.sample(fort)
        if tick % 100 == 0:
            crowds.append(sum(dwarf.cell in tavern.cells for dwarf in fort.dwarves.values()))
    assert sum(crowds) / len(crowds) >= 3.5 and meter.share < 0.05
    assert sum("tavern" in thoughts(dwarf) for dwarf in fort.dwarves.values()) >= 4
    assert sum(bool(person.ties) for person in fort.people.values()) >= 4
    run(copy.game, days=3)
    assert state_hash(copy) == state_hash(town)


def test_with_no_tavern_dwarves_loiter_and_after_the_first_season_are_bored(fort):
    dwarf = next(iter(fort.dwarves.values()))
    spend(fort, dwarf, join_the_crowd)
    assert "bored" not in thoughts(dwarf)
    fort.world.now += SEASON
    for other in fort.dwarves.values():
        other.needs_met = dict.fromkeys(other.needs_met, fort.world.now)
    spend(fort, dwarf, join_the_crowd)
    assert thoughts(dwarf)["bored"] < 0


def test_the_alarm_ends_every_pastime_and_the_meter_counts_that_as_idle(town):
    fort, meter = town.game, IdleMeter()
    run(fort, 200)
    give(fort, "alarm on")
    run(fort, 100)
    for _ in range(200):
        run(fort, 1)
        meter.sample(fort)
    assert meter.share == 1


def mark_work(fort, dwarf):
    """Mark long work that only this dwarf may do."""
    give(fort, "labour all masonry off")
    dwarf.settler.labours.append("masonry")
    fort.reshape(at(fort, -2, -2), FLOOR, "granite")
    give(fort, "engrave -2 -2 0")


def ticks_until_at_work(fort, dwarf):
    began = fort.world.now
    run(fort, days=3, until=lambda: isinstance(fort.jobs.of_worker(dwarf), Mark))
    return fort.world.now - began


def test_a_pastime_soon_gives_way_to_work_but_a_lazy_dwarf_lingers(town):
    waits = []
    for fort, dwarf in twins(LAZY, town):
        join_the_crowd(fort, dwarf)
        mark_work(fort, dwarf)
        waits.append(ticks_until_at_work(fort, dwarf))
    lazy, usual = waits
    assert usual <= 250 and DAY // 2 <= lazy < DAY


def test_a_lever_does_not_wait_for_the_lazy(town):
    fort, lever = town.game, erect(town.game, "lever", 1, 1)
    for dwarf in fort.dwarves.values():
        fort.people[dwarf.id].traits = [LAZY]
        join_the_crowd(fort, dwarf)
    give(fort, "pull 1 1 0")
    run(fort, 300)
    assert not lever.job


def test_a_worker_takes_a_bounded_break_and_a_diligent_one_cuts_it_short(town):
    breaks = []
    for fort, dwarf in twins(DILIGENT, town):
        mark_work(fort, dwarf)
        run(fort, 100)
        dwarf.needs_met[COMPANY] = fort.world.now - (fort.raws.needs[COMPANY].days + BUSY_DAYS + 1) * DAY
        dwarf.settler.next_need_check = dwarf.thinks_at = 0
        run(fort, dwarf.cycle)
        assert isinstance(fort.jobs.of_worker(dwarf), Leisure)
        breaks.append(ticks_until_at_work(fort, dwarf))
    diligent, usual = breaks
    assert diligent + 200 <= usual < DAY


def test_a_loner_shuns_the_hall(town):
    loner, usual = (choices(*pair) for pair in twins(LONER, town))
    assert loner["carouse"] == 0 and loner["be alone"] > 50
    assert usual["carouse"] > 30 and usual["be alone"] == 0


def test_a_gregarious_dwarf_spends_more_of_its_time_in_company(town):
    gregarious, usual = (choices(*pair) for pair in twins(GREGARIOUS, town))
    assert gregarious["carouse"] + gregarious["talk"] > usual["carouse"] + usual["talk"]


def test_a_pious_dwarf_prays(town):
    pious, usual = (choices(*pair) for pair in twins(PIOUS, town))
    assert pious["pray"] > 3 * usual["pray"]


def test_a_musical_dwarf_makes_music(town):
    musical, usual = (choices(*pair) for pair in twins(MUSICAL, town))
    assert musical["make music"] > 3 * usual["make music"]


def test_a_kind_dwarf_sits_with_a_hurt_stranger_who_is_grateful(town):
    gratitude = []
    for fort, dwarf in twins(KIND, town):
        *_, patient = fort.dwarves.values()
        patient.parts[-1].state, patient.parts[-1].open = State.BROKEN, True
        rest_if_wounded(fort, patient)
        give(fort, "labour all nursing off")
        run(fort, 800)
        gratitude.append(("visited" in thoughts(patient), warmth(fort, patient, dwarf) >= 10))
    assert gratitude == [(True, True), (False, False)]


def test_prayer_in_a_temple_eases_the_heaviest_sorrow(town):
    fort, dwarf = town.game, next(iter(town.game.dwarves.values()))
    remember(fort.world, dwarf, Thought("lost a room", "a bedroom", -40))
    spend(fort, dwarf, go_to_pray)
    assert thoughts(dwarf)["lost a room"] > -40


def test_music_pleases_the_tavern_and_a_practised_musician_makes_a_song_of_a_real_event(town):
    fort = town.game
    musician, *others = fort.dwarves.values()
    fort.people[musician.id].traits = [MUSICAL]
    musician.learn("music", 4)
    musician.practise("music", -1)
    for other in others:
        join_the_crowd(fort, other)
    spend(fort, musician, strike_up)
    assert all("heard music" in thoughts(other) for other in others)
    assert sum(warmth(fort, other, musician) > 0 for other in others) >= 2
    (song,) = (entry for entry in fort.log.entries if entry.kind == "song made")
    assert song.cause is not None


def test_sparring_teaches_fighting_and_a_vain_loser_resents_it(fort):
    furnished(fort, "barracks", 3, 3)
    novice, champion, *_ = fort.dwarves.values()
    fort.people[novice.id].traits = ["vain"]
    novice.learn("fighting", 0), champion.learn("fighting", 10)
    for other in fort.dwarves.values():
        (go_to_spar if other is champion else join_the_crowd)(fort, other)
    spend(fort, novice, go_to_spar)
    assert novice.practice["fighting"] == 1 and warmth(fort, novice, champion) < 0


def test_in_a_guild_hall_a_novice_learns_from_a_master(fort):
    furnished(fort, "guild hall", 3, 3)
    novice, master, *_ = fort.dwarves.values()
    novice.learn("mining", 0), master.learn("mining", 10)
    go_to_the_guild_hall(fort, master)
    spend(fort, novice, go_to_the_guild_hall)
    assert novice.practice["mining"] > 0


def test_a_feast_uses_real_food_and_ale_and_neither_loners_nor_mourners_come(game):
    fort = game.game
    furnished(fort, "dining hall", 3, 3, size=4)
    dead, mourner, loner, *guests = fort.dwarves.values()
    fort.people[loner.id].traits = [LONER]
    relate(fort, dead, mourner, FRIEND)
    kill(fort, dead, "blood loss")
    for dwarf in fort.dwarves.values():
        dwarf.needs_met = dict.fromkeys(dwarf.needs_met, fort.world.now)
    before = [len(fort.stock[kind]) for kind in ("meal", "ale")]
    give(fort, "feast")
    run(fort, days=1)
    copy = twin(game)
    for each in (game, copy):
        run(each.game, days=1.2)
    assert state_hash(copy) == state_hash(game)
    assert [dwarf for dwarf in fort.dwarves.values() if "feasted" in thoughts(dwarf)] == guests
    assert [len(fort.stock[kind]) for kind in ("meal", "ale")] == [count - len(guests) for count in before]
    (feast,) = (entry for entry in fort.log.entries if entry.kind == "feast held")
    assert f"{fort.name_of(mourner)} stayed away" in feast.text
    assert all(fort.people[guest.id].ties for guest in guests)
    check_books(fort)
