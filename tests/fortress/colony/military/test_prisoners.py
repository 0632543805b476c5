import pytest
from msgspec.structs import replace

from tests.fortress import kit
from tests.fortress.colony.military.scenes import dwarves, outfit, told
from tests.fortress.kit import at, check_books, erect, furnished, give, run, settled, twin
from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.abandonment import fall
from zztpp.fortress.colony.alerts import standing_alerts
from zztpp.fortress.colony.military import fates, prisoners, reckonings, squads
from zztpp.fortress.colony.petitions.absences import Errand
from zztpp.fortress.colony.petitions.outside.ransom import held_to_ransom
from zztpp.fortress.colony.petitions.records import Petition
from zztpp.fortress.colony.threats.enemies import hostile_sites
from zztpp.fortress.problems import Refused
from zztpp.fortress.saves.world_file import to_bytes
from zztpp.fortress.site.creatures.captivity import capture
from zztpp.fortress.site.creatures.fighting import attack
from zztpp.fortress.site.map.terrain import WALL


def _tune(fort, **numbers):
    fort.raws.tuning.military = replace(fort.raws.tuning.military, **numbers)


def _raider(fort, cell):
    home = hostile_sites(fort)[0]
    race = fort.world.history.groups[home.owner].race
    return fort.creatures.spawn(race, "foe", cell, home=home.id, errand="raid")


def _held(**numbers):
    """A fortress with one prisoner, who cannot escape unless the numbers say so."""
    game, fort = settled()
    _tune(fort, **{"escapes_from_bonds": 0, "escapes_from_jail": 0, "ransom_days": 1} | numbers)
    captive = outfit(fort, _raider(fort, fort.entrance), "copper spear")
    assert capture(fort, captive, captive.cell)
    return game, fort, captive


def _group(fort, captive):
    return fort.world.history.sites[captive.home].owner


def _see_off(fort, captive):
    """Let a prisoner who is loose reach the edge of the map, and bring on whatever comes of it."""
    run(fort, days=2, until=lambda: captive.id not in fort.creatures)
    assert captive.id not in fort.creatures and not fort.colony.military.prisoners
    _bring_on(fort)


def _bring_on(fort):
    for reckoning in fort.colony.military.reckonings:
        reckoning.due = fort.world.now
    reckonings.bring_reckonings(fort)


@pytest.mark.parametrize(("has_jail", "gives_quarter"), [(True, True), (False, True), (True, False)])
def test_the_beaten_yield_to_a_squad_that_gives_quarter_and_has_a_jail(has_jail, gives_quarter):
    _, fort = settled()
    if has_jail:
        furnished(fort, "jail", 3, 3)
    soldier = outfit(fort, dwarves(fort)[0], "iron hammer", fighting=5)
    squads.draft(fort, soldier, True)
    squads.first_squad(fort).gives_quarter = gives_quarter
    for _ in range(12):
        raider = _raider(fort, soldier.cell)
        fort.creatures.move(raider, soldier.cell + 1)
        while raider.id in fort.creatures.sides["foe"]:
            attack(fort, soldier, raider)
    assert bool(prisoners.captives(fort)) == (has_jail and gives_quarter)


def test_a_captive_is_stripped_and_led_to_the_jail_alike_after_saving():
    game, fort, captive = _held()
    assert not captive.carried and not fort.creatures.any_foe_awake()
    assert "1 prisoner unjailed" in [alert.text for alert in standing_alerts(fort)]
    furnished(fort, "jail", 3, 3)
    caught = captive.cell
    run(fort, days=1, until=lambda: captive.cell != caught)
    copy = twin(game)
    run(fort, 400), run(copy.game, 400)
    assert prisoners.is_jailed(fort, captive) and to_bytes(game) == to_bytes(copy)
    assert "1 prisoner to judge" in [alert.text for alert in standing_alerts(fort)]


def test_a_dragon_cannot_be_held():
    _, fort = settled()
    dragon = fort.creatures.spawn(fort.raws.in_role("dragon")[0], "foe", at(fort, 5, 5))
    assert not capture(fort, dragon, dragon.cell) and dragon.side == "foe"


def test_one_who_escapes_tells_its_people_of_the_traps():
    _, fort, captive = _held(escapes_from_bonds=100)
    trap = erect(fort, "trap", 8, 8)
    for _ in range(60):
        prisoners.try_bonds(fort)
    assert captive.side == "foe" and "has slipped its bonds" in told(fort, "prisoner escaped")[0]
    fort.creatures.move(captive, captive.post)
    _see_off(fort, captive)
    assert fort.colony.threats.grudges[_group(fort, captive)].traps == [trap.cell]
    assert fort.log.get(fort.log.entries[-1].cause).kind == "prisoner escaped"


def test_a_jail_and_a_guard_make_escape_rarer_and_with_no_way_out_there_is_none():
    _, fort, captive = _held(escapes_from_bonds=100, escapes_from_jail=10)
    for side in fort.ground.sides:
        fort.reshape(captive.cell + side, WALL, "granite")
    for _ in range(60):
        prisoners.try_bonds(fort)
    assert captive.side == "captive"
    fort.creatures.move(captive, furnished(fort, "jail", 1, 1).cells[0])
    assert prisoners.escape_percent(fort, captive) == 10
    give(fort, "draft all on")
    assert prisoners.escape_percent(fort, captive) == 2.5


def test_a_comrade_cuts_an_unguarded_prisoner_loose():
    _, fort, captive = _held()
    _raider(fort, captive.cell)
    prisoners.mind_prisoners(fort)
    assert captive.side == "foe" and " has cut " in told(fort, "prisoner escaped")[0]


def test_a_ransom_brings_gold_and_may_bring_a_thief_after_it():
    _, fort, captive = _held(ransoms_stolen_back=100)
    give(fort, "prisoner 1 goods")
    run(fort, days=0.9)
    assert not fort.stock["coin"]
    run(fort, days=0.4)
    assert fort.stock["coin"] and "gold coins from" in told(fort, "prisoner released")[0]
    _see_off(fort, captive)
    assert [army.errand for army in fort.colony.armies] == ["steal"]
    check_books(fort)


def test_a_truce_keeps_the_prisoners_people_away():
    _, fort, captive = _held()
    give(fort, "prisoner all truce")
    run(fort, days=1.3)
    assert _group(fort, captive) not in [site.owner for site in hostile_sites(fort)]
    assert fort.colony.truces[_group(fort, captive)] > fort.world.now + 20 * DAY


def test_a_prisoner_is_exchanged_for_one_whom_its_people_have_stolen():
    _, fort, captive = _held()
    with pytest.raises(Refused, match="hold none of ours"):
        fates.decide(fort, captive, fates.EXCHANGE)
    stolen, case = dwarves(fort)[-1], Petition(enemy=captive.home)
    Errand([stolen], 0).apply(fort, case)
    held_to_ransom(stolen).apply(fort, case)
    give(fort, "prisoner 1 exchange")
    run(fort, days=1.3)
    assert stolen.id in fort.dwarves and not fort.colony.petitions.waiting
    assert f"in exchange for {fort.name_of(stolen)}" in told(fort, "prisoner released")[0]


def test_mercy_may_be_repaid_and_embitters_the_vengeful():
    _, fort, captive = _held(freed_who_are_grateful=100)
    avenger = dwarves(fort)[0]
    fort.people[avenger.id].traits = ["vengeful"]
    give(fort, "prisoner 1 free")
    assert "cheated of revenge" in [thought.kind for thought in avenger.settler.thoughts]
    _see_off(fort, captive)
    assert told(fort, "mercy repaid") and fort.colony.truces[_group(fort, captive)] > fort.world.now


def test_an_execution_ends_a_truce_sickens_the_kind_and_is_avenged():
    _, fort, captive = _held()
    gentle = dwarves(fort)[0]
    fort.people[gentle.id].traits, fort.people[gentle.id].past = ["kind"], None
    fort.colony.truces[_group(fort, captive)] = fort.world.now + 100 * DAY
    give(fort, "prisoner 1 death")
    run(fort, days=1, until=lambda: captive.id not in fort.creatures)
    assert "sickened by an execution" in [thought.kind for thought in gentle.settler.thoughts]
    assert not fort.colony.truces and not fort.colony.military.prisoners
    _bring_on(fort)
    assert "who was put to death" in fort.colony.armies[0].reason.words


def test_a_sentence_of_death_can_be_taken_back():
    _, fort, captive = _held()
    give(fort, "prisoner 1 death")
    fates.see_fates_through(fort)
    give(fort, "prisoner 1 keep")
    run(fort, days=1)
    assert captive.id in fort.creatures


def test_nobody_ransoms_a_beast_and_a_ruin_keeps_no_prisoners():
    _, fort = settled()
    wolf = fort.creatures.spawn(kit.RAWS.in_role("wild")[0], "wild", at(fort, 2, 2))
    capture(fort, wolf, wolf.cell)
    with pytest.raises(Refused, match="no people who would pay"):
        fates.decide(fort, wolf, fates.GOODS)
    fall(fort)
    assert not fort.creatures.sides["captive"]


def test_a_stored_captive_with_no_record_is_refused():
    game, fort, _ = _held()
    fort.colony.military.prisoners.clear()
    with pytest.raises(Refused, match="a prisoner that does not exist"):
        twin(game)
