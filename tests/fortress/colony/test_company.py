import pytest

from tests.fortress.kit import at, give, run, settled, twin
from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.dwarves.company import BUSY_DAYS, COMPANY, LONELY_DAYS, Talk
from zztpp.fortress.colony.job_records import Mark
from zztpp.fortress.colony.society.relations import FRIEND, relate
from zztpp.fortress.saves.world_file import state_hash
from zztpp.fortress.site.creatures.lifecycle import kill, remove
from zztpp.fortress.site.thoughts import thought_text


@pytest.fixture
def game():
    """Everyone has just had company."""
    game, fort = settled()
    for dwarf in fort.dwarves.values():
        dwarf.needs_met[COMPANY] = fort.world.now
        fort.people[dwarf.id].traits = []
    return game


def crave(fort, dwarf, days_overdue=0):
    dwarf.thinks_at = 0
    dwarf.needs_met[COMPANY] = fort.world.now - (fort.raws.needs[COMPANY].days + days_overdue) * DAY - 1
    dwarf.settler.next_need_check = 0


def thoughts(dwarf):
    return set(map(thought_text, dwarf.settler.thoughts))


def test_an_idle_dwarf_walks_past_strangers_to_a_friend_and_both_are_the_better_for_it(game):
    fort = game.game
    dwarf, *_, friend = fort.dwarves.values()
    fort.people[dwarf.id].ties.clear()
    relate(fort, dwarf, friend, FRIEND)
    fort.creatures.move(
        dwarf, next(c for x in range(9, 20) if fort.ground.route(friend.cell, c := at(fort, x, 0)))
    )
    crave(fort, dwarf)
    began = fort.world.now
    run(fort, 20)
    assert fort.jobs.of_worker(dwarf).partner == friend.id
    copy = twin(game)
    for each in (game, copy):
        run(each.game, 600)
    assert state_hash(copy) == state_hash(game)
    assert dwarf.needs_met[COMPANY] == friend.needs_met[COMPANY] > began
    assert {"enjoyed some company", "talked with a friend"} <= thoughts(dwarf)
    assert "enjoyed some company" in thoughts(friend)


@pytest.mark.parametrize(("days_overdue", "talks"), [(0, False), (BUSY_DAYS, True)])
def test_a_dwarf_leaves_its_work_to_talk_only_when_it_is_long_overdue(game, days_overdue, talks):
    fort = game.game
    give(fort, "stair 0 0 0 to 0 0 -5")
    run(fort, 30)
    miner = next(dwarf for dwarf in fort.dwarves.values() if isinstance(fort.jobs.of_worker(dwarf), Mark))
    crave(fort, miner, days_overdue)
    run(fort, miner.cycle)
    assert isinstance(fort.jobs.of_worker(miner), Talk) == talks


def test_a_soldier_does_not_leave_its_post_to_talk(game):
    fort = game.game
    give(fort, "draft 1 on\npost 0 0 0")
    soldier = next(iter(fort.dwarves.values()))
    crave(fort, soldier, BUSY_DAYS)
    run(fort, 100)
    assert not isinstance(fort.jobs.of_worker(soldier), Talk)


def test_a_talk_ends_if_the_partner_dies(game):
    fort = game.game
    dwarf = next(iter(fort.dwarves.values()))
    crave(fort, dwarf)
    run(fort, 20)
    kill(fort, fort.creatures[fort.jobs.of_worker(dwarf).partner], "blood loss")
    assert not dwarf.settler.job


def test_the_last_dwarf_grows_lonely(game):
    fort = game.game
    last, *others = fort.dwarves.values()
    for other in others:
        remove(fort, other)
    crave(fort, last, LONELY_DAYS - 2)
    run(fort, days=1)
    assert "is lonely" not in thoughts(last)
    run(fort, days=2)
    assert "is lonely" in thoughts(last)


def test_a_dwarf_who_was_stored_without_the_need_gains_it(game):
    fort = game.game
    for dwarf in fort.dwarves.values():
        del dwarf.needs_met[COMPANY]
    run(fort, days=fort.raws.needs[COMPANY].days + 2)
    assert all("enjoyed some company" in thoughts(dwarf) for dwarf in fort.dwarves.values())
