"""The seed catalogue: what a few seeds give, as text, so that any change to play shows in a diff.

`python -m tests.fortress.catalogue` writes it again. Do that only when play is meant to change.
"""

import zlib
from collections import Counter
from pathlib import Path

from tests.fortress.kit import at, campaign, goblin_cave
from zztpp.fortress.calendar import DAY, MONTH, YEAR, date
from zztpp.fortress.colony import ticking
from zztpp.fortress.colony.threats.armies import send_army
from zztpp.fortress.history.narration import Narrator, plain
from zztpp.fortress.site.map.terrain import DEPTH, FULL, TERRAIN
from zztpp.fortress.site.thoughts import mood, thought_text
from zztpp.fortress.tools.script import Script, starter
from zztpp.fortress.worldgen.records import FIELDS
from zztpp.tiles.cp437 import GLYPHS

FOLDER = Path(__file__).parents[2] / "fixtures" / "catalogue"
SEEDS = (1, 2, 3)
FLOOD_DAY, RAID_DAY, RAIDERS = 110, 230, 4
MORE_ORDERS = """
keep 1 door
keep 1 floodgate
at 50 days mine -2 0 -4 to -1 0 -4
at 50 days mine -4 -2 -4 to -3 2 -4
at 70 days build floodgate -2 0 -4
at 70 days build lever 14 -1 -4
at 70 days build door 23 0 -4
at 95 days link 14 -1 -4 -2 0 -4
at 112 days pull 14 -1 -4
at 120 days pull 14 -1 -4
at 150 days remove 14 -1 -4
at 170 days every 7 days trade mechanism for meal
at 200 days draft 1 on
at 200 days draft 2 on
at 232 days alarm on
at 270 days alarm off
at 280 days draft 1 off
"""
"""Beyond the starter script: a cistern behind a floodgate, more to trade, and soldiers."""


def checksum(*values):
    return f"{zlib.crc32(repr(values).encode()):08x}"


def world_lines(world):
    land, narrator = world.land, Narrator(world)
    yield f"# {world.say(world.name)}, from seed {world.seed}"
    yield "\n## The land\n"
    for field in FIELDS:
        yield f"{field}: {checksum(land[field].tolist())}"
    for region in land.regions:
        animals = ", ".join(f"{count} {name}" for name, count in region.populations.items())
        yield f"{world.say(region.name)}: {animals or 'lifeless'}"
    yield f"Rivers: {', '.join(world.say(river.name) for river in land.rivers)}"
    yield "\n## History\n"
    for event in world.history.events:
        yield plain(narrator.sentence(event))


def fortress_lines(game):
    """Play a year, with water poured into the cistern and a raid sent on set days."""
    world = game.world
    script = Script(starter() + MORE_ORDERS, world)
    fort = script.settle(game)
    yield f"\n## A year of {world.say(fort.site.name)}\n"
    due, told, refusals, history_told = world.now, 0, [], len(world.history.events)
    for tick in range(YEAR):
        if world.now == due:
            due = script.apply(fort, refusals.append)
        if tick == FLOOD_DAY * DAY:
            for cell in (at(fort, x, y, -4) for x in (-4, -3) for y in range(-2, 3)):
                if fort.ground.components[cell]:
                    fort.ground.fill(cell, FULL, "poured")
        if tick == RAID_DAY * DAY:
            send_army(fort, goblin_cave(world), None, RAIDERS, "raid")
        ticking.tick(fort)
        for entry in fort.log.after(told):
            yield f"{date(entry.moment)} [{entry.level}] {entry.text}"
        told = fort.log.last_id
        while refusals:
            yield f"{date(world.now)} [refused] {refusals.pop(0)}"
        if not world.now % MONTH:
            yield month_line(fort)
    yield from closing_lines(fort)
    yield f"\n## The end\n\n{game.end_game().fate}"
    for event in world.history.events[history_told:]:
        yield plain(Narrator(world).sentence(event))


def month_line(fort):
    """The checksum covers the generator and where everything is, so drift shows in the month it starts."""
    creatures = [(creature.id, creature.cell, creature.blood) for creature in fort.creatures.values()]
    items = [(item.id, item.product, item.cell, item.quality) for item in fort.items.values()]
    return (
        f"-- {len(fort.dwarves)} dwarves, {len(items)} items, {len(fort.jobs)} jobs, "
        f"wealth {fort.colony.wealth}, check {checksum(fort.dice.seed, creatures, items)}"
    )


def closing_lines(fort):
    yield "\n## The dwarves\n"
    for dwarf in fort.dwarves.values():
        skills = ", ".join(f"{name} {dwarf.skill(name)}" for name in sorted(dwarf.practice))
        yield f"{fort.name_of(dwarf)}: mood {mood(fort.world, dwarf)}; {skills}"
        yield from (f"  {thought_text(thought)} ({thought.worth:+})" for thought in dwarf.settler.thoughts)
    yield "\n## The books\n"
    for entry in ("made", "brought", "used", "sold", "lost"):
        totals = fort.colony.ledger.totals(entry)
        yield f"{entry}: {', '.join(f'{count} {product}' for product, count in totals.items())}"
    built = Counter(building.kind for building in fort.buildings.values() if building.built)
    yield f"built: {', '.join(f'{count} {kind}' for kind, count in sorted(built.items()))}"
    yield "\n## The halls\n"
    for y in range(-7, 12):
        yield "".join(symbol(fort, at(fort, x, y, -4)) for x in range(-5, 33))


def symbol(fort, cell):
    building, depth = fort.buildings.at.get(cell), fort.ground.fluid[cell] & DEPTH
    if depth:
        return str(depth)
    if building and building.built:
        return fort.raws.buildings[building.kind].glyph
    return GLYPHS[TERRAIN[fort.ground.elements[cell]].glyph]


def entry_for(seed):
    game = campaign(seed)
    return "\n".join([*world_lines(game.world), *fortress_lines(game)]) + "\n"


def file_for(seed):
    return FOLDER / f"seed-{seed}.txt"


if __name__ == "__main__":
    for number in SEEDS:
        file_for(number).write_text(entry_for(number), "utf-8", newline="\n")
