"""Elections, the mayor's demands and visits, and the ambitious."""

import pytest

from tests.fortress.colony.petitions.scenes import feel, first, town
from tests.fortress.kit import conjure, furnished, run, settled, twin
from zztpp.fortress.calendar import DAY, YEAR
from zztpp.fortress.colony.dwarves.population import new_dwarf
from zztpp.fortress.colony.government import demands, elections
from zztpp.fortress.colony.government.office import mayor_of
from zztpp.fortress.colony.government.visits import Calm, Canvass, send_mayor_to_the_unhappy
from zztpp.fortress.colony.leisure.table import find_pastime
from zztpp.fortress.colony.petitions.agenda import commitments
from zztpp.fortress.colony.rooms.owners import give_room, own_room
from zztpp.fortress.colony.society.relations import RIVAL, relation, warm, warmth
from zztpp.fortress.site.creatures.lifecycle import kill
from zztpp.fortress.site.thoughts import mood


def govern(fort, days):
    for _ in range(days):
        fort.world.now += DAY
        elections.run_elections(fort)
        demands.mind_demands(fort)


def grown_to(fort, count):
    while len(fort.dwarves) < count:
        person = fort.people[new_dwarf(fort, fort.entrance, []).id]
        person.traits = ["lazy"]
    return list(fort.dwarves.values())


def results(fort):
    return [entry for entry in fort.log.entries if entry.kind == "mayor elected"]


def divided(fort):
    """Of twenty dwarves, eleven like the first and seven the second."""
    one, other, *voters = grown_to(fort, 20)
    for index, voter in enumerate(voters):
        warm(fort, voter, one if index < 11 else other, 20)
    return one, other, voters


def with_mayor(*traits):
    fort = town()[1]
    mayor = first(fort)
    fort.colony.government.mayor, fort.people[mayor.id].traits = mayor.id, list(traits)
    return fort, mayor


def fine_bedroom(fort, dx=-6):
    return furnished(fort, "bedroom", dx, -6, *["statue"] * 4)


def test_the_first_election_comes_soon_after_the_twentieth_dwarf_and_then_yearly():
    game, fort = town()
    grown_to(fort, 19)
    govern(fort, 30)
    assert not mayor_of(fort)
    one, other, _ = divided(fort)
    govern(fort, 15)
    name = fort.name_of
    assert (
        results(fort)[0].text
        == f"{name(one)} has been elected mayor, beating {name(other)} by 12 votes to 8."
    )
    assert mayor_of(twin(game).game).id == one.id
    govern(fort, YEAR // DAY)
    assert [entry.moment - results(fort)[0].moment for entry in results(fort)] == [0, YEAR]


def test_grudges_turn_an_election_and_a_sore_loser_becomes_a_rival():
    fort = town()[1]
    one, other, voters = divided(fort)
    fort.people[one.id].traits = ["vain"]
    govern(fort, 1)
    for voter in voters[:3]:
        warm(fort, voter, one, -40)
    govern(fort, 14)
    assert mayor_of(fort) is other
    assert results(fort)[0].text.endswith("by 11 votes to 9.")
    assert relation(fort, one, other) == RIVAL


def test_a_dead_mayor_is_replaced():
    fort = town()[1]
    one, *_ = divided(fort)
    grown_to(fort, 21)
    govern(fort, 15)
    kill(fort, one, "a fall")
    govern(fort, 15)
    assert mayor_of(fort) not in (None, one)
    assert fort.log.get(fort.log.get(results(fort)[1].cause).cause).kind == "died"


def test_of_twins_only_the_ambitious_one_courts_votes_and_stands():
    def life(trait):
        fort = town()[1]
        dwarf = divided(fort)[2][0]
        fort.people[dwarf.id].traits, visits = [trait], 0
        for _ in range(30):
            find_pastime(fort, dwarf)
            visits += isinstance(fort.jobs.of_worker(dwarf), Canvass)
            fort.jobs.interrupt(dwarf)
        return visits > 0, dwarf in elections.candidates(fort)

    assert (life("ambitious"), life("stoic")) == ((True, True), (False, False))


def test_a_mayor_first_wants_a_room_and_is_content_with_a_free_one():
    fort, mayor = with_mayor("glutton")
    govern(fort, 11)
    assert (
        commitments(fort)[0].text == "The mayor demands a decent private bedroom (so far: no private bedroom)"
    )
    room = fine_bedroom(fort)
    govern(fort, 1)
    assert own_room(fort, mayor) is room
    assert fort.log.entries[-1].kind == "demand met"


def test_a_mayor_who_is_given_no_room_takes_another_dwarfs():
    fort, mayor = with_mayor("glutton")
    give_room(fort, room := fine_bedroom(fort), owner := first(fort, 1))
    govern(fort, 11 + demands.DEMAND_DAYS)
    assert own_room(fort, mayor) is room
    assert warmth(fort, owner, mayor) < 0


def test_every_trait_leads_to_a_demand():
    fort, mayor = with_mayor()
    give_room(fort, fine_bedroom(fort), mayor)
    made = {}
    for trait in fort.raws.traits:
        government = fort.colony.government
        fort.people[mayor.id].traits, government.demand, government.next_demand = [trait], None, 1
        government.last_demand = demands.ROOM
        govern(fort, 1)
        made[trait] = government.demand.kind
    assert set(made.values()) == demands.DEMANDS.keys() - {demands.ROOM}
    assert (made["drunkard"], made["pious"], made["coward"]) == ("ale", "temple", "traps")


@pytest.mark.parametrize("is_met", [True, False])
def test_a_demand_that_is_met_pleases_all_and_one_that_is_missed_jails_a_scapegoat(is_met):
    fort, mayor = with_mayor("drunkard")
    give_room(fort, fine_bedroom(fort), mayor)
    brewer = first(fort, 9)
    brewer.learn("brewing", 12)
    govern(fort, 11)
    demanded = fort.colony.government.demand.event
    conjure(fort, "ale", "cavecap", 21 if is_met else 20)
    govern(fort, demands.DEMAND_DAYS)
    outcome = next(entry for entry in fort.log.entries if entry.cause == demanded)
    assert outcome.kind == ("demand met" if is_met else "demand missed")
    assert (brewer.id in fort.colony.sentences, warmth(fort, brewer, mayor) < 0) == (not is_met, not is_met)
    feel(fort, first(fort, 2), -40)
    send_mayor_to_the_unhappy(fort)
    assert isinstance(fort.jobs.of_worker(mayor), Calm) == is_met


def test_the_mayor_goes_to_the_unhappy_and_calms_them():
    fort = settled()[1]
    mayor, sufferer = first(fort), first(fort, 1)
    fort.colony.government.mayor = mayor.id
    fort.people[mayor.id].traits = fort.people[sufferer.id].traits = []
    feel(fort, sufferer, -30)
    before = mood(fort.world, sufferer)
    run(fort, days=4, until=lambda: fort.colony.government.consoled)
    assert list(fort.colony.government.consoled) == [sufferer.id]
    assert mood(fort.world, sufferer) >= before + 10
