"""Long random games, played with keys alone, and the saves made in them."""

from collections import deque
from dataclasses import dataclass, field

from zztpp.formats import parse_world
from zztpp.tiles.directions import SIDES
from zztpp.zzt.replay.cases import Case
from zztpp.zzt.state.events import Saved
from zztpp.zzt.state.kinds import Kind
from zztpp.zzt.state.moments import Moment
from zztpp.zzt.tools.seed_search import LEAVING_THE_TITLE

ARROWS = dict(zip(SIDES, ("up", "down", "left", "right"), strict=True))
CHEATS = [
    "health",
    "health",
    "ammo",
    "gems",
    "torches",
    "keys",
    "time",
    "zap",
    "zap",
    "zap",
    "dark",
    "-dark",
    "+secret",
    "-secret",
    "z",
    "noz",
]
WALLS = Kind.SOLID, Kind.NORMAL, Kind.LINE, Kind.WATER
STEPS_PER_SAVE = 150


@dataclass
class Sitting:
    """One game, from its start or from a restored save. Its case plays it again."""

    case: Case
    saves: list[bytes] = field(default_factory=list)


def _way_to_something(game, random):
    """Return the keys of a walk that ends by running into a thing, a passage or the board's edge."""
    board, table, start = game.board, game.elements, (game.board.player.x, game.board.player.y)
    came_from, waiting, goals = {start: None}, deque([start]), {}
    while waiting and len(came_from) < 1500:
        x, y = waiting.popleft()
        for (dx, dy), key in ARROWS.items():
            if (spot := (x + dx, y + dy)) not in came_from:
                came_from[spot], element = ((x, y), key), board.element_at(*spot)
                if table.walkable[element] or element == Kind.FOREST:
                    waiting.append(spot)
                elif element not in WALLS and element < table.first_text:
                    goals.setdefault((element, key if element == Kind.EDGE else ""), []).append(spot)
    spot, keys = random.choice(random.choice(list(goals.values()))[:6]) if goals else start, []
    while came_from[spot]:
        spot, key = came_from[spot]
        keys.append(key)
    return keys[::-1] + keys[:1] * random.randrange(3)


def _plan(game, random, cheats):
    arrow, chance = random.choice(list(ARROWS.values())), random.random()
    if cheats and (chance < 0.12 or game.world.health <= 30) and game.at is Moment.TICK:
        return ["?", *(random.choice(CHEATS) if game.world.health > 30 else "health"), "enter", arrow]
    if chance < 0.6:
        return _way_to_something(game, random) or [arrow]
    return [random.choice([arrow, arrow, f"shift+{arrow}", f"shift+{arrow}", ".", "t"])] * random.randint(
        1, 8
    )


def play(world, case, random, steps, cheats=False):
    """Play at random from the start of a case, and save now and then. Stop early if the player dies."""
    game, sitting, plan, next_save = (
        case.begin(world),
        Sitting(case),
        deque(),
        random.randrange(STEPS_PER_SAVE),
    )

    def press(key):
        case.keys.append(key)
        sitting.saves += [event.data for event in game.step(key) if isinstance(event, Saved)]

    if case.mode == "title":
        for _ in range(random.randrange(100)):
            press("escape" if game.at is Moment.WINDOW else ".")
        for _ in range(20):
            if not game.playing:
                press("escape" if game.at is Moment.WINDOW else LEAVING_THE_TITLE[game.ruleset.layout])
    while len(case.keys) < steps and game.playing and game.world.health > 0:
        if game.at is Moment.WINDOW:
            plan.clear()
            press(random.choice(["down", "down", "pagedown", "enter", "enter", "escape"]))
        elif game.at is Moment.PROMPT:
            press(plan.popleft() if plan else "enter")
        elif game.at is Moment.TICK and len(case.keys) >= next_save and not plan:
            next_save = len(case.keys) + STEPS_PER_SAVE
            press("s")
        else:
            plan = plan or deque(_plan(game, random, cheats))
            press(key := plan.popleft())
            if key == "?" and game.at is not Moment.PROMPT:
                plan.clear()
    return sitting


def sittings(world, random, steps, cheats=False, count=2):
    """Yield a game that starts as the world says, and then games restored from the last save of each."""
    mode = random.choice(["play", "title"])
    for _ in range(count):
        sitting = play(world, Case(seed=random.randrange(2**31), mode=mode), random, steps, cheats)
        yield sitting
        if not sitting.saves:
            return
        world, mode = parse_world(sitting.saves[-1]), "restore"
