from collections import Counter

import pytest

from tests.fortress import kit
from tests.fortress.adventure.combat.arena import arena, fight_out, foes, outfit, told, walk_into_them
from zztpp.fortress.adventure import actions, travel
from zztpp.fortress.adventure.combat import morale, surrender, walking, wrestling
from zztpp.fortress.calendar import DAY
from zztpp.fortress.problems import Refused
from zztpp.fortress.site.creatures.lifecycle import kill
from zztpp.fortress.site.creatures.outfits import arm_archer
from zztpp.fortress.site.map.terrain import OUTSIDE, STAIR


def on_a_stair(seed=1):
    """A goblin stands under the adventurer."""
    adventure = arena("@__\n\nG__", seed)
    for creature in adventure.here.creatures.values():
        adventure.here.reshape(creature.cell, STAIR)
    return adventure


def test_enemies_use_the_same_moves():
    game, words = kit.campaign(), Counter()
    for seed in range(1, 13):
        adventure = arena("________\n_G___G__\n_G_@_G_G\n________", seed, game=game)
        for goblin in foes(adventure):
            outfit(adventure.here, goblin, "copper shield", "copper spear", "iron helm")
        fight_out(adventure, walk_into_them)
        words.update(word for entry in adventure.journey.log.entries for word in entry.text.split())
    assert not {"winds", "seizes", "catches", "thrown", "yields,", "heart,", "balance."} - set(words)


def test_every_blow_across_a_stair_is_reported():
    adventure = on_a_stair()
    for _ in range(6):
        if foes(adventure) and foes(adventure)[0].z != adventure.hero.z:
            actions.climb(adventure, -1)
    blows = [entry.text for entry in adventure.journey.log.entries if entry.kind in ("struck", "missed")]
    name = adventure.here.name_of(adventure.hero)
    assert any(text.startswith(name) for text in blows)
    assert blows == [entry.text for entry in adventure.journey.news if entry.kind in ("struck", "missed")]


@pytest.mark.parametrize("deed", [travel.set_off, actions.sleep, actions.catch_breath])
def test_nobody_leaves_or_sleeps_with_an_enemy_across_a_stair(deed):
    adventure = on_a_stair()
    adventure.here.ground.marks[adventure.hero.cell] |= OUTSIDE
    with pytest.raises(Refused, match="enemy"):
        deed(adventure)


def test_nobody_walks_off_the_map_with_an_enemy_beside_them():
    with pytest.raises(Refused, match="enemy beside you"):
        actions.step(arena("@G"), -1, 0)


def test_nobody_travels_from_under_an_archers_aim():
    adventure = arena("@___________G")
    actions.check_free_to_leave(adventure)
    arm_archer(adventure.here, foes(adventure)[0])
    with pytest.raises(Refused, match="has a shot at you"):
        actions.check_free_to_leave(adventure)


def test_a_sleeper_is_woken_by_a_beast_before_it_bites():
    adventure = arena("@__#\n##_#\n___#\n_###")
    place = adventure.here
    place.creatures.spawn("wolf", "wild", place.ground.cell(1, 4, 1))
    actions.sleep(adventure)
    assert adventure.journey.news[-1].text == "You wake with a start!" and not told(adventure, "struck")


def test_deaths_take_the_heart_of_comrades_but_not_of_a_dragon():
    adventure = arena("@__GGGG_________")
    place, (*fallen, last) = adventure.here, foes(adventure)
    dragon = place.creatures.spawn("dragon", "foe", place.ground.cell(9, 1, 1))
    for goblin in fallen:
        kill(place, goblin, "a test")
    assert morale.heart_of(place, dragon) is None
    kill(place, dragon, "a test")
    adventure.pass_time(30)
    assert last.stance == "fleeing" and last.x > 8 and told(adventure, "lost heart")


def test_a_wounded_guard_calls_those_who_have_not_seen_the_fight():
    adventure = arena("@G___________G")
    near, far = foes(adventure)
    near.errand = far.errand = ""
    near.pain, near.attacker = 10, adventure.hero.id
    for _ in range(8):
        adventure.pass_time()
    assert told(adventure, "called for help") and far.x < 11


def beaten_goblin(home=0):
    adventure = arena("@G#")
    place, (goblin,) = adventure.here, foes(adventure)
    goblin.home, goblin.attacker, goblin.held_by = home, adventure.hero.id, adventure.hero.id
    while goblin.carried:
        wrestling.disarm(place, adventure.hero, goblin)
    adventure.pass_time()
    assert morale.has_yielded(goblin) and actions.step(adventure, 1, 0) is goblin
    return adventure, goblin


def test_mercy_is_repaid_and_so_is_murder():
    cave = kit.goblin_cave(kit.campaign().world).id
    for settle in (surrender.spare, surrender.slay):
        adventure, goblin = beaten_goblin(cave)
        settle(adventure, goblin)
        adventure.here.creatures.spawn("goblin", "foe", actions.cell_ahead(adventure, 1, 0), home=cave)
        if settle is surrender.spare:
            assert surrender.terms_offered(adventure).fate == "spared"
        else:
            with pytest.raises(Refused, match="no quarter"):
                surrender.terms_offered(adventure)


def faced_by(species, **facts):
    game = kit.campaign()
    adventure = game.set_out("dwarf")
    adventure.journey.coins = 40
    cell = adventure.here.creatures.free_cell_near(adventure.hero.cell)
    return game, adventure, adventure.here.creatures.spawn(species, "foe", cell, **facts)


def test_goblins_hold_one_who_yields_to_ransom():
    game, adventure, _ = faced_by("goblin")
    began, kinds = game.world.now, {item.kind for item in adventure.belongings}
    surrender.give_in(adventure)
    assert not adventure.place and game.world.now == began + 14 * DAY and adventure.journey.coins == 10
    assert {item.kind for item in kit.twin(game).game.belongings} == kinds


def test_outlaws_rob_one_who_yields_of_all_but_food():
    _, adventure, _ = faced_by("human")
    surrender.give_in(adventure)
    assert not adventure.place and not adventure.journey.coins
    assert {adventure.world.raws.items[item.kind].goods for item in adventure.belongings} == {"food"}


def test_a_towns_guard_spares_one_who_yields_and_a_beast_does_not():
    _, adventure, guard = faced_by("dwarf")
    guard.home = adventure.here.site_id
    surrender.give_in(adventure)
    assert adventure.place and guard.side == "guest"
    with pytest.raises(Refused, match="takes no prisoners"):
        surrender.give_in(faced_by("troll")[1])


def test_a_fight_goes_on_alike_after_a_save():
    game, adventure, goblin = faced_by("goblin")
    outfit(adventure.here, goblin, "copper axe")
    goblin.held_by, goblin.dread, goblin.stance = adventure.hero.id, 5, "down"
    adventure.hero.rested_at = game.world.now + 500
    copy = kit.twin(game).game
    for each in (adventure, copy):
        for _ in range(8):
            each.pass_time()
    assert [entry.text for entry in copy.journey.news] == [entry.text for entry in adventure.journey.news]
    assert copy.hero.rested_at == adventure.hero.rested_at


def test_a_walk_goes_round_fire_and_only_over_what_has_been_seen():
    adventure = arena("@___#_\n____+_")
    place, ground = adventure.here, adventure.here.ground
    place.fires.burning[fire := ground.cell(2, 1, 1)] = place.world.now + DAY
    steps = walking.way_to(adventure, ground.cell(3, 1, 1).__eq__)
    assert len(steps) == 4 and fire not in steps
    assert not walking.way_to(adventure, ground.cell(6, 1, 1).__eq__)


def test_the_dead_of_a_tomb_never_lose_heart():
    adventure = arena("@______")
    place = adventure.here
    dead = place.creatures.spawn("revenant", "foe", place.ground.cell(7, 1, 1), tactic="entombed")
    dead.attacker = adventure.hero.id
    adventure.pass_time(40)
    dead.dread = 1000
    assert morale.heart_of(place, dead) is None


@pytest.mark.parametrize(("is_senseless", "risen"), [(False, 1), (True, 0)])
def test_a_wizard_who_has_its_wits_raises_each_corpse_once(is_senseless, risen):
    adventure = arena("@__G__")
    place = adventure.here
    place.raws.creatures[adventure.hero.species].hide = 1000
    kill(place, *foes(adventure), "its wounds")
    wizard = place.creatures.spawn("wizard", "foe", place.ground.cell(6, 1, 1))
    wizard.thinks_at = place.world.now + 10_000
    wizard.stunned = wizard.thinks_at * is_senseless
    for _ in range(30):
        adventure.pass_time()
        for revenant in [one for one in foes(adventure) if one is not wizard]:
            kill(place, revenant, "its wounds")
    assert len(told(adventure, "corpse raised")) == risen
