"""The jail holds a prisoner for the sentence, and keeps them fed."""

from tests.fortress.kit import check_books, furnished, run, settled, twin
from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony import orders
from zztpp.fortress.colony.rooms.jail import imprison, is_imprisoned
from zztpp.fortress.colony.rooms.marking import remove_room
from zztpp.fortress.saves.world_file import state_hash
from zztpp.fortress.site.creatures.nourishment import feels


def thirsty_prisoner(days):
    game, fort = settled()
    jail, prisoner = furnished(fort, "jail", 4, 4), next(iter(fort.dwarves.values()))
    prisoner.needs_met["thirst"] = fort.world.now - 14 * DAY
    assert imprison(fort, prisoner, days)
    return game, fort, jail, prisoner


def test_nobody_is_imprisoned_without_a_jail():
    _, fort = settled()
    assert not imprison(fort, next(iter(fort.dwarves.values())), 5)


def test_a_prisoner_stays_in_jail_is_brought_drink_and_leaves_on_time():
    game, fort, jail, prisoner = thirsty_prisoner(days=3)
    run(fort, ticks=400)
    copy = twin(game)
    for _ in range(30):
        run(fort, ticks=100)
        assert prisoner.cell in jail.cells
    assert not feels(fort.world, prisoner, "thirst")
    run(fort, ticks=400)
    assert not is_imprisoned(fort, prisoner)
    assert any(entry.kind == "left jail" for entry in fort.log.entries)
    check_books(fort)
    run(copy.game, ticks=3400)
    assert state_hash(copy) == state_hash(game)


def test_a_prisoner_whom_nobody_feeds_is_let_out_to_drink_and_goes_back():
    _, fort, jail, prisoner = thirsty_prisoner(days=20)
    for dwarf in fort.dwarves.values():
        orders.set_labour(fort, dwarf, "hauling", False)
    run(fort, days=4.5)
    assert not feels(fort.world, prisoner, "thirst")
    assert prisoner.cell in jail.cells


def test_a_prisoner_goes_free_when_the_jail_is_gone():
    _, fort, jail, prisoner = thirsty_prisoner(days=20)
    remove_room(fort, jail)
    run(fort, ticks=200)
    assert not is_imprisoned(fort, prisoner)
