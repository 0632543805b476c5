"""The lists of every creature in sight, and of the standing alerts."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from zztpp.fortress.colony.alerts import Alert, Severity, standing_alerts
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.prose import capital
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.map.terrain import HIDDEN
from zztpp.tiles.cp437 import GLYPHS
from zztpp.ui.fortress.picture.figures import look_of
from zztpp.ui.toolkit.keymap import Keymap
from zztpp.ui.toolkit.list_view import FullList, Line, Piece, flowed
from zztpp.ui.toolkit.square_tiles.shapes import plain_glyphs
from zztpp.ui.toolkit.styles import BAD, DIM, HEADING, LINK, TEXT

from .pointing import activity, titled

SIDES = {
    "foe": "Enemies",
    "captive": "Prisoners",
    "guest": "Guests",
    "colony": "",
    "tame": "Tame",
    "wild": "Wildlife",
}
"""The sides in the order of the list, with their headings. The dwarves go by the name of their race."""
SEVERITY_COLOURS = {Severity.DANGER: BAD, Severity.WARNING: HEADING, Severity.NOTICE: LINK}
WIDEST_NAME = 38
Action = Callable[[Creature], object]


class SightList(FullList):
    """Every creature that is not hidden in the rock, with what it is doing. Enemies come first."""

    def __init__(self, fort: Fort, go_to: Action, follow: Action, inspect: Action) -> None:
        super().__init__()
        self.fort, self.visit, self.follow, self.inspect = fort, go_to, follow, inspect
        self._by_line: dict[int, Creature] = {}

    def opened(self) -> None:
        super().opened()
        self.go_to(1)

    def make_lines(self) -> list[Line]:
        fort, lines = self.fort, list[Line]()
        marks = fort.ground.marks
        seen = [one for one in fort.creatures.values() if not (one.unseen or marks[one.cell] & HIDDEN)]
        width = min(max((len(titled(fort, creature)) for creature in seen), default=0), WIDEST_NAME)
        self.title, self.heading = f"{len(seen)} in sight", f"   {'Who':<{width}} Level  Doing"
        self._by_line = {}
        for side, heading in SIDES.items():
            if creatures := [creature for creature in seen if creature.side == side]:
                heading = heading or capital(fort.raws.plural(fort.raws.founders))
                lines.append([Piece(f"{heading}: {len(creatures)}", HEADING)])
                for creature in sorted(creatures, key=lambda creature: creature.species):
                    for line in self._lines_of(creature, width):
                        self._by_line[len(lines)] = creature
                        lines.append(line)
        return lines

    def _lines_of(self, creature: Creature, width: int) -> list[Line]:
        fort, look = self.fort, look_of(self.fort, creature)
        sign = Piece(GLYPHS[look.badge >> 8], look.badge & 0xFF) if look.badge else Piece(" ", look.colour)
        name = titled(fort, creature).ljust(width)
        start = [
            Piece(GLYPHS[plain_glyphs()[look.shape]], look.colour),
            sign,
            Piece(" "),
            Piece(name, BAD if creature.side == "foe" else LINK, partial(self.visit, creature)),
            Piece(f" {creature.z - fort.entrance // fort.ground.up:>+5}  ", DIM),
        ]
        indent = sum(len(piece.text) for piece in start)
        first, *rest = flowed([Piece(activity(fort, creature), TEXT)], self.body.width - indent)
        return [start + first, *([Piece(" " * indent), *line] for line in rest)]

    def act(self, action: Action) -> None:
        if creature := self._by_line.get(self.index):
            action(creature)

    keymap: Keymap[SightList] = Keymap(FullList.keymap)
    keymap.add("enter z", "Go to", lambda view: view.act(view.visit))
    keymap.add("f", "Follow", lambda view: view.act(view.follow))
    keymap.add("v", "Read about", lambda view: view.act(view.inspect))


class AlertList(FullList):
    title = "Standing alerts"

    def __init__(self, fort: Fort, answer: Callable[[Alert], object]) -> None:
        super().__init__()
        self.fort, self.answer = fort, answer

    def make_lines(self) -> list[Line]:
        lines: list[Line] = []
        for alert in standing_alerts(self.fort):
            text = Piece(f"{alert.text}. ", SEVERITY_COLOURS[alert.severity], partial(self.answer, alert))
            lines += flowed([text, Piece(alert.advice)], self.prose_width, indent=2)
        return lines or [[Piece("All is well.", DIM)]]

    keymap: Keymap[AlertList] = Keymap(FullList.keymap)
    keymap.add("enter", "Go to", FullList.choose)
