"""The end of a fortress, and the ruin that it leaves."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.history import event_kinds
from zztpp.fortress.history.records import Event, Site
from zztpp.fortress.site import events
from zztpp.fortress.site.buildings.demolition import demolish
from zztpp.fortress.site.creatures.lifecycle import remove
from zztpp.fortress.site.creatures.outfits import arm
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.events import Announcement, name_or_count, post
from zztpp.fortress.site.log import TURNING_POINT
from zztpp.fortress.site.map.terrain import OUTSIDE, WORKED
from zztpp.fortress.site.scene import Scene

from .events.battles import end_battle
from .events.journal import write_journal
from .fort import Fort
from .neighbours import FEWEST_LEFT_AT_HOME, in_reach

SQUATTERS, CAVE_BEASTS = 5, 2


@dataclass
class FortressEnded(events.Event):
    topic, weight = "world", TURNING_POINT
    site: Site
    survivors: list[Creature]
    how: str

    def announcement(self, scene: Scene) -> Announcement:
        name = scene.world.say(self.site.name)
        if not self.survivors:
            return Announcement(f"{name} has fallen silent {self.how}".rstrip() + ".")
        who = name_or_count(scene, [dwarf.id for dwarf in self.survivors])
        return Announcement(f"{name} has been abandoned, and {who} took to the road.")

    def write_legend(self, scene: Scene) -> None:
        kind = event_kinds.ABANDON if self.survivors else event_kinds.FALL
        scene.scribe.record(kind, self.site, group=self.site.owner, note=self.how, cause=scene.first_event())


def fall(fort: Fort) -> str:
    """End a fortress, and return its fate in words. What is left of the scene is the ruin."""
    site, history, colony = fort.site, fort.world.history, fort.colony
    assert site
    for job in list(fort.jobs.values()):
        fort.jobs.end(job)
    end_battle(fort)
    for plan in [building for building in fort.buildings.values() if not building.built]:
        demolish(fort, plan)
    for leader in (army.leader for army in colony.armies if army.leader is not None):
        history.figures[leader].away = False
    conquerors = None if colony.conquerors is None or fort.dwarves else history.sites[colony.conquerors]
    how = f"after an attack from {fort.world.say(conquerors.name)}" if conquerors else ""
    was_abandoned = bool(fort.dwarves)
    last_gone = max(fort.people.values(), key=lambda person: person.left or 0, default=None)
    cause = last_gone.parting if last_gone and not was_abandoned else None
    post(fort, FortressEnded(site, list(fort.dwarves.values()), how, cause=cause))
    end = history.events[-1]
    write_journal(fort, fort.world.now)
    owner, site.owner, site.ruined, site.population = site.owner, None, end.id, 0
    _send_away(fort, owner)
    _move_in(fort, site, end)
    fort.scribe.end_group_if_homeless(owner, site, end)
    for item in fort.items.values():
        item.owned = False
    for building in fort.buildings.values():
        building.owner = 0
    fate = "left" if last_gone and last_gone.alive else "died"
    return "Abandoned." if was_abandoned else f"Its last {fort.raws.founders} {fate} {how}".strip() + "."


def _send_away(fort: Fort, people: int | None) -> None:
    """Everyone leaves but the foes. The dwarves go to live in a town, of their own people if there is one."""
    history = fort.world.history
    towns = [
        s
        for s in in_reach(fort)[1] + history.sites
        if not s.facts.is_played
        and s.owner is not None
        and fort.scribe.role(history.groups[s.owner]) == "people"
    ]
    refuge = next((town for town in towns if town.owner == people), towns[0] if towns else None)
    for creature in list(fort.creatures.values()):
        if creature.settler:
            for item in fort.items.carried_by(creature):
                fort.items.drop(creature, item)
            if (figure := fort.figure_of(creature)) and refuge:
                figure.home, figure.group = refuge.id, refuge.owner
                figure.prowess = 20 + 10 * creature.skill("fighting")
        if creature.side != "foe" or creature.errand == "steal":
            remove(fort, creature)


def _move_in(fort: Fort, site: Site, end: Event) -> None:
    """Give the ruin to the foes who are in it, and tell history whose it now is."""
    history, foes = fort.world.history, fort.creatures.sides["foe"].values()
    if all(foe.home is None for foe in foes):
        _bring_squatters(fort)
    homes = [history.sites[foe.home] for foe in foes if foe.home is not None and foe.home != site.id]
    for foe in foes:
        _settle_foe(fort, foe, site)
    if homes:
        site.owner = homes[0].owner
        leader = next((one for one in history.residents(site) if fort.scribe.role(one) != "deep"), None)
        if leader or site.owner is not None:
            fort.scribe.record(event_kinds.OCCUPY, site, leader, group=site.owner, motive="power", cause=end)
        for home in homes:
            fort.scribe.ruin_if_empty(home, end)


def _bring_squatters(fort: Fort) -> None:
    """The nearest tribe that can spare some sends them. If none can, things come up from below."""
    history, ground = fort.world.history, fort.ground
    dug = (ground.planes.marks & (WORKED | OUTSIDE) == WORKED).nonzero()[0].tolist()
    halls = [cell for cell in dug if ground.components[cell]] or [fort.entrance]
    held = (site for site in in_reach(fort)[1] if site.owner is not None)
    tribes = (site for site in held if fort.scribe.role(history.groups[site.owner or 0]) == "tribe")
    tribe = next((site for site in tribes if site.population > FEWEST_LEFT_AT_HOME + SQUATTERS), None)
    race = history.groups[tribe.owner or 0].race if tribe else fort.raws.in_role("cave")[-1]
    for _ in range(SQUATTERS if tribe else CAVE_BEASTS):
        arm(fort, fort.creatures.spawn(race, "foe", fort.dice.pick(halls), home=tribe and tribe.id))


def _settle_foe(fort: Fort, foe: Creature, ruin: Site) -> None:
    """Set a foe to guard where it stands, and move it from the head count of its old home to the ruin's."""
    foe.errand, foe.leaves, foe.post, foe.path, foe.shouted = "guard", 0, foe.cell, [], False
    if figure := fort.figure_of(foe):
        figure.home, figure.away = ruin.id, False
    elif foe.home is not None:
        old_home = fort.world.history.sites[foe.home]
        if old_home is not ruin:
            old_home.population = max(old_home.population - 1, 0)
        ruin.population += 1
    if foe.home is not None:
        foe.home = ruin.id
