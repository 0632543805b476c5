"""Reading ZZT boards as a blueprint. Any board will do: legend.py says what each element is taken for."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import product

from zztpp.formats import Board, Tile, World
from zztpp.formats.records import HEIGHT, WIDTH, on_board, owner_of
from zztpp.formats.world import parse_board_or_world
from zztpp.fortress.colony.blueprints.records import (
    FLOOR,
    MOST_LEVELS,
    MOST_TILES,
    WALL,
    Blueprint,
    Fixture,
    RoomPlan,
)
from zztpp.fortress.colony.blueprints.settings import remembers
from zztpp.fortress.colony.blueprints.shaping import SHAPE_OF_TERRAIN, footing_for
from zztpp.fortress.colony.blueprints.turning import shifted
from zztpp.fortress.colony.rooms.marking import LARGEST_ROOM
from zztpp.fortress.content.raws import Raws
from zztpp.fortress.problems import Refused
from zztpp.fortress.prose import a
from zztpp.fortress.site.buildings.behaviours import rule_of, switched
from zztpp.fortress.site.buildings.kinds import building_kind
from zztpp.fortress.site.buildings.signals import Trigger
from zztpp.fortress.site.map.terrain import DAM, WALKABLE
from zztpp.zzt.state.kinds import BACKGROUND, FOREGROUND, Kind

from .legend import BARE_FLOOR, check_version, is_a_patch, meaning_of
from .objects import Label, read_label

Spot = tuple[int, int]
SPOTS = [(x, y) for y in range(1, HEIGHT + 1) for x in range(1, WIDTH + 1)]
SIDES = (0, -1), (-1, 0), (1, 0), (0, 1)
AROUND = list(product((-1, 0, 1), repeat=2))
SHADE = 0x07


def levels_of(world: World) -> list[Board]:
    """List a world's boards as levels, from the top down. The title board is one only if it is alone."""
    if len(world.boards) > MOST_LEVELS + 1:
        raise Refused(f"it has {len(world.boards) - 1} boards, and a blueprint at most {MOST_LEVELS} levels")
    return world.boards[1:] or world.boards[:]


def read_blueprint(raws: Raws, name: str, data: bytes) -> Blueprint:
    """Read the bytes of a .BRD or a .ZZT."""
    return read_levels(raws, name, levels_of(parse_board_or_world(data)))


def read_levels(raws: Raws, name: str, boards: Sequence[Board]) -> Blueprint:
    """The handle is where the player stands on the first board."""
    blueprint, labels = Blueprint(name), list[Label]()
    for depth, board in enumerate(boards):
        if board.damage:
            raise Refused(f"level {depth + 1} is damaged: {board.damage}")
        check_version(board)
        level = Level(raws, board, -depth)
        level.add_to(blueprint)
        labels += level.fixtures
    if len(blueprint.shapes) > MOST_TILES:
        raise Refused(
            f"it has {len(blueprint.shapes):,} tiles to shape, and a blueprint at most {MOST_TILES:,}"
        )
    _link(raws, blueprint, labels)
    player = boards[0].stats[0]
    x, y = (player.x, player.y) if on_board(player.x, player.y) else (1, 1)
    return shifted(blueprint, (-x, -y, 0))


def _link(raws: Raws, blueprint: Blueprint, labels: list[Label]) -> None:
    """Give the blueprint its fixtures, each lever linked to all that answer to the names that it calls."""
    fixtures = blueprint.fixtures = [label.fixture for label in labels if label.fixture]
    answering = defaultdict(list)
    for index, (label, fixture) in enumerate(zip(labels, fixtures, strict=True)):
        if rule_of(switched, raws, fixture.kind):
            answering[label.tag].append(index)
    for label, fixture in zip(labels, fixtures, strict=True):
        for tag in dict.fromkeys(label.links):
            if not remembers(raws, fixture.kind, Trigger):
                blueprint.notes.append(f"{a(fixture.kind)} cannot be linked to anything")
            elif tag in answering:
                fixture.links += answering[tag]
            elif " " not in tag:  # A key with no door is no mistake.
                blueprint.notes.append(f"nothing that {a(fixture.kind)} can work is called {tag[:30]!r}")


def flood(start: Spot, joins: Callable[[Spot], bool]) -> list[Spot]:
    found, seen = [start], {start}
    for x, y in found:
        for there in ((x + dx, y + dy) for dx, dy in SIDES):
            if there not in seen and on_board(*there) and joins(there):
                seen.add(there)
                found.append(there)
    return found


class Level:
    """One board as it is being read."""

    def __init__(self, raws: Raws, board: Board, z: int) -> None:
        self.raws, self.z = raws, z
        self.ground: dict[Spot, Tile] = {spot: board[spot] for spot in SPOTS}
        """Each tile, or what is under it if it is an object or the player."""
        self.labels: dict[Spot, Label] = {}
        for index, stat in enumerate(board.stats):
            spot = stat.x, stat.y
            element = board[spot].element if on_board(*spot) else Kind.EDGE
            if element in (Kind.OBJECT, Kind.SCROLL) and spot not in self.labels:
                text = board.stats[owner_of(board.stats, index) or index].program
                self.labels[spot] = read_label(raws, text, stat.p1, element == Kind.SCROLL)
                self.ground[spot] = stat.under if meaning_of(stat.under.element).shape else BARE_FLOOR
            elif element == Kind.PLAYER:
                self.ground[spot] = stat.under
        self.shapes = {
            spot: shape for spot, tile in self.ground.items() if (shape := meaning_of(tile.element).shape)
        }
        self.covered: dict[Spot, Fixture] = {}
        self.fixtures: list[Label] = []
        self.notes: list[str] = []

    def add_to(self, blueprint: Blueprint) -> None:
        labels = self.labels
        # Stockpiles and farms come last, to take the floor that all else has left.
        for spot, label in labels.items():
            if not self._is_a_patch(label) and not (spot in self.covered and self._is_area(label)):
                self._place(spot, label, self._same_objects(spot) if self._is_area(label) else None)
        for spot in SPOTS:
            if spot not in self.covered and spot not in labels and (plain := self._label_of_element(spot)):
                self._place(spot, plain, self._alike(spot) if self._is_area(plain) else None)
        for spot, label in labels.items():
            if self._is_a_patch(label) and spot not in self.covered:
                self._place(spot, label, self._patch(spot, 0xFF))
        blueprint.rooms += self._rooms()
        # A wall is made only where it has a face, so that a board can be filled with solid and then carved.
        for (x, y), shape in self.shapes.items():
            near = ((x + dx, y + dy) for dx, dy in AROUND)
            if shape != WALL or any(on_board(*spot) and self.shapes.get(spot) != WALL for spot in near):
                blueprint.shapes[x, y, self.z] = shape
        blueprint.notes += self.notes

    def _note(self, spot: Spot, text: str) -> None:
        self.notes.append(f"{spot[0]},{spot[1]}{f' on level {1 - self.z}' if self.z else ''}: {text}")

    def _is_area(self, label: Label) -> bool:
        return label.fixture is not None and building_kind(self.raws, label.fixture.kind).is_area

    def _is_a_patch(self, label: Label) -> bool:
        return label.fixture is not None and is_a_patch(self.raws, label.fixture.kind)

    def _same_objects(self, start: Spot) -> list[Spot]:
        """List the objects that touch one and have its kind and name, as the tiles of a drawbridge do."""

        def identity(spot: Spot) -> tuple[str, str] | None:
            label = self.labels.get(spot)
            return (label.fixture.kind, label.tag) if label and label.fixture else None

        return flood(start, lambda spot: identity(spot) == identity(start))

    def _label_of_element(self, spot: Spot) -> Label | None:
        """As in ZZT a key goes with the doors of its colour: here it is a lever that is linked to them."""
        element, colour = self.ground[spot]
        _, kind, takes = meaning_of(element)
        if kind not in self.raws.buildings:
            return None
        label = Label(Fixture(kind, [], settings={"takes": takes} if takes else {}))
        if element == Kind.DOOR:
            label.tag = f"door {(colour & BACKGROUND) >> 4}"
        elif element == Kind.KEY:
            label.links = [f"door {colour & SHADE}"]
        return label

    def _alike(self, start: Spot) -> list[Spot]:
        return flood(start, lambda spot: self.ground[spot].element == self.ground[start].element)

    def _place(self, spot: Spot, label: Label, area: list[Spot] | None = None) -> None:
        for note in label.notes:
            self._note(spot, note)
        self.shapes[spot] = label.shape or self.shapes[spot]
        if not (fixture := label.fixture):
            return
        kind, reach = building_kind(self.raws, fixture.kind), self.raws.buildings[fixture.kind].size // 2
        if kind.is_construction and kind.terrain in SHAPE_OF_TERRAIN:
            self.shapes[spot] = SHAPE_OF_TERRAIN[kind.terrain]
            return
        square = [(spot[0] + dx * reach, spot[1] + dy * reach) for dx, dy in AROUND]
        spots = square if area is None else [there for there in area if there not in self.covered]
        if not spots or any(there in self.covered or not on_board(*there) for there in spots):
            self._note(spot, f"there is no room for the {fixture.kind}")
            return
        for there in spots:
            drawn = self.shapes.get(there, FLOOR) if not reach else FLOOR
            self.shapes[there], self.covered[there] = footing_for(kind, drawn), fixture
        fixture.places = [(x, y, self.z) for x, y in ([spot] if area is None else sorted(spots))]
        self.fixtures.append(label)

    def _patch(self, label: Spot, colour_bits: int) -> list[Spot]:
        """List what the name of a room or an area covers.

        That is the fake wall that it is on or beside, as far as that keeps its colour. With none, it is the
        floor as far as the walls and the doors.
        """
        ground = self.ground
        near = [label, *((label[0] + dx, label[1] + dy) for dx, dy in SIDES)]
        if not (
            fakes := [ground[spot] for spot in near if on_board(*spot) and ground[spot].element == Kind.FAKE]
        ):
            return flood(label, self._is_open_floor)
        colour = fakes[0].colour & colour_bits
        patch = flood(
            label,
            lambda spot: ground[spot].element == Kind.FAKE and ground[spot].colour & colour_bits == colour,
        )
        # Furniture that was placed before the fake wall was drawn has none under it.
        columns, rows = (range(min(axis), max(axis) + 1) for axis in zip(*patch, strict=True))
        bare = (spot for spot in self.labels if ground[spot].element == Kind.EMPTY and spot != label)
        return patch + [(x, y) for x, y in bare if x in columns and y in rows]

    def _is_open_floor(self, spot: Spot) -> bool:
        becomes = building_kind(self.raws, self.covered[spot].kind).terrain if spot in self.covered else None
        return self.shapes.get(spot) == FLOOR and (
            becomes is None or (WALKABLE[becomes] and not DAM[becomes])
        )

    def _rooms(self) -> list[RoomPlan]:
        rooms, taken = [], set[Spot]()
        for spot, label in self.labels.items():
            for kind in label.rooms:
                floor = sorted(there for there in self._patch(spot, FOREGROUND) if there not in taken)
                if 0 < len(floor) <= LARGEST_ROOM:
                    rooms.append(RoomPlan(kind, [(x, y, self.z) for x, y in floor]))
                    taken.update(floor)
                elif floor:
                    self._note(
                        spot, f"the {kind} has over {LARGEST_ROOM} tiles; close it with walls and doors"
                    )
                else:
                    self._note(spot, f"the {kind} is in another room; close it with walls and doors")
        return rooms
