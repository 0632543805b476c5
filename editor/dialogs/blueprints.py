"""The palette of a fortress's things, and the legend that says what a board means as a blueprint."""

from __future__ import annotations

from dataclasses import replace
from itertools import product

from zztpp.editor.canvas import glyph_and_colour
from zztpp.editor.model import blueprints
from zztpp.editor.model.blueprints import Swatch
from zztpp.editor.model.board_edits import Thing, player_spot, tile_beneath
from zztpp.editor.state import Editor
from zztpp.formats.blueprint_mark import mark_as_blueprint
from zztpp.formats.records import WIDTH
from zztpp.fortress.colony.blueprints.records import FLOOR
from zztpp.fortress.colony.blueprints.settings import SETTINGS, remembers
from zztpp.fortress.content.raws import Raws
from zztpp.fortress.tools.blueprints import legend
from zztpp.tiles import CellScreen
from zztpp.tiles.cp437 import GLYPHS
from zztpp.ui.toolkit.dialogs import Menu, wrapped
from zztpp.ui.toolkit.layout import COLUMNS, Rect
from zztpp.ui.toolkit.list_view import Line, ListView, Piece
from zztpp.ui.toolkit.styles import BAD, DIALOG_HEADING, DIALOG_TEXT, DIM, FormStyle, ListStyle
from zztpp.zzt.classic.elements import ELEMENTS
from zztpp.zzt.state.kinds import Kind

NAME_WIDTH, TEXT_WIDTH, FRAME_COLOUR = 14, 52, 0x07
MOST_NAMED = 3
WORKSHOP_FRAME = dict(zip(product((-1, 0, 1), repeat=2), "┌│└─ ─┐│┘", strict=True))
OBJECTS = """\
An object is what its name says: @bed, or @lever gate, which names it too. An object with commands is an \
automaton.
@bedroom or @stockpile covers the patch of fake wall that it is on. With none, it goes as far as the \
walls and doors.
A drawbridge is an @drawbridge on each of its tiles.
The player is the handle, which the cursor holds when you stamp.
Each board after the title is a level, from the top down. B adds one."""


def raws_of(editor: Editor) -> Raws:
    """Return the data of the fortress that opened the editor, or else the game's own."""
    return editor.raws or blueprints.standard_raws()


class Wide(ListView):
    """A dialog as wide as the board, which lists from its top."""

    style: ListStyle = FormStyle()

    @property
    def outline(self) -> Rect:
        return super().outline._replace(left=(self.area.width - COLUMNS) // 2, width=WIDTH)


class Legend(Wide):
    title, see_through = "A board as a blueprint", True

    def __init__(self, text: list[Line]) -> None:
        super().__init__()
        self.text = text

    def make_lines(self) -> list[Line]:
        return self.text


class Palette(Wide, Menu):
    """Choosing a thing puts it at the cursor, and picks it up to draw with."""

    footer = "Type a name, or choose; Enter places"

    def __init__(self, editor: Editor) -> None:
        self.editor, self.swatches = editor, list(blueprints.swatches(raws_of(editor)))
        super().__init__("Fortress things", [swatch.name for swatch in self.swatches], self._place)

    def make_lines(self) -> list[Line]:
        lines = []
        for swatch in self.swatches:
            glyph, colour = glyph_and_colour(self.editor.game, swatch.thing)
            name = Piece(f"{swatch.name:<{NAME_WIDTH}}", DIALOG_TEXT)
            lines.append([name, Piece(GLYPHS[glyph], colour), Piece(f" {swatch.about}", DIM)])
        return lines

    def _place(self, index: int) -> None:
        place_swatch(self.editor, self.swatches[index])


def place_swatch(editor: Editor, swatch: Swatch) -> None:
    board, (x, y), (tile, stat) = editor.board, editor.cursor, swatch.thing
    mark_as_blueprint(board, legend.FORMAT.version)
    if tile.element == Kind.FAKE:
        tile = tile._replace(colour=editor.brush.colour)  # Patches that touch are told apart by colour.
    editor.brush.pick_up(Thing(tile, stat))
    if editor.cursor == player_spot(board):
        if not stat:
            board.stats[0].under = tile
        editor.app.say(
            "Nothing stands on the handle. Space draws it elsewhere." if stat else "It is under the handle."
        )
        return
    around = [(x + dx * swatch.reach, y + dy * swatch.reach) for dx, dy in WORKSHOP_FRAME]
    walls = [
        spot
        for spot in around
        if board.has_place(*spot) and legend.meaning_of(board[spot].element).shape != FLOOR
    ]
    editor.put(dict.fromkeys(walls if swatch.reach else (), Thing(legend.BARE_FLOOR)))
    if stat and board[x, y].element == Kind.PASSAGE and tile_beneath(board, (x, y)).element == Kind.EMPTY:
        stat = replace(stat, under=board[x, y])  # A hatch goes on a stair.
    if editor.plot(Thing(tile, stat)):
        more = "E edits its name, links and settings." if stat else "Tab draws."
        editor.app.say(f"Space places another. {more}")


def mistakes_of(editor: Editor) -> list[str]:
    return blueprints.mistakes_in(raws_of(editor), editor.draft)


def legend_page(editor: Editor) -> Legend:
    """List the blueprint's mistakes, if it has any, and then what everything stands for."""
    raws, lines = raws_of(editor), list[Line]()

    def write(text: str, colour: int = DIALOG_TEXT) -> None:
        lines.extend([Piece(line, colour)] for line in wrapped(text, TEXT_WIDTH))

    for mistake in mistakes_of(editor):
        write(mistake, BAD)
    meanings: dict[str, list[int]] = {FLOOR: [Kind.EMPTY]}
    for element, (shape, building, takes) in legend.MEANINGS.items():
        if not building or building in raws.buildings:
            words = f"{takes} pile" if takes else building or blueprints.SHAPE_WORDS.get(shape) or str(shape)
            meanings.setdefault(words, []).append(element)
    for words, elements in meanings.items():
        names = ", ".join(ELEMENTS[element].name for element in elements[:MOST_NAMED])
        glyph = GLYPHS[ELEMENTS.glyph[elements[0]]]
        lines.append([Piece(f"{glyph} {words:<{NAME_WIDTH}}", DIALOG_HEADING), Piece(names, DIALOG_TEXT)])
    write(f"A key works the doors of its colour.\n\n{OBJECTS}\n")
    write("Lines in an object", DIALOG_HEADING)
    write(f"{legend.LINK_WORD} NAME: a lever or a plate works all that has that name.")
    for setting in SETTINGS:
        kinds = ", ".join(kind for kind in raws.buildings if remembers(raws, kind, setting.record))
        write(f"{setting.word} ({kinds}): {' '.join(setting.choices)}")
    return Legend(lines)


def draw_workshop_frames(editor: Editor, picture: CellScreen) -> None:
    """Show the floor that each workshop takes around its object."""
    board = editor.board
    for x, y in blueprints.workshops_on(raws_of(editor), board):
        for (dx, dy), line in WORKSHOP_FRAME.items():
            spot = x + dx, y + dy
            if board.has_place(*spot) and board[spot].element not in (Kind.OBJECT, Kind.PLAYER, Kind.DOOR):
                picture.write(spot[0] - 1, spot[1] - 1, line, FRAME_COLOUR)


def meaning_at_cursor(editor: Editor) -> str:
    return blueprints.meaning_at(raws_of(editor), editor.board, editor.cursor)
