"""What the author can place: the three menus of elements, their default stats, and their named settings."""

from __future__ import annotations

from typing import Literal, NamedTuple

from zztpp.editor.model.board_edits import Thing
from zztpp.editor.model.brush import Brush
from zztpp.formats import Stat, Tile
from zztpp.tiles.directions import NORTH
from zztpp.zzt.classic.elements import ELEMENTS
from zztpp.zzt.state.kinds import FOREGROUND, Kind, white_on

WATER_COLOUR = 0xF9
BRIGHT = 8


class Item(NamedTuple):
    """One line of a menu."""

    key: str
    element: int
    label: str = ""
    statless: bool = False
    """It gets no stat, though its element usually has one."""

    @property
    def name(self) -> str:
        return self.label or ELEMENTS[self.element].name


def _items(**elements: int) -> list[Item]:
    return [Item(key, element) for key, element in elements.items()]


THE_PLAYER = Item("z", Kind.PLAYER)
MENUS = {
    "Items": [
        THE_PLAYER,
        *_items(a=Kind.AMMO, t=Kind.TORCH, g=Kind.GEM, k=Kind.KEY, d=Kind.DOOR, s=Kind.SCROLL),
        *_items(p=Kind.PASSAGE, u=Kind.DUPLICATOR, b=Kind.BOMB, e=Kind.ENERGIZER),
        Item("1", Kind.CLOCKWISE),
        Item("2", Kind.COUNTER),
        Item("c", Kind.PLAYER, "Player clone"),
    ],
    "Creatures": [
        *_items(b=Kind.BEAR, r=Kind.RUFFIAN, o=Kind.OBJECT, v=Kind.SLIME, y=Kind.SHARK, g=Kind.SPINNING_GUN),
        *_items(p=Kind.PUSHER, l=Kind.LION, t=Kind.TIGER, h=Kind.HEAD, s=Kind.SEGMENT),
        *_items(u=Kind.BULLET, a=Kind.STAR),
    ],
    "Terrain": [
        *_items(w=Kind.WATER, f=Kind.FOREST, s=Kind.SOLID, n=Kind.NORMAL, b=Kind.BREAKABLE, o=Kind.BOULDER),
        Item("1", Kind.SLIDER_NS),
        Item("2", Kind.SLIDER_EW),
        *_items(a=Kind.FAKE, i=Kind.INVISIBLE, l=Kind.BLINK_WALL, t=Kind.TRANSPORTER, r=Kind.RICOCHET),
        *_items(j=Kind.LINE, e=Kind.EDGE, m=Kind.MONITOR, h=Kind.RAY_EW, v=Kind.RAY_NS),
        Item("d", Kind.PLAYER, "Statless player", statless=True),
    ],
}


class Setting(NamedTuple):
    """One named setting of an element: the field of its stat, the control that edits it, and its default."""

    label: str
    field: Literal["p1", "p2", "p3", "step"]
    control: Literal["slider", "character", "direction", "board", "stars", "number", "switch", "owner"]
    default: int = 0


def _slider(label: str, field: Literal["p1", "p2"], default: int = 4) -> Setting:
    return Setting(label, field, "slider", default)


_INTELLIGENCE, _DIRECTION = _slider("Intelligence", "p1"), Setting("Direction", "step", "direction")
_SHOOTER = [_INTELLIGENCE, _slider("Firing rate", "p2"), Setting("Fires", "p2", "stars")]
_OWNER = Setting("Fired by", "p1", "owner", 1)
SETTINGS: dict[int, list[Setting]] = {
    Kind.PASSAGE: [Setting("Leads to", "p3", "board")],
    Kind.DUPLICATOR: [_slider("Rate", "p2"), _DIRECTION._replace(label="Source")],
    Kind.BOMB: [Setting("Fuse (0: unlit)", "p1", "number")],
    Kind.OBJECT: [Setting("Character", "p1", "character", 1), Setting("Locked", "p2", "switch")],
    Kind.BEAR: [_slider("Sensitivity", "p1", default=8)],
    Kind.RUFFIAN: [_INTELLIGENCE, _slider("Resting time", "p2")],
    Kind.SLIME: [_slider("Slowness", "p2")],
    Kind.SHARK: [_INTELLIGENCE],
    Kind.SPINNING_GUN: _SHOOTER,
    Kind.PUSHER: [_DIRECTION],
    Kind.LION: [_INTELLIGENCE],
    Kind.TIGER: _SHOOTER,
    Kind.HEAD: [_INTELLIGENCE, _slider("Deviance", "p2")],
    Kind.BLINK_WALL: [_slider("Starting time", "p1"), _slider("Period", "p2"), _DIRECTION],
    Kind.TRANSPORTER: [_DIRECTION],
    Kind.BULLET: [_DIRECTION, _OWNER],
    Kind.STAR: [Setting("Lifetime", "p2", "number", 100), _OWNER],
}
PROGRAMMED = Kind.OBJECT, Kind.SCROLL


def default_stat(element: int, last_used: Stat | None = None) -> Stat:
    """Make a new stat for an element. It copies the settings of `last_used`, so one lion is like the last."""
    cycle = ELEMENTS[element].cycle
    stat = Stat(cycle=-1 if cycle is None else cycle)
    for _, field, control, default in SETTINGS.get(element, ()):
        if field == "step":
            stat.step_x, stat.step_y = (last_used.step_x, last_used.step_y) if last_used else NORTH
        elif control not in ("stars", "switch"):
            setattr(stat, field, getattr(last_used, field) if last_used else default)
    return stat


def make_thing(item: Item, brush: Brush, last_used: Stat | None = None) -> Thing:
    """Make the thing that a menu's item places, in the brush's colour or in its default one."""
    facts, colour = ELEMENTS[item.element], brush.colour
    if brush.default_colours:
        if facts.colours_background:
            colour = white_on(colour & FOREGROUND | BRIGHT)
        elif item.element == Kind.WATER:
            colour = WATER_COLOUR
        elif facts.colour is not None:
            colour = facts.colour
    has_stat = facts.cycle is not None and not item.statless
    return Thing(Tile(item.element, colour), default_stat(item.element, last_used) if has_stat else None)
