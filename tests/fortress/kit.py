"""Worlds, fortresses and drawn maps to test on."""

import textwrap
from collections import Counter
from functools import cache

from zztpp.fortress.adventure import actions, travel
from zztpp.fortress.adventure.places import plot_of
from zztpp.fortress.calendar import DAY
from zztpp.fortress.campaign import Campaign
from zztpp.fortress.colony import orders, ticking
from zztpp.fortress.colony.embarking import good_square
from zztpp.fortress.colony.records import GAINS, LOSSES
from zztpp.fortress.colony.rooms.marking import mark_room
from zztpp.fortress.content.loading import read_raws
from zztpp.fortress.saves.world_file import from_bytes, to_bytes
from zztpp.fortress.site.creatures.lifecycle import remove
from zztpp.fortress.site.entities import Item
from zztpp.fortress.site.map.landscape import Plot
from zztpp.fortress.site.map.terrain import FLOOR
from zztpp.fortress.tools import sandbox
from zztpp.fortress.tools.script import Script, starter
from zztpp.fortress.worldgen.creation import create_world
from zztpp.fortress.worldgen.overland import Roads

RAWS = read_raws()


@cache
def _world_bytes(seed, size, years):
    return to_bytes(Campaign(create_world(read_raws(), seed, size, years)))


def campaign(seed=1, size=33, years=60):
    return from_bytes(_world_bytes(seed, size, years))


def twin(game):
    return from_bytes(to_bytes(game))


def settled(seed=1, blocks=1, calm=True):
    """A campaign with a small fortress. A calm one has no beasts and no running water."""
    game = campaign(seed)
    plot = (
        Plot(good_square(game.world), 1, 1, blocks, blocks, 16)
        if calm
        else Plot.central(good_square(game.world), blocks)
    )
    fort = game.embark(plot)
    if calm:
        for animal in RAWS.creatures:
            game.world.land.region(plot.square).populations.pop(animal, None)
        for beast in list(fort.creatures.sides["wild"].values()):
            remove(fort, beast)
    return game, fort


def run(fort, ticks=0, days=0, script=None, until=None):
    due = fort.world.now if script else None
    for _ in range(ticks + int(days * DAY)):
        if fort.world.now == due:
            due = script.apply(fort, print)
        ticking.tick(fort)
        if not fort.dwarves or (until and not fort.world.now % 50 and until()):
            return


def give(fort, text):
    """Orders as a script has them. None may be refused."""
    refusals = []
    Script(textwrap.dedent(text), fort.world).apply(fort, refusals.append)
    assert not refusals


@cache
def _starter_bytes(days):
    game = campaign()
    script = Script(starter(), game.world)
    run(script.settle(game), days=days, script=script)
    return to_bytes(game)


def started(days=58):
    """The starter fortress, with its first silver goblets."""
    return from_bytes(_starter_bytes(days))


def at(fort, dx, dy, dz=0):
    x, y, z = fort.ground.place_of(fort.entrance)
    return fort.ground.cell(x + dx, y + dy, z + dz)


def conjure(fort, kind, material, count=1, cell=0):
    items = [fort.stock.acquire(fort.items.new(kind, material), "start") for _ in range(count)]
    for item in items:
        fort.items.put(item, cell or fort.entrance)
    return items


def erect(fort, kind, dx, dy, dz=0):
    for cell in orders.footprint(fort, kind, at(fort, dx, dy, dz)):
        fort.reshape(cell, FLOOR)
    return fort.buildings.complete(
        fort.buildings.plan(kind, at(fort, dx, dy, dz), orders.footprint(fort, kind, at(fort, dx, dy, dz)))
    )


def check_books(fort):
    """Every item is in one place and one job at most, and the ledger adds up to the stock."""
    places = Counter(item.id for items in fort.items.lying.values() for item in items)
    places.update(number for creature in fort.creatures.values() for number in creature.carried)
    assert places == Counter(list(fort.items))
    assert all(item.cell == cell for cell, items in fort.items.lying.items() for item in items)
    reserved = [(number, job.id) for job in fort.jobs.values() for number in job.items]
    assert sorted(reserved) == sorted((item.id, item.job) for item in fort.items.values() if item.job)
    assert {n for free in fort.items.free.values() for n in free} == {
        i.id for i in fort.items.values() if i.cell and not i.job
    }
    books = Counter(fort.colony.ledger.totals(*GAINS))
    books.subtract(fort.colony.ledger.totals(*LOSSES))
    assert books == Counter(item.product for item in fort.items.values() if item.owned)
    goods = [i for i in fort.items.values() if i.owned] + [
        p for b in fort.buildings.values() for p in b.pieces
    ]
    assert fort.colony.wealth == sum(item.value(fort.raws) for item in goods)


def drawn(text):
    return sandbox.read_sandbox(textwrap.dedent(text).strip(), RAWS)


def pass_ticks(fort, ticks):
    for _ in range(ticks):
        sandbox.tick(fort)


def picture(fort):
    return sandbox.draw_sandbox(fort).strip()


def journey(adventure, square):
    """By the world map, fighting whoever is in the way."""
    land = adventure.world.land
    while adventure.journey.square != square:
        while adventure.place and (enemies := actions.enemies_in_sight(adventure)):
            remove(adventure.here, enemies[0])
        if adventure.place:
            travel.set_off(adventure)
        here = adventure.journey.square
        (x, y), (u, v) = land.xy(here), land.xy(Roads(land, square, 999).route_from(here)[1])
        travel.travel(adventure, u - x, v - y)
    if adventure.place:
        adventure.leave()


def visit(adventure, site):
    journey(adventure, site.square)
    adventure.enter(plot_of(adventure.legacy, site))
    return adventure.here


def walk(adventure, goal):
    """By the player's own moves, fighting on the way."""
    for _ in range(3000):
        hero, ground = adventure.hero, adventure.here.ground
        if hero.cell == goal or adventure.is_dead:
            return
        if any(
            ground.distance(foe.cell, hero.cell) <= 1 and foe.z == hero.z
            for foe in adventure.here.creatures.sides["foe"].values()
        ):
            actions.fight(adventure)
            continue
        x, y, z = ground.place_of(ground.route(hero.cell, goal)[-1])
        if (x, y) == (hero.x, hero.y):
            actions.climb(adventure, z - hero.z)
        else:
            actions.step(adventure, x - hero.x, y - hero.y)
    raise AssertionError("the walk does not end")


def goblin_cave(world, heads=8):
    history = world.history
    held = (site for site in history.sites if site.owner is not None and site.population > heads)
    return next(site for site in held if site.kind == "cave" and history.groups[site.owner].race == "goblin")


def furnished(fort, kind, dx, dy, *more, dz=0, size=3):
    """A square room with its corner there, with the buildings that it needs and any more that are named."""
    cells = [at(fort, dx + x, dy + y, dz) for x in range(size) for y in range(size)]
    for cell in cells:
        fort.reshape(cell, FLOOR)
    for cell, name in zip(cells, [*fort.raws.rooms[kind].needs, *more], strict=False):
        building = fort.buildings.complete(fort.buildings.plan(name, cell, [cell]))
        building.pieces = [Item(fort.ids.new(), name, "granite")]
        fort.colony.wealth += building.value(fort.raws)
    return mark_room(fort, kind, cells)
