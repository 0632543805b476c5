import pytest

from zztpp.zzt.classic.language import CLASSIC_DIALECT


@pytest.fixture
def writer(author):
    return author.keys("f2 o e")


def text(writer):
    return writer.program(5, 5).decode("cp437").replace("\r", "|")


@pytest.mark.parametrize(
    ("keys", "result"),
    [
        ("up up X", "oneX two|a|three|"),
        ("left left up up X", "oXne two|a|three|"),
        ("home left X", "one two|aX|three|"),
        ("home backspace", "one two|athree|"),
        ("ctrl+home ctrl+right X end delete", "oneX twoa|three|"),
        ("pageup home insert X Y", "XYe two|a|three|"),
        ("up ctrl+d", "one two|three|"),
        ("ctrl+shift+left X", "one two|a|Xee|"),
        ("shift+home ctrl+x ctrl+home ctrl+v ctrl+v", "thrthrone two|a|ee|"),
        ("shift+up ctrl+delete", "one two|aee|"),
        ("ctrl+shift+a ctrl+c right ctrl+v", "one two|a|threeone two|a|three|"),
        ("X Y ctrl+z", "one two|a|three|"),
        ("X Y ctrl+z ctrl+y", "one two|a|thrXYee|"),
        ("home tab", "one two|a|    three|"),
        ("ctrl+f E enter f3 X", "one two|a|threX|"),
        ("ctrl+h e enter 3 enter n y s", "one two|a|thr3e|"),
        ("ctrl+h e enter \\ enter a", "on\\ two|a|thr\\\\|"),
        ("ctrl+a right enter", "one two|a|thr\x02ee|"),
        ("æ ß ’", "one two|a|thræß'ee|"),
    ],
)
def test_editing_keys(writer, keys, result):
    writer.type("one two\na\nthree")
    assert text(writer.keys("left left").keys(keys)) == result


def test_a_character_that_zzt_lacks_is_refused_by_name(writer):
    assert "no euro sign" in writer.keys("€").text
    assert text(writer) == ""


@pytest.mark.parametrize(
    ("typed", "keys", "line"),
    [
        ("#thr", "tab", "#throwstar"),
        ("#g", "down enter", "#go"),
        ("#GO SE", "tab", "#GO SEEK"),
        ("#put n red sp", "tab", "#put n red spinninggun"),
        ("#give ti", "tab", "#give time"),
        ("#if not do", "tab", "#if not door_open"),
        ("#send mi", "tab", "#send mine"),
        ("#send ga", "tab tab", "#send gate:open"),
        ("#bind ", "tab tab", "#bind gate"),
        (":to", "tab", ":touch"),
        ("!mi", "tab", "!mine"),
    ],
)
def test_completion(author, typed, keys, line):
    author.write_object(9, 9, "@gate\n:open\n#set door_open\n").at(5, 5).keys("f2 o e").type(
        f"\n:mine\n{typed}"
    )
    assert text(author.keys(keys)).split("|")[2] == line


def test_enter_after_a_whole_or_half_word_is_a_new_line(writer):
    writer.type("#end\n#e\nx")
    assert text(writer) == "#end|#e|x|"


def test_text_wraps_but_never_into_or_out_of_a_command(writer):
    writer.press(*["alt+-"] * 30)
    writer.type("aaa bbb ccc #dd ee\n#play aaa bbb ccc ddd")
    assert text(writer) == "aaa bbb|ccc #dd ee|#play aaa bbb ccc ddd|"
    writer.keys("ctrl+home").type("xxxx ")
    assert text(writer).startswith("xxxx aaa bbb|ccc")
    writer.type("y ")
    assert text(writer).startswith("xxxx y aaa|bbb ccc #dd|ee|#play")


def test_warnings_come_and_go_as_one_types(writer):
    writer.type("#if door open\n")
    writer.wait(0.1)
    assert "OPEN is neither" in writer.text
    writer.type(":open\n")
    writer.wait(0.1)
    assert "DOOR is tested but never set" in writer.text
    assert "Line 1, col 1" in writer.keys("f8").text
    writer.keys("ctrl+end").type("#set door")
    writer.wait(0.1)
    assert "Line 1:" not in writer.text


def test_each_sort_of_word_has_its_colour(writer):
    writer.type("#give time 5 junk\n'note\nwords\n")
    screen = writer.app.screen()
    colours = [screen.get(*writer.find(word))[1] for word in ("give", "time", "5 ", "note", "words")]
    assert colours == [0x1A, 0x1F, 0x1B, 0x13, 0x1E]


def test_the_grid_sets_the_number_of_a_char(writer):
    writer.type("#char 65")
    assert text(writer.keys("ctrl+a right enter")) == "#char 66|"


def test_the_preview_shows_the_window_and_follows_links(writer):
    writer.type("@Bob\n$Hello\n!more;Tell me\n#end\n:more\nOnly one line\n#end")
    shown = writer.keys("ctrl+home alt+p").text
    assert "►  Tell me" in shown
    assert "$" not in shown
    assert "Only one line" in writer.keys("down enter").text.split("\n")[24]


@pytest.mark.parametrize("key", ["ctrl+t", "alt+t"])
def test_music_plays_from_the_cursor_whatever_it_holds(writer, key):
    heard = []
    writer.app.audio.output = heard.append
    writer.type("#play wc\n#play sce\n#play 3456")
    writer.keys(f"ctrl+r down enter {key}").wait(0.19)
    assert [bool(beat.any()) for beat in heard[:4]] == [True, key == "ctrl+t"] * 2
    writer.wait(1)
    assert "Line 3" in writer.text


@pytest.mark.parametrize("command", CLASSIC_DIALECT.commands)
def test_help_opens_at_the_command(writer, command):
    writer.type(f"#if a {command} ")
    page = writer.keys("f1").app.top
    assert page.lines[page.index - 3][0].text.split()[0] == f"#{command.lower()}"


def test_the_window_grows_scrolls_and_takes_the_mouse(writer):
    writer.type("".join(f"line {n}\n" for n in range(40)))
    assert "line 20" not in writer.text
    writer.keys("f2").drag(writer.find("line 20"), writer.find("line 22"))
    assert "line 19|line 22" in text(writer.keys("delete"))


def test_a_text_file_goes_out_and_comes_back(writer, tmp_path):
    writer.type("æ☺\n")
    writer.keys("alt+s enter alt+i enter")
    assert text(writer) == "æ\x01|æ\x01|"
    assert (tmp_path / "PROGRAM.TXT").read_bytes() == "æ☺\r\n".encode()
    (tmp_path / "PROGRAM.TXT").write_bytes("\ufeffa\r\nb\r\n".encode())
    assert text(writer.keys("alt+o enter")) == "a|b|"


def test_a_sitting_is_one_undo_step_on_the_board(writer):
    writer.type("a\nb")
    assert text(writer.keys("escape ctrl+z")) == ""
    assert len(writer.board.stats) == 2


def test_a_program_cannot_outgrow_the_file(writer):
    writer.app.clipboard.put("x" * 40_000)
    assert "32,767 bytes" in writer.keys("ctrl+v").text
