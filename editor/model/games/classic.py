"""ZZT 3.2, as the editor offers it."""

from __future__ import annotations

from zztpp.editor.model.games.facts import GameFacts, Item, ItemMenu, Setting, items, slider
from zztpp.formats import Tile
from zztpp.zzt.classic.ruleset import CLASSIC
from zztpp.zzt.state.kinds import Kind

THE_PLAYER = Item("z", Kind.PLAYER)
ITEMS = [
    THE_PLAYER,
    *items(a=Kind.AMMO, t=Kind.TORCH, g=Kind.GEM, k=Kind.KEY, d=Kind.DOOR, s=Kind.SCROLL),
    *items(p=Kind.PASSAGE, u=Kind.DUPLICATOR, b=Kind.BOMB, e=Kind.ENERGIZER),
    Item("1", Kind.CLOCKWISE),
    Item("2", Kind.COUNTER),
    Item("c", Kind.PLAYER, "Player clone"),
]
CREATURES = [
    *items(b=Kind.BEAR, r=Kind.RUFFIAN, o=Kind.OBJECT, v=Kind.SLIME, y=Kind.SHARK, g=Kind.SPINNING_GUN),
    *items(p=Kind.PUSHER, l=Kind.LION, t=Kind.TIGER, h=Kind.HEAD, s=Kind.SEGMENT),
    *items(u=Kind.BULLET, a=Kind.STAR),
]
TERRAIN = [
    *items(w=Kind.WATER, f=Kind.FOREST, s=Kind.SOLID, n=Kind.NORMAL, b=Kind.BREAKABLE, o=Kind.BOULDER),
    Item("1", Kind.SLIDER_NS),
    Item("2", Kind.SLIDER_EW),
    *items(a=Kind.FAKE, i=Kind.INVISIBLE, l=Kind.BLINK_WALL, t=Kind.TRANSPORTER, r=Kind.RICOCHET),
    *items(j=Kind.LINE, e=Kind.EDGE, m=Kind.MONITOR, h=Kind.RAY_EW, v=Kind.RAY_NS),
    Item("d", Kind.PLAYER, "Statless player", statless=True),
]


CHARACTER = Setting("Character", "p1", "character", 1)
INTELLIGENCE, _DIRECTION = slider("Intelligence", "p1"), Setting("Direction", "step", "direction")
_SHOOTER = [INTELLIGENCE, slider("Firing rate", "p2"), Setting("Fires", "p2", "stars")]
_OWNER = Setting("Fired by", "p1", "owner", 1)
SETTINGS: dict[int, list[Setting]] = {
    Kind.PASSAGE: [Setting("Leads to", "p3", "board")],
    Kind.DUPLICATOR: [slider("Rate", "p2"), _DIRECTION._replace(label="Source")],
    Kind.BOMB: [Setting("Fuse (0: unlit)", "p1", "number")],
    Kind.OBJECT: [CHARACTER, Setting("Locked", "p2", "switch")],
    Kind.BEAR: [slider("Sensitivity", "p1", default=8)],
    Kind.RUFFIAN: [INTELLIGENCE, slider("Resting time", "p2")],
    Kind.SLIME: [slider("Slowness", "p2")],
    Kind.SHARK: [INTELLIGENCE],
    Kind.SPINNING_GUN: _SHOOTER,
    Kind.PUSHER: [_DIRECTION],
    Kind.LION: [INTELLIGENCE],
    Kind.TIGER: _SHOOTER,
    Kind.HEAD: [INTELLIGENCE, slider("Deviance", "p2")],
    Kind.BLINK_WALL: [slider("Starting time", "p1"), slider("Period", "p2"), _DIRECTION],
    Kind.TRANSPORTER: [_DIRECTION],
    Kind.BULLET: [_DIRECTION, _OWNER],
    Kind.STAR: [Setting("Lifetime", "p2", "number", 100), _OWNER],
}

CLASSIC_FACTS = GameFacts(
    CLASSIC,
    menus=[
        ItemMenu("f1", "Items", ITEMS),
        ItemMenu("f2", "Creatures", CREATURES),
        ItemMenu("f3", "Terrain", TERRAIN),
    ],
    settings=SETTINGS,
    patterns=(Kind.SOLID, Kind.NORMAL, Kind.BREAKABLE, Kind.WATER, Kind.EMPTY, Kind.LINE),
    message_column=lambda length: (CLASSIC.screen.viewport.width - length) // 2,
    usual_colours={Kind.WATER: 0xF9},
    border=Tile(Kind.NORMAL, 0x0E),
    has_blueprints=True,
    stand_ins={"Lava": Kind.WATER, "Floor": Kind.FAKE, "Web": Kind.FAKE},
)
