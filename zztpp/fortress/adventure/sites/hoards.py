"""What lies in a site: its wealth as things, its treasures, its odds and ends, and its skulls."""

from __future__ import annotations

from itertools import cycle

from zztpp.fortress.colony.minds.artifacts import RENOWN
from zztpp.fortress.history.records import Site
from zztpp.fortress.site.artwork import Image
from zztpp.fortress.site.entities import MASTERWORK, Item
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.wayside import Traces

from .layouts.sketch import Plan

MOST_SKULLS, MOST_LAID = 24, 24
SKULL_PILES = (-2, 2, -3, 3)
"""How far east of the entrance each pile of skulls is."""
FINDS_A_NOOK = 2


def _something_of(scene: Scene, kinds: tuple[str, ...]) -> Item | None:
    """Make up one of some kinds of item. It is not yet in the scene."""
    raws, dice = scene.raws, scene.dice
    if not (known := [kind for kind in kinds if kind in raws.items]):
        return None
    facts = raws.items[kind := dice.pick(known)]
    materials = raws.of_family(facts.made_of) or raws.of_family("metal")
    if facts.goods == "arms":
        materials = sorted(materials, key=lambda name: -raws.all_materials[name].hardness)[:3]
    quality = dice.between(0, 3) if facts.graded else 0
    return Item(0, kind, dice.pick(materials), quality, made=scene.world.now)


def stock(scene: Scene, site: Site, plan: Plan, traces: Traces) -> None:
    """Lay down whatever the site has gained since the last visit. At the first, that is all that it has."""
    tuning = scene.raws.tuning.road.sites
    hoard = tuning.hoards.get(plan.riches or site.kind) or tuning.hoards.get("town")
    heap = [plan.hoard, *scene.ground.neighbours(plan.hoard)]
    heap = [cell for cell in heap if cell not in scene.buildings.at] or heap
    owed = max(site.wealth - traces.wealth_laid, 0)
    traces.wealth_laid = site.wealth
    for loot in site.loot:
        made = Item(
            0, loot.kind, loot.material, loot.quality, made=loot.made, maker=loot.maker, origin=loot.origin
        )
        scene.items.put(scene.items.admit(made), scene.dice.pick(heap))
        owed -= made.value(scene.raws)
    site.loot = []
    if hoard and not traces.is_stocked:
        owed += hoard.worth_a_head * max(traces.size, 1)
        for cell in plan.nooks * FINDS_A_NOOK:
            if find := _something_of(scene, hoard.finds):
                scene.items.put(scene.items.admit(find), cell)
    traces.is_stocked = True
    for _ in range(MOST_LAID):
        if owed <= 0 or not hoard or not (piece := _something_of(scene, hoard.goods)):
            break
        if piece.value(scene.raws) <= owed:
            owed -= max(piece.value(scene.raws), 1)
            scene.items.put(scene.items.admit(piece), scene.dice.pick(heap))
    _add_treasures(scene, site, plan.hoard)
    traces.hoard_worth = _worth_lying(scene)


def _worth_lying(scene: Scene) -> int:
    riches = (item for item in scene.items.values() if item.cell and item.treasure is None)
    return sum(item.value(scene.raws) for item in riches if scene.raws.items[item.kind].goods == "treasure")


def count_losses(scene: Scene, site: Site, traces: Traces) -> None:
    """Make the site poorer by what is being carried away."""
    lost = min(max(traces.hoard_worth - _worth_lying(scene), 0), site.wealth)
    site.wealth -= lost
    traces.wealth_laid = max(traces.wealth_laid - lost, 0)


def _add_treasures(scene: Scene, site: Site, cell: int) -> None:
    """Lay down each treasure of the site's hoard that is not on the map already."""
    history = scene.world.history
    present = {item.treasure for item in scene.items.values()}
    for treasure in history.hoard(site):
        if treasure.id not in present:
            item = scene.items.new(
                treasure.kind,
                treasure.material,
                quality=MASTERWORK,
                name=treasure.name,
                treasure=treasure.id,
                maker=history.figures[treasure.maker].name,
                images=[Image(text) for text in treasure.images],
                renown=RENOWN if history.figures[treasure.maker].played else 0,
            )
            scene.items.put(item, cell)


def pile_skulls(scene: Scene, site: Site) -> None:
    """Pile the skulls of the site's victims by the entrance: the players' own, and then the latest."""
    latest_first = [scene.world.history.figures[number] for number in reversed(site.skulls)]
    victims = sorted(latest_first, key=lambda victim: not victim.played)
    x, y, _ = scene.ground.place_of(scene.entrance)
    for victim, dx in zip(victims[:MOST_SKULLS], cycle(SKULL_PILES)):
        if scene.ground.inside(x + dx, y - 1, 1):
            skull = scene.items.new("skull", "bone", label=f"skull of {scene.world.say(victim.name)}")
            scene.items.put(skull, scene.ground.surface(x + dx, y - 1))


def remove_skulls(scene: Scene) -> None:
    """Clear away the skulls that lie about, because they are piled afresh at each visit."""
    for skull in scene.items.of_kind("skull"):
        if skull.cell:
            scene.items.destroy(skull)
