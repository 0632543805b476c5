import pytest

from tests.fortress.kit import at, give, run, twin
from tests.fortress.machines.yard import put_up, statue_of, told, yard
from zztpp.fortress.problems import Refused
from zztpp.fortress.site.buildings import signals
from zztpp.fortress.site.buildings.behaviours import step_on
from zztpp.fortress.site.buildings.demolition import demolish
from zztpp.fortress.site.buildings.signals import about_links, is_on, named
from zztpp.fortress.site.map.terrain import FLOOR
from zztpp.fortress.tools.script import Script

PLATE = 5, 5, -2


def with_a_plate():
    game, fort = yard()
    fort.reshape(at(fort, *PLATE), FLOOR)
    plate, gate = put_up(fort, "plate", PLATE), put_up(fort, "floodgate", (7, 7))
    plate.state.links.append(gate.id)
    return game, fort, plate, gate


def tread(fort, side):
    walker = statue_of(fort, "goblin", side, *PLATE)
    step_on(fort, walker)
    fort.creatures.discard(walker)


@pytest.mark.parametrize(
    ("setting", "sides"),
    [
        ("intruders", ["foe"]),
        ("guests animals", ["guest", "wild"]),
        ("anyone", ["foe", "guest", "wild"]),
        ("water 3", []),
    ],
)
def test_a_plate_is_tripped_only_by_those_chosen_and_rises_again(setting, sides):
    _, fort, _, gate = with_a_plate()
    fort.raws.tuning.machines.plate_ticks = 20
    give(fort, f"plate 5 5 -2 {setting}")
    for side in ("foe", "guest", "wild"):
        tread(fort, side)
        assert is_on(fort, gate) == (side in sides)
        run(fort, 45)
        assert not is_on(fort, gate)


def test_a_plate_that_is_down_signals_again_for_another_side(monkeypatch):
    _, fort, _, _ = with_a_plate()
    heard = []
    monkeypatch.setattr(signals, "post", lambda scene, event: heard.append((event.on, event.by.side)))
    give(fort, "plate 5 5 -2 anyone")
    for side in ("guest", "guest", "foe"):
        tread(fort, side)
    assert heard == [(True, "guest"), (True, "foe")]


def test_a_plate_that_rises_does_not_undo_a_lever():
    _, fort, plate, gate = with_a_plate()
    lever = put_up(fort, "lever", (1, 1))
    lever.state.links.append(gate.id)
    tread(fort, "foe")
    signals.signal(fort, lever, True)
    run(fort, 350)
    assert is_on(fort, gate) and not is_on(fort, plate)


def test_deep_water_trips_a_plate_which_can_work_in_reverse():
    _, fort, plate, gate = with_a_plate()
    signals.switch(fort, gate, True)
    give(fort, "plate 5 5 -2 water 3\nreverse 5 5 -2 on")
    for depth in (2, 3):
        fort.ground.fill(plate.cell, depth, "poured")
        run(fort, 20)
        assert is_on(fort, gate) == (depth < 3)
    assert told(fort, plate).startswith("plate (down; tripped by water 3 deep)")


def test_names_are_kept_in_a_save_and_stand_for_places_in_a_script():
    game, fort, plate, gate = with_a_plate()
    give(fort, "name 7 7 0 Sluice\nname 5 5 -2 sill")
    assert [found.id for found in named(twin(game).game, "SLUICE")] == [gate.id]
    assert about_links(fort, plate) == 'works the floodgate "Sluice"'
    assert about_links(fort, gate) == 'worked by the plate "sill"'
    give(fort, "unlink @sill @sluice")
    assert not plate.state.links


def test_a_link_goes_with_what_it_worked():
    _, fort, plate, gate = with_a_plate()
    demolish(fort, gate)
    assert about_links(fort, plate) == "has no links"


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ('name 0 0 0 "two words"', "one word"),
        ("name 0 0 0", "lacks a name"),
        ("plate 0 0 0", "lacks what trips"),
        ("plate 0 0 0 water 8", "from 1 to 7"),
        ("face 0 0 0 up", "not a direction"),
        ("mount 0 0 0 bed", "not a weapon"),
    ],
)
def test_a_bad_order_for_a_machine_is_refused_by_its_line(line, why):
    game, _ = yard()
    with pytest.raises(Refused, match=f"line 1: .*{why}"):
        Script(line, game.world)


@pytest.mark.parametrize("damage", ["link", "name", "ground"])
def test_a_damaged_machine_is_refused_when_it_is_loaded(damage):
    game, fort, plate, _ = with_a_plate()
    if damage == "link":
        plate.state.links.append(plate.id)
    elif damage == "name":
        plate.name = "two words"
    else:
        put_up(fort, "grate", (3, 3)).state.under[0] = FLOOR
    with pytest.raises(Refused, match="damaged"):
        twin(game)
