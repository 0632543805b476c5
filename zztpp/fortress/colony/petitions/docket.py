"""Raising petitions at a steady pace, answering them, and bringing on their consequences."""

from __future__ import annotations

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.schedule import DAWN, HOUR, every
from zztpp.fortress.problems import Refused
from zztpp.fortress.site.creatures.ai import edge_cell
from zztpp.fortress.site.entities import settler

from .events import PetitionAnswered, PetitionLapsed, PetitionUnanswered, announce
from .records import Pending, Petition
from .table import PETITIONS, SEQUELS, Choice, PetitionKind
from .wording import fill

MOST_WAITING = 3
SOONEST, LATEST = 70, 130
"""The days until the next petition are between these percentages of the usual."""
LOOK_AGAIN_DAYS = 7
LONGEST_BACKLOG = 1.5
"""Petitions that events bring put off the next of the others, but only by this many usual gaps."""


def days_left(fort: Fort, deadline: int) -> int:
    return max(-((fort.world.now - deadline) // DAY), 0)


NOVELTY = 6
"""How many times likelier a kind is while it has never been raised."""


def may_raise(fort: Fort, kind: PetitionKind) -> bool:
    """Tell whether a kind has rested since it was last raised, and there is room for another petition."""
    petitions, facts = fort.colony.petitions, fort.raws.petitions.get(kind.name)
    if not facts or not fort.site or len(petitions.waiting) >= MOST_WAITING:
        return False
    last = petitions.last_raised.get(kind.name)
    return last is None or fort.world.now - last >= facts.rest_days * DAY


def raise_petition(fort: Fort, kind: PetitionKind, petition: Petition) -> None:
    """Put a case to the player.

    The caller has asked `may_raise`, unless the case follows from an earlier one.
    """
    petitions, now = fort.colony.petitions, fort.world.now
    petition.kind, petition.deadline = kind.name, now + fort.raws.petitions[kind.name].days * DAY
    petition.story = kind.tell(fort, petition)
    if kind.has_visitor:
        _bring_visitor(fort, petition)
    petitions.waiting.append(petition)
    petitions.last_raised[kind.name] = now
    usual = fort.raws.tuning.petition_days * DAY
    gap = usual * fort.dice.between(SOONEST, LATEST) // 100
    petitions.next_hearing = min(max(petitions.next_hearing, now) + gap, now + int(usual * LONGEST_BACKLOG))
    announce(fort, petition, kind.event, petition.story)


def _bring_visitor(fort: Fort, petition: Petition) -> None:
    history, entry = fort.world.history, edge_cell(fort, fort.entrance)
    home = history.sites[petition.site or 0]
    figure = None if petition.figure is None else history.figures[petition.figure]
    if entry and home.owner is not None and (not figure.away if figure else home.population):
        race = figure.race if figure else history.groups[home.owner].race
        visitor = fort.creatures.spawn(race, "guest", entry, figure, home=home.id, errand="trade")
        visitor.goal, visitor.leaves, petition.visitor = fort.entrance, petition.deadline + DAY, visitor.id


def lack(fort: Fort, petition: Petition, choice: Choice) -> str:
    """Say why a choice cannot be afforded, if it cannot."""
    return next(filter(None, (term.lack(fort, petition) for term in choice.terms(fort, petition))), "")


def answer(fort: Fort, petition: Petition, word: str) -> None:
    """Make a choice, or refuse if it cannot be afforded or the petition has just lapsed."""
    if _lapse_if_moot(fort, petition):
        raise Refused("That petition has lapsed.")
    choice = PETITIONS[petition.kind].choices[word]
    if lacking := lack(fort, petition, choice):
        raise Refused(f"That cannot be done: {lacking}.")
    _decide(fort, petition, choice)


def set_standing_answer(fort: Fort, kind: str, word: str | None) -> None:
    """Have every petition of a kind answered so, as soon as that can be afforded. None asks again."""
    answers = fort.colony.petitions.standing_answers
    answers.pop(kind, None)
    if word:
        answers[kind] = word
        _answer_what_is_due(fort)


def standing_answer(fort: Fort, petition: Petition) -> Choice | None:
    """Return the choice that will be made without asking, if there is one and it can be afforded."""
    word = fort.colony.petitions.standing_answers.get(petition.kind, "")
    choice = PETITIONS[petition.kind].choices.get(word)
    return choice if choice and not lack(fort, petition, choice) else None


def _decide(fort: Fort, petition: Petition, choice: Choice, by_default: bool = False) -> None:
    terms, told = list(choice.terms(fort, petition)), fill(fort, petition, choice.told)
    announce(fort, petition, PetitionUnanswered if by_default else PetitionAnswered, told)
    _close(fort, petition)
    for term in terms:
        term.apply(fort, petition)


def _close(fort: Fort, petition: Petition) -> None:
    petitions = fort.colony.petitions
    petitions.waiting = [other for other in petitions.waiting if other is not petition]
    if visitor := fort.creatures.get(petition.visitor):
        visitor.leaves = fort.world.now


def _who_has_gone(fort: Fort, petition: Petition) -> str:
    """Say which party to a case is no longer there, if any."""
    history, abroad = fort.world.history, [dwarf.id for dwarf in fort.colony.petitions.abroad]
    for number in petition.people:
        if number not in fort.dwarves and not (petition.is_about_the_absent and number in abroad):
            person = fort.people[number]
            return f"{fort.name_of(person)} has {'left' if person.alive else 'died'}"
    if petition.site is not None and history.sites[petition.site].ruined is not None:
        return fill(fort, petition, "{site} has fallen")
    if petition.figure is not None and history.figures[petition.figure].death is not None:
        return fill(fort, petition, "{figure} has died")
    return "the messenger has died" if petition.visitor and petition.visitor not in fort.creatures else ""


def why_moot(fort: Fort, petition: Petition) -> str:
    """Say why a waiting petition no longer needs an answer, if it does not."""
    stands = PETITIONS[petition.kind].stands
    return _who_has_gone(fort, petition) or (
        "things have changed" if stands and not stands(fort, petition) else ""
    )


def _lapse_if_moot(fort: Fort, petition: Petition) -> bool:
    if why := why_moot(fort, petition):
        title = fill(fort, petition, PETITIONS[petition.kind].title)
        announce(fort, petition, PetitionLapsed, f'The petition "{title}" has lapsed: {why}.')
        _close(fort, petition)
    return bool(why)


def open_petitions(fort: Fort) -> list[Petition]:
    """List the petitions that can be answered, the most pressing first.

    One may lapse between two hearings.
    """
    waiting = (petition for petition in fort.colony.petitions.waiting if not why_moot(fort, petition))
    return sorted(waiting, key=lambda petition: petition.deadline)


def _answer_what_is_due(fort: Fort) -> None:
    petitions = fort.colony.petitions
    for petition in list(petitions.waiting):
        if _lapse_if_moot(fort, petition):
            continue
        kind = PETITIONS[petition.kind]
        if standing := standing_answer(fort, petition):
            _decide(fort, petition, standing)
        elif fort.world.now >= petition.deadline:
            _decide(fort, petition, kind.choices[kind.default], by_default=True)


def is_cancelled(fort: Fort, pending: Pending) -> bool:
    return not SEQUELS[pending.sequel].is_certain and bool(_who_has_gone(fort, pending.petition))


def _bring_sequels(fort: Fort) -> None:
    petitions = fort.colony.petitions
    for pending in list(petitions.pending):
        sequel, petition, cancelled = SEQUELS[pending.sequel], pending.petition, is_cancelled(fort, pending)
        if (
            cancelled
            or fort.world.now >= pending.due
            or (sequel.is_ready and sequel.is_ready(fort, petition))
        ):
            petitions.pending = [other for other in petitions.pending if other is not pending]
            if not cancelled and (outcome := sequel.unfold(fort, petition)):
                announce(fort, petition, outcome.event, fill(fort, petition, outcome.text, **outcome.slots))
                for term in outcome.terms:
                    term.apply(fort, petition)


def _is_about_the_mad(fort: Fort, petition: Petition) -> bool:
    """One who raves, or lies in melancholy, asks for nothing and pleads no case."""
    parties = filter(None, map(fort.dwarves.get, petition.people[:2]))
    return any(settler(dwarf).mind.is_mad for dwarf in parties)


def _seek_petition(fort: Fort) -> None:
    """Try the kinds that have rested, the more common first as a rule, until one has a case."""
    facts, raised = fort.raws.petitions, fort.colony.petitions.last_raised
    kinds = [kind for _, kind in sorted(PETITIONS.items()) if kind.find and may_raise(fort, kind)]
    kinds = [kind for kind in kinds if facts[kind.name].common]
    while kinds:
        odds = [facts[kind.name].common * (1 if kind.name in raised else NOVELTY) for kind in kinds]
        kind = fort.dice.weighted(kinds, odds)
        if kind.find and (petition := kind.find(fort)) and not _is_about_the_mad(fort, petition):
            raise_petition(fort, kind, petition)
            return
        kinds.remove(kind)
    fort.colony.petitions.next_hearing = fort.world.now + LOOK_AGAIN_DAYS * DAY


def _is_a_lull(fort: Fort) -> bool:
    """A petition comes early when nothing has happened for half of the usual time between two."""
    since = fort.world.now - fort.raws.tuning.petition_days * DAY // 2
    return all(entry.level == "detail" for entry in fort.log.since(since))


@every(DAY, at=DAWN + 9 * HOUR)
def hear_petitions(fort: Fort) -> None:
    petitions, now = fort.colony.petitions, fort.world.now
    if not fort.site or not fort.dwarves:
        return
    _bring_sequels(fort)
    if not petitions.next_hearing:
        petitions.next_hearing = now + fort.raws.tuning.petition_days * DAY // 2
    elif (now >= petitions.next_hearing or _is_a_lull(fort)) and not fort.creatures.any_foe_awake():
        _seek_petition(fort)
    _answer_what_is_due(fort)
