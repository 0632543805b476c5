"""Filling a site with what history says is there: its dwellers, its hoard and its trophies."""

from __future__ import annotations

from itertools import cycle

from zztpp.fortress.history.records import Site
from zztpp.fortress.language import Name
from zztpp.fortress.site.creatures.outfits import arm
from zztpp.fortress.site.entities import MASTERWORK, Creature, Side
from zztpp.fortress.site.scene import Scene

MOST_COMMONERS = 7
MOST_FIGURES = 12
MOST_SKULLS = 24
SKULL_PILES = (-2, 2, -3, 3)
"""How far east of the entrance each pile of skulls is."""
WEALTH_PER_COIN = 150
FEWEST_COINS = 2
MOST_COINS = 20


def add_coins(scene: Scene, site: Site, cell: int) -> None:
    for _ in range(min(FEWEST_COINS + site.wealth // WEALTH_PER_COIN, MOST_COINS)):
        metal = scene.dice.pick(scene.raws.of_family("metal"))
        scene.items.put(scene.items.new("coin", metal), cell)


def add_treasures(scene: Scene, site: Site, cell: int) -> None:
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
            )
            scene.items.put(item, cell)


def add_townsfolk(scene: Scene, site: Site, rooms: list[int]) -> None:
    """Put friendly dwellers in the street and the houses, and give the commoners names."""
    street = [scene.entrance + 2 * side for side in scene.ground.sides]
    nouns = scene.raws.words["people"].nouns.split()
    for dweller in _spawn_dwellers(scene, site, "guest", [*rooms, *street]):
        if not dweller.name:
            given, *meanings = (scene.dice.pick(nouns) for _ in range(3))
            dweller.name = Name(scene.raws.creatures[dweller.species].language, tuple(meanings), given)


def add_foes(scene: Scene, site: Site, rooms: list[int]) -> None:
    """Put armed dwellers in the rooms. Those who have killed have armour too."""
    for dweller in _spawn_dwellers(scene, site, "foe", rooms):
        figure = scene.figure_of(dweller)
        arm(scene, dweller, armoured=bool(figure and figure.kills))


def _spawn_dwellers(scene: Scene, site: Site, side: Side, cells: list[int]) -> list[Creature]:
    """Spawn a site's chief figures and a few of its commoners, taking the cells in turn from the last."""
    history = scene.world.history
    figures = sorted(history.residents(site), key=lambda figure: (not figure.played, -len(figure.kills)))
    dwellers = [
        scene.creatures.spawn(figure.race, side, cell, figure, home=site.id)
        for figure, cell in zip(figures[:MOST_FIGURES], cycle(reversed(cells)))
    ]
    if site.owner is not None:
        race = history.groups[site.owner].race
        for number in range(min(site.population, MOST_COMMONERS)):
            cell = cells[-1 - (len(figures) + number) % len(cells)]
            dwellers.append(scene.creatures.spawn(race, side, cell, home=site.id))
    return dwellers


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
