"""Drawing a blueprint on ZZT boards, so that reading.py reads the same blueprint from them."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import count, product

from zztpp.formats import Board, BoardList, Stat, Tile, World, build_board, build_world
from zztpp.formats.blueprint_mark import mark_as_blueprint
from zztpp.formats.records import HEIGHT, TITLE_ROOM, WIDTH
from zztpp.fortress.colony.blueprints.records import FLOOR, RAMP, STAIR, Blueprint, Fixture, Place
from zztpp.fortress.colony.blueprints.turning import extent, shifted, size_in_words
from zztpp.fortress.content.raws import Raws
from zztpp.fortress.problems import Refused
from zztpp.tiles.cp437 import encode
from zztpp.zzt.state.kinds import BACKGROUND, FOREGROUND, PLAYER_COLOUR, Kind

from .legend import (
    FORMAT,
    FURNITURE_COLOUR,
    LABEL_COLOUR,
    LINK_WORD,
    MOST_OBJECTS,
    RAMP_GLYPH,
    ROCK_TILE,
    ROOM_WORD,
    SHAPE_TILES,
    fixture_stat,
    is_a_patch,
    object_stat,
    plain_tile,
    room_stat,
)
from .reading import SIDES, SPOTS, Spot, flood

ROOM_COLOURS, AREA_COLOURS = range(1, 8), range(0x10, 0x80, 0x10)
"""A room is told from its neighbours by the foreground of its fake wall, and an area by the background."""
NO_ROOM = 0x08
COVER = "Each board after this one is a level, from the top down."


def rock_board(title: str, player: Spot = (1, 1)) -> Board:
    """Make a level on which nothing is dug."""
    board = Board(encode(title).decode("cp437")[:TITLE_ROOM])
    for spot in SPOTS:
        board[spot] = ROCK_TILE
    board.stats.append(Stat(*player, cycle=1, under=ROCK_TILE))
    board[player] = Kind.PLAYER, PLAYER_COLOUR
    mark_as_blueprint(board, FORMAT.version)
    return board


def cover_board() -> Board:
    """Make the title board of a blueprint of several levels."""
    board = rock_board("Title screen")
    for x, letter in enumerate(encode(COVER), start=(WIDTH - len(COVER)) // 2 + 1):
        board[x, HEIGHT // 2] = Kind.WHITE_TEXT, letter
    return board


def blueprint_bytes(raws: Raws, blueprint: Blueprint) -> tuple[bytes, bool]:
    """Return a .BRD, or a .ZZT if there are several levels; and whether it is a .ZZT."""
    boards = draw_levels(raws, blueprint)
    if len(boards) == 1:
        return build_board(boards[0]), False
    return build_world(World(current_board=1, boards=BoardList([cover_board(), *boards]))), True


def draw_levels(raws: Raws, blueprint: Blueprint) -> list[Board]:
    """Draw it in the middle of a board for each level. The handle moves to the top level."""
    columns, rows, levels = extent(blueprint)
    if len(columns) > WIDTH or len(rows) > HEIGHT:
        raise Refused(f"It is {size_in_words(blueprint)}, and a board holds {WIDTH}x{HEIGHT}.")
    handle = (WIDTH - len(columns)) // 2 + 1 - columns[0], (HEIGHT - len(rows)) // 2 + 1 - rows[0]
    placed = shifted(blueprint, (*handle, -levels[-1]))
    boards = []
    for depth in range(len(levels)):
        title = f"{blueprint.name}, level {depth + 1}" if len(levels) > 1 else blueprint.name
        boards.append(_Sheet(raws, placed, -depth).board(title, handle, len(levels)))
    return boards


class _Sheet:
    """One level as it is being drawn: the ground, and the objects on it."""

    def __init__(self, raws: Raws, blueprint: Blueprint, z: int) -> None:
        self.raws, self.blueprint, self.z = raws, blueprint, z
        self.shapes = {(x, y): shape for (x, y, level), shape in blueprint.shapes.items() if level == z}
        self.ground = {spot: SHAPE_TILES.get(shape, Tile()) for spot, shape in self.shapes.items()}
        self.objects: dict[Spot, tuple[int, Stat]] = {
            spot: (LABEL_COLOUR, object_stat(RAMP_GLYPH, [f"@{RAMP}"]))
            for spot, shape in self.shapes.items()
            if shape == RAMP
        }
        targets = {link for fixture in blueprint.fixtures for link in fixture.links}
        names = [fixture.name.lower() for fixture in blueprint.fixtures]
        numbers = count(1)
        self.tags = {
            index: name or str(next(numbers)) for index, name in enumerate(names) if name or index in targets
        }
        """By index, what links call a fixture. One that has no name is given a number."""
        for index, fixture in enumerate(blueprint.fixtures):
            if fixture.places[0][2] == z:
                self._draw_fixture(index, fixture)
        for room in blueprint.rooms:
            for part in self._parts(room.places):
                self._draw_room(room.kind, part)

    def _parts(self, places: Iterable[Place]) -> list[list[Spot]]:
        """Split the places on this level that can be coloured into patches that hang together."""
        spots = ((x, y) for x, y, z in places if z == self.z)
        left = {spot for spot in spots if self.ground.get(spot, ROCK_TILE).element in (Kind.EMPTY, Kind.FAKE)}
        parts = []
        while left:
            parts.append(flood(min(left), left.__contains__))
            left.difference_update(parts[-1])
        return parts

    def _unused(self, colours: range, bits: int, patch: list[Spot]) -> int:
        """Choose a colour that no neighbour of a patch has."""
        beside = (self.ground.get((x + dx, y + dy)) for (x, y), (dx, dy) in product(patch, SIDES))
        used = {tile.colour & bits for tile in beside if tile and tile.element == Kind.FAKE}
        return next((colour for colour in colours if colour not in used), colours[0])

    def _draw_fixture(self, index: int, fixture: Fixture) -> None:
        spot, tags = fixture.places[0][:2], dict.fromkeys(self.tags[link] for link in fixture.links)
        tagged = Fixture(
            fixture.kind, [], fixture.name or self.tags.get(index, ""), fixture.settings, fixture.program
        )
        lines = [f"{LINK_WORD} {tag}" for tag in tags]
        if is_a_patch(self.raws, fixture.kind):
            for part in self._parts(fixture.places):
                tile = Tile(Kind.FAKE, self._unused(AREA_COLOURS, BACKGROUND, part) | NO_ROOM)
                self.ground |= dict.fromkeys(part, tile)
                self.objects[part[len(part) // 2]] = LABEL_COLOUR, fixture_stat(self.raws, tagged, lines)
        elif (plain := plain_tile(fixture.kind)) and not tagged.name and self.shapes.get(spot) == FLOOR:
            self.ground[spot] = plain
        else:
            for x, y, _ in fixture.places:
                self.objects[x, y] = FURNITURE_COLOUR, fixture_stat(self.raws, tagged, lines)

    def _draw_room(self, kind: str, floor: list[Spot]) -> None:
        colour = self._unused(ROOM_COLOURS, FOREGROUND, floor)
        for spot in floor:
            self.ground[spot] = Tile(Kind.FAKE, self.ground[spot].colour & BACKGROUND | colour)
        if free := [spot for spot in floor if spot not in self.objects]:
            self.objects[free[len(free) // 2]] = LABEL_COLOUR, room_stat(kind)
        else:
            self.objects[floor[0]][1].program += encode(f"{ROOM_WORD} {kind}") + b"\r"

    def _place_for_player(self, handle: Spot) -> Spot:
        """The player can hide a tile, but not an object. Below the top level it only keeps out of the way."""
        start = (1, 1) if self.z else handle
        free = (spot for spot in SPOTS if spot not in self.objects)
        return min(free, key=lambda spot: abs(spot[0] - start[0]) + abs(spot[1] - start[1]))

    def board(self, title: str, handle: Spot, levels: int) -> Board:
        if len(self.objects) > MOST_OBJECTS:
            raise Refused(f"A level of it has {len(self.objects)} things, and a board holds {MOST_OBJECTS}.")
        player = self._place_for_player(handle)
        board = rock_board(title, player)
        board.stats[0].under = self.ground.get(player, ROCK_TILE)
        for spot, tile in self.ground.items():
            if spot != player:
                board[spot] = tile
        for spot, (colour, stat) in self.objects.items():
            (stat.x, stat.y), stat.under = spot, self.ground.get(spot, SHAPE_TILES[FLOOR])
            board[spot] = Kind.OBJECT, colour | stat.under.colour & BACKGROUND
            board.stats.append(stat)
        # A passage with a stat leads to the next level, so that the blueprint can be walked in a play-test.
        onward = (1 - self.z) % levels + 1 if levels > 1 else 0
        stairs = [
            spot
            for spot, shape in self.shapes.items()
            if shape == STAIR and board[spot].element == Kind.PASSAGE
        ]
        board.stats += [Stat(*spot, p3=onward) for spot in stairs[: MOST_OBJECTS - len(self.objects)]]
        return board
