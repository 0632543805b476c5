"""Music libraries, as files and in the editors."""

from pathlib import Path

import pytest

from zztpp.formats import FormatError
from zztpp.formats.music_library import Song, parse_music_library, with_song
from zztpp.ui.zzt.pc_speaker import BEAT_SAMPLES

SAMPLE = (Path(__file__).parents[3] / "fixtures/downloads/songs.zzm").read_bytes()
SONGS = [Song(1, "Morning bell", [b"icegq+c", b"i+c-geqc"]), Song(2, "Fog horn", [b"h--cxcs0x0"])]
SPELLINGS = [
    SAMPLE,
    SAMPLE.replace(b"\r\n", b"\n"),
    SAMPLE.replace(b"\r\n", b" \r\n\r\n"),
    SAMPLE.replace(b"$SONG", b"$song").replace(b"TITLE", b"Title"),
    b"\xef\xbb\xbf" + SAMPLE + b"\x1a; $SONG 9\r\nc",
    SAMPLE[: SAMPLE.rindex(b"\r\n; $SONG ENDS")],
]


@pytest.fixture
def composer(author, tmp_path):
    (tmp_path / "songs.zzm").write_bytes(SAMPLE)
    return author


@pytest.mark.parametrize("data", SPELLINGS, ids=range(len(SPELLINGS)))
def test_a_library_is_read_and_added_to_however_it_is_spelt(data):
    assert parse_music_library(data) == ("Quayside tunes", SONGS)
    assert parse_music_library(with_song(data, "A reel", [b";cde"])).songs == [
        *SONGS,
        Song(3, "A reel", [b"cde"]),
    ]


def test_songs_come_in_order_of_number_and_end_at_any_comment():
    data = b"; $SONG 10\nc\n; a comment\nd\n; $SONG 2\ne\n; $SONG TITLE 2 Late\n; $SONG TITLE 3 Missing\n"
    assert parse_music_library(data).songs == [Song(2, "Late", [b"e"]), Song(10, "Song 10", [b"c"])]


@pytest.mark.parametrize("data", [b"", b"Some text", SAMPLE * 9999], ids=len)
def test_other_files_are_refused(data):
    with pytest.raises(FormatError):
        parse_music_library(data)


def test_a_song_goes_under_the_objects_name_and_can_be_undone(composer):
    composer.write_object(5, 5, "@Bell\n#end").keys("e alt+m enter enter")
    assert composer.program(5, 5) == b"@Bell\r#play icegq+c\r#play i+c-geqc\r#end\r"
    composer.keys("ctrl+z ctrl+end alt+m enter f enter")
    assert composer.program(5, 5) == b"@Bell\r#end\r#play h--cxcs0x0\r"


def test_a_song_is_played_to_its_end_unless_the_list_closes(composer):
    heard = []
    composer.app.audio.output = heard.append
    assert "Playing" in composer.keys("alt+m enter space").text
    composer.wait(5)
    assert sum(map(len, heard)) == 40 * BEAT_SAMPLES and "Playing" not in composer.text
    composer.keys("down space enter")
    assert not composer.app.audio.playing and composer.app.clipboard.get() == "#play h--cxcs0x0\n"


def test_a_programs_music_is_added_to_a_library_but_to_no_other_file(composer, tmp_path):
    composer.write_object(5, 5, "#play cde\nHello\n#if any gem play fg").keys("e alt+k").type("Air\n\n")
    assert parse_music_library((tmp_path / "songs.zzm").read_bytes()).songs[2] == Song(
        3, "Air", [b"cde", b"fg"]
    )
    composer.keys("shift+end alt+k").type("Air\nNEW\n")
    assert parse_music_library((tmp_path / "NEW.ZZM").read_bytes()) == ("NEW", [Song(1, "Air", [b"cde"])])
    (tmp_path / "a.txt").write_text("Mine")
    composer.keys("alt+k").type("Air\na.txt\n")
    assert (tmp_path / "a.txt").read_text() == "Mine"
