import pytest

from tests.desk import Desk
from tests.fortress import kit
from zztpp.fortress.colony.events.floods import Flooded
from zztpp.fortress.colony.events.journal import write_journal
from zztpp.fortress.colony.events.pausing import pauses
from zztpp.fortress.site.creatures.lifecycle import kill
from zztpp.fortress.site.events import post
from zztpp.storage.fortress.save_files import OpenWorld
from zztpp.ui.fortress.colony.fort_view import FortView
from zztpp.ui.fortress.world.legends_view import LegendsView


@pytest.fixture
def desk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    game, fort = kit.settled()
    with OpenWorld.create(tmp_path / "w.world", game) as opened:
        desk = Desk(FortView(fort, opened))
        desk.view, desk.game, desk.fort, desk.victim = (
            desk.app.top,
            game,
            fort,
            list(fort.dwarves.values())[1],
        )
        desk.flood = post(fort, Flooded(kit.at(fort, 3, 3), cause=fort.colony.embarked))
        kill(fort, desk.victim, "drowning", desk.flood)
        yield desk


def test_the_list_filters_and_an_event_leads_to_its_people_its_place_and_the_legends(desk):
    desk.press("a", "l", "l")
    assert "flooding" in desk.text and "to found" not in desk.text
    desk.press("t")
    assert "died of drowning" in desk.text and "flooding" not in desk.text
    desk.press("enter")
    assert desk.text.index("Why?") < desk.text.index("flooding") < desk.text.index("the legends of")
    desk.click("the legends of")
    assert isinstance(desk.app.top, LegendsView)
    desk.press("q", "home", "tab", "enter")
    assert desk.app.top.person.id == desk.victim.id
    desk.press("escape", "escape", "t", "t", "t", "z")
    assert desk.app.top is desk.view and desk.view.cell == kit.at(desk.fort, 3, 3)


def test_the_player_chooses_what_pauses_and_the_game_remembers(desk):
    desk.press("a", "p")
    desk.click("All alerts")
    desk.click("Flooded")
    fort = kit.twin(desk.game).game
    assert [entry.kind for entry in fort.log.entries if pauses(fort.colony, entry)] == ["flooded"]
    desk.click("Flooded")
    desk.press("escape", "escape", " ")
    desk.view.step()
    assert not desk.view.paused


def test_the_diary_is_read_in_play_and_the_end_is_a_tale_that_can_be_exported(desk, tmp_path):
    write_journal(desk.fort, desk.fort.world.now)
    desk.press("a", "s", "d")
    assert "somebody ought to write" in desk.text
    desk.press("escape", "escape", "escape")
    desk.view.end([])
    assert "The end of" in desk.text and "died of drowning" in " ".join(desk.text.split())
    desk.press("x", "enter")
    (page,) = tmp_path.glob("*.html")
    assert "was abandoned" in page.read_text(encoding="utf-8")
