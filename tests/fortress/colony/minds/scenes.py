"""Ways to make dwarves miserable, and to let weeks go by without walking through them."""

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.minds import breakdowns, misery
from zztpp.fortress.site.thoughts import THOUGHTS, remember


def burden(fort, dwarf, worth, kind="no bed", cause=None):
    thought = THOUGHTS[kind]()
    thought.worth, thought.cause = worth, cause
    remember(fort.world, dwarf, thought)


def pass_weeks(fort, weeks, worth=0, dwarves=None):
    """Only misery is reckoned. The burden is renewed each week."""
    for _ in range(weeks):
        fort.world.now += 7 * DAY
        for dwarf in fort.dwarves.values():
            if dwarves is None or dwarf in dwarves:
                burden(fort, dwarf, worth)
        breakdowns.end_terms(fort)
        misery.review_misery(fort)


def plain(fort):
    """Take away everyone's traits and ties, and return the dwarves."""
    for person in fort.people.values():
        person.traits, person.ties = [], {}
    return list(fort.dwarves.values())


def told(fort, kind):
    return [entry for entry in fort.log.entries if entry.kind == kind]


def state(dwarf):
    return dwarf.settler.mind.state
