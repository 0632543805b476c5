"""The list of dwarves and a dwarf's page, by keys."""

import pytest

from tests.desk import Desk
from tests.fortress import kit
from zztpp.fortress.colony.people.pursuits import call_on
from zztpp.fortress.colony.people.wish_table import wish_words
from zztpp.fortress.colony.society.relations import SPOUSE, relate
from zztpp.fortress.site.creatures.lifecycle import kill
from zztpp.ui.fortress.colony.fort_view import FortView
from zztpp.ui.fortress.world.legends_view import LegendsView


@pytest.fixture
def desk():
    _game, fort = kit.settled()
    desk = Desk(FortView(fort, None))
    desk.view, desk.fort = desk.app.top, fort
    desk.first, desk.second, *_ = fort.dwarves.values()
    return desk


def test_the_list_cuts_nothing_off_at_80_columns_and_a_wide_window_shows_more(desk):
    fort, person = desk.fort, desk.fort.people[desk.first.id]
    person.nickname = "Twenty letters long!"
    call_on(fort, desk.second, [desk.first], "courting", lambda other: 0)
    desk.press("u")
    assert "'Twenty letters long!'" in desk.text and "courting Twenty letters long!" in desk.text
    assert "miner" in desk.text or "mason" in desk.text
    desk.app.room = 220, 30
    for words in (", ".join(person.traits), wish_words(fort.world, person.wish), "Mi Fe"):
        assert words in desk.text


def test_a_page_links_to_the_dead_and_to_the_legends(desk):
    fort = desk.fort
    relate(fort, desk.first, desk.second, SPOUSE)
    kill(fort, desk.second, "thirst")
    desk.app.room = 120, 60
    desk.press("u")
    assert "died on 1 early spring" in desk.text
    desk.press("enter")
    desk.click(f"{fort.name_of(desk.second)} (dead)")
    assert "died of thirst" in desk.text and "Follow" not in desk.text and "Draft" not in desk.text
    desk.click(fort.world.say(fort.world.history.sites[fort.people[desk.second.id].past.birthplace].name))
    assert isinstance(desk.app.top, LegendsView)


def test_a_page_gives_a_nickname_refuses_a_long_one_and_has_the_view_follow(desk):
    desk.press("u", "enter", "n")
    desk.type("x" * 25)
    desk.press("enter")
    assert "at most 20 letters" in desk.text
    desk.press(*["backspace"] * 25)
    desk.type("McDuff")
    desk.press("enter")
    assert "'McDuff' " in desk.text
    desk.press("n", "delete", "enter")
    assert "McDuff" not in desk.text
    desk.press("f")
    assert desk.app.top is desk.view and desk.view.followed == desk.first.id
