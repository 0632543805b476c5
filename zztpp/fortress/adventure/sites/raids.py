"""What a site makes of a visit: alarms, the waking of the dead, and what it remembers afterwards."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.adventure import hooks
from zztpp.fortress.adventure.folk import deeds
from zztpp.fortress.adventure.places import is_town, towns_of
from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.calendar import DAY
from zztpp.fortress.prose import counted
from zztpp.fortress.site.buildings.demolition import Demolished
from zztpp.fortress.site.buildings.signals import Signalled
from zztpp.fortress.site.creatures import ai
from zztpp.fortress.site.creatures.fighting import Struck
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.log import ROUTINE
from zztpp.fortress.wayside import Traces

from . import founding
from .guards import DORMANT, asleep, entombed, rouse
from .layouts.sketch import ALARM

COIN = "coin"


@dataclass
class AlarmRung(hooks.Tidings):
    topic, weight = "threat", ROUTINE


@dataclass
class DeadWoken(hooks.Tidings):
    topic = "threat"


def _traces(adventure: Adventure) -> Traces | None:
    site = adventure.here.site_id
    return None if site is None else adventure.legacy.wayside.traces.get(site)


def _foes(adventure: Adventure) -> list[Creature]:
    return list(adventure.here.creatures.sides["foe"].values())


@hooks.on_setting_out
@hooks.on_leaving
def add_tombs_and_camps(adventure: Adventure) -> None:
    """It runs on leaving too, for an adventure that was begun before the world had any."""
    world, legacy = adventure.world, adventure.legacy
    if (
        adventure.place
        and not adventure.is_dead
        and not (legacy.wayside.has_outlaws and legacy.wayside.tombs)
    ):
        founding.raise_tombs(world, legacy, towns_of(world))
        founding.pitch_camps(world, legacy, towns_of(world))


def _learn_the_ground(adventure: Adventure) -> None:
    """Know the whole surface without having seen it, as one knows a town's streets."""
    ground, z = adventure.here.ground, adventure.hero.z
    cells = (ground.cell(x, y, z) for x in range(1, ground.width - 1) for y in range(1, ground.height - 1))
    adventure.journey.seen.update(cells)


@hooks.on_arriving
def size_up_the_site(adventure: Adventure) -> None:
    place, sites = adventure.here, adventure.journey.sites
    sites.landmarks, sites.wardens = list(place.plan.landmarks) if place.plan else [], dict(place.wardens)
    if not (place.plan and (site := place.site) and (traces := _traces(adventure))):
        return
    adventure.journey.seen.update(sites.explored.get(site.id, ()))
    if is_town(adventure.world, site):
        _learn_the_ground(adventure)
        return
    if site.id in sites.secrets:
        _learn_the_ground(adventure)
        adventure.tell("You have been told of a back way in.")
    if (buried := adventure.legacy.wayside.tombs.get(site.id)) is not None:
        lord = adventure.world.history.figures[buried]
        adventure.tell(f"This is the tomb of the {lord.race} {adventure.world.say(lord.name)}.")
        for corpse in _foes(adventure):
            if corpse.cell == place.plan.chief:
                corpse.name = lord.name
                corpse.learn("fighting", adventure.hero.skill("fighting") // 2 + len(lord.kills))
    if _foes(adventure) and place.plan.sight:
        adventure.tell(place.plan.sight)
    if adventure.world.now < traces.wary_until and _foes(adventure):
        adventure.tell("They have not forgotten your last visit, and nobody sleeps.")
    elif adventure.world.now < traces.empty_until:
        adventure.tell("Its master is out hunting.")
    elif heads := sum(foe.home == site.id for foe in _foes(adventure)) * (site.owner is not None):
        adventure.tell(f"By the tracks, {counted(heads, 'of them is', 'of them are')} at home.")


@hooks.on_leaving
def remember_the_site(adventure: Adventure) -> None:
    place, sites = adventure.here, adventure.journey.sites
    if (traces := _traces(adventure)) and place.site and not is_town(adventure.world, place.site):
        sites.explored[place.site.id] = sorted(adventure.journey.seen)
        standing = place.creatures.sides["foe"]
        traces.slain_wardens += [number for warden, number in sites.wardens.items() if warden not in standing]
    sites.landmarks, sites.wardens = [], {}


@hooks.witnesses(Demolished)
def remember_the_damage(adventure: Adventure, event: Demolished) -> None:
    if traces := _traces(adventure):
        traces.broken.append(event.building.cell)


@hooks.witnesses(Signalled)
def ring_the_alarm(adventure: Adventure, event: Signalled) -> None:
    if event.building.name == ALARM and event.by and (traces := _traces(adventure)):
        traces.wary_until = adventure.world.now + adventure.world.raws.tuning.road.sites.wary_days * DAY
        woken = rouse(_foes(adventure), (asleep.name, entombed.name), event.building.cell)
        answer = "Everywhere, things stir and rise." if woken else "Nothing more stirs."
        adventure.announce(AlarmRung(f"A plate sinks underfoot, and a gong booms. {answer}"))


@hooks.witnesses(Struck)
def wake_those_who_hear(adventure: Adventure, blow: Struck) -> None:
    victim, reach = blow.defender, adventure.world.raws.tuning.road.sites.fights_carry
    if victim.tactic in DORMANT:  # A blow on a sleeper makes no noise.
        victim.tactic = ""
    else:
        near = (foe for foe in _foes(adventure) if foe.z == victim.z and ai.apart(foe, victim) <= reach)
        rouse(near, (asleep.name,), victim.cell)


@hooks.each_turn
def mind_the_hoard(adventure: Adventure) -> None:
    """Plain coins go into the purse. The dead rise when their treasure is taken."""
    place, hero = adventure.here, adventure.hero
    for item in adventure.belongings:
        if item.kind == COIN and item.origin is None and item.treasure is None:
            adventure.journey.coins += item.value(place.raws)
            hero.carried.remove(item.id)
            place.items.destroy(item)
    site = place.site
    is_plundered = site and site.id in adventure.legacy.wayside.tombs and not place.world.history.hoard(site)
    if is_plundered and rouse(_foes(adventure), (entombed.name,), hero.cell):
        adventure.announce(DeadWoken("Lids grind on stone. The dead have come for what is theirs."))
        lord = place.world.history.figures[adventure.legacy.wayside.tombs[place.site_id or 0]]
        deeds.note_deed(adventure, deeds.THEFT, f"robbed the tomb of {place.world.say(lord.name)}", lord)
