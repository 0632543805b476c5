import pytest

from tests.fortress.adventure.folk.scenes import (
    answer,
    begun,
    go,
    pass_days,
    say,
    slay,
    someone,
    told,
    townsfolk,
)
from tests.fortress.kit import twin
from zztpp.fortress.adventure.combat import surrender
from zztpp.fortress.adventure.folk import deeds
from zztpp.fortress.adventure.folk.avengers import hunters
from zztpp.fortress.adventure.folk.guards import fine_owed
from zztpp.fortress.adventure.folk.opinion import opinion_of, price_factor
from zztpp.fortress.adventure.folk.people import character, figure_of, trade_of
from zztpp.fortress.adventure.folk.talk.conversation import greet
from zztpp.fortress.adventure.folk.topics import topics_for
from zztpp.fortress.adventure.places import camp_plot, towns_of
from zztpp.fortress.problems import Refused
from zztpp.fortress.site.creatures.fighting import attack


def next_town(adventure):
    land, here = adventure.world.land, adventure.journey.square
    return sorted(towns_of(adventure.world), key=lambda town: land.distance(town.square, here))[1]


def guard(adventure):
    return next(
        one for one in townsfolk(adventure) if one.tactic == "hailing" and trade_of(adventure, one) == "guard"
    )


def test_a_rumour_takes_two_days_a_square_and_then_changes_greetings_and_prices():
    game, adventure = begun()
    town = next_town(adventure)
    days = 2 * game.world.land.distance(town.square, adventure.journey.square)
    deeds.note_deed(adventure, deeds.GREAT_SLAYING, "slew the dragon Smoke")
    pass_days(adventure, days - 1)
    go(adventure, town)
    before = price_factor(adventure, someone(adventure))
    assert (
        "Smoke"
        not in greet(adventure, someone(adventure)).speech + say(adventure, someone(adventure), "n").speech
    )
    pass_days(adventure, 1)
    go(adventure, town)
    hearer = someone(adventure)
    assert "You slew the dragon Smoke." in greet(adventure, hearer).speech
    assert "you slew the dragon Smoke" in say(adventure, hearer, "n").speech
    assert price_factor(adventure, hearer) == pytest.approx(before - 0.1)


def test_a_small_deed_never_travels_far():
    game, adventure = begun()
    deed = deeds.note_deed(adventure, deeds.FAILURE, "broke a promise")
    pass_days(adventure, 100)
    reached = [s for s in range(game.world.land.size**2) if deeds.has_reached(game.world, deed, s)]
    assert max(game.world.land.distance(s, deed.square) for s in reached) == 8


def test_the_kind_love_mercy_and_the_vengeful_scorn_it():
    _, adventure = begun()
    before = [opinion_of(adventure, someone(adventure, trait)) for trait in ("kind", "vengeful")]
    deeds.note_deed(adventure, deeds.MERCY, "spared a goblin")
    after = [opinion_of(adventure, someone(adventure, trait)) for trait in ("kind", "vengeful")]
    assert after[0] > before[0] and after[1] < before[1]


def test_a_thief_who_is_caught_pays_a_fine_or_meets_the_guards():
    game, adventure = begun()
    game.world.raws.tuning.folk.guards_patience = 3
    while not adventure.journey.folk.arrest:
        victim = next(
            one for one in townsfolk(adventure) if "k" in [t.key for t in topics_for(adventure, one)]
        )
        answer(say(adventure, victim, "k"), "k")
    stubborn, coins = twin(game).game, adventure.journey.coins
    answer(greet(adventure, guard(adventure)), "y")
    for one in (adventure, stubborn):
        one.pass_time(40)
    assert adventure.journey.coins == coins - 30 and not adventure.here.creatures.sides["foe"]
    assert "guard" in {trade_of(stubborn, foe) for foe in stubborn.here.creatures.sides["foe"].values()}


def test_a_blow_raises_the_town_and_yielding_ends_it_for_a_fine():
    game, adventure = begun()
    victim, people, coins = someone(adventure), len(townsfolk(adventure)), adventure.journey.coins
    adventure.here.creatures.move(victim, adventure.hero.cell + 1)
    attack(adventure.here, adventure.hero, victim, armed=False)
    adventure.pass_time()
    assert victim.side == "foe" and not townsfolk(adventure)
    adventure = twin(game).game
    surrender.give_in(adventure)
    adventure.pass_time(100)
    assert len(townsfolk(adventure)) == people and adventure.journey.coins == coins - 25
    assert not fine_owed(adventure)


def test_a_murderer_is_refused_and_wanted_in_the_next_town_and_hunted_by_kin():
    game, adventure = begun()
    game.world.raws.tuning.folk.avenger_chance = 100
    town, history = next_town(adventure), game.world.history
    victim = next(one for one in townsfolk(adventure) if figure_of(adventure, one).spouse is not None)
    widow = history.figures[figure_of(adventure, victim).spouse]
    character(adventure, widow).traits = ["vengeful"]
    slay(adventure, victim)
    assert not hunters(adventure)
    pass_days(adventure, 30)
    go(adventure, town)
    hearer = someone(adventure)
    assert "nothing to sell" in greet(adventure, hearer).speech
    assert {topic.key for topic in topics_for(adventure, hearer)} == {"o", "k"}
    with pytest.raises(Refused, match="You have only"):
        answer(greet(adventure, guard(adventure)), "y")
    for kin in history.kin(figure_of(adventure, victim)):
        character(adventure, kin).traits = ["vengeful" if kin is widow else "kind"]
    adventure.leave()
    adventure.enter(camp_plot(town.square))
    assert [foe.figure for foe in adventure.here.creatures.sides["foe"].values()] == [widow.id]
    assert "has tracked you down" in told(adventure)


def test_the_next_adventurer_hears_of_the_last_ones_deeds_but_is_not_credited():
    game, adventure = begun()
    deeds.note_deed(adventure, deeds.GREAT_SLAYING, "slew the dragon Smoke")
    name = game.world.say(adventure.figure.name)
    game.end_game()
    heir = twin(game).set_out("dwarf")
    hearer = someone(heir)
    assert f"{name} slew the dragon Smoke" in say(heir, hearer, "n").speech and opinion_of(heir, hearer) < 30
