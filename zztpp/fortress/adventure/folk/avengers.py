"""The kin of those whom the adventurer has killed, who come looking once the news has reached them."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.adventure import hooks
from zztpp.fortress.adventure.places import is_town
from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.calendar import DAY, MONTH
from zztpp.fortress.colony.people import traits
from zztpp.fortress.history.narration import relation
from zztpp.fortress.history.records import Figure
from zztpp.fortress.site.creatures.ai import edge_cell
from zztpp.fortress.site.creatures.outfits import arm
from zztpp.fortress.site.log import NOTABLE, from_history

from .people import her, is_grown, is_ruler, traits_of

FORGIVING = {traits.COWARD, traits.KIND, traits.LAZY}
DISTANCE = 12
"""An avenger is first seen so many steps away."""
LEAST_SKILL = 4


@dataclass
class AvengerCame(hooks.Tidings):
    topic, weight = "threat", NOTABLE


def hunters(adventure: Adventure) -> list[Figure]:
    """List those who want the adventurer dead, and have had time to hear the news and come this far."""
    world, history, hero = adventure.world, adventure.world.history, adventure.figure
    found = []
    for figure in history.figures:
        if hero.id not in figure.grudges or figure.death is not None or figure.away:
            continue
        wrong, home = history.events[figure.grudges[hero.id]], history.sites[figure.home]
        news = world.land.distance(history.sites[wrong.site].square, home.square)
        days = news * world.raws.tuning.folk.rumour_days_a_square
        days += world.land.distance(home.square, adventure.journey.square) + 1
        is_free = is_grown(world, figure) and not is_ruler(world, figure) and not home.facts.is_played
        if wrong.deceased is not None and is_free and world.now >= wrong.moment + days * DAY:
            found.append(figure)
    return [one for one in found if FORGIVING.isdisjoint(traits_of(adventure, one))]


@hooks.on_arriving
def send_an_avenger(adventure: Adventure) -> None:
    """None draws a sword inside a town, or follows into a ruin."""
    world, place, folk = adventure.world, adventure.here, adventure.journey.folk
    if is_town(world, place.site) or place.site_id in adventure.legacy.ruins or world.now < folk.next_avenger:
        return
    avenger = next(iter(hunters(adventure)), None)
    if not avenger or not place.dice.chance(world.raws.tuning.folk.avenger_chance / 100):
        return
    if not (route := place.ground.route(adventure.hero.cell, edge_cell(place, adventure.hero.cell))):
        return
    folk.next_avenger = world.now + MONTH
    wrong = world.history.events[avenger.grudges[adventure.figure.id]]
    dead = world.history.figures[wrong.deceased or 0]
    foe = place.creatures.spawn(
        avenger.race, "foe", route[-DISTANCE:][0], avenger, errand="raid", shouted=True
    )
    foe.learn("fighting", max(foe.skill("fighting"), LEAST_SKILL))
    arm(place, foe, armoured=True)
    kinship = relation(dead, avenger)
    whom = f"{her(avenger)} {kinship} {world.say(dead.name)}" if kinship else world.say(dead.name)
    foe.reason = f"to avenge {world.say(dead.name)}"
    text = f"The {avenger.race} {world.say(avenger.name)} has tracked you down, to avenge {whom}."
    foe.arrival = adventure.announce(AvengerCame(text, cause=from_history(wrong.id)))
