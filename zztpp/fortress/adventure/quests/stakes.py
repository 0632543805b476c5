"""Choosing who in a town cares most about a trouble."""

from __future__ import annotations

from zztpp.fortress.adventure.folk.people import (
    character,
    dear_ones,
    fortress_life,
    fortress_shared,
    is_ruler,
)
from zztpp.fortress.adventure.folk.talk.voice import Voice
from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.colony.society.relations import MOST_WARMTH
from zztpp.fortress.history.records import Figure, Site
from zztpp.fortress.world import World


def spokesman(world: World, people: list[Figure]) -> Figure | None:
    """Choose who speaks for a whole town: its ruler, or else its eldest."""
    return min(people, key=lambda one: (not is_ruler(world, one), one.born, one.id), default=None)


def _lived_in(adventure: Adventure, figure: Figure, fortress: Site) -> bool:
    life = fortress_life(adventure.legacy, figure)
    return life is not None and life[0].subject == fortress.id


def _lost_at(adventure: Adventure, figure: Figure, fortress: Site) -> Figure | None:
    dead = (one for one in dear_ones(adventure, figure) if one.death is not None)
    return next((one for one in dead if _lived_in(adventure, one, fortress)), None)


def mourner_of(adventure: Adventure, fortress: Site, people: list[Figure]) -> Figure | None:
    """Choose who cares most for a fallen fortress: a survivor, then the kin of its dead, then the town."""

    def grief(one: Figure) -> tuple[bool, int]:
        lost = _lost_at(adventure, one, fortress)
        tie = lost and character(adventure, one).ties.get(lost.id)
        return _lived_in(adventure, one, fortress), tie.warmth if tie else MOST_WARMTH if lost else 0

    mourner = max(people, key=grief, default=None)
    return mourner if mourner and any(grief(mourner)) else spokesman(adventure.world, people)


def tie_to_fortress(voice: Voice, fortress: Site) -> str:
    """Say what a fortress was to the speaker."""
    adventure, speaker, name = voice.adventure, voice.speaker, voice.where(fortress)
    assert speaker
    lost = _lost_at(adventure, speaker, fortress)
    if _lived_in(adventure, speaker, fortress) and fortress_shared(adventure, speaker):
        return f"You remember {name}{f', where {voice.who(lost)} lies still' if lost else ''}."
    if _lived_in(adventure, speaker, fortress):
        return (
            f"I lived at {name}, and {voice.who(lost)} lies there still." if lost else f"{name} was my home."
        )
    if lost:
        return f"I lost {voice.who(lost)} at {name}."
    foundings = (e for e in voice.history.events if e.site == fortress.id and e.facts.founds_fortress)
    if any(event.group == speaker.group for event in foundings):
        return f"It was our people who sent the wagon to {name}. I watched it go."
    return f"Whatever befell {name} may befall us, and I must answer for this town."
