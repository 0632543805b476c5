"""Drawn battlefields, and fighters to put on them."""

from tests.fortress import kit
from zztpp.fortress.colony.military import squads
from zztpp.fortress.colony.military.records import Uniform
from zztpp.fortress.site.creatures.outfits import arm_archer
from zztpp.fortress.site.map.terrain import FORTIFICATION

ARCHERS = Uniform(melee=False, crossbow=True)


def field(drawing, seed=1):
    """A sandbox whose dwarves have no traits or fears. In the drawing, F is a fortification."""
    fort = kit.drawn(drawing.replace("F", "#"))
    for y, row in enumerate(drawing.split(), start=1):
        for x in (x for x, symbol in enumerate(row, start=1) if symbol == "F"):
            fort.reshape(fort.ground.cell(x, y, 1), FORTIFICATION)
    for person in fort.people.values():
        person.traits, person.past = [], None
    fort.dice.seed = seed
    return fort


def tile(fort, x, y, z=1):
    return fort.ground.cell(x, y, z)


def dwarves(fort):
    return list(fort.dwarves.values())


def foes(fort):
    return list(fort.creatures.sides["foe"].values())


def outfit(fort, creature, *products, fighting=None):
    for product in products:
        material, kind = product.split()
        fort.items.give(creature, fort.items.new(kind, material))
    if fighting is not None:
        creature.learn("fighting", fighting)
    return creature


def archer(fort, creature, bundles=2):
    arm_archer(fort, creature, "iron", bundles)
    creature.learn("marksmanship", 3)
    return creature


def enlisted(fort, soldiers, uniform=None):
    squad = squads.first_squad(fort)
    squad.uniform = uniform or squad.uniform
    for soldier in soldiers:
        squads.enlist(fort, soldier, squad)
    return squad


def fight(fort, ticks=3000):
    """Run until one side has fallen. Returns whether the dwarves won."""
    for _ in range(ticks // 10):
        if foes(fort) and fort.dwarves:
            kit.pass_ticks(fort, 10)
    return bool(fort.dwarves) and not foes(fort)


def told(fort, kind):
    return [entry.text for entry in fort.log.entries if entry.kind == kind]
