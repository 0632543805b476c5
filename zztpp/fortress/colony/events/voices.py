"""How each trait colours a diary: what its writer dwells on, and how they take good news and bad."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from zztpp.fortress.calendar import DAY, MONTH
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.people import traits
from zztpp.fortress.colony.society.relations import FOES, LOVED, PARTNERS, those, warmth
from zztpp.fortress.prose import counted
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.log import Topic


class Voice(NamedTuple):
    topic: Topic
    """News of this topic is the first to be written down."""
    glad: str
    grim: str
    concern: str
    """What the writer keeps count of. Each slot in it is a name in FACTS."""


PLAIN = Voice("people", "That did me good.", "It was a bad business.", "There are {heads} of us.")
VOICES = {
    traits.COWARD: Voice(
        "threat",
        "For once I slept soundly.",
        "I have worked out the quickest way to the door.",
        "It is {peace} since the last alarm. I count every one.",
    ),
    traits.BRAVE: Voice(
        "threat",
        "That is what comes of standing firm.",
        "We have faced worse, and we shall face this.",
        "It is {peace} since the last alarm. Let them come.",
    ),
    traits.GLUTTON: Voice(
        "trade",
        "I had a second helping on the strength of it.",
        "It almost put me off my food.",
        "I have been through the larder: {meals}. I could account for those myself.",
    ),
    traits.DRUNKARD: Voice(
        "people",
        "I drank to that, and then again to be sure.",
        "I needed a drink after that.",
        "The cellar stands at {ale} of ale. I checked it personally.",
    ),
    traits.BRAWLER: Voice(
        "threat",
        "I was so pleased that I hit nobody all day.",
        "I wanted to break something.",
        "One more look from {foe}, and there will be teeth on the floor.",
    ),
    traits.LONER: Voice(
        "world",
        "I was glad of it, from a distance.",
        "I went and sat in an empty tunnel.",
        "There are {heads} of us, and I can hear every one.",
    ),
    traits.GREGARIOUS: Voice(
        "people",
        "I told everyone, some of them twice.",
        "We talked of nothing else.",
        "There are {heads} of us, and {dearest} is still the best company.",
    ),
    traits.DILIGENT: Voice(
        "work",
        "Then I went back to work.",
        "The work still had to be done.",
        "We made {made} this month. With fewer breaks it would have been more.",
    ),
    traits.LAZY: Voice(
        "people",
        "It seemed a good reason to take the afternoon off.",
        "I had to lie down.",
        "They tell me that we made {made} this month. It tires me to write it.",
    ),
    traits.GREEDY: Voice(
        "trade",
        "There ought to be something in it for me.",
        "I dread to think what it will cost.",
        "All that we own comes to {wealth}. I have worked out my share.",
    ),
    traits.PIOUS: Voice(
        "world",
        "I gave thanks.",
        "I prayed until the lamp went out.",
        "I said the names of our dead: {dead}.",
    ),
    traits.VAIN: Voice(
        "work",
        "I looked very well that day.",
        "Nobody asked how I was bearing it.",
        "There are {heads} of us, and only one fit to keep this book.",
    ),
    traits.KIND: Voice(
        "people",
        "It was good to see happy faces.",
        "I wish that I could have done more.",
        "I must remember to look in on {dearest}.",
    ),
    traits.VENGEFUL: Voice(
        "threat",
        "I remember a good turn as long as a bad one.",
        "I write it down so that it will not be forgotten.",
        "I have not forgiven {foe}.",
    ),
    traits.ROMANTIC: Voice(
        "people",
        "My heart is the lighter for it.",
        "My heart is sore with it.",
        "I think of {partner} more than of my work.",
    ),
    traits.CURIOUS: Voice(
        "world",
        "I asked about it until I was sent away.",
        "I keep wondering how it could have gone otherwise.",
        "After {age} here, I still want to know what lies under us.",
    ),
    traits.PERFECTIONIST: Voice(
        "work",
        "It was very nearly as it should be.",
        "With proper care it need never have happened.",
        "We made {made} this month. I would have done most of them again.",
    ),
    traits.STOIC: Voice("work", "Good.", "So it goes.", "We have been here {age}. We go on."),
    traits.GLOOMY: Voice(
        "threat",
        "It will not last.",
        "I had expected as much.",
        "We have been here {age}, which is longer than I gave us.",
    ),
    traits.MUSICAL: Voice(
        "people",
        "I have been humming ever since.",
        "There is a lament in it, when I can bear to make one.",
        "We have {heads} voices here, and perhaps two can hold a tune.",
    ),
    traits.AMBITIOUS: Voice(
        "trade",
        "This place will be great, and so shall I.",
        "It would not have happened if they listened to me.",
        "We are {heads}, and worth {wealth}. It is a beginning.",
    ),
}
"""A trait that a mod adds has the PLAIN voice."""


def _peace(fort: Fort, writer: Creature) -> str:
    alarms = (entry for entry in reversed(fort.log.entries) if entry.topic == "threat" and entry.weight)
    days = next(((fort.world.now - entry.moment) // DAY for entry in alarms), 0)
    return counted(days, "day") if days > 1 else ""


def _made(fort: Fort, writer: Creature) -> str:
    made = fort.colony.ledger.months.get((fort.world.now - DAY) // MONTH, {}).get("made", {})
    return counted(sum(made.values()), "thing") if sum(made.values()) > 1 else ""


def _dead(fort: Fort, writer: Creature) -> str:
    return ", ".join([fort.name_of(person) for person in fort.people.values() if not person.alive][-5:])


def _most_felt(*relations: str) -> Callable[[Fort, Creature], str]:
    def name(fort: Fort, writer: Creature) -> str:
        others = those(fort, writer, *relations)
        other = max(others, key=lambda other: abs(warmth(fort, writer, other)), default=None)
        return fort.name_of(other) if other else ""

    return name


FACTS: dict[str, Callable[[Fort, Creature], str]] = {
    "heads": lambda fort, _: str(len(fort.dwarves)) if len(fort.dwarves) > 2 else "",
    "wealth": lambda fort, _: f"{fort.colony.wealth:,}",
    "age": lambda fort, _: counted(max(fort.age // DAY, 1), "day"),
    "meals": lambda fort, _: counted(len(fort.stock["meal"]), "meal") if len(fort.stock["meal"]) > 1 else "",
    "ale": lambda fort, _: counted(len(fort.stock["ale"]), "measure"),
    "peace": _peace,
    "made": _made,
    "dead": _dead,
    "dearest": _most_felt(*LOVED),
    "partner": _most_felt(*PARTNERS),
    "foe": _most_felt(*FOES),
}
"""Each gives a true figure or name, or "" if there is none. A concern that lacks one is not written."""
