from itertools import product

import pytest

from tests.fortress.automatons.scenes import BELOW, TURN, automaton, carve, hall, here, machine, place, told
from tests.fortress.colony.threats.hold import attack
from tests.fortress.kit import at, check_books, conjure, erect, give, run, settled, twin, visit
from zztpp.fortress.adventure import actions
from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony import orders, trade
from zztpp.fortress.colony.alerts import standing_alerts
from zztpp.fortress.colony.automatons.condition import trouble
from zztpp.fortress.problems import Refused
from zztpp.fortress.site.automatons.stands import body_of, stands
from zztpp.fortress.site.buildings import signals
from zztpp.fortress.site.buildings.facing import face
from zztpp.fortress.site.creatures.fighting import Blow, hurt
from zztpp.fortress.site.creatures.lifecycle import kill, remove
from zztpp.fortress.site.creatures.outfits import arm
from zztpp.fortress.site.creatures.shooting import bolts_of
from zztpp.fortress.site.map.terrain import FLOOR, OPEN, ROCK, STAIR
from zztpp.fortress.tools.automatons import add_automaton
from zztpp.fortress.tools.script import Script
from zztpp.fortress.tools.waterworks import erect_pump_stack


def yard():
    """A fortress with level ground round its wagon, whose dwarves are all mechanics."""
    game, fort = settled()
    for dx in range(-6, 7):
        for dy in range(2, 6):
            fort.reshape(at(fort, dx, dy), FLOOR)
    give(fort, "labour all mechanics on")
    return game, fort


def test_a_script_has_one_built_named_linked_programmed_and_loaded():
    game, fort = yard()
    (
        conjure(fort, "bar", "iron", 2),
        conjure(fort, "mechanism", "granite", 3),
        conjure(fort, "bolt", "iron", 3),
    )
    lever = erect(fort, "lever", -3, 3)
    give(
        fort,
        """
        build automaton 2 3 0
        name 2 3 0 bob
        program 2 3 0 text "#end" ":on" "Who's there, friend?" "#set pulled" "#end"
        load 2 3 0 2
        flag early on
        """,
    )
    [stand] = stands(fort, plans_too=True)
    run(fort, days=4, until=lambda: (body := body_of(fort, stand)) and bolts_of(fort, body) == 50)
    give(fort, "link -3 3 0 2 3 0")
    run(fort, days=2, until=lambda: lever.state.links)
    give(fort, "pull -3 3 0")
    run(fort, days=2, until=lambda: stand.state.said)
    assert (fort.automatons.flags, bolts_of(fort, body_of(fort, stand))) == (["EARLY", "PULLED"], 50)
    assert told(fort, "automaton spoke")[0].text == 'The automaton "bob" says, "Who\'s there, friend?"'
    check_books(fort)
    give(fort, "remove 2 3 0")
    run(fort, days=2, until=lambda: not stands(fort))
    assert not fort.creatures.sides["tame"].get(stand.state.body) and len(fort.stock["bolt"]) == 3
    check_books(fort)
    twin(game)


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("program 0 0 0 butler", "'butler' is not a ready program (sentry, gatekeeper"),
        ("program 0 0 0 text", "it lacks the lines of the program"),
        ("program 0 0 0 text #end", "it lacks the lines of the program"),
        ('program 0 0 0 text "€"', "ZZT has no euro sign"),
        ("program 0 0 0 text " + "word " * 900, "4,000 bytes at most"),
        ("program 0 0 0 text “#end”", "straight quotes"),
        ("load 0 0 0 5", "a number from 0 to 4"),
        ("flag 9lives on", "A flag is one word"),
        ("flag alarm on", "alarm cannot be a flag"),
    ],
)
def test_a_bad_order_gets_one_clear_line(line, complaint):
    with pytest.raises(Refused, match=r"^line 1: ") as refusal:
        Script(line, settled()[1].world)
    assert complaint in str(refusal.value)


def test_their_number_is_bounded_even_in_one_order():
    _, fort = yard()
    fort.raws.tuning.automatons.most = 3
    with pytest.raises(Refused, match="can have only 3"):
        orders.build(fort, "automaton", [at(fort, dx, 3) for dx in range(4)])
    give(fort, "build automaton 0 4 0 to 2 4 0")
    with pytest.raises(Refused, match="can have only 3"):
        orders.build(fort, "automaton", [at(fort, 0, 5)])


def test_a_walking_one_is_reloaded_and_its_dents_are_knocked_out():
    _, fort = yard()
    stand = add_automaton(fort, at(fort, 0, 4), "/e/e/e/w/w/w\n#if intruder shoot seek\n#restart", bundles=0)
    body = body_of(fort, stand)
    hurt(fort, "a trap", body, Blow("its blades", "edge", 100))
    assert stand.state.damage and not body.bleeding and "no bolts" in trouble(fort, stand)
    assert "1 automaton needs you" in [alert.text for alert in standing_alerts(fort)]
    conjure(fort, "bolt", "iron", 2)
    run(fort, days=2, until=lambda: body.carried and not stand.state.damage)
    assert (bolts_of(fort, body), stand.state.damage, trouble(fort, stand)) == (25, 0, "")
    check_books(fort)


def test_goblins_break_it_and_leave_a_wreck_and_no_corpse():
    _, fort = hall()
    stand, body = automaton(fort, "#end\n:touch\n#set struck\n#end")
    for dx in (2, -2):
        arm(fort, fort.creatures.spawn("goblin", "foe", here(fort, dx), errand="raid"))
    run(fort, days=2, until=lambda: stand.state.broken)
    assert body.id not in fort.creatures and fort.automatons.flags == ["STRUCK"]
    assert {item.kind for item in fort.items.lying[body.cell]} == {"wreck", "bolt"}
    assert told(fort, "automaton broken")[0].text == "The automaton has been broken by a goblin."
    assert not told(fort, "died")


def test_a_mechanic_mends_a_wreck_and_it_has_its_program_still():
    game, fort = yard()
    stand = add_automaton(fort, at(fort, 0, 4), "#give count 1\n#end")
    kill(fort, body_of(fort, stand), "burning")
    conjure(fort, "mechanism", "granite")
    run(fort, DAY // 4)
    twin(game)
    run(fort, days=3, until=lambda: stand.state.count)
    assert body_of(fort, stand) and not fort.items.of_kind("wreck") and told(fort, "automaton mended")
    check_books(fort)


def test_a_pump_tender_keeps_a_cistern_deep_and_rests_the_pump_when_it_is():
    _, fort = settled()
    _, pump = erect_pump_stack(fort, *fort.ground.place_of(at(fort, 4, 5, -4)), levels=2)
    signals.give_name(fort, pump, "pump")
    cistern = at(fort, 4, 6, -4)
    for dx, dy, dz in product((3, 4, 5), (6, 7, 8), (-5, -4, -3)):
        fort.reshape(at(fort, dx, dy, dz), ROCK)
    for cell, element in ((cistern, FLOOR), (at(fort, 4, 6, -3), OPEN), (at(fort, 4, 7, -3), FLOOR)):
        fort.reshape(cell, element)
    face(pump, "south")
    add_automaton(fort, at(fort, 4, 7, -3), "pump tender")
    for _ in range(2):
        run(fort, DAY // 2)
        assert fort.ground.fluid[cistern] >= 4 and not signals.is_on(fort, pump)
        fort.ground.fill(cistern, 0, "drawn")


def gatehouse(linked=True):
    """A passage with a plate far out, a drawbridge, and a gatekeeper and a dwarf behind that."""
    _, fort = hall()
    carve(fort, (-15, -4), (15, 4), ROCK)
    carve(fort, (-15, 0), (15, 0))
    carve(fort, (8, -2), (15, 2))
    bridge, plate = machine(fort, "drawbridge", 6, name="gate"), machine(fort, "plate", -10)
    bridge.state.under, bridge.state.facing = {bridge.cell: FLOOR}, "east"
    stand, _ = automaton(fort, "gatekeeper", 9, 2)
    plate.state.tripped_by = ["intruders", "guests"]
    dwarf = next(iter(fort.dwarves.values()))
    fort.creatures.move(dwarf, here(fort, 15, -2))
    dwarf.stunned = 10**9
    plate.state.links = [stand.id] if linked else []
    return fort, bridge


def raid(fort, bridge):
    """Return the raiders, and how far they had come when the bridge rose."""
    raiders = [fort.creatures.spawn("goblin", "foe", here(fort, dx), errand="raid") for dx in (-15, -14, -13)]
    for _ in range(DAY):
        run(fort, 1)
        if bridge.state.raised:
            break
    return raiders, max(place(raider)[0] for raider in raiders)


def move_in(fort):
    """Cut a stair down to the passage, and bring everyone and everything behind the bridge."""
    for level in range(1 - BELOW):
        fort.reshape(here(fort, -15) + level * fort.ground.up, STAIR, "granite")
    for dwarf in fort.dwarves.values():
        fort.creatures.move(dwarf, here(fort, 15, 2))
        dwarf.stunned = 10**9  # No gate saves one who has strolled outside.
    for item in [item for item in fort.items.values() if item.cell]:
        fort.items.put(item, here(fort, 15, 1))
    orders.set_meeting(fort, here(fort, 14, 1))
    machine(fort, "depot", 13)


def test_a_plate_an_automaton_and_a_drawbridge_let_a_caravan_in_and_shut_a_raid_out():
    fort, bridge = gatehouse()
    move_in(fort)
    history = fort.world.history
    kin = history.groups[history.events[fort.colony.founding].group]

    def caravan_gets_in():
        trade.send_caravan(fort, kin, next(site for site in history.sites if site.owner == kin.id))
        caravan = fort.colony.caravans[-1]
        run(fort, days=3, until=lambda: trade.is_at_depot(fort, caravan))
        return trade.is_at_depot(fort, caravan)

    assert caravan_gets_in() and not told(fort, "bridge moved")
    force = attack(fort, 4)
    run(fort, days=14, until=lambda: force.outcome and not bridge.state.raised)
    assert "Raiders! I have shut the gate." in told(fort, "automaton spoke")[0].text
    assert force.outcome and not told(fort, "died") and len(told(fort, "bridge moved")) == 2
    assert caravan_gets_in() and fort.automatons.flags == []


def test_the_plate_has_the_bridge_raised_while_raiders_are_still_far_off():
    assert raid(*gatehouse())[1] < -3


def test_without_the_plate_a_gatekeeper_is_warned_only_by_its_ears():
    assert raid(*gatehouse(linked=False))[1] > 0


def test_in_a_ruin_it_shoots_the_adventurer_and_dwarves_who_come_back_are_served_again():
    game, fort = yard()
    stand = add_automaton(fort, at(fort, 0, 4), "sentry")
    site = fort.site
    game.end_game()
    game = twin(game)
    adventure = game.set_out("dwarf")
    ruin = visit(adventure, game.world.history.sites[site.id])
    body = body_of(ruin, ruin.buildings[stand.id])
    for squatter in [foe for foe in ruin.creatures.sides["foe"].values() if foe is not body]:
        remove(ruin, squatter)
    ruin.creatures.move(adventure.hero, at(ruin, 5, 4))
    adventure.pass_time(TURN)
    assert bolts_of(ruin, body) == 24 and ruin.buildings[stand.id].state.intruder == adventure.hero.id
    ruin.creatures.move(adventure.hero, at(ruin, 1, 4))
    actions.operate(adventure)
    adventure.pass_time(5 * TURN)
    assert bolts_of(ruin, body) == 24
    twin(game)
    kill(ruin, adventure.hero, "thirst")
    game.end_game()
    again = game.reclaim(site.id)
    run(again, TURN)
    assert body_of(again, again.buildings[stand.id]).side == "tame"
    check_books(again)
