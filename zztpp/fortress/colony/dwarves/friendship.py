"""Chats between dwarves, from which friendships grow."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.society.relations import LOVED, relation
from zztpp.fortress.colony.society.time_together import spend_time
from zztpp.fortress.site.creatures import ai
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.events import Event, Feelings, post
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import thought_kind

CHAT_CHANCE, CHATTING_DISTANCE = 0.15, 4
"""The chance is for each day."""
TALKED_WITH_A_FRIEND = thought_kind("talked with a friend", "talked with a friend", 6)


@dataclass
class Chatted(Event):
    dwarf: Creature
    other: Creature

    def thoughts(self, scene: Scene) -> Feelings:
        if relation(scene, self.dwarf, self.other) in LOVED:
            yield self.dwarf, TALKED_WITH_A_FRIEND()


def chat(fort: Fort, dwarf: Creature, other: Creature, doing: str = "long talks") -> None:
    post(fort, Chatted(dwarf, other))
    spend_time(fort, dwarf, other, doing)


def chat_by_chance(fort: Fort, dwarf: Creature) -> None:
    """Now and then a dwarf passes the time with whoever is nearest, at work or not."""
    others = (other for other in fort.dwarves.values() if other is not dwarf)
    if fort.dice.chance(CHAT_CHANCE) and (other := ai.closest(fort, dwarf, others, CHATTING_DISTANCE)):
        chat(fort, dwarf, other, "days spent side by side")
