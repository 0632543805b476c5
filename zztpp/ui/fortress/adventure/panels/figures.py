"""What is drawn over the map for a fight: stances, those on other levels, and an adventurer who sneaks."""

from __future__ import annotations

from zztpp.fortress.adventure.combat import morale
from zztpp.fortress.adventure.combat.footing import ASLEEP, holder_of
from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.scene import Scene
from zztpp.ui.fortress.picture.figures import look_of
from zztpp.ui.fortress.picture.patch import Patch
from zztpp.ui.toolkit.square_tiles.layers import badge

from .townsfolk import dressed

STANCE_BADGES = {
    "winding up": badge("!", 0xE0),
    "blocking": badge("◘", 0x1F),
    "dodging": badge("↔", 0x1F),
    "off balance": badge("?", 0x2F),
    "down": badge("_", 0x2F),
    "fleeing": badge("»", 0x2F),
}
HELD, SENSELESS, YIELDED = badge("&", 0x5F), badge("z", 0x1F), badge("y", 0x70)
ABOVE, BELOW = badge("↑", 0xE0), badge("↓", 0xE0)
SOUGHT = badge("♦", 0x5E)
SNEAKING_COLOUR = 0x07


def _badge_of(scene: Scene, creature: Creature) -> int:
    if creature.stunned > scene.world.now or creature.tactic == ASLEEP:
        return SENSELESS
    if morale.has_yielded(creature):
        return YIELDED
    return STANCE_BADGES.get(creature.stance) or HELD * bool(holder_of(scene, creature))


def draw_fighters(adventure: Adventure, patch: Patch, about: list[Creature]) -> None:
    """Mark the adventurer and everyone in sight. One at the far end of its stair shows as an arrow on it."""
    place, hero, tiles, area = adventure.here, adventure.hero, patch.tiles, patch.area
    sought = adventure.journey.quests.sought()
    level = {(one.x, one.y) for one in (hero, *about) if one.z == hero.z}
    for creature in (hero, *about):
        if not area.contains(creature.x, creature.y):
            continue
        column, row = creature.x - area.left, creature.y - area.top
        look, sign = dressed(adventure, creature, look_of(place, creature)), _badge_of(place, creature)
        if creature.figure in sought and not look.badge:
            sign = sign or SOUGHT
        if creature.unseen:
            tiles.put(column, row, look.shape, SNEAKING_COLOUR, look.badge)
        elif creature.z != hero.z:
            if (creature.x, creature.y) not in level:
                tiles.put(column, row, *look)
            sign = sign or (ABOVE if creature.z > hero.z else BELOW)
        elif creature.side in ("guest", "hero") and creature.cell != hero.cell:
            tiles.put(column, row, *look)
        tiles.badges[row, column] = sign or tiles.badges[row, column]
