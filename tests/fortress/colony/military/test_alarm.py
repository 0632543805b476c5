from tests.fortress import kit
from tests.fortress.colony.military.scenes import archer, dwarves, field, foes, tile, told
from tests.fortress.kit import at, give, run, settled
from zztpp.fortress.colony import orders
from zztpp.fortress.colony.military import alarm
from zztpp.fortress.site.creatures.lifecycle import remove
from zztpp.fortress.site.map.terrain import OUTSIDE


def test_at_the_alarm_civilians_leave_their_work_for_a_tile_each_in_the_refuge():
    fort = field("DDD......#\n.........#\n.........#")
    orders.mark(fort, "mine", [tile(fort, 10, 1)])
    fort.stock.produce("pick", "iron", tile(fort, 1, 1))
    alarm.set_refuge(fort, [tile(fort, x, y) for x in (5, 6) for y in (2, 3)])
    kit.pass_ticks(fort, 30)
    alarm.sound_alarm(fort, True)
    kit.pass_ticks(fort, 800)
    assert len({dwarf.cell for dwarf in dwarves(fort) if alarm.is_in_refuge(fort, dwarf.cell)}) == 3
    assert fort.jobs.marked
    alarm.sound_alarm(fort, False)
    kit.pass_ticks(fort, 800)
    assert not fort.jobs.marked


def test_with_no_refuge_those_who_run_in_spread_out_indoors():
    fort = field("DDDD....\n####....")
    for x in range(1, 5):
        fort.ground.marks[tile(fort, x, 1)] |= OUTSIDE
    alarm.sound_alarm(fort, True)
    kit.pass_ticks(fort, 400)
    assert len({dwarf.cell for dwarf in dwarves(fort) if dwarf.x > 4}) == 4


def test_a_lever_outside_the_refuge_is_still_pulled():
    fort = field("D....!.=")
    alarm.set_refuge(fort, [tile(fort, 1, 1)])
    alarm.sound_alarm(fort, True)
    kit.pass_ticks(fort, 400)
    assert kit.picture(fort) == "D....L./"


def test_a_frightened_civilian_runs_for_the_refuge_and_not_into_a_corner():
    fort = field("..D.G\n#.###\n#....")
    foes(fort)[0].stunned = 10**9
    alarm.set_refuge(fort, [tile(fort, 5, 3)])
    kit.pass_ticks(fort, 35)
    assert dwarves(fort)[0].y > 1


def test_a_civilian_who_is_shot_at_from_afar_runs():
    fort = field("." * 12 + "D.........G")
    archer(fort, foes(fort)[0])
    (dwarf,) = dwarves(fort)
    dwarf.attacker = foes(fort)[0].id
    kit.pass_ticks(fort, 30)
    assert dwarf.x <= 10


def _watched():
    _, fort = settled()
    give(fort, "watch on")
    goblin = fort.creatures.spawn(
        "goblin", "foe", fort.ground.surface(*fort.ground.place_of(at(fort, 15, 0))[:2])
    )
    goblin.stunned = 10**9
    return fort, goblin


def test_the_watch_sounds_the_alarm_and_ends_it_a_day_after_the_enemy_has_gone():
    fort, goblin = _watched()
    goblin.unseen = True
    run(fort, 100)
    assert not fort.colony.alarm
    goblin.unseen = False
    run(fort, 100)
    assert fort.colony.alarm and told(fort, "alarm sounded") == [
        "The watch has seen a goblin, and sounds the alarm."
    ]
    remove(fort, goblin)
    run(fort, days=0.5)
    assert fort.colony.alarm
    run(fort, days=0.7)
    assert not fort.colony.alarm


def test_the_watch_overrules_neither_the_players_alarm_nor_its_end():
    fort, goblin = _watched()
    run(fort, 100)
    give(fort, "alarm off")
    run(fort, 300)
    assert not fort.colony.alarm
    remove(fort, goblin)
    give(fort, "watch on\nalarm on")
    run(fort, days=1.5)
    assert fort.colony.alarm
