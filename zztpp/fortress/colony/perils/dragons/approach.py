"""A dragon's coming: the rumour, the villages that it burns on its way, and its arrival."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.neighbours import in_reach
from zztpp.fortress.colony.perils.coming import (
    Forewarning,
    arrives,
    expect,
    forewarn,
    gives_sign,
    in_days,
    is_coming,
    lessons_of,
    remembered,
)
from zztpp.fortress.colony.perils.records import Coming, Rampage
from zztpp.fortress.colony.perils.thieves import best_loot
from zztpp.fortress.colony.records import Reason
from zztpp.fortress.colony.threats.reasons import famous_treasure, reason_for
from zztpp.fortress.colony.threats.table import call_off, threat
from zztpp.fortress.history import event_kinds
from zztpp.fortress.history.records import Figure, Site
from zztpp.fortress.prose import counted
from zztpp.fortress.site.creatures.ai import edge_cell
from zztpp.fortress.site.events import Announcement, Event, post
from zztpp.fortress.site.log import TURNING_POINT
from zztpp.fortress.site.scene import Scene

from .rampage import DRAGON, LESSONS, ROOF, open_wounds, plunder

ADVICE = (
    "It flies over walls and moats, and burns wood and doors. Get everyone and the treasure under a roof,"
    " behind a wall, a raised bridge or a steel door, or meet it with steel and crossbows. Keep water near."
)


class DragonRumoured(Forewarning):
    pass


class VillageBurnt(Forewarning):
    pass


@dataclass
class DragonCame(Event):
    topic, weight = "threat", TURNING_POINT
    dragon: Figure
    reason: str
    cell: int

    def announcement(self, scene: Scene) -> Announcement:
        say, dragon = scene.world.say, self.dragon
        lair = say(scene.world.history.sites[dragon.home].name)
        text = f"The {dragon.race} {say(dragon.name)} has come from {lair}, {self.reason}!"
        return Announcement(text, self.cell, "alert", advice="M sounds the alarm.")


def _nearest_dragon(fort: Fort) -> Figure | None:
    """It flies, so no sea or mountain puts it out of reach."""
    history, land = fort.world.history, fort.world.land
    living = (one for one in history.figures if one.death is None and not one.away)
    dragons = [one for one in living if fort.scribe.role(one) == "dragon"]
    return min(
        dragons, key=lambda one: land.distance(history.sites[one.home].square, fort.plot.square), default=None
    )


def _villages_on_the_way(fort: Fort, lair: Site) -> list[Site]:
    """List the inhabited sites that take it least out of its way, in the order that it passes them."""
    distance, here = fort.world.land.distance, fort.plot.square
    held = (site for site in fort.world.history.sites if site.owner is not None and site.population > 1)
    villages = [site for site in held if not site.facts.is_played and not site.facts.is_underground]
    villages.sort(key=lambda site: distance(lair.square, site.square) + distance(site.square, here))
    chosen = villages[: fort.raws.tuning.perils.dragon.villages]
    return sorted(chosen, key=lambda site: -distance(site.square, here))


def _reason(fort: Fort, lair: Site, dragon: Figure) -> Reason:
    """With no grudge and no artifact to draw it, it comes for the dearest thing, and not the commonest."""
    reason, loot = reason_for(fort, lair, dragon, "raid"), best_loot(fort)
    if reason.motive != "wealth" or famous_treasure(fort) or not loot:
        return reason
    return Reason(f"for the fortress's {loot[0].material} {fort.raws.plural(loot[0].kind)}", reason.cause)


def _greed(fort: Fort) -> float:
    return 1 + 3 * fort.colony.wealth / fort.raws.tuning.dragon_wealth


@threat(DRAGON, urge=_greed)
def wake_dragon(fort: Fort) -> bool:
    dragon, say = _nearest_dragon(fort), fort.world.say
    if not dragon or fort.colony.perils.rampage or is_coming(fort, DRAGON):
        return False
    lair = fort.world.history.sites[dragon.home]
    reason, villages = _reason(fort, lair, dragon), _villages_on_the_way(fort, lair)
    days = max(
        fort.raws.tuning.perils.dragon.least_warning_days, in_reach(fort)[0].days.get(lair.square, 0) // 2
    )
    coming = Coming(threat=DRAGON, due=in_days(fort, days), figure=dragon.id, reason=reason.words)
    coming.villages = [village.id for village in villages]
    coming.signs = [
        in_days(fort, days * (1 + index) // (1 + len(villages))) for index in range(len(villages))
    ]
    text = f"Rumour says that the {dragon.race} {say(dragon.name)} has left {say(lair.name)}."
    text += f" It comes {reason.words}, and may be here in {days} days."
    text += remembered(fort, DRAGON, dragon.id, LESSONS)
    expect(fort, coming, DragonRumoured(text, ADVICE, cause=reason.cause))
    return True


@gives_sign(DRAGON)
def burn_a_village(fort: Fort, coming: Coming) -> None:
    """The village really loses people and wealth, and those who are left hate the dragon."""
    history, say = fort.world.history, fort.world.say
    if not coming.villages:
        return
    dragon, village = history.figures[coming.figure or 0], history.sites[coming.villages.pop(0)]
    if dragon.death is not None or village.owner is None:
        return
    dead = village.population * fort.raws.tuning.perils.dragon.village_toll // 100
    village.population, village.wealth = village.population - dead, village.wealth // 2
    facts = {"other_group": village.owner, "dead": dead}
    burning = fort.scribe.record(event_kinds.BURN, village, dragon, motive="wealth", **facts)
    village.last_harm = burning.id
    for survivor in history.residents(village)[:1]:
        fort.scribe.add_grudge(survivor, dragon, burning)
    days = counted(max((coming.due - fort.world.now) // DAY, 1), "day")
    text = (
        f"{say(dragon.name)} has burnt {say(village.name)}, where {dead or 'none'} died. It is {days} away."
    )
    advice = "A roof, steel, crossbows and water are the answers to a dragon."
    forewarn(fort, coming, VillageBurnt(text, advice, level="news", cause=coming.told))


@arrives(DRAGON)
def bring_dragon(fort: Fort, coming: Coming) -> None:
    figure, entry = fort.world.history.figures[coming.figure or 0], edge_cell(fort)
    if figure.death is not None or figure.away or not entry:
        call_off(fort, DRAGON)
        return
    arrival = post(fort, DragonCame(figure, coming.reason, entry, cause=coming.told))
    days = fort.raws.tuning.perils.dragon.stay_days * (1 + (ROOF in lessons_of(fort, DRAGON, figure.id)))
    dragon = fort.creatures.spawn(figure.race, "foe", entry, figure, home=figure.home, errand="raid")
    dragon.tactic, dragon.leaves, dragon.reason, dragon.arrival = (
        plunder.name,
        in_days(fort, days),
        coming.reason,
        arrival,
    )
    fort.colony.perils.rampage = Rampage(dragon.id, figure.id, arrival, open_wounds(dragon))
