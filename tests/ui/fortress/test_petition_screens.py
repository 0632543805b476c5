"""Deciding petitions by keys and clicks."""

import pytest

from tests.desk import Desk
from tests.fortress.colony.petitions.scenes import bring, first, town
from tests.fortress.colony.threats.hold import set_out
from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.petitions.goods import give_up, treasure_to_hand
from zztpp.fortress.colony.petitions.table import PETITIONS
from zztpp.fortress.colony.threats.reasons import CONQUEST
from zztpp.fortress.saves.world_file import state_hash
from zztpp.storage.fortress.save_files import OpenWorld
from zztpp.ui.fortress.colony.fort_view import FortView


def desk_with(name):
    game, fort = town()
    if name == "siege":
        set_out(fort, 8, CONQUEST, siege=True)
    else:
        bring(fort, name)
    return game, fort, Desk(FortView(fort, None))


@pytest.mark.parametrize("name", sorted(PETITIONS))
def test_every_choice_can_be_reached_and_looking_changes_nothing(name):
    game, fort, desk = desk_with(name)
    before = state_hash(game)
    desk.press("e")
    assert f"{fort.raws.petitions[name].days} days left" in desk.text
    for number in range(1, len(PETITIONS[name].choices) + 1):
        desk.press(str(number), " ")
        assert f"{number}. " in desk.text
    desk.press("escape")
    assert "Waiting for an answer" in desk.text
    assert state_hash(game) == before


def test_the_sidebar_does_not_call_a_change_of_trade_by_the_word_for_a_caravan():
    _, _, desk = desk_with("trade")
    desk.app.room = 80, 40
    assert "Decide: new trade" in desk.text


def test_an_answer_is_paid_and_its_deadline_is_listed():
    _, fort, desk = desk_with("tribute")
    desk.app.room = 80, 40  # The town's hunger and thirst come first among the alerts.
    assert "Decide: tribute" in desk.text
    desk.press("e")
    assert "- 3 gold goblets, worth ☼360" in desk.text
    desk.press("1", "enter")
    assert len(fort.stock["goblet"]) == 27
    assert isinstance(desk.app.top, FortView)
    desk.press("e")
    assert "300 days  The peace bought from" in desk.text


def test_a_choice_that_cannot_be_afforded_says_so():
    _, fort, desk = desk_with("tribute")
    give_up(fort, treasure_to_hand(fort), "lost")
    desk.press("e")
    assert "Cannot be done: the goblets, gems and coins to hand are worth ☼0" in " ".join(desk.text.split())
    desk.click("1. Pay")
    assert fort.colony.petitions.waiting


def test_a_name_leads_to_the_dwarfs_page():
    _, fort, desk = desk_with("thief")
    desk.press("e")
    desk.click(f"{fort.name_of(first(fort))}: musical")
    assert desk.app.top.title.startswith(fort.name_of(first(fort)))


def test_a_standing_answer_is_given_and_withdrawn():
    _, fort, desk = desk_with("famine")
    desk.press("e", "1", "a", "y")
    assert fort.colony.petitions.standing_answers == {"famine": "give"}
    desk.press("e")
    desk.click("Ask me again")
    assert not fort.colony.petitions.standing_answers


def test_a_petition_pauses_the_game(tmp_path):
    game, fort = town()
    view = FortView(fort, OpenWorld.create(tmp_path / "w.world", game))
    desk = Desk(view)
    fort.colony.petitions.next_hearing, view.paused = 1, False
    for dwarf in fort.dwarves.values():
        dwarf.needs_met = dict.fromkeys(dwarf.needs_met, fort.world.now)
    for _ in range(DAY):
        if not fort.colony.petitions.waiting:
            view.paused = False
            view.step()
    assert view.paused
    assert "E decides" in " ".join(desk.text.split())
