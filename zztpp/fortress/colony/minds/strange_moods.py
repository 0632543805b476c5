"""Strange moods: whom one seizes and why, and the deadline that ends it in madness."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from zztpp.fortress import bodies
from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.alerts import Alert, Severity, standing_alert
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.people.traits import AMBITIOUS, PERFECTIONIST, has_trait
from zztpp.fortress.colony.people.wish_table import wishes_for
from zztpp.fortress.colony.people.wishes import MASTERWORK
from zztpp.fortress.colony.schedule import DAWN, HOUR, every
from zztpp.fortress.prose import a, capital, counted, listed
from zztpp.fortress.site.creatures import healing
from zztpp.fortress.site.entities import Creature, Thought, settler
from zztpp.fortress.site.events import Announcement, Event, post
from zztpp.fortress.site.log import MAJOR, Cause
from zztpp.fortress.site.people import is_child
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import freshness, thought_text

from .conduct import mind_of, set_state
from .demands import at_hand, can_be_artifact, directions, in_words, plan_work, sources
from .madness import go_mad
from .mood_work import claim_of, end_mood, still_needed
from .records import StrangeMood
from .telling import pronoun

MOOD_CHANCE = 0.02
"""For each day, once the gap since the last has passed."""
STIRRING = 12
"""A grief or a joy that still weighs this much can be the reason for a mood."""
STIRRED_ODDS, TRAIT_ODDS = 6, 3
"""How many times likelier a dwarf is to be seized for a reason, and if a perfectionist or ambitious."""
REMINDER_DAYS = 10
NAMED_FOR_THEIR_WORKERS = ("carpenter", "mason", "mechanic", "jeweller", "bowyer", "tailor", "clothier")


class Reason(NamedTuple):
    text: str
    """It follows the dwarf's name."""
    cause: Cause | None


@dataclass
class MoodBegan(Event):
    topic, weight = "work", MAJOR
    dwarf: Creature
    mood: StrangeMood
    reason: Reason | None

    def announcement(self, scene: Scene) -> Announcement:
        mood, days = self.mood, counted(scene.raws.tuning.strange_mood_days, "day")
        recipe, she = scene.raws.recipes[mood.recipe], pronoun(scene, self.dwarf)
        why = f" {self.reason.text}, and" if self.reason else ""
        text = f"{scene.name_of(self.dwarf)}{why} is seized by a strange mood!"
        needs = listed([a_workshop(recipe.workshop), *map(in_words, mood.demands)])
        advice = f"{capital(she)} must have {needs} within {days}, or {she} will go mad. {mood.advice}"
        return Announcement(text, self.dwarf.cell, "alert" if mood.lacking else "news", advice=advice.strip())


@dataclass
class MoodRunningOut(Event):
    topic = "work"
    dwarf: Creature
    mood: StrangeMood

    def announcement(self, scene: Scene) -> Announcement:
        text = f"{scene.name_of(self.dwarf)} still lacks {self.mood.lacking}, and will go mad"
        text += f" in {_days_left(scene, self.dwarf)}."
        return Announcement(text, self.mood.place or self.dwarf.cell, "alert", advice=self.mood.advice)


@dataclass
class DemandChanged(Event):
    topic = "work"
    dwarf: Creature
    old: str
    new: str

    def announcement(self, scene: Scene) -> Announcement:
        text = f"No {self.old} is to be had any more, so {scene.name_of(self.dwarf)} will make do with"
        return Announcement(f"{text} {in_words(self.new)}.", self.dwarf.cell)


def a_workshop(kind: str) -> str:
    """Say "a forge", but "a mason's workshop"."""
    return f"{a(kind)}'s workshop" if kind in NAMED_FOR_THEIR_WORKERS else a(kind)


def _days_left(scene: Scene, dwarf: Creature) -> str:
    return counted(max(-((scene.world.now - mind_of(dwarf).until) // DAY), 0), "day")


def _reason(fort: Fort, dwarf: Creature) -> Reason | None:
    """Say what stirs a dwarf most: grief for the dead, joy at a great event, or the wish for a masterwork."""
    ties = fort.people[dwarf.id].ties
    deaths = {fort.people[other].parting for other in ties if not fort.people[other].alive}

    def stir(thought: Thought) -> float:
        return abs(thought.worth) * freshness(fort.world, thought)

    def is_a_reason(thought: Thought) -> bool:
        entry = fort.log.get(thought.cause)
        is_great_joy = thought.worth > 0 and entry is not None and entry.weight >= MAJOR
        return entry is not None and (is_great_joy or thought.cause in deaths) and stir(thought) >= STIRRING

    stirring = filter(is_a_reason, settler(dwarf).thoughts)
    if thought := max(stirring, key=stir, default=None):
        return Reason(thought_text(thought), thought.cause)
    if wishes_for(fort, dwarf, MASTERWORK):
        return Reason("has long wished to make a masterwork", None)
    return None


def _is_able(fort: Fort, dwarf: Creature) -> bool:
    """Nobody has a second mood."""
    mind = mind_of(dwarf)
    is_sound = bodies.working(dwarf.parts, "grasp") and not bodies.has_brain_damage(dwarf.parts)
    is_free = dwarf.id not in fort.colony.stranded and dwarf.id not in fort.colony.sentences
    is_spent = mind.legendary_in or mind.has_been_mad or mind.is_beyond_reach or healing.needs_rest(dwarf)
    return bool(is_sound and is_free and not is_spent) and not is_child(fort.world, fort.people[dwarf.id])


def _choose_dwarf(fort: Fort) -> Creature | None:
    """A mood needs a workshop to claim. It favours the skilled, the stirred and the driven."""
    raws = fort.raws
    crafts = {
        recipe.labour
        for recipe in raws.recipes.values()
        if fort.buildings.built(recipe.workshop) and can_be_artifact(raws, recipe)
    }
    able = [dwarf for dwarf in fort.dwarves.values() if crafts and _is_able(fort, dwarf)]

    def odds(dwarf: Creature) -> int:
        is_driven = has_trait(fort, dwarf, PERFECTIONIST) or has_trait(fort, dwarf, AMBITIOUS)
        skill = 1 + max(map(dwarf.skill, crafts))
        return skill * (STIRRED_ODDS if _reason(fort, dwarf) else 1) * (TRAIT_ODDS if is_driven else 1)

    return fort.dice.weighted(able, [odds(dwarf) for dwarf in able]) if able else None


def seize(fort: Fort, dwarf: Creature, is_hard: bool = False) -> bool:
    """Put a dwarf in a strange mood. Returns False if there is nothing that it could make here."""
    if not (fort.site and (mood := plan_work(fort, dwarf, is_hard))):
        return False
    minds, reason = fort.colony.minds, _reason(fort, dwarf)
    mood.reason = reason.cause if reason else None
    minds.moods[dwarf.id], minds.last_mood = mood, fort.world.now
    _find_what_is_lacking(fort, dwarf, mood)
    told = post(fort, MoodBegan(dwarf, mood, reason, cause=mood.reason))
    set_state(fort, dwarf, "strange mood", told, fort.raws.tuning.strange_mood_days)
    return True


@every(DAY, at=DAWN + 10 * HOUR)
def mind_strange_moods(fort: Fort) -> None:
    minds, tuning, now = fort.colony.minds, fort.raws.tuning, fort.world.now
    for number, mood in list(minds.moods.items()):
        if dwarf := fort.dwarves.get(number):
            _watch_deadline(fort, dwarf, mood)
        else:
            del minds.moods[number]
    for dwarf in fort.dwarves.values():
        if settler(dwarf).inspired:  # Only in a stored fortress: its inspiration becomes a mood, or fades.
            settler(dwarf).inspired = False
            if _is_able(fort, dwarf):
                seize(fort, dwarf)
    has_rested = min(now - minds.last_mood, fort.age) >= tuning.strange_mood_gap_days * DAY
    if has_rested and not minds.moods and fort.dice.chance(MOOD_CHANCE) and (chosen := _choose_dwarf(fort)):
        # A fortress's first mood teaches what moods are, so it asks only for what is at hand.
        seize(fort, chosen, bool(minds.last_mood) and fort.dice.chance(tuning.hard_moods / 100))


def _watch_deadline(fort: Fort, dwarf: Creature, mood: StrangeMood) -> None:
    _find_what_is_lacking(fort, dwarf, mood)
    mind = mind_of(dwarf)
    if fort.world.now >= mind.until:
        end_mood(fort, dwarf)
        go_mad(fort, dwarf, f"never got {mood.lacking}" if mood.lacking else "was kept from a great work")
    elif mood.lacking and not mood.reminded and mind.until - fort.world.now <= REMINDER_DAYS * DAY:
        mood.reminded = True
        post(fort, MoodRunningOut(dwarf, mood, cause=mind.cause))


def _find_what_is_lacking(fort: Fort, dwarf: Creature, mood: StrangeMood) -> None:
    """Note the first thing that the player must see to, and how. What cannot be had any more is replaced."""
    mood.lacking, mood.advice, mood.place = "", "", 0
    kind, components = fort.raws.recipes[mood.recipe].workshop, fort.ground.components
    shops = list(fort.buildings.built(kind))
    if not any(components[shop.cell] == components[dwarf.cell] for shop in shops):
        mood.lacking = a_workshop(kind)
        mood.advice = f"Open a way to the {kind}." if shops else f"Build {a(kind)}."
        return
    have = at_hand(fort, dwarf)
    carried = [item.product for item in fort.items.carried_by(dwarf)]
    for demand in still_needed(fort, mood, claim_of(fort, mood)):
        if demand in have or demand in carried:
            continue
        found = sources(fort)
        if source := found.get(demand):
            mood.lacking, mood.place = in_words(demand), source.cell
            mood.advice = f"There is no {demand}. {source.how}, {directions(fort, source.cell)}."
        elif not _replace(fort, dwarf, mood, demand, [*have, *found]):
            mood.lacking, mood.advice = in_words(demand), f"There is no {demand}. A caravan may sell it."
        if mood.lacking:
            return


def _replace(fort: Fort, dwarf: Creature, mood: StrangeMood, demand: str, possible: list[str]) -> bool:
    """An ornament can be replaced by anything, and the stuff of the work by another of its kind."""
    material, _, kind = demand.rpartition(" ")
    if any(item.material == material for item in fort.stock[kind].values()):  # It is only out of reach.
        mood.lacking, mood.advice = in_words(demand), f"The {demand} is out of reach. Open a way to it."
        return True
    place = mood.demands.index(demand)
    suitable = (one for one in possible if one not in mood.demands and (place or one.endswith(f" {kind}")))
    if new := next(suitable, ""):
        mood.demands[place] = new
        post(fort, DemandChanged(dwarf, demand, new, cause=mind_of(dwarf).cause))
    return bool(new)


@standing_alert
def strange_moods(fort: Fort) -> Iterator[Alert]:
    for number, mood in fort.colony.minds.moods.items():
        if not (dwarf := fort.dwarves.get(number)):
            continue
        name, left = fort.name_of(dwarf), _days_left(fort, dwarf)
        if mood.lacking:
            advice = f"{name} will go mad in {left} without {mood.lacking}. {mood.advice}"
            yield Alert(
                f"Mood needs {mood.lacking} in {left}", mood.place or dwarf.cell, Severity.DANGER, advice
            )
        else:
            yield Alert("A strange mood", dwarf.cell, Severity.NOTICE, f"{name} has all that the work needs.")
