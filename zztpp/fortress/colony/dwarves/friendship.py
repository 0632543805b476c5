"""How dwarves become friends."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.society.relations import FRIEND, FRIENDSHIP, relation, those, warm
from zztpp.fortress.site.creatures import ai
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.events import Event, Feelings, post
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import thought_kind

CHAT_CHANCE, CHATTING_DISTANCE, MOST_FRIENDS = 0.03, 4, 4
"""The chance is for each day."""
TALKED_WITH_A_FRIEND = thought_kind("talked with a friend", "talked with a friend", 6)


@dataclass
class Chatted(Event):
    dwarf: Creature
    other: Creature

    def thoughts(self, scene: Scene) -> Feelings:
        if relation(scene, self.dwarf, self.other) == FRIEND:
            yield self.dwarf, TALKED_WITH_A_FRIEND()


def befriend(fort: Fort, one: Creature, other: Creature) -> None:
    warm(fort, one, other, FRIENDSHIP)
    warm(fort, other, one, FRIENDSHIP)


def chat(fort: Fort, dwarf: Creature, other: Creature) -> None:
    """Two who talk become friends, if both have room for another."""
    own, others = those(fort, dwarf, FRIEND), those(fort, other, FRIEND)
    if other not in own and max(len(own), len(others)) < MOST_FRIENDS:
        befriend(fort, dwarf, other)
    post(fort, Chatted(dwarf, other))


def chat_by_chance(fort: Fort, dwarf: Creature) -> None:
    others = (other for other in fort.dwarves.values() if other is not dwarf)
    if fort.dice.chance(CHAT_CHANCE) and (other := ai.closest(fort, dwarf, others, CHATTING_DISTANCE)):
        chat(fort, dwarf, other)
