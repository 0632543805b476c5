"""Super ZZT, as the editor offers it. It has ZZT's menus and settings, but for what is here."""

from __future__ import annotations

from collections.abc import Iterable

from zztpp.editor.model.games import classic
from zztpp.editor.model.games.facts import GameFacts, Item, ItemMenu, Setting, items, slider
from zztpp.formats import Settings
from zztpp.zzt.state.kinds import Kind
from zztpp.zzt.super.kinds import SuperKind
from zztpp.zzt.super.messages import MIDDLE_COLUMN
from zztpp.zzt.super.ruleset import SUPER

_GONE = Kind.TORCH, Kind.SHARK, Kind.WATER
_RENUMBERED = {
    Kind.BULLET: SuperKind.BULLET,
    Kind.STAR: SuperKind.STAR,
    Kind.RAY_EW: SuperKind.RAY_EW,
    Kind.RAY_NS: SuperKind.RAY_NS,
}


def _kept(menu: Iterable[Item]) -> list[Item]:
    remaining = (item for item in menu if item.element not in _GONE)
    return [item._replace(element=_RENUMBERED.get(item.element, item.element)) for item in remaining]


_UGLIES = items(n=SuperKind.ROTON, d=SuperKind.DRAGON_PUP, i=SuperKind.PAIRER, w=SuperKind.SPIDER)
_FLOORS = [
    *items(f=SuperKind.FLOOR, w=SuperKind.WEB, l=SuperKind.LAVA),
    Item("8", SuperKind.WATER_NORTH),
    Item("2", SuperKind.WATER_SOUTH),
    Item("4", SuperKind.WATER_WEST),
    Item("6", SuperKind.WATER_EAST),
]
_SWITCH_RATE = slider("Switch rate", "p2")

SUPER_FACTS = GameFacts(
    SUPER,
    menus=[
        ItemMenu("f1", "Items", [*_kept(classic.ITEMS), Item("o", SuperKind.STONE)]),
        ItemMenu("f2", "Creatures", [*_kept(classic.CREATURES), *_UGLIES]),
        ItemMenu("f3", "Terrain", _kept(classic.TERRAIN)),
        ItemMenu("f3", "Floors, water", _FLOORS),
    ],
    settings={
        **{
            _RENUMBERED.get(kind, kind): named
            for kind, named in classic.SETTINGS.items()
            if kind not in _GONE
        },
        Kind.OBJECT: [classic.CHARACTER, Setting("Locked", "p3", "switch")],
        SuperKind.ROTON: [classic.INTELLIGENCE, _SWITCH_RATE],
        SuperKind.DRAGON_PUP: [classic.INTELLIGENCE, _SWITCH_RATE],
        SuperKind.PAIRER: [classic.INTELLIGENCE],
        SuperKind.SPIDER: [classic.INTELLIGENCE],
    },
    patterns=(Kind.SOLID, Kind.NORMAL, Kind.BREAKABLE, SuperKind.FLOOR, Kind.EMPTY, Kind.LINE, SuperKind.WEB),
    message_column=lambda length: MIDDLE_COLUMN - length // 2,
    new_settings=Settings(camera_x=36, camera_y=30),
    tile_width=2,
    stand_ins={"Water": SuperKind.LAVA},
)
