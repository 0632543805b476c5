"""Turning a fortress or its ruin into a ZZT world."""

from __future__ import annotations

from itertools import product
from typing import NamedTuple

from zztpp import formats
from zztpp.formats import Board, Stat, Tile
from zztpp.formats.records import HEIGHT, WIDTH
from zztpp.formats.world import MOST_BOARDS
from zztpp.fortress.calendar import year_of
from zztpp.fortress.prose import counted
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.world import World
from zztpp.tiles.cp437 import encode
from zztpp.zzt.state.kinds import Kind

from . import furnishing
from .boards import PLAYER, Boards
from .plan import Plan
from .story import Story

MOST_SITE_BOARDS = MOST_BOARDS - 1
"""One board is the title screen."""
FIRST_AMMO = 100
AMMO_PER_FOE = 10

# The picture of a mountain on the title screen.
SUMMIT_ROW = 15
LAST_SNOWY_ROW = 16
SNOW = Tile(Kind.SOLID, 0x0F)
SLOPE = Tile(Kind.SOLID, 0x07)
ROCK = Tile(Kind.NORMAL, 0x08)
FIRST_TEXT_ROW = 5


class Exported(NamedTuple):
    world: formats.World
    left_out: list[str]
    """What did not fit, such as "3 goblets"."""


def export_zzt(scene: Scene, name: str) -> Exported:
    """Make a ZZT world of a scene. `name` is the file's name less its ending: ZZT reloads a world by it."""
    site_name = scene.world.say(scene.site.name) if scene.site else "The sandbox"
    plan = Plan(scene, MOST_SITE_BOARDS)
    boards = Boards(scene, plan, site_name)
    # What matters most comes first, because later things are left out when the room runs out.
    furnishing.add_passages(boards)
    furnishing.add_machines(boards)
    furnishing.add_players(boards)
    furnishing.add_automatons(boards)
    story = Story(boards, site_name)
    story.add_relics()
    furnishing.add_journals(boards, story)
    furnishing.add_foes(boards)
    story.set_goal(gems=furnishing.add_goblets(boards))
    world = formats.World(
        name=name,
        current_board=1,
        ammo=FIRST_AMMO + AMMO_PER_FOE * len(scene.creatures.sides["foe"]),
        boards=formats.BoardList([_title_screen(scene.world, site_name), *boards.by_key.values()]),
    )
    left_out = [counted(count, what) for what, count in boards.left_out.items()]
    if plan.tiles_left_out:
        tiles = counted(plan.tiles_left_out, "dug tile")
        left_out.insert(0, f"{tiles} with no way in, or beyond {MOST_SITE_BOARDS} boards")
    return Exported(world, left_out)


def _title_screen(world: World, site_name: str) -> Board:
    board = Board("Title screen")
    for x, y in product(range(1, WIDTH + 1), range(1, HEIGHT + 1)):
        skyline = SUMMIT_ROW + abs(x - WIDTH // 2) // 4
        if y == skyline:
            board[x, y] = SNOW if y <= LAST_SNOWY_ROW else SLOPE
        else:
            board[x, y] = ROCK if y > skyline else Tile()
    lines = [
        site_name.upper()[: WIDTH - 4],
        "",
        f"a fortress of {world.say(world.name)}",
        f"as it lay in the year {year_of(world.now)}",
        "",
        "Learn its story, and gather its goblets,",
        "for the chronicler who waits outside.",
    ]
    for y, line in enumerate(lines, start=FIRST_TEXT_ROW):
        margin = max((WIDTH - len(line)) // 2, 0)
        for x, glyph in enumerate(encode(line)[:WIDTH], start=margin + 1):
            board[x, y] = Tile(Kind.WHITE_TEXT, glyph)
    board[WIDTH // 2, HEIGHT - 1] = PLAYER
    board.stats = [Stat(WIDTH // 2, HEIGHT - 1, cycle=1)]
    return board
