import pytest

from tests.desk import Desk
from tests.fortress import kit
from tests.fortress.automatons.scenes import TURN, automaton, dummy, hall, machine
from zztpp.cli.editors import lend_editors
from zztpp.editor.program.view import ProgramView
from zztpp.fortress.colony.automatons.orders import ready_program
from zztpp.fortress.site.creatures.shooting import bolts_of
from zztpp.storage.fortress.save_files import OpenWorld
from zztpp.ui.debugger.view import DebuggerView
from zztpp.ui.fortress.colony.fort_view import FortView


@pytest.fixture
def fort_and_desk(tmp_path):
    lend_editors()
    game, fort = hall()
    view = FortView(fort, OpenWorld.create(tmp_path / "w.world", game))
    view.guided = False
    return fort, Desk(view)


def test_an_empty_list_says_what_they_are_and_plans_one(fort_and_desk):
    _, desk = fort_and_desk
    desk.press("i")
    assert "An automaton is a machine" in desk.text and "H Help" in desk.text
    desk.press("b")
    assert "automaton" in desk.app.top.tool.name.lower()


def test_the_list_gives_ready_programs_names_and_flags_and_says_what_is_lacking(fort_and_desk):
    fort, desk = fort_and_desk
    stand, _ = automaton(fort, "")
    desk.press("i")
    assert "It has no program." in desk.text
    desk.press("r", "g", "enter")
    assert stand.state.source == ready_program(fort.raws, "gatekeeper")
    assert 'Nothing is named "gate".' in desk.text
    machine(fort, "floodgate", 5, name="gate")
    desk.type("nbob\nfraid\n")
    assert "Nothing is named" not in desk.text and "bob " in desk.text and "RAID" in desk.text


def test_a_name_that_a_stamped_blueprint_is_still_to_give_is_not_missed(fort_and_desk):
    fort, desk = fort_and_desk
    automaton(fort, "")
    kit.give(fort, "stamp gatehouse 1 0 -3")
    desk.press("i", "r", "g", "enter")
    assert not fort.buildings.named("gate") and "Nothing is named" not in desk.text
    desk.press("e")
    desk.wait(0.1)
    assert not desk.app.top.editor.faults
    desk.press("escape", "escape")
    kit.give(fort, "unstamp 1 0 -3")
    desk.press("i")
    assert 'Nothing is named "gate".' in desk.text


def test_a_program_of_ones_own_is_not_replaced_unasked(fort_and_desk):
    fort, desk = fort_and_desk
    stand, _ = automaton(fort, "#walk n")
    desk.press("i", "r", "enter", "enter")
    assert stand.state.source == b"#walk n\r"


def test_the_program_editor_completes_and_warns_in_the_automatons_own_words(fort_and_desk):
    fort, desk = fort_and_desk
    stand, _ = automaton(fort, "")
    machine(fort, "drawbridge", 5, name="moat")
    desk.press("i", "e")
    assert type(desk.app.top) is ProgramView and "Play music" not in desk.text
    desk.type("#if intr")
    desk.press("tab", " ", "m", "o", "tab")
    assert "moat:lower" in desk.text and "moat:raise" in desk.text
    desk.press("r", "a", "tab", "enter")
    assert stand.state.source == b"#if intruder moat:raise\r"
    desk.type("#gaet:open\n#pu")
    assert not desk.app.top.editor.completions
    desk.type("t n gem")
    desk.wait(0.1)
    assert [fault.message for fault in desk.app.top.editor.faults.values()] == [
        "no machine or automaton is named GAET",
        "#put does nothing here: an automaton cannot make or change matter",
    ]
    desk.press("f1")
    assert "it cannot make or change matter" in desk.text


def test_the_debugger_steps_through_a_turn_with_the_flags_and_bolts_of_each_moment(fort_and_desk):
    fort, desk = fort_and_desk
    _, body = automaton(fort, "#set armed\n#shoot seek\n#end\n:again\n#give count 7\n#end")
    dummy(fort, 4)
    desk.press("i", "d", "o")
    assert isinstance(desk.app.top, DebuggerView)
    assert "►#set armed" in desk.text and "Flags: none" in desk.text
    desk.press("o")
    assert "►#shoot seek" in desk.text and "ARMED" in desk.text and "Bolts 25" in desk.text
    assert bolts_of(fort, body) == 24
    desk.type("magain\n")
    assert ":again (waits)" in desk.text
    desk.press("t")
    assert "Count 7" in desk.text and "halted" in desk.text
    desk.press("escape")
    assert fort.automatons.watcher is None


def test_a_breakpoint_stops_the_running_fortress(fort_and_desk):
    fort, desk = fort_and_desk
    automaton(fort, "sentry")
    desk.type("idlfire\n")
    desk.press("escape")
    desk.wait(1)
    assert isinstance(desk.app.top, FortView) and not desk.app.top.paused
    dummy(fort, 4)
    seen = fort.world.now
    desk.wait(2)
    assert "Label FIRE" in desk.text and "►:fire" in desk.text and fort.world.now <= seen + TURN


def test_editing_from_the_debugger_starts_the_program_afresh(fort_and_desk):
    fort, desk = fort_and_desk
    automaton(fort, "/i\n#restart")
    desk.press("i", "d", "b", "e")
    desk.type("#set new\n")
    desk.press("escape")
    assert "►#set new" in desk.text and "Breaks: 0" in desk.text
