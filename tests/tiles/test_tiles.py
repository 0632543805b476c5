import random

from zztpp.tiles import BatchedGenerator, CellScreen, Generator, Grid, Roster, Slot, StatList


def stats_with_cycles(*cycles, limit=1000):
    stats = StatList(Slot, limit)
    for x, cycle in enumerate(cycles):
        stats.add(Slot(-1), x, 700, cycle)
    return stats


def due_by_looking_at_each(stats, tick):
    stats.cursor = 0
    while stats.cursor <= stats.last:
        stat = stats.slots[stats.cursor]
        if stat.cycle and not (tick - stat.index) % stat.cycle:
            yield stat
        stats.cursor += 1


def test_a_plane_and_its_view_are_the_same_memory_at_any_size():
    grid = Grid(96, 80, 5)
    grid.view(grid.elements)[4, 95, 3] = 9
    assert list(grid.cells_of(9)) == [grid.cell(95, 3, 4)]


def test_stats_of_one_cycle_take_turns_by_their_index():
    stats = stats_with_cycles(1, 2, 2, 0, 3)
    assert [[stat.index for stat in stats.due(tick)] for tick in (0, 1, 2)] == [[0, 2], [0, 1, 4], [0, 2]]


def test_removing_an_earlier_stat_skips_nobody():
    stats, acted = stats_with_cycles(1, 1, 1, 1), []
    for stat in stats.due(0):
        acted.append(stat.x)
        if stat.x == 2:
            stats.remove(0)
    assert (acted, stats.at(3, 700).index, stats.at(0, 700)) == ([0, 1, 2, 3], 2, None)


def churn(due, remove):
    """Return every turn, and what is left in the slots, of a list that keeps changing in mid-tick."""
    dice, stats, taken = random.Random(2), StatList(Slot, 25, spare=1, column_height=10), []
    for tick in range(3000):
        if len(stats) < 8:
            stats.add(Slot(-1), tick % 50, tick % 13, dice.choice([0, 1, 1, 2, 3, -4]))
        for stat in due(stats, tick % 420 + 1):
            taken.append((tick, stat.index, stat.x, stats.at(stat.x, stat.y).index))
            chance = dice.random()
            if chance < 0.02:
                stats.add(stat, tick % 50, tick % 13, dice.choice([1, 1, 1, 2]))
            elif chance < 0.04:
                remove(stats, dice.randrange(len(stats)))
            elif chance < 0.045:
                stats.set_cycle(dice.choice(list(stats)), dice.randint(1, 3))
            elif chance < 0.05:
                stats.repeat_turn()
    return taken, [(slot.index, slot.x, slot.y, slot.cell, slot.cycle) for slot in stats.slots], stats.cells


def test_the_schedule_gives_the_turns_that_a_look_at_every_stat_would():
    assert churn(StatList.due, StatList.remove) == churn(due_by_looking_at_each, StatList.remove)


def test_both_ways_of_removing_leave_the_same_values_in_every_slot():
    assert churn(StatList.due, StatList.remove_unheld) == churn(StatList.due, StatList.remove)


def test_a_tick_that_is_ended_gives_no_more_turns():
    stats, acted = stats_with_cycles(1, 1, 1, 1), []
    for stat in stats.due(0):
        acted.append(stat.index)
        if stat.index == 1:
            stats.end_tick()
    assert (acted, stats.cursor, len(list(stats.due(1)))) == ([0, 1], 2, 4)


def test_a_position_below_a_column_is_not_taken_for_the_top_of_the_next():
    stats = StatList(Slot, 5, column_height=10)
    stats.add(Slot(-1), 1, 12, 1)
    stats.add(Slot(-1), 2, 2, 1)
    assert (stats.at(1, 12).index, stats.at(2, 2).index, stats.at(3, -8)) == (0, 1, None)


def test_the_stat_limit_is_a_parameter():
    assert len(stats_with_cycles(*[1] * 400, limit=300)) == 300


def test_the_generator_is_the_originals():
    generator = Generator(1)
    assert (generator.roll(65536), generator.seed) == (134775814 >> 16, 134775814)


def test_the_batched_generator_gives_the_same_numbers_and_seeds():
    plain, batched = Generator(-7), BatchedGenerator(-7)
    for roll in range(1, 3000):
        if roll == 1300:
            plain.seed = batched.seed = 0xFFFFFFFF
        assert (batched.seed, batched.roll(roll), batched.seed) == (plain.seed, plain.roll(roll), plain.seed)


def test_writing_is_cut_at_the_screens_edges():
    screen = CellScreen(4, 2)
    screen.write(-1, 0, "☺abcde", 7)
    screen.write(3, 1, "♦é", 7)
    screen.write(0, 2, "gone", 7)
    assert screen.text() == "abcd\n   ♦"


def test_in_a_roster_stats_keep_who_they_are_and_nobody_loses_a_turn():
    roster, stats = Roster(), [Slot(0) for _ in range(4)]
    for x, stat in enumerate(stats):
        stat.x, stat.cycle = x, 1
        roster.join(stat)
    acted = []
    for stat in roster.due(1):
        acted.append(stat.x)
        if stat.x == 1:
            roster.remove(stat.index)
            roster.remove(stats[3].index)
    assert acted == [0, 1, 2] and list(roster) == [stats[0], stats[2]] and roster.at(2, 0) is stats[2]


def test_a_rosters_timetable_gives_the_turns_that_a_look_at_every_stat_would(monkeypatch):
    def turns():
        dice, roster, taken, tick = random.Random(1), Roster(), [], 0
        for _ in range(2000):
            tick += 1 if dice.random() < 0.99 else 7
            if len(roster) < 20:
                roster.join(stat := Slot(0))
                roster.set_cycle(stat, dice.choice([0, 1, 5, 10, 10, 13]))
            for stat in roster.due(tick):
                taken.append((tick, stat.index))
                if dice.random() < 0.01:
                    roster.remove(dice.randrange(len(roster)))
                elif dice.random() < 0.01:
                    roster.set_cycle(dice.choice(roster.slots), dice.randint(1, 12))
        return taken

    with_timetable = turns()
    monkeypatch.setattr(Roster, "due", due_by_looking_at_each)
    assert turns() == with_timetable
