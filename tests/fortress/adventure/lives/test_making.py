import pytest

from tests.fortress.adventure.lives.ruins import go_to, ruined, told
from tests.fortress.kit import campaign, twin
from zztpp.fortress import bodies
from zztpp.fortress.adventure.folk.opinion import opinion_of
from zztpp.fortress.adventure.lives import making, pasts
from zztpp.fortress.adventure.lives.character import levels_against
from zztpp.fortress.adventure.lives.making import Outline
from zztpp.fortress.adventure.lives.survivors import free_to_set_out
from zztpp.fortress.adventure.lives.towns import playable_races, starting_town
from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.people.memories import MEMORIES
from zztpp.fortress.history.narration import Narrator, plain
from zztpp.fortress.problems import Refused
from zztpp.fortress.site.creatures.lifecycle import kill
from zztpp.fortress.site.creatures.nourishment import HUNGER, ticks_without


def pasts_of(game, race):
    return pasts.pasts_in(game.world, starting_town(game.world, game.legacy, race), race)


def test_the_usual_adventurer_is_that_of_the_first_release():
    adventure = campaign().set_out("dwarf")
    kinds = sorted(item.kind for item in adventure.belongings)
    assert kinds == ["ale"] * 4 + ["helm", "mail"] + ["meal"] * 3 + ["sword"]
    assert (adventure.hero.skills(), adventure.journey.coins) == ({"fighting": 8}, 40)


def test_what_is_chosen_is_what_sets_out_and_what_is_left_is_coins():
    game = campaign()
    name = making.draw_name(game.world, "elf", 3)
    kit, levels = {"weapon": 4, "besides": 3, "armour": 4}, {"fighting": 3, "marksmanship": 6}
    game.set_out(Outline("elf", name, True, None, ["perfectionist", "coward"], levels, kit))
    adventure = twin(game).game
    made = {item.product: item.quality for item in adventure.belongings}
    assert (adventure.figure.name, adventure.figure.female, adventure.hero.species) == (name, True, "elf")
    assert made["steel sword"] == 3 and "iron bolt" in made and "iron mail" not in made
    assert adventure.hero.skills() == {"fighting": 1, "marksmanship": 6}
    assert adventure.journey.coins == 10 * (36 - 6 - 6 - 9 - 4 - 3 - 4 + 5)


@pytest.mark.parametrize(
    ("choices", "why"),
    [
        ({"levels": {"fighting": 10, "sneaking": 1}}, "1 point too many"),
        ({"levels": {"fighting": 11}}, "up to level 10"),
        ({"traits": ["brave", "coward"]}, "both brave and a coward"),
        ({"traits": ["lucky"]}, "up to 2 of"),
    ],
)
def test_what_the_rules_do_not_allow_is_refused_and_leaves_no_trace(choices, why):
    game = campaign()
    figures = len(game.world.history.figures)
    with pytest.raises(Refused, match=why):
        game.set_out(Outline("dwarf", **choices))
    assert (game.game, game.legacy.scores, len(game.world.history.figures)) == (None, [], figures)


def test_a_curious_stoic_knows_the_nearest_dangers_and_shrugs_off_pain():
    def state(traits):
        adventure = campaign().set_out(Outline("dwarf", traits=traits))
        adventure.hero.pain = 20
        adventure.pass_time()
        return len(adventure.journey.heard_of), adventure.hero.pain

    (usual_places, usual_pain), (places, pain) = state([]), state(["curious", "stoic"])
    assert places >= 5 > usual_places and pain == usual_pain // 2 > 0


def test_a_loner_is_thought_less_of_than_one_who_is_gregarious():
    def opinion(trait):
        adventure = campaign().set_out(Outline("dwarf", traits=[trait]))
        return opinion_of(adventure, next(iter(adventure.here.creatures.sides["guest"].values())))

    assert opinion("gregarious") - opinion("loner") == 30


def test_a_glutton_grows_hungry_twice_as_fast():
    adventure = campaign().set_out(Outline("dwarf", traits=["glutton"]))
    adventure.world.now += DAY - 2
    adventure.pass_time(2)
    assert ticks_without(adventure.world, adventure.hero, HUNGER) == 2 * DAY


def test_each_past_is_a_real_event_that_the_adventurer_was_old_enough_for_and_does_something_else():
    game = campaign()
    world = game.world
    for race in playable_races(world):
        offered = pasts_of(game, race)
        assert len({tuple(pasts.consequences(world, past)) for past in offered}) == len(offered) >= 3
        for past in offered:
            event, kind = world.history.events[past.event], MEMORIES[past.kind]
            assert event.facts in kind.events
            assert not kind.weight or event.year - pasts.birth_year(world, past) >= kind.ages.start


def test_a_wrong_in_the_past_gives_an_enemy_an_edge_and_a_revenge():
    game = campaign()
    world, past = game.world, pasts_of(game, "elf")[0]
    enemy = pasts.wrongdoer(world, past)
    adventure = game.set_out(Outline("elf", past=past))
    cave = world.history.sites[enemy.home]
    assert cave.square in adventure.journey.heard_of
    assert "to avenge" in plain(Narrator(world).sentence(world.history.events[adventure.journey.setting_out]))
    place = go_to(adventure, cave, peaceful=False)
    [foe] = [one for one in place.creatures.values() if one.figure == enemy.id]
    assert (levels_against(adventure, foe), levels_against(adventure, adventure.hero)) == (3, 0)
    foe.attacker = adventure.hero.id
    kill(place, foe, "blood loss")
    assert "You have taken your revenge on" in told(adventure) and adventure.score.points >= 200
    assert world.history.events[enemy.death].motive == "revenge"


def test_a_survivor_keeps_name_traits_skills_scars_kin_and_memories():
    game, site, (widow, slain, _) = ruined()
    survivors = free_to_set_out(game.world, game.legacy)
    assert [one.person.id for one in survivors if one.person.id in (widow.id, slain.id)] == [widow.id]
    game.set_out(Outline("dwarf", survivor=survivors[0]))
    adventure = twin(game).game
    hero, life = adventure.hero, adventure.journey.life
    assert (hero.figure, hero.name, life.traits, life.past) == (
        widow.figure,
        widow.name,
        widow.traits,
        widow.past,
    )
    assert hero.skill("masonry") == 9 and "missing" in " ".join(bodies.wounds(hero.parts))
    assert (
        game.world.say(slain.name) in adventure.score.portrait and site.square in adventure.journey.heard_of
    )
    assert [one for one in adventure.here.creatures.values() if one.figure == widow.figure] == [hero]
    assert game.world.history.events[adventure.journey.setting_out].cause == site.ruined
