"""An artifact's way from one fortress to the next, through a thief's cave and an adventurer's pack."""

import pytest

from tests.fortress.adventure.lives.ruins import next_fortress
from tests.fortress.colony.minds.test_artifacts import _with_artifact
from tests.fortress.kit import check_books, goblin_cave, run, twin, visit, walk
from zztpp.fortress.adventure import actions
from zztpp.fortress.adventure.folk.opinion import warm
from zztpp.fortress.adventure.folk.people import creature_of
from zztpp.fortress.adventure.quests import asking
from zztpp.fortress.adventure.quests.offers import offers
from zztpp.fortress.history.narration import Narrator, plain
from zztpp.fortress.history.telling.tales import Tales
from zztpp.fortress.site.creatures.lifecycle import remove
from zztpp.fortress.story.causes import Causes


def robbed_and_abandoned():
    """A dwarf makes it in a strange mood, and a goblin walks in and carries it off."""
    game = twin(_with_artifact())
    fort, cave = game.game, goblin_cave(game.world)
    [artifact] = fort.colony.minds.artifacts
    fort.items.put(fort.items[artifact.item], fort.ground.surface(3, 3))
    fort.creatures.spawn("goblin", "foe", fort.ground.surface(1, 3), home=cave.id, errand="steal")
    run(fort, days=3, until=lambda: not fort.colony.minds.artifacts)
    game.end_game()
    assert game.world.history.treasures[artifact.treasure].site == cave.id
    return twin(game), artifact.treasure, cave.id


def win_it_back(adventure, treasure, cave):
    [quest] = [offer.quest for offer in offers(adventure) if offer.quest.treasure == treasure]
    assert quest.site == cave
    asking.accept(adventure, creature_of(adventure, quest.giver), quest)
    place = visit(adventure, adventure.world.history.sites[cave])
    for foe in list(place.creatures.sides["foe"].values()):
        remove(place, foe)
    [item] = [item for item in place.items.values() if item.treasure == treasure]
    walk(adventure, item.cell)
    actions.take(adventure, item)
    walk(adventure, place.entrance)
    adventure.leave()
    visit(adventure, adventure.world.history.sites[quest.town])
    return quest


@pytest.mark.parametrize(("answer", "parting"), [("b", "bestow"), ("k", "keep")])
def test_a_stolen_artifact_is_asked_for_won_back_and_brought_to_the_next_fortress(answer, parting):
    game, treasure, cave = robbed_and_abandoned()
    adventure = game.set_out("dwarf")
    quest = win_it_back(adventure, treasure, cave)
    warm(adventure, game.world.history.figures[quest.giver], 60, "You are a friend.")
    reply = asking.report(adventure, creature_of(adventure, quest.giver))
    next(option for option in reply.options if option.key == answer).act()
    adventure.journey.life.will_migrate = True
    game.end_game()

    game = twin(game)
    world, fort = game.world, next_fortress(game)
    world.raws.tuning.lives.veteran_days = 1
    run(fort, days=3, until=lambda: fort.colony.minds.artifacts)
    [artifact] = fort.colony.minds.artifacts
    item = fort.items[artifact.item]
    assert (item.treasure, item.owned) == (treasure, True) and item.images and item.renown
    assert fort.people[artifact.maker].figure == adventure.figure.id
    assert world.history.treasures[treasure].site == fort.site_id
    check_books(twin(game).game)

    links = Causes(world, fort.log).chain(fort.log.get(artifact.making))
    assert [event.kind for event in links] == [parting, "regain", "undertake", "burgle", "make", "embark"]
    narrator = Narrator(world)
    tale = " ".join(plain(narrator.sentence(event)) for event in Tales(world.history).containing(links[0]))
    name = world.say(item.name)
    told = [
        tale.index(words) for words in (" made ", f"stole {name}", f"won back {name}", f"brought {name} to")
    ]
    assert told == sorted(told)
