"""Checks on what is stored of the people whom adventurers have met, of companions and of quests."""

from __future__ import annotations

from zztpp.fortress.adventure.folk.deeds import DEEDS
from zztpp.fortress.adventure.quests.table import QUESTS
from zztpp.fortress.colony.society.relations import RELATIONS
from zztpp.fortress.legacy import Legacy
from zztpp.fortress.saves.checks.adventure.lives import check_character
from zztpp.fortress.saves.checks.table import (
    StoredAdventure,
    checks_adventure,
    checks_legacy,
    require,
    require_in,
    require_known,
)
from zztpp.fortress.saves.things import check_creatures, check_items
from zztpp.fortress.site.people import Past
from zztpp.fortress.world import World


@checks_legacy
def check_renown(world: World, legacy: Legacy) -> None:
    history, renown = world.history, legacy.renown
    for number, person in renown.characters.items():
        require(person.id == number, "a person is listed under another's name")
        require_in("a figure", history.figures, [number, *person.ties])
        require_known("a relation", RELATIONS, (tie.relation for tie in person.ties.values()))
        check_character(world, person.traits, person.looks, person.past or Past())
    require_in("a site", history.sites, renown.troubled)
    for deed in renown.deeds:
        require_known("a kind of deed", DEEDS, [deed.kind])
        require_in("a figure", history.figures, [deed.doer, deed.whom])
        require_in("a square", range(world.land.size**2), [deed.square])


@checks_adventure
def check_folk(stored: StoredAdventure) -> None:
    world, _, journey, scene = stored
    history, folk = world.history, journey.folk
    require_in("a square", range(world.land.size**2), journey.heard_of)
    for subject in folk.heard:
        require_in(f"a {subject.sort}", getattr(history, f"{subject.sort}s"), [subject.id])
    require_in("a figure", history.figures, folk.fallen)
    on_the_map = {one.figure for one in scene.creatures if one.side == "hero"} if scene else set()
    followers = [companion.figure for companion in folk.companions]
    require(len({journey.figure, *followers}) == len(followers) + 1, "a companion is listed twice")
    for companion in folk.companions:
        require_in("a figure", history.figures, [companion.figure, companion.foe])
        body = companion.creature
        is_present = body is None and companion.figure in on_the_map if scene else body is not None
        require(is_present and (not body or body.figure == companion.figure), "a companion is missing")
        check_creatures(world, [body] if body else [])
        check_items(world, companion.pack)


@checks_adventure
def check_quests(stored: StoredAdventure) -> None:
    history = stored.world.history
    for quest in stored.journey.quests.taken:
        require_known("a kind of quest", QUESTS, [quest.kind])
        require_in("a figure", history.figures, [quest.giver, quest.quarry])
        require_in("a site", history.sites, [quest.town, quest.site])
        require_in("an event", history.events, [quest.cause, quest.latest])
        require_in("an artifact", history.treasures, [quest.treasure])
        has_object = all(getattr(quest, name) is not None for name in QUESTS[quest.kind].needs)
        require(has_object, "a quest has no object")
