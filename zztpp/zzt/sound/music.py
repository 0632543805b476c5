"""Notes, drums and the notation of #play."""

from __future__ import annotations

import re
from typing import NamedTuple

from zztpp.tiles.arithmetic import BYTE, divide, wrap16

REST, FIRST_DRUM = 0, 240
OCTAVE = 16
"""The codes of two octaves are this far apart."""
LOWEST_OCTAVE, HIGHEST_OCTAVE = 1, 6
LONGEST_TUNE = 255
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "!": -1}
LENGTHS = {"T": 1, "S": 2, "I": 4, "Q": 8, "H": 16, "W": 32}

# Each drum sounds these frequencies in hertz, for a millisecond each. There is no drum 3.
DRUMS: dict[int, tuple[int, ...]] = {
    0: (3200,),
    1: tuple(range(1100, 2500, 100)),
    2: ((4800, 4800, 8000, 1600) * 4)[:14],
    4: (500, 2556, 1929, 3776, 3386, 4517, 1385, 1103, 4895, 3396, 874, 1616, 5124, 606),
    5: (1600, 1514, 1600, 821, 1600, 1715, 1600, 911, 1600, 1968, 1600, 1490, 1600, 1722),
    6: ((2200, 1760, 1760, 1320, 2640, 880) * 3)[:14],
    7: tuple(range(688, 520, -12)),
    8: (1207, 1224, 1163, 1127, 1159, 1236, 1269, 1314, 1127, 1224, 1320, 1332, 1257, 1327),
    9: (378, 331, 316, 230, 224, 384, 480, 320, 358, 412, 376, 621, 554, 426),
}

MUSIC_PRIORITY = -1


class Sound(NamedTuple):
    priority: int
    notes: bytes
    """These are pairs of a code and a length in beats."""
    refused: bool = False
    """It was offered while sound was off, or after death."""


def note_code(note: str, octave: int) -> int:
    """Return the code of a note such as "F#"."""
    return octave * OCTAVE + SEMITONES[note[0]] + ACCIDENTALS[note[1:]]


def frequency(code: int) -> int:
    """Return a note's pitch in hertz, or 0 for silence."""
    octave, semitone = divmod(code, OCTAVE)
    # QUIRK(silent_c_flat): C flat and B sharp fall in the gap between octaves, and are rests.
    if semitone > SEMITONES["B"] or not LOWEST_OCTAVE <= octave <= HIGHEST_OCTAVE:
        return 0
    return int(32 * 2 ** (octave + semitone / 12))


def tune(notation: bytes) -> bytes:
    """Return the codes and lengths that a #play line gives."""
    notes = bytearray()
    octave, length = 3, 1
    for mark in re.findall("[A-G][#!]?|.", notation.upper().decode("latin-1")):
        code = None
        if mark in LENGTHS:
            length = LENGTHS[mark]
        elif mark == ".":
            length = divide(wrap16(length * 3), 2)
        elif mark == "3":
            length = divide(length, 3)
        elif mark == "+":
            octave = min(octave + 1, HIGHEST_OCTAVE)
        elif mark == "-":
            octave = max(octave - 1, LOWEST_OCTAVE)
        elif mark[0] in SEMITONES:
            code = note_code(mark, octave)
        elif mark == "X":
            code = REST
        elif "0" <= mark <= "9":
            code = FIRST_DRUM + int(mark)
        if code is not None:
            notes += bytes([code, length & BYTE])
    return bytes(notes[:LONGEST_TUNE])
