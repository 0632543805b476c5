import pytest

from zztpp.formats import FormatError, Stat
from zztpp.formats.library import Entry, parse_library, with_entry

LIBRARY = b"Mine\r\n1\r\n* a note\r\nBob\r\n2,2,14,1,0,-1,3\r\n@Bob\r\n#end\r\n* the end\r\n"
BOB = Entry("Bob", 0x1E, Stat(step_y=-1, cycle=3, p1=2, program=b"@Bob\r#end\r"))


@pytest.mark.parametrize("data", [LIBRARY, LIBRARY.replace(b"\r\n", b"\n"), LIBRARY + b"\x1ajunk"])
def test_a_library_is_read_and_added_to_without_losing_its_comments(data):
    grown = with_entry(data, BOB._replace(colour=0xF9))
    assert parse_library(grown) == [BOB, BOB._replace(colour=0xF9)]
    assert grown.count(b"* ") == 2


@pytest.mark.parametrize("data", [b"", b"a\nb\n", b"a\n1\nBob\n1,2\n", b"a\n1\nBob\n9,2,3,4,5,6,7\n"])
def test_anything_else_is_refused(data):
    with pytest.raises(FormatError):
        parse_library(data)
