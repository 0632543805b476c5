"""What a large window shows around the board, and the atlas."""

import re

import pytest
from PIL import Image

from zztpp.editor.board.panels.arrangement import arrange
from zztpp.ui.toolkit.app import Mouse
from zztpp.ui.toolkit.layout import Rect
from zztpp.zzt.state.kinds import Kind


@pytest.fixture
def wide(author):
    """On board 1, whose neighbour to the east says HELLO."""
    author.keys("ctrl+right n").type("Orchard\n")
    author.at(2, 2).keys("f4 H E L L O escape ctrl+left")
    author.app.room = 160, 50
    return author


@pytest.mark.parametrize("room", [(106, 33), (120, 38), (160, 50), (240, 77)])
def test_the_board_its_neighbour_the_program_and_the_findings_show_together(wide, room):
    wide.app.room = room
    wide.write_object(5, 5, "@Gate\n#send nowhere\n").wait(0.5)
    for text in ("HELLO", "#send nowhere", "line 2: "):
        assert text in wide.text
    assert "line 2: " not in wide.keys("ctrl+z").wait(0.5).text


def test_the_findings_notice_a_help_file_that_has_been_written(wide):
    assert "STORY.HLP" in wide.write_object(5, 5, "Read\n!-story;More\n").wait(0.5).text
    wide.file.with_name("STORY.HLP").write_bytes(b"Once")
    assert "STORY.HLP" not in wide.wait(0.5).text


def test_the_parts_never_overlap_and_leave_the_board_its_room():
    for width in range(80, 250, 7):
        for height in range(25, 80, 3):
            parts = arrange(Rect(0, 0, width, height))
            assert parts.board.width >= 60 and parts.board.height >= 25
            assert sum(part.width * part.height for part in parts) == (width - 20) * height


def test_a_click_on_a_neighbour_goes_there_and_draws_nothing(wide):
    before = wide.editor.draft.to_bytes()
    wide.click("ELLO")
    assert (wide.board.title, wide.editor.cursor) == ("Orchard", (3, 2))
    assert wide.editor.draft.to_bytes() == before
    column, row = wide.wait(0.5).find("HELLO")
    wide.click((column, row + 1))
    assert wide.board[2, 3].element == Kind.SOLID


def test_a_board_that_lies_beside_this_one_with_no_exit_to_it_is_offered(author):
    author.app.room = 120, 40
    author.keys("ctrl+right n enter ctrl+up n enter ctrl+left n enter")
    assert "▼ No exit to" in author.text
    author.keys("ctrl+down j")
    assert (author.editor.draft.number, author.board.settings.exits) == (1, (4, 0, 0, 2))


def test_the_offer_of_a_board_is_not_cut_in_the_middle_of_a_word(author):
    offers = set()
    for width in range(92, 116):
        author.app.room = width, 32
        offers.update(re.findall(r"◄ A[a-z ]*", author.text))
    assert offers == {"◄ Add", "◄ Add a board"}


def test_a_click_where_no_board_lies_offers_one(wide):
    wide.click("▲ Add a board")
    wide.keys("n enter")
    assert wide.board.settings.exits == (0, 1, 0, 0)


@pytest.mark.parametrize("text", ["#send nowhere", "line 3: "])
def test_a_click_on_a_line_or_a_finding_opens_the_program_there(wide, text):
    wide.write_object(5, 5, "@Gate\n/i\n#send nowhere\n").wait(0.5)
    wide.click(text)
    assert wide.app.top.editor.script.row == 2


def test_the_wheel_scrolls_the_program_that_it_is_over(wide):
    wide.write_object(5, 5, "".join(f"'line {number}\n" for number in range(99)))
    wide.app.mouse(Mouse("move", *wide.find("'line 1")))
    wide.app.wheel(99)
    assert "'line 98" in wide.text and wide.editor.brush.slot == 6


def test_with_no_program_under_the_cursor_the_panel_has_settings_or_the_boards_objects(wide):
    assert "Intelligence" in wide.write_object(5, 5, "@Gate\n").keys("right f2 l").text
    wide.keys("right").click("@Gate")
    assert wide.editor.cursor == (5, 5)


def test_the_menu_bar_and_the_list_of_boards_can_be_clicked(wide):
    wide.click("Edit")
    wide.keys("right").click("Fill with a random mix")
    assert wide.board[3, 3].element != Kind.EMPTY
    wide.click("2►Orchard")
    assert wide.board.title == "Orchard"


def test_the_panels_can_be_hidden(wide):
    assert "Programs on this board" not in wide.keys("alt+1").text and not wide.app.small_text


def test_a_terminal_of_24_rows_keeps_the_cursor_and_the_brush_in_sight(author):
    author.app.room = 80, 24
    rows = author.at(9, 25).text.split("\n")
    assert len(rows) == 24 and rows[23][8] == "┼" and "Acquire" in rows[23]


@pytest.fixture
def atlas(author):
    author.add_board("Cave").add_board("Sea").keys("pageup pageup f1 p enter").set("Leads to", "3")
    return author.keys("escape f6").wait(0.2)


def test_the_atlas_draws_and_follows_passages(atlas):
    assert "≡ to 3 Sea" in atlas.text and "•" in atlas.text
    assert "≡ from 1 Untitled" in atlas.keys("tab").text
    atlas.type("cav")
    assert "•" not in atlas.text and "•" in atlas.keys("f2").text
    assert atlas.keys("enter").board.title == "Cave"


def test_the_atlas_zooms_from_a_few_cells_to_the_whole_board(atlas):
    assert "1 Unti░" in atlas.keys("- - - - -").wait(0.2).text
    assert "▓" * 60 in atlas.keys("+ + + + +").wait(0.2).text


def test_end_goes_through_a_passage(atlas):
    assert atlas.keys("escape end").board.title == "Sea" and atlas.editor.cursor == (30, 12)


def test_only_a_torchs_light_is_bright_when_a_dark_board_is_shown_as_the_player_sees_it(author):
    rows = author.keys("i").set("Dark", "").keys("enter escape ctrl+e").picture(1, 1, 60, 1)
    assert rows == ["▓" * 9 + "▒" * 51]


def test_a_board_is_duplicated_and_saved_as_a_picture(author, tmp_path):
    author.keys("f2 l m").type("duplicate\n")
    assert author.editor.draft.number == 2 and author.board == author.editor.draft.board_at(1)
    author.keys("m").type("save a picture\n\n")
    assert Image.open(tmp_path / "BOARD2.png").size == (480, 350)
