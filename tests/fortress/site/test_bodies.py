import pytest

from tests.fortress.kit import drawn, run, settled, visit
from zztpp.fortress import bodies
from zztpp.fortress.bodies import State
from zztpp.fortress.calendar import DAY
from zztpp.fortress.history.simulation import HistorySimulation
from zztpp.fortress.site import days
from zztpp.fortress.site.creatures import hazards, healing
from zztpp.fortress.site.creatures.fighting import Blow, attack, hurt, most_carried
from zztpp.fortress.site.creatures.lifecycle import kill, remove

CLEAVE, THRUST, TAP = Blow("an axe", "edge", 400), Blow("a spear", "point", 110), Blow("a stick", "blunt", 20)


def part(creature, name):
    return next(index for index, part in enumerate(creature.parts) if part.name == name)


def alone():
    fort = drawn("D..")
    return fort, next(iter(fort.dwarves.values()))


def test_a_severed_arm_takes_hand_and_weapon_and_is_missing_ten_years_on_in_the_other_mode():
    game, fort = settled()
    victim = next(iter(fort.dwarves.values()))
    fort.items.give(victim, sword := fort.items.new("sword", "iron"))
    hurt(fort, "a goblin", victim, CLEAVE, part(victim, "left arm"))
    assert (
        fort.log.entries[-3].text
        == f"A goblin slashes {fort.name_of(victim)} in the left arm with an axe, severing it."
    )
    assert sword.cell == victim.cell and f"left arm and hand of {fort.name_of(victim)}" in [
        i.label for i in fort.items.lying[victim.cell]
    ]
    assert most_carried(victim) == 10
    healing.tend(victim)
    run(fort, days=25)
    game.end_game()
    game.world.history.figures[victim.figure].away = True  # Or history might kill it.
    for _ in range(10):
        HistorySimulation(game.world).simulate_year()
    game.world.history.figures[victim.figure].away = False
    town = visit(
        game.set_out("dwarf"), game.world.history.sites[game.world.history.figures[victim.figure].home]
    )
    [veteran] = [creature for creature in town.creatures.values() if creature.figure == victim.figure]
    assert (
        bodies.wounds(veteran.parts) == ["left arm: missing"]
        and veteran.parts[part(veteran, "left hand")].state == State.MISSING
    )


def test_bruises_to_a_foot_never_kill_but_one_thrust_through_the_heart_does():
    fort, dwarf = alone()
    for _ in range(2000):
        hurt(fort, "a bully", dwarf, TAP, part(dwarf, "left foot"))
        assert hazards.endure(fort, dwarf)
    assert bodies.wounds(dwarf.parts) == ["left foot: bruised"]
    hurt(fort, "a goblin", dwarf, THRUST, part(dwarf, "chest"), part(dwarf, "heart"))
    assert fort.log.entries[-1].text.endswith("killed by a goblin.")
    assert not fort.creatures


def test_a_trained_dwarf_in_iron_wins_nine_duels_in_ten_and_every_death_has_a_cause():
    fort, wins, causes = drawn(".."), 0, set()
    for _ in range(1000):
        pair = [fort.creatures.spawn("dwarf", "wild", fort.ground.cell(x, 1, 1)) for x in (1, 2)]
        pair[0].learn("fighting", 8)
        for fighter, kinds in zip(pair, (("sword", "mail", "helm"), ("sword",)), strict=False):
            for kind in kinds:
                fort.items.give(fighter, fort.items.new(kind, "iron"))
        fort.world.now += DAY  # Or this death would merge with the last.
        while len(fort.creatures) == 2:
            fort.world.now += 10
            for one, other in (pair[::-1], pair):
                if len(fort.creatures) == 2 and hazards.endure(fort, one) and one.stunned <= fort.world.now:
                    attack(fort, one, other)
        wins += pair[0].id in fort.creatures
        causes.add(fort.log.entries[-1].text.partition(" has died of ")[2])
        remove(fort, *fort.creatures.values())
        for item in list(fort.items.values()):
            fort.items.destroy(item)
    assert 900 < wins < 1000
    assert (
        {"a destroyed heart."}
        < causes
        <= {"blood loss.", "a destroyed heart.", "a destroyed brain.", "suffocation."}
    )


def test_a_ruined_leg_slows_and_a_ruined_wing_grounds():
    fort = drawn("DB")
    dwarf, bird = fort.creatures.values()
    hurt(fort, "a trap", dwarf, CLEAVE, part(dwarf, "left foot"))
    hurt(fort, "a trap", bird, CLEAVE, part(bird, "left wing"))
    assert dwarf.cycle == 20 and not bodies.can_fly(bird.parts)


@pytest.mark.parametrize(
    ("state", "days", "after"),
    [(State.CUT, 7, State.WHOLE), (State.BROKEN, 84, State.WHOLE), (State.MANGLED, 21, State.MANGLED)],
)
def test_nursed_wounds_close_in_their_time(state, days, after):
    fort, dwarf = alone()
    leg = dwarf.parts[part(dwarf, "left leg")]
    leg.state, leg.open = state, True
    healing.tend(dwarf)
    for _ in range(days):
        assert leg.open
        healing.pass_a_day(dwarf, fort.raws.tuning, fort.dice, resting=True)
    assert (leg.state, leg.open) == (after, False)


def test_untended_wounds_can_fester_and_kill():
    fort, fates = drawn("."), set()
    for _ in range(30):
        dwarf = fort.creatures.spawn("dwarf", "wild", fort.entrance)
        dwarf.parts[0].state, dwarf.parts[0].open = State.CUT, True
        fates.add(max(healing.pass_a_day(dwarf, fort.raws.tuning, fort.dice, False) for _ in range(90)))
    assert fates == {"", "infection"}


def test_the_wounded_rest_and_are_nursed():
    _, fort = settled()
    patient = next(iter(fort.dwarves.values()))
    patient.parts[0].state, patient.parts[0].open = State.CUT, True
    run(fort, days=3)
    assert patient.parts[0].tended and fort.jobs[patient.settler.job].kind == "rest"
    run(fort, days=7)
    assert not bodies.wounds(patient.parts)


def test_corpses_breed_maggots():
    fort = drawn("GGGGGGGGGGGGGGG")
    for goblin in list(fort.creatures.values()):
        kill(fort, goblin, "hunger")
    for _ in range(56):
        fort.world.now += DAY
        days.pass_a_day(fort, bool)
    assert {creature.species for creature in fort.creatures.sides["foe"].values()} == {"maggot"}


def test_great_wounds_bleed_to_death():
    fort, dwarf = alone()
    for name in ("left leg", "right leg"):
        hurt(fort, "a trap", dwarf, CLEAVE, part(dwarf, name))
    while hazards.endure(fort, dwarf):
        assert dwarf.bleeding
    assert dwarf.blood <= 0 and fort.log.entries[-1].text.endswith("killed by a trap.")
