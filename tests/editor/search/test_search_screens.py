import pytest

from tests.editor.author import Author
from tests.editor.worlds import board_with, programs_on, world_of_boards
from zztpp.editor.check import check_world
from zztpp.editor.model.games import GAMES
from zztpp.formats import build_world

LEVER, GATE = "@lever|#end|:touch|#set pulled|#gate:open|", "@gate|#end|:open|#if pulled die|"


@pytest.fixture(params=GAMES, ids=lambda layout: layout.name)
def author(request, tmp_path):
    layout = request.param
    first = board_with(LEVER, GATE, layout=layout, exits=(2, 0, 0, 0))
    world = world_of_boards(first, board_with(GATE, "#ghost:a|#ghoul:a|", layout=layout), layout=layout)
    file = tmp_path / f"W{layout.world_suffix}"
    file.write_bytes(build_world(world))
    return Author(file)


def programs(author):
    return [*programs_on(author.editor.draft.board_at(1)), programs_on(author.editor.draft.board_at(2))[0]]


def test_a_replacement_is_previewed_can_skip_a_hit_and_is_one_undo_step(author):
    author.keys("ctrl+h").type("PULLED\nmoved\n")
    assert "3 changes in 3 programs on 2 boards" in author.text and "+ #set moved" in author.text
    assert programs(author) == [LEVER, GATE, GATE]
    author.keys("down space enter")
    assert programs(author) == [LEVER.replace("pulled", "moved"), GATE, GATE.replace("pulled", "moved")]
    assert programs(author.keys("ctrl+z")) == [LEVER, GATE, GATE]


def test_a_replacement_that_breaks_a_message_is_asked_about_even_if_enter_comes_at_once(author):
    author.keys("ctrl+h").type("gate:open\ngate:shut\n")
    author.keys("enter")
    assert "would no longer reach" in " ".join(author.text.split())
    assert programs(author.keys("n")) == [LEVER, GATE, GATE]


def test_a_warning_that_comes_late_leaves_the_cursor_on_its_change(author):
    author.keys("ctrl+h").type("@gate\n@door\n")
    assert "would no longer reach" in " ".join(author.keys("down").wait(0.2).text.split())
    assert programs(author.keys("space enter y")) == [LEVER, GATE.replace("@gate", "@door"), GATE]


def test_a_replacement_warns_of_a_line_that_would_no_longer_fit(author):
    author.write_object(9, 9, "One\nTwo\nThree\n").keys("ctrl+h").type(f"three\n{'x' * 44}\n")
    assert "line 3 of Object: this line of 44" in author.wait(0.2).text


def test_many_flags_are_listed_in_order_under_a_warning(author):
    author.write_object(9, 9, "".join(f"#set f{number}\n" for number in range(1, 18))).keys("alt+f")
    assert author.text.index("18 are never cleared") < author.text.index("F2 ") < author.text.index("F10 ")
    assert "tests F1 " in author.keys("enter").text


def test_a_clash_is_asked_about(author):
    author.keys("alt+r enter enter").type("lever\n")
    assert "already has an object named LEVER" in author.text
    assert programs(author.keys("enter n")) == [LEVER, GATE, GATE]
    assert programs(author.keys("enter y"))[1].startswith("@lever")


def test_a_label_is_renamed_from_the_program_editor_on_one_board_or_all(author):
    author.at(5, 6).keys("e down down down down end alt+r").type("rise\n")
    assert "2 changes" in author.text and "3 changes" in author.keys("b").text
    assert "#gate:rise" in author.keys("enter").text and "Line 5" in author.text
    assert programs(author) == [text.replace("open", "rise") for text in (LEVER, GATE, GATE)]
    assert programs(author.keys("escape ctrl+z")) == [LEVER, GATE, GATE]


def test_ctrl_g_goes_to_a_label_and_back_to_its_sender(author):
    author.at(5, 6).keys("e down down down down ctrl+g")
    assert author.editor.cursor == (6, 6) and "Line 3" in author.text
    assert "Who sends OPEN" in author.keys("ctrl+g").text
    assert "Line 5" in author.keys("enter").text and author.editor.cursor == (5, 6)
    assert author.keys("escape").app.top is author.view


def test_the_flags_lead_to_their_lines_on_any_board(author):
    assert "PULLED                  1        0       2" in author.at(5, 6).keys("e alt+f").text
    assert "up to 1 set at once" in author.text
    author.keys("enter end enter").type("'")
    assert programs(author) == [LEVER, GATE, GATE.replace("#if", "'#if")]


def test_the_labels_show_who_sends_them(author):
    author.keys("alt+l").type("open")
    assert "#gate:open" in author.keys("tab").text
    assert "3 labels on all boards" in author.keys("escape alt+b").text


def test_a_finding_is_silenced_in_the_world_and_can_be_brought_back(author):
    assert "warnings: 2" in author.keys("f7").text
    assert "warnings: 1" in author.keys("delete enter").text and "GHOST" not in author.text
    saved = author.keys("escape").saved()
    assert [finding.subject for finding in check_world(saved)] == ["ghoul"]
    assert programs(author) == [LEVER, GATE, GATE]
    assert "missing-object ghost on board 2" in author.keys("f7 alt+s").text
    assert "warnings: 2" in author.keys("delete escape").text
    assert "warnings: 1" in author.keys("escape ctrl+z f7").text
    assert "nothing wrong" in author.keys("delete end enter").text


def test_a_finding_of_many_lost_boards_is_silenced_on_all_of_them_in_one_step(tmp_path):
    world = world_of_boards(board_with(), *(board_with("#end|") for _ in range(5)))
    (tmp_path / "W.ZZT").write_bytes(build_world(world))
    author = Author(tmp_path / "W.ZZT")
    assert "3, 4, 5, 6" in " ".join(author.keys("f7").text.split())
    assert "nothing wrong" in author.keys("delete enter").text
    assert "3, 4, 5, 6" in " ".join(author.keys("escape ctrl+z f7").text.split())


def test_all_keys_of_a_replacement_fit_in_80_columns(author):
    author.keys("ctrl+h").type("pulled\npushed\n")
    assert "Alt+W Words" in author.text


def test_a_long_finding_is_shown_to_its_end(author):
    author.write_object(9, 9, "#send abcdefghijklmnopq1\n:abcdefghijklmnopq10\n:abcdefghijklmnopq1\n").keys(
        "f7"
    )
    assert "does not reach :ABCDEFGHIJKLMNOPQ1 on line 3" in " ".join(author.text.split())


def test_text_can_be_replaced_with_nothing(author):
    author.keys("ctrl+h").type(" pulled\n")
    author.keys("backspace " * len(" pulled") + "enter enter")
    assert programs(author) == [text.replace(" pulled", "") for text in (LEVER, GATE, GATE)]
