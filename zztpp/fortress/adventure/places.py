"""The places that an adventurer can be in. A ruin is kept whole; the rest are made afresh from history."""

from __future__ import annotations

import copy
from itertools import product

from zztpp.fortress.dice import Dice, seed_of
from zztpp.fortress.history.records import Event, Site
from zztpp.fortress.language import Name
from zztpp.fortress.legacy import Legacy
from zztpp.fortress.site import days
from zztpp.fortress.site.creatures import wildlife
from zztpp.fortress.site.creatures.lifecycle import remove
from zztpp.fortress.site.creatures.outfits import arm
from zztpp.fortress.site.entities import MASTERWORK, Side
from zztpp.fortress.site.log import Log
from zztpp.fortress.site.map.ground import Ground
from zztpp.fortress.site.map.landscape import BLOCK, LEAST_DEPTH, Plot
from zztpp.fortress.site.map.strata import generate_ground
from zztpp.fortress.site.map.terrain import DOOR, FLOOR, FULL, OPEN, STAIR, WALL
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.world import World

SITE_BLOCK, WILD_BLOCK = 4, 7
"""Where in its square a town or a cave is, clear of the streams; and where a traveller stops."""
MOST_HEADS, MOST_FIGURES, MOST_SKULLS = 7, 12, 24
WEALTH_A_COIN, MOST_COINS = 150, 20


class Visit(Scene):
    intruders: Side = "hero"
    setting_out: Event | None = None

    def first_event(self) -> Event | None:
        return self.setting_out


def block(square: int, x: int, y: int) -> Plot:
    return Plot(square, x, y, 1, 1, LEAST_DEPTH)


def cache_key(plot: Plot) -> str:
    return f"{plot.square} {plot.x} {plot.y}"


def plot_of(legacy: Legacy, site: Site) -> Plot:
    return (
        legacy.ruins[site.id].plot if site.id in legacy.ruins else block(site.square, SITE_BLOCK, SITE_BLOCK)
    )


def sites_in(world: World, legacy: Legacy, square: int) -> list[Site]:
    return [
        s
        for s in world.history.sites
        if s.square == square and (not s.facts.is_played or s.id in legacy.ruins)
    ]


def is_town(world: World, site: Site | None) -> bool:
    owner = None if site is None or site.owner is None else world.history.groups[site.owner]
    return bool(
        site and owner and not site.facts.is_played and world.raws.creatures[owner.race].role == "people"
    )


def open_place(world: World, legacy: Legacy, plot: Plot) -> Visit:
    """Whatever covers that plot."""
    site = next((s for s in sites_in(world, legacy, plot.square) if plot_of(legacy, s).overlaps(plot)), None)
    if site and (ruin := legacy.ruins.get(site.id)):
        visit = Visit(world, ruin.plot, Ground.unpack(world.raws, ruin.ground), site.id)
        visit.unpack_things(ruin)
        visit.log = Log()
    else:
        visit = Visit(
            world, plot, generate_ground(world, plot, levelled=bool(site))[0], site.id if site else None
        )
        visit.entrance = visit.ground.surface(BLOCK // 2, BLOCK // 2)
        rooms = _lay_out(visit, site) if site else []
        _restore_items(visit, legacy, rooms)
        if site:
            _people(visit, site, rooms)
        else:
            wildlife.bring_animals(visit, anywhere=True, harmless=True)
    if site:
        _pile_skulls(visit, site)
    days.update_weather(visit)
    return visit


def close_place(visit: Visit, legacy: Legacy) -> None:
    for skull in [skull for skull in visit.items.of_kind("skull") if skull.cell]:
        visit.items.destroy(skull)
    is_ruin = visit.site_id in legacy.ruins
    for creature in list(visit.creatures.values()):
        if not is_ruin or creature.side != "foe":
            remove(visit, creature)
        elif figure := visit.figure_of(creature):
            figure.away, creature.shouted = False, False
    if is_ruin and visit.site_id is not None:
        legacy.ruins[visit.site_id] = visit.pack()
    else:
        kept = [
            item
            for item in visit.items.values()
            if item.mourned or visit.raws.items[item.kind].goods != "remains"
        ]
        if kept or visit.site or cache_key(visit.plot) in legacy.caches:
            legacy.caches[cache_key(visit.plot)] = kept


def _lay_out(visit: Visit, site: Site) -> list[int]:
    """Returns the middle of each house or chamber, the innermost last."""
    ground, dice = visit.ground, Dice(seed_of(visit.world.seed, "plan", site.id))
    middle_x, middle_y, z = ground.place_of(visit.entrance)

    def fill(xs: range, ys: range, level: int, element: int, material: str = "") -> None:
        for x, y in product(xs, ys):
            visit.reshape(ground.cell(x, y, level), element, material)

    fill(
        range(middle_x - 4, middle_x + 5),
        range(middle_y - 3, middle_y + 4),
        z,
        FLOOR,
        ground.material(visit.entrance - ground.up),
    )
    rooms = []
    if site.kind in ("cave", "lair"):
        x, y = middle_x, middle_y - 2
        stair = ground.cell(x, y, z)
        for _ in range(5):
            to_x, to_y = dice.between(8, BLOCK - 8), dice.between(6, BLOCK - 6)
            fill(range(min(x, to_x), max(x, to_x) + 1), range(y, y + 1), z - 2, FLOOR)
            fill(range(to_x, to_x + 1), range(min(y, to_y), max(y, to_y) + 1), z - 2, FLOOR)
            x, y = to_x, to_y
            fill(range(x - 4, x + 5), range(y - 1, y + 2), z - 2, FLOOR)
            fill(range(x - 2, x + 3), range(y - 2, y + 3), z - 2, FLOOR)
            rooms.append(ground.cell(x, y, z - 2))
        for level in range(3):
            visit.reshape(stair - level * ground.up, STAIR)
        return rooms
    stuff = visit.raws.of_family("wood" if site.kind in ("grove", "town") else "stone")[0]
    for dx, dy in dice.shuffled(list(product((-11, 0, 11), (-7, 7))))[
        : 1 if site.kind == "tower" else dice.between(3, 6)
    ]:
        x, y = middle_x + dx + dice.between(-1, 1), middle_y + dy + dy // 7 * dice.between(0, 4)
        fill(range(x - 4, x + 5), range(y - 3, y + 4), z, FLOOR, ground.material(visit.entrance))
        fill(range(x - 3, x + 4), range(y - 2, y + 3), z, WALL, stuff)
        fill(range(x - 2, x + 3), range(y - 1, y + 2), z, FLOOR, stuff)
        visit.reshape(
            ground.cell(x, y + (2 if dy < 0 else -2), z), DOOR if site.ruined is None else FLOOR, stuff
        )
        rooms.append(ground.cell(x, y, z))
    well = ground.cell(middle_x + 3, middle_y, z)
    visit.reshape(well - ground.up, FLOOR)
    visit.reshape(well, OPEN)
    ground.fill(well - ground.up, FULL, "sprung")
    return rooms


def _restore_items(visit: Visit, legacy: Legacy, rooms: list[int]) -> None:
    site, history = visit.site, visit.world.history
    cache = legacy.caches.get(cache_key(visit.plot))
    for item in copy.deepcopy(cache or []):
        if item.treasure is None or history.treasures[item.treasure].site == visit.site_id:
            cell = item.cell
            visit.ground.check_cells(cell)
            visit.items.put(visit.items.admit(item), cell)
    if site and not is_town(visit.world, site):
        for _ in range(min(site.wealth // WEALTH_A_COIN + 2, MOST_COINS) if cache is None else 0):
            visit.items.put(
                visit.items.new("coin", visit.dice.pick(visit.raws.of_family("metal"))), rooms[-1] + 1
            )
        for treasure in history.hoard(site):
            if all(item.treasure != treasure.id for item in visit.items.values()):
                facts = {
                    "name": treasure.name,
                    "treasure": treasure.id,
                    "maker": history.figures[treasure.maker].name,
                }
                visit.items.put(
                    visit.items.new(treasure.kind, treasure.material, quality=MASTERWORK, **facts), rooms[-1]
                )


def _people(visit: Visit, site: Site, rooms: list[int]) -> None:
    history, friendly = visit.world.history, is_town(visit.world, site)
    side: Side = "guest" if friendly else "foe"
    haunts = [*rooms, *(visit.entrance + 2 * step for step in visit.ground.sides if friendly)]
    figures = sorted(history.residents(site), key=lambda figure: (not figure.played, -len(figure.kills)))
    dwellers = [
        visit.creatures.spawn(figure.race, side, haunts[-1 - n % len(haunts)], figure, home=site.id)
        for n, figure in enumerate(figures[:MOST_FIGURES])
    ]
    for number in range(min(site.population, MOST_HEADS) if site.owner is not None else 0):
        dwellers.append(
            visit.creatures.spawn(
                history.groups[site.owner or 0].race,
                side,
                haunts[-1 - (number + len(figures)) % len(haunts)],
                home=site.id,
            )
        )
    for dweller in (dweller for dweller in dwellers if friendly and not dweller.name):
        given, *meanings = (visit.dice.pick(visit.raws.words["people"].nouns.split()) for _ in range(3))
        dweller.name = Name(visit.raws.creatures[dweller.species].language, tuple(meanings), given)
    for dweller in dwellers if not friendly else ():
        arm(visit, dweller, armoured=bool((figure := visit.figure_of(dweller)) and figure.kills))


def _pile_skulls(visit: Visit, site: Site) -> None:
    victims = sorted(
        (visit.world.history.figures[number] for number in reversed(site.skulls)),
        key=lambda victim: not victim.played,
    )
    x, y, _ = visit.ground.place_of(visit.entrance)
    for index, victim in enumerate(victims[:MOST_SKULLS]):
        if visit.ground.inside(x + (dx := (-2, 2, -3, 3)[index % 4]), y - 1, 1):
            visit.items.put(
                visit.items.new("skull", "bone", label=f"skull of {visit.world.say(victim.name)}"),
                visit.ground.surface(x + dx, y - 1),
            )
