import pytest

from tests.fortress.kit import at, check_books, conjure, give, run, twin, visit
from tests.fortress.machines.yard import joined, pit, put_up, statue_of, told, yard
from zztpp.fortress.adventure import actions
from zztpp.fortress.colony import orders
from zztpp.fortress.colony.work.prospects import Outlook, of_building
from zztpp.fortress.problems import Refused
from zztpp.fortress.saves.world_file import state_hash
from zztpp.fortress.site.buildings.facing import face
from zztpp.fortress.site.buildings.kinds import building_kind
from zztpp.fortress.site.buildings.signals import switch
from zztpp.fortress.site.map.terrain import BRIDGE, FLOOR, OPEN, RAISED_BRIDGE, WALL

HOME, BEYOND = (2, 4), (7, 4)
CORNERS = (4, 4), (6, 4)


def with_a_passage(moat=True):
    """A walled passage runs east from x = 3 to a dead end at x = 7."""
    game, fort = yard()
    for x in range(3, 9):
        for y in (3, 5) if x < 8 else (3, 4, 5):
            fort.reshape(at(fort, x, y), WALL)
    for x in range(4, 7) if moat else ():
        pit(fort, x, 4)
    return game, fort


def elements(fort):
    return [fort.ground.elements[at(fort, x, 4)] for x in range(4, 7)]


def test_a_bridge_is_built_over_a_moat_from_the_home_bank_and_raised_by_a_lever():
    game, fort = with_a_passage()
    conjure(fort, "mechanism", "granite", 3)
    conjure(fort, "stone", "granite", 2)
    give(fort, "labour all mechanics on\nbuild drawbridge 4 4 0 to 6 4 0\nbuild lever 1 1 0")
    assert not joined(fort, HOME, BEYOND)
    run(fort, days=3, until=lambda: fort.buildings.built("drawbridge") and fort.buildings.built("lever"))
    assert joined(fort, HOME, BEYOND)
    (bridge,), (lever,) = fort.buildings.built("drawbridge"), fort.buildings.built("lever")
    give(fort, "link 1 1 0 5 4 0")
    run(fort, days=2, until=lambda: lever.state.links)
    run(fort, 300)
    give(fort, "pull 1 1 0")
    copy = twin(game)
    for each in (game, copy):
        run(each.game, 600)
    assert state_hash(copy) == state_hash(game)
    assert elements(fort) == [RAISED_BRIDGE, OPEN, OPEN] and not joined(fort, HOME, BEYOND)
    assert told(fort, bridge).startswith("drawbridge (raised on its west edge)")
    assert not building_kind(fort.raws, bridge.kind).breakable
    check_books(fort)


def test_a_bridge_on_the_ground_throws_its_rider_outward_and_crushes_nobody():
    _, fort = with_a_passage(moat=False)
    bridge = put_up(fort, "drawbridge", *CORNERS)
    goblin = statue_of(fort, "goblin", "foe", 4, 4)
    switch(fort, bridge, True)
    run(fort, 10)
    assert elements(fort) == [RAISED_BRIDGE, FLOOR, FLOOR] and goblin.cell == at(fort, 5, 4)
    goblin.stunned = 10**12
    switch(fort, bridge, False)
    run(fort, 50)
    assert told(fort, bridge).startswith("drawbridge (coming down)")
    run(fort, 70)
    assert elements(fort) == [BRIDGE] * 3 and goblin.id in fort.creatures


def test_whoever_is_far_from_the_bank_falls_into_the_moat():
    _, fort = with_a_passage()
    fort.raws.tuning.machines.leaping_clear = 0
    bridge, goblin = put_up(fort, "drawbridge", *CORNERS), statue_of(fort, "goblin", "foe", 5, 4)
    switch(fort, bridge, True)
    run(fort, 30)
    assert goblin.cell == at(fort, 5, 4, -1)


def test_a_bridge_cannot_lift_a_dragon_and_rises_when_it_has_gone():
    _, fort = with_a_passage()
    bridge, dragon = put_up(fort, "drawbridge", *CORNERS), statue_of(fort, "dragon", "wild", 5, 4)
    switch(fort, bridge, True)
    run(fort, 50)
    assert elements(fort) == [BRIDGE] * 3 and "held down" in told(fort, bridge)
    assert sum(entry.kind == "bridge held down" for entry in fort.log.entries) == 1
    fort.creatures.move(dragon, at(fort, *BEYOND))
    run(fort, 10)
    assert bridge.state.raised


def test_a_bridge_can_be_turned_only_while_it_is_down():
    _, fort = with_a_passage()
    bridge = put_up(fort, "drawbridge", *CORNERS)
    give(fort, "face 5 4 0 east")
    switch(fort, bridge, True)
    run(fort, 10)
    assert elements(fort) == [OPEN, OPEN, RAISED_BRIDGE]
    with pytest.raises(Refused, match="while it is raised"):
        face(bridge, "west")


def test_taking_a_bridge_down_leaves_the_moat_with_nobody_and_nothing_in_it():
    _, fort = with_a_passage()
    bridge = put_up(fort, "drawbridge", *CORNERS, pieces=[("mechanism", "granite")])
    orders.take_down(fort, bridge)
    run(fort, days=1, until=lambda: bridge.id not in fort.buildings)
    assert elements(fort) == [OPEN] * 3 and not fort.items.lying.get(at(fort, 4, 4, -1))
    assert all(joined(fort, HOME, (d.x - bridge.x + 4, d.y - bridge.y + 4)) for d in fort.dwarves.values())
    check_books(fort)


def test_a_dwarf_shut_out_by_a_bridge_waits_rather_than_digs():
    _, fort = with_a_passage(moat=False)
    for x in range(3, 9):
        fort.reshape(at(fort, x, 4, 1), FLOOR)
    bridge, miner = put_up(fort, "drawbridge", *CORNERS), next(iter(fort.dwarves.values()))
    switch(fort, bridge, True)
    run(fort, 10)
    fort.items.give(miner, conjure(fort, "pick", "iron")[0])
    fort.creatures.move(miner, at(fort, *BEYOND))
    run(fort, days=1)
    assert miner.id in fort.colony.stranded and not joined(fort, HOME, BEYOND)


@pytest.mark.parametrize(
    ("other", "why"), [((8, 8), "at most 8 tiles"), ((3, 3), "wall is in the way"), ((0, 6, 1), "one level")]
)
def test_a_bridge_is_refused_whole(other, why):
    _, fort = with_a_passage()
    fort.reshape(at(fort, 0, 6, 1), FLOOR)
    cells = orders.box(fort, *(fort.ground.place_of(at(fort, *place)) for place in ((0, 6), other)))
    assert all(
        outlook is Outlook.REFUSED and why in said
        for outlook, said in of_building(fort, "drawbridge", cells).values()
    )
    with pytest.raises(Refused, match=why):
        orders.build(fort, "drawbridge", cells)


def test_an_adventurer_brings_down_the_bridge_of_a_ruin():
    game, fort = with_a_passage()
    bridge = put_up(fort, "drawbridge", *CORNERS)
    switch(fort, bridge, True)
    run(fort, 10)
    game.end_game()
    adventure = game.set_out("dwarf")
    ruin = visit(adventure, fort.site)
    ruin.creatures.move(adventure.hero, at(fort, *BEYOND))
    for _ in range(30):
        actions.operate(adventure)
    assert elements(ruin) == [BRIDGE] * 3
