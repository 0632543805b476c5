"""Making the things that the menus of elements place. `games/` has the menus themselves."""

from __future__ import annotations

from zztpp.editor.model.board_edits import Thing
from zztpp.editor.model.brush import Brush
from zztpp.editor.model.games.facts import GameFacts, Item
from zztpp.formats import Stat, Tile
from zztpp.tiles.directions import NORTH
from zztpp.zzt.state.kinds import FOREGROUND, Kind, white_on

BRIGHT = 8
PROGRAMMED = Kind.OBJECT, Kind.SCROLL


def default_stat(game: GameFacts, element: int, last_used: Stat | None = None) -> Stat:
    """Make a new stat for an element. It copies the settings of `last_used`, so one lion is like the last."""
    cycle = game.elements[element].cycle
    stat = Stat(cycle=-1 if cycle is None else cycle)
    for _, field, control, default in game.settings.get(element, ()):
        if field == "step":
            stat.step_x, stat.step_y = (last_used.step_x, last_used.step_y) if last_used else NORTH
        elif control not in ("stars", "switch"):
            setattr(stat, field, getattr(last_used, field) if last_used else default)
    return stat


def make_thing(item: Item, brush: Brush, last_used: Stat | None = None) -> Thing:
    """Make the thing that a menu's item places, in the brush's colour or in its default one."""
    game = brush.game
    facts, colour = game.elements[item.element], brush.colour
    if brush.default_colours:
        if facts.colours_background:
            colour = white_on(colour & FOREGROUND | BRIGHT)
        elif item.element in game.usual_colours:
            colour = game.usual_colours[item.element]
        elif facts.colour is not None:
            colour = facts.colour
    has_stat = facts.cycle is not None and not item.statless
    return Thing(
        Tile(item.element, colour), default_stat(game, item.element, last_used) if has_stat else None
    )
