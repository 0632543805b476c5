"""The notation of #play, the pitch of notes and drums, and what the one voice plays."""

import pytest

from tests.scenes import scene, sounds
from zztpp.zzt.sound.music import Sound, tune
from zztpp.zzt.sound.speaker import Speaker

HERTZ = """
    64 67 71 76 80 85 90 95 101 107 114 120
    128 135 143 152 161 170 181 191 203 215 228 241
    256 271 287 304 322 341 362 383 406 430 456 483
    512 542 574 608 645 683 724 767 812 861 912 966
    1024 1084 1149 1217 1290 1366 1448 1534 1625 1722 1824 1933
    2048 2169 2298 2435 2580 2733 2896 3068 3250 3444 3649 3866
"""
DRUMS = {
    "0": "3200",
    "1": "1100 1200 1300 1400 1500 1600 1700 1800 1900 2000 2100 2200 2300 2400",
    "2": "4800 4800 8000 1600 4800 4800 8000 1600 4800 4800 8000 1600 4800 4800",
    "4": "500 2556 1929 3776 3386 4517 1385 1103 4895 3396 874 1616 5124 606",
    "5": "1600 1514 1600 821 1600 1715 1600 911 1600 1968 1600 1490 1600 1722",
    "6": "2200 1760 1760 1320 2640 880 2200 1760 1760 1320 2640 880 2200 1760",
    "7": "688 676 664 652 640 628 616 604 592 580 568 556 544 532",
    "8": "1207 1224 1163 1127 1159 1236 1269 1314 1127 1224 1320 1332 1257 1327",
    "9": "378 331 316 230 224 384 480 320 358 412 376 621 554 426",
}
C, D, E, G = 256, 287, 322, 383


def music(notation, priority=-1):
    return Sound(priority, tune(notation.encode()))


def speaker_with(*offers):
    speaker = Speaker()
    for sound in offers:
        speaker.offer(sound)
    return speaker


def pitches(speaker):
    return [beat.hertz for beat in iter(speaker.beat, None)]


@pytest.mark.parametrize(
    ("notation", "notes"),
    [
        ("cdefgab", "48:1 50:1 52:1 53:1 55:1 57:1 59:1"),
        ("C#D!e#f!c##", "49:1 49:1 53:1 52:1 49:1"),
        ("tcscicqchcwc", "48:1 48:2 48:4 48:8 48:16 48:32"),
        ("q.cc.cq3c", "48:12 48:12 48:18 48:2"),
        ("+c++++c-c", "64:1 96:1 80:1"),
        ("---c+c", "16:1 32:1"),
        ("sx09", "0:2 240:2 249:2"),
        ("c, z#d", "48:1 50:1"),
        ("w......c", "48:108"),
    ],
)
def test_notation(notation, notes):
    assert sounds(scene("a", a=f"#play {notation}").wait()) == [f"-1 {notes}"]


def test_each_play_starts_afresh():
    assert sounds(scene("a", a="#play +qc\n#play c").wait()) == ["-1 64:8", "-1 48:1"]


def test_the_pitch_of_every_note():
    scales = "--" + "cc#dd#eff#gg#aa#b+" * 6
    assert pitches(speaker_with(music(scales))) == list(map(int, HERTZ.split()))


def test_a_note_or_a_rest_lasts_its_length():
    assert pitches(speaker_with(music("icsxtd"))) == [C, C, C, C, 0, 0, D]


@pytest.mark.parametrize("drum", DRUMS)
def test_a_drum_sounds_once_and_is_silent_for_the_rest_of_its_length(drum):
    beats = list(iter(speaker_with(music(f"s{drum}")).beat, None))
    assert beats == [(0, tuple(map(int, DRUMS[drum].split())), False), (0, (), True)]


def test_silent_c_flat():
    assert pitches(speaker_with(music("sc!b#c"))) == [0, 0, 0, 0, C, C]


def test_zero_length_note():
    assert pitches(speaker_with(music("t3c"))) == [C] * 256


@pytest.mark.parametrize(
    ("playing", "offered", "heard"),
    [
        (2, 3, [G]),
        (2, 2, [G]),
        (2, 1, [C, D]),
        (2, -1, [C, D, G]),
        (-1, 10, [C, D]),
        (-1, -1, [C, D, G]),
    ],
)
def test_a_new_sound_replaces_is_dropped_or_is_appended(playing, offered, heard):
    speaker = speaker_with(music("sctd", playing))
    speaker.beat()
    speaker.offer(music("g", offered))
    assert pitches(speaker) == heard


def test_music_behind_an_effect_can_be_wiped_with_it():
    assert pitches(speaker_with(music("c", 2), music("d"), music("e", 2))) == [E]


def test_any_sound_plays_once_the_last_has_ended():
    speaker = speaker_with(music("c", 9))
    assert pitches(speaker) == [C]
    speaker.offer(music("d", 1))
    assert pitches(speaker) == [D]


@pytest.mark.parametrize(("more", "total"), [(28, 127), (29, 99)])
def test_music_is_appended_whole_while_at_most_127_notes_wait(more, total):
    speaker = speaker_with(music("c" * 100))
    speaker.beat()
    speaker.offer(music("d" * more))
    assert len(pitches(speaker)) == total


def test_only_127_notes_of_one_play_count():
    assert pitches(speaker_with(music("c" * 200))) == [C] * 127


def test_a_longer_play_is_dropped_if_anything_is_playing():
    speaker = speaker_with(music("sd"))
    speaker.beat()
    speaker.offer(music("c" * 128))
    assert pitches(speaker) == [D]


def test_silence_empties_the_queue_and_a_refused_sound_never_enters_it():
    speaker = speaker_with(music("wcd"))
    speaker.beat()
    speaker.silence()
    speaker.offer(music("e", 1)._replace(refused=True))
    assert (speaker.playing, pitches(speaker)) == (False, [])
