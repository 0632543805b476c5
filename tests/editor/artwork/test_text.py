"""Text over several lines."""

import pytest

from zztpp.editor.artwork.lettering import lay_out


def lines(author, left, top, width, height):
    return author.keys("escape").at(20, 20).picture(left, top, width, height)


def test_enter_goes_back_under_the_first_letter_and_one_undo_takes_it_all_back(author):
    author.keys("f4").type("One\n\ntwo")
    assert lines(author, 4, 5, 5, 3) == [" One ", "     ", " two "]
    assert author.keys("ctrl+z").picture(4, 5, 4, 3) == ["    "] * 3


def test_words_wrap_at_the_edge_and_backspace_uncovers_what_they_hid(author):
    author.at(54, 5).keys("f4").type("No way out")
    author.keys("backspace " * 4).type(" in")
    assert lines(author, 54, 5, 7, 2) == ["No way▓", "in    ▓"]


def test_text_fills_a_selection_and_stops_when_it_is_full(author):
    author.keys("shift+right " * 6 + "shift+down f4 tab")
    author.app.clipboard.put("The\r\nlong night")
    assert "no room" in author.keys("ctrl+v").text
    assert lines(author, 5, 5, 7, 3) == ["  The  ", " long  ", "       "]


def test_moving_the_cursor_starts_a_new_block(author):
    author.keys("f4 a down b enter c")
    assert lines(author, 5, 5, 2, 3) == ["a ", " b", " c"]


@pytest.mark.parametrize(
    ("text", "end"),
    [("", (0, 0)), ("abc", (3, 0)), ("abc ", (0, 1)), ("abcdefg", (1, 2)), ("abc\n\n", (0, 2))],
)
def test_where_the_next_letter_goes(text, end):
    assert lay_out(text, (0, 0), 3).end == end
