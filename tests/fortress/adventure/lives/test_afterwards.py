"""What an adventure leaves to the fortresses that come after it."""

import pytest

from tests.fortress.adventure.lives.ruins import go_to, next_fortress, told
from tests.fortress.kit import campaign, check_books, goblin_cave, run, twin
from zztpp.fortress.adventure.lives.making import Outline
from zztpp.fortress.adventure.lives.pasts import pasts_in
from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.threats.enemies import enemy_home, hostile_sites
from zztpp.fortress.colony.threats.recruiting import reinforce
from zztpp.fortress.history.simulation import HistorySimulation
from zztpp.fortress.problems import Refused
from zztpp.fortress.site.creatures.lifecycle import kill


def retired(race="dwarf", migrates=True):
    game = campaign()
    town = next(
        s
        for s in game.world.history.sites
        if s.owner is not None and game.world.history.groups[s.owner].race == race
    )
    past = pasts_in(game.world, town, race)[0]
    adventure = game.set_out(Outline(race, past=past, traits=["stoic"]))
    adventure.journey.life.will_migrate = migrates
    game.end_game()
    game.world.raws.tuning.lives.veteran_days = 1
    return twin(game), adventure.figure.id, past


def test_a_retired_dwarf_settles_in_the_next_fortress_with_its_kit_skills_and_past():
    game, figure, past = retired()
    next_fortress(game)
    game = twin(game)
    fort = game.game
    run(fort, 2 * DAY)
    [dwarf] = [one for one in fort.dwarves.values() if one.figure == figure]
    person = fort.people[dwarf.id]
    assert (person.traits, person.past.memories) == (["stoic"], [past]) and dwarf.skill("fighting") >= 8
    assert fort.stock.counts["sword"]["iron"] == 1 and "The adventurer" in fort.log.get(person.arrival).text
    check_books(fort)
    assert not twin(game).game.colony.society.veterans


def test_one_of_another_race_comes_as_an_armed_guest():
    game, figure, _ = retired("elf")
    fort = next_fortress(game)
    run(fort, 2 * DAY)
    [guest] = [one for one in fort.creatures.sides["guest"].values() if one.figure == figure]
    assert {"sword", "mail"} <= {item.kind for item in fort.items.carried_by(guest)}
    assert guest.skill("fighting") == 8 and fort.ground.distance(guest.cell, fort.colony.meeting) < 10
    check_books(twin(game).game)


def test_one_who_stays_does_not_come_and_one_who_finds_the_fortress_gone_waits_for_the_next():
    assert not retired(migrates=False)[0].legacy.veterans
    game, figure, _ = retired()
    next_fortress(game)
    game.end_game()
    assert [veteran.figure for veteran in twin(game).legacy.veterans] == [figure]


def test_a_veteran_who_is_not_in_history_is_refused():
    game, _, _ = retired()
    game.legacy.veterans[0].figure = 99_999
    with pytest.raises(Refused, match="a figure that does not exist"):
        twin(game)


def slay_all(adventure, site):
    while site.ruined is None:
        place = go_to(adventure, site, peaceful=False)
        for foe in list(place.creatures.sides["foe"].values()):
            foe.attacker = adventure.hero.id
            kill(place, foe, "blood loss")


def retire_at_home(game):
    go_to(game.game, game.world.history.sites[game.game.figure.home])
    game.end_game()


def test_a_tribe_that_was_destroyed_attacks_no_later_fortress():
    game = campaign()
    history, adventure = game.world.history, game.set_out("dwarf")
    tribe = history.groups[goblin_cave(game.world).owner]
    for site in history.sites_of(tribe):
        site.population = min(site.population, 5)
        slay_all(adventure, site)
    assert f"You have destroyed {game.world.say(tribe.name)}" in told(adventure)
    groups = len(history.groups)
    retire_at_home(game)
    assert len(history.groups) == groups
    fort = next_fortress(game)
    homes = [*hostile_sites(fort), *filter(None, (enemy_home(fort, wanted) for wanted in (3, 20, 60)))]
    assert tribe.id not in {site.owner for site in homes} and not history.sites_of(tribe)


def test_nobody_joins_a_tribe_whose_chief_an_adventurer_has_slain():
    def heads_after_recruiting(slays_chief):
        game = campaign()
        history, adventure, cave = game.world.history, game.set_out("dwarf"), goblin_cave(game.world)
        chief = history.figures[history.groups[cave.owner].ruler]
        if slays_chief:
            adventure.here.scribe.slay(adventure.figure, chief, cave)
        game.end_game()
        cave.population = 4
        reinforce(next_fortress(game), cave, 8)
        return cave.population

    assert (heads_after_recruiting(False), heads_after_recruiting(True)) == (8, 4)


def test_no_dragon_takes_the_place_of_one_that_an_adventurer_slew_for_ten_years():
    game = campaign()
    world, adventure = game.world, game.set_out("dwarf")

    def dragons():
        return [one for one in world.history.figures if one.race == "dragon" and one.death is None]

    for dragon in dragons():
        slay_all(adventure, world.history.sites[dragon.home])
    assert "who will trouble nobody again" in told(adventure)
    retire_at_home(game)
    for _ in range(7):
        HistorySimulation(world).simulate_year()
    assert not dragons()
    for _ in range(5):
        HistorySimulation(world).simulate_year()
    assert dragons()
