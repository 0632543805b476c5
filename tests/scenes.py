"""Drawn tests: one legend, games built from pictures, and pictures taken of games.

    game = scene("@.L", L=piece(p1=9), ammo=5)
    game.press("shift+right")
    assert picture(game) == "@.."

A picture's first tile is (1, 1), and solid wall fills the rest of the board. Stats follow the player in
reading order, and act on every tick unless given a cycle.
"""

from dataclasses import fields
from functools import cache
from inspect import cleandoc
from itertools import count
from typing import NamedTuple

from zztpp.formats import Board, BoardList, Settings, Stat, Tile, World, parse_world
from zztpp.formats.records import AREA, HEIGHT, WIDTH
from zztpp.zzt.classic.ruleset import CLASSIC
from zztpp.zzt.game import Game
from zztpp.zzt.sound.music import Sound
from zztpp.zzt.state.events import Notice, Saved

NORTH, SOUTH, WEST, EAST, IDLE = (0, -1), (0, 1), (-1, 0), (1, 0), (0, 0)
OUTSIDE = Tile(21, 0x08)
PARKED = WIDTH, HEIGHT
"""If a picture has no @, the player waits here, walled in and out of sight."""


class Piece(NamedTuple):
    element: int
    colour: int = 0x0E
    stat: dict | None = None


def _facing(element, symbols):
    steps = zip(symbols, (EAST, WEST, NORTH, SOUTH), strict=True)
    return {symbol: Piece(element, 0x0F, {"step": step}) for symbol, step in steps}


LEGEND = {
    ".": Piece(0, 0x00),  # empty
    "E": Piece(1),  # board edge
    "τ": Piece(2),  # message timer
    "M": Piece(3, 0x07, {}),  # monitor
    "@": Piece(4, 0x1F, {}),  # the first is the player, and any others are clones
    "ä": Piece(5, 0x03),  # ammo
    "¥": Piece(6, 0x06),  # torch
    "♦": Piece(7),  # gem
    "K": Piece(8, 0x09),  # blue key
    "D": Piece(9, 0x1F),  # blue door
    "Φ": Piece(10, 0x0F, {}),  # scroll
    "P": Piece(11, 0x1F, {"cycle": 0}),  # passage
    "U": Piece(12, 0x0F, {"step": WEST, "p1": 5, "p2": 8}),  # duplicator, about to copy from west to east
    "X": Piece(13, stat={}),  # bomb
    "⌂": Piece(14, 0x05),  # energizer
    "*": Piece(15, 0x0F, {"p2": 101}),  # star, about to move
    "↻": Piece(16, stat={}),  # conveyors
    "↺": Piece(17, stat={}),
    "°": Piece(18, 0x0F, {}),  # the player's bullets
    **_facing(18, "→←↑↓"),
    "~": Piece(19, 0x9F),  # water
    "♣": Piece(20, 0x20),  # forest
    "#": Piece(21),  # solid
    "=": Piece(22),  # normal
    "%": Piece(23),  # breakable
    "O": Piece(24),  # boulder
    "↕": Piece(25),  # sliders
    "↔": Piece(26),
    ":": Piece(27, 0x2E),  # fake, on green
    "I": Piece(28),  # invisible
    "W": Piece(29, stat={"step": EAST}),  # blink wall
    **_facing(30, "><^v"),  # transporters
    "+": Piece(31),  # line
    "/": Piece(32, 0x0A),  # ricochet
    "═": Piece(33),  # horizontal ray
    "B": Piece(34, 0x06, {}),  # bear
    "R": Piece(35, 0x0D, {}),  # ruffian
    "☻": Piece(36, stat={}),  # an object with no letter
    "J": Piece(37, stat={}),  # slime
    "S": Piece(38, 0x07, {"under": Tile(19, 0x9F)}),  # shark, in water
    "G": Piece(39, stat={}),  # spinning gun
    **_facing(40, "►◄▲▼"),  # pushers
    "L": Piece(41, 0x0C, {}),  # lion
    "T": Piece(42, 0x0B, {}),  # tiger
    "║": Piece(43),  # vertical ray
    "H": Piece(44, stat={}),  # head
    "s": Piece(45, stat={}),  # segment
    "?": Piece(46),  # unused
    **{str(number): Piece(46 + number, ord("x")) for number in range(1, 8)},  # text
}


def piece(symbol=None, colour=None, statless=False, **stat):
    """Return a symbol of the legend with changes. With no symbol, it is the letter that it is given to."""

    def make(letter):
        name = symbol or letter
        usual = LEGEND.get(name) or Piece(36, stat={"p1": ord(name)})
        values = None if statless or (usual.stat is None and not stat) else (usual.stat or {}) | stat
        return Piece(usual.element, usual.colour if colour is None else colour, values)

    return make


def art(text):
    return cleandoc(text)


def program(text):
    """Return the lines of a text, each ending in CR. Bytes are left as they are."""
    return text if isinstance(text, bytes) else (cleandoc(text) + "\n").replace("\n", "\r").encode("cp437")


def stat_of(x, y, values):
    values = {"cycle": 1, "step": IDLE, "program": b""} | values
    values["step_x"], values["step_y"] = values.pop("step")
    return Stat(x, y, **values | {"program": program(values["program"])})


def room(drawing, at=(1, 1), order="", **details):
    """Make a board. A detail is a setting, or says what a letter is: a `piece`, or an object's program.

    Stats drawn with the symbols in `order` come first, in that order.
    """
    board = Board("Room", bytearray([OUTSIDE.element]) * AREA, bytearray([OUTSIDE.colour]) * AREA)
    board.settings = Settings(**{name: value for name, value in details.items() if len(name) > 1})
    player, others = None, []
    for y, row in enumerate(art(drawing).split("\n"), start=at[1]):
        for x, symbol in enumerate(row, start=at[0]):
            detail = details.get(symbol) or piece()
            drawn = (detail if callable(detail) else piece(program=detail))(symbol)
            board[x, y] = drawn.element, drawn.colour
            if symbol == "@" and player is None:
                player = stat_of(x, y, drawn.stat)
            elif drawn.stat is not None:
                others.append(((order + symbol).index(symbol), stat_of(x, y, drawn.stat)))
    if player is None:
        board[PARKED], player = LEGEND["@"][:2], stat_of(*PARKED, {})
    board.stats = [player, *(stat for _, stat in sorted(others, key=lambda other: other[0]))]
    board.settings.entry_x, board.settings.entry_y = player.x, player.y
    return board


def world(*rooms, title=None, **header):
    """The rooms are boards 1, 2 and so on, and play starts in the first."""
    return World(
        **{"name": "TEST", "current_board": 1} | header, boards=BoardList([title or room("@"), *rooms])
    )


def next_seed(seed):
    return (seed * 134775813 + 1) % 2**32


@cache
def _seed_for(rolls):
    for start in count():
        seed = start
        if all(((seed := next_seed(seed)) >> 16) % sides == result for sides, result in rolls):
            return start
    return None


class Scene(Game):
    """A game with a few conveniences for tests."""

    def press(self, *keys):
        """Take one step for each key, and return all the events."""
        return [event for key in keys for event in self.step(key)]

    def wait(self, ticks=1):
        return self.press(*"." * ticks)

    def type(self, text):
        """Type the characters, and then press Enter."""
        return self.press(*({" ": "space", ".": "period"}.get(key, key) for key in text), "enter")

    def roll(self, *rolls):
        """Run a tick whose draws are these (sides, result) pairs, and check that it makes no others."""
        self.random.seed = seed = _seed_for(rolls)
        events = self.wait()
        for _ in rolls:
            seed = next_seed(seed)
        assert self.random.seed == seed, f"the tick did not make exactly {len(rolls)} draws"
        return events

    def stat(self, index):
        """Return a copy of a stat, as a save would hold it."""
        return self.board.record().stats[index]

    def cell(self, x, y):
        """Return the glyph and colour that the screen shows for a tile."""
        return self.screen.get(x - 1, y - 1)

    def row(self, number, start=0, stop=80):
        return self.screen.text().split("\n")[number][start:stop]

    def save(self):
        """Press S and Enter, and read the file."""
        (saved,) = (event for event in self.press("s", "enter") if isinstance(event, Saved))
        return parse_world(saved.data)

    @property
    def place(self):
        return self.board.player.x, self.board.player.y

    @property
    def message(self):
        return self.board.settings.message

    @property
    def flags(self):
        return [flag for flag in self.world.flags if flag]


def scene(drawing, *more_rooms, ruleset=CLASSIC, **details):
    """Make a game that is about to run tick 1, unpaused. Details are those of `room` and of `world`."""
    header = {field.name: details.pop(field.name) for field in fields(World) if field.name in details}
    first = drawing if isinstance(drawing, Board) else room(drawing, **details)
    drawn = world(first.copy(), *more_rooms, **header)
    # Only a step ends the opening pause, so the player starts beside its place and steps in.
    board = drawn.boards[1]
    player = board.stats[0]
    place, under, (dx, key) = (
        (player.x, player.y),
        player.under,
        (1, "left") if player.x == 1 else (-1, "right"),
    )
    player.x += dx
    player.under, board[player.x, player.y], board[place] = board[player.x, player.y], board[place], Tile()
    game = Scene(ruleset=ruleset)
    game.restore(drawn)
    game.step(key)
    game.board.player.under_element, game.board.player.under_colour = under
    game.fresh_world, game.tick = world(first, *more_rooms, **header), 1
    return game


def picture(source):
    """Draw a game's live board or a board record, without the outside. Objects show their letters."""
    board = source if isinstance(source, Board) else source.board.record()
    tiles = enumerate(zip(board.elements, board.colours, strict=True))
    inside = {(at % WIDTH + 1, at // WIDTH + 1) for at, tile in tiles if tile != OUTSIDE} - {PARKED}
    columns, rows = (range(min(axis), max(axis) + 1) for axis in zip(*inside, strict=True))
    stats = {(stat.x, stat.y): stat for stat in reversed(board.stats)}
    return "\n".join("".join(_symbol(board[x, y].element, stats.get((x, y))) for x in columns) for y in rows)


def _symbol(element, stat):
    if element == LEGEND["☻"].element and stat and chr(stat.p1).islower():
        return chr(stat.p1)
    step = stat and (stat.step_x, stat.step_y)
    kin = [symbol for symbol, drawn in LEGEND.items() if drawn.element == element]
    return next(
        (s for s in kin if step and (LEGEND[s].stat or {}).get("step") == step), kin[0] if kin else "¿"
    )


def sounds(events):
    """Return each sound offered, as its priority and its note:length bytes, such as "2 48:1 49:1"."""
    return [
        " ".join([str(event.priority), *map("{}:{}".format, event.notes[::2], event.notes[1::2])])
        for event in events
        if isinstance(event, Sound)
    ]


def notices(events):
    return [event.text for event in events if isinstance(event, Notice)]
