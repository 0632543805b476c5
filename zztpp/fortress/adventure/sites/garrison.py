"""Who is in a hostile site: its chief, its sentries, its sleepers, its wardens and its captives."""

from __future__ import annotations

from itertools import cycle

from zztpp.fortress.history.records import Figure, Site
from zztpp.fortress.legacy import Legacy
from zztpp.fortress.site.creatures.captivity import stay_bound
from zztpp.fortress.site.creatures.outfits import arm, arm_archer, give_shield
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.wayside import Traces
from zztpp.fortress.world import World

from .guards import asleep
from .layouts.sketch import Plan

MOST_FIGURES = 12
ARCHERS_ONE_IN, SHIELDS_ONE_IN = 4, 3


def commoners_at_home(world: World, site: Site) -> int:
    """Count the nameless dwellers whom a visitor finds. Most of a large tribe is out hunting."""
    tuning, count = world.raws.tuning.road.sites, site.population if site.owner is not None else 0
    beyond = max(count - tuning.always_at_home, 0)
    return min(count - beyond + beyond * tuning.share_at_home // 100, tuning.most_at_home)


def is_captive(world: World, site: Site, figure: Figure) -> bool:
    """Tell whether a resident is one of a civilised people who has been carried off to this site."""
    is_civilised = world.raws.creatures[figure.race].role == "people"
    return is_civilised and site.owner is not None and figure.group not in (None, site.owner)


def _notables(world: World, site: Site) -> list[Figure]:
    """List the figures who hold a site, their chief first."""
    ruler = None if site.owner is None else world.history.groups[site.owner].ruler
    free = [figure for figure in world.history.residents(site) if not is_captive(world, site, figure)]
    return sorted(free, key=lambda one: (one.id != ruler, not one.played, -len(one.kills), -one.prowess))[
        :MOST_FIGURES
    ]


def foes_at(world: World, site: Site) -> int:
    """Count the dwellers who would be met in a site, not counting wardens such as a tomb's dead."""
    return len(_notables(world, site)) + commoners_at_home(world, site)


def man(scene: Scene, site: Site, plan: Plan, traces: Traces) -> None:
    """Fill the chief's seat, then the posts, then the beds. A site that is wary has nobody asleep."""
    world = scene.world
    is_wary = world.now < traces.wary_until
    notables = _notables(world, site)
    if world.now < traces.empty_until:
        notables = [figure for figure in notables if scene.scribe.role(figure) != "dragon"]
    dwellers: list[tuple[str, Figure | None]] = [(figure.race, figure) for figure in notables]
    if site.owner is not None:
        dwellers += [(world.history.groups[site.owner].race, None)] * commoners_at_home(world, site)
    # A site keeps at least a third of its people abed, however many posts it has.
    posts = [plan.chief, *plan.posts[: max(len(dwellers) * 2 // 3 - 1, 1)]]
    spare = cycle(plan.beds or posts)
    for number, (race, figure) in enumerate(dwellers):
        is_abed = bool(plan.beds) if number >= len(posts) else plan.chief_sleeps and not number
        cell = posts[number] if number < len(posts) else next(spare)
        dweller = scene.creatures.spawn(race, "foe", cell, figure, home=site.id)
        _equip(scene, dweller, number, is_veteran=bool(figure and (figure.kills or not number)))
        is_sated_beast = figure is not None and scene.scribe.role(figure) == "dragon"
        if (is_abed or is_sated_beast) and not is_wary:
            dweller.tactic = asleep.name


def _equip(scene: Scene, dweller: Creature, rank: int, is_veteran: bool) -> None:
    if scene.raws.creatures[dweller.species].role not in ("people", "tribe", "wizard"):
        return
    arm(scene, dweller, armoured=is_veteran)
    if rank % ARCHERS_ONE_IN == ARCHERS_ONE_IN - 1 and rank > ARCHERS_ONE_IN:
        arm_archer(scene, dweller)
    elif rank % SHIELDS_ONE_IN == SHIELDS_ONE_IN - 1:
        give_shield(scene, dweller)


def post_wardens(scene: Scene, site: Site, plan: Plan, traces: Traces) -> dict[int, int]:
    """Post those that are left; a ruin has none. Return each one's place in the plan, by its id."""
    return {
        scene.creatures.spawn(species, "foe", cell, tactic=tactic).id: number
        for number, (species, cell, tactic) in enumerate(plan.wardens)
        if number not in traces.slain_wardens and site.ruined is None
    }


def hold_captives(scene: Scene, site: Site, plan: Plan, traces: Traces) -> None:
    """Bind in the prison those whom the site has carried off."""
    world = scene.world
    taken = [world.history.figures[number] for number in traces.captives]
    snatched = [figure for figure in world.history.residents(site) if is_captive(world, site, figure)]
    for figure in (*(one for one in taken if one.death is None), *snatched[:MOST_FIGURES]):
        cell = scene.creatures.free_cell_near(plan.prison or plan.hoard)
        scene.creatures.spawn(figure.race, "captive", cell, figure, home=figure.home, tactic=stay_bound.name)


def keep_captives_away(world: World, legacy: Legacy, site: Site) -> None:
    """History must leave alone those who are still held, once the map is closed."""
    for number in legacy.wayside.traces[site.id].captives:
        figure = world.history.figures[number]
        figure.away = figure.death is None
