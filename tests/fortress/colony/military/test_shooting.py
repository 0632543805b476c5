import pytest

from tests.fortress import kit
from tests.fortress.colony.military.scenes import (
    ARCHERS,
    archer,
    dwarves,
    enlisted,
    field,
    fight,
    foes,
    outfit,
    tile,
    told,
)
from zztpp.fortress.colony.military import squads
from zztpp.fortress.colony.military.records import Duty
from zztpp.fortress.site.creatures import shooting
from zztpp.fortress.site.creatures.captivity import capture
from zztpp.fortress.site.creatures.fighting import attack
from zztpp.fortress.site.creatures.shooting import bolts_of, line_of_fire, loose_bolt


@pytest.mark.parametrize(
    ("row", "is_clear"),
    [
        ("D....G", True),
        ("D.#..G", False),
        ("D.+..G", False),
        ("DF...G", True),
        ("D...FG", True),
        ("D.F..G", False),
    ],
)
def test_a_line_of_fire_passes_a_fortification_only_beside_one_end(row, is_clear):
    fort = field(row)
    there, back = (line_of_fire(fort, tile(fort, a, 1), tile(fort, b, 1)) for a, b in ((1, 6), (6, 1)))
    assert bool(there) == bool(back) == is_clear
    assert there[-1:] == [tile(fort, 6, 1)] * is_clear


def test_no_bolt_slips_between_two_corners():
    fort = field("D#\n#G")
    assert not line_of_fire(fort, tile(fort, 1, 1), tile(fort, 2, 2))


@pytest.mark.parametrize(("upper", "is_clear"), [("D.....", True), ("D_____", False)])
def test_a_bolt_changes_level_only_through_open_air(upper, is_clear):
    fort = field(f"{upper}\n\n#....G")
    assert bool(line_of_fire(fort, tile(fort, 1, 1, 2), tile(fort, 6, 1))) == is_clear


def test_a_flyer_can_be_shot_in_the_air():
    fort = field("....B\n\n.....\n\nD....")
    (hunter,), (bird,) = dwarves(fort), fort.creatures.sides["wild"].values()
    archer(fort, hunter)
    while bird.id in fort.creatures and shooting.shoot(fort, hunter, bird):
        fort.world.now += hunter.cycle
    assert bird.id not in fort.creatures
    assert f"shoots the {bird.species} in the" in told(fort, "struck")[0]


def _volley(fort, shots=200, bolt="iron"):
    """Shoot at a goblin that is made whole after each shot. Returns the harm that was done."""
    (shooter,), (target,) = dwarves(fort), foes(fort)
    kept, harm = fort.items.carried_by(target), 0
    for _ in range(shots):
        bundle = fort.items.new("bolt", bolt)
        loose_bolt(fort, shooter, bundle, line_of_fire(fort, shooter.cell, target.cell))
        if any(part.state for part in target.parts):
            harm += sum(part.state for part in target.parts)
            if target.id in fort.creatures:
                fort.creatures.discard(target)
            target = outfit(
                fort, fort.creatures.spawn("goblin", "foe", target.cell), *(i.product for i in kept)
            )
    return harm


def test_a_fortification_shields_whoever_stands_next_to_it():
    assert _volley(field("D....FG")) < _volley(field("D.....G")) / 3
    assert _volley(field("DF....G")) > _volley(field("D.....G")) / 2


def test_a_shield_stops_most_bolts_and_some_blows():
    fort = field("D.....G")
    outfit(fort, foes(fort)[0], "iron shield")
    assert _volley(fort) < _volley(field("D.....G")) / 2
    fort = field("DG")
    outfit(fort, foes(fort)[0], "iron shield", "steel mail", "steel helm")
    for _ in range(30):
        attack(fort, dwarves(fort)[0], foes(fort)[0])
    assert "blow on an iron shield." in told(fort, "blocked")[0]


def test_harder_bolts_do_more_and_harder_armour_stops_more():
    def harm(bolt, armour):
        fort = field("D...G")
        outfit(fort, foes(fort)[0], f"{armour} mail", f"{armour} helm")
        return _volley(fort, bolt=bolt)

    assert harm("bone", "iron") < harm("iron", "iron") < harm("steel", "iron")
    assert harm("iron", "steel") < harm("iron", "leather")


def test_bolts_are_spent_and_some_that_miss_can_be_picked_up():
    fort = field("D........")
    shooter = archer(fort, dwarves(fort)[0], bundles=1)
    for _ in range(bolts_of(fort, shooter)):
        assert shooting.can_shoot(fort, shooter)
        loose_bolt(
            fort, shooter, fort.items[shooter.carried[-1]], line_of_fire(fort, shooter.cell, tile(fort, 9, 1))
        )
    (heap,) = fort.items.lying[tile(fort, 9, 1)]
    assert not shooting.can_shoot(fort, shooter) and shooter.skill("marksmanship") >= 3
    assert 5 < shooting.bolts_in(fort, heap) < 20


def test_a_bolt_passes_the_shooters_friends():
    fort = field("DD..G")
    shooter, friend = dwarves(fort)
    for _ in range(20):
        loose_bolt(
            fort, shooter, fort.items.new("bolt", "iron"), line_of_fire(fort, shooter.cell, tile(fort, 5, 1))
        )
    assert told(fort, "struck") and not any(part.state for part in friend.parts)


def _skirmish(seed, wall, arm):
    """Three soldiers against four goblins with crossbows."""
    rows = [f"..{guard}{wall}..............G{'.' * 14}" for guard in "DDD."]
    fort = field("\n".join(rows), seed)
    for goblin in foes(fort):
        outfit(fort, archer(fort, goblin), "copper sword", fighting=2)
    squad = enlisted(fort, dwarves(fort))
    for soldier in dwarves(fort):
        outfit(fort, soldier, "iron sword", fighting=3)
        arm(fort, soldier, squad)
    squads.command(fort, squad, *((Duty.HOLD, [tile(fort, 3, 2)]) if wall == "F" else (Duty.SALLY,)))
    if wall == "F":  # They come within range, as they would on their way to a gate.
        for goblin in foes(fort):
            fort.creatures.move(goblin, tile(fort, 13, goblin.y))
    return fight(fort, 2000)


def _with_crossbow(fort, soldier, squad):
    squad.uniform = ARCHERS
    outfit(fort, archer(fort, soldier), "oak shield")


def test_a_melee_guard_in_the_open_loses_to_archers_and_a_fortified_one_with_crossbows_wins():
    assert sum(_skirmish(seed, ".", lambda *_: None) for seed in range(8)) <= 2
    assert sum(_skirmish(seed, "F", _with_crossbow) for seed in range(8)) >= 7


def test_a_foe_with_a_crossbow_keeps_its_distance():
    fort = field("D#......G")
    goblin = archer(fort, foes(fort)[0])
    fort.reshape(tile(fort, 2, 1), 0)
    dwarves(fort)[0].stunned = 10**9
    kit.pass_ticks(fort, 60)
    assert goblin.x == 9 and bolts_of(fort, goblin) == 48


def test_a_stray_bolt_spares_a_prisoner():
    fort = field("G.G.D")
    shooter, comrade = foes(fort)
    capture(fort, comrade, comrade.cell)
    for _ in range(20):
        loose_bolt(fort, shooter, fort.items.new("bolt", "iron"), [tile(fort, x, 1) for x in (2, 3, 4)])
    assert not comrade.attacker and not told(fort, "struck")
