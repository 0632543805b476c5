import pytest

from tests.fortress.adventure.folk.scenes import (
    answer,
    begun,
    chain,
    go,
    pass_days,
    report,
    say,
    slay,
    take_quest,
    told,
    troubled,
)
from tests.fortress.adventure.lives.ruins import ruined
from tests.fortress.kit import goblin_cave, twin
from zztpp.fortress.adventure import actions
from zztpp.fortress.adventure.combat import morale, surrender
from zztpp.fortress.adventure.folk.guards import fine_owed
from zztpp.fortress.adventure.folk.opinion import opinion_of
from zztpp.fortress.adventure.folk.party.members import companions
from zztpp.fortress.adventure.folk.people import creature_of
from zztpp.fortress.adventure.quests import progress, troubles
from zztpp.fortress.adventure.quests.asking import terms_of
from zztpp.fortress.adventure.quests.danger import danger_at
from zztpp.fortress.adventure.quests.offers import offers
from zztpp.fortress.adventure.quests.table import QUESTS, giver_of, quarry_of, scribe_of
from zztpp.fortress.history import event_kinds
from zztpp.fortress.history.telling.tales import Tales
from zztpp.fortress.site.creatures.lifecycle import kill, remove


def do_the_deed(adventure, quest):
    place = go(adventure, quest.site)
    for foe in list(place.creatures.sides["foe"].values()):
        if quest.kind == "avenge" and quest.quarry is None:
            slay(adventure, foe)
        elif foe.figure != quest.quarry or foe.figure is None:
            remove(place, foe)
    if quest.kind in ("artifact", "journal"):
        cell = QUESTS[quest.kind].target(adventure, quest)
        place.creatures.move(adventure.hero, cell)
        lying = place.items.lying[cell]
        actions.take(
            adventure, next(i for i in lying if i.treasure == quest.treasure and (i.name or i.label))
        )
    elif quest.kind == "captive":
        say(adventure, creature_of(adventure, quest.quarry), "y")
    elif quest.quarry is not None:
        slay(adventure, creature_of(adventure, quest.quarry))
    assert quest.state == "won"


def settle(adventure, quest):
    reply = report(adventure, quest)
    while reply.options:
        reply = answer(reply, "y")
    assert quest.state == "done"


def test_slaying_the_beast_that_took_a_child_empties_its_lair_and_reads_as_one_tale():
    game, adventure = begun()
    history, quest = game.world.history, take_quest(adventure, "slay")
    giver, coins = giver_of(adventure, quest), adventure.journey.coins
    assert history.events[quest.cause].deceased in giver.children
    goodwill, opinion = history.groups[giver.group].goodwill, opinion_of(adventure, giver)
    do_the_deed(adventure, quest)
    game = twin(game)
    adventure, history, quest = game.game, game.world.history, game.game.journey.quests.taken[0]
    settle(adventure, quest)
    assert adventure.journey.coins == coins + quest.reward and history.sites[quest.site].ruined is not None
    assert chain(adventure, quest) == ["maul", "undertake", "slay", "thank"]
    assert any(tale[0].id == quest.cause for tale in Tales(history).worth_telling())
    assert history.groups[giver.group].goodwill > goodwill
    assert opinion_of(adventure, giver_of(adventure, quest)) >= opinion + 30


@pytest.mark.parametrize("seed", [1, *(pytest.param(seed, marks=pytest.mark.soak) for seed in range(2, 7))])
def test_there_is_always_another_quest_within_reach_and_they_are_of_several_kinds(seed):
    game, adventure = begun(seed)
    for _ in range(7):
        assert offers(adventure)[0].is_within_reach
        quest = take_quest(adventure)
        do_the_deed(adventure, quest)
        settle(adventure, quest)
    assert {quest.kind for quest in twin(game).game.journey.quests.taken} == {"slay", "artifact", "captive"}


def test_an_offer_says_how_far_and_how_dangerous_it_is():
    game, adventure = begun()
    first = offers(adventure)[0]
    assert first.days <= 3 and "Danger: Slight: a " in terms_of(adventure, first)
    dragon = next(one for one in game.world.history.figures if one.race == "dragon" and one.death is None)
    assert danger_at(adventure, game.world.history.sites[dragon.home])[1:] == ("deadly", "a dragon")
    assert danger_at(adventure, goblin_cave(game.world)).rating in ("great", "deadly")


def test_an_old_grudge_from_history_is_a_quest():
    game, adventure = begun()
    history, scribe, town = game.world.history, scribe_of(adventure), adventure.here.site
    goblin = history.residents(goblin_cave(game.world))[0]
    widow = next(
        one
        for one in history.residents(town)
        + [history.figures[c.figure] for c in adventure.here.creatures.values()]
        if one.spouse
    )
    death = scribe.slay(goblin, history.figures[widow.spouse], town)
    assert any((o.quest.quarry, o.quest.cause) == (goblin.id, death.id) for o in offers(adventure))


@pytest.mark.parametrize("trait, share", [("kind", 1), ("stoic", 0.5), ("vengeful", 0)])
def test_sparing_an_outlaw_breaks_the_band_and_is_paid_by_the_givers_nature(trait, share):
    game, adventure = begun()
    quest, coins = troubled(adventure, troubles._murder, trait), adventure.journey.coins
    camp = go(adventure, quest.site)
    chief = creature_of(adventure, quest.quarry)
    morale.give_up(camp, chief)
    surrender.spare(adventure, chief)
    assert not camp.creatures.sides["foe"] and camp.site.owner is None
    settle(adventure, quest)
    assert adventure.journey.coins == coins + int(quest.reward * share) and "spare" in chain(adventure, quest)
    assert quarry_of(adventure, quest).death is None and not game.world.history.heads(camp.site)
    twin(game)


@pytest.mark.parametrize("key, ending", [("y", "restore"), ("b", "bestow"), ("k", "keep")])
def test_an_artifact_is_returned_or_granted_or_kept(key, ending):
    game, adventure = begun()
    quest = troubled(adventure, troubles._rob, "kind")
    treasure = game.world.history.treasures[quest.treasure]
    do_the_deed(adventure, quest)
    reply = report(adventure, quest)
    if key == "b":
        assert answer(reply, "b").speech.startswith("No.")
        adventure.journey.life.welcome = 30
    reply = answer(reply, key)
    if reply.options:
        answer(reply, "y")
    assert chain(adventure, quest)[:5] == ["make", "burgle", "undertake", "regain", ending]
    is_carried = any(item.treasure == treasure.id for item in adventure.belongings)
    assert (is_carried, treasure.site) == ((False, quest.town) if key == "y" else (True, None))
    assert bool(fine_owed(adventure)) == (key == "k")
    assert all(offer.quest.treasure != treasure.id for offer in offers(adventure))


def test_an_artifact_that_is_put_down_must_be_fetched_again():
    _, adventure = begun()
    quest = troubled(adventure, troubles._rob)
    do_the_deed(adventure, quest)
    actions.drop(adventure, adventure.belongings[-1])
    assert quest.state == "open"


def test_a_freed_child_is_led_home_and_lives_there():
    game, adventure = begun()
    quest = troubled(adventure, troubles._kidnap)
    do_the_deed(adventure, quest)
    assert [one.figure for one in companions(twin(game).game)] == [quest.quarry]
    settle(adventure, quest)
    assert not companions(adventure) and chain(adventure, quest)[-4:] == [
        "seize",
        "undertake",
        "free",
        "thank",
    ]
    assert creature_of(adventure, quest.quarry).side == "guest"
    go(adventure, quest.site)
    assert not creature_of(adventure, quest.quarry)


def test_a_captive_who_dies_on_the_way_or_is_left_too_long_fails_the_quest():
    game, adventure = begun()
    quest = troubled(adventure, troubles._kidnap)
    late, opinion = twin(game).game, opinion_of(adventure, giver_of(adventure, quest))
    do_the_deed(adventure, quest)
    kill(adventure.here, companions(adventure)[0], "a fall")
    adventure.pass_time()
    assert quest.state == "failed"
    quest = late.journey.quests.taken[0]
    pass_days(late, progress.days_left(late, quest) - 1)
    assert quest.state == "open" and "10 days left" in told(late)
    pass_days(late, 1)
    assert quest.state == "failed" and quarry_of(late, quest).death is not None
    go(late, quest.town)
    assert opinion_of(late, giver_of(late, quest)) < opinion - 10


def test_nobody_is_blamed_if_another_kills_the_quarry_or_the_giver_dies():
    game, adventure = begun()
    quests = [troubled(adventure, troubles._maul), take_quest(adventure)]
    adventure.leave()
    for figure in (quarry_of(adventure, quests[0]), giver_of(adventure, quests[1])):
        scribe_of(adventure).perish(figure, game.world.history.sites[figure.home], "of age")
    pass_days(adventure, 1)
    assert [quest.state for quest in quests] == ["failed"] * 2 and not game.legacy.renown.deeds


def test_a_survivor_asks_for_a_journal_and_for_the_fortress_to_be_avenged():
    game, ruin, (widow, *_) = ruined()
    adventure = game.set_out("dwarf")
    go(adventure, game.world.history.figures[widow.figure].home)
    avenging, fetching = take_quest(adventure, "avenge"), take_quest(adventure, "journal")
    assert giver_of(adventure, avenging).played == "settler" and ruin.owner is not None
    for quest in (avenging, fetching):
        do_the_deed(adventure, quest)
    for quest in (fetching, avenging):
        settle(adventure, quest)
    assert ruin.owner is None and not game.world.history.heads(ruin)
    assert chain(adventure, avenging) == ["embark", "abandon", "undertake", "drive out", "thank"]
    assert "deliver" in chain(adventure, fetching)
    assert not {"avenge", "journal"} & {offer.quest.kind for offer in offers(twin(game).game)}


def test_what_was_stolen_from_a_fortress_is_asked_for():
    game, ruin, (widow, slain, _) = ruined()
    adventure, history, cave = game.set_out("dwarf"), game.world.history, goblin_cave(game.world)
    scribe, thief = scribe_of(adventure), history.residents(cave)[0]
    treasure = scribe.new_treasure(history.figures[slain.figure], ruin, "goblet", "silver")
    scribe.record(event_kinds.BURGLE, ruin, thief, treasure=treasure, note="the cave")
    child = scribe.new_figure("dwarf", history.sites[history.figures[widow.figure].home])
    scribe.record(event_kinds.SNATCH, ruin, thief, other=child, note="the cave")
    treasure.site = child.home = cave.id
    go(adventure, history.figures[widow.figure].home)
    fetching, rescue = take_quest(adventure, "artifact", widow.figure), take_quest(adventure, "captive")
    assert (fetching.treasure, rescue.quarry) == (treasure.id, child.id)
    for quest in (fetching, rescue):
        do_the_deed(adventure, quest)
    for quest in (rescue, fetching):
        settle(adventure, quest)
    assert treasure.site == child.home == fetching.town


@pytest.mark.parametrize(
    "field, value", [("kind", "dance"), ("giver", 10**6), ("quarry", None), ("cause", -1)]
)
def test_a_damaged_quest_is_refused(field, value):
    game, adventure = begun()
    setattr(take_quest(adventure, "slay"), field, value)
    with pytest.raises(Exception, match="damaged"):
        twin(game)
