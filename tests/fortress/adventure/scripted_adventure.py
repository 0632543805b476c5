"""A scripted adventure as text, so that any change to adventure play shows in a diff.

`python -m tests.fortress.adventure.scripted_adventure` writes it again. Do that only when play is meant to
change.
"""

from pathlib import Path

from tests.fortress.kit import goblin_cave, journey, visit, walk
from zztpp.fortress.adventure import actions, townsfolk, travel
from zztpp.fortress.calendar import date
from zztpp.fortress.legacy import score_lines
from zztpp.fortress.saves.world_file import from_bytes

FIXTURES = Path(__file__).parents[3] / "fixtures"
FILE = FIXTURES / "catalogue" / "adventure.txt"


def news(adventure, heading):
    """Yield what has been told since the last call, and who and what is here now."""
    yield f"== {heading}, {date(adventure.world.now)}, square {adventure.journey.square}"
    yield from (entry.text for entry in adventure.journey.news)
    adventure.journey.news.clear()
    place = adventure.here
    yield "here: " + ", ".join(f"{c.species} at {c.cell}" for c in place.creatures.values())
    yield f"{len(place.items)} items, {len(adventure.journey.seen)} tiles seen, {adventure.journey.coins} coins"


def in_town(adventure):
    for _ in range(5):
        townsfolk.hear_rumour(adventure)
    wares = townsfolk.wares(adventure)
    yield "for sale: " + ", ".join(f"{material} {kind} {price}" for kind, material, price in wares)
    townsfolk.buy(adventure, *wares[0])
    townsfolk.sell(adventure, adventure.belongings[-2])
    actions.use(adventure, adventure.belongings[-1])
    actions.sleep(adventure)
    yield from news(adventure, "in town")


def ambushed(adventure):
    cave = goblin_cave(adventure.world)
    journey(adventure, cave.square)
    step = -1
    while not adventure.place:
        travel.travel(adventure, step, 0)
        step = -step
    while foes := [c for c in adventure.here.creatures.values() if c.side == "foe"]:
        distance = adventure.here.ground.distance(foes[0].cell, adventure.hero.cell)
        actions.fight(adventure) if distance <= 1 else adventure.pass_time()
        assert not adventure.is_dead
    yield from news(adventure, "ambushed")


def in_the_ruin(adventure):
    [site] = adventure.legacy.ruins
    ruin = visit(adventure, adventure.world.history.sites[site])
    journal = next(item for item in ruin.items.values() if item.lines)
    walk(adventure, journal.cell)
    actions.take(adventure, journal)
    walk(adventure, ruin.entrance)
    yield from news(adventure, "in the ruin")


def story():
    game = from_bytes((FIXTURES / "release-0.1" / "ruin.world").read_bytes())
    adventure = game.set_out("dwarf")
    adventure.hero.learn("fighting", 15)
    yield from in_town(adventure)
    yield from ambushed(adventure)
    yield from in_the_ruin(adventure)
    visit(adventure, game.world.history.sites[adventure.figure.home])
    yield from news(adventure, "home again")
    game.end_game()
    yield from score_lines(game.world, game.legacy)


if __name__ == "__main__":
    FILE.write_text("\n".join(story()) + "\n", "utf-8", newline="\n")
