"""The dead who walk in an adventure, and the wizards who raise them."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.adventure import hooks
from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.adventure.sight import in_sight
from zztpp.fortress.colony.perils.dead import REVENANT, shamble
from zztpp.fortress.prose import capital
from zztpp.fortress.site.entities import Creature, Item
from zztpp.fortress.site.log import ROUTINE

from .footing import holder_of

RAISING_CHANCE = 0.4
"""That a wizard who can raise a corpse does so, in one turn."""


@dataclass
class CorpseRaised(hooks.Tidings):
    level, topic, weight = "alert", "threat", ROUTINE


@hooks.each_turn
def let_the_dead_walk(adventure: Adventure) -> None:
    """Whatever has woken them, they feel no more pain or fear than the dead who rise in a fortress."""
    for foe in adventure.here.creatures.sides["foe"].values():
        if foe.species == REVENANT and not foe.tactic:
            foe.tactic = shamble.name


def _corpse_for(adventure: Adventure, wizard: Creature) -> Item | None:
    """A wizard needs its wits, its hands, and the adventurer in sight. Nothing rises twice."""
    place, hero = adventure.here, adventure.hero
    if wizard.tactic or wizard.stunned > place.world.now or holder_of(place, wizard) or hero.unseen:
        return None
    visible = in_sight(place, wizard)
    corpses = (one for one in place.items.of_kind("corpse") if one.species != REVENANT and not one.mourned)
    return next((one for one in corpses if one.cell in visible), None) if hero.cell in visible else None


@hooks.each_turn
def raise_the_slain(adventure: Adventure) -> None:
    place = adventure.here
    foes = place.creatures.sides["foe"].values() if REVENANT in place.raws.creatures else ()
    for wizard in [foe for foe in foes if place.raws.creatures[foe.species].role == "wizard"]:
        if (corpse := _corpse_for(adventure, wizard)) and place.dice.chance(RAISING_CHANCE):
            text = f"{capital(place.name_of(wizard))} speaks a word, and the {corpse.label} rises!"
            raising, cell = adventure.announce(CorpseRaised(text, cause=wizard.arrival)), corpse.cell
            place.items.destroy(corpse)
            place.creatures.spawn(REVENANT, "foe", cell, errand="raid", tactic=shamble.name, arrival=raising)
