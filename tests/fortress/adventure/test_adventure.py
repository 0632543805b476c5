import contextlib
import random

import pytest

from tests.fortress.kit import (
    at,
    campaign,
    check_books,
    conjure,
    erect,
    give,
    goblin_cave,
    journey,
    run,
    settled,
    started,
    twin,
    visit,
    walk,
)
from zztpp.fortress.adventure import actions, townsfolk, travel
from zztpp.fortress.bodies import State
from zztpp.fortress.calendar import DAY, MONTH
from zztpp.fortress.colony.threats.armies import send_army
from zztpp.fortress.colony.threats.reasons import CONQUEST
from zztpp.fortress.history.simulation import HistorySimulation
from zztpp.fortress.legacy import score_lines
from zztpp.fortress.problems import Refused
from zztpp.fortress.saves.world_file import state_hash
from zztpp.fortress.site.creatures.fighting import attack
from zztpp.fortress.site.creatures.lifecycle import kill, remove
from zztpp.fortress.site.map import terrain
from zztpp.fortress.site.map.ground import Ground
from zztpp.fortress.site.map.terrain import FLOOR, LOCKED_DOOR, SHUT_GATE, STAIR


def scores(game):
    return "\n".join(score_lines(game.world, game.legacy))


def told(adventure):
    return " ".join(report.text for report in adventure.journey.news)


def clear_out(place):
    for foe in list(place.creatures.sides["foe"].values()):
        remove(place, foe)


def home_of(adventure):
    return adventure.world.history.sites[adventure.figure.home]


def test_the_whole_way_from_a_new_world_to_an_unlocked_record():
    game = started()
    fort, site = game.game, game.game.site
    made = fort.colony.ledger.totals("made")["silver goblet"]
    for creature in list(fort.dwarves.values()):
        kill(fort, creature, "thirst")
    assert game.is_over
    game.end_game()
    game = twin(game)
    assert game.game is None and "silver goblet" not in scores(game)
    adventure = game.set_out("dwarf")
    assert site.square in adventure.journey.heard_of
    adventure.hero.learn("fighting", 15)
    ruin = visit(adventure, game.world.history.sites[site.id])
    assert ruin.creatures.sides["foe"]
    journal = next(item for item in ruin.items.values() if "silver goblet" in item.lines)
    walk(adventure, journal.cell)
    actions.take(adventure, journal)
    walk(adventure, ruin.entrance)
    assert "silver goblet" not in scores(game)
    visit(adventure, home_of(adventure))
    assert f"silver goblet: {made} in all" in scores(twin(game))


@pytest.fixture
def fallen():
    """It made 3 silver goblets in one month, and 5 and a bed in the next."""
    game, fort = settled()
    erect(fort, "forge", 4, 4)
    erect(fort, "carpenter", -4, 4)
    conjure(fort, "bar", "silver", 8)
    conjure(fort, "fuel", "coal", 8)
    give(fort, "make 3 silver goblet")
    run(fort, MONTH + DAY)
    give(fort, "make 5 silver goblet\nmake 1 bed")
    run(fort, days=10)
    game.end_game()
    return game, fort.site


def loot(game, site, wanted):
    adventure = game.set_out("dwarf")
    ruin = visit(adventure, site)
    clear_out(ruin)
    item = next(item for item in ruin.items.values() if wanted(item))
    walk(adventure, item.cell)
    actions.take(adventure, item)
    return adventure


def first_journal(item):
    return item.lines == {"silver goblet": 3}


def test_the_first_months_journal_shows_both_months_and_no_other_product(fallen):
    game, site = fallen
    adventure = loot(game, site, first_journal)
    visit(adventure, home_of(adventure))
    assert "silver goblet: 8 in all (3 in early spring 61, 5 in mid-spring 61)" in scores(
        game
    ) and "bed" not in scores(game)


def test_a_goblet_unlocks_its_own_record_and_adds_its_value_once(fallen):
    game, site = fallen
    adventure = loot(game, site, lambda item: item.kind == "goblet")
    value = adventure.belongings[-1].value(game.world.raws)
    for _ in range(2):
        visit(adventure, home_of(adventure))
    assert [score.points for score in game.legacy.scores] == [value, value] and "8 in all" in scores(game)


def test_dying_with_a_journal_unlocks_nothing_and_the_next_takes_it_from_the_body(fallen):
    game, site = fallen
    adventure = loot(game, site, first_journal)
    travel.set_off(adventure)
    travel.travel(
        adventure,
        *next(step for step in ((1, 0), (-1, 0)) if not game.world.history.site_at(site.square + step[0])),
    )
    if not adventure.place:
        adventure.enter(travel.stops(adventure)[0][1])
    kill(adventure.here, adventure.hero, "hunger")
    square = adventure.journey.square
    game.end_game()
    game = twin(game)
    assert game.game is None and "8 in all" not in scores(game)
    heir = game.set_out("dwarf")
    assert "The body lies" in townsfolk.hear_rumour(heir) and heir.journey.heard_of[-1] == square
    journey(heir, square)
    [(name, plot)] = travel.stops(heir)
    heir.enter(plot)
    journal = next(item for item in heir.here.items.values() if first_journal(item))
    assert name == "where the crows circle" and any(
        item.mourned for item in heir.here.items.lying[journal.cell]
    )
    walk(heir, journal.cell)
    actions.take(heir, journal)
    visit(heir, home_of(heir))
    assert "8 in all" in scores(game)


def test_a_goblin_that_kills_an_adventurer_piles_the_skull_and_boasts_to_the_next():
    game = campaign()
    first, cave = game.set_out("dwarf"), goblin_cave(game.world)
    place = visit(first, cave)
    goblin = next(foe for foe in place.creatures.sides["foe"].values() if foe.figure is None)
    while not first.is_dead:
        first.hero.stunned = game.world.now + 1
        attack(place, goblin, first.hero)
    victim = game.world.say(first.figure.name)
    game.end_game()
    second = game.set_out("dwarf")
    place = visit(second, cave)
    assert f"skull of {victim}" in [
        item.label for item in place.items.values() if item.cell in second.journey.seen
    ]
    [killer] = [foe for foe in place.creatures.values() if foe.figure == goblin.figure]
    place.creatures.move(killer, place.ground.neighbours(second.hero.cell)[0])
    second.pass_time()
    assert f"I am {place.name_of(killer)}, who slew {victim}." in told(second)


def test_a_tribe_whose_last_member_dies_never_raids_again_and_its_cave_is_empty():
    game = campaign()
    history, cave = game.world.history, goblin_cave(game.world)
    tribe, adventure = history.groups[cave.owner], game.set_out("dwarf")
    for site in history.sites_of(tribe):
        while history.heads(site):
            place = visit(adventure, site)
            for foe in list(place.creatures.sides["foe"].values()):
                foe.attacker = adventure.hero.id
                kill(place, foe, "blood loss")
    assert tribe.ended is not None and not visit(adventure, cave).creatures.sides["foe"]
    since = len(history.events)
    for _ in range(30):
        HistorySimulation(game.world).simulate_year()
    assert not [event for event in history.events[since:] if event.group == tribe.id]


def test_a_dragon_is_in_its_lair_and_its_hoard_can_be_taken():
    game = campaign()
    history, adventure = game.world.history, game.set_out("dwarf")
    dragon = next(figure for figure in history.figures if figure.race == "dragon" and figure.death is None)
    lair = visit(adventure, history.sites[dragon.home])
    [beast] = lair.creatures.sides["foe"].values()
    assert (
        beast.figure == dragon.id
        and lair.ground.route(adventure.hero.cell, beast.cell)
        and lair.items.free["coin"]
    )
    beast.attacker = adventure.hero.id
    kill(lair, beast, "blood loss")
    assert history.events[dragon.death].actor == adventure.figure.id and lair.site.ruined is not None


@pytest.fixture
def defended():
    """A sealed chamber with a lever, gates to a cistern above it, a door and a trap."""
    game, fort = settled()
    for dz in (0, -1, -2, -3):
        fort.reshape(at(fort, 0, 0, dz), STAIR)
    for dx in range(1, 9):
        fort.reshape(at(fort, dx, 0, -3), FLOOR)
    for dz in (-1, -2):
        for dx in range(8, 14):
            fort.reshape(at(fort, dx, 0, dz), terrain.OPEN)
    lever, gate, door, _ = (
        erect(fort, kind, dx, 0, -3)
        for kind, dx in (("lever", 5), ("floodgate", 7), ("door", 3), ("trap", 1))
    )
    fort.reshape(gate.cell, SHUT_GATE)
    fort.reshape(door.cell, terrain.DOOR)
    for cell in [at(fort, 8, 0, -3), *(at(fort, dx, 0, dz) for dx in range(8, 14) for dz in (-1, -2))]:
        fort.ground.fill(cell, 7, "poured")
    lever.state.links = [gate.id, door.id]
    run(fort, 100)
    last = [bytes(plane) for plane in (fort.ground.elements, fort.ground.fluid)]
    game.end_game()
    return twin(game), fort, lever, last


def test_a_ruin_is_as_the_fortress_was_on_its_last_tick(defended):
    game, fort, lever, last = defended
    ruin = game.legacy.ruins[fort.site_id]
    ground = Ground.unpack(game.world.raws, ruin.ground)
    assert [ground.elements, ground.fluid] == last and [
        b.state.links for b in ruin.buildings if b.kind == "lever"
    ] == [lever.state.links]
    assert game.world.year == 62 and game.legacy.scores[0].fate == "Abandoned."


def test_its_trap_strikes_and_its_flood_chamber_drowns_the_adventurer(defended):
    game, fort, lever, _ = defended
    adventure = game.set_out("dwarf")
    ruin = visit(adventure, game.world.history.sites[fort.site_id])
    clear_out(ruin)
    walk(adventure, lever.cell)
    assert "A trap slashes" in told(adventure) and not adventure.is_dead
    adventure.hero.bleeding = 0
    actions.operate(adventure)
    assert ruin.ground.elements[at(fort, 3, 0, -3)] == LOCKED_DOOR
    adventure.pass_time(600)
    assert "died of suffocation under water" in told(adventure)


def test_a_trap_can_be_taken_apart(defended):
    game, fort, _, _ = defended
    adventure = game.set_out("dwarf")
    ruin = visit(adventure, game.world.history.sites[fort.site_id])
    clear_out(ruin)
    walk(adventure, at(fort, 0, 0, -3))
    while "You take the trap apart" not in told(adventure):
        actions.operate(adventure)
    assert at(fort, 1, 0, -3) not in ruin.buildings.at


def test_a_ruin_can_be_reclaimed(fallen):
    game, site = fallen
    goblets = sum(item.kind == "goblet" and item.cell > 0 for item in game.legacy.ruins[site.id].items)
    fort = game.reclaim(site.id)
    assert (
        fort.site is site
        and site.ruined is None
        and len(fort.stock["goblet"]) == goblets > 5
        and list(fort.buildings.built("forge"))
    )
    run(fort, days=2)
    check_books(fort)


def test_conquerors_move_in_and_leave_their_home():
    game, fort = settled()
    cave = goblin_cave(fort.world, 20)
    send_army(fort, cave, None, 20, "raid")
    fort.colony.threats.forces[0].want = CONQUEST
    run(fort, days=60)
    assert game.is_over and game.world.say(cave.name) in game.end_game().fate
    assert (
        fort.site.owner == cave.owner
        and game.world.history.heads(fort.site) == len(game.legacy.ruins[fort.site_id].creatures) > 5
    )


def test_time_moves_only_when_the_adventurer_acts():
    game = campaign()
    adventure, now = game.set_out("elf"), game.world.now
    with pytest.raises(Refused):
        actions.climb(adventure, -1)
    assert game.world.now == now
    actions.step(adventure, 0, 1)
    assert game.world.now == now + 10


def test_eating_sleeping_and_retiring():
    game = campaign()
    adventure = game.set_out("human")
    actions.sleep(adventure)
    actions.use(adventure, next(item for item in adventure.belongings if item.kind == "meal"))
    assert game.world.now - adventure.hero.needs_met["hunger"] == 10 < DAY < game.world.now % MONTH
    assert "settled down" in game.end_game().fate


@pytest.mark.parametrize("seed", [1, 2, *(pytest.param(n, marks=pytest.mark.soak) for n in range(3, 12))])
def test_whatever_an_adventurer_does_it_can_be_saved_and_goes_on_the_same(seed):
    dice, games = random.Random(seed), [campaign()]
    visit(games[0].set_out("dwarf"), goblin_cave(games[0].world))

    def act(adventure, roll, step):
        lying = adventure.place.items.lying.get(adventure.hero.cell) if adventure.place else None
        if adventure.place is None:
            return (
                travel.travel(adventure, *step)
                if roll < 0.7
                else adventure.enter(travel.stops(adventure)[0][1])
            )
        if lying and roll < 0.5:
            return actions.take(adventure, lying[0])
        if roll > 0.985:
            return travel.set_off(adventure)
        if roll > 0.97 and adventure.belongings:
            return actions.drop(adventure, adventure.belongings[-1])
        return (
            actions.climb(adventure, -1)
            if roll > 0.9
            else [actions.step(adventure, *step) for _ in range(3) if not adventure.is_dead]
        )

    for turn in range(300):
        roll, step = dice.random(), dice.choice([(1, 0), (1, 0), (-1, 0), (0, 1), (0, -1)])
        for game in games:
            with contextlib.suppress(Refused):
                act(game.game, roll, step)
            if game.is_over:
                game.end_game()
                game.set_out("dwarf")
        if not turn % 50:
            assert state_hash(games[0]) == state_hash(games[-1])
            games = [games[0], twin(games[0])]


def test_wounds_that_mend_on_the_road_mend_alike_after_a_save():
    game = campaign()
    adventure = game.set_out("dwarf")
    adventure.hero.parts[-1].state = State.BROKEN
    adventure.leave()
    games = [game, twin(game)]
    for one in games:
        one.game.hero.parts[-1].mended += 1
    assert state_hash(games[0]) == state_hash(games[1])
