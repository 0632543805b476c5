"""Drawn ground with an adventurer on it, and two ways of fighting there."""

from functools import cache

from tests.fortress import kit
from zztpp.fortress.adventure import actions
from zztpp.fortress.adventure.combat import choices, walking
from zztpp.fortress.adventure.combat.footing import enemies_in_reach, is_narrow
from zztpp.fortress.adventure.places import Visit
from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.site.map.ground import Ground


@cache
def _ground(drawing):
    return kit.drawn(drawing.replace("@", "_").replace("G", "_")).ground.pack()


def arena(drawing, seed=1, fighting=8, kit_of=("iron sword", "iron mail", "iron helm"), game=None):
    """@ is the adventurer, and each G a goblin with a copper axe. The rest is as in the sandbox."""
    drawing = "\n".join(line.strip() for line in drawing.strip().splitlines())
    game = game or kit.campaign()
    world, old = game.world, game.game or game.set_out("dwarf")
    place = Visit(world, old.here.plot, Ground.unpack(world.raws, _ground(drawing)))
    place.dice.seed, old.figure.death = seed, None
    for z, level in enumerate(reversed(drawing.split("\n\n")), start=1):
        for y, row in enumerate(level.split(), start=1):
            for x, symbol in enumerate(row, start=1):
                cell = place.ground.cell(x, y, z)
                if symbol == "G":
                    goblin = place.creatures.spawn("goblin", "foe", cell, errand="raid")
                    outfit(place, goblin, "copper axe", fighting=2)
                elif symbol == "@":
                    hero = place.creatures.spawn("dwarf", "hero", cell, old.figure)
                    outfit(place, hero, *kit_of, fighting=fighting)
    place.entrance = hero.cell
    journey = type(old.journey)(old.journey.figure, old.journey.setting_out, old.journey.square, hero)
    game.game = adventure = Adventure(world, game.legacy, journey, place)
    adventure.look_around()
    return adventure


def outfit(place, creature, *products, fighting=None):
    for material, kind in map(str.split, products):
        place.items.give(creature, place.items.new(kind, material))
    if fighting is not None:
        creature.learn("fighting", fighting)
    return creature


def foes(adventure):
    return list(adventure.here.creatures.sides["foe"].values())


def told(adventure, kind):
    return [entry.text for entry in adventure.journey.news if entry.kind == kind]


def option(adventure, enemy, name):
    return next(one for one in choices.options(adventure, enemy) if one.name == name)


def fight_out(adventure, turn, most=150):
    """Returns whether the adventurer is alive when no foe is left standing against it."""
    for _ in range(most):
        if adventure.is_dead or all(foe.stance == "fleeing" for foe in foes(adventure)):
            break
        turn(adventure)
    return not adventure.is_dead


def walk_into_them(adventure):
    place, hero = adventure.here, adventure.hero
    nearest = min(foes(adventure), key=lambda foe: place.ground.distance(foe.cell, hero.cell))
    route = place.ground.route(hero.cell, nearest.cell)
    actions.step_to(adventure, route[-1], past_friends=True) if route else adventure.pass_time()


def use_the_ground_and_aim(adventure):
    """Back into a narrow place and wait there. Make the blow that the menu would suggest."""
    place, hero = adventure.here, adventure.hero
    if enemies := enemies_in_reach(place, hero):
        blows = [blow for enemy in enemies for blow in choices.blows(adventure, enemy)]
        max(blows, key=lambda blow: blow.odds * (blow.effect.kills + blow.effect.maims / 2)).choose()
    elif is_narrow(place, hero.cell):
        adventure.pass_time()
    else:
        actions.step_to(adventure, walking.way_to(adventure, lambda cell: is_narrow(place, cell))[-1], True)
