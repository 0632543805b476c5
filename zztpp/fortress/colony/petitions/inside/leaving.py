"""An unhappy dwarf asks for leave to quit the fortress."""

from __future__ import annotations

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.government.office import is_mayor
from zztpp.fortress.colony.people import traits
from zztpp.fortress.colony.petitions.absences import (
    Leave,
    can_spare,
)
from zztpp.fortress.colony.petitions.events import (
    Absconded,
    GiftArrived,
    Petitioned,
    PromiseBroken,
    PromiseKept,
    ResentmentGrew,
)
from zztpp.fortress.colony.petitions.goods import (
    Receive,
    Treasure,
    in_words,
    price,
)
from zztpp.fortress.colony.petitions.parties import (
    adults,
    arrival_of,
    dear_to,
    dwarves_in,
    petitioner,
    with_trait,
)
from zztpp.fortress.colony.petitions.records import Petition
from zztpp.fortress.colony.petitions.table import Outcome, PetitionKind, Terms, sequel
from zztpp.fortress.colony.petitions.terms import (
    Later,
    Mood,
    Regard,
    names,
)
from zztpp.fortress.colony.petitions.wording import fill
from zztpp.fortress.colony.rooms.jail import is_imprisoned
from zztpp.fortress.site.entities import settler
from zztpp.fortress.site.thoughts import freshness, mood, thought_text

DISCONTENT, TRIAL_DAYS = -10, 56


class LeaveAsked(Petitioned):
    pass


def _find(fort: Fort) -> Petition | None:
    free = [dwarf for dwarf in adults(fort) if not is_mayor(fort, dwarf) and not is_imprisoned(fort, dwarf)]
    dwarf = min(free, key=lambda dwarf: mood(fort.world, dwarf), default=None)
    if not dwarf or mood(fort.world, dwarf) > DISCONTENT or not can_spare(fort, 1):
        return None
    worst = min(settler(dwarf).thoughts, key=lambda thought: thought.worth * freshness(fort.world, thought))
    cause = worst.cause or arrival_of(fort, dwarf)
    return Petition(people=[dwarf.id], note=thought_text(worst), worth=price(fort, "quit", 3), cause=cause)


def _tell(fort: Fort, petition: Petition) -> str:
    return fill(fort, petition, "{who} {note}, and has had enough. {He} asks for leave to quit the fortress.")


QUIT = PetitionKind(
    "quit", "{who} wants to leave", LeaveAsked, _tell, "refuse", _find, fewest_people=1, subject="leaving"
)


@QUIT.choice("allow", "Let {him} go", "{who} has left the fortress, with its blessing.")
def allow(fort: Fort, petition: Petition) -> Terms:
    yield Mood(dear_to(fort, petition), -10, "that {who} was let go")
    yield Leave(dwarves_in(fort, petition))
    yield Later(emigrant_writes, 150, "{He} will speak well of the fortress")


@QUIT.choice("bribe", "Pay {him} to stay", "{who} has been paid to stay.")
def bribe(fort: Fort, petition: Petition) -> Terms:
    yield Treasure(petition.worth, "used")
    yield Mood(dwarves_in(fort, petition), 35, "to be thought worth paying for")
    yield Later(bribe_is_envied, 40, "Others will hear that grumbling pays")


@QUIT.choice("refuse", "Refuse, and promise better", "{who} has been told to stay, and promised better days.")
def refuse(fort: Fort, petition: Petition) -> Terms:
    yield Later(
        patience_runs_out,
        TRIAL_DAYS,
        "If {he} is still unhappy in {days} days, {he} will run off with treasure",
    )


@sequel(is_certain=True)
def emigrant_writes(fort: Fort, petition: Petition) -> Outcome:
    gift = Receive(12, "cavecap", "ale")
    text = "{who}, who was allowed to leave, is happy again, and sends {gift} for old times' sake."
    terms = [gift, Mood(dear_to(fort, petition), 12, "to hear from {who}")]
    return Outcome(GiftArrived, text, terms, {"gift": gift.words(fort)})


@sequel()
def bribe_is_envied(fort: Fort, petition: Petition) -> Outcome | None:
    dwarf = petitioner(fort, petition)
    others = [
        other
        for other in with_trait(fort, traits.GREEDY, traits.DILIGENT) or adults(fort)
        if other is not dwarf
    ]
    if not (envious := others[:3]):
        return None
    text = "{envious} cannot forgive {who} for being paid to do what others do for nothing."
    terms = [
        Regard(envious, dwarf, -30, "a purse for grumbling"),
        Mood(envious, -10, "that {who} was paid to stay"),
    ]
    return Outcome(ResentmentGrew, text, terms, {"envious": names(fort, envious)})


@sequel(promise="Make {who} content")
def patience_runs_out(fort: Fort, petition: Petition) -> Outcome:
    dwarf = petitioner(fort, petition)
    if mood(fort.world, dwarf) > DISCONTENT:
        text = "{who} was promised better days and has had them, and talks of leaving no more."
        return Outcome(PromiseKept, text, [Mood([dwarf], 15, "to have stayed")])
    if not can_spare(fort, 1):
        return Outcome(
            PromiseBroken, "{who} was promised better days, and stays only because so few are left."
        )
    loot = Treasure(2 * petition.worth, "lost")
    text = "{who} was promised better days that never came, and has run off with {loot}."
    slots = {"loot": in_words(fort, loot.items(fort)) or "nothing but a grudge"}
    return Outcome(Absconded, text, [loot, Leave([dwarf])], slots)
