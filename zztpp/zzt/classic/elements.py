"""The 54 elements of ZZT 3.2."""

from __future__ import annotations

from zztpp.zzt.elements import (
    blink_wall,
    bomb,
    centipede,
    conveyor,
    creatures,
    exits,
    items,
    machines,
    objects,
    projectiles,
    terrain,
)
from zztpp.zzt.state.element import Element, Elements
from zztpp.zzt.state.kinds import Kind

from . import messages, player, session, torches

ELEMENTS = Elements(
    [
        terrain.EMPTY,
        exits.EDGE,
        messages.MESSAGE_TIMER,
        session.MONITOR,
        player.PLAYER,
        items.AMMO,
        torches.TORCH,
        items.GEM,
        items.KEY,
        items.DOOR,
        objects.SCROLL,
        exits.PASSAGE,
        machines.DUPLICATOR,
        bomb.BOMB,
        items.ENERGIZER,
        projectiles.STAR,
        conveyor.CLOCKWISE,
        conveyor.COUNTER,
        projectiles.BULLET,
        terrain.WATER,
        terrain.FOREST,
        terrain.SOLID,
        terrain.NORMAL,
        terrain.BREAKABLE,
        terrain.BOULDER,
        terrain.SLIDER_NS,
        terrain.SLIDER_EW,
        terrain.FAKE,
        terrain.INVISIBLE,
        blink_wall.BLINK_WALL,
        machines.TRANSPORTER,
        terrain.LINE,
        terrain.RICOCHET,
        blink_wall.RAY_EW,
        creatures.BEAR,
        creatures.RUFFIAN,
        objects.OBJECT,
        creatures.SLIME,
        creatures.SHARK,
        creatures.SPINNING_GUN,
        machines.PUSHER,
        creatures.LION,
        creatures.TIGER,
        blink_wall.RAY_NS,
        centipede.HEAD,
        centipede.SEGMENT,
        Element(Kind.UNUSED, "Unused", 32, nameable=False),
        *terrain.text_elements(Kind.BLUE_TEXT),
    ]
)
