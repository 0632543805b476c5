import pytest

from tests.fortress.adventure.combat.arena import arena
from tests.fortress.adventure.folk.scenes import (
    answer,
    begun,
    go,
    pass_days,
    say,
    someone,
    take_quest,
    told,
    troubled,
)
from tests.fortress.adventure.lives.ruins import ruined
from tests.fortress.kit import twin, walk
from zztpp.fortress.adventure.folk import deeds
from zztpp.fortress.adventure.folk.opinion import opinion_of
from zztpp.fortress.adventure.folk.party.following import follow
from zztpp.fortress.adventure.folk.party.members import companions, give_orders
from zztpp.fortress.adventure.folk.people import character, creature_of, figure_of
from zztpp.fortress.adventure.folk.talk.conversation import greet
from zztpp.fortress.adventure.lives.making import Outline
from zztpp.fortress.adventure.lives.survivors import free_to_set_out
from zztpp.fortress.adventure.quests import troubles
from zztpp.fortress.adventure.sight import in_sight
from zztpp.fortress.problems import Refused
from zztpp.fortress.saves.world_file import state_hash
from zztpp.fortress.site.buildings.erection import finish
from zztpp.fortress.site.creatures.ai import edge_cell
from zztpp.fortress.site.creatures.fighting import attack
from zztpp.fortress.site.creatures.lifecycle import kill, remove
from zztpp.fortress.site.creatures.outfits import arm
from zztpp.fortress.site.map.terrain import FLOOR, WALL
from zztpp.fortress.site.people import Tie
from zztpp.fortress.site.stores.crowd import apart


def hire(adventure, *traits):
    sellsword = someone(adventure, *traits, trade="sellsword")
    answer(say(adventure, sellsword, "j"), "y")
    return sellsword


def test_a_stranger_stays_at_home_but_follows_one_who_has_made_a_name():
    _, adventure = begun()
    neighbour = someone(adventure)
    assert not say(adventure, neighbour, "j").options
    deeds.note_deed(adventure, deeds.GREAT_SLAYING, "slew a dragon")
    assert not say(adventure, someone(adventure, "coward"), "j").options
    assert not say(adventure, someone(adventure, trade="smith"), "j").options
    coins = adventure.journey.coins
    answer(say(adventure, someone(adventure), "j"), "y")
    assert companions(adventure) == [neighbour] and adventure.journey.coins == coins


def test_a_sellsword_is_paid_in_advance_and_leaves_when_the_money_is_gone():
    _, adventure = begun()
    sellsword = hire(adventure)
    wage = adventure.journey.folk.companions[0].wage
    adventure.journey.coins = wage
    pass_days(adventure, 55)
    assert companions(adventure) and not adventure.journey.coins
    pass_days(adventure, 1)
    assert not companions(adventure) and not figure_of(adventure, sellsword).away
    go(adventure, sellsword.home)
    with pytest.raises(Refused, match="only 0 coins"):
        answer(say(adventure, creature_of(adventure, sellsword.figure), "j"), "y")


def test_a_companion_follows_over_the_map_and_down_stairs_and_waits_when_told():
    game, adventure = begun()
    quest = troubled(adventure, troubles._maul)
    things = len(hire(adventure).carried)
    adventure.leave()
    game = twin(game)
    adventure = game.game
    den = go(adventure, quest.site)
    beast, [friend] = creature_of(adventure, quest.quarry), companions(adventure)
    remove(den, beast)
    walk(adventure, beast.cell)
    adventure.pass_time(60)
    assert friend.z < den.entrance // den.ground.up and apart(friend, adventure.hero) <= 2
    assert len(den.items.carried_by(friend)) == things > 0
    give_orders(adventure, adventure.journey.folk.companions[0], waits=True)
    copy = twin(game)
    for one in (game, copy):
        walk(one.game, den.entrance)
    assert friend.z == beast.z and state_hash(game) == state_hash(copy)


def test_one_with_a_grudge_comes_for_nothing_fights_and_goes_home_when_it_is_done():
    _, adventure = begun()
    quest = troubled(adventure, troubles._maul, "stoic")
    father = creature_of(adventure, quest.giver)
    answer(say(adventure, father, "j"), "y")
    father.learn("fighting", 15)
    den = go(adventure, quest.site)
    beast = creature_of(adventure, quest.quarry)
    den.creatures.move(beast, den.creatures.free_cell_near(father.cell))
    beast.stunned = adventure.world.now + 5000
    while beast.id in den.creatures:
        adventure.pass_time()
    assert quest.state == "won" and companions(adventure)
    pass_days(adventure, 1)
    assert not companions(adventure) and "has done what" in told(adventure)
    go(adventure, quest.town)
    assert answer(say(adventure, creature_of(adventure, quest.giver), "r"), "y") and quest.state == "done"


def test_a_survivor_has_her_old_skills_and_comes_for_nothing_once_a_quest_leads_home():
    game, _, (widow, *_) = ruined()
    adventure, figure = game.set_out("dwarf"), game.world.history.figures[widow.figure]
    go(adventure, figure.home)
    character(adventure, figure).traits = ["romantic"]
    assert not say(adventure, creature_of(adventure, figure.id), "j").options
    assert creature_of(adventure, figure.id).skill("masonry") == 9
    take_quest(adventure, "journal")
    answer(say(adventure, creature_of(adventure, figure.id), "j"), "y")
    pass_days(adventure, 3)
    assert companions(adventure) and "joins you, for the sake of" in told(adventure)


def test_a_companion_leaves_a_far_enemy_alone_and_its_death_is_told_though_unseen():
    _, adventure = begun()
    friend, place, hero = hire(adventure), adventure.here, adventure.hero
    place.creatures.move(friend, place.creatures.free_cell_near(hero.cell))
    for guest in list(place.creatures.sides["guest"].values()):
        remove(place, guest)
    far = place.ground.route(hero.cell, edge_cell(place, hero.cell))[-6]
    goblin = place.creatures.spawn("goblin", "foe", far)
    goblin.stunned = adventure.world.now + 5000
    for _ in range(12):
        adventure.pass_time()
        assert apart(friend, hero) <= 3 and not goblin.wounding
    place.creatures.move(friend, edge_cell(place, hero.cell))
    assert friend.cell not in in_sight(place, hero)
    arm(place, goblin)
    goblin.learn("fighting", 15)
    while friend.id in place.creatures:
        attack(place, goblin, friend)
    assert f"{place.name_of(friend)} in the" in told(adventure) and ", killed by" in told(adventure)


def test_a_companion_eats_from_the_pack_in_bare_land_and_leaves_when_it_is_empty():
    game, adventure = begun()
    hire(adventure)
    adventure.journey.coins = 1000
    game.world.land["vegetation"][:] = 0
    meals = sum(item.kind == "meal" for item in adventure.belongings)
    pass_days(adventure, 7 * (meals + 1))
    assert companions(adventure) and "nothing to eat" in told(adventure)
    assert meals and not any(item.kind == "meal" for item in adventure.belongings)
    pass_days(adventure, 7)
    assert not companions(adventure)


@pytest.mark.parametrize("trait, stays", [("kind", False), ("vengeful", True)])
def test_cruelty_disgusts_some_companions(trait, stays):
    _, adventure = begun()
    hire(adventure, trait)
    for _ in range(2):
        deeds.note_deed(adventure, deeds.CRUELTY, "killed one who begged")
    adventure.pass_time()
    assert bool(companions(adventure)) == stays


def test_a_companion_speaks_now_and_then_and_never_repeats_itself():
    _, adventure = begun()
    hire(adventure, "gloomy")
    pass_days(adventure, 20)
    remarks = [entry.text for entry in adventure.journey.news if " says, " in entry.text]
    assert 1 <= len(remarks) == len(set(remarks)) <= 7 and "poor place to die" in remarks[0]


def test_a_dead_companions_family_blames_the_adventurer():
    game, adventure = begun()
    sellsword, widow = hire(adventure), figure_of(adventure, someone(adventure))
    figure_of(adventure, sellsword).spouse = widow.id
    before = opinion_of(adventure, widow)
    kill(adventure.here, sellsword, "a fall")
    assert not companions(twin(game).game) and opinion_of(adventure, widow) == before - 30


@pytest.mark.parametrize("dies", [True, False])
def test_companions_go_home_when_the_adventure_ends(dies):
    game, adventure = begun()
    figure = figure_of(adventure, hire(adventure))
    if dies:
        kill(adventure.here, adventure.hero, "a fall")
    game.end_game()
    assert not twin(game).world.history.figures[figure.id].away


def test_a_file_whose_companion_is_missing_is_refused():
    game, adventure = begun()
    remove(adventure.here, hire(adventure))
    with pytest.raises(Exception, match="a companion is missing"):
        twin(game)


def test_a_companion_never_shoves_the_adventurer_aside_to_get_at_a_foe():
    _, adventure = begun()
    friend, place, hero = hire(adventure), adventure.here, adventure.hero
    for one in list(place.creatures.sides["guest"].values()):
        remove(place, one)
    start, east = hero.cell, place.ground.height
    for cell in range(start - 8 * east, start + 8 * east, east):
        for side in (-1, 0, 1):
            place.reshape(cell + side, WALL if side else FLOOR, "granite")
    place.creatures.move(friend, start - east)
    place.creatures.spawn("wolf", "foe", start + 3 * east).stunned = adventure.world.now + 5000
    for _ in range(20):
        adventure.pass_time()
        assert hero.cell == start


def test_survivors_know_an_adventurer_who_was_one_of_them_and_an_old_friend_comes_along():
    game, site, _ = ruined()
    survivors = free_to_set_out(game.world, game.legacy)
    adventure = game.set_out(Outline("dwarf", survivor=survivors[0]))
    figure = survivors[1].figure
    go(adventure, figure.home)
    person, friend = character(adventure, figure), creature_of(adventure, figure.id)
    person.traits, person.ties, friend.tactic = [], {}, ""
    assert f"a face from {game.world.say(site.name)}" in greet(adventure, friend).speech
    assert not say(adventure, friend, "j").options
    person.ties[adventure.figure.id] = Tie(warmth=60, relation="friend")
    assert "You are my friend." in say(adventure, friend, "o").speech
    assert say(adventure, friend, "j").options


@pytest.mark.parametrize(("walled", "arrives"), [("_", True), ("#", False)])
def test_a_companion_goes_round_a_trap_or_else_waits_before_it(walled, arrives):
    adventure = arena(f"______@\n___{walled}___")
    place, hero = adventure.here, adventure.hero
    cell = place.ground.cell(4, 1, 1)
    finish(place, place.buildings.plan("trap", cell, [cell]))
    friend = place.creatures.spawn("dwarf", "hero", place.ground.cell(1, 1, 1))
    friend.tactic, friend.aim = follow.name, hero.id
    for _ in range(15):
        adventure.pass_time()
        assert friend.cell != cell
    assert (apart(friend, hero) <= 2) == arrives and friend.x >= 3
