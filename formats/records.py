"""The plain records that files are read into."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import ClassVar, NamedTuple, Self

ENCODING = "cp437"
WIDTH, HEIGHT = 60, 25
AREA = WIDTH * HEIGHT
SUPER_WIDTH, SUPER_HEIGHT = 96, 80
KEY_COUNT, FLAG_COUNT = 7, 10
NAME_ROOM, TITLE_ROOM, MESSAGE_ROOM = 20, 50, 58


class FormatError(ValueError):
    """The bytes are not the file that they should be, or no file can hold the record."""


class StoredText(str):
    """This string remembers the field that it was read from, with the junk after its end."""

    raw: bytes


class Tile(NamedTuple):
    element: int = 0
    colour: int = 0


@dataclass(slots=True)
class Stat:
    """A stat makes a tile act. It has no element of its own: that is the tile at (x, y)."""

    x: int = 0
    y: int = 0
    step_x: int = 0
    step_y: int = 0
    cycle: int = 0
    p1: int = 0
    p2: int = 0
    p3: int = 0
    follower: int = -1
    leader: int = -1
    under: Tile = field(default_factory=Tile)
    program: bytes = b""
    """Lines end in CR."""
    position: int = 0
    """The program goes on from this byte, or is halted if this is -1."""
    bound_to: int = 0
    """Unless this is 0, it is the index of the stat whose program this one shares."""
    address: int = 0
    unused: bytes = bytes(8)


@dataclass(slots=True)
class Settings:
    """These are a board's rules. Switches are numbers, as a file may hold any non-zero byte for true."""

    max_shots: int = 255
    dark: int = 0
    exits: tuple[int, ...] = (0, 0, 0, 0)
    """These are the boards to the north, south, west and east, with 0 for none."""
    reenter: int = 0
    message: str = ""
    entry_x: int = 0
    entry_y: int = 0
    time_limit: int = 0
    unused: bytes = bytes(16)
    camera_x: int = field(default=1, kw_only=True)
    camera_y: int = field(default=1, kw_only=True)
    """This is the top left tile in view. Only Super ZZT stores it, and it has no `dark` or `message`."""


@dataclass(slots=True)
class Board:
    """`board[x, y]` is the tile there, counting from (1, 1). Stat 0 is the player."""

    width: ClassVar[int] = WIDTH
    height: ClassVar[int] = HEIGHT
    """A game with boards of another size has a subclass that says so."""

    title: str = ""
    elements: bytearray = field(default_factory=lambda: bytearray(AREA), repr=False)
    """The tiles are stored row by row, here and in `colours`."""
    colours: bytearray = field(default_factory=lambda: bytearray(AREA), repr=False)
    settings: Settings = field(default_factory=Settings)
    stats: list[Stat] = field(default_factory=list)
    damage: str = field(default="", compare=False)
    """If the board could be read only in part, this says why."""
    source: bytes | None = field(default=None, compare=False, repr=False)
    """It was read from these bytes, which are written again as long as they mean the same."""

    @classmethod
    def blank(cls) -> Self:
        """Make a board of empty tiles, with no stats."""
        area = cls.width * cls.height
        return cls(elements=bytearray(area), colours=bytearray(area))

    def __getitem__(self, place: tuple[int, int]) -> Tile:
        at = self._offset(*place)
        return Tile(self.elements[at], self.colours[at])

    def __setitem__(self, place: tuple[int, int], tile: tuple[int, int]) -> None:
        at = self._offset(*place)
        self.elements[at], self.colours[at] = tile

    @classmethod
    def has_place(cls, x: int, y: int) -> bool:
        return 1 <= x <= cls.width and 1 <= y <= cls.height

    def _offset(self, x: int, y: int) -> int:
        if not (1 <= x <= self.width and 1 <= y <= self.height):
            raise IndexError(f"({x}, {y}) is off the board")
        return (y - 1) * self.width + x - 1

    def copy(self) -> Board:
        return replace(
            self,
            elements=self.elements.copy(),
            colours=self.colours.copy(),
            settings=replace(self.settings),
            stats=[replace(stat) for stat in self.stats],
        )


@dataclass(slots=True)
class SuperBoard(Board):
    """A board of Super ZZT."""

    width: ClassVar[int] = SUPER_WIDTH
    height: ClassVar[int] = SUPER_HEIGHT

    elements: bytearray = field(default_factory=lambda: bytearray(SUPER_WIDTH * SUPER_HEIGHT), repr=False)
    colours: bytearray = field(default_factory=lambda: bytearray(SUPER_WIDTH * SUPER_HEIGHT), repr=False)


def on_board(x: int, y: int) -> bool:
    """Return whether a board of ZZT 3.2 has this place."""
    return 1 <= x <= WIDTH and 1 <= y <= HEIGHT


def owner_of(stats: list[Stat], index: int) -> int | None:
    """Return the index of the stat that holds this one's program, or None if its bindings lead nowhere."""
    for _ in stats:
        if not stats[index].bound_to:
            return index
        index = stats[index].bound_to
        if index >= len(stats):
            break
    return None


def owner_in_order(stats: list[Stat], index: int) -> int | None:
    """Do as `owner_of` for Super ZZT, which follows each binding only once, from the first stat to the last.

    QUIRK(bindings_resolve_once): a binding to a later stat that is itself bound leads nowhere.
    """
    while target := stats[index].bound_to:
        if target >= len(stats) or (target >= index and stats[target].bound_to):
            return None
        index = target
    return index


def binding_as_stored(stats: list[Stat], index: int) -> int:
    """Return what ZZT saves for a binding that leads nowhere."""
    return stats[index].bound_to


def binding_taken_over(stats: list[Stat], index: int) -> int:
    """Return what Super ZZT saves for one: the binding of the stat that it names, which may work later."""
    while 0 < (target := stats[index].bound_to) < index:
        index = target
    return stats[target].bound_to if target < len(stats) else target


@dataclass(slots=True)
class Header:
    """The header holds what belongs to a whole world or saved game."""

    ammo: int = 0
    gems: int = 0
    keys: list[int] = field(default_factory=lambda: [0] * KEY_COUNT)
    """The keys are blue, green, cyan, red, purple, yellow and white."""
    health: int = 100
    current_board: int = 0
    torches: int = 0
    torch_ticks: int = 0
    energizer_ticks: int = 0
    score: int = 0
    name: str = ""
    flags: list[str] = field(default_factory=lambda: [""] * FLAG_COUNT)
    """An empty string is an unused slot."""
    time_passed: int = 0
    time_mark: int = 0
    saved_game: int = 0
    spare: bytes = field(default=bytes(2), repr=False)
    unused: bytes = field(default=bytes(14), repr=False)
    stones: int = field(default=-1, kw_only=True)
    """Only Super ZZT has stones of power, and it has no torches. Below 0, the counter is hidden."""
    second_spare: bytes = field(default=bytes(2), repr=False, kw_only=True)


@dataclass(slots=True)
class HighScore:
    name: str = ""
    score: int = -1
