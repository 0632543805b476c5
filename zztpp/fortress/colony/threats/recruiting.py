"""Finding warriors in the world, so that the size of a force does not depend on who happens to live near."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.neighbours import FEWEST_LEFT_AT_HOME, WAR_GOODWILL, in_reach
from zztpp.fortress.history import event_kinds
from zztpp.fortress.history.records import Figure, Group, Site
from zztpp.fortress.history.respite import is_broken
from zztpp.fortress.history.site_kinds import CAMP
from zztpp.fortress.site.events import Announcement, Event, post
from zztpp.fortress.site.log import from_history
from zztpp.fortress.site.scene import Scene

CAMP_DAYS = 6
"""A camp is pitched about this many days' march from the fortress."""
OUTLAWS_GOODWILL = 10 * WAR_GOODWILL
"""It is past mending."""


@dataclass
class CampPitched(Event):
    topic = "threat"
    camp: Site
    chief: Figure
    origin: Site

    def announcement(self, scene: Scene) -> Announcement:
        say, chief = scene.world.say, self.chief
        band = "a warband" if self.camp.owner == self.origin.owner else "a band of outlaws"
        text = f"The {chief.race} {say(chief.name)} has led {band} out of {say(self.origin.name)}"
        return Announcement(f"{text}, and pitched the camp of {say(self.camp.name)} near here.")


def race_at(fort: Fort, site: Site) -> str:
    return fort.world.history.groups[site.owner or 0].race


def _spare(site: Site) -> int:
    return max(site.population - FEWEST_LEFT_AT_HOME, 0)


def _peopled_sites(fort: Fort) -> list[Site]:
    """List every site that has a people, on any shore, the nearest first."""
    held = (site for site in fort.world.history.sites if site.owner is not None and not site.facts.is_played)
    return sorted(held, key=lambda site: fort.world.land.distance(site.square, fort.plot.square))


def reinforce(fort: Fort, home: Site, wanted: int) -> None:
    """Bring a site up to so many heads, from its race's other sites and then from the masterless.

    The masterless are in no site's count. They at most double those who have a home. Nobody joins a
    people whose ruler an adventurer has lately slain.
    """
    if home.population >= wanted or is_broken(fort.world, fort.world.history.groups[home.owner or 0]):
        return
    for site in _peopled_sites(fort):
        if site is not home and race_at(fort, site) == race_at(fort, home):
            joining = max(min(wanted - home.population, _spare(site) // 2), 0)
            site.population -= joining
            home.population += joining
    home.population = max(home.population, min(wanted, 2 * home.population))


def pitch_camp(fort: Fort, wanted: int) -> Site | None:
    """Bring an enemy within reach: a warband of a tribe that is too far to raid, or else a town's outlaws."""
    history, scribe, roads = fort.world.history, fort.scribe, in_reach(fort)[0]
    taken = {fort.plot.square, *(site.square for site in history.sites)}
    free = [square for square in roads.days if square not in taken]

    def is_tribe(site: Site) -> bool:
        return scribe.role(history.groups[site.owner or 0]) == "tribe"

    def could_send(site: Site) -> bool:
        is_sworn = fort.colony.truces.get(site.owner or 0, 0) > fort.world.now
        is_far = site.square not in roads.days and not is_sworn
        return site.population > 1 and site.facts is not CAMP and (is_far or not is_tribe(site))

    def fitness(site: Site) -> tuple[bool, bool, bool, int]:
        return (
            _spare(site) * 2 >= wanted,
            is_tribe(site),
            race_at(fort, site) != fort.raws.founders,
            _spare(site),
        )

    origin = max(filter(could_send, _peopled_sites(fort)), key=fitness, default=None)
    if not origin or not free:
        return None
    race, chief = race_at(fort, origin), scribe.promote_commoner(origin)
    owner = origin.owner if is_tribe(origin) else _new_band(fort, chief).id
    square = min(fort.dice.shuffled(free), key=lambda square: abs(roads.days[square] - CAMP_DAYS))
    camp = scribe.new_site(race, square, owner, CAMP)
    chief.home, chief.group = camp.id, owner
    camp.population = min(wanted, origin.population // 2)
    origin.population -= camp.population
    reinforce(fort, camp, wanted)
    note = fort.world.say(origin.name)
    event = scribe.record(event_kinds.OUTLAW, camp, chief, motive="wealth", count=camp.population, note=note)
    post(fort, CampPitched(camp, chief, origin, cause=from_history(event.id)))
    return camp


def _new_band(fort: Fort, chief: Figure) -> Group:
    band = fort.scribe.new_group(chief.race)
    band.name, band.ruler, band.goodwill = (
        fort.scribe.name_for(chief.race, "Band"),
        chief.id,
        OUTLAWS_GOODWILL,
    )
    return band
