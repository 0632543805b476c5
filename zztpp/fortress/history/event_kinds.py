"""Every kind of history event, with all the facts about it.

To add a kind, declare it here and pass it to `Scribe.record` where it happens. Its name is stored in world
files, so a kind is never renamed or removed. The slots that a wording may use, such as {actor}, are listed in
`narration.SLOTS`.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from zztpp.fortress.content.raws import Motive


class TitledBy(Enum):
    """Which of a tale's events of one kind may give the tale its title."""

    OPENING = auto()
    """Only the event with which the tale begins."""
    EARLIEST = auto()
    LATEST = auto()


@dataclass(frozen=True)
class Title:
    """A title that an event offers to the tale that it is part of. The offer of the highest rank is taken."""

    wording: str
    """It may use {actor}, {other}, {group}, {site} and {note}."""
    rank: int
    titled_by: TitledBy
    motive: Motive | None = None
    """If this is given, only an event with this motive offers the title."""


@dataclass(frozen=True)
class EventKind:
    name: str
    wordings: tuple[str, ...]
    """The ways to tell it. An event's id chooses one of them."""

    # How it is told.
    purposes: Mapping[Motive, str] = field(default_factory=dict)
    """The words that open its sentence, by the actor's motive."""
    purpose_after_death: str = ""
    """These words open its sentence instead, if its cause is a death."""
    purpose_of_revenge: str = "to avenge the attack on {wronged}, "
    """These words open the sentence of a later event that avenges this one."""
    wording_if_repeated: str = ""
    """This is told when the sentence before was of the same kind and had the same note."""

    # Where it is told.
    drama: int = 0
    """What it adds to the interest of a tale. The most interesting tales are listed first."""
    titles: tuple[Title, ...] = ()
    is_headline: bool = False
    """It is shown while a world is being generated."""
    is_rumoured: bool = False
    """Townsfolk tell it of the actor, when they speak of the actor's home."""
    is_personal: bool = False
    """It is left out of the annals of the actor's people."""

    # What it means to the rules.
    grudge_weight: float = 1.0
    """How strongly a figure that it wronged wants revenge."""
    is_battle: bool = False
    is_killing: bool = False
    """The actor killed the other."""
    is_own_death: bool = False
    """The actor died."""
    is_memorial: bool = False
    """If its cause is a death, that death has been commemorated."""
    ends_war: bool = False
    creates_race: bool = False
    """Its note is the name of the new race."""
    founds_fortress: bool = False


EVENT_KINDS: dict[str, EventKind] = {}
"""Every kind, by its stored name."""


def declare(kind: EventKind) -> EventKind:
    """Add a kind to the table, and return it."""
    if EVENT_KINDS.setdefault(kind.name, kind) is not kind:
        raise ValueError(f"two kinds of history event are called {kind.name!r}")
    return kind


# Peoples and their sites.

ARRIVE = declare(
    EventKind(
        "arrive", ("{actor} led {group} out of the wilds and founded {site} in {region}",), is_headline=True
    )
)
WAKE = declare(EventKind("wake", ("{actor} came to {region} and made {site} {their} {dwelling}",)))
FOUND = declare(
    EventKind("found", ("{actor} led {folk} into {region} and founded {site}",), is_headline=True)
)
RESETTLE = declare(EventKind("resettle", ("{actor} led {folk} back to the ruins of {site}",)))
FLEE = declare(
    EventKind(
        "flee",
        ("{actor} led the last of its people away from {site}",),
        purposes={"safety": "fearing another attack, "},
    )
)
RULE = declare(
    EventKind(
        "rule",
        (
            "{actor} took {other}'s place at the head of {group}",
            "the rule of {group} passed from {other} to {actor}",
        ),
    )
)
TRADE = declare(
    EventKind(
        "trade", ("{actor} took a caravan to {site}, and opened trade between {group} and {other_group}",)
    )
)
CREATE_RACE = declare(
    EventKind(
        "create race",
        ("{actor} bred a new race in the vats of {site}: the {note}",),
        drama=12,
        titles=(Title("The making of the {note}", 80, TitledBy.OPENING),),
        is_headline=True,
        creates_race=True,
    )
)
WIPE_OUT = declare(
    EventKind(
        "wipe out",
        ("that was the end of {group}",),
        drama=5,
        titles=(Title("The doom of {group}", 70, TitledBy.LATEST),),
        is_headline=True,
    )
)

# Lives and deaths.

MARRY = declare(EventKind("marry", ("{actor} married {other} at {site}",), is_personal=True))
BIRTH = declare(EventKind("birth", ("{actor} was born to {other} at {site}",), is_personal=True))
WAYLAY = declare(
    EventKind(
        "waylay",
        ("{actor} was waylaid on the road from {site} by the followers of {other}, and killed one of them",),
        purpose_of_revenge="to avenge a follower, ",
        is_personal=True,
    )
)
DIE_OF_AGE = declare(
    EventKind("age", ("{actor} died at {site}, aged {count}",), is_personal=True, is_own_death=True)
)
PERISH = declare(
    EventKind(
        "perish", ("{actor} died at {site}{how}",), wording_if_repeated="so did {actor}", is_own_death=True
    )
)
SLAY = declare(
    EventKind(
        "slay",
        (
            "{actor} slew {other}{there}{but}",
            "{actor} struck down {other}{there}{but}",
            "{actor} killed {other}{there}{but}",
        ),
        purpose_of_revenge="to avenge {victim}, ",
        drama=2,
        titles=(
            Title("The vengeance of {actor}", 60, TitledBy.LATEST, motive="revenge"),
            Title("The death of {other}", 10, TitledBy.EARLIEST),
        ),
        is_headline=True,
        is_rumoured=True,
        is_personal=True,
        grudge_weight=1.6,
        is_killing=True,
    )
)
HUNT = declare(
    EventKind(
        "hunt",
        (
            "{actor} went {march} to {site}, to face {other}{bearing}",
            "{actor} tracked {other} to {site}{bearing}",
        ),
        purposes={"wealth": "lured by tales of a hoard, ", "safety": "to end the terror, "},
        drama=2,
        titles=(Title("The hunt for {other}", 50, TitledBy.LATEST),),
    )
)

# Treasures.

MAKE = declare(
    EventKind(
        "make",
        ("{actor} made {treasure} at {site}",),
        purpose_after_death="in memory of {victim}, ",
        drama=2,
        is_personal=True,
        is_memorial=True,
    )
)
STEAL = declare(
    EventKind(
        "steal",
        ("{actor} carried off {treasure}", "{actor} went home with {treasure}"),
        purpose_of_revenge="to punish the theft of {stolen}, ",
        drama=1,
        is_rumoured=True,
    )
)
REGAIN = declare(EventKind("regain", ("{actor} won back {treasure}",)))
BURGLE = declare(
    EventKind(
        "burgle",
        ("{actor} stole {treasure} from {site}, and carried it to {note}",),
        purpose_of_revenge="to punish the theft of {stolen}, ",
        drama=3,
        is_rumoured=True,
    )
)
SELL = declare(EventKind("sell", ("{treasure} was sold at {site}, and a caravan took it to {note}",)))
ADMIRE = declare(EventKind("admire", ("{actor} travelled to {site} to see {treasure}",), is_personal=True))
CLAIM = declare(EventKind("claim", ("{actor} took {treasure} from the hoard",)))

# Wars.

WAR = declare(
    EventKind(
        "war",
        ("{actor} declared war on {other_group}{how}",),
        purposes={"power": "coveting their lands, "},
        titles=(Title("The war of {actor}", 40, TitledBy.OPENING),),
        is_headline=True,
    )
)
PEACE = declare(
    EventKind(
        "peace",
        ("{actor} made peace with {other_group}{toll}",),
        purposes={"safety": "weary of war, "},
        ends_war=True,
    )
)
RAID = declare(
    EventKind(
        "raid",
        (
            "{actor} fell upon {site}{band}, and {dead}",
            "{actor} broke the gates of {site}{band}; {dead}",
            "{actor} came {march} to storm {site}{band}, and {dead}",
        ),
        purposes={"wealth": "hungry for plunder, "},
        is_rumoured=True,
        is_battle=True,
    )
)
REPULSE = declare(
    EventKind(
        "repulse",
        (
            "{actor} attacked {site}{band}, but was thrown back; {dead}",
            "{actor} came {march} against {site}{band}, but its people stood firm, and {dead}",
        ),
        purposes={"wealth": "drawn by its riches, "},
        is_battle=True,
    )
)
SACK = declare(
    EventKind(
        "sack",
        ("{actor} burned {site} and left it a ruin",),
        purpose_of_revenge="to avenge {wronged}, ",
        drama=3,
        titles=(Title("The fall of {site}", 30, TitledBy.LATEST),),
        is_headline=True,
    )
)
CONQUER = declare(
    EventKind(
        "conquer",
        ("{actor} took {site} for {group}",),
        drama=3,
        titles=(Title("The fall of {site}", 20, TitledBy.LATEST),),
        is_headline=True,
    )
)

# The players' fortresses.

_CHRONICLE = Title("The chronicle of {site}", 80, TitledBy.OPENING)
EMBARK = declare(
    EventKind(
        "embark",
        ("{actor} led {folk} into {region} and founded {site} for {group}",),
        drama=30,
        titles=(_CHRONICLE,),
        founds_fortress=True,
    )
)
RECLAIM = declare(EventKind("reclaim", ("{actor} led {folk} to reclaim {site}",), titles=(_CHRONICLE,)))
SIEGE = declare(EventKind("siege", ("{actor} came {march} against {site}{band}",)))
FEUD = declare(EventKind("feud", ("{actor} swore war on {site}, for the wrongs done to {their} merchants",)))
FALL = declare(EventKind("fall", ("{site} fell silent{how}",)))
ABANDON = declare(EventKind("abandon", ("{site} was abandoned",)))
OCCUPY = declare(EventKind("occupy", ("{actor} moved into the halls of {site}",)))
OUTLAW = declare(
    EventKind(
        "outlaw",
        ("{actor} left {note} with {folk}, and pitched the camp of {site} to prey on the roads",),
        is_rumoured=True,
    )
)
BURN = declare(
    EventKind(
        "burn",
        ("{actor} set {site} alight from the air, and {dead}",),
        purpose_of_revenge="to avenge the burning of {wronged}, ",
        drama=2,
        is_rumoured=True,
    )
)
HOARD = declare(
    EventKind("hoard", ("{actor} plundered {site}, and flew home to {note}",), drama=3, is_rumoured=True)
)
SNATCH = declare(
    EventKind(
        "snatch",
        ("{actor} stole the child {other} from {site}, and took the road to {note}",),
        drama=3,
        is_rumoured=True,
    )
)
CURSE = declare(
    EventKind("curse", ("{actor} laid a curse on the dead of {site}",), drama=3, is_rumoured=True)
)

# The players' adventurers.

SET_OUT = declare(
    EventKind(
        "set out",
        ("{actor} set out from {site} to seek adventure",),
        drama=20,
        titles=(Title("The adventures of {actor}", 80, TitledBy.EARLIEST),),
    )
)
RECOVER = declare(EventKind("recover", ("{actor} brought {note} back to {site}",)))
RETIRE = declare(EventKind("retire", ("{actor} settled down in {site}",)))
RECOUNT = declare(EventKind("recount", ("{actor} came to {site} with the story of {note}",)))
MIGRATE = declare(EventKind("migrate", ("{actor} left retirement, and came to {site}",)))
BRING = declare(
    EventKind(
        "bring",
        ("{actor} brought {treasure} to {site}",),
        drama=6,
        titles=(Title("The treasure that came to {site}", 65, TitledBy.LATEST),),
    )
)
