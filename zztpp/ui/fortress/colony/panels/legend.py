"""The legend: what each symbol on the map stands for, drawn as the map draws it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from zztpp.fortress.colony.work.prospects import Outlook
from zztpp.fortress.content.raws import COLOURS, Raws
from zztpp.tiles import CellScreen
from zztpp.ui.fortress.picture import figures, links, plans, terrain
from zztpp.ui.toolkit.layout import Rect
from zztpp.ui.toolkit.list_view import FullList, Line, Piece
from zztpp.ui.toolkit.square_tiles.layers import TileLayer, Tiles, badge
from zztpp.ui.toolkit.styles import HEADING

from .additions import LEGEND_SYMBOLS, OTHERS, THE_GROUND, Symbol

COLUMN_WIDTH, SYMBOL_WIDTH = 25, 2


GROUND = (
    Symbol("undug", "undug", 0x08, terrain.UNDUG_WASHES[0]),
    Symbol("soil", "soil", 0x06, terrain.WALL_WASHES[6]),
    Symbol("rock", "rock", 0x07, terrain.WALL_WASHES[7]),
    Symbol("built wall", "masonry", 0x07, terrain.WALL_WASHES[7]),
    Symbol("smooth wall", "smooth wall", 0x07, terrain.WALL_WASHES[7]),
    Symbol("engraved wall", "engraved wall", 0x07, terrain.WALL_WASHES[7]),
    Symbol("floor", "floor", 0x07, terrain.FLOOR_WASHES[7]),
    Symbol("smooth floor", "smooth floor", 0x08, terrain.FLOOR_WASHES[7]),
    Symbol("engraved floor", "engraved floor", 0x06, terrain.FLOOR_WASHES[7]),
    Symbol("stair", "X", 0x0F),
    Symbol("ramp", "▲", 0x06),
    Symbol("tree", "tree ♠", 0x02, terrain.GRASS_WASHES[0]),
    Symbol("shrub", "shrub", 0x0E, terrain.GRASS_WASHES[0]),
    Symbol("water", "≈", 0x19, terrain.WATER_WASH),
    Symbol("water indoors, 7 deep", "7", 0x19, terrain.WATER_WASH),
    Symbol("brook, can be crossed", "~", 0x1B, terrain.WATER_WASH),
    Symbol("magma", "≈", 0x4E, terrain.MAGMA_WASH),
)
ORDERS = (
    Symbol("marked for work", "undug", plans.MARK_COLOUR, plans.MARK_WASH),
    Symbol("planned building", "Θ", 0x30),
    Symbol("tool: ready", "·", *plans.PREVIEWS[Outlook.READY]),
    Symbol("tool: would wait", "·", *plans.PREVIEWS[Outlook.WAITS]),
    Symbol("unsafe: the roof falls", "·", 0x4E),
    Symbol("linked with the cursor", links.WIRE, links.LINKED_COLOUR, links.WIRE_WASH),
    Symbol("tool: cannot", "·", *plans.PREVIEWS[Outlook.REFUSED]),
)
STRANGERS = (
    Symbol("enemy", "g", figures.SIDE_BACKS["foe"] | 0x0A),
    Symbol("guest", "h", figures.SIDE_BACKS["guest"] | 0x0B),
    Symbol("small animal", "f", 0x0C),
    Symbol("large animal", "B", 0x06),
)


def _professions() -> Iterator[Symbol]:
    titles = defaultdict(list)
    ranks = figures.CRAFTER, figures.LABOURER, figures.SOLDIER, figures.MAYOR, figures.CHILD
    for title, colour, drawing in (*figures.PROFESSIONS.values(), *ranks):
        titles[drawing, COLOURS[colour]].append(title)
    return (Symbol(", ".join(names), *look) for look, names in titles.items())


def _veins(raws: Raws) -> Iterator[Symbol]:
    for name, material in raws.all_materials.items():
        if material.veins or name in raws.of_family("metal", deep=True):
            is_dark = COLOURS[material.colour] == terrain.DARK_GREY
            look = (0x70, terrain.COAL_WASH) if is_dark else (COLOURS[material.colour], terrain.ORE_WASH)
            yield Symbol(name, "ore", *look)


def _sections(raws: Raws) -> dict[str, list[Symbol]]:
    signs = [Symbol(sign.meaning, "dwarf", 0x07, 0, badge(sign.glyph, sign.colour)) for sign in figures.SIGNS]
    sections = {
        f"Your {raws.plural(raws.founders)}": list(_professions()),
        "What ails them": signs,
        OTHERS: list(STRANGERS),
        THE_GROUND: list(GROUND),
        "Veins": list(_veins(raws)),
        "Rooms": [Symbol(kind, "·", *plans.ROOM_TINTS.get(kind, plans.OTHER_ROOM)) for kind in raws.rooms],
        "Orders": list(ORDERS),
        "Buildings": [Symbol(kind, facts.glyph, 0x0E) for kind, facts in raws.buildings.items()],
        "Goods, in the colour of their material": [
            Symbol(kind, facts.glyph, 0x07) for kind, facts in raws.items.items()
        ],
    }
    for heading, rule in LEGEND_SYMBOLS:
        sections.setdefault(heading, []).extend(rule(raws))
    return sections


class Legend(FullList):
    title = "What the map shows"

    def __init__(self, raws: Raws) -> None:
        super().__init__()
        self.raws = raws
        self._symbols: dict[int, list[Symbol]] = {}
        """By line, the symbols whose meanings it has."""

    def make_lines(self) -> list[Line]:
        lines, across = list[Line](), self.body.width // COLUMN_WIDTH
        self._symbols = {}
        for heading, symbols in _sections(self.raws).items():
            lines.append([Piece(heading, HEADING)])
            for start in range(0, len(symbols), across):
                self._symbols[len(lines)] = row = symbols[start : start + across]
                lines.append([Piece(f"{'':{SYMBOL_WIDTH}} {s.meaning}".ljust(COLUMN_WIDTH)) for s in row])
            lines.append([])
        return lines

    def move(self, lines: int) -> None:
        """There is nothing to choose, so the arrows scroll at once."""
        self.first += lines
        self.go_to(self.first if lines < 0 else self.first + self.body.height - 1)

    def scroll(self, lines: int) -> None:
        self.move(lines)

    def draw(self, screen: CellScreen) -> None:
        super().draw(screen)
        body, side = self.body, self.app.canvas.cell[1]
        for index, row in enumerate(body.rows, start=self.first):
            for number, symbol in enumerate(self._symbols.get(index, ())):
                tiles = Tiles(1, 1)
                tiles.put(0, 0, symbol.shape, symbol.colour, symbol.badge)
                tiles.washes[:] = symbol.wash
                place = Rect(body.left + number * COLUMN_WIDTH, row, SYMBOL_WIDTH, 1)
                self.app.show_layer(screen, TileLayer(place, tiles, (side, side)))
