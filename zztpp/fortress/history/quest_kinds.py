"""The kinds of history event that an adventurer's quests add: the troubles, and what was done about them."""

from __future__ import annotations

from .event_kinds import EventKind, Title, TitledBy, declare

MAUL = declare(
    EventKind(
        "maul",
        (
            "{actor} took {other} from the fields of {site}, and left only a shoe",
            "{actor} came into {site} at dusk, and killed {other} at the well",
            "{actor} killed {other}, who was gathering firewood near {site}",
        ),
        purpose_of_revenge="to avenge {victim}, ",
        drama=2,
        is_rumoured=True,
        is_killing=True,
    )
)
SEIZE = declare(
    EventKind(
        "seize",
        ("{actor} seized {other} outside {site}, and took the road to {note}",),
        drama=3,
        is_rumoured=True,
    )
)
UNDERTAKE = declare(
    EventKind(
        "undertake",
        ("{actor} gave {other} a promise to {note}",),
        drama=8,
        titles=(Title("The quest of {actor}", 55, TitledBy.LATEST),),
        is_personal=True,
    )
)
FREE = declare(EventKind("free", ("{actor} freed {other} from {site}",), drama=3))
SPARE = declare(
    EventKind("spare", ("{actor} spared {other} at {site}, on an oath to do no more harm",), drama=3)
)
DRIVE_OUT = declare(EventKind("drive out", ("{actor} drove the last of its holders from {site}",), drama=3))
RESTORE = declare(EventKind("restore", ("{actor} brought {treasure} home to {other} at {site}",), drama=3))
BESTOW = declare(EventKind("bestow", ("{other} let {actor} keep {treasure}, for winning it back",), drama=3))
KEEP = declare(EventKind("keep", ("{actor} would not give {treasure} up to {other}",), drama=3))
DELIVER = declare(EventKind("deliver", ("{actor} brought {other} the {note}",), drama=3))
THANK = declare(EventKind("thank", ("{other} thanked {actor} before all {site}{how}",), is_personal=True))
FORSAKE = declare(EventKind("forsake", ("{actor} failed {other}",), is_personal=True))
