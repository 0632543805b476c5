"""The course of a wish: its pursuit in free time, its fulfilment or denial, and what that does for good."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.dwarves.population import Joined
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.leisure.table import pastime
from zztpp.fortress.colony.schedule import every
from zztpp.fortress.colony.society.relations import PARENT, SPOUSE, those
from zztpp.fortress.content.raws import Raws
from zztpp.fortress.prose import listed
from zztpp.fortress.site.creatures.lifecycle import Died
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.events import Announcement, Event, Feelings, post, reacts
from zztpp.fortress.site.log import MAJOR, NOTABLE, Level
from zztpp.fortress.site.people import Person, Wish, WishOutcome, is_child
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import forget, thought_kind

from .traits import FEWEST_TRAITS, MOST_TRAITS, are_opposed, trait_words
from .wish_table import WISHES, Proof, Wisher, draw_wish, wish_words

WEEK = 7
PURSUIT_APPEAL, DAYS_BETWEEN_PURSUITS = 20, 4
PINING_DAYS = 112
"""A dwarf pines for so long before it gives a wish up."""
DAYS_BETWEEN_DENIALS = 42
"""While another's disappointment is fresh, a dwarf holds on a little longer."""
MOST_OUTCOMES_FELT = 3

CAME_TRUE = thought_kind("wish came true", "has had a wish come true", 30)
GAVE_UP = thought_kind("gave up a wish", "has given up hoping {}", -15, "a wish that comes true")
PINING = thought_kind("pining", "is losing hope, and still longs {}", -5, "help with that wish")
CONTENTED = thought_kind("contented", "is content with how life has turned out", 6)
DISAPPOINTED = thought_kind("disappointed", "is disappointed in life", -4, "a wish that comes true")


def change_in_words(raws: Raws, outcome: WishOutcome) -> str:
    """Say what an outcome did to a dwarf, as it follows "is": "now brave and no longer gloomy"."""
    changes = [
        f"now {trait_words(raws, outcome.gained)}" if outcome.gained else "",
        f"no longer {trait_words(raws, outcome.lost)}" if outcome.lost else "",
    ]
    return (
        listed(list(filter(None, changes))) or f"the {'happier' if outcome.fulfilled else 'sadder'} for good"
    )


def _level(scene: Scene, dwarf: Creature) -> Level:
    """Children make friends so readily that their wishes would crowd out other news."""
    return "detail" if is_child(scene.world, scene.people[dwarf.id]) else "news"


def _she(scene: Scene, dwarf: Creature) -> str:
    return "she" if scene.people[dwarf.id].female else "he"


@dataclass
class Wished(Event):
    dwarf: Creature
    wish: Wish

    def announcement(self, scene: Scene) -> Announcement:
        text = f"{scene.name_of(self.dwarf)} now wishes {wish_words(scene.world, self.wish)}."
        return Announcement(text, self.dwarf.cell, "detail")


@dataclass
class RevengeSworn(Wished):
    def announcement(self, scene: Scene) -> Announcement:
        text = f"{scene.name_of(self.dwarf)} has sworn {wish_words(scene.world, self.wish)}."
        return Announcement(text, self.dwarf.cell, advice="Only a soldier will get the chance.")


@dataclass
class WishFulfilled(Event):
    dwarf: Creature
    outcome: WishOutcome
    how: str

    def announcement(self, scene: Scene) -> Announcement:
        she, change = _she(scene, self.dwarf), change_in_words(scene.raws, self.outcome)
        text = f"{scene.name_of(self.dwarf)} {self.how}, as {she} had wished. {she.title()} is {change}."
        level = "detail" if self._was_just_told(scene) else _level(scene, self.dwarf)
        return Announcement(text, self.dwarf.cell, level, MAJOR if self.outcome.wish.whom else NOTABLE)

    def _was_just_told(self, scene: Scene) -> bool:
        """A wedding, a birth or an election is news of its own, and is not told twice."""
        told = scene.log.get(self.cause)
        is_fresh = told and told.weight and scene.world.now - told.moment <= (WEEK + 1) * DAY
        return bool(told and is_fresh and self.dwarf.id in told.who)

    def thoughts(self, scene: Scene) -> Feelings:
        yield self.dwarf, CAME_TRUE()


@dataclass
class WishDenied(Event):
    dwarf: Creature
    outcome: WishOutcome

    def announcement(self, scene: Scene) -> Announcement:
        words, change = wish_words(scene.world, self.outcome.wish), change_in_words(scene.raws, self.outcome)
        text = f"{scene.name_of(self.dwarf)} has given up hoping {words}, and is {change}."
        return Announcement(text, self.dwarf.cell, _level(scene, self.dwarf))

    def thoughts(self, scene: Scene) -> Feelings:
        yield self.dwarf, GAVE_UP(wish_words(scene.world, self.outcome.wish))


@dataclass
class Reflected(Event):
    """A dwarf has thought over how its wishes ended. These thoughts come back every week, so they last."""

    dwarf: Creature
    outcomes: list[WishOutcome]

    def thoughts(self, scene: Scene) -> Feelings:
        thought = CONTENTED() if self.outcomes[0].fulfilled else DISAPPOINTED()
        thought.worth *= min(len(self.outcomes), MOST_OUTCOMES_FELT)
        yield self.dwarf, thought


@dataclass
class Pined(Event):
    dwarf: Creature
    wish: Wish

    def thoughts(self, scene: Scene) -> Feelings:
        yield self.dwarf, PINING(wish_words(scene.world, self.wish))


def is_losing_hope(now: int, wish: Wish) -> bool:
    return now > wish.deadline - PINING_DAYS * DAY


def _urge_to_pursue(fort: Fort, dwarf: Creature) -> int:
    wish = fort.people[dwarf.id].wish
    is_due = wish and fort.world.now - wish.pursued >= DAYS_BETWEEN_PURSUITS * DAY
    return PURSUIT_APPEAL if is_due else 0


@pastime(_urge_to_pursue)
def pursue_wish(fort: Fort, dwarf: Creature) -> bool:
    wish = fort.people[dwarf.id].wish
    assert wish
    wish.pursued = fort.world.now
    return WISHES[wish.kind].pursue(fort, dwarf, wish)


@every(DAY)
def review_wishes(fort: Fort) -> None:
    """Each dwarf has its own day of the week."""
    weekday = fort.world.now // DAY % WEEK
    for dwarf in [dwarf for dwarf in fort.dwarves.values() if dwarf.id % WEEK == weekday]:
        review_wish(fort, dwarf)


def review_wish(fort: Fort, dwarf: Creature) -> None:
    person, now = fort.people[dwarf.id], fort.world.now
    _note_skills(person, dwarf)
    if not (wish := person.wish):
        _wish_again(fort, dwarf)
    elif proof := _proof(fort, dwarf, wish):
        fulfil(fort, dwarf, proof)
    elif now >= wish.deadline and not _was_one_denied_lately(fort):
        deny(fort, dwarf)
    elif is_losing_hope(now, wish):
        post(fort, Pined(dwarf, wish, cause=wish.cause))
    for fulfilled in (True, False):
        if outcomes := [outcome for outcome in person.outcomes if outcome.fulfilled == fulfilled]:
            post(fort, Reflected(dwarf, outcomes, cause=outcomes[-1].event))


def _proof(fort: Fort, dwarf: Creature, wish: Wish) -> Proof | None:
    prove = WISHES[wish.kind].proof
    return prove(fort, dwarf, wish) if prove else None


def _was_one_denied_lately(fort: Fort) -> bool:
    return fort.world.now - fort.colony.last_wish_denied < DAYS_BETWEEN_DENIALS * DAY


def fulfil(fort: Fort, dwarf: Creature, proof: Proof) -> None:
    outcome = _end_wish(fort, dwarf, fulfilled=True)
    outcome.event = post(
        fort, WishFulfilled(dwarf, outcome, proof.how, cause=proof.cause or outcome.wish.cause)
    )
    _wish_again(fort, dwarf)


def deny(fort: Fort, dwarf: Creature) -> None:
    outcome = _end_wish(fort, dwarf, fulfilled=False)
    outcome.event = post(fort, WishDenied(dwarf, outcome, cause=outcome.wish.cause))
    fort.colony.last_wish_denied = fort.world.now
    _wish_again(fort, dwarf)


def _end_wish(fort: Fort, dwarf: Creature, fulfilled: bool) -> WishOutcome:
    person = fort.people[dwarf.id]
    assert person.wish
    facts = fort.raws.wishes[person.wish.kind]
    outcome = WishOutcome(person.wish, fulfilled, fort.world.now)
    loses, gains = facts.denied_loses, facts.denied_gains
    if fulfilled:
        loses, gains = facts.fulfilled_loses, facts.fulfilled_gains
    holders = Counter(trait for other in fort.dwarves for trait in fort.people[other].traits)
    outcome.lost, outcome.gained = _change(fort.raws, person, loses, sorted(gains, key=holders.__getitem__))
    person.traits = [trait for trait in (*person.traits, outcome.gained) if trait not in ("", outcome.lost)]
    person.wish = None
    person.outcomes.append(outcome)
    forget(dwarf, PINING)
    return outcome


def _change(raws: Raws, person: Person, loses: tuple[str, ...], gains: list[str]) -> tuple[str, str]:
    """Choose the trait that is lost and the one that is gained. A dwarf always keeps two or three."""
    lost = next((trait for trait in loses if trait in person.traits), "")
    for gained in (trait for trait in gains if trait in raws.traits and trait not in person.traits):
        going = {lost, *(held for held in person.traits if are_opposed(raws, gained, held))} - {""}
        if len(going) <= 1 and len(person.traits) - len(going) < MOST_TRAITS:
            return min(going, default=""), gained
    return lost if len(person.traits) > FEWEST_TRAITS else "", ""


def _wish_again(fort: Fort, dwarf: Creature) -> None:
    person = fort.people[dwarf.id]
    wisher = Wisher(fort.world, person, dwarf, fort.people)
    if wish := draw_wish(wisher, fort.dice, lambda wish: _proof(fort, dwarf, wish)):
        wish.cause = wish.cause or (person.outcomes[-1].event if person.outcomes else None)
        take_up(fort, dwarf, wish)


def take_up(fort: Fort, dwarf: Creature, wish: Wish, is_vow: bool = False) -> None:
    """Give a dwarf a wish, in place of any that it has."""
    fort.people[dwarf.id].wish = wish
    wish.cause = post(fort, (RevengeSworn if is_vow else Wished)(dwarf, wish, cause=wish.cause))


def _note_skills(person: Person, dwarf: Creature) -> None:
    person.skills = dwarf.skills()


@reacts(Joined, on=Fort)
def rethink_family_wishes(fort: Fort, event: Joined) -> None:
    """A household joins one by one, so the first may have wished for the spouse or the child who follows."""
    for relative in those(fort, event.dwarf, SPOUSE, PARENT) if event.home else ():
        person = fort.people[relative.id]
        if person.wish and _proof(fort, relative, person.wish):
            person.wish = None
            _wish_again(fort, relative)


@reacts(Died, on=Fort)
def note_skills_of_the_dead(fort: Fort, event: Died) -> None:
    if event.victim.settler:
        _note_skills(fort.people[event.victim.id], event.victim)
