"""The built-in sound effects."""

from .music import FIRST_DRUM, Sound, note_code


def _effect(priority: int, notes: str, beats: int = 1) -> Sound:
    """A note is written like "F#3", or like "C4:10" with a length of its own. A bare digit is a drum."""
    codes = bytearray()
    for word in notes.split():
        note, _, length = word.partition(":")
        code = FIRST_DRUM + int(note) if note.isdigit() else note_code(note[:-1], int(note[-1]))
        codes += bytes([code, int(length or beats)])
    return Sound(priority, bytes(codes))


_ENERGIZED = " D#2 E2 F2 F3 F2 D#2 C2 "

RICOCHET = _effect(1, "9")
BOMB_TICKS = _effect(1, "8"), _effect(1, "5")
BLAST = _effect(1, "C6 C5 C4 C3 C2 C1")
PLAYER_SHOOTS = _effect(2, "C4 C3 C2")
OBJECT_SHOOTS = _effect(2, "C3 F#2")
HIT = _effect(2, "C1")
PUSH = _effect(2, "F1")
AMMO = _effect(2, "C3 C#3 D3")
GEM = _effect(2, "C4 G3 E3 C3")
KEY = _effect(2, "C4 E4 G4 " * 3 + "C5:2")
KEY_HELD = _effect(2, "C3 C2", beats=2)
SCROLL = _effect(2, "C3 C2 D3 D2 E3 E2 F3 F2 G3 G2")
SLIME = _effect(2, "C2 D#2")
BULLET_DESTROYED = _effect(3, "C2")
DESTROYED = _effect(3, "C4 C1 C5 C3")
TORCH = _effect(3, "C3 A3 E3:2")
TORCH_OUT = _effect(3, "C3 C2 C1")
DOOR_OPENS = _effect(3, "C3 G3 B3 C3 G3 B3 C4:4")
DOOR_LOCKED = _effect(3, "G1 C1")
FOREST = _effect(3, "A3")
INVISIBLE = _effect(3, "D1 C1")
WATER = _effect(3, "C4 C5")
TRANSPORT = _effect(3, "C3 D4 E3 F#4 G#3 A#4 C4 D5")
DUPLICATED = _effect(3, "C3 D3 E3 F3 G3", beats=2)
DUPLICATOR_BLOCKED = _effect(3, "G#1 F#1")
TIME_RUNNING_OUT = _effect(3, "C4 F4 C4 F3 C4 F4 C4:10", beats=6)
BOMB_LIT = _effect(4, "C3 F3 C4 F4 C5")
PASSAGE = _effect(4, "C3 E3 G3 C#3 F3 G#3 D3 F#3 A3 D#3 G3 A#3 E3 G#3 C4")
SENT_BACK = _effect(4, "C2 D#2 G2 C3 C1")
HURT = _effect(4, "C1 C2 D#1 D#2")
DEATH = _effect(5, "C2 D#2 G2 C3 G2 A#2 D3 G3 F3 G#3 C4 F4 C1:10", beats=3)
PROGRAM_ERROR = _effect(5, "C5:10")
ENERGIZER = _effect(9, "C2" + _ENERGIZED + ("C3" + _ENERGIZED) * 6, beats=3)
ENERGIZER_ENDING = _effect(9, "C2 A#1 G1 F#1 F1 D#1 C1", beats=3)
CHEAT = _effect(10, "G2:4")
