"""Opening and closing the places that an adventurer visits.

The ruin of a fortress is stored whole. Any other place is made afresh from history at each visit, and only
the items that were left there are stored, in a *cache*.
"""

from __future__ import annotations

import copy

from zztpp.fortress.history.records import Event, Site
from zztpp.fortress.legacy import Legacy
from zztpp.fortress.site import days
from zztpp.fortress.site.creatures import wildlife
from zztpp.fortress.site.creatures.lifecycle import remove
from zztpp.fortress.site.entities import Item, Side
from zztpp.fortress.site.log import Log
from zztpp.fortress.site.map.ground import Ground
from zztpp.fortress.site.map.landscape import BLOCK, LEAST_DEPTH, Plot
from zztpp.fortress.site.map.strata import generate_ground
from zztpp.fortress.site.scene import PackedScene, Scene
from zztpp.fortress.world import World

from . import populating
from .layouts import lay_out

SITE_BLOCK = 4
"""A town or a cave is this many blocks east and south in its square, which is clear of the streams."""
CAMP_BLOCK = 7
"""A traveller who stops in the wilds is this many blocks east and south in the square."""


class Visit(Scene):
    """A place with an adventurer in it."""

    intruders: Side = "hero"
    merges_repeats = False
    setting_out: Event | None = None
    """The event with which the adventure began."""

    def first_event(self) -> Event | None:
        return self.setting_out


def block_plot(square: int, x: int, y: int) -> Plot:
    """Return the plot of a single block."""
    return Plot(square, x, y, width=1, height=1, depth=LEAST_DEPTH)


def camp_plot(square: int) -> Plot:
    return block_plot(square, CAMP_BLOCK, CAMP_BLOCK)


def plot_of(legacy: Legacy, site: Site) -> Plot:
    ruin = legacy.ruins.get(site.id)
    return ruin.plot if ruin else block_plot(site.square, SITE_BLOCK, SITE_BLOCK)


def cache_key(plot: Plot) -> str:
    return f"{plot.square} {plot.x} {plot.y}"


def plot_of_cache(key: str) -> Plot:
    return block_plot(*map(int, key.split()))


def sites_in(world: World, legacy: Legacy, square: int) -> list[Site]:
    """Return the sites of a square that can be visited. A fortress can be, once it is a ruin."""
    sites = (site for site in world.history.sites if site.square == square)
    return [site for site in sites if not site.facts.is_played or site.id in legacy.ruins]


def is_town(world: World, site: Site | None) -> bool:
    """Return whether a civilised people lives in a site, so that an adventurer is welcome there."""
    if site is None or site.owner is None or site.facts.is_played:
        return False
    role = world.raws.creatures[world.history.groups[site.owner].race].role
    return role == "people" and not site.facts.is_lawless


def open_place(world: World, legacy: Legacy, plot: Plot) -> Visit:
    """Bring to life whatever covers a plot: a ruin, a site that history made, or the wilds."""
    site = next((s for s in sites_in(world, legacy, plot.square) if plot_of(legacy, s).overlaps(plot)), None)
    if site is None:
        visit = _open_wilds(world, legacy, plot)
    elif site.id in legacy.ruins:
        visit = _open_ruin(world, legacy.ruins[site.id], site)
    else:
        visit = _open_site(world, legacy, plot, site)
    if site:
        populating.pile_skulls(visit, site)
    days.update_weather(visit)
    return visit


def _open_ruin(world: World, ruin: PackedScene, site: Site) -> Visit:
    visit = Visit(world, ruin.plot, Ground.unpack(world.raws, ruin.ground), site.id)
    visit.unpack_things(ruin)
    visit.log = Log()
    return visit


def _open_wilds(world: World, legacy: Legacy, plot: Plot) -> Visit:
    visit = _generate(world, plot, None)
    _restore_cache(visit, legacy)
    wildlife.bring_animals(visit, anywhere=True, harmless=True)
    return visit


def _open_site(world: World, legacy: Legacy, plot: Plot, site: Site) -> Visit:
    visit = _generate(world, plot, site)
    rooms = lay_out(visit, site)
    _restore_cache(visit, legacy)
    if is_town(world, site):
        populating.add_townsfolk(visit, site, rooms)
    else:
        is_first_visit = cache_key(plot) not in legacy.caches
        if is_first_visit:
            populating.add_coins(visit, site, rooms[-1] + 1)
        populating.add_treasures(visit, site, rooms[-1])
        populating.add_foes(visit, site, rooms)
    return visit


def _generate(world: World, plot: Plot, site: Site | None) -> Visit:
    """Make a place with nothing in it yet."""
    ground, _ = generate_ground(world, plot, levelled=site is not None)
    visit = Visit(world, plot, ground, site.id if site else None)
    visit.entrance = ground.surface(BLOCK // 2, BLOCK // 2)
    return visit


def _restore_cache(visit: Visit, legacy: Legacy) -> None:
    """Put back the items that were left here, except for treasures that history has moved since."""
    treasures = visit.world.history.treasures
    for item in copy.deepcopy(legacy.caches.get(cache_key(visit.plot), [])):
        if item.treasure is None or treasures[item.treasure].site == visit.site_id:
            cell = item.cell
            visit.ground.check_cells(cell)
            visit.items.put(visit.items.admit(item), cell)


def close_place(visit: Visit, legacy: Legacy) -> None:
    """Hand the creatures of a place back to history, and store what must last."""
    populating.remove_skulls(visit)
    is_ruin = visit.site_id in legacy.ruins
    for creature in list(visit.creatures.values()):
        if not is_ruin or creature.side != "foe":
            remove(visit, creature)
        elif figure := visit.figure_of(creature):
            figure.away = False
            creature.shouted = False
    if is_ruin and visit.site_id is not None:
        visit.log = legacy.ruins[visit.site_id].log  # The ruin keeps the story of its fortress.
        legacy.ruins[visit.site_id] = visit.pack()
        return
    kept = [item for item in visit.items.values() if _lasts(visit, item)]
    # A site gets a cache even if it is empty, because that shows that its coins have been found.
    if kept or visit.site or cache_key(visit.plot) in legacy.caches:
        legacy.caches[cache_key(visit.plot)] = kept


def _lasts(visit: Visit, item: Item) -> bool:
    """Remains rot away between visits, unless someone mourns them."""
    return item.mourned or visit.raws.items[item.kind].goods != "remains"
