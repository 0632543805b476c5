"""The slips that a first game invites, and how the screen tells of them."""

import pytest

from tests.desk import Desk
from tests.fortress import kit
from tests.fortress.colony.petitions.scenes import case, feel, first, town
from zztpp.fortress.colony import orders
from zztpp.fortress.colony.alerts import standing_alerts
from zztpp.fortress.colony.petitions import docket
from zztpp.fortress.saves.world_file import state_hash
from zztpp.fortress.site.map.terrain import FLOOR, HIDDEN, TREE
from zztpp.ui.fortress.colony.fort_view import FortView
from zztpp.ui.fortress.colony.tools import building_tool
from zztpp.ui.fortress.picture.figures import look_of
from zztpp.ui.fortress.site_picture import fort_patch
from zztpp.ui.toolkit.layout import Rect


@pytest.fixture
def desk():
    game, fort = kit.settled()
    desk = Desk(FortView(fort, None))
    desk.game, desk.fort, desk.view = game, fort, desk.app.top
    return desk


def alerts(fort):
    return [alert.text for alert in standing_alerts(fort)]


def test_a_deep_stair_that_is_begun_on_a_tree_is_refused(desk):
    desk.fort.reshape(kit.at(desk.fort, 3, 0), TREE)
    desk.view.jump_to(kit.at(desk.fort, 3, 0))
    desk.press("s", "enter", ">", ">", "enter")
    assert "The top of the stair cannot be cut: that is tree." in desk.text and not desk.fort.jobs.marked
    desk.view.jump_to(desk.fort.entrance)
    desk.press("enter", ">", ">", "enter")
    assert len(desk.fort.jobs.marked) == 3


def test_digging_that_nobody_can_get_to_is_a_standing_alert_until_it_is_joined_up(desk):
    fort = desk.fort
    kit.give(fort, "stair 0 0 -1 to 0 0 -3\nmine 1 0 -3 to 5 0 -3")
    before = state_hash(desk.game)
    assert "Digging out of reach" in alerts(fort) and state_hash(desk.game) == before
    kit.give(fort, "stair 0 0 0")
    for _ in range(30):
        assert "Digging out of reach" not in alerts(fort)
        kit.run(fort, 40)


def test_work_whose_last_worker_is_gone_or_drafted_is_a_standing_alert(desk):
    fort = desk.fort
    kit.give(fort, "stair 0 0 0 to 0 0 -3")
    first, *others = fort.dwarves.values()
    orders.set_labour(fort, first, "mining", True)
    for dwarf in others:
        orders.set_labour(fort, dwarf, "mining", False)
    assert "Nobody for mining" not in alerts(fort)
    orders.draft(fort, first, True)
    assert "Nobody for mining" in alerts(fort)


def test_a_waiting_decision_stands_before_the_other_warnings():
    fort, _ = case("famine")
    for item in list(fort.stock["ale"].values()):
        fort.stock.disown(item, "lost")
    assert alerts(fort).index("Decide: famine, 14d") < alerts(fort).index("No ale")


def test_a_stockpile_shows_on_rock_that_is_still_to_be_dug(desk):
    fort = desk.fort
    x, y, z = fort.ground.place_of(kit.at(fort, 0, 0, -4))
    kit.give(fort, "mine 0 0 -4 to 1 0 -4")
    orders.build(fort, "stockpile", [kit.at(fort, 0, 0, -4)], ["food"])
    piled, bare = fort_patch(fort, z, Rect(x, y, 2, 1), 0, {}).tiles.shapes[0]
    assert piled != bare


def test_the_guide_does_not_cover_the_foot_of_the_build_menu(desk):
    desk.view.guided = True
    kit.give(desk.fort, "stair 0 0 0 to 0 0 -3\nmine 1 -6 -3 to 15 6 -3\nfell -15 -15 0 to 15 15 0")
    kit.run(desk.fort, 30)
    desk.press("b", *"forge")
    with_guide, desk.view.guided = desk.text.split("\n"), False
    assert "choose farm" in with_guide[0] and with_guide[2:] == desk.text.split("\n")[2:]


def test_a_tame_beast_is_drawn_in_a_bright_colour_on_its_green(desk):
    dwarf = next(iter(desk.fort.dwarves.values()))
    dwarf.settler, dwarf.species, dwarf.side = None, "dog", "tame"
    assert look_of(desk.fort, dwarf).colour == 0x2E


def test_a_flogged_thief_is_not_bitter_about_himself_by_name():
    fort, petition = case("thief")
    thief = fort.dwarves[petition.people[0]]
    docket.answer(fort, petition, "flog")
    assert "he was flogged" in str(thief.settler.thoughts)


@pytest.mark.parametrize("is_mad", [False, True])
def test_the_mad_bring_no_petition(is_mad):
    fort = town()[1]
    feel(fort, first(fort), -40)
    first(fort).settler.mind.state = "raving" if is_mad else "well"
    fort.colony.petitions.last_raised = dict.fromkeys(fort.raws.petitions.keys() - {"quit"}, fort.world.now)
    fort.colony.petitions.next_hearing = fort.world.now
    docket.hear_petitions(fort)
    assert [petition.kind for petition in fort.colony.petitions.waiting] == ([] if is_mad else ["quit"])


def test_ale_that_nobody_can_walk_to_is_a_standing_alert(desk):
    fort, cellar = desk.fort, kit.at(desk.fort, 0, 0, -4)
    assert "Drink out of reach" not in alerts(fort)
    fort.reshape(cellar, FLOOR)
    fort.ground.marks[cellar] &= ~HIDDEN
    for item in list(fort.stock["ale"].values()):
        fort.items.put(item, cellar)
    assert "Drink out of reach" in alerts(fort) and "Food out of reach" not in alerts(fort)


def test_a_tool_counts_what_its_building_takes(desk):
    assert building_tool(desk.fort.raws, "automaton").about.endswith("Takes 2 bars and 2 mechanisms.")


def test_a_long_alarm_is_shown_with_its_keys(desk):
    desk.app.say("Seven dwarves are sunk in despair. " * 12 + "Space goes on.")
    assert "Space goes on." in desk.text
