"""Bindings, passages and the start board are never changed without a word."""

import pytest

from tests.editor.author import Author
from zztpp.editor.model.board_edits import program_holder
from zztpp.editor.model.board_order import passages_of
from zztpp.zzt.state.kinds import Kind


@pytest.fixture
def twins(author):
    """The object at 6,5 is bound to the one at 5,5."""
    author.write_object(5, 5, "@Twin\n#end\n").at(6, 5).keys("f2 o enter").set("Bound to", "  1")
    return author.keys("escape")


def holders(author):
    return [program_holder(author.board, index) for index in range(1, len(author.board.stats))]


def destinations(author):
    return [author.editor.draft.title(stat.p3) for stat in passages_of(author.board)]


@pytest.mark.parametrize("x", [5, 6])
@pytest.mark.parametrize("keys", ["insert down space", "ctrl+c down ctrl+v enter", "enter escape down space"])
def test_a_copy_of_a_bound_object_is_bound_to_the_same_partner(twins, x, keys):
    assert "Bound: it shares the program of @Twin at 5,5" in twins.at(x, 5).keys(keys).text
    assert holders(twins) == [1, 1, 1]


def test_a_bound_object_that_is_moved_stays_bound_though_the_program_was_edited_meanwhile(twins):
    twins.keys("insert delete left e ctrl+end H i escape down space")
    assert holders(twins) == [1, 1]
    assert twins.program(5, 6) == b"@Twin\r#end\rHi\r"


def test_on_another_board_it_gets_the_program_with_a_warning_and_its_copies_share_it(twins):
    assert "bound to an object that is not on this board" in twins.keys("insert pageup space").text
    twins.keys("right space")
    assert holders(twins) == [1, 1] and twins.program(7, 5) == b"@Twin\r#end\r"


def test_a_copy_of_an_unbound_object_has_its_own_program(author):
    author.write_object(5, 5, "@One\n").keys("insert down space")
    assert holders(author) == [1, 2]


@pytest.mark.parametrize("keys", ["f2 o", "f2 l", "f8 end enter"])
def test_no_hint_hides_that_a_board_is_full(author, keys):
    author.keys("f2 l delete f").at(1, 1)
    assert "no room for more stats" in author.keys(keys).text


def test_an_imported_board_asks_where_its_passages_lead_and_is_undone_in_one_step(author, lantern):
    theirs = destinations(lantern)
    author.add_board(theirs[0]).keys("pageup")
    before = author.editor.draft.to_bytes()
    assert "Where should the passages lead?" in author.keys("t enter enter down enter").text
    assert destinations(author) == [title if title == theirs[0] else lantern.board.title for title in theirs]
    author.keys("enter home down enter escape")
    assert destinations(author)[0] == "Untitled"
    assert author.keys("ctrl+z").editor.draft.to_bytes() == before


def test_a_copied_passage_follows_its_board_when_boards_move(author):
    author.add_board("Cave").add_board("Sea").keys("f1 p enter").set("Leads to", "2").keys("escape")
    author.keys("b up left escape right space")
    assert destinations(author) == ["Cave", "Cave"] and author.app.top is author.view


def test_a_passage_that_is_pasted_in_another_world_asks_too(lantern):
    passage = passages_of(lantern.board)[0]
    lantern.at(passage.x, passage.y).keys("ctrl+c n z").at(3, 3).keys("ctrl+v enter")
    assert lantern.board[3, 3].element == Kind.PASSAGE and "Where should the passages lead?" in lantern.text


def test_deleting_the_start_board_asks_which_board_takes_its_place(tmp_path):
    author = Author(tmp_path / "W.ZZT").add_board("Hall").at(5, 5).keys("f1 p enter").set("Leads to", "1")
    author.keys("escape").add_board("Porch")
    assert "Play starts on it. A passage leads to it." in author.keys("b home down delete").text
    assert len(author.keys("escape").editor.draft.boards) == 4
    author.keys("delete p").type("Porch\n")
    world = author.keys("escape").saved()
    assert world.boards.titles() == ["Title screen", "Hall", "Porch"]
    assert world.current_board == world.boards[1].stats[1].p3 == 2


def test_a_side_with_no_exit_offers_a_new_board_that_leads_back(author):
    author.keys("ctrl+right n").type("East\n")
    assert author.board.title == "East" and author.board.settings.exits == (0, 0, 1, 0)
    assert author.keys("ctrl+left").board.settings.exits == (0, 0, 0, 2)


def test_a_held_enter_does_not_run_on_into_what_it_opened(author):
    author.keys("f2 o enter")
    for _ in range(3):
        author.app.key("enter", repeating=True)
    assert len(author.app.views) == 2 and not author.program(5, 5)
