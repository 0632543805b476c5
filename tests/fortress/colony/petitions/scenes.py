"""A fortress in which every kind of petition can arise, and a way to pass days with no work done."""

from functools import cache

from tests.fortress.kit import conjure, furnished, goblin_cave, settled
from zztpp.fortress.calendar import DAY, SEASON, YEAR
from zztpp.fortress.colony.dwarves.population import new_dwarf
from zztpp.fortress.colony.neighbours import founders_sites, home_realm
from zztpp.fortress.colony.petitions import docket
from zztpp.fortress.colony.petitions.absences import Errand, bring_stragglers_home
from zztpp.fortress.colony.petitions.outside.ransom import held_to_ransom
from zztpp.fortress.colony.petitions.records import Petition
from zztpp.fortress.colony.petitions.table import PETITIONS
from zztpp.fortress.colony.society.family.weddings import Married
from zztpp.fortress.colony.society.feuds import begin_feud
from zztpp.fortress.colony.society.pursuers import bring_pursuer
from zztpp.fortress.colony.society.theft import TheftFoundOut
from zztpp.fortress.saves.world_file import from_bytes, to_bytes
from zztpp.fortress.site.creatures.lifecycle import remove
from zztpp.fortress.site.entities import Thought
from zztpp.fortress.site.events import post
from zztpp.fortress.site.people import Wish
from zztpp.fortress.site.thoughts import remember

NEVER = 10**11


@cache
def _town_bytes():
    game, fort = settled()
    for _ in range(7):
        new_dwarf(fort, fort.entrance, ["masonry"]).learn("masonry", 5)
    for person in fort.people.values():
        person.traits, person.ties, person.wish = ["musical", "lazy"], {}, None
    conjure(fort, "goblet", "gold", 30)
    conjure(fort, "ale", "cavecap", 20)
    conjure(fort, "meal", "cavecap", 10)
    furnished(fort, "jail", 3, 3)
    fort.world.now += YEAR + (2 * SEASON - fort.world.now % YEAR) % YEAR
    fort.colony.petitions.next_hearing = NEVER
    return to_bytes(game)


def town():
    """Fourteen dwarves with no ties and harmless traits, treasure and a jail, in their second autumn."""
    game = from_bytes(_town_bytes())
    return game, game.game


def first(fort, index=0):
    return list(fort.dwarves.values())[index]


def feel(fort, dwarf, worth):
    remember(fort.world, dwarf, Thought("lonely", "", worth))


def _vow(fort):
    fort.people[first(fort).id].wish = Wish("revenge", "goblin", whom="her father", deadline=NEVER)


def _feud(fort):
    begin_feud(fort, first(fort), first(fort, 1), "a spilt drink", None)
    fort.world.now += 10 * DAY


def _theft(fort):
    goblet = next(iter(fort.stock["goblet"].values()))
    post(fort, TheftFoundOut(first(fort), goblet, first(fort, 1), first(fort, 1)))


def _artifact(fort):
    maker = first(fort)
    treasure = fort.scribe.new_treasure(fort.figure_of(maker), fort.site, "goblet", "gold")
    item = fort.items.new(
        "goblet", "gold", quality=5, name=treasure.name, treasure=treasure.id, maker=maker.name
    )
    fort.items.put(fort.stock.acquire(item, "made"), fort.entrance)


def _war(fort):
    cave = goblin_cave(fort.world)
    fort.scribe.declare_war(fort.world.history.groups[cave.owner], home_realm(fort), cave, None)


def _capture(fort):
    captive = first(fort)
    errand = Petition(people=[captive.id], enemy=goblin_cave(fort.world).id, latest=fort.colony.embarked)
    Errand([captive], 1).apply(fort, errand)
    held_to_ransom(captive).apply(fort, errand)


def _pursuit(fort):
    assert bring_pursuer(fort, first(fort), founders_sites(fort.world)[0])


def _wedding(fort):
    post(fort, Married(first(fort), first(fort, 1), (), "at the meeting place"))


CAUSES = {
    "pursuer": _pursuit,
    "wedding": _wedding,
    "avenge": _vow,
    "buyer": _artifact,
    "feud": _feud,
    "levy": _war,
    "quit": lambda fort: feel(fort, first(fort), -40),
    "ransom": _capture,
    "thief": _theft,
}
"""What must happen for a kind to arise, beyond what the town has."""


def bring(fort, name):
    """Have a petition arise by its own trigger."""
    kind, petitions = PETITIONS[name], fort.colony.petitions
    CAUSES.get(name, lambda fort: None)(fort)
    if kind.find:
        docket.raise_petition(fort, kind, kind.find(fort))
    petitions.next_hearing = NEVER
    (petition,) = petitions.waiting
    assert petition.kind == name
    return petition


def case(name):
    fort = town()[1]
    return fort, bring(fort, name)


def pass_days(fort, days):
    """Only petitions and their consequences go on."""
    for _ in range(days):
        fort.world.now += DAY
        fort.colony.petitions.next_hearing = NEVER
        docket.hear_petitions(fort)
        bring_stragglers_home(fort)
        for guest in list(fort.creatures.sides["guest"].values()):
            if guest.leaves < fort.world.now:
                remove(fort, guest)


def next_sequel(fort):
    """Go on to the next consequence, and return the entries that it adds to the log."""
    last = fort.log.last_id
    pass_days(fort, 1)
    if fort.log.last_id == last and (pending := fort.colony.petitions.pending):
        fort.world.now = min(sequel.due for sequel in pending) - DAY
        pass_days(fort, 1)
    return fort.log.after(last)
