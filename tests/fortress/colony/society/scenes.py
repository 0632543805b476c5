"""A fortress of strangers, and ways to put them together."""

from functools import cache

from tests.fortress.kit import settled
from zztpp.fortress.calendar import DAY, YEAR
from zztpp.fortress.colony.dwarves.population import Origin, new_dwarf
from zztpp.fortress.colony.society.family.courtship import review_couples
from zztpp.fortress.colony.society.relations import PARENT, SPOUSE
from zztpp.fortress.colony.society.time_together import MEETING_DAYS, spend_time
from zztpp.fortress.saves.world_file import from_bytes, to_bytes


@cache
def _strangers_bytes():
    game, fort = settled()
    for index, person in enumerate(fort.people.values()):
        person.traits, person.ties, person.wish = [], {}, None
        person.female, person.born = index % 2 == 0, fort.world.now - 30 * YEAR
        fort.world.history.figures[person.figure].female = person.female
    fort.colony.society.last_fight = 0
    return to_bytes(game)


def strangers():
    """A campaign whose seven dwarves have no traits and no ties. They are women and men by turns."""
    return from_bytes(_strangers_bytes())


def skip(fort, days):
    """Move the clock on, with nobody the worse for it."""
    fort.world.now += int(days * DAY)
    for dwarf in fort.dwarves.values():
        dwarf.needs_met = dict.fromkeys(dwarf.needs_met, fort.world.now)


def meet(fort, one, other, times=1):
    for _ in range(times):
        skip(fort, MEETING_DAYS)
        spend_time(fort, one, other)


def daily(fort, chore, until, most=2000):
    """Run one chore each day until something holds, and return whether it came to."""
    for _ in range(most):
        if until():
            return True
        skip(fort, 1)
        chore(fort)
    return False


def told(fort, kind):
    return [entry for entry in fort.log.entries if entry.kind == kind]


def newcomer(fort, age=30, female=None, family=()):
    relatives = [(fort.people[relative.id], relation) for relative, relation in family]
    dwarf = new_dwarf(
        fort, fort.entrance, [], Origin(None, fort.world.now - int(age * YEAR), female, relatives)
    )
    fort.people[dwarf.id].traits = []
    return dwarf


def family(fort, *ages):
    """Return a wife, her husband and their children of these ages."""
    wife = newcomer(fort, 40, True)
    husband = newcomer(fort, 40, False, [(wife, SPOUSE)])
    review_couples(fort)
    return [wife, husband, *(newcomer(fort, age, None, [(wife, PARENT), (husband, PARENT)]) for age in ages)]


def feeling(dwarf, kind):
    return sum(thought.worth for thought in dwarf.settler.thoughts if thought.kind == kind)
