"""Who travels with the adventurer: joining, parting, and going from place to place."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.adventure import hooks
from zztpp.fortress.adventure.folk.people import creature_of
from zztpp.fortress.adventure.folk.records import Bond, Companion
from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.history.records import Figure
from zztpp.fortress.site.creatures import healing
from zztpp.fortress.site.creatures.ai import edge_cell
from zztpp.fortress.site.creatures.captivity import walk_free
from zztpp.fortress.site.entities import Creature, Item
from zztpp.fortress.site.log import NOTABLE, Cause

from .following import follow, keep_behind, wait_here


@dataclass
class CompanionJoined(hooks.Tidings):
    weight = NOTABLE


@dataclass
class CompanionLeft(hooks.Tidings):
    weight = NOTABLE


def companions(adventure: Adventure) -> list[Creature]:
    """List those who travel with the adventurer, in a place or on the road."""
    return [body_of(adventure, companion) for companion in adventure.journey.folk.companions]


def body_of(adventure: Adventure, companion: Companion) -> Creature:
    creature = companion.creature or creature_of(adventure, companion.figure)
    assert creature
    return creature


def figure_in(adventure: Adventure, companion: Companion) -> Figure:
    return adventure.world.history.figures[companion.figure]


def companion_for(adventure: Adventure, figure: int | None) -> Companion | None:
    return next((one for one in adventure.journey.folk.companions if one.figure == figure), None)


def pack_of(adventure: Adventure, companion: Companion) -> list[Item]:
    if companion.creature:
        return companion.pack
    return adventure.here.items.carried_by(body_of(adventure, companion))


def join(
    adventure: Adventure, creature: Creature, bond: Bond, text: str, cause: Cause | None = None
) -> Companion:
    """Make someone here a companion. `text` tells of it."""
    assert creature.figure is not None
    now = adventure.world.now
    companion = Companion(
        creature.figure, bond, adventure.announce(CompanionJoined(text, cause=cause)), now, now
    )
    adventure.journey.folk.companions.append(companion)
    adventure.here.creatures.change_side(creature, "hero")
    creature.errand, creature.leaves = "", 0
    give_orders(adventure, companion, waits=False)
    return companion


def give_orders(adventure: Adventure, companion: Companion, waits: bool) -> None:
    """Have a companion wait where it stands, or follow."""
    creature = body_of(adventure, companion)
    companion.waits = waits
    creature.tactic = (wait_here if waits else keep_behind if companion.bond == "escort" else follow).name
    creature.aim, creature.path, creature.thinks_at = adventure.hero.id, [], 0


def part(adventure: Adventure, companion: Companion, text: str = "", cause: Cause | None = None) -> None:
    """Send a companion home. It hands back any artifact that it was lent."""
    creature, figure = body_of(adventure, companion), figure_in(adventure, companion)
    for item in [item for item in pack_of(adventure, companion) if item.treasure is not None]:
        hand_over(adventure, companion, item, to_companion=False)
    adventure.journey.folk.companions.remove(companion)
    if place := adventure.place:
        place.creatures.change_side(creature, "guest")
        creature.tactic, creature.aim, creature.path, creature.post = "", 0, [], creature.cell
        if place.site_id != figure.home:
            creature.tactic, creature.leaves = walk_free.name, adventure.world.now
            creature.post = edge_cell(place, creature.cell) or creature.cell
    else:
        figure.away = False
        adventure.world.history.bodies[figure.id] = creature.parts
    if text:
        adventure.announce(CompanionLeft(text, cause=cause or companion.joined))


def hand_over(adventure: Adventure, companion: Companion, item: Item, to_companion: bool) -> None:
    """Pass an item between the adventurer and a companion."""
    if place := adventure.place:
        giver, taker = adventure.hero, body_of(adventure, companion)
        giver, taker = (giver, taker) if to_companion else (taker, giver)
        giver.carried.remove(item.id)
        place.items.give(taker, item)
    else:
        packs = adventure.journey.pack, companion.pack
        source, target = packs if to_companion else packs[::-1]
        source.remove(item)
        target.append(item)


@hooks.on_leaving
def take_companions_along(adventure: Adventure) -> None:
    """They catch up from wherever they are, and bind their wounds. A dead adventurer's go home."""
    place, party = adventure.here, adventure.journey.folk.companions
    if adventure.is_dead:
        party.clear()
    for companion in party:
        creature = companion.creature = body_of(adventure, companion)
        companion.pack = [place.items.pop(number) for number in creature.carried]
        creature.carried = []
        healing.tend(creature)
        place.creatures.discard(creature)


@hooks.on_arriving
def bring_companions_in(adventure: Adventure) -> None:
    place = adventure.here
    for companion in adventure.journey.folk.companions:
        creature, companion.creature = body_of(adventure, companion), None
        # The cells and ids of the last place mean nothing here.
        creature.cell = creature.post = place.creatures.free_cell_near(adventure.hero.cell)
        creature.attacker = creature.goal = creature.stunned = creature.submerged = creature.held_by = 0
        creature.stance = ""
        place.creatures.admit(creature)
        for item in companion.pack:
            place.items.give(creature, place.items.admit(item))
        companion.pack = []
        give_orders(adventure, companion, waits=False)


@hooks.on_retiring
def disband_the_party(adventure: Adventure) -> None:
    for companion in list(adventure.journey.folk.companions):
        part(adventure, companion)
