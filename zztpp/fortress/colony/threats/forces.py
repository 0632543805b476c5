"""Mustering a force, and looking up those that are abroad."""

from __future__ import annotations

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.records import Army
from zztpp.fortress.history.records import Figure, Site
from zztpp.fortress.history.site_kinds import CAMP
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.scene import Scene

from .lessons import prepare
from .reasons import Purpose
from .records import Force, Grudge, Kit

MOST_FORCES_KEPT = 8
"""So many that have gone are remembered, to explain a fall."""


def muster(fort: Fort, home: Site, leader: Figure | None, count: int, purpose: Purpose, kit: Kit) -> Force:
    """Make a force, and add to its kit what its people's memory calls for."""
    threats, group = fort.colony.threats, home.owner or 0
    grudge = threats.grudges.get(group) or Grudge()
    prepare(fort, kit, grudge, count)
    force = Force(
        id=fort.ids.new(),
        home=home.id,
        group=group,
        leader=leader.id if leader else None,
        count=count,
        why=purpose.reason.words,
        motive=purpose.reason.motive,
        cause=purpose.reason.cause,
        want=purpose.want,
        quarry=purpose.quarry,
        kit=kit,
        lessons=list(grudge.lessons),
    )
    forgotten = [gone.id for gone in threats.forces if gone.ended][:-MOST_FORCES_KEPT]
    threats.forces = [*(kept for kept in threats.forces if kept.id not in forgotten), force]
    return force


def force_numbered(fort: Fort, number: int) -> Force | None:
    for force in reversed(fort.colony.threats.forces):
        if force.id == number:
            return force
    return None


def force_of(scene: Scene, foe: Creature) -> Force | None:
    """Return the force that a foe came with. In a ruin there is none."""
    force = force_numbered(scene, foe.aim) if foe.aim and isinstance(scene, Fort) else None
    return force if force and force.arrival == foe.arrival else None  # Other tactics have other aims.


def force_with(fort: Fort, army: Army) -> Force | None:
    """Return the force of an army on the march. A dragon, a thief or an earlier release's army has none."""
    marching = (force for force in fort.colony.threats.forces if force.is_marching)
    return next((force for force in marching if force.warnings[:1] == [army.warning]), None)


def army_of(fort: Fort, force: Force) -> Army | None:
    return next((army for army in fort.colony.armies if force.warnings[:1] == [army.warning]), None)


def members_of(fort: Fort, force: Force) -> list[Creature]:
    foes = fort.creatures.sides["foe"]
    return [foes[number] for number in force.members if number in foes]


def grudge_of(fort: Fort, group: int) -> Grudge:
    """Return what a people remembers. The record is made if there is none."""
    return fort.colony.threats.grudges.setdefault(group, Grudge())


def folk(scene: Scene, force: Force) -> str:
    """Name a force in the plural, as in "the goblins from Lashshroud"."""
    history = scene.world.history
    home, group = history.sites[force.home], history.groups[force.group]
    people = scene.raws.plural(group.race)
    if home.facts is CAMP and scene.scribe.role(group) != "tribe":
        people = "outlaws"
    elif group.race == scene.raws.founders:
        people = "attackers"
    return f"the {people} from {scene.world.say(home.name)}"
