"""The elements of Super ZZT. The ids below 80 that are missing here are nameless walls."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from zztpp.zzt.elements import blink_wall, bomb, centipede, conveyor, exits, items, machines, projectiles
from zztpp.zzt.elements import creatures as shared_creatures
from zztpp.zzt.elements import objects as shared_objects
from zztpp.zzt.elements import terrain as shared_terrain
from zztpp.zzt.state.element import Elements
from zztpp.zzt.super import messages
from zztpp.zzt.super.kinds import SuperKind

from . import creatures, objects, passage, player, terrain

ELEMENTS = Elements(
    [
        shared_terrain.EMPTY,
        exits.EDGE,
        messages.MESSAGE_TIMER,
        player.MONITOR,
        player.PLAYER,
        items.AMMO,
        items.GEM,
        items.KEY,
        items.DOOR,
        shared_objects.SCROLL,
        passage.PASSAGE,
        machines.DUPLICATOR,
        bomb.BOMB,
        items.ENERGIZER,
        conveyor.CLOCKWISE,
        conveyor.COUNTER,
        terrain.LAVA,
        terrain.FOREST,
        shared_terrain.SOLID,
        shared_terrain.NORMAL,
        shared_terrain.BREAKABLE,
        shared_terrain.BOULDER,
        shared_terrain.SLIDER_NS,
        shared_terrain.SLIDER_EW,
        terrain.FAKE,
        shared_terrain.INVISIBLE,
        blink_wall.BLINK_WALL,
        # QUIRK(transporter_shows_the_forest_notes): they lie just before its glyphs.
        replace(
            machines.TRANSPORTER, draw=partial(machines.transporter_glyph, bytes_before=terrain.FOREST_NOTES)
        ),
        terrain.LINE,
        shared_terrain.RICOCHET,
        creatures.BEAR,
        shared_creatures.RUFFIAN,
        objects.OBJECT,
        shared_creatures.SLIME,
        shared_creatures.SPINNING_GUN,
        machines.PUSHER,
        shared_creatures.LION,
        shared_creatures.TIGER,
        centipede.HEAD,
        centipede.SEGMENT,
        terrain.FLOOR,
        *terrain.WATERS,
        creatures.ROTON,
        creatures.DRAGON_PUP,
        creatures.PAIRER,
        creatures.SPIDER,
        terrain.WEB,
        terrain.STONE,
        replace(projectiles.BULLET, id=SuperKind.BULLET),
        replace(blink_wall.RAY_EW, id=SuperKind.RAY_EW),
        replace(blink_wall.RAY_NS, id=SuperKind.RAY_NS),
        replace(projectiles.STAR, id=SuperKind.STAR),
        *shared_terrain.text_elements(SuperKind.BLUE_TEXT),
    ]
)
