"""A dwarf has been caught stealing, and must be judged."""

from __future__ import annotations

from zztpp.fortress import bodies
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.people import traits
from zztpp.fortress.colony.petitions.absences import (
    Leave,
)
from zztpp.fortress.colony.petitions.docket import may_raise, raise_petition
from zztpp.fortress.colony.petitions.events import (
    GratitudeShown,
    MatterSettled,
    Petitioned,
    ResentmentGrew,
    RevengePlotted,
)
from zztpp.fortress.colony.petitions.parties import (
    dear_to,
    dwarves_in,
    petitioner,
)
from zztpp.fortress.colony.petitions.records import Petition
from zztpp.fortress.colony.petitions.table import Outcome, PetitionKind, Terms, sequel
from zztpp.fortress.colony.petitions.terms import (
    Attack,
    Deed,
    Later,
    Mood,
    Regard,
)
from zztpp.fortress.colony.petitions.wording import fill
from zztpp.fortress.colony.rooms.jail import can_imprison, imprison
from zztpp.fortress.colony.society.relations import reconcile
from zztpp.fortress.colony.society.theft import TheftFoundOut
from zztpp.fortress.colony.threats.enemies import hostile_sites
from zztpp.fortress.prose import a
from zztpp.fortress.site.events import reacts
from zztpp.fortress.site.thoughts import HAPPY, mood

JAIL_DAYS = 28


class ThiefAccused(Petitioned):
    pass


def _tell(fort: Fort, petition: Petition) -> str:
    return fill(
        fort,
        petition,
        "{other} has dragged {who} before the fortress for stealing {note}, and demands justice.",
    )


THIEF = PetitionKind("thief", "The trial of {who}", ThiefAccused, _tell, "pardon", fewest_people=2)


@reacts(TheftFoundOut, on=Fort)
def put_thief_on_trial(fort: Fort, event: TheftFoundOut) -> None:
    if may_raise(fort, THIEF) and event.thief is not event.victim:
        people, worth = [event.thief.id, event.victim.id], max(event.item.value(fort.raws), 10)
        raise_petition(
            fort, THIEF, Petition(people=people, note=a(event.item.product), worth=worth, cause=event.id)
        )


def _lock_up(fort: Fort, petition: Petition) -> None:
    imprison(fort, petitioner(fort, petition), JAIL_DAYS, petition.latest)


def _flog(fort: Fort, petition: Petition) -> None:
    back = petitioner(fort, petition).parts[0]
    if back.state < bodies.State.CUT:
        back.state, back.open, back.mended = bodies.State.CUT, True, 0


@THIEF.choice("jail", "A month in jail", "{who} has been sentenced to a month in jail.")
def jail(fort: Fort, petition: Petition) -> Terms:
    thief, victim = dwarves_in(fort, petition)
    lacking = "" if can_imprison(fort, thief) else "there is no jail with a bed"
    yield Deed(f"{{who}} does no work for {JAIL_DAYS} days, and is miserable", _lock_up, lacking=lacking)
    yield Mood([victim], 10, "that {who} was jailed")
    yield Later(thief_reflects, JAIL_DAYS + 14, "A thief with someone to come out to may mend {his} ways")


@THIEF.choice("flog", "A flogging", "{who} has been flogged before everyone.")
def flog(fort: Fort, petition: Petition) -> Terms:
    thief = petitioner(fort, petition)
    yield Deed("{who} is wounded, and must be nursed", _flog)
    yield Mood([thief, *dear_to(fort, petition)], -15, "that {who} was flogged")
    yield Later(thief_is_cowed, 50, "{He} will never steal again, and never forgive {other}")


@THIEF.choice("banish", "Banishment", "{who} has been banished for theft.")
def banish(fort: Fort, petition: Petition) -> Terms:
    thief, victim = dwarves_in(fort, petition)
    yield Regard(dear_to(fort, petition), victim, -30, "the banishing of {who}")
    yield Leave([thief])
    yield Later(exile_sells_secrets, 90, "{He} knows where everything is kept")


@THIEF.choice("pardon", "A pardon", "{who} has been let off with a warning.")
def pardon(fort: Fort, petition: Petition) -> Terms:
    yield Mood(dwarves_in(fort, petition)[1:], -15, "that {who} went unpunished")
    yield Later(
        pardon_is_tested, 60, "A happy thief may make amends. If not, {other} may seek justice by hand"
    )


def _reform(fort: Fort, petition: Petition) -> None:
    """The thief is greedy no longer, but resigned instead: a dwarf keeps its number of traits."""
    person, known = fort.people[petition.people[0]], fort.raws.traits
    others = [trait for trait in person.traits if trait != traits.GREEDY]
    for new in (traits.PIOUS, traits.STOIC, traits.GLOOMY, traits.LONER):
        is_opposed = new not in known or any(
            new in known[old].opposites or old in known[new].opposites for old in others
        )
        if len(others) < len(person.traits) and new not in others and not is_opposed:
            others.append(new)
    person.traits = others


@sequel()
def thief_reflects(fort: Fort, petition: Petition) -> Outcome:
    thief, victim = dwarves_in(fort, petition)
    if dear := dear_to(fort, petition):
        text = "{who} has sworn to {friend} that one jailing was enough, and is greedy no more."
        return Outcome(GratitudeShown, text, [Deed("", _reform)], {"friend": fort.name_of(dear[0])})
    text = "Nobody waited for {who} outside the jail. {He} is no better for it, and blames {other}."
    return Outcome(ResentmentGrew, text, [Regard([thief], victim, -30, "a month in jail")])


@sequel()
def thief_is_cowed(fort: Fort, petition: Petition) -> Outcome:
    thief, victim = dwarves_in(fort, petition)
    text = "The flogging has cured {who} of greed, and left {him} with a hatred of {other}."
    return Outcome(ResentmentGrew, text, [Deed("", _reform), Regard([thief], victim, -70, "a flogging")])


@sequel(is_certain=True)
def exile_sells_secrets(fort: Fort, petition: Petition) -> Outcome:
    if not (enemies := hostile_sites(fort)):
        return Outcome(MatterSettled, "{who}, who was banished, has been seen begging on the road.")
    petition.enemy = enemies[0].id
    text = "{who}, who was banished, has told the {foes} of {enemy} where the treasure is kept."
    return Outcome(
        RevengePlotted, text, [Attack(petition.enemy, 2, "for the hoard that {who} told of", "steal")]
    )


@sequel()
def pardon_is_tested(fort: Fort, petition: Petition) -> Outcome:
    thief, victim = dwarves_in(fort, petition)
    if mood(fort.world, thief) > HAPPY:
        peace = Deed("", lambda fort, case: reconcile(fort, thief, victim, case.latest, "a theft made good"))
        return Outcome(
            GratitudeShown, "{who}, who was pardoned, has begged {other}'s forgiveness, and has it.", [peace]
        )
    text = "{who} has shown no remorse since {his} pardon, and {other} means to settle it in person."
    return Outcome(ResentmentGrew, text, [Regard([victim], thief, -60, "a theft that went unpunished")])
