import pytest

from tests.fortress import kit
from tests.fortress.colony.military.scenes import (
    ARCHERS,
    archer,
    dwarves,
    enlisted,
    field,
    foes,
    outfit,
    tile,
)
from tests.fortress.kit import at, check_books, conjure, give, run, settled, twin
from zztpp.fortress.colony.military import squads
from zztpp.fortress.colony.military.records import Duty
from zztpp.fortress.problems import Refused
from zztpp.fortress.saves.world_file import to_bytes
from zztpp.fortress.site.creatures.fighting import weapon_of
from zztpp.fortress.site.creatures.shooting import bolts_of
from zztpp.fortress.tools.script import Script


def _kinds(fort, dwarf):
    return {item.product for item in fort.items.carried_by(dwarf)}


def test_each_squad_fetches_its_own_uniform_and_changes_it_for_better():
    _, fort = settled()
    for product in ("copper sword", "iron mail", "oak shield", "oak crossbow", "iron bolt", "iron bolt"):
        conjure(fort, *product.split()[::-1])
    give(fort, 'draft 1 on\nsquad "Long Shots" add 2\nsquad "long shots" arms crossbow')
    swordsman, marksman = dwarves(fort)[:2]
    run(fort, 600)
    assert _kinds(fort, swordsman) == {"copper sword", "iron mail", "oak shield"}
    assert _kinds(fort, marksman) == {"oak crossbow", "iron bolt"} and bolts_of(fort, marksman) == 50
    conjure(fort, "sword", "steel"), conjure(fort, "mail", "steel")
    run(fort, days=2)
    assert _kinds(fort, swordsman) == {"steel sword", "steel mail", "oak shield"}
    check_books(fort)


def test_archers_learn_faster_at_a_target_and_break_some_bolts():
    learnt = []
    for has_target in (False, True):
        fort = field("D......")
        soldier = archer(fort, dwarves(fort)[0])
        enlisted(fort, [soldier], ARCHERS)
        soldier.practice, soldier.settler.next_need_check = {}, 10**9
        if has_target:
            fort.buildings.complete(fort.buildings.plan("target", tile(fort, 7, 1), [tile(fort, 7, 1)]))
        kit.pass_ticks(fort, 6000)
        learnt.append((soldier.practice["marksmanship"], bolts_of(fort, soldier)))
    (dry, kept), (live, left) = learnt
    assert live > 2 * dry > 0 and left < kept == 50


def test_a_posted_squad_takes_a_tile_each_and_its_archers_line_the_fortification():
    fort = field("DDD...F\n......#\n......F")
    soldiers = dwarves(fort)
    squad = enlisted(fort, soldiers, ARCHERS)
    archer(fort, soldiers[0]), archer(fort, soldiers[1])
    squads.command(fort, squad, Duty.POST, [tile(fort, 5, 2)])
    kit.pass_ticks(fort, 500)
    assert {(one.x, one.y) for one in soldiers} == {(6, 1), (6, 3), (5, 2)}


@pytest.mark.parametrize(("duty", "goes"), [(Duty.POST, True), (Duty.HOLD, False)])
def test_a_post_in_the_open_goes_for_an_enemy_near_it_and_a_hold_does_not(duty, goes):
    fort = field("........\n.D.....G\n........")
    (soldier,), (goblin,) = dwarves(fort), foes(fort)
    goblin.stunned = 10**9
    squads.command(fort, enlisted(fort, [soldier]), duty, [soldier.cell])
    kit.pass_ticks(fort, 50)
    assert (soldier.x > 2) == goes


def test_a_patrol_walks_its_round_and_skips_a_point_that_it_cannot_reach():
    fort = field("D.........#.")
    (soldier,) = dwarves(fort)
    squads.command(fort, enlisted(fort, [soldier]), Duty.PATROL, [tile(fort, x, 1) for x in (2, 12, 9)])
    ends = []
    for _ in range(100):
        kit.pass_ticks(fort, 10)
        if soldier.x in (2, 9) and [soldier.x] != ends[-1:]:
            ends.append(soldier.x)
    assert ends[:3] == [2, 9, 2]


def test_a_squad_hunts_down_its_target_and_goes_back_to_its_duty():
    _, fort = settled()
    give(fort, "squad Hunters add 1\nsquad Hunters post 0 0 0")
    soldier = outfit(fort, dwarves(fort)[0], "steel sword", "steel mail", fighting=9)
    fort.people[soldier.id].traits, fort.people[soldier.id].past = [], None
    far = fort.ground.surface(soldier.x + 18, soldier.y)
    goblin = fort.creatures.spawn("goblin", "foe", far, errand="guard")
    goblin.stunned = 10**9
    run(fort, 200)
    assert not goblin.attacker
    give(fort, "squad hunters attack goblin")
    run(fort, 1500, until=lambda: not foes(fort))
    run(fort, 400)
    assert not foes(fort) and soldier.cell == fort.entrance


def test_a_sally_goes_for_foes_at_any_distance():
    fort = field("D" + "." * 60 + "G")
    (soldier,), (goblin,) = dwarves(fort), foes(fort)
    goblin.errand = "guard"
    squads.command(fort, enlisted(fort, [soldier]), Duty.SALLY)
    kit.pass_ticks(fort, 700)
    assert goblin.attacker == soldier.id


def test_a_squad_off_duty_works_and_keeps_its_arms_and_musters_at_the_alarm():
    _, fort = settled()
    conjure(fort, "sword", "steel")
    give(fort, "squad Militia add 1\nsquad Militia off\nsquad Militia muster 2 2 0")
    dwarf = dwarves(fort)[0]
    run(fort, 400)
    assert not dwarf.settler.drafted and "steel sword" in _kinds(fort, dwarf)
    give(fort, "alarm on")
    run(fort, 300)
    assert dwarf.settler.drafted and dwarf.cell == at(fort, 2, 2)
    give(fort, "alarm off")
    assert not dwarf.settler.drafted and squads.squad_of(fort, dwarf).name == "Militia"


def test_recruiting_fills_a_squad_and_passes_over_cowards():
    _, fort = settled()
    for number, dwarf in enumerate(dwarves(fort)):
        fort.people[dwarf.id].traits = ["coward"] if number < 4 else []
    give(fort, "squad Guard recruit 2\nsquad Guard recruit 2\nsquad Rest recruit 5")
    assert [dwarf.settler.drafted for dwarf in dwarves(fort)] == [False] * 4 + [True] * 3
    assert len(squads.members(fort, squads.first_squad(fort))) == 2
    give(fort, "squad Rest disband")
    assert sum(dwarf.settler.drafted for dwarf in dwarves(fort)) == 2


def test_drafting_one_who_is_off_duty_puts_it_in_the_first_squad():
    _, fort = settled()
    give(fort, "squad Militia add 1\nsquad Militia off\nsquad Watch add 2\ndraft all on")
    assert [squads.squad_of(fort, dwarf).name for dwarf in dwarves(fort)[:3]] == ["Guard", "Watch", "Guard"]


def test_dwarves_come_armed_to_an_occupied_ruin_and_still_work():
    game, fort = settled()
    assert not any(dwarf.carried for dwarf in dwarves(fort))
    game.end_game()
    fort = game.reclaim(fort.site_id)
    for squatter in fort.creatures.sides["foe"].values():
        squatter.stunned = 10**9
    run(fort, 300)
    assert all(weapon_of(fort, dwarf) and not dwarf.settler.drafted for dwarf in dwarves(fort))
    check_books(twin(game).game)


def test_a_battle_goes_on_alike_after_saving():
    game, fort = settled()
    give(
        fort,
        "squad A recruit 2\nsquad A arms crossbow melee\nsquad A patrol 0 0 0, 3 3 0\nwatch on",
    )
    give(fort, "refuge -2 -2 0 to 0 0 0\ndraft 3 on\nattack")
    for soldier in squads.members(fort, squads.squad_named(fort, "A")):
        archer(fort, soldier)
    x, y, _ = fort.ground.place_of(fort.entrance)
    for number in range(8):
        goblin = fort.creatures.spawn("goblin", "foe", fort.ground.surface(x + 18, y), errand="raid")
        if number % 2:
            archer(fort, goblin)
    run(fort, 130)
    copy = twin(game)
    run(fort, 400), run(copy.game, 400)
    assert to_bytes(game) == to_bytes(copy)


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("squad", "lacks a squad's name"),
        ("squad A dance", "not an order for a squad"),
        ("squad A arms spoon", "not part of a uniform"),
        ("squad A patrol 1 1 0", "a number"),
        (f"squad {'x' * 30} train", "A squad's name has at most 20"),
        ('squad "" train', "needs a name"),
    ],
)
def test_a_bad_order_is_refused_when_it_is_read(line, problem):
    with pytest.raises(Refused, match=f"line 1: .*{problem}"):
        Script(line, kit.campaign().world)


def test_an_order_to_a_squad_that_does_not_exist_is_refused():
    _, fort = settled()
    refusals = []
    Script("squad Gaurd sally", fort.world).apply(fort, refusals.append)
    assert "no squad called Gaurd" in refusals[0]


@pytest.mark.parametrize(
    "damage",
    [
        lambda military: military.squads.clear(),
        lambda military: military.enlisted.update({1: 9}),
        lambda military: setattr(military.squads[0], "duty", Duty.PATROL),
        lambda military: military.squads[0].points.append(10**9),
        lambda military: military.refuge.append(1),
    ],
)
def test_damaged_squads_are_refused_when_loaded(damage):
    game, fort = settled()
    damage(fort.colony.military)
    with pytest.raises(Refused, match="damaged"):
        twin(game)
