"""Drawn tests for Super ZZT. They are as in tests/scenes.py, but the rest of the board is empty.

A picture's first tile is (40, 30) unless `at` says otherwise, and it must have an @.
"""

from dataclasses import fields

from tests import scenes
from tests.scenes import Piece, Scene, art, piece
from zztpp.formats import SUPER_ZZT, Settings, SuperBoard, World
from zztpp.formats.world import world_of

RENUMBERED = {15: 72, 18: 69, 33: 70, 43: 71}
LEGEND = {
    **{
        symbol: drawn._replace(element=RENUMBERED.get(drawn.element, drawn.element))
        for symbol, drawn in scenes.LEGEND.items()
        if not symbol.isdigit()
    },
    ",": Piece(47, 0x6E),  # floor
    "⇒": Piece(51, 0x19),  # water that flows east
    "ö": Piece(59, 0x0D, {}),  # roton
    "☼": Piece(62, 0x0F, {}),  # spider
    "┼": Piece(63, 0x07),  # web
    "Z": Piece(64, 0x0F, {}),  # stone
}
CORNER = 40, 30


def room(drawing, at=CORNER, **details):
    """Make a board. A detail is a setting, or gives a symbol a program or the fields of its stat."""
    board = SuperBoard(
        "Room", settings=Settings(**{name: value for name, value in details.items() if len(name) > 1})
    )
    for y, row in enumerate(art(drawing).split("\n"), start=at[1]):
        for x, symbol in enumerate(row, start=at[0]):
            drawn, detail = LEGEND.get(symbol) or piece()(symbol), details.get(symbol, {})
            board[x, y] = drawn.element, drawn.colour
            if drawn.stat is not None:
                values = drawn.stat | (detail if isinstance(detail, dict) else {"program": detail})
                board.stats.insert(0 if symbol == "@" else len(board.stats), scenes.stat_of(x, y, values))
    return board


def world(*rooms, title=None, **header):
    """The rooms are boards 1, 2 and so on, and play starts in the first."""
    made = world_of([title or room("@"), *rooms], SUPER_ZZT)
    for name, value in ({"name": "TEST", "current_board": 1} | header).items():
        setattr(made, name, value)
    return made


class SuperScene(Scene):
    @property
    def camera(self):
        return self.board.settings.camera_x, self.board.settings.camera_y

    @property
    def message(self):
        return self.display.message(self)

    def cell(self, x, y):
        return self.screen.get(*self.viewport.screen_place(x, y))

    def strip(self, length, at=CORNER):
        """Draw so many tiles of one row. Objects show their letters."""
        symbols = {drawn.element: symbol for symbol, drawn in reversed(LEGEND.items())}
        board, y = self.board, at[1]
        tiles = ((x, board.element_at(x, y)) for x in range(at[0], at[0] + length))
        return "".join(
            chr(board.stat_at(x, y).p1) if element == 36 else symbols[element] for x, element in tiles
        )


def scene(drawing, *more_rooms, **details):
    """Make a game that is about to run a tick, unpaused. Details are those of `room` and of `world`."""
    header = {field.name: details.pop(field.name) for field in fields(World) if field.name in details}
    game = SuperScene()
    game.start(world(room(drawing, **details), *more_rooms, **header), paused=False)
    game.display.hide_pausing(game)
    return game
