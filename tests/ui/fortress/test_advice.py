"""What the screen suggests once the guide has finished, and how it treats a player at speed."""

import pytest

from tests.desk import Desk
from tests.fortress import kit
from zztpp.fortress.calendar import YEAR
from zztpp.fortress.colony.alerts import Severity, standing_alerts
from zztpp.fortress.colony.events.journal import write_journal
from zztpp.fortress.colony.trade import CaravanUnpacked
from zztpp.fortress.site.entities import settler
from zztpp.fortress.site.events import post
from zztpp.storage.fortress.save_files import OpenWorld
from zztpp.ui.fortress.colony.fort_view import FortView
from zztpp.ui.fortress.descriptions import cell_lines
from zztpp.ui.fortress.military.words import labours_lost


@pytest.fixture
def fort():
    return kit.settled()[1]


def alert(fort, words):
    return next((one for one in standing_alerts(fort) if words in one.text), None)


def use_up(fort, kind):
    for item in list(fort.stock[kind].values()):
        fort.stock.disown(item, "used")
        fort.items.destroy(item)


@pytest.mark.parametrize("kind", ["altar", "bed", "door"])
def test_a_plan_whose_part_nobody_is_making_is_an_alert_until_that_is_ordered(fort, kind):
    kit.give(fort, f"build {kind} 3 3 0")
    assert f"order {kind}" in alert(fort, f"No {kind} ordered").advice
    kit.give(fort, f"make 1 {kind}")
    assert not alert(fort, "ordered")


def test_a_stock_that_nobody_is_allowed_to_keep_up_is_an_alert_once_it_runs_short(fort):
    kit.conjure(fort, "barrel", "oak", 2)
    kit.give(fort, "keep 2 barrel\nlabour all carpentry off")
    assert not alert(fort, "Nobody for")
    use_up(fort, "barrel")
    assert alert(fort, "Nobody for carpentry")


def test_running_out_of_logs_is_an_alert_until_trees_are_marked(fort):
    use_up(fort, "log")
    assert not alert(fort, "No logs")
    kit.give(fort, "keep 2 barrel")
    assert alert(fort, "No logs")
    kit.give(fort, "fell -20 -20 0 to 20 20 0")
    assert not alert(fort, "No logs")


def test_one_who_has_a_still_is_told_what_the_ale_waits_for(fort):
    for kind in ("ale", "log", "barrel"):
        use_up(fort, kind)
    assert "Build a still" in alert(fort, "No ale").advice
    kit.erect(fort, "still", 4, 4)
    kit.erect(fort, "carpenter", -4, 4)
    kit.conjure(fort, "plant", "cavecap", 4)
    kit.give(fort, "keep 80 ale")
    assert "waits: needs log" in alert(fort, "No ale").advice


def test_a_fortress_that_has_outgrown_its_traps_is_told_that_it_has_no_soldiers(fort):
    kit.give(fort, "difficulty normal")
    assert not alert(fort, "No soldiers")
    fort.world.now += 2 * YEAR
    assert alert(fort, "No soldiers")
    kit.give(fort, "difficulty peaceful")
    assert not alert(fort, "No soldiers")
    kit.give(fort, "difficulty normal\ndraft 1 on")
    assert not alert(fort, "No soldiers")


def test_soldiers_whom_an_earlier_zztpp_drafted_count_though_no_squad_lists_them(fort):
    fort.world.now += 2 * YEAR
    kit.give(fort, "difficulty normal\npost 9 9 -5")
    assert alert(fort, "No soldiers") and not alert(fort, "Post out of reach")
    settler(next(iter(fort.dwarves.values()))).drafted = True
    assert not alert(fort, "No soldiers") and alert(fort, "Post out of reach")


def test_the_alert_for_one_unhappy_dwarf_does_not_say_so_twice(fort):
    first, second = (settler(dwarf).mind for dwarf in list(fort.dwarves.values())[:2])
    first.state = "unhappy"
    assert "is unhappy" not in alert(fort, "is unhappy").advice
    second.state = "unhappy"
    assert "is unhappy" in alert(fort, "unhappy").advice


def test_a_pile_of_journals_is_counted_even_if_they_have_no_diary(fort):
    for _ in range(3):
        write_journal(fort, fort.world.now)
    for journal in fort.items.of_kind("journal"):
        journal.notes = []
    assert "Journal x3" in dict(cell_lines(fort, fort.colony.meeting))


def test_vermin_are_no_danger_and_are_not_counted_with_raiders(fort):
    fort.creatures.spawn("maggot", "foe", kit.at(fort, 5, 5))
    assert alert(fort, "1 maggot here").severity is Severity.NOTICE
    fort.creatures.spawn("goblin", "foe", kit.at(fort, 9, 9))
    assert alert(fort, "1 goblin here").severity is Severity.DANGER


def test_the_draft_names_the_work_that_would_be_left_undone(fort):
    kit.give(fort, "labour all mechanics off\nlabour 1 mechanics on\nlabour 2 mechanics on")
    first, second = list(fort.dwarves.values())[:2]
    assert "mechanics" not in labours_lost(fort, first)
    kit.give(fort, "draft 2 on")
    assert settler(second).drafted and "mechanics" in labours_lost(fort, first)


def test_a_space_that_comes_just_after_the_game_has_paused_does_not_run_it_on(tmp_path):
    game, fort = kit.settled()
    view = FortView(fort, OpenWorld.create(tmp_path / "w.world", game))
    desk = Desk(view)
    desk.press(" ")
    post(fort, CaravanUnpacked(fort.creatures.spawn("dwarf", "guest", kit.at(fort, 5, 5))))
    desk.wait(0.1)
    assert view.paused and "T trades" in " ".join(desk.text.split())
    desk.press(" ")
    assert view.paused
    desk.wait(1)
    desk.press(" ")
    assert not view.paused
