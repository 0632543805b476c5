"""Drawing the planned boards, and furnishing them within ZZT's limits."""

from __future__ import annotations

import textwrap
from collections import Counter
from collections.abc import Iterable
from itertools import product
from typing import NamedTuple

from zztpp import formats
from zztpp.formats import Board, Stat, Tile
from zztpp.formats.board import LARGEST_SAFE_BOARD, packed_size
from zztpp.formats.records import HEIGHT, TITLE_ROOM, WIDTH
from zztpp.formats.world import MOST_BOARDS
from zztpp.fortress import bodies
from zztpp.fortress.calendar import year_of
from zztpp.fortress.content.raws import COLOURS
from zztpp.fortress.prose import capital, counted
from zztpp.fortress.site.entities import Building
from zztpp.fortress.site.map import terrain
from zztpp.fortress.site.scene import Scene
from zztpp.tiles.cp437 import encode
from zztpp.zzt.state.kinds import Kind

from .plan import TILE_HEIGHT, TILE_WIDTH, Key, Plan

MOST_STATS, MOST_FLAGS, TEXT_WIDTH = 135, 10, 41
"""Some of ZZT's 150 stats are left for bullets."""
LARGEST_WORLD, BYTES_A_BOARD = 250_000, 1500
"""Bytes. The original holds a whole world in DOS's memory."""
PASSAGE_COLOURS = [back << 4 | fore for fore in range(15, 7, -1) for back in (1, 2, 3, 4, 5, 6, 7, 0)]
RUGS = {"stockpile": 0x10, "farm": 0x20, "bed": 0x40, "table": 0x30, "coffin": 0x50, "trap": 0x40}
WORKSHOP_RUG = 0x60
"""A building is only a patch of floor, dark so that it is not taken for a wall."""
GATE = """@{name}
{wait}
:touch
{title}
 It is shut fast.{hint}
!open;Put your back into it
!wait;Leave it
#wait
:open
#die"""
LEVER = "@Lever\n#end\n:touch\n#char 162\n{effect}"


class Exported(NamedTuple):
    world: formats.World
    left_out: list[str]


def as_text(lines: Iterable[str]) -> str:
    """The leading space keeps ZZT from taking any line for a command, a label, a link or a heading."""
    tidy = (
        "".join(c if c.isprintable() and c != "♪" else "?" for c in line) for line in lines
    )  # ♪ is stored as CR.
    return "\n".join(f" {part}" for line in tidy for part in textwrap.wrap(line, TEXT_WIDTH) or [""])


class _Export:
    def __init__(self, scene: Scene) -> None:
        self.scene, self.ground, self.plan = scene, scene.ground, Plan(scene, MOST_BOARDS - 1)
        self.name = scene.world.say(scene.site.name) if scene.site else "The sandbox"
        self.boards = {key: self._draw(key) for key in self.plan.numbers}
        self.left_out: Counter[str] = Counter()
        self.room = LARGEST_WORLD - sum(map(packed_size, self.boards.values()))

    def _look(self, cell: int) -> Tile:
        ground = self.ground
        element, colour, fluid = ground.elements[cell], ground.colours[cell], ground.fluid[cell]
        if self.plan.is_open(cell) and not ground.marks[cell] & terrain.HIDDEN:
            if element == terrain.WALL:
                return Tile(Kind.BREAKABLE, colour)
            if (building := self.scene.buildings.at.get(cell)) and not fluid:
                return Tile(Kind.FAKE, RUGS.get(building.kind, WORKSHOP_RUG))
            return (
                Tile(Kind.FAKE, 0x19)
                if fluid
                else Tile(Kind.FAKE, 0x20)
                if element in (terrain.GRASS, terrain.SHRUB)
                else Tile(Kind.EMPTY, 0)
            )
        if element == terrain.TREE:
            return Tile(Kind.NORMAL, 0x2A)
        if element == terrain.OPEN or fluid:
            below = fluid or ground.fluid[cell - ground.up]
            return Tile(Kind.WATER, 0x4E if below & terrain.MAGMA else 0x19 if below else 0x08)
        return (
            Tile(Kind.SOLID, 0x08) if ground.marks[cell] & terrain.HIDDEN else Tile(Kind.NORMAL, colour or 7)
        )

    def _draw(self, key: Key) -> Board:
        z, column, row = key
        level = z - self.plan.start // self.ground.up
        board = Board(encode(f"{self.name}, level {level} ({column}, {row})").decode("cp437")[:TITLE_ROOM])
        board.elements[:], board.colours[:] = (
            bytes([Kind.SOLID]) * len(board.elements),
            bytes([0x08]) * len(board.colours),
        )
        for cell in self.plan.tiles(key):
            left, top = self.plan.corner(cell)
            tile = (
                Tile(Kind.FAKE, 0x08)
                if cell in self.plan.reached and self.ground.marks[cell] & terrain.HIDDEN
                else self._look(cell)
            )
            # The last row of tiles is stretched to the board's edge.
            for place in product(
                range(left, left + TILE_WIDTH),
                range(top, HEIGHT + 1 if top + TILE_HEIGHT == HEIGHT else top + TILE_HEIGHT),
            ):
                board[place] = tile
        board.settings.exits = tuple(
            self.plan.numbers.get((z, column + dx, row + dy), 0)
            for dx, dy in ((0, -1), (0, 1), (-1, 0), (1, 0))
        )
        board.stats = [Stat(cycle=1)]
        return board

    def _add(
        self, what: str, cell: int, place: tuple[int, int] | None, tile: Tile, stat: Stat | None = None
    ) -> bool:
        """With no place, it goes on the nearest free floor."""
        board = self.boards.get(self.plan.key(cell)) if cell in self.plan.reached else None
        size = len(stat.program) + 40 if stat else 6
        if board and place is None:
            place = self._free_near(board, cell)
        if (
            not (board and place)
            or size > self.room
            or (
                stat
                and (
                    len(board.stats) > MOST_STATS
                    or packed_size(board) + size > LARGEST_SAFE_BOARD - BYTES_A_BOARD
                )
            )
        ):
            self.left_out[what] += 1
            return False
        self.room -= size
        if stat:
            stat.x, stat.y, stat.under = *place, board[place] if board[place].element == Kind.FAKE else Tile()
            board.stats.append(stat)
        board[place] = tile
        return True

    def _free_near(self, board: Board, cell: int) -> tuple[int, int] | None:
        tiles = sorted(
            (t for t in self.plan.tiles(self.plan.key(cell)) if t in self.plan.reached),
            key=lambda t: self.ground.distance(t, cell),
        )
        places = (
            (left + dx, top + dy)
            for left, top in map(self.plan.corner, tiles)
            for dx, dy in ((1, 1), (1, 0), (0, 1), (2, 1), (0, 0), (2, 0))
        )
        return next((place for place in places if board[place].element in (Kind.EMPTY, Kind.FAKE)), None)

    def place_passages(self) -> None:
        used: dict[Key, set[int]] = {key: set() for key in self.boards}
        for ends in self.plan.passages:
            keys = [self.plan.key(cell) for cell in ends]
            # A traveller comes out at the passage of the same colour, so a board has one of each.
            colour = next((c for c in PASSAGE_COLOURS if all(c not in used[key] for key in keys)), None)
            self.left_out["stair"] += colour is None
            for cell, other, key in zip(ends, reversed(ends), keys, strict=True) if colour else ():
                used[key].add(colour or 0)
                left, top = self.plan.corner(cell)
                stat = Stat(p3=self.plan.numbers[self.plan.key(other)])
                self._add(
                    "stair",
                    cell,
                    (left + (0 if other > cell else 2), top),
                    Tile(Kind.PASSAGE, colour or 0),
                    stat,
                )

    def place_machines(self) -> None:
        buildings = [building for building in self.scene.buildings.values() if building.built]
        levers = self.scene.buildings.built("lever")
        shut = [
            b for b in buildings if self.ground.elements[b.cell] in (terrain.SHUT_GATE, terrain.LOCKED_DOOR)
        ]
        working = [
            lever
            for lever in levers
            if lever.cell in self.plan.reached
            and any(gate.id in lever.state.links and gate.cell in self.plan.reached for gate in shut)
        ]
        self.left_out["lever's link"] += len(working[MOST_FLAGS:])
        flags = {
            lever.id: f"LEVER{chr(ord('A') + number)}" for number, lever in enumerate(working[:MOST_FLAGS])
        }
        for lever in levers:
            effect = (
                f"#set {flags[lever.id]}\nSomewhere, stone grinds on stone."
                if lever.id in flags
                else "It moves, but nothing else does."
            )
            self._object(lever, self.plan.corner(lever.cell), 149, LEVER.format(effect=effect))
        for gate in shut:
            tests = "".join(
                f"#if {flags[lever.id]} open\n"
                for lever in levers
                if lever.id in flags and gate.id in lever.state.links
            )
            name = gate.kind.title()
            wait = f":wait\n/i\n{tests}#wait" if tests else ":wait\n#end"
            program = GATE.format(
                name=name, wait=wait, title=f"${name}", hint="\n A lever somewhere works it." * bool(tests)
            )
            left, top = self.plan.corner(gate.cell)
            if self._object(gate, (left + 1, top + 1), 206, program):
                board = self.boards[self.plan.key(gate.cell)]
                for place in ((left, top), (left + 2, top)):
                    board[place] = (
                        board[place] if board[place].element == Kind.PASSAGE else Tile(Kind.NORMAL, 7)
                    )
        for gate in (b for b in buildings if self.ground.elements[b.cell] == terrain.OPEN_GATE):
            self._object(
                gate, self.plan.corner(gate.cell), 239, "@Floodgate\n#end\n:touch\nThe floodgate stands open."
            )

    def _object(self, building: Building, place: tuple[int, int], glyph: int, program: str) -> bool:
        board = self.boards.get(self.plan.key(building.cell))
        place = (place[0] + 2, place[1]) if board and board[place].element == Kind.PASSAGE else place
        stat = Stat(cycle=3, p1=glyph, program=_program(program))
        return self._add(building.kind, building.cell, place, Tile(Kind.OBJECT, 0x0F), stat)

    def place_players(self) -> None:
        """Every board needs its own. On the first, it is at the entrance."""
        for key, board in self.boards.items():
            cell = next(
                (
                    c
                    for c in (self.plan.start, *self.plan.tiles(key))
                    if self.plan.key(c) == key and c in self.plan.reached
                ),
                None,
            )
            left, top = self.plan.corner(cell or next(self.plan.tiles(key)))
            place = (cell and self._free_near(board, cell)) or (left + 1, top + 1)
            board.stats[0].x, board.stats[0].y = board.settings.entry_x, board.settings.entry_y = place
            board[place] = Tile(Kind.PLAYER, 0x1F)

    def place_finds(self) -> None:
        scene = self.scene
        where = {
            number: creature.cell for creature in scene.creatures.values() for number in creature.carried
        }
        for journal in scene.items.of_kind("journal"):
            stat = Stat(
                cycle=1,
                program=_program("@Journal\n" + as_text([capital(journal.label), "", *journal.entries])),
            )
            self._add("journal", journal.cell or where[journal.id], None, Tile(Kind.SCROLL, 0x0F), stat)
        for foe in (
            creature
            for creature in scene.creatures.sides["foe"].values()
            if not self.ground.marks[creature.cell] & terrain.HIDDEN
        ):
            species = scene.raws.creatures[foe.species]
            element = (
                Kind.TIGER
                if species.role == "dragon" or foe.name
                else Kind.RUFFIAN
                if bodies.working(foe.parts, "grasp")
                else Kind.BEAR
            )
            self._add(
                "creature",
                foe.cell,
                None,
                Tile(element, COLOURS[species.colour]),
                Stat(cycle={Kind.TIGER: 2, Kind.RUFFIAN: 1, Kind.BEAR: 3}[element], p1=4, p2=4),
            )
        for goblet in scene.items.of_kind("goblet"):
            self._add(
                "goblet",
                goblet.cell or where[goblet.id],
                None,
                Tile(Kind.GEM, COLOURS[scene.raws.all_materials[goblet.material].colour]),
            )

    def title(self) -> Board:
        board, world = Board("Title screen"), self.scene.world
        for x, y in product(range(1, WIDTH + 1), range(1, HEIGHT + 1)):
            peak = 15 + abs(x - WIDTH // 2) // 4
            board[x, y] = (
                Tile(
                    Kind.SOLID if y == peak else Kind.NORMAL,
                    0x0F if y == peak < 17 else 0x07 if y == peak else 0x08,
                )
                if y >= peak
                else Tile()
            )
        lines = [
            self.name.upper()[: WIDTH - 4],
            "",
            f"a fortress of {world.say(world.name)}",
            f"as it lay in the year {year_of(world.now)}",
        ]
        for y, line in enumerate([*lines, "", "Find its journals, and gather its goblets."], start=5):
            for x, glyph in enumerate(encode(line)[:WIDTH], start=max((WIDTH - len(line)) // 2, 0) + 1):
                board[x, y] = Tile(Kind.WHITE_TEXT, glyph)
        board[WIDTH // 2, HEIGHT - 1] = Tile(Kind.PLAYER, 0x1F)
        board.stats = [Stat(WIDTH // 2, HEIGHT - 1, cycle=1)]
        return board


def _program(text: str) -> bytes:
    return b"".join(encode(line) + b"\r" for line in text.split("\n"))


def export_zzt(scene: Scene, name: str) -> Exported:
    """`name` is the file's, without its ending: ZZT reloads a world by that."""
    export = _Export(scene)
    export.place_passages()
    export.place_machines()
    export.place_players()
    export.place_finds()
    world = formats.World(
        name=name,
        current_board=1,
        ammo=100 + 10 * len(scene.creatures.sides["foe"]),
        boards=formats.BoardList([export.title(), *export.boards.values()]),
    )
    left_out = [counted(count, what) for what, count in export.left_out.items() if count]
    if export.plan.tiles_left_out:
        left_out.insert(
            0,
            f"{counted(export.plan.tiles_left_out, 'dug tile')} with no way in, "
            f"or beyond {MOST_BOARDS - 1} boards",
        )
    return Exported(world, left_out)
