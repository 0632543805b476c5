"""A scripted adventure as text, so that any change to adventure play shows in a diff.

`python -m tests.fortress.adventure.scripted_adventure` writes it again. Do that only when play is meant to
change.
"""

from pathlib import Path

from tests.fortress.kit import goblin_cave, visit, walk
from zztpp.fortress.adventure import actions, townsfolk, travel
from zztpp.fortress.adventure.road import walking
from zztpp.fortress.adventure.sites import shops
from zztpp.fortress.calendar import date
from zztpp.fortress.legacy import score_lines
from zztpp.fortress.saves.world_file import from_bytes
from zztpp.fortress.site.buildings.demolition import demolish
from zztpp.fortress.site.creatures.fighting import attack
from zztpp.fortress.site.creatures.lifecycle import remove
from zztpp.fortress.story.life import life_annals
from zztpp.fortress.story.plain_text import story_lines

FIXTURES = Path(__file__).parents[3] / "fixtures"
FILE = FIXTURES / "catalogue" / "adventure.txt"
ROUNDS = 6


def news(adventure, heading):
    """Yield what has been told since the last call, and who and what is here now."""
    yield f"== {heading}, {date(adventure.world.now)}, square {adventure.journey.square}"
    yield from (entry.text for entry in adventure.journey.news)
    adventure.journey.news.clear()
    place = adventure.here
    yield "here: " + ", ".join(f"{c.species} at {c.cell}" for c in place.creatures.values())
    seen, coins = len(adventure.journey.seen), adventure.journey.coins
    yield f"{len(place.items)} items, {seen} tiles seen, {coins} coins"


def first_shop(adventure):
    kept = (shops.shop_of(adventure, one) for one in adventure.here.creatures.sides["guest"].values())
    return next((shop, wares) for shop in kept if shop and (wares := shops.wares(adventure, shop)))


def in_town(adventure):
    for _ in range(5):
        townsfolk.hear_rumour(adventure)
    shop, wares = first_shop(adventure)
    yield "for sale: " + ", ".join(f"{ware.sample.product} {ware.price}" for ware in wares)
    shops.buy(adventure, shop, max(wares, key=lambda ware: ware.price * (ware.price < 40)))
    heirloom = adventure.here.items.new("goblet", "silver")
    adventure.here.items.give(adventure.hero, heirloom)
    shops.sell(adventure, shop, heirloom)
    actions.use(adventure, next(item for item in adventure.belongings if item.kind == "meal"))
    actions.sleep(adventure)
    yield from news(adventure, "in town")


def on_the_road(adventure):
    """Walk to a goblin cave, and at each meeting take the last choice."""
    road, goal = adventure.journey.road, goblin_cave(adventure.world).square
    travel.set_off(adventure)
    while adventure.journey.square != goal:
        walking.head_for(adventure, goal)
        walking.walk_a_day(adventure)
        if road.meeting:
            open_to_it = [one for one in walking.options(adventure) if not (one.lack or one.opens_shop)]
            yield "choices: " + "; ".join(option.label for option in open_to_it)
            walking.decide(adventure, open_to_it[-1])
        if adventure.place:
            adventure.leave()
    place = visit(adventure, goblin_cave(adventure.world))
    foe = next(iter(place.creatures.sides["foe"].values()))
    place.creatures.move(foe, next(iter(place.ground.neighbours(adventure.hero.cell))))
    for _ in range(ROUNDS):
        if foe.id in place.creatures and foe.side == "foe" and not adventure.is_dead:
            attack(place, adventure.hero, foe)
            adventure.pass_time()
    yield from news(adventure, "at the cave")


def in_the_ruin(adventure):
    [site] = adventure.legacy.ruins
    ruin = visit(adventure, adventure.world.history.sites[site])
    journal = next(item for item in ruin.items.values() if item.lines)
    for foe in list(ruin.creatures.sides["foe"].values())[1:]:
        remove(ruin, foe)
    for trap in ruin.buildings.built("trap"):
        demolish(ruin, trap)
    walk(adventure, journal.cell)
    actions.take(adventure, journal)
    walk(adventure, ruin.entrance)
    yield from news(adventure, "in the ruin")


def story():
    game = from_bytes((FIXTURES / "release-0.1" / "ruin.world").read_bytes())
    adventure = game.set_out("dwarf")
    adventure.hero.learn("fighting", 15)
    yield from in_town(adventure)
    yield from in_the_ruin(adventure)
    visit(adventure, game.world.history.sites[adventure.figure.home])
    yield from news(adventure, "home again")
    yield from on_the_road(adventure)
    if not adventure.is_dead:
        visit(adventure, game.world.history.sites[adventure.figure.home])
    score = game.end_game()
    yield from story_lines(life_annals(game.world, score, None))
    yield from score_lines(game.world, game.legacy)


if __name__ == "__main__":
    FILE.write_text("\n".join(story()) + "\n", "utf-8", newline="\n")
