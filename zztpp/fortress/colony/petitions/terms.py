"""The terms of a choice that touch moods, friendships, neighbours and the future."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from msgspec.structs import replace

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.neighbours import WAR_GOODWILL, in_reach
from zztpp.fortress.colony.records import Reason
from zztpp.fortress.colony.society.relations import warm
from zztpp.fortress.colony.threats.armies import send_army
from zztpp.fortress.colony.threats.enemies import champion_of
from zztpp.fortress.colony.trade import BEST_GOODWILL
from zztpp.fortress.prose import counted, listed
from zztpp.fortress.site.entities import TOP_SKILL, Creature, Thought
from zztpp.fortress.site.events import Event, Feelings, post
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import thought_kind

from .records import Pending, Petition
from .table import Sequel, Term
from .wording import fill

MOST_NAMED = 3
WORST_GOODWILL = WAR_GOODWILL + 5
"""A refusal makes caravans poorer, but it takes a robbery or a killing to start a war."""
PLEASED = thought_kind("pleased by a decision", "was glad {}", 0)
ASHAMED = thought_kind("ashamed of a decision", "is ashamed {}", 0, "a kinder answer to the next petition")
BITTER = thought_kind("bitter at a decision", "is bitter {}", 0, "a petition granted")


def names(fort: Fort, dwarves: Sequence[Creature]) -> str:
    if len(dwarves) == len(fort.dwarves) > 1:
        return "Everyone"
    if len(dwarves) > MOST_NAMED:
        return f"{fort.name_of(dwarves[0])} and {len(dwarves) - 1} others"
    return listed([fort.name_of(dwarf) for dwarf in dwarves])


@dataclass
class DecisionFelt(Event):
    feelings: list[tuple[Creature, Thought]]

    def thoughts(self, scene: Scene) -> Feelings:
        return iter(self.feelings)


@dataclass
class Mood(Term):
    dwarves: Sequence[Creature]
    worth: int
    about: str
    """It follows "was glad", "is bitter" or "is ashamed"."""
    is_shame: bool = False

    @property
    def sign(self) -> Literal["cost", "gain"]:
        return "gain" if self.worth > 0 else "cost"

    def describe(self, fort: Fort, petition: Petition) -> str:
        return f"{names(fort, self.dwarves)}: mood {self.worth:+}" if self.dwarves else ""

    def apply(self, fort: Fort, petition: Petition) -> None:
        kind = PLEASED if self.worth > 0 else ASHAMED if self.is_shame else BITTER
        about = fill(fort, petition, self.about)
        # The one whom it is about is bitter "that he was flogged", and does not name himself.
        own = fill(fort, petition, self.about.replace("that {who} w", "that {he} w"))
        feelings = [
            (dwarf, kind(own if dwarf.id in petition.people[:1] else about, self.worth))
            for dwarf in self.dwarves
            if dwarf.id in fort.dwarves
        ]
        post(fort, DecisionFelt(feelings, cause=petition.latest))


@dataclass
class Regard(Term):
    """Some dwarves think better or worse of one."""

    dwarves: Sequence[Creature]
    of: Creature
    amount: int
    why: str
    """It follows "because of"."""

    @property
    def sign(self) -> Literal["cost", "gain"]:
        return "gain" if self.amount > 0 else "cost"

    def describe(self, fort: Fort, petition: Petition) -> str:
        way = "better" if self.amount > 0 else "worse"
        return f"{names(fort, self.dwarves)} will think {way} of {fort.name_of(self.of)}" * bool(self.dwarves)

    def apply(self, fort: Fort, petition: Petition) -> None:
        for dwarf in self.dwarves:
            if dwarf is not self.of and dwarf.id in fort.dwarves and self.of.id in fort.dwarves:
                warm(fort, dwarf, self.of, self.amount, petition.latest, fill(fort, petition, self.why))


@dataclass
class Goodwill(Term):
    """What the people of the petition's site think of the fortress. It sets the size of their caravans."""

    amount: int

    @property
    def sign(self) -> Literal["cost", "gain"]:
        return "gain" if self.amount > 0 else "cost"

    def describe(self, fort: Fort, petition: Petition) -> str:
        caravans = "richer" if self.amount > 0 else "poorer"
        return fill(fort, petition, f"Goodwill of {{group}} {self.amount:+}: {caravans} caravans")

    def apply(self, fort: Fort, petition: Petition) -> None:
        history = fort.world.history
        if petition.site is not None and (owner := history.sites[petition.site].owner) is not None:
            group = history.groups[owner]
            least = min(group.goodwill, WORST_GOODWILL)
            group.goodwill = max(min(group.goodwill + self.amount, BEST_GOODWILL), least)


@dataclass
class Skill(Term):
    """Dwarves gain levels of a skill, or lose them."""

    dwarves: Sequence[Creature]
    skill: str
    levels: int

    def apply(self, fort: Fort, petition: Petition) -> None:
        for dwarf in self.dwarves:
            dwarf.learn(self.skill, max(min(dwarf.skill(self.skill) + self.levels, TOP_SKILL), 0))


@dataclass
class Toll(Term):
    """So many of a site's people die. It never takes the last."""

    site: int | None
    count: int

    def apply(self, fort: Fort, petition: Petition) -> None:
        if self.site is not None:
            site = fort.world.history.sites[self.site]
            site.population -= min(self.count, max(site.population - 1, 0))


@dataclass
class Attack(Term):
    """Raiders or a thief set out from a site."""

    site: int | None
    count: int
    why: str
    """It follows "They come"."""
    errand: Literal["raid", "steal"] = "raid"
    is_led: bool = False

    def describe(self, fort: Fort, petition: Petition) -> str:
        home = fort.world.history.sites[self.site or 0]
        return f"A raid by {counted(min(self.count, home.population), 'warrior')}" + (
            ", under their champion" if self.is_led and champion_of(fort, home) else ""
        )

    def apply(self, fort: Fort, petition: Petition) -> None:
        home = next((site for site in in_reach(fort)[1] if site.id == self.site), None)
        if home and home.owner is not None and (count := min(self.count, home.population)):
            reason = Reason(fill(fort, petition, self.why), petition.latest, "power")
            send_army(
                fort, home, champion_of(fort, home) if self.is_led else None, count, self.errand, reason
            )


@dataclass
class Later(Term):
    """A sequel, which comes in so many days. The hint is what the player can foresee of it."""

    sequel: Sequel
    days: int
    hint: str = ""

    @property
    def sign(self) -> Literal["risk"]:
        return "risk"

    def describe(self, fort: Fort, petition: Petition) -> str:
        return fill(fort, petition, self.hint, days=self.days)

    def apply(self, fort: Fort, petition: Petition) -> None:
        case = replace(petition, people=list(petition.people), visitor=0, story="")
        fort.colony.petitions.pending.append(
            Pending(self.sequel.name, fort.world.now + self.days * DAY, case)
        )


@dataclass
class Deed(Term):
    """Something that only one kind of petition does."""

    text: str
    do: Callable[[Fort, Petition], object]
    is_gain: bool = False
    lacking: str = ""

    @property
    def sign(self) -> Literal["cost", "gain"]:
        return "gain" if self.is_gain else "cost"

    def describe(self, fort: Fort, petition: Petition) -> str:
        return fill(fort, petition, self.text)

    def lack(self, fort: Fort, petition: Petition) -> str:
        return self.lacking

    def apply(self, fort: Fort, petition: Petition) -> None:
        self.do(fort, petition)
