"""Opening and closing the places that an adventurer visits.

The ruin of a fortress is stored whole. Any other place is made afresh from history at each visit, from the
same plan. The items that were left there are stored in a *cache*, and what else has changed in its `Traces`.
"""

from __future__ import annotations

import copy
from collections.abc import Mapping
from types import MappingProxyType

from zztpp.fortress.history.records import Event, Site
from zztpp.fortress.history.site_kinds import GROVE, HALL, TOWN
from zztpp.fortress.legacy import Legacy
from zztpp.fortress.site import days
from zztpp.fortress.site.buildings.levers import LEVER
from zztpp.fortress.site.creatures import wildlife
from zztpp.fortress.site.creatures.lifecycle import remove
from zztpp.fortress.site.depths.ruins import stock_ruin
from zztpp.fortress.site.entities import Item, Side
from zztpp.fortress.site.log import Log
from zztpp.fortress.site.map.ground import Ground
from zztpp.fortress.site.map.landscape import BLOCK, LEAST_DEPTH, Plot
from zztpp.fortress.site.map.strata import generate_ground
from zztpp.fortress.site.scene import PackedScene, Scene
from zztpp.fortress.wayside import Traces
from zztpp.fortress.world import World

from .sites import founding, garrison, hoards, trades
from .sites.layouts.sketch import LAYOUTS, Layout, Plan, Sketch

TOWN_KINDS = (TOWN.name, HALL.name, GROVE.name)
FEWEST_JAILERS = 5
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

    plan: Plan | None = None
    wardens: Mapping[int, int] = MappingProxyType({})
    """These two are known only as a site is opened. What is needed later is kept in `Journey.sites`."""

    @property
    def innermost(self) -> int:
        """The cell of the hoard."""
        return self.plan.hoard if self.plan else self.entrance

    @property
    def prison(self) -> int:
        """The cell where a captive belongs."""
        return (self.plan and self.plan.prison) or self.innermost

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


def towns_of(world: World) -> list[Site]:
    return [site for site in world.history.sites if is_town(world, site)]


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
        hoards.pile_skulls(visit, site)
    days.update_weather(visit)
    return visit


def _open_ruin(world: World, ruin: PackedScene, site: Site) -> Visit:
    visit = Visit(world, ruin.plot, Ground.unpack(world.raws, ruin.ground), site.id)
    visit.unpack_things(ruin)
    visit.log = Log()
    stock_ruin(visit)
    return visit


def _open_wilds(world: World, legacy: Legacy, plot: Plot) -> Visit:
    visit = _generate(world, plot, None)
    _restore_cache(visit, legacy)
    wildlife.bring_animals(visit, anywhere=True, harmless=True)
    return visit


def _open_site(world: World, legacy: Legacy, plot: Plot, site: Site) -> Visit:
    visit = _generate(world, plot, site)
    is_first_visit = site.id not in legacy.wayside.traces
    traces = legacy.wayside.traces.setdefault(site.id, Traces(world.history.heads(site)))
    if is_first_visit and cache_key(plot) in legacy.caches:  # It was visited before sites kept traces.
        traces.is_stocked, traces.wealth_laid = True, site.wealth
    sketch = Sketch(visit, site, traces, legacy.wayside.tombs.get(site.id))
    _layout_of(world, site)(sketch)
    visit.plan = plan = sketch.plan
    _restore_cache(visit, legacy)
    if is_town(world, site):
        trades.add_townsfolk(visit, legacy, site, plan)
        return visit
    visit.entrance = plan.outskirts or visit.entrance
    if is_first_visit and plan.prison and (site.owner is None or traces.size >= FEWEST_JAILERS):
        founding.take_captives(world, site, traces, towns_of(world))
    hoards.stock(visit, site, plan, traces)
    garrison.man(visit, site, plan, traces)
    visit.wardens = garrison.post_wardens(visit, site, plan, traces)
    garrison.hold_captives(visit, site, plan, traces)
    return visit


def _layout_of(world: World, site: Site) -> Layout:
    """A civilised people that has taken a cave or a tower builds there in its own way."""
    kind = site.kind
    if site.owner is not None and is_town(world, site) and kind not in TOWN_KINDS:
        kind = world.raws.creatures[world.history.groups[site.owner].race].dwelling
        kind = kind if kind in TOWN_KINDS else TOWN.name
    return LAYOUTS.get(kind, LAYOUTS[TOWN.name])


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
            visit.ground.check_cells(item.cell)
            # The site may have been rebuilt by new owners, with a wall where the item lay.
            is_buried = visit.plan and not visit.ground.components[item.cell]
            cell = visit.innermost if is_buried else item.cell
            visit.items.put(visit.items.admit(item), cell)


def close_place(visit: Visit, legacy: Legacy) -> None:
    """Hand the creatures of a place back to history, and store what must last."""
    hoards.remove_skulls(visit)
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
    if visit.site and (traces := legacy.wayside.traces.get(visit.site.id)):
        traces.thrown = [lever.cell for lever in visit.buildings.built(LEVER.name) if lever.state.on]
        hoards.count_losses(visit, visit.site, traces)
        garrison.keep_captives_away(visit.world, legacy, visit.site)
    kept = [item for item in visit.items.values() if _lasts(visit, item)]
    # A site gets a cache even if it is empty, because that shows that its coins have been found.
    if kept or visit.site or cache_key(visit.plot) in legacy.caches:
        legacy.caches[cache_key(visit.plot)] = kept


def _lasts(visit: Visit, item: Item) -> bool:
    """Remains rot away between visits, unless someone mourns them."""
    return item.mourned or visit.raws.items[item.kind].goods != "remains"
