"""A small fortress with a story, for the tests of what it leaves behind."""

from functools import cache

from tests.fortress.kit import at, conjure, erect, goblin_cave, run, settled
from zztpp.fortress.adventure.places import plot_of
from zztpp.fortress.colony import orders
from zztpp.fortress.colony.embarking import good_square
from zztpp.fortress.colony.jobs.burial import Buried
from zztpp.fortress.colony.rooms.images import image_of
from zztpp.fortress.colony.society.relations import SPOUSE, relate
from zztpp.fortress.saves.world_file import from_bytes, to_bytes
from zztpp.fortress.site.artwork import Finish
from zztpp.fortress.site.automatons.stands import set_program
from zztpp.fortress.site.creatures.fighting import attack
from zztpp.fortress.site.creatures.lifecycle import kill, remove
from zztpp.fortress.site.creatures.outfits import arm
from zztpp.fortress.site.events import post
from zztpp.fortress.site.map.landscape import Plot
from zztpp.fortress.site.map.terrain import FLOOR, STAIR, WORKED

HALL, BONES, COFFIN, CARVING, STAND = (0, 0, -2), (4, 0, -2), (8, 0, -2), (4, 4, -2), (8, 4, -2)


def dig(fort, corner, other, element=FLOOR):
    for cell in orders.box(fort, *(fort.ground.place_of(at(fort, *p)) for p in (corner, other))):
        fort.reshape(cell, element)
        fort.ground.marks[cell] |= WORKED


@cache
def _ruin_bytes():
    game, fort = settled()
    dig(fort, HALL, (9, 5, -2))
    dig(fort, (0, 0, 0), HALL, STAIR)
    widow, slain, parched, *_ = fort.dwarves.values()
    relate(fort, widow, slain, SPOUSE)
    stand = erect(fort, "automaton", *STAND)
    set_program(stand, b"@porter\r#end\r:foe\rNone shall pass.\r")
    run(fort, ticks=60)
    fort.creatures.move(slain, at(fort, *BONES))
    goblin = fort.creatures.spawn("goblin", "foe", at(fort, 5, 0, -2), home=goblin_cave(game.world).id)
    arm(fort, goblin, armoured=True)
    goblin.learn("fighting", 15)
    while slain.id in fort.creatures:
        attack(fort, goblin, slain)
    remove(fort, goblin)
    death = fort.log.get(fort.people[slain.id].parting)
    fort.finishes[at(fort, *CARVING)] = Finish(image_of(fort, death, is_grim=True), 2, widow.name)
    kill(fort, parched, "thirst")
    fort.items.destroy(next(item for item in fort.items.of_kind("corpse") if item.cell == parched.cell))
    coffin = erect(fort, "coffin", *COFFIN)
    coffin.label = fort.name_of(parched)
    post(fort, Buried(widow, coffin, fort.people[parched.id]))
    conjure(fort, "goblet", "silver", 2, at(fort, 2, 5, -2))
    widow.parts[-1].state = type(widow.parts[-1].state).MISSING
    widow.learn("masonry", 9)
    game.end_game()
    return to_bytes(game)


def ruined():
    """Return a world with the ruin, the ruin's site, and three of its people.

    The widow lives, and is scarred. A goblin slew her husband, whose bones lie in the hall, where a carving
    shows it. The third died of thirst, and is in a coffin. An automaton stands guard.
    """
    game = from_bytes(_ruin_bytes())
    [(site, ruin)] = game.legacy.ruins.items()
    return game, game.world.history.sites[site], ruin.people[:3]


def go_to(adventure, site, peaceful=True):
    """Be there at once, with no journey."""
    adventure.leave()
    adventure.enter(plot_of(adventure.legacy, site))
    for foe in list(adventure.here.creatures.sides["foe"].values()) if peaceful else ():
        remove(adventure.here, foe)
    return adventure.here


def stand_at(adventure, spot):
    adventure.here.creatures.move(adventure.hero, at(adventure.here, *spot))
    adventure.pass_time()


def told(adventure):
    return " ".join(entry.text for entry in adventure.journey.news)


def next_fortress(game):
    return game.embark(Plot(good_square(game.world), 1, 1, 1, 1, 16))
