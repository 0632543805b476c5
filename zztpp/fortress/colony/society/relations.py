"""How warmly dwarves feel toward each other, and what that makes them to each other.

Warmth goes one way, but a relation is always mutual. Call `warm` when something happens between two dwarves,
or `time_together.spend_time` when they have only kept each other company.
"""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.people.traits import GREGARIOUS, LONER, VENGEFUL, has_trait
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.events import Announcement, Event, Feelings, post
from zztpp.fortress.site.log import ROUTINE, Cause
from zztpp.fortress.site.people import RELATION_WORDS, Person, Tie, age_of, is_child, word_for
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import ThoughtKind, thought_kind

Someone = Creature | Person
MOST_WARMTH, FRIENDSHIP, RIVALRY, ENMITY = 100, 40, -25, -60
INDIFFERENCE = 10
"""A friendship ends once it is cooler than this, and a rivalry once neither is as cold."""
GRIEVOUS = -15
"""A slight of this much is remembered as a grudge."""
DISLIKE = -40
"""Lesser slights make no tie colder than this, so it takes a real wrong to make enemies."""
MOST_FRIENDS, MOST_FOES, MOST_ACQUAINTANCES = 4, 4, 10
MORE_FRIENDS = {GREGARIOUS: 3, LONER: -3}


@dataclass(frozen=True)
class RelationKind:
    name: str
    """It is stored in saves, so it must not change."""
    inverse: str
    """What the one is to the other in return."""
    warmth: int
    """How warm it is at least, or how cold, when it begins."""
    grief: int
    """What the other's death takes from a mood."""
    is_kin: bool = False


RELATIONS: dict[str, RelationKind] = {}


def _declare(
    name: str, warmth: int, grief: int, words: str = "", inverse: str = "", kin: bool = False
) -> str:
    """`words` are what a male and a female are called, if not by the name."""
    male, female = words.split() or (name, name)
    RELATIONS[name], RELATION_WORDS[name] = (
        RelationKind(name, inverse or name, warmth, grief, kin),
        (male, female),
    )
    return name


SPOUSE = _declare("spouse", 70, 55, "husband wife")
CHILD = _declare("child", 80, 60, "son daughter", "parent", kin=True)
PARENT = _declare("parent", 70, 50, "father mother", "child", kin=True)
LOVER = _declare("lover", 50, 50)
WARD = _declare("ward", 60, 45, inverse="guardian", kin=True)
GUARDIAN = _declare("guardian", 50, 45, inverse="ward", kin=True)
SIBLING = _declare("sibling", 50, 45, "brother sister", kin=True)
FRIEND = _declare("friend", FRIENDSHIP, 40)
RIVAL = _declare("rival", RIVALRY, 0)
ENEMY = _declare("enemy", ENMITY, 0)
KIN = tuple(name for name, kind in RELATIONS.items() if kind.is_kin)
PARTNERS, FOES = (SPOUSE, LOVER), (RIVAL, ENEMY)
LOVED = (*PARTNERS, *KIN, FRIEND)

MADE_A_FRIEND = thought_kind("made a friend", "has made a friend of {}", 5)
MADE_AN_ENEMY = thought_kind("made an enemy", "has an enemy in {}", -6, "peace between them")
MADE_PEACE = thought_kind("made peace", "has made peace with {}", 10)
HEARTBROKEN = thought_kind("heartbroken", "has parted from {}", -25, "time, or another love")


def warmth(scene: Scene, one: Someone, other: Someone) -> int:
    tie = scene.people[one.id].ties.get(other.id)
    return tie.warmth if tie else 0


def relation(scene: Scene, one: Someone, other: Someone) -> str:
    """Say what the other is to the one, if anything."""
    tie = scene.people[one.id].ties.get(other.id)
    return tie.relation if tie else ""


def relation_word(scene: Scene, one: Someone, other: Someone) -> str:
    """Say it as a sentence would: "wife" rather than "spouse"."""
    return word_for(scene.people[one.id].ties.get(other.id, Tie()), scene.people[other.id])


def those(fort: Fort, dwarf: Someone, *relations: str) -> list[Creature]:
    """List the dwarves in the fortress who are one of these to a dwarf."""
    ties = fort.people[dwarf.id].ties.items()
    return [fort.dwarves[other] for other, tie in ties if tie.relation in relations and other in fort.dwarves]


def grudge(scene: Scene, one: Someone, other: Someone) -> Tie | None:
    """Return the one's tie to the other, if it holds a wrong that is not yet forgiven."""
    tie = scene.people[one.id].ties.get(other.id)
    return tie if tie and tie.weight <= GRIEVOUS and tie.warmth <= -INDIFFERENCE else None


def shuns(scene: Scene, one: Someone, other: Someone) -> bool:
    """Tell whether the one would refuse the other's company."""
    return relation(scene, one, other) == ENEMY or grudge(scene, one, other) is not None


def is_grown(scene: Scene, someone: Someone) -> bool:
    return not is_child(scene.world, scene.people[someone.id])


def is_infant(scene: Scene, someone: Someone) -> bool:
    """In its first year a child is carried everywhere, and knows nobody but its family."""
    return age_of(scene.world, scene.people[someone.id]) < 1


def grown_dwarves(fort: Fort) -> list[Creature]:
    return [dwarf for dwarf in fort.dwarves.values() if is_grown(fort, dwarf)]


@dataclass
class RelationChanged(Event):
    """The one's feelings have made the two something else to each other."""

    one: Person
    other: Person
    why: str

    def names(self, scene: Scene) -> str:
        return f"{scene.name_of(self.one)} and {scene.name_of(self.other)}"

    def tell(self, scene: Scene, what: str, link: str, is_news: bool = False) -> Announcement:
        text = f"{self.names(scene)} {what}{f' {link} {self.why}' if self.why else ''}."
        dwarf = scene.creatures.get(self.one.id)
        return Announcement(text, dwarf.cell if dwarf else 0, "news" if is_news else "detail")

    def both_think(self, scene: Scene, kind: ThoughtKind) -> Feelings:
        for one, other in ((self.one, self.other), (self.other, self.one)):
            if dwarf := scene.creatures.get(one.id):
                yield dwarf, kind(scene.name_of(other))


@dataclass
class BecameFriends(RelationChanged):
    def announcement(self, scene: Scene) -> Announcement:
        return self.tell(scene, "have become friends", "through")

    def thoughts(self, scene: Scene) -> Feelings:
        return self.both_think(scene, MADE_A_FRIEND)


@dataclass
class FellOut(RelationChanged):
    def announcement(self, scene: Scene) -> Announcement:
        return self.tell(scene, "are friends no more", "because of")


@dataclass
class BecameRivals(RelationChanged):
    def announcement(self, scene: Scene) -> Announcement:
        return self.tell(scene, "have become rivals", "over")


@dataclass
class BecameEnemies(RelationChanged):
    weight, quiet_days = ROUTINE, 28
    in_a_fight: bool = False
    """Then the fight is the news, and the feud that may follow."""

    def announcement(self, scene: Scene) -> Announcement:
        return self.tell(scene, "are now enemies", "because of", is_news=not self.in_a_fight)

    def thoughts(self, scene: Scene) -> Feelings:
        return self.both_think(scene, MADE_AN_ENEMY)


@dataclass
class Reconciled(RelationChanged):
    were_enemies: bool = False

    def announcement(self, scene: Scene) -> Announcement:
        return self.tell(scene, "have made their peace", "thanks to", self.were_enemies)

    def thoughts(self, scene: Scene) -> Feelings:
        return self.both_think(scene, MADE_PEACE)


@dataclass
class Parted(RelationChanged):
    were_married: bool = False

    def announcement(self, scene: Scene) -> Announcement:
        what = "have ended their marriage" if self.were_married else "are lovers no more"
        return self.tell(scene, what, "because of", is_news=True)

    def thoughts(self, scene: Scene) -> Feelings:
        return self.both_think(scene, HEARTBROKEN)

    def write_legend(self, scene: Scene) -> None:
        for person in (self.one, self.other):
            if self.were_married and person.figure is not None:
                scene.world.history.figures[person.figure].spouse = None


def relate(
    fort: Fort, one: Someone, other: Someone, name: str, cause: Cause | None = None, why: str = ""
) -> None:
    """Make the other something to the one, or with "" nothing, and announce nothing."""
    inverse = RELATIONS[name].inverse if name else ""
    for tie, kind in ((_tie(fort, one, other), name), (_tie(fort, other, one), inverse)):
        tie.relation = kind
        if kind:
            usual = RELATIONS[kind].warmth
            tie.warmth = max(tie.warmth, usual) if usual > 0 else min(tie.warmth, usual)
        if cause or why:
            tie.cause, tie.why = cause, why


def warm(
    fort: Fort, one: Someone, other: Someone, amount: int, cause: Cause | None = None, why: str = ""
) -> None:
    """Change how the one feels toward the other, which may change what they are to each other.

    A slight has a negative amount: -5 is a sharp word, -30 a blow and -80 a killing. `why` names what
    happened, and must read well after "because of", as "a lost room" does.
    """
    if one.id == other.id or not amount:
        return
    if amount < 0 and has_trait(fort, one, VENGEFUL):
        amount += amount // 2
    tie = _tie(fort, one, other)
    coldest = -MOST_WARMTH if min(amount, tie.weight) <= GRIEVOUS else min(tie.warmth, DISLIKE)
    tie.warmth = max(min(tie.warmth + amount, MOST_WARMTH), coldest)
    explains_feeling = amount * tie.warmth > 0
    if explains_feeling and (amount * tie.weight <= 0 or abs(amount) >= abs(tie.weight)):
        tie.cause, tie.why, tie.weight = cause, why, amount
    if one.id in fort.dwarves and other.id in fort.dwarves:
        if explains_feeling:
            cause, why = tie.cause or cause, tie.why
        _review(fort, fort.people[one.id], fort.people[other.id], cause, why)


def reconcile(fort: Fort, one: Someone, other: Someone, cause: Cause | None = None, why: str = "") -> None:
    """Have two dwarves forgive each other everything. It ends any feud between them."""
    for tie in (_tie(fort, one, other), _tie(fort, other, one)):
        if tie.warmth < 0:
            tie.warmth, tie.weight, tie.cause, tie.why = 0, 0, cause, why
    _review(fort, fort.people[one.id], fort.people[other.id], cause, why)


def _tie(fort: Fort, one: Someone, other: Someone) -> Tie:
    """Return a tie, making it if need be. To make room, the faintest acquaintance is forgotten."""
    ties = fort.people[one.id].ties
    if other.id not in ties:
        acquaintances = [number for number, tie in ties.items() if not tie.relation]
        if len(acquaintances) >= MOST_ACQUAINTANCES:
            del ties[min(acquaintances, key=lambda number: abs(ties[number].warmth))]
        ties[other.id] = Tie()
    return ties[other.id]


def _review(fort: Fort, one: Person, other: Person, cause: Cause | None, why: str) -> None:
    """End a relation that the one's feelings no longer fit, and begin the one that they do."""
    was, own, returned = relation(fort, one, other), warmth(fort, one, other), warmth(fort, other, one)

    def become(name: str, event: RelationChanged) -> None:
        relate(fort, one, other, name)
        event.cause = cause
        post(fort, event)

    if was == FRIEND and own < INDIFFERENCE:
        become("", FellOut(one, other, why))
    elif was in PARTNERS and own < (RIVALRY if was == SPOUSE else 0):
        become("", Parted(one, other, why, was == SPOUSE))
    elif was in FOES and min(own, returned) > -INDIFFERENCE:
        become("", Reconciled(one, other, why, was == ENEMY))
    now = relation(fort, one, other)
    if not now and own >= FRIENDSHIP and returned >= 0:
        are_peers = is_grown(fort, one) == is_grown(fort, other)
        if are_peers and _has_room_for_friend(fort, one) and _has_room_for_friend(fort, other):
            become(FRIEND, BecameFriends(one, other, why))
    elif own <= RIVALRY and (now == RIVAL or (not now and _can_be_foes(fort, one, other))):
        if own <= ENMITY:
            become(ENEMY, BecameEnemies(one, other, why, fort.colony.society.last_fight == fort.world.now))
        elif not now:
            become(RIVAL, BecameRivals(one, other, why))


def _has_room_for_friend(fort: Fort, person: Person) -> bool:
    most = MOST_FRIENDS + sum(MORE_FRIENDS.get(trait, 0) for trait in person.traits)
    return len(those(fort, person, FRIEND)) < most


def _can_be_foes(fort: Fort, *pair: Person) -> bool:
    return all(is_grown(fort, one) and len(those(fort, one, *FOES)) < MOST_FOES for one in pair)
