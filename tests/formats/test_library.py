import pytest

from tests.samples import FIXTURES
from zztpp.formats import FormatError, Stat
from zztpp.formats.library import Entry, empty_library, parse_library, with_entry

KEVEDIT = (FIXTURES / "things.zzl").read_bytes()
BELL_PROGRAM = b"@Bell\r#end\r:touch\r#play icgc\rIt rings.\r\r* Mind the rope *\r"
THINGS = [
    Entry("Bell", 14, Stat(cycle=3, p1=21, program=BELL_PROGRAM)),
    Entry("Gull", 159, Stat(step_x=-1, cycle=2, p1=118, program=b"@Gull\r#end\r:thud\r#walk opp flow\r")),
    Entry("Bollard", 104, Stat(cycle=1, p1=254)),
]
COUNTED = b"Mine\r\n1\r\n* a note\r\nBob\r\n2,2,14,1,0,-1,3\r\n@Bob\r\n#end\r\n* the end\r\n"
BOB = Entry("Bob", 0x1E, Stat(step_y=-1, cycle=3, p1=2, program=b"@Bob\r#end\r"))
BOB_LINES = b"Bob\r\n2,2,14,1,0,-1,3\r\n@Bob\r\n#end\r\n"


def test_objects_are_written_as_kevedit_writes_them():
    data = empty_library("Quayside things") + b"* Three objects for a harbour.\r\n*\r\n"
    for entry in THINGS:
        data = with_entry(data, entry)
    assert data == KEVEDIT


@pytest.mark.parametrize("ending", [b"\r\n", b"\n", b"\r"])
@pytest.mark.parametrize("junk", [b"", b"\r\n\r\n", b"\x1ajunk", b"\0\0"])
def test_a_library_is_read_and_added_to_without_changing_what_it_has(ending, junk):
    data = KEVEDIT.replace(b"\r\n", ending)
    assert parse_library(data + junk) == THINGS
    assert with_entry(data + junk, BOB) == data + BOB_LINES.replace(b"\r\n", ending) + junk


@pytest.mark.parametrize("end", [b"", b"\x1a"])
def test_the_last_line_need_not_be_terminated(end):
    data = b"Mine\r\n" + BOB_LINES.removesuffix(b"\r\n") + end
    assert with_entry(data, BOB) == b"Mine\r\n" + BOB_LINES * 2


def test_the_empty_last_line_may_have_been_trimmed():
    assert with_entry(KEVEDIT.removesuffix(b"\r\n"), BOB) == KEVEDIT + BOB_LINES
    assert parse_library(KEVEDIT.rstrip()) == THINGS


def test_line_endings_may_be_mixed():
    assert parse_library(KEVEDIT + BOB_LINES.replace(b"\r", b"")) == [*THINGS, BOB]
    assert parse_library(KEVEDIT.replace(b"\r", b"") + BOB_LINES) == [*THINGS, BOB]


@pytest.mark.parametrize("name", ["", "0", "1", "1,2,3,4,5,6,7"])
def test_a_name_or_a_title_may_be_anything(name):
    entries = [BOB._replace(name=name), BOB._replace(name="*" + name)]
    assert parse_library(with_entry(with_entry(empty_library("*"), entries[0]), entries[1])) == entries


def test_a_library_of_the_first_release_still_opens():
    data = (FIXTURES / "objects-1.zzl").read_bytes()
    bell, seven, bare = parse_library(data)
    assert bell.stat.program == b"@Bell\r#end\r:touch\r\r* Mind the r\x93pe \n *\r"
    assert (seven.name, seven.colour, seven.stat.step_x) == ("7", 0x9F, -1)
    assert bare == Entry("Object", 0x68, Stat(cycle=1, p1=254))
    assert parse_library(with_entry(data, BOB)) == [bell, seven, bare, BOB]
    assert parse_library(b"Empty\r\n0\r\n") == []


def test_adding_to_a_counted_library_converts_it_and_keeps_its_comments():
    assert with_entry(COUNTED, BOB) == b"Mine\r\n* a note\r\n* the end\r\n" + BOB_LINES * 2


@pytest.mark.parametrize(
    "data",
    [b"", b"a\nb\n", b"a\n1\nBob\n1,2\n", b"a\nBob\n2,2,3,4,5,6,7\nx\n", b"a\nBob\n0,2,3,4,99999,6,7\n"],
)
def test_anything_else_is_refused(data):
    with pytest.raises(FormatError):
        parse_library(data)
